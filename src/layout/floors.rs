//! A maze's rows as the floors that are shown apart.

use std::ops::Range;

use crate::grid::Pos;
use crate::maze::{Maze, Movement};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Floors {
    pub count: usize,
    /// The rows of each.
    pub height: usize,
    pub is_hex: bool,
}

impl Floors {
    /// Rows that do not make equal floors cannot be played, and are shown as one.
    pub(crate) fn of(maze: &Maze) -> Self {
        let wanted = maze.rules().floors as usize;
        let count = if maze.rows().is_multiple_of(wanted) { wanted } else { 1 };
        Self { count, height: maze.rows() / count, is_hex: maze.rules().movement == Movement::Hex }
    }

    pub(crate) fn rows(self, floor: usize) -> Range<usize> {
        floor * self.height..(floor + 1) * self.height
    }

    /// A cell's floor, and its place on that floor.
    #[inline]
    pub(crate) fn split(self, at: Pos) -> (usize, Pos) {
        match self.count {
            1 => (0, at),
            _ => (at.row / self.height, Pos::new(at.row % self.height, at.col)),
        }
    }

    /// Whether this row sits half a cell to the right.
    #[inline]
    pub(crate) fn is_shifted(self, row: usize) -> bool {
        self.is_hex && row % self.height % 2 == 1
    }

    /// A cell's floor, where there is more than one.
    pub(crate) fn number(self, at: Pos) -> Option<usize> {
        (self.count > 1).then(|| self.split(at).0)
    }

    /// Reads as `(5,3)`, or as `(5,3) on floor 1`.
    pub(crate) fn place(self, at: Pos) -> String {
        self.number(at).map_or(at.to_string(), |floor| format!("{at} on floor {floor}"))
    }
}
