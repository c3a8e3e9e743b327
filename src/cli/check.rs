//! `mazeway check`.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum, ValueHint};

use super::bar::with_bar;
use super::flags::{Flags, ReadFlags};
use super::input::Input;
use super::picture::PictureFlag;
use super::{Answer, Failure, output};
use crate::Drawing;
use crate::error::{Error, printable};
use crate::settings::Questions;

/// Find whether levels can be won, and whether a player can get stuck
#[derive(Debug, Args)]
pub(super) struct Check {
    /// The levels; - or nothing reads standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Printed,
    #[command(flatten)]
    picture: PictureFlag,
    #[command(flatten)]
    read: ReadFlags,
    #[command(flatten)]
    search: Flags<{ Questions::CHECK.0 }>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Printed {
    /// A line for each level; for a single one, also a picture of what is wrong
    #[default]
    Text,
    /// A line of JSON for each level
    Json,
}

impl Check {
    pub(super) fn run(self) -> Result<Answer, Failure> {
        let picture = self.picture.still()?;
        if self.files.len() <= 1 {
            let (input, check) = self.examine(self.files.first().map(PathBuf::as_path))?;
            if let Some(file) = picture {
                file.draw(&Drawing::of(&input.document).check(&check), input.path.as_deref())?;
            }
            self.print(&input, &check)?;
            return Ok(check.is_sound().into());
        }
        if picture.is_some() {
            return Err(Error::usage("-o draws one level, and several were given").into());
        }
        let mut worst = Answer::Yes;
        for file in &self.files {
            worst = worst.max(match self.examine(Some(file)) {
                Ok((input, check)) => {
                    self.print(&input, &check).map(|()| check.is_sound().into())?
                }
                Err(failure) => failure.report(),
            });
        }
        Ok(worst)
    }

    fn examine(&self, file: Option<&Path>) -> Result<(Input, crate::Check), Failure> {
        let input = Input::open(file, &self.read.options())?;
        let mut solver = input.solver(&self.search)?;
        let check = with_bar("checking", |progress| solver.progress(progress).check());
        let check = check.map_err(|error| input.blame(error))?;
        Ok((input, check))
    }

    fn print(&self, input: &Input, check: &crate::Check) -> Result<(), Failure> {
        let alone = self.files.len() <= 1;
        output::print(|out| match self.format {
            Printed::Json => input.write_json(out, check.json(&input.name)),
            Printed::Text => {
                let picture =
                    alone.then(|| input.document.draw_flaw(check, output::wants_colour()));
                let (picture, name) =
                    (picture.flatten().unwrap_or_default(), printable(&input.name));
                writeln!(out, "{picture}{name}: {check}")
            }
        })
    }
}
