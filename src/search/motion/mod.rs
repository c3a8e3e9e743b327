//! Walls and floor alone, crossed in some other way than by four or eight plain moves. A state is
//! little more than a cell there, so each way of moving has a search of its own.

mod paged;
mod slides;
mod strides;
#[cfg(test)]
mod tests;
pub(crate) mod turns;

use self::slides::Slides;
use self::strides::Strides;
use super::budget::Budget;
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Actions, Maze, Topology};

/// How many nodes are expanded between looks at the budget.
const STRIDE: usize = 1 << 12;
/// The parent of a start.
const NONE: u32 = u32::MAX;
const FORWARD: usize = 0;
const BACKWARD: usize = 1;

/// The scratch memory of the searches that need no model.
#[derive(Clone, Debug, Default)]
pub(crate) struct Motion {
    strides: Strides,
    slides: Option<Slides>,
}

impl Motion {
    #[inline]
    pub(crate) fn serves(maze: &Maze, starts: &[Pos], exits: &[Pos]) -> bool {
        exits.len() == 1 && (strides::serves(maze) && starts.len() == 1 || slides::serves(maze))
    }

    /// Must be told of every change to the floor.
    pub(crate) fn set_floor(&mut self, at: Pos, is_floor: bool) {
        if let Some(slides) = &mut self.slides {
            slides.set_floor(at, is_floor);
        }
    }

    /// Writes the cheapest actions. It gives the engine's name, and their cost if there are any.
    pub(crate) fn search(
        &mut self,
        maze: &Maze,
        topology: &Topology,
        starts: &[Pos],
        exit: Pos,
        budget: Budget,
        actions: &mut Actions,
    ) -> Result<(&'static str, Option<u64>), Error> {
        if slides::serves(maze) {
            let slides = self.slides.get_or_insert_with(|| Slides::new(maze.floor()));
            return Ok(("slides", slides.search(maze, starts, exit, budget, actions)?));
        }
        let found = self.strides.search(maze, topology, [starts[0], exit], budget, actions)?;
        Ok(("strides", found.then(|| actions.iter().count() as u64)))
    }
}
