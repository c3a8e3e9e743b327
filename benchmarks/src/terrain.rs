//! Queries on patches of mud, with the route, on one thread. Both sides have their tables in memory
//! before the clock starts, and they take turns.

use std::time::Duration;

use mazeway::{Error, Pos, Prepared, Solver};

use crate::astar::{Astar, Terrain, assert_same};
use crate::timing::timed;

#[derive(clap::Args)]
pub struct Args {
    /// Maps of each kind
    #[arg(long, default_value_t = 3)]
    seeds: u64,
    /// Time only the rows whose names contain this
    #[arg(long, default_value = "")]
    only: String,
}

const TURNS: usize = 5;

/// A name, the map's side, how far apart the ends may be, the queries, and whether to prepare.
const ROWS: [(&str, usize, usize, usize, bool); 4] = [
    ("Ends within 10 cells, 256²", 256, 10, 20_000, false),
    ("Ends within 10 cells, 2048²", 2048, 10, 20_000, false),
    ("Anywhere on 1024²", 1024, 1024, 60, false),
    ("Anywhere on 1024², prepared", 1024, 1024, 60, true),
];

/// The time that each side takes over all the queries.
fn race(
    astar: &mut Astar,
    queries: &[[Pos; 2]],
    mut ours: impl FnMut(Pos, Pos) -> Result<Option<f64>, Error>,
) -> Result<[Duration; 2], Error> {
    let (side, mut spent) = (astar.terrain.side, [Duration::ZERO; 2]);
    for at in (0..side * side).step_by(17).map(|index| Pos::new(index / side, index % side)) {
        ours(at, Pos::new(at.row, at.col ^ 1))?;
    }
    for turn in queries.chunks(queries.len() / TURNS) {
        let theirs =
            timed(|| Vec::from_iter(turn.iter().map(|&[from, to]| astar.search(from, to))));
        let own = timed(|| Vec::from_iter(turn.iter().map(|&[from, to]| ours(from, to).ok())));
        theirs
            .0
            .into_iter()
            .zip(own.0)
            .for_each(|(theirs, own)| assert_same(theirs, own.flatten()));
        spent = [spent[0] + theirs.1, spent[1] + own.1];
    }
    Ok(spent)
}

pub fn run(args: &Args) -> Result<(), Error> {
    println!("| Queries | Moves | `astar`, µs | mazeway, µs | × | Built in, s | MB |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for &(name, side, reach, count, prepares) in
        ROWS.iter().filter(|row| row.0.contains(&args.only))
    {
        for eight in [false, true] {
            let (mut micros, mut index) = ([0.0; 2], "| ".to_owned());
            for seed in 1..=args.seeds {
                let terrain = Terrain::new(side, seed);
                let (maze, queries) = (terrain.maze(eight)?, terrain.queries(reach, count));
                let (mut astar, mut solver) = (Astar::new(terrain, eight), Solver::new(&maze));
                let cost =
                    |route: Option<&mazeway::Route>| route.map(|route| route.cost().to_f64());
                let spent = if prepares {
                    let (prepared, time) = timed(|| Prepared::new(&maze));
                    let (prepared, seconds) = (prepared?, time.as_secs_f64());
                    index = format!("{seconds:.1} | {} ", prepared.bytes() / 1_000_000);
                    let mut router = prepared.router();
                    race(&mut astar, &queries, |from, to| router.route(from, to).map(cost))?
                } else {
                    race(&mut astar, &queries, |from, to| solver.route(from, to).map(cost))?
                };
                let share = 1e6 / (count as u64 * args.seeds) as f64;
                micros = [0, 1].map(|side| micros[side] + spent[side].as_secs_f64() * share);
            }
            let ([theirs, ours], moves) = (micros, if eight { 8 } else { 4 });
            println!(
                "| {name} | {moves} | {theirs:.1} | {ours:.1} | {:.1} | {index}|",
                theirs / ours
            );
        }
    }
    Ok(())
}
