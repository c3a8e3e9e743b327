//! Eight moves on uniform cost, with nothing prepared: jump point search (Harabor and Grastien,
//! 2011), with the block scans and the pruning of diagonal nodes from their 2014 paper.

pub(super) mod frontier;
mod horizons;
pub(super) mod lanes;
pub(super) mod length;
mod scan;
#[cfg(test)]
pub(super) mod tests;

use self::frontier::Frontier;
use self::horizons::Horizons;
use self::lanes::Lanes;
use self::length::{Metric, UNREACHED};
use self::scan::{Node, Scan};
use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos, memory};
use crate::maze::{Maze, Needs, Walk};
use crate::progress::Progress;

/// A search has one goal, so many starts with many exits take one search for each of the fewer.
const MOST_GOALS: usize = 8;

/// The turned copies of a maze's walls, and scratch memory. Both are made by the first search.
#[derive(Clone, Debug, Default)]
pub(crate) struct JumpPointSearch {
    walls: Option<(Lanes, Horizons)>,
    frontier: Frontier<Node>,
}

impl JumpPointSearch {
    /// Whether this engine is the one for such a search.
    #[inline]
    pub(crate) fn serves(maze: &Maze, starts: &[Pos], exits: &[Pos]) -> bool {
        maze.needs() == Needs::ROOT_DIAGONALS && starts.len().min(exits.len()) <= MOST_GOALS
    }

    /// Must be told of every change to the floor that it has searched.
    pub(crate) fn set_floor(&mut self, at: Pos, is_floor: bool) {
        if let Some((walls, horizons)) = &mut self.walls {
            walls.set(at, !is_floor);
            horizons.allow_for(walls, at);
        }
    }

    /// Writes a cheapest walk over `floor` from any start to any exit, and says if there is one.
    pub(crate) fn search(
        &mut self,
        floor: &BitPlane,
        starts: &[Pos],
        exits: &[Pos],
        progress: &Progress,
        walk: &mut Walk,
    ) -> Result<bool, Error> {
        if self.walls.is_none() {
            memory::ensure_room(5 * floor.rows() * floor.cols())?;
        }
        let (walls, horizons) = &*self.walls.get_or_insert_with(|| {
            let walls = Lanes::new(floor);
            let horizons = Horizons::new(&walls);
            (walls, horizons)
        });
        let forward = exits.len() <= starts.len();
        let (sources, goals) = if forward { (starts, exits) } else { (exits, starts) };
        let sources = sources.iter().copied().filter(|&at| floor.get(at));
        let mut best = UNREACHED;
        for goal in goals.iter().copied().filter(|&at| floor.get(at)) {
            let least = sources.clone().map(|at| Metric::EIGHT_MOVES.between(at, goal)).min();
            self.frontier.restart(floor.rows() * floor.cols(), least.unwrap_or(0));
            let mut scan = Scan::new(walls, horizons, &mut self.frontier, goal, best);
            sources.clone().for_each(|source| scan.add_source(source));
            if let Some((length, last)) = scan.run(progress)? {
                best = length;
                walk.restart(goal);
                self.frontier.trail(last).for_each(|node| retrace(walk, walls.pos(node.spot())));
                if forward {
                    walk.reverse();
                }
            }
        }
        Ok(best != UNREACHED)
    }
}

/// Goes back along a jump, which went diagonally first and then straight.
fn retrace(walk: &mut Walk, origin: Pos) {
    let (rows, cols) = origin.gaps(walk.end());
    if let Some(direction) = Direction::toward(origin, walk.end()) {
        walk.extend_to(origin.moved(direction, rows.min(cols)));
        walk.extend_to(origin);
    }
}
