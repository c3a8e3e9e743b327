//! The forms in which a sweep keeps costs. The narrowest that is exact is the fastest.

use super::{Arrival, CostMap, Vertex};
use crate::error::Error;
use crate::grid::memory;
use crate::maze::Cost;

pub(super) trait Weight: Copy + Ord + 'static {
    /// Above every real weight.
    const NEVER: Self;

    fn of(arrival: &Arrival) -> Self;

    /// The weight after entering `vertex`; `slanted` if the step costs √2 times the cell.
    fn plus(self, vertex: Vertex, slanted: bool) -> Self;

    /// The cost rounded down.
    fn whole(self) -> u64;

    fn cost(self) -> Cost;

    fn breaks(self) -> u32 {
        0
    }

    fn into_map(weights: Vec<Self>) -> Result<CostMap, Error>;
}

/// For whole costs that cannot overflow.
impl Weight for u32 {
    const NEVER: Self = Self::MAX;

    fn of(arrival: &Arrival) -> Self {
        arrival.cost.straight() as Self
    }

    #[inline]
    fn plus(self, vertex: Vertex, _: bool) -> Self {
        self + Self::from(vertex.cost)
    }

    #[inline]
    fn whole(self) -> u64 {
        self.into()
    }

    #[inline]
    fn cost(self) -> Cost {
        Cost::from(u64::from(self))
    }

    fn into_map(weights: Vec<Self>) -> Result<CostMap, Error> {
        Ok(CostMap::Narrow(weights))
    }
}

impl Weight for Cost {
    const NEVER: Self = Self::new(u64::MAX, u64::MAX);

    fn of(arrival: &Arrival) -> Self {
        arrival.cost
    }

    #[inline]
    fn plus(self, vertex: Vertex, slanted: bool) -> Self {
        self + vertex.price(slanted)
    }

    #[inline]
    fn whole(self) -> u64 {
        self.floor()
    }

    #[inline]
    fn cost(self) -> Cost {
        self
    }

    fn into_map(weights: Vec<Self>) -> Result<CostMap, Error> {
        Ok(CostMap::Wide(weights))
    }
}

/// A cost, then the walls entered, which only break a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ThenBreaks<W>(W, u32);

impl<W: Weight> Weight for ThenBreaks<W> {
    const NEVER: Self = Self(W::NEVER, 0);

    fn of(arrival: &Arrival) -> Self {
        Self(W::of(arrival), arrival.breaks)
    }

    #[inline]
    fn plus(self, vertex: Vertex, slanted: bool) -> Self {
        Self(self.0.plus(vertex, slanted), self.1.saturating_add(vertex.breaks()))
    }

    #[inline]
    fn whole(self) -> u64 {
        self.0.whole()
    }

    #[inline]
    fn cost(self) -> Cost {
        self.0.cost()
    }

    #[inline]
    fn breaks(self) -> u32 {
        self.1
    }

    fn into_map(weights: Vec<Self>) -> Result<CostMap, Error> {
        W::into_map(memory::collected(weights.iter().map(|weight| weight.0))?)
    }
}
