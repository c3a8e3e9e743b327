//! The general engine, forced, against the plain search. Each runs as a process of its own, so that
//! its peak memory can be read.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use mazeway::tuning::{Shortcuts, Tuning};
use mazeway::{Document, ReadOptions, Solver};

use crate::grids;
use crate::plain::{Map, town};
use crate::timing::{millis, this_program, timed_process};

#[derive(clap::Args)]
pub struct Args {
    /// The best of this many runs counts
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// Time only the rows whose names contain this
    #[arg(long, default_value = "")]
    only: String,
}

#[derive(clap::Args)]
pub struct Contestant {
    file: PathBuf,
    breaks: u32,
    /// Run the plain search, not the general engine
    #[arg(long)]
    plain: bool,
}

pub fn sprinkled(kind: &str, side: usize, symbols: &str) -> Vec<u8> {
    Map::new(&grids::make(kind, side, 1)).sprinkled(symbols.as_bytes(), 1)
}

/// A name, a level, and its breaks.
type Row = (&'static str, fn() -> Vec<u8>, u32);

const ROWS: [Row; 9] = [
    ("`town` 1001²", || town(1001, 3313), 0),
    ("`braided` 4097², 3 breaks", || sprinkled("braided", 4097, ""), 3),
    ("`braided` 1001², a lever, 50 breaks", || sprinkled("braided", 1001, "L"), 50),
    ("`braided` 4097², a portal", || sprinkled("braided", 4097, "@@"), 0),
    ("`rooms` 4097², two levers", || sprinkled("rooms", 4097, "LL"), 0),
    ("`rooms` 4097², a key and a door", || sprinkled("rooms", 4097, "aA"), 0),
    ("`rooms` 1001², 80,000 arrows", || sprinkled("rooms", 1001, &">v".repeat(40_000)), 0),
    ("`backtracker` 4097², a portal", || sprinkled("backtracker", 4097, "@@"), 0),
    ("`braided` 101², 14 levers", || sprinkled("braided", 101, &"L".repeat(14)), 0),
];

pub fn run(args: &Args) -> io::Result<()> {
    println!(
        "| Level | `plain`, ms | MB | General, ms | MB | Times faster |\n|---|--:|--:|--:|--:|--:|"
    );
    for (name, level, breaks) in ROWS.iter().filter(|row| row.0.contains(&args.only)) {
        let mut file = tempfile::NamedTempFile::new()?;
        file.write_all(&level())?;
        let mut best = [(Duration::MAX, 0.0); 2];
        for _ in 0..args.rounds {
            let steps = [(0, &["--plain"][..]), (1, &[])].map(|(side, flags)| {
                let mut command = Command::new(this_program());
                command.arg("contestant").arg(file.path()).arg(breaks.to_string()).args(flags);
                let (output, time) = timed_process(&mut command);
                let printed = String::from_utf8_lossy(&output.stdout).into_owned();
                let (steps, kilobytes) = printed.trim().split_once(' ').expect("an answer");
                best[side] = (time.min(best[side].0), kilobytes.parse().unwrap_or(f64::NAN) / 1e3);
                steps.to_owned()
            });
            assert_eq!(steps[0], steps[1], "{name}");
        }
        let [(theirs, their_peak), (ours, our_peak)] =
            best.map(|(time, peak)| (millis(time), peak));
        let lead = theirs / ours;
        println!(
            "| {name} | {theirs:.0} | {their_peak:.0} | {ours:.0} | {our_peak:.0} | {lead:.1} |"
        );
    }
    Ok(())
}

/// Prints the steps, and the process's peak memory in kB where the system tells it.
pub fn contest(&Contestant { ref file, breaks, plain }: &Contestant) -> io::Result<()> {
    let steps = if plain {
        let map = Map::new(&std::fs::read(file)?);
        map.steps(breaks as usize)
    } else {
        let mut options = ReadOptions::default();
        options.breaks = Some(breaks);
        let maze = Document::load(file, &options).map_err(io::Error::other)?.into_maze();
        let off = Shortcuts::all() - Shortcuts::BREADTH_FIRST;
        let mut solver = Solver::new(&maze);
        let route = solver
            .tuning(Tuning { off, ..Tuning::default() })
            .route(maze.starts()[0], maze.exits()[0]);
        route.map_err(io::Error::other)?.map(mazeway::Route::steps)
    };
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    println!("{} {}", steps.map_or(-1, |steps| steps as i64), peak.unwrap_or("unknown"));
    Ok(())
}
