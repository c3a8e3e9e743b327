//! `mazeway distances`.

use std::path::PathBuf;

use clap::{Args, ValueEnum, ValueHint};

use super::bar::with_bar;
use super::flags::{Flags, ReadFlags};
use super::input::Input;
use super::picture::PictureFlag;
use super::{Answer, Failure, output};
use crate::Drawing;
use crate::settings::Questions;

/// Print the cost from the start to every cell
///
/// With several starts, each cell gets the cost from the nearest. A cell behind a door costs the
/// walk that fetches the key first. Levers and exits count as floor.
#[derive(Debug, Args)]
pub(super) struct Distances {
    /// The maze; - or nothing reads standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Printed,
    /// Print the greatest cost alone, or -1 if some open cell cannot be reached
    #[arg(long, conflicts_with = "format")]
    farthest: bool,
    #[command(flatten)]
    picture: PictureFlag,
    #[command(flatten)]
    read: ReadFlags,
    #[command(flatten)]
    search: Flags<{ Questions::DISTANCES.0 }>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Printed {
    /// A matrix, space-separated, with -1 where there is no way
    #[default]
    Text,
    /// The matrix in one JSON object
    Json,
}

impl Distances {
    pub(super) fn run(self) -> Result<Answer, Failure> {
        let picture = self.picture.still()?;
        let input = Input::open(self.file.as_deref(), &self.read.options())?;
        let mut solver = input.solver(&self.search)?;
        let distances = with_bar("measuring", |progress| solver.progress(progress).distances())
            .map_err(|error| input.blame(error))?;
        if let Some(file) = picture {
            file.draw(&Drawing::of(&input.document).distances(&distances), input.source())?;
        }
        output::print(|out| match self.format {
            _ if self.farthest => writeln!(
                out,
                "{}",
                distances.farthest().map_or("-1".into(), |cost| cost.to_string())
            ),
            Printed::Text => distances.write_matrix(out),
            Printed::Json => distances.write_json(out, input.document.doubts()),
        })?;
        let stands = distances.iter().any(|cost| cost.is_some());
        if !stands {
            input.note("every start is on a wall or a door, so no cell can be reached");
        }
        Ok(stands.into())
    }
}
