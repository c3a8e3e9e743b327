//! Positions and bit planes.

mod classify;
mod direction;
pub(crate) mod memory;
mod plane;
mod pos;
#[cfg(feature = "pictures")]
pub(crate) mod runs;
pub(crate) mod vector;

pub(crate) use classify::{classify, squeeze};
pub use direction::Direction;
pub(crate) use plane::BitPlane;
pub use pos::Pos;
pub(crate) use vector::vectorised;
