//! What is added to a distance to make a key, so that two of the four steps from each cell are free.

use crate::grid::Direction::{East, North, South, West};
use crate::grid::{Direction, Pos};

/// The Manhattan distance to an anchor. A step changes it by 1, and so adds 0 or 2 to a key. The
/// anchor is the first cell of a bitboard, so each bitboard has one pair of free steps within it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Potential {
    anchor: Pos,
}

impl Potential {
    pub(super) fn toward(at: Pos) -> Self {
        Self { anchor: Pos::new(at.row / 8 * 8, at.col / 8 * 8) }
    }

    #[inline]
    pub(super) fn at(self, at: Pos) -> u64 {
        let (rows, cols) = at.gaps(self.anchor);
        (rows + cols) as u64
    }

    /// The free steps within the bitboard that begins at `corner`: across, then along.
    #[inline]
    pub(super) fn heading(self, corner: Pos) -> [Direction; 2] {
        let Pos { row, col } = self.anchor;
        [if corner.col < col { East } else { West }, if corner.row < row { South } else { North }]
    }

    /// Whether the step out of that bitboard is free, for each direction.
    #[inline]
    pub(super) fn free_crossings(self, corner: Pos) -> [bool; 4] {
        let Pos { row, col } = self.anchor;
        [corner.col < col, corner.row < row, corner.col > col, corner.row > row]
    }
}
