//! `mazeway check`.

use std::path::PathBuf;

use clap::{Args, ValueEnum, ValueHint};

use super::bar::with_bar;
use super::flags::{Flags, ReadFlags};
use super::input::Input;
use super::picture::PictureFlag;
use super::{Answer, Failure, output};
use crate::error::{Error, printable};
use crate::read::ldtk;
use crate::settings::Questions;
use crate::{Drawing, InputFormat};

/// Find whether levels can be won, and whether a player can get stuck
#[derive(Debug, Args)]
pub(super) struct Check {
    /// The levels, or LDtk projects of them; - or nothing reads standard input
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
        let (picture, options) = (self.picture.still()?, self.read.options());
        let files = match self.files.is_empty() {
            true => vec![None],
            false => self.files.iter().map(|file| Some(&**file)).collect(),
        };
        let is_chosen = options.get::<String>("level").is_some()
            || options.input.is_some_and(|format| format != InputFormat::Ldtk);
        let mut worst = Answer::Yes;
        for &file in &files {
            // If a project cannot be read, opening it as one maze will say why.
            let project = file
                .filter(|_| !is_chosen)
                .and_then(|file| ldtk::project_text(file).ok().flatten().map(|text| (file, text)));
            let levels = project
                .as_ref()
                .and_then(|(file, text)| Input::open_levels(file, text, &options).ok());
            let count = levels.as_ref().map_or(1, ExactSizeIterator::len);
            let alone = files.len() == 1 && count == 1;
            if picture.is_some() && !alone {
                return Err(Error::usage("-o draws one level, and several were given").into());
            }
            let whole = levels.is_none().then(|| Input::open(file, &options));
            for input in levels.into_iter().flatten().chain(whole) {
                worst = worst.max(match input.and_then(|input| self.examine(input)) {
                    Ok((input, check)) => {
                        if let Some(file) = &picture {
                            let drawing = Drawing::of(&input.document).check(&check);
                            file.draw(&drawing, input.source())?;
                        }
                        self.print(&input, &check, alone).map(|()| check.is_sound().into())?
                    }
                    Err(failure) => failure.report(),
                });
            }
        }
        Ok(worst)
    }

    fn examine(&self, input: Input) -> Result<(Input, crate::Check), Failure> {
        let mut solver = input.solver(&self.search)?;
        let check = with_bar("checking", |progress| solver.progress(progress).check());
        let check = check.map_err(|error| input.blame(error))?;
        Ok((input, check))
    }

    fn print(&self, input: &Input, check: &crate::Check, alone: bool) -> Result<(), Failure> {
        output::print(|out| match self.format {
            Printed::Json => input.write_json(out, check.json(&input.name, input.level.as_deref())),
            Printed::Text => {
                let picture =
                    alone.then(|| input.document.draw_flaw(check, output::wants_colour()));
                let (picture, name) =
                    (picture.flatten().unwrap_or_default(), printable(&input.title));
                let caveat = if check.is_sound() { input.document.caveat() } else { String::new() };
                writeln!(out, "{picture}{name}: {check}{caveat}")
            }
        })
    }
}
