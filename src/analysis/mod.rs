//! Answers built on searches: the solution and why there is none, soft-locks, grading.

mod reason;
mod solution;

pub use reason::{Obstacle, Reason, ReasonKind};
pub use solution::Solution;
