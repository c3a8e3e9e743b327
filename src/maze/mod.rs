//! The maze, its rules, and routes through it. What may move where is stated here and nowhere else:
//! [`step`] for the ground, [`game`] and [`item`] for what a player carries.

mod board;
mod bulk;
mod cell;
mod cost;
mod game;
pub(crate) mod item;
mod route;
mod rules;
mod step;
mod walk;

pub use board::Maze;
pub(crate) use board::check_size;
pub use cell::Cell;
pub use cost::Cost;
pub(crate) use game::{Game, Inventory, MAX_FREE_LEVERS, Move, State};
pub use route::{Event, EventKind, Route};
pub use rules::{Corners, DiagonalCost, Rules};
pub(crate) use step::Refusal;
pub(crate) use walk::Walk;
