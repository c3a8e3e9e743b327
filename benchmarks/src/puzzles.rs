//! Levels with levers, keys, doors, breaks and costs.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use mazeway::Maze;
use pathfinding::prelude::{astar, bfs};

use crate::grids::{FLOOR, WALL};
use crate::levels::{self, Level};
use crate::timing::{mazeway, millis, timed, timed_process};

#[derive(clap::Args)]
pub struct Args {
    /// Levels of each kind
    #[arg(long, default_value_t = 3)]
    seeds: u64,
    /// Time only the rows whose names contain this
    #[arg(long, default_value = "")]
    only: String,
    /// Leave the last level that a process was timed on in this file
    #[arg(long)]
    keep: Option<PathBuf>,
}

/// A name, a level by its seed, and the arguments of the command.
type Job = (&'static str, fn(u64) -> Level, &'static [&'static str]);

const JOBS: [Job; 18] = [
    ("1001², 16 levers", |seed| levels::levers(1001, 16, seed), &["solve"]),
    ("1001², 20 levers", |seed| levels::levers(1001, 20, seed), &["solve"]),
    ("1001², 60 levers", |seed| levels::levers(1001, 60, seed), &["solve"]),
    ("31², 200 levers", |seed| levels::levers(31, 200, seed), &["solve"]),
    ("11² room, 60 levers", |seed| levels::hall(11, 10, 60, seed), &["solve"]),
    ("41² room, 60 levers", |seed| levels::hall(41, 10, 60, seed), &["solve"]),
    (
        "101² room, 500 levers",
        |seed| levels::hall(101, 10, 500, seed),
        &["solve", "--good-enough", "1"],
    ),
    ("7², 6 boxes", |seed| levels::sokoban(7, 6, seed), &["solve", "--preset", "sokoban"]),
    (
        "7², 6 boxes",
        |seed| levels::sokoban(7, 6, seed),
        &["solve", "--preset", "sokoban", "--minimise", "pushes"],
    ),
    ("7², 6 boxes", |seed| levels::sokoban(7, 6, seed), &["check", "--preset", "sokoban"]),
    ("1001², 12 keys, 200 one-way cells", |seed| levels::keys(1001, 12, 200, seed), &["solve"]),
    ("1001², 12 keys, 200 one-way cells", |seed| levels::keys(1001, 12, 200, seed), &["check"]),
    ("1001², 19 keys", |seed| levels::keys(1001, 19, 0, seed), &["solve"]),
    ("201², 8 keys, 10 doors", |seed| levels::spent(201, 8, 10, seed), &["check", "--spend-keys"]),
    ("1001², breaks", |seed| Level::new("braided", 1001, seed), &["solve", "--breaks", "1"]),
    ("1001², breaks", |seed| Level::new("braided", 1001, seed), &["solve", "--breaks", "10"]),
    ("1001², breaks", |seed| Level::new("braided", 1001, seed), &["solve", "--breaks", "30"]),
    ("1001², breaks", |seed| Level::new("braided", 1001, seed), &["solve", "--breaks", "1000"]),
];

/// A name, a level by its seed, the peer, and how often to repeat the race.
type Race = (&'static str, fn(u64) -> Level, fn(&Level) -> Option<u64>, u32);

const RACES: [Race; 3] = [
    ("101², 8 keys, against bfs", |seed| levels::keys(101, 8, 0, seed), keyed_bfs, 10),
    (
        "2049² open, costs 1-9, against astar",
        |seed| levels::costs(None, 2049, seed),
        weighted_astar,
        1,
    ),
    (
        "2049² braided, costs 1-9, against astar",
        |seed| levels::costs(Some("braided"), 2049, seed),
        weighted_astar,
        1,
    ),
];

pub fn run(args: &Args) -> std::io::Result<()> {
    println!("| Level | Command | Mean ms | Slowest ms |\n|---|---|---|---|");
    for (name, level, arguments) in JOBS.iter().filter(|job| job.0.contains(&args.only)) {
        let times = (1..=args.seeds).map(|seed| time_process(&level(seed), arguments));
        let times = times.collect::<std::io::Result<Vec<_>>>()?;
        args.keep.iter().try_for_each(|file| std::fs::write(file, level(args.seeds).text()))?;
        let mean = millis(times.iter().sum()) / args.seeds as f64;
        let slowest = millis(times.into_iter().max().unwrap_or_default());
        println!("| {name} | `{}` | {mean:.0} | {slowest:.0} |", arguments.join(" "));
    }
    println!("\n| Level | `pathfinding` ms | mazeway ms | Times faster |\n|---|---|---|---|");
    for &(name, level, peer, rounds) in RACES.iter().filter(|race| race.0.contains(&args.only)) {
        let (mut theirs, mut ours) = (Duration::ZERO, Duration::ZERO);
        for level in (1..=args.seeds).map(level) {
            let maze: Maze = str::from_utf8(&level.text()).expect("ASCII").parse().expect("a maze");
            for _ in 0..rounds {
                let (cost, peer_time) = timed(|| peer(&level));
                let (solution, time) = timed(|| maze.solve().expect("an answer"));
                assert_eq!(solution.route().map(|route| route.cost().straight()), cost);
                (theirs, ours) = (theirs + peer_time, ours + time);
            }
        }
        let [theirs, ours] = [theirs, ours].map(|time| millis(time / rounds) / args.seeds as f64);
        println!("| {name} | {theirs:.2} | {ours:.2} | {:.1} |", theirs / ours);
    }
    Ok(())
}

/// Times the whole process. Its level must be solvable, and `verify` must pass a proven route.
fn time_process(level: &Level, arguments: &[&str]) -> std::io::Result<Duration> {
    let (mut file, mut route) = (tempfile::NamedTempFile::new()?, tempfile::NamedTempFile::new()?);
    file.write_all(&level.text())?;
    let (output, time) =
        timed_process(mazeway().args(arguments).arg(file.path()).args(["--format", "json"]));
    let (json, errors) =
        (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(json.contains(r#""solved": true"#) || json.contains(r#""solvable": true"#), "{errors}");
    if let ["solve", rules @ ..] = arguments
        && !rules.contains(&"--good-enough")
    {
        route.write_all(&output.stdout)?;
        let mut verify = mazeway();
        verify.arg("verify").arg(file.path()).args(rules).arg("--path").arg(route.path());
        assert!(timed_process(&mut verify).0.status.success());
    }
    Ok(time)
}

/// Breadth-first search over cells and sets of keys.
fn keyed_bfs(level: &Level) -> Option<u64> {
    let enter = |cell: usize, keys: u32| match level.cells[cell] {
        WALL => None,
        FLOOR => Some((cell as u32, keys)),
        key @ b'a'..=b'z' => Some((cell as u32, keys | 1 << (key - b'a'))),
        door => (keys >> (door - b'A') & 1 != 0).then_some((cell as u32, keys)),
    };
    let moves = |&(cell, keys): &(u32, u32)| {
        level.around(cell as usize).filter_map(move |to| enter(to, keys))
    };
    let route = bfs(&(0, 0), moves, |&(cell, _)| cell as usize == level.exit());
    route.map(|states| states.len() as u64 - 1)
}

fn weighted_astar(level: &Level) -> Option<u64> {
    let cost = |cell: usize| u32::from(level.cells[cell].max(b'1') - b'0');
    let moves = |&cell: &u32| level.open_around(cell as usize).map(|to| (to as u32, cost(to)));
    let side = level.side as u32;
    let estimate = |&cell: &u32| 2 * (side - 1) - cell / side - cell % side;
    astar(&0, moves, estimate, |&cell| cell as usize == level.exit()).map(|(_, cost)| cost.into())
}
