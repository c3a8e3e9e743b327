//! Positions and bit planes.

mod direction;
mod plane;
mod pos;

pub use direction::Direction;
pub(crate) use plane::BitPlane;
pub use pos::Pos;
