//! From mazes and routes to text and pictures.

mod maze_text;
mod symbols;

pub(crate) use symbols::Symbols;
