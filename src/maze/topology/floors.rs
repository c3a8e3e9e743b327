//! Floors: bands of rows of equal height, joined only by steps straight up and down.

use super::{Gait, Stride};
use crate::grid::Pos;
use crate::maze::Maze;

pub(super) fn strides(maze: &Maze) -> impl Iterator<Item = Stride> {
    let height = maze.floor_height() as isize;
    let climb =
        |down| Stride { gait: Gait::Climb, direction: None, down, right: [0; 2], bearing: 0 };
    [height, -height].map(climb).into_iter().filter(|_| maze.rules().floors > 1)
}

impl Maze {
    /// The rows of one floor.
    #[inline]
    pub(crate) fn floor_height(&self) -> usize {
        (self.rows() / self.rules().floors.max(1) as usize).max(1)
    }

    /// Which floor a cell is on, from 0 for the first rows.
    ///
    /// ```
    /// let mut maze: mazeway::Maze = "S.\n..\n..\n.E".parse()?;
    /// maze.rules_mut().floors = 2;
    /// assert_eq!((maze.floor_of((1, 1)), maze.floor_of((2, 0))), (0, 1));
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn floor_of(&self, at: impl Into<Pos>) -> usize {
        at.into().row / self.floor_height()
    }
}
