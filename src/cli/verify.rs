//! `mazeway verify`.

use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args, ValueEnum, ValueHint};

use super::bar::with_bar;
use super::flags::{Flags, ReadFlags};
use super::input::Input;
use super::{Answer, Failure, output};
use crate::analysis::read_answer;
use crate::error::{Error, ErrorKind};
use crate::read::{SavedRoute, decode, file};
use crate::settings::Questions;

/// An answer may have this many bytes, and so many more for each cell of the maze.
const MAX_BYTES: u64 = 64 << 20;
const BYTES_PER_CELL: u64 = 32;

/// Grade a route or an answer: is it legal, complete and cheapest?
#[derive(Debug, Args)]
#[command(override_usage = "mazeway verify [OPTIONS] [FILE] <--answer|--moves|--path> <ROUTE>")]
#[command(group(ArgGroup::new("route").required(true)))]
pub(super) struct Verify {
    /// The maze; - or nothing reads standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// An answer in any form: moves in letters or words, cells, a number, or 'no path'; - reads
    /// standard input
    #[arg(long, value_name = "TEXT", group = "route", allow_hyphen_values = true)]
    answer: Option<String>,
    /// The route as U, D, L, R and . for a wait; - reads standard input
    #[arg(long, value_name = "LETTERS", group = "route")]
    moves: Option<String>,
    /// The route as the JSON of solve, or a list of [row, col]; - reads standard input
    #[arg(long, value_name = "FILE", group = "route", value_hint = ValueHint::FilePath)]
    path: Option<PathBuf>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Printed,
    #[command(flatten)]
    read: ReadFlags,
    #[command(flatten)]
    search: Flags<{ Questions::VERIFY.0 }>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Printed {
    /// The grade in a sentence
    #[default]
    Text,
    /// The grade as one JSON object
    Json,
}

impl Verify {
    pub(super) fn run(self) -> Result<Answer, Failure> {
        let is_dash = |path: &Path| path == Path::new("-");
        let text = self.answer.as_ref().or(self.moves.as_ref());
        let piped =
            text.is_some_and(|text| text == "-") || self.path.as_deref().is_some_and(is_dash);
        if piped && self.file.as_deref().is_none_or(is_dash) {
            let error = Error::usage("the maze and the route cannot both come from standard input");
            return Err(error.with_hint("name a file for one of them").into());
        }
        let mut input = Input::open(self.file.as_deref(), &self.read.options())?;
        let mut solver = input.solver(&self.search)?;
        let cells = input.document.maze().rows() as u64 * input.document.maze().cols() as u64;
        let most = MAX_BYTES + BYTES_PER_CELL * cells;
        let read_bytes = |path| file::read_at_most(path, most, "an answer to this maze");
        let verdict = if let Some(path) = &self.path {
            let saved = read_bytes((!piped).then_some(path.as_path()))
                .and_then(|json| SavedRoute::read(&json));
            let name = if piped { "<stdin>".into() } else { path.to_string_lossy() };
            let saved = saved.map_err(|error| Failure::in_file(&name, error))?;
            if let Some(how) = saved.differing_rule(input.document.maze()) {
                input.doubt_rules(&format!("the route was found {how}, and is not graded so"))?;
            }
            with_bar("searching", |progress| solver.progress(progress).verify(saved.cells))
        } else {
            let text = match piped {
                true => read_bytes(None)
                    .and_then(|bytes| Ok(decode(&bytes)?.into_owned()))
                    .map_err(|error| Failure::in_file("<stdin>", error))?,
                false => text.cloned().unwrap_or_default(),
            };
            let judging = &input.document.judging;
            if self.answer.is_some() {
                let claim = read_answer(&text, judging, input.document.maze())
                    .map_err(|error| Failure::in_file("the answer", error))?;
                with_bar("searching", |progress| {
                    solver.progress(progress).verify_claim(&claim, judging)
                })
            } else {
                with_bar("searching", |progress| solver.progress(progress).verify_moves(&text))
                    .map_err(|error| match error.kind() {
                        ErrorKind::Input => error.with_further_hint("--answer takes words too"),
                        _ => error,
                    })
            }
        };
        let verdict = verdict.map_err(|error| input.blame(error))?;
        output::print(|out| match self.format {
            Printed::Text => writeln!(out, "{verdict}"),
            Printed::Json => input.write_json(out, verdict.json()),
        })?;
        Ok(verdict.is_accepted().into())
    }
}
