//! Hexes, in rows of which the odd ones sit half a cell to the right.

use super::{Gait, Stride};
use crate::grid::Direction::{East, NorthEast, NorthWest, SouthEast, SouthWest, West};
use crate::grid::Pos;

pub(super) fn strides() -> Vec<Stride> {
    let clockwise = [East, SouthEast, SouthWest, West, NorthWest, NorthEast];
    let stride = |(bearing, direction): (u8, crate::grid::Direction)| {
        let (down, across) = direction.offset();
        let right = if down == 0 { [across; 2] } else { [across.min(0), across.max(0)] };
        Stride { gait: Gait::Side, direction: Some(direction), down, right, bearing }
    };
    (0..).zip(clockwise).map(stride).collect()
}

/// The steps between two cells of one floor. Each change of row moves half a cell across for free.
#[inline]
pub(super) fn distance(a: Pos, b: Pos) -> u64 {
    let halves = |at: Pos| 2 * at.col + at.row % 2;
    let rows = a.row.abs_diff(b.row);
    (rows + halves(a).abs_diff(halves(b)).saturating_sub(rows) / 2) as u64
}
