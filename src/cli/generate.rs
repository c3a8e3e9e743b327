//! `mazeway generate`.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum, ValueHint};

use super::bar::with_bar;
use super::failure::note;
use super::flags::one_of;
use super::picture::PictureFile;
use super::{Answer, Failure, output};
use crate::error::Error;
use crate::{Document, Drawing, Generator, GeneratorAlgorithm, Maze, ReadOptions};

/// Make a maze, or a level with keys and levers that can be won
#[derive(Debug, Args)]
pub(super) struct Generate {
    /// Rows of text, the outer wall included
    #[arg(long, value_name = "N", default_value_t = 21)]
    rows: usize,
    /// Columns of text, the outer wall included
    #[arg(long, value_name = "N", default_value_t = 41)]
    cols: usize,
    /// The same seed gives the same maze for good; without one, a seed is chosen and stated
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How to dig
    #[arg(long, value_name = "NAME", default_value = "backtracker")]
    #[arg(value_parser = one_of::<GeneratorAlgorithm>(
        GeneratorAlgorithm::ALL.iter().map(|known| known.name())
    ))]
    algorithm: GeneratorAlgorithm,
    /// Open each dead end into a loop with this probability, from 0 to 1
    #[arg(long, value_name = "P", default_value_t = 0.0, allow_negative_numbers = true)]
    braid: f64,
    /// Hide this many levers
    #[arg(long, value_name = "N", default_value_t = 0)]
    levers: usize,
    /// Add this many keys, each with a door that cannot be avoided
    #[arg(long, value_name = "N", default_value_t = 0)]
    keys: usize,
    /// How to show the walls
    #[arg(long, value_enum, default_value_t)]
    format: Walls,
    /// Write the maze here: a picture for FILE.png or FILE.svg, text for FILE.txt
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Walls {
    /// As cells of their own, one symbol a cell
    #[default]
    Text,
    /// As lines between the cells
    LineArt,
}

impl Generate {
    pub(super) fn run(self) -> Result<Answer, Failure> {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
        let mut generator = Generator::new(self.rows, self.cols);
        generator.algorithm(self.algorithm).braid(self.braid).levers(self.levers).keys(self.keys);
        generator.line_art(self.format == Walls::LineArt);
        let maze = with_bar("digging", |progress| generator.progress(progress).generate(seed))?;
        match &self.output {
            Some(path) => save(&maze, path)?,
            None => output::print(|out| write!(out, "{maze}"))?,
        }
        if self.seed.is_none() {
            note(None, &format!("--seed {seed} makes this maze again"));
        }
        Ok(Answer::Yes)
    }
}

fn save(maze: &Maze, path: &Path) -> Result<(), Failure> {
    let blame = |error: Error| Failure::in_file(path.display(), error);
    if path.extension().is_none_or(|ending| ending.eq_ignore_ascii_case("txt")) {
        return output::write_file(path, None, |out| write!(out, "{maze}"));
    }
    let file = PictureFile::new(path.to_owned())
        .map_err(|_| blame(Error::usage("generate writes .txt, .png or .svg")))?;
    // An SVG is only to be looked at. A PNG can be read back, so it must hold the maze exactly.
    if !file.still()?.is_png() {
        return file.draw(&Drawing::new(maze), None);
    }
    let unfit = |error: Error| blame(error.with_hint("keep it as text, and draw it with solve -o"));
    let png = Drawing::plain(maze).map_err(unfit)?.to_png();
    if !Document::read(&png, &ReadOptions::default()).is_ok_and(|read| read.maze() == maze) {
        return Err(unfit(Error::usage(
            "a picture of this maze would not read back as the same maze",
        )));
    }
    output::write_file(path, None, |out| out.write_all(&png))
}
