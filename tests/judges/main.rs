//! Online judges' problems: their inputs, their answers, and the test of someone's solution.

mod answers;
#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "cli")]
#[path = "../common/mod.rs"]
mod common;
mod faults;
mod plain;
mod presets;
mod reading;
mod solutions;

use mazeway::judge::{Problem, Reply, Report, Stress};
use mazeway::{Document, Error, Progress, ReadOptions};

type Settings<'a> = &'a [(&'a str, &'a str)];

fn options(settings: Settings) -> ReadOptions {
    let mut options = ReadOptions::default();
    for (name, value) in settings {
        options.set(name, value).unwrap();
    }
    options
}

/// What the judge expects for an input that raises no doubt.
fn judge(input: &str, settings: Settings) -> Result<String, Error> {
    let mut options = options(settings);
    let cases = Document::read_cases(input.as_bytes(), options.set("strict", "true")?)?;
    Ok(cases.iter().map(Document::judge).collect::<Result<Vec<_>, _>>()?.join("\n"))
}

/// Tests a solution that reads an input and prints its answer.
fn stress(
    settings: Settings,
    seed: u64,
    runs: usize,
    mut solve: impl FnMut(&str) -> Reply,
) -> Report {
    let (max_side, progress) = (Stress::MAX_SIDE, Progress::new());
    let stress = Stress { seed, runs, time: None, max_side, is_for_function: false, progress };
    let problem = Problem::new(&options(settings)).unwrap();
    let report = stress.run(&problem, |trial| Ok::<_, Error>(solve(&trial.input)));
    report.unwrap_or_else(|error| panic!("{settings:?}: {error}"))
}
