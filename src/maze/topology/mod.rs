//! Who is next to whom, whatever stands on the cells.

mod fences;
mod square;

use super::{Cost, Maze, Refusal, Rules};
use crate::grid::{Direction, Pos};

/// One of the ways out of a cell. On a square grid they are numbered as the directions are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Way(pub u8);

impl From<Direction> for Way {
    #[inline]
    fn from(direction: Direction) -> Self {
        Self(direction as u8)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Topology {
    rules: Rules,
    rows: usize,
    cols: usize,
    directions: &'static [Direction],
}

impl Topology {
    pub(super) fn new(maze: &Maze) -> Self {
        let rules = *maze.rules();
        Self { rules, rows: maze.rows(), cols: maze.cols(), directions: rules.directions() }
    }

    #[inline]
    pub(crate) fn ways(&self) -> impl ExactSizeIterator<Item = Way> + Clone + use<> {
        (0..self.directions.len() as u8).map(Way)
    }

    /// The compass direction of a way, if it has one.
    #[inline]
    pub(crate) fn direction(&self, way: Way) -> Option<Direction> {
        self.directions.get(usize::from(way.0)).copied()
    }

    /// The cell that a way leads to, unless it leaves the maze.
    #[inline]
    pub(crate) fn neighbour(&self, from: Pos, way: Way) -> Option<Pos> {
        self.inside(from.moved(self.direction(way)?, 1))
    }

    /// The cell from which a way leads to this one.
    #[inline]
    pub(crate) fn origin(&self, to: Pos, way: Way) -> Option<Pos> {
        self.inside(to.moved(self.direction(way)?.opposite(), 1))
    }

    #[inline]
    fn inside(&self, at: Pos) -> Option<Pos> {
        (at.row < self.rows && at.col < self.cols).then_some(at)
    }

    /// What a step this way costs, into a cell that costs `entry`.
    #[inline]
    pub(crate) fn price(&self, way: Way, entry: u64) -> Cost {
        if self.is_diagonal(way) { self.rules.price(0, entry) } else { entry.into() }
    }

    #[inline]
    fn is_diagonal(&self, way: Way) -> bool {
        self.direction(way).is_some_and(Direction::is_diagonal)
    }

    /// Refuses a step that brushes past more than the rules allow.
    #[inline]
    pub(super) fn clears(&self, maze: &Maze, from: Pos, to: Pos, way: Way) -> Result<(), Refusal> {
        if self.is_diagonal(way) { square::clear_corners(maze, from, to) } else { Ok(()) }
    }

    /// The cost of crossing this many rows and columns on a board with nothing in the way.
    #[inline]
    pub(crate) fn least_cost(&self, rows: usize, cols: usize) -> Cost {
        square::least_cost(&self.rules, rows, cols)
    }
}
