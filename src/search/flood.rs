//! Four moves on uniform cost.

use std::collections::VecDeque;

use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos};
use crate::maze::Walk;
use crate::progress::Progress;

/// Scratch memory, kept between searches.
#[derive(Clone, Debug, Default)]
pub(crate) struct Flood {
    came_by: Vec<Option<Direction>>,
}

impl Flood {
    /// Writes a shortest walk over `floor` from any start to any exit, and says if there is one.
    pub(crate) fn search(
        &mut self,
        floor: &BitPlane,
        starts: &[Pos],
        exits: &[Pos],
        progress: &Progress,
        walk: &mut Walk,
    ) -> Result<bool, Error> {
        progress.check()?;
        let index = |at: Pos| at.row * floor.cols() + at.col;
        self.came_by.clear();
        self.came_by.resize(floor.rows() * floor.cols(), None);
        let mut queue: VecDeque<Pos> = exits.iter().copied().filter(|&at| floor.get(at)).collect();
        while let Some(mut at) = queue.pop_front() {
            if starts.contains(&at) {
                walk.restart(at);
                while let Some(direction) = self.came_by[index(at)] {
                    walk.push_run(direction.opposite(), 1);
                    at = walk.end();
                }
                return Ok(true);
            }
            for direction in Direction::STRAIGHT {
                let next = at.moved(direction, 1);
                if floor.get(next) && self.came_by[index(next)].is_none() && !exits.contains(&next)
                {
                    self.came_by[index(next)] = Some(direction);
                    queue.push_back(next);
                }
            }
        }
        Ok(false)
    }
}
