//! `mazeway stress`.

mod program;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::time::Duration;

use clap::{Args, ValueEnum, ValueHint};
use serde::Serialize;

use self::program::Program;
use super::bar::with_bar;
use super::failure::note;
use super::flags::ProblemFlags;
use super::generate::{any_seed, only_the_preset_in_short_help};
use super::{Answer, Failure, output};
use crate::judge::{self, Problem, Report};
use crate::write::json;

/// Find the smallest maze on which a program is wrong
///
/// The program gets random inputs in the judge's form on its standard input, and no shell runs it.
/// The first on which it is wrong, crashes or runs too long is shrunk and printed, with both answers
/// and the right route. Where several routes are right, any passes. In place of --preset, the flags
/// that one stands for state a problem of your own.
#[derive(Debug, Args)]
#[command(mut_args(only_the_preset_in_short_help))]
#[command(after_help = "Example:\n  mazeway stress --preset boj-2206 -- python3 solution.py")]
pub(super) struct Stress {
    /// The program and its arguments
    #[arg(trailing_var_arg = true, required = true, value_name = "PROGRAM", value_hint = ValueHint::CommandWithArguments)]
    command: Vec<OsString>,
    /// The same seed gives the same inputs; without one, a seed is chosen and stated
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Try this many inputs (default 500)
    #[arg(long, value_name = "N")]
    runs: Option<NonZeroUsize>,
    /// Begin no more inputs after this long (default 20, unless --runs is given)
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    seconds: Option<Duration>,
    /// How long the program may take over one input
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "2")]
    time_limit: Duration,
    /// The most rows, and columns, of a maze
    #[arg(long, value_name = "N", default_value_t = judge::Stress::MAX_SIDE as u16)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1000))]
    max_side: u16,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Printed,
    #[command(flatten)]
    problem: ProblemFlags,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Printed {
    /// The smallest failure, or how many inputs passed
    #[default]
    Text,
    /// The same as one JSON object
    Json,
}

#[derive(Serialize)]
struct ReportJson<'a> {
    seed: u64,
    passed: usize,
    failure: Option<FailureJson<'a>>,
}

#[derive(Serialize)]
struct FailureJson<'a> {
    message: &'a str,
    input: &'a str,
    cells: usize,
    answer: &'a str,
    expected: &'a str,
    route: &'a str,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0")
}

fn as_json(report: &Report, seed: u64) -> ReportJson<'_> {
    let failure = report.failure.as_ref().map(|failure| FailureJson {
        message: &failure.fault,
        input: &failure.trial.input,
        cells: failure.cells,
        answer: &failure.answer,
        expected: &failure.expected,
        route: &failure.route,
    });
    ReportJson { seed, passed: report.passed, failure }
}

impl Stress {
    pub(super) fn run(self) -> Result<Answer, Failure> {
        let problem = Problem::new(&self.problem.options())?;
        let seed = self.seed.unwrap_or_else(any_seed);
        let usual_time = Duration::from_secs_f64(judge::Stress::SECONDS);
        let mut program = Program::new(&self.command, self.time_limit)?;
        let report = with_bar("testing", |progress| {
            let stress = judge::Stress {
                seed,
                runs: self.runs.map_or(judge::Stress::RUNS, usize::from),
                time: self.seconds.or(self.runs.is_none().then_some(usual_time)),
                max_side: self.max_side.into(),
                is_for_function: false,
                progress: progress.clone(),
            };
            stress.run(&problem, |trial| program.run(&trial.input))
        })?;
        output::print(|out| match self.format {
            Printed::Text => writeln!(out, "{report}"),
            Printed::Json => json::write_line(out, as_json(&report, seed), &[]),
        })?;
        if self.seed.is_none() {
            note(None, &format!("--seed {seed} repeats this run"));
        }
        Ok(report.failure.is_none().into())
    }
}
