//! A maze on the engine's side, and what the page can ask of it.

use mazeway::{Document, Drawing, Generator, ReadOptions, Solver, settings};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::board::{self, Board};
use crate::recording::Recording;
use crate::wording::spelled;
use crate::{Report, Result, answer, is_picture};

/// Lower than the command's limit: a phone's browser closes a tab that grows much further.
const MAX_STATES: usize = 10_000_000;

#[wasm_bindgen]
pub struct Level(Document);

#[derive(Deserialize)]
struct Ends {
    start: Option<Pixel>,
    exit: Option<Pixel>,
}

#[derive(Deserialize)]
struct Pixel {
    x: u32,
    y: u32,
}

#[derive(Deserialize)]
struct Recipe {
    algorithm: String,
    rows: usize,
    cols: usize,
    seed: u64,
    braid: f64,
    levers: usize,
    keys: usize,
}

#[wasm_bindgen]
impl Level {
    /// Reads a file of any format. `ends` holds the pixels that were clicked on a picture.
    pub fn read(bytes: &[u8], ends: &str) -> Result<Level> {
        let Ends { start, exit } = serde_json::from_str(ends)?;
        let mut options = ReadOptions::default();
        options.start_px.extend(start.map(|Pixel { x, y }| [x, y]));
        options.exit_px.extend(exit.map(|Pixel { x, y }| [x, y]));
        Ok(Self(Document::read(bytes, &options)?))
    }

    pub fn from_board(outline: String, cells: Vec<u32>, fences: Vec<u8>) -> Result<Level> {
        Ok(Self(Board { outline, cells, fences }.to_maze()?.into()))
    }

    pub fn generate(recipe: &str) -> Result<Level> {
        let Recipe { algorithm, rows, cols, seed, braid, levers, keys } =
            serde_json::from_str(recipe)?;
        board::check_size(rows, cols)?;
        let mut generator = Generator::new(rows, cols);
        generator.algorithm(algorithm.parse()?).braid(braid).levers(levers).keys(keys);
        Ok(Self(generator.generate(seed)?.into()))
    }

    pub fn is_picture(&self) -> bool {
        is_picture(&self.0)
    }

    pub fn notes(&self) -> Vec<String> {
        settings::notes(&self.0).map(spelled).collect()
    }

    pub fn board(&self) -> Result<Board> {
        Board::of(self.0.maze())
    }

    pub fn solve(&self) -> Result<Report> {
        answer::solution(&self.0, &self.solver().solve()?)
    }

    pub fn check(&self) -> Result<String> {
        Ok(answer::soundness(self.0.maze(), &self.solver().check()?))
    }

    pub fn record(&self, algorithm: &str) -> Result<Recording> {
        Ok(self.solver().algorithm(algorithm.parse()?).replay()?.into())
    }

    /// The maze as `txt`, or with its answer as `png` or `svg`.
    pub fn write(&self, format: &str) -> Result<Vec<u8>> {
        if format == "txt" {
            return Ok(self.0.maze().to_string().into_bytes());
        }
        // A half-painted level has no answer, and is drawn as it stands.
        let (solution, check) = (self.solver().solve().ok(), self.solver().check().ok());
        let drawing = match (&check, &solution) {
            (Some(check), _) if check.softlock().is_some() => Drawing::of(&self.0).check(check),
            (_, Some(solution)) => Drawing::of(&self.0).solution(solution),
            _ => Drawing::of(&self.0),
        };
        Ok(if format == "svg" { drawing.to_svg().into_bytes() } else { drawing.to_png() })
    }

    fn solver(&self) -> Solver {
        let mut solver = Solver::new(self.0.maze());
        solver.max_states(MAX_STATES);
        solver
    }
}
