//! Leaps by any list of offsets. A leap looks only at the cell that it lands on.

use super::{Gait, Stride};
use crate::grid::Direction;

pub(super) const KNIGHT: [(isize, isize); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub(super) fn strides(offsets: &[(isize, isize)]) -> Vec<Stride> {
    let stride = |(bearing, &(down, right)): (u8, &(isize, isize))| {
        let direction = Direction::ALL.into_iter().find(|way| way.offset() == (down, right));
        Stride { gait: Gait::Leap, direction, down, right: [right; 2], bearing }
    };
    (0..).zip(offsets).map(stride).collect()
}

/// The most that one leap covers: in rows, in columns, and in the two together.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach([usize; 3]);

impl Reach {
    pub(super) fn of(strides: &[Stride]) -> Self {
        Self(strides.iter().fold([1; 3], |most, stride| {
            let (rows, cols) = (stride.down.unsigned_abs(), stride.right[0].unsigned_abs());
            [most[0].max(rows), most[1].max(cols), most[2].max(rows + cols)]
        }))
    }

    #[inline]
    pub(super) fn fewest(self, rows: usize, cols: usize) -> u64 {
        let [down, across, both] = self.0;
        rows.div_ceil(down).max(cols.div_ceil(across)).max((rows + cols).div_ceil(both)) as u64
    }
}
