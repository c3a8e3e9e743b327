//! Runs the Rust examples in the manual as doctests.

#[doc = include_str!("../README.md")]
mod readme {}

#[doc = include_str!("../docs/games.md")]
mod games {}

#[doc = include_str!("../docs/maze-text.md")]
mod maze_text {}

#[doc = include_str!("../docs/rust.md")]
mod rust {}
