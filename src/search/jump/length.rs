//! Lengths of walks as single integers that add and compare exactly.
//!
//! A straight step counts [`STRAIGHT`] and a diagonal one [`DIAGONAL`]. Their ratio is a convergent
//! of √2, so no fraction with a denominator below `STRAIGHT` lies between the two or equals it. Two
//! lengths can therefore be misordered only if their numbers of diagonal steps differ by `STRAIGHT`
//! or more, and that is more than the 2³⁰ cells that a maze may have.

use crate::grid::Pos;
use crate::maze::Cost;

pub(crate) type Length = u64;

pub(crate) const STRAIGHT: Length = 1_311_738_121;
pub(crate) const DIAGONAL: Length = 1_855_077_841;
/// Longer than any route, and small enough to add to itself.
pub(crate) const UNREACHED: Length = 1 << 62;

/// How far apart two cells are when nothing is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Metric {
    /// What it takes to move one row and one column, beyond a straight step.
    sidestep: Length,
}

impl Metric {
    pub(crate) const FOUR_MOVES: Self = Self { sidestep: STRAIGHT };
    pub(crate) const EIGHT_MOVES: Self = Self { sidestep: DIAGONAL - STRAIGHT };

    #[inline]
    pub(crate) fn across(self, a: usize, b: usize) -> Length {
        a.max(b) as Length * STRAIGHT + a.min(b) as Length * self.sidestep
    }

    #[inline]
    pub(crate) fn between(self, from: Pos, to: Pos) -> Length {
        let (rows, cols) = from.gaps(to);
        self.across(rows, cols)
    }
}

/// Recovers the numbers of straight and diagonal steps.
#[inline]
pub(crate) fn to_cost(length: Length) -> Cost {
    // DIAGONAL² = 2·STRAIGHT² − 1, so modulo STRAIGHT the inverse of DIAGONAL is its negative.
    let diagonal = length % STRAIGHT * (2 * STRAIGHT - DIAGONAL) % STRAIGHT;
    Cost::new((length - diagonal * DIAGONAL) / STRAIGHT, diagonal)
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOST_STEPS: u64 = 1 << 30;

    #[test]
    fn the_closest_costs_that_a_maze_can_hold_keep_their_order() {
        // No costs come closer than the convergents of √2 do.
        let (mut straight, mut diagonal) = (1, 1);
        while diagonal <= MOST_STEPS {
            let exact = Cost::new(straight, 0).cmp(&Cost::new(0, diagonal));
            assert_eq!((straight * STRAIGHT).cmp(&(diagonal * DIAGONAL)), exact);
            (straight, diagonal) = (straight + 2 * diagonal, straight + diagonal);
        }
        assert_eq!((straight, diagonal), (DIAGONAL, STRAIGHT));
    }

    #[test]
    fn lengths_give_back_their_steps() {
        let counts = [0, 1, 2, 985, 65_535, MOST_STEPS];
        for (straight, diagonal) in counts.into_iter().flat_map(|a| counts.map(|b| (a, b))) {
            let length = straight * STRAIGHT + diagonal * DIAGONAL;
            assert!(length < UNREACHED);
            assert_eq!(to_cost(length), Cost::new(straight, diagonal));
        }
    }
}
