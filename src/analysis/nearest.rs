//! The partial route to the reachable cell that is nearest an exit as the crow flies.

use super::Reason;
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::maze::{Cell, Needs, Route};
use crate::progress::Progress;
use crate::solver::Solver;
use crate::words::{mention, message};

pub(super) fn refuse_levers(solver: &Solver) -> Result<(), Error> {
    if !solver.settings.nearest {
        return Ok(());
    }
    let maze = solver.maze.spelled_out()?;
    let errand = maze.pieces().find(|(_, cell)| cell.is_lever() || **cell == Cell::Target);
    let nearest = mention("nearest");
    match errand {
        None => Ok(()),
        Some((at, cell)) => Err(Error::usage(message!(
            "{nearest} has no meaning in a maze with {}s, such as the one at {at}",
            cell.noun()
        ))),
    }
}

/// `None` where no start can be stood on.
pub(super) fn route(solver: &Solver, reason: &Reason) -> Result<Option<Route>, Error> {
    let (maze, progress) = (&*solver.maze.spelled_out()?, &solver.settings.progress);
    let exits = if solver.maze.exits().is_empty() { maze.exits() } else { solver.maze.exits() };
    let mut exact = solver.exact_for(maze);
    let goals = if maze.needs().intersects(Needs::FORCING) {
        let costs = exact.distances()?;
        closest(
            &BitPlane::from_fn(maze.rows(), maze.cols(), |at| costs.get(at).is_some()),
            exits,
            progress,
        )?
    } else {
        closest(reason.region_within(progress)?, exits, progress)?
    };
    let found = !goals.is_empty() && exact.search(maze.starts(), &goals)?.found;
    Ok(found.then_some(exact.route))
}

/// The cells of `region` that tie for nearest to any of `exits`, in reading order.
fn closest(region: &BitPlane, exits: &[Pos], progress: &Progress) -> Result<Vec<Pos>, Error> {
    let (mut least, mut ties) = (u64::MAX, Vec::new());
    let (mut cells, mut in_row) = (region.ones().peekable(), Vec::new());
    while let Some(&Pos { row, .. }) = cells.peek() {
        progress.check()?;
        in_row.clear();
        in_row.extend(std::iter::from_fn(|| cells.next_if(|at| at.row == row)));
        for &exit in exits {
            let after = in_row.partition_point(|at| at.col < exit.col);
            for &at in in_row[after.saturating_sub(1)..].iter().take(2) {
                let (rows, cols) = at.gaps(exit);
                let squared = (rows as u64).pow(2) + (cols as u64).pow(2);
                if squared < least {
                    least = squared;
                    ties.clear();
                }
                ties.extend((squared == least).then_some(at));
            }
        }
    }
    ties.sort_unstable();
    ties.dedup();
    Ok(ties)
}
