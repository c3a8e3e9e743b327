//! Edges that lead round to the opposite one.

/// The rows, or the columns, of one floor.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    pub len: usize,
    pub wraps: bool,
}

impl Axis {
    #[inline]
    pub(super) fn moved(self, place: usize, by: isize) -> Option<usize> {
        match place.wrapping_add_signed(by) {
            moved if moved < self.len => Some(moved),
            moved => self.wraps.then(|| (moved as isize).rem_euclid(self.len as isize) as usize),
        }
    }

    /// How far apart two places are, the short way.
    #[inline]
    pub(super) fn gap(self, a: usize, b: usize) -> usize {
        let gap = a.abs_diff(b);
        if self.wraps { gap.min(self.len - gap) } else { gap }
    }
}
