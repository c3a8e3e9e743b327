//! Clocks, and the `mazeway` command as a process.

use std::path::PathBuf;
use std::process::{Command, Output};
use std::time::{Duration, Instant};

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let clock = Instant::now();
    let result = std::hint::black_box(work());
    (result, clock.elapsed())
}

pub fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

pub fn this_program() -> PathBuf {
    std::env::current_exe().expect("the benchmark's own path")
}

/// The release build of the command, which `benchmarks/run` puts beside this program.
pub fn mazeway() -> Command {
    Command::new(this_program().with_file_name("mazeway"))
}

/// Runs a process to its end.
pub fn timed_process(command: &mut Command) -> (Output, Duration) {
    timed(|| command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}")))
}
