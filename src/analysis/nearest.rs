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

/// The cells of `region` that tie for nearest to any of `exits`, in reading order. Along a row, the
/// squared distance is the lower envelope of a parabola for each column that has exits (Felzenszwalb
/// and Huttenlocher, 2012), so the time is no more than linear in the cells.
fn closest(region: &BitPlane, exits: &[Pos], progress: &Progress) -> Result<Vec<Pos>, Error> {
    let mut exits = exits.to_vec();
    exits.sort_unstable_by_key(|exit| (exit.col, exit.row));
    let mut columns = Vec::from_iter(exits.chunk_by(|a, b| a.col == b.col));
    let (mut least, mut ties) = (i64::MAX, Vec::new());
    // Each parabola's column and height, and the column from which it is the lowest.
    let (mut cells, mut envelope) = (region.ones().peekable(), Vec::<[i64; 3]>::new());
    while let Some(&Pos { row, .. }) = cells.peek().filter(|_| !columns.is_empty()) {
        progress.check()?;
        envelope.clear();
        for column in &mut columns {
            while column.len() > 1 && column[1].row.abs_diff(row) <= column[0].row.abs_diff(row) {
                *column = &column[1..];
            }
            let (col, height) = (column[0].col as i64, (column[0].row.abs_diff(row) as i64).pow(2));
            let mut from = i64::MIN;
            while let Some(&[other, lower, since]) = envelope.last() {
                from =
                    (col * col + height - other * other - lower).div_euclid(2 * (col - other)) + 1;
                if from > since {
                    break;
                }
                envelope.pop();
            }
            envelope.push([col, height, from]);
        }
        let mut lowest = 0;
        while let Some(at) = cells.next_if(|at| at.row == row) {
            while envelope.get(lowest + 1).is_some_and(|next| next[2] <= at.col as i64) {
                lowest += 1;
            }
            let squared = (at.col as i64 - envelope[lowest][0]).pow(2) + envelope[lowest][1];
            if squared < least {
                least = squared;
                ties.clear();
            }
            ties.extend((squared == least).then_some(at));
        }
    }
    Ok(ties)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::reference::Dice;

    #[test]
    fn the_envelope_finds_what_trying_every_pair_does() {
        let mut dice = Dice::new(1);
        for _ in 0..2000 {
            let (rows, cols, walls) =
                (1 + dice.below(20), 1 + dice.below(20), dice.pick(&[50, 97]));
            let maze = dice.maze(rows, cols, walls);
            let exits = Vec::from_iter((0..1 + dice.below(12)).map(|_| dice.pos(&maze)));
            let squared = |(rows, cols): (usize, usize)| rows * rows + cols * cols;
            let gap = |at: &Pos| exits.iter().map(|&exit| squared(at.gaps(exit))).min();
            let least = maze.floor().ones().map(|at| gap(&at)).min();
            let ties = Vec::from_iter(maze.floor().ones().filter(|at| Some(gap(at)) == least));
            assert_eq!(closest(maze.floor(), &exits, &Progress::UNWATCHED).unwrap(), ties);
        }
    }
}
