//! Costs as whole numbers that add and compare exactly as the costs do.

use bytemuck::Zeroable;

use crate::maze::Cost;
use crate::search::jump::length::{DIAGONAL, STRAIGHT, to_cost};

/// How a chart keeps a length. Sums are made in 64 bits.
pub(super) trait Length: Copy + Zeroable + std::fmt::Debug {
    /// The lengths of a straight and of a diagonal step into a cell that costs 1.
    const STRAIGHT: u64;
    const DIAGONAL: u64;
    /// Lengths that differ only in so many low bits share a bucket.
    const BUCKET_BITS: u32;
    /// Up to here lengths are exact, and a step more cannot overflow.
    const LONGEST: u64;
    const UNREACHED: Self;

    fn new(length: u64) -> Self;

    fn get(self) -> u64;

    fn cost(length: u64) -> Cost;

    /// The greatest length that costs no more than this, to within the rounding of a float.
    fn at_most(cost: f64) -> u64 {
        let length = cost * Self::STRAIGHT as f64;
        (if Self::STRAIGHT == 1 { length } else { length * (1.0 + 1e-12) + 0.5 }) as u64
    }
}

/// Where no step costs √2.
impl Length for u32 {
    const STRAIGHT: u64 = 1;
    const DIAGONAL: u64 = 1;
    const BUCKET_BITS: u32 = 0;
    const LONGEST: u64 = 4_000_000_000;
    const UNREACHED: Self = Self::MAX;

    #[inline(always)]
    fn new(length: u64) -> Self {
        length as Self
    }

    #[inline(always)]
    fn get(self) -> u64 {
        self.into()
    }

    #[inline]
    fn cost(length: u64) -> Cost {
        length.into()
    }
}

/// Two halves, so that a node needs no padding.
pub(super) type Surd = [u32; 2];

/// The lengths of jump point search, in which costs with fewer than `STRAIGHT` times √2 keep their order.
impl Length for Surd {
    const STRAIGHT: u64 = STRAIGHT;
    const DIAGONAL: u64 = DIAGONAL;
    /// A twentieth of a step. Few cells then improve on one of their own bucket.
    const BUCKET_BITS: u32 = 26;
    const LONGEST: u64 = 1_800_000_000 * Self::STRAIGHT;
    const UNREACHED: Self = [u32::MAX; 2];

    #[inline(always)]
    fn new(length: u64) -> Self {
        bytemuck::cast(length)
    }

    #[inline(always)]
    fn get(self) -> u64 {
        bytemuck::cast(self)
    }

    #[inline]
    fn cost(length: u64) -> Cost {
        to_cost(length)
    }
}

const _: () = assert!(Surd::LONGEST / DIAGONAL < STRAIGHT);

/// The length of a cost.
#[inline]
pub(super) fn length_of<L: Length>(cost: Cost) -> u64 {
    cost.straight() * L::STRAIGHT + cost.diagonal() * L::DIAGONAL
}
