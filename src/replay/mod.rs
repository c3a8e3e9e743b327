//! What a textbook search did: the marks that it left, or all of it, step by step.

mod marks;
mod narrate;
mod player;
mod tape;
#[cfg(test)]
mod tests;
mod trace;

pub use marks::Marks;
pub use player::{CellState, Replay, Waiting};
