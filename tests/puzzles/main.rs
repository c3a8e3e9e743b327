//! Puzzle levels: the rules, and every answer about a level, through the public interface.

mod command;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/dice.rs"]
mod dice;
mod levels;
mod many_levers;
mod mechanics;
mod oracle;
mod random;
mod reasons;
mod rules;
mod scale;
mod sokoban;

use mazeway::{Document, Maze, ReadOptions};

/// A level from rows parted by `/`, under flags as a header line gives them.
fn level(rows: &str, flags: &str) -> Maze {
    let text = format!("; mazeway 1: {flags}\n{}\n", rows.replace('/', "\n"));
    let read = Document::read(text.as_bytes(), &ReadOptions::default());
    read.unwrap_or_else(|error| panic!("{rows}: {error}")).maze().clone()
}
