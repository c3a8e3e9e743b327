//! The mazeway engine as WebAssembly: arguments in, results out.
//!
//! Anything the size of a maze crosses as a typed array, and the rest as JSON, whose shapes are
//! declared for the page in `playground/src/engine/protocol.ts`. A cell is named by its place in
//! reading order. An error is thrown with the command's text, in terms of the page's controls.

mod answer;
mod board;
mod level;
mod recording;
mod rules;
mod wording;

use mazeway::{Algorithm, Document, GeneratorAlgorithm, Maze, Pos};
use serde_json::json;
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, wording::Failure>;

/// JSON, with a code for each cell where the answer has them.
#[wasm_bindgen(getter_with_clone)]
pub struct Report {
    pub json: String,
    pub codes: Vec<u8>,
}

/// The names of the searches that can be watched, and of the generators.
#[wasm_bindgen]
pub fn names() -> String {
    let textbook = Algorithm::ALL.iter().filter(|&&algorithm| algorithm != Algorithm::Auto);
    let algorithms: Vec<_> = textbook.map(|algorithm| algorithm.name()).collect();
    let generators: Vec<_> = GeneratorAlgorithm::ALL.iter().map(|kind| kind.name()).collect();
    json!({ "algorithms": algorithms, "generators": generators }).to_string()
}

fn is_picture(document: &Document) -> bool {
    document.pixel_of((0, 0)).is_some()
}

fn index(maze: &Maze, at: Pos) -> usize {
    at.row * maze.cols() + at.col
}

fn indices(maze: &Maze, cells: impl IntoIterator<Item = Pos>) -> Vec<usize> {
    cells.into_iter().map(|at| index(maze, at)).collect()
}
