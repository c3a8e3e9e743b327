//! Walls that lie between cells, as in a maze drawn with lines.

use crate::error::Error;
use crate::grid::{Direction, Pos};
use crate::maze::Maze;

impl Maze {
    /// Whether a wall parts these two cells, as in a maze drawn with lines.
    #[inline]
    pub fn has_wall_between(&self, a: impl Into<Pos>, b: impl Into<Pos>) -> bool {
        self.fences().is_some_and(|fences| {
            shared_side(a.into(), b.into()).is_some_and(|(side, owner)| fences[side].get(owner))
        })
    }

    /// Puts up or takes down the wall between two cells that share a side. From the first call on,
    /// the maze counts as drawn with lines, and refuses breaks and hexes.
    ///
    /// ```
    /// let mut maze: mazeway::Maze = "SE\n..".parse()?;
    /// maze.set_wall_between((0, 0), (0, 1), true)?;
    /// assert_eq!(maze.solve()?.route().unwrap().steps(), 3);
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn set_wall_between(
        &mut self,
        a: impl Into<Pos>,
        b: impl Into<Pos>,
        wall: bool,
    ) -> Result<(), Error> {
        let (a, b) = (self.inside("cell", a.into())?, self.inside("cell", b.into())?);
        let (side, owner) = shared_side(a, b)
            .ok_or_else(|| Error::usage(format!("{a} and {b} do not share a side")))?;
        self.fences_mut()[side].set(owner, wall);
        Ok(())
    }
}

/// Which fence plane holds the side that two cells share, and under which cell.
fn shared_side(a: Pos, b: Pos) -> Option<(usize, Pos)> {
    let owner = a.min(b);
    match Direction::between(owner, a.max(b))? {
        Direction::East => Some((0, owner)),
        Direction::South => Some((1, owner)),
        _ => None,
    }
}
