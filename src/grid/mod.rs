//! Positions and bit planes.

mod direction;
mod plane;
mod pos;
#[cfg(feature = "pictures")]
pub(crate) mod runs;
pub(crate) mod vector;

pub use direction::Direction;
pub(crate) use plane::BitPlane;
pub use pos::Pos;
pub(crate) use vector::vectorised;
