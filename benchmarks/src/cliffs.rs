//! The command against the plain search, on large mazes with a few things in them. Each side is a
//! whole process, which reads the file and prints the steps.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::general::sprinkled;
use crate::grids::{self, KINDS, Rng};
use crate::plain::{Map, town};
use crate::timing::{mazeway, millis, this_program, timed_process};

#[derive(clap::Args)]
pub struct Args {
    /// The best of this many runs counts
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// Time only the rows whose names contain this
    #[arg(long, default_value = "")]
    only: String,
    /// In place of the rows, draw this many mixes of size, shape and rule, and list the worst
    #[arg(long)]
    mixes: Option<u64>,
    /// Time `distances`, which writes every cell's cost, in place of `solve`
    #[arg(long)]
    distances: bool,
}

/// The times of the plain search and of the command in ms, and whether there is a route.
fn race(level: &[u8], breaks: usize, args: &Args) -> io::Result<([f64; 2], bool)> {
    let (mut file, breaks) = (tempfile::NamedTempFile::new()?, breaks.to_string());
    file.write_all(level)?;
    let mut commands = [Command::new(this_program()), mazeway()];
    commands[0].args(["contestant", "--plain"]).arg(file.path()).arg(&breaks);
    match args.distances {
        true => commands[1].arg("distances").stdout(Stdio::null()),
        false => commands[1].args(["solve", "--format", "number"]),
    };
    commands[1].args(["--breaks", &breaks]).arg(file.path());
    let (mut best, mut steps) = ([Duration::MAX; 2], [String::new(), String::new()]);
    for side in (0..2 * args.rounds).map(|turn| turn % 2) {
        let (output, time) = timed_process(&mut commands[side]);
        assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
        let printed = String::from_utf8_lossy(&output.stdout);
        steps[side] = printed.split_whitespace().next().unwrap_or("nothing").to_owned();
        best[side] = time.min(best[side]);
    }
    assert!(args.distances || steps[0] == steps[1], "{steps:?}");
    Ok((best.map(millis), steps[0] != "-1"))
}

fn mix(seed: u64) -> (String, Vec<u8>, usize) {
    let mut rng = Rng(seed);
    let (kind, side) = (KINDS[rng.below(KINDS.len())], [129, 257, 513, 1025, 2049][rng.below(5)]);
    let things =
        ["@@", "L", "LL", "aA", "bBBBB", "cC", ">v<^", &">v".repeat(50)].map(str::to_owned);
    let symbols = String::from_iter(things.into_iter().filter(|_| rng.below(4) == 0));
    let breaks = [0, 0, 0, 0, 1, 3][rng.below(6)];
    let level = Map::new(&grids::make(kind, side, seed)).sprinkled(symbols.as_bytes(), seed);
    let shown = symbols.replace(&">v".repeat(50), " and 100 arrows");
    (format!("`{kind}` {side}², seed {seed}, `{shown}`, {breaks} breaks"), level, breaks)
}

pub fn run(args: &Args) -> io::Result<()> {
    println!("| Level | `plain`, ms | mazeway, ms | × |\n|---|--:|--:|--:|");
    let row = |name: &str, level: &[u8], breaks| -> io::Result<(f64, String)> {
        let ([theirs, ours], is_solved) = race(level, breaks, args)?;
        let (lead, remark) = (theirs / ours, if is_solved { "" } else { ", no route" });
        Ok((lead, format!("| {name}{remark} | {theirs:.1} | {ours:.1} | {lead:.1} |")))
    };
    if let Some(count) = args.mixes {
        let rows = (1..=count).map(mix).map(|(name, level, breaks)| row(&name, &level, breaks));
        let mut rows = rows.collect::<io::Result<Vec<_>>>()?;
        rows.sort_by(|a, b| a.0.total_cmp(&b.0));
        rows.iter().take(12).for_each(|row| println!("{}", row.1));
        let (behind, median) = (rows.partition_point(|row| row.0 < 1.0), rows[rows.len() / 2].0);
        println!("\nOf {count} mixes, {behind} are below 1×. The median is {median:.1}×.");
        return Ok(());
    }
    let show = |name: &str, level: &dyn Fn() -> Vec<u8>, breaks| match name.contains(&args.only) {
        true => row(name, &level(), breaks).map(|row| println!("{}", row.1)),
        false => Ok(()),
    };
    for kind in ["braided", "rooms"] {
        for symbols in ["@@", ">", "LL", "aA"] {
            show(&format!("`{kind}` 4097², `{symbols}`"), &|| sprinkled(kind, 4097, symbols), 0)?;
        }
    }
    show("`town` 1001²", &|| town(1001, 3313), 0)?;
    show("`braided` 4097², 3 breaks", &|| sprinkled("braided", 4097, ""), 3)?;
    show("`rooms` 4097², 3 breaks", &|| sprinkled("rooms", 4097, ""), 3)?;
    show("`braided` 1001², a lever, 50 breaks", &|| sprinkled("braided", 1001, "L"), 50)?;
    show("`rooms` 1001², 80,000 arrows", &|| sprinkled("rooms", 1001, &">v".repeat(40_000)), 0)
}
