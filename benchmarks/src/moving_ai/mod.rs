//! Many routes on one map, with eight moves: the online and prepared engines against A*.

mod chart;
mod peer;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use mazeway::{Document, Maze, Pos, Prepared, Route, Scenario, Solver};

use self::peer::Peer;
use crate::grids::{self, KINDS, Rng, WALL};
use crate::timing::timed;

const MAPS: &str = "maze512-1-0,maze512-32-0,random512-10-0,8room_000,Boston_0_512,brc202d";

#[derive(clap::Args)]
pub struct Args {
    /// Holds each map as NAME.map, with NAME.map.scen
    folder: PathBuf,
    /// The maps to run
    #[arg(long, value_delimiter = ',', default_value = MAPS)]
    maps: Vec<String>,
    /// Also draws the result in this SVG file
    #[arg(long)]
    chart: Option<PathBuf>,
    #[command(flatten)]
    sample: Sample,
}

#[derive(clap::Args)]
pub struct ScaleArgs {
    /// Rows and columns of each grid; odd
    #[arg(long, value_delimiter = ',', default_value = "513,1025")]
    sides: Vec<usize>,
    /// The kinds of grid
    #[arg(long, value_delimiter = ',', default_values = KINDS)]
    kinds: Vec<String>,
    #[command(flatten)]
    sample: Sample,
}

#[derive(clap::Args)]
struct Sample {
    /// How many times the three searches take turns
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    /// How many queries each answers in a turn
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
    queries: u16,
}

/// Times are mean microseconds a query.
struct Row {
    name: String,
    peer: f64,
    online: f64,
    prepared: f64,
}

pub fn run(args: &Args) -> io::Result<()> {
    print_heading();
    let mut rows = Vec::new();
    for name in &args.maps {
        let (maze, scenario) = load(&args.folder, name)
            .map_err(|error| io::Error::other(format!("{name}: {error}")))?;
        let ends: Vec<_> = scenario.queries().iter().map(|q| (q.start, q.exit)).collect();
        rows.push(measure(name, &maze, &ends, &args.sample));
    }
    args.chart.as_ref().map_or(Ok(()), |path| std::fs::write(path, chart::svg(&rows)))
}

fn load(folder: &Path, name: &str) -> Result<(Maze, Scenario), Box<dyn std::error::Error>> {
    let maze = Document::load(folder.join(format!("{name}.map")), &Default::default())?.into_maze();
    let scenario = Scenario::read(&std::fs::read(folder.join(format!("{name}.map.scen")))?, &maze)?;
    Ok((maze, scenario))
}

/// The same on generated grids of growing size, between random cells that a route joins.
pub fn run_scale(args: &ScaleArgs) {
    print_heading();
    for kind in &args.kinds {
        for &side in &args.sides {
            let text = grids::make(kind, side, 1);
            let is_wall = |at: Pos| text[at.row * (side + 1) + at.col] == WALL;
            let mut maze = Maze::from_walls(side, side, is_wall).unwrap();
            let (mut solver, mut rng) = (Solver::new(&maze), Rng(7));
            let mut cell = || Pos::new(rng.below(side), rng.below(side));
            let ends: Vec<_> = std::iter::repeat_with(|| (cell(), cell()))
                .filter(|&(start, exit)| solver.route(start, exit).unwrap().is_some())
                .take(2 * usize::from(args.sample.rounds) * usize::from(args.sample.queries))
                .collect();
            maze.rules_mut().diagonal = true;
            measure(&format!("{kind} {side}²"), &maze, &ends, &args.sample);
        }
    }
}

fn print_heading() {
    println!("| Map | A*, µs | Online, µs | × | Prepared, µs | × | Index | Built in, s | MB |");
    println!("|---|--:|--:|--:|--:|--:|---|--:|--:|");
}

/// Each turn takes queries from all over the list, and no timed query is asked twice.
fn measure(name: &str, maze: &Maze, ends: &[(Pos, Pos)], sample: &Sample) -> Row {
    let (prepared, building) = timed(|| Prepared::new(maze).unwrap());
    let (peer, mut solver, mut router) = (Peer::new(maze), Solver::new(maze), prepared.router());
    let (rounds, count) = (usize::from(sample.rounds), usize::from(sample.queries));
    let turn = |index: usize| -> Vec<_> {
        let place = |query: usize| (query * 2 * rounds + index) * ends.len() / (2 * rounds * count);
        (0..count).map(|query| ends[place(query)]).collect()
    };
    let cost = |route: Option<&Route>| route.map(|route| route.cost().to_f64());

    let mut totals = [Duration::ZERO; 3];
    for round in 0..rounds {
        // A* fills the caches with its own tables, so other queries go first, off the clock. One
        // query of A* is long enough to warm them itself.
        let (warm_up, queries) = (turn(2 * round), turn(2 * round + 1));
        let mut time = |engine: usize, search: &mut dyn FnMut(Pos, Pos) -> Option<f64>| {
            let mut ask =
                |ends: &[_]| -> Vec<_> { ends.iter().map(|&(a, b)| search(a, b)).collect() };
            ask(if engine == 0 { &warm_up[count - 1..] } else { &warm_up });
            let (costs, time) = timed(|| ask(&queries));
            totals[engine] += time;
            costs
        };
        let expected = time(0, &mut |start, exit| peer.cost(start, exit));
        let online = time(1, &mut |start, exit| cost(solver.route(start, exit).unwrap()));
        let indexed = time(2, &mut |start, exit| cost(router.route(start, exit).unwrap()));
        assert_eq!(online, indexed, "the engines disagree on {name}");
        for (found, expected) in online.into_iter().zip(expected) {
            let gap = found.unwrap_or(-1.0) - expected.unwrap_or(-1.0);
            assert!(gap.abs() < 0.01, "{name}: {found:?} where A* finds {expected:?}");
        }
    }

    let [peer, online, indexed] = totals.map(|t| t.as_secs_f64() * 1e6 / (rounds * count) as f64);
    let speeds = [peer, online, peer / online, indexed, peer / indexed].map(figure).join(" | ");
    let (seconds, megabytes) = (building.as_secs_f64(), prepared.bytes() as f64 / 1e6);
    println!("| {name} | {speeds} | {} | {seconds:.2} | {megabytes:.0} |", prepared.engine());
    Row { name: name.to_owned(), peer, online, prepared: indexed }
}

/// Two or three significant digits, which is all that a timing can claim.
fn figure(value: f64) -> String {
    if value < 10.0 {
        return format!("{value:.1}");
    }
    let unit = 10f64.powi((value.log10() as i32 - 2).max(0));
    match ((value / unit).round() * unit) as u64 {
        rounded @ 1000.. => format!("{},{:03}", rounded / 1000, rounded % 1000),
        rounded => rounded.to_string(),
    }
}
