//! Squares of 8×8 nodes, one bit each: bit `8 * row + col`.

use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::Pos;

const FIRST_COL: u64 = 0x0101_0101_0101_0101;
const LAST_COL: u64 = FIRST_COL << 7;

/// Moves every bit one node along, dropping those that leave the bitboard.
#[inline(always)]
pub(super) fn shift(bits: u64, direction: Direction) -> u64 {
    match direction {
        East => (bits << 1) & !FIRST_COL,
        West => (bits >> 1) & !LAST_COL,
        South => bits << 8,
        _ => bits >> 8,
    }
}

/// The bits that [`shift`] drops, where they arrive in the next bitboard.
#[inline(always)]
pub(super) fn spill(bits: u64, direction: Direction) -> u64 {
    match direction {
        East => (bits >> 7) & FIRST_COL,
        West => (bits << 7) & LAST_COL,
        South => bits >> 56,
        _ => bits << 56,
    }
}

/// How bitboards lie in an array: row by row, with a ring of closed bitboards around them so that every
/// real bitboard has four neighbours. One column serves as both the left and the right of the ring.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Boards {
    pub stride: usize,
    pub len: usize,
}

impl Boards {
    pub(super) fn new(rows: usize, cols: usize) -> Self {
        let stride = cols.div_ceil(8) + 1;
        Self { stride, len: (rows.div_ceil(8) + 2) * stride }
    }

    #[inline]
    pub(super) fn locate(self, node: Pos) -> (usize, u64) {
        ((node.row / 8 + 1) * self.stride + node.col / 8, 1 << (node.row % 8 * 8 + node.col % 8))
    }

    /// The node of the lowest of `bits`.
    #[inline]
    pub(super) fn node(self, bitboard: usize, bits: u64) -> Pos {
        let bit = bits.trailing_zeros() as usize;
        Pos::new((bitboard / self.stride - 1) * 8 + bit / 8, bitboard % self.stride * 8 + bit % 8)
    }

    #[inline(always)]
    pub(super) fn beside(self, bitboard: usize, direction: Direction) -> usize {
        match direction {
            East => bitboard + 1,
            West => bitboard - 1,
            South => bitboard + self.stride,
            _ => bitboard - self.stride,
        }
    }
}

/// A bitboard's passages. A step is open if its bitboard lets it leave and the bitboard it ends in lets it enter.
pub(super) trait Bitboard: Copy + Default + Send + Sync {
    fn can_leave(self, direction: Direction) -> u64;
    fn can_enter(self, direction: Direction) -> u64;

    /// The bitboards themselves, if they are [`Lines`].
    fn as_lines(_: &[Self]) -> Option<&[Lines]> {
        None
    }

    /// Where one step from `bits` leads within this bitboard.
    #[inline(always)]
    fn step(self, bits: u64, direction: Direction) -> u64 {
        shift(bits & self.can_leave(direction), direction) & self.can_enter(direction)
    }

    /// Where one step from `bits` leads in the next bitboard.
    #[inline(always)]
    fn cross(self, bits: u64, direction: Direction, next: Self) -> u64 {
        spill(bits & self.can_leave(direction), direction) & next.can_enter(direction)
    }
}

/// Each node is a cell, set if it is floor.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Blocks(pub u64);

impl Bitboard for Blocks {
    #[inline(always)]
    fn can_leave(self, _: Direction) -> u64 {
        !0
    }

    #[inline(always)]
    fn can_enter(self, _: Direction) -> u64 {
        self.0
    }
}

/// Walls lie between nodes; a bit is set where that side of a node is open.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lines {
    pub west: u64,
    pub north: u64,
}

impl Bitboard for Lines {
    fn as_lines(bitboards: &[Self]) -> Option<&[Lines]> {
        Some(bitboards)
    }

    #[inline(always)]
    fn can_leave(self, direction: Direction) -> u64 {
        match direction {
            West => self.west,
            North => self.north,
            _ => !0,
        }
    }

    #[inline(always)]
    fn can_enter(self, direction: Direction) -> u64 {
        self.can_leave(direction.opposite())
    }
}

/// Turns eight rows of 64 nodes into eight bitboards, in each lane, by transposing a square of bytes.
#[inline(always)]
pub(super) fn rows_to_bitboards<const LANES: usize>(words: &mut [[u64; LANES]; 8]) {
    const ROUNDS: [(usize, u64); 3] =
        [(4, 0x0000_0000_ffff_ffff), (2, 0x0000_ffff_0000_ffff), (1, 0x00ff_00ff_00ff_00ff)];
    for (gap, mask) in ROUNDS {
        for pair in 0..4 {
            let upper = pair / gap * 2 * gap + pair % gap;
            let (mut above, mut below) = (words[upper], words[upper + gap]);
            for (above, below) in above.iter_mut().zip(&mut below) {
                let swapped = (*above >> (8 * gap) ^ *below) & mask;
                *above ^= swapped << (8 * gap);
                *below ^= swapped;
            }
            (words[upper], words[upper + gap]) = (above, below);
        }
    }
}

/// Swaps the row and column of a place within a bitboard.
pub(super) fn transposed(place: usize) -> usize {
    place % 8 * 8 + place / 8
}
