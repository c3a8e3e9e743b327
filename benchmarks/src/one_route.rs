//! One route across a large grid, from each corner to the opposite one.

use std::io::Write;
use std::process::Command;
use std::time::Duration;

use mazeway::{Maze, Pos};
use pathfinding::prelude::{astar, bfs};

use crate::grids::{self, FLOOR, KINDS, Rng, WALL};
use crate::timing::{mazeway, millis, this_program, timed, timed_process};
use crate::yardstick;

#[derive(clap::Args)]
pub struct Args {
    /// Rows and columns of each grid; odd
    #[arg(long, default_value_t = 4097)]
    side: usize,
    /// Grids of each kind; each is crossed in four directions
    #[arg(long, default_value_t = 3)]
    seeds: u64,
    #[arg(long, value_delimiter = ',', default_values = KINDS)]
    kinds: Vec<String>,
    /// Time only the searches of mazeway and the yardstick
    #[arg(long)]
    quick: bool,
}

/// A square of maze text, with its ends kept apart so that they can be moved.
struct Grid {
    side: usize,
    text: Vec<u8>,
    start: Pos,
    exit: Pos,
}

impl Grid {
    fn new(kind: &str, side: usize, seed: u64) -> Self {
        let mut text = grids::make(kind, side, seed);
        let last = text.len() - 1;
        (text[0], text[last]) = (FLOOR, FLOOR);
        Self { side, text, start: Pos::new(0, 0), exit: Pos::new(side - 1, side - 1) }
    }

    /// Mirrors the grid with its ends, so that the same route runs in another direction.
    fn mirrored(&self, across: bool, along: bool) -> Self {
        let flip =
            |place: usize, flipped: bool| if flipped { self.side - 1 - place } else { place };
        let mirror = |at: Pos| Pos::new(flip(at.row, along), flip(at.col, across));
        let mut rows: Vec<Vec<u8>> = self.text.split(|&b| b == b'\n').map(<[u8]>::to_vec).collect();
        if across {
            rows.iter_mut().for_each(|row| row.reverse());
        }
        if along {
            rows.reverse();
        }
        Self {
            side: self.side,
            text: rows.join(&b'\n'),
            start: mirror(self.start),
            exit: mirror(self.exit),
        }
    }

    fn offset(&self, at: Pos) -> usize {
        at.row * (self.side + 1) + at.col
    }

    fn is_floor(&self, at: Pos) -> bool {
        at.row < self.side && at.col < self.side && self.text[self.offset(at)] != WALL
    }

    fn neighbours(&self, at: Pos) -> impl Iterator<Item = Pos> + use<'_> {
        [(0, 1), (1, 0), (0, -1), (-1, 0)]
            .into_iter()
            .map(move |(down, right)| {
                Pos::new(at.row.wrapping_add_signed(down), at.col.wrapping_add_signed(right))
            })
            .filter(|&next| self.is_floor(next))
    }

    fn marked(&self) -> Vec<u8> {
        let mut text = self.text.clone();
        (text[self.offset(self.start)], text[self.offset(self.exit)]) = (b'S', b'E');
        text
    }

    /// The steps, and the times of the yardstick's search and of mazeway's. The route is replayed.
    fn race(&self) -> (Option<usize>, [Duration; 2]) {
        let text = self.marked();
        let maze: Maze = str::from_utf8(&text).expect("ASCII").parse().expect("a maze");
        let (steps, baseline) = yardstick::steps(&text);
        let (solution, time) = timed(|| maze.solve().expect("an answer"));
        assert_eq!(solution.route().map(|route| route.steps()), steps);
        if let Some(route) = solution.route() {
            let mut moves = route.path().zip(route.path().skip(1));
            assert!(moves.all(|(from, to)| self.neighbours(from).any(|next| next == to)));
            assert_eq!((route.start(), route.path().last()), (self.start, Some(self.exit)));
        }
        (steps, [baseline, time])
    }

    /// The times of the yardstick and of mazeway as whole processes.
    fn race_processes(&self, steps: Option<usize>) -> std::io::Result<[Duration; 2]> {
        let mut file = tempfile::NamedTempFile::new()?;
        file.write_all(&self.marked())?;
        let (mut baseline, mut ours) = (Command::new(this_program()), mazeway());
        baseline.arg("yardstick").arg(file.path());
        ours.arg("solve").arg(file.path()).args(["--format", "number"]);
        Ok([baseline, ours].map(|mut command| {
            let (output, time) = timed_process(&mut command);
            assert_eq!(String::from_utf8_lossy(&output.stdout).trim().parse().ok(), steps);
            time
        }))
    }

    /// The times of the `pathfinding` crate's `bfs` and `astar`.
    fn race_peers(&self, steps: Option<usize>) -> [Duration; 2] {
        let arrived = |at: &Pos| *at == self.exit;
        let estimate = |at: &Pos| at.row.abs_diff(self.exit.row) + at.col.abs_diff(self.exit.col);
        let (route, bfs_time) = timed(|| bfs(&self.start, |&at| self.neighbours(at), arrived));
        assert_eq!(route.map(|cells| cells.len() - 1), steps);
        let priced = |&at: &Pos| self.neighbours(at).map(|next| (next, 1));
        let (route, astar_time) = timed(|| astar(&self.start, priced, estimate, arrived));
        assert_eq!(route.map(|(_, cost)| cost), steps);
        [bfs_time, astar_time]
    }
}

pub fn run(args: &Args) -> std::io::Result<()> {
    println!(
        "| grid | yardstick search, ms | mazeway | times faster | yardstick process, ms | mazeway | times faster | `pathfinding` bfs, ms | astar |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for kind in &args.kinds {
        let mut times: [Vec<[Duration; 2]>; 3] = Default::default();
        for seed in 1..=args.seeds {
            let grid = Grid::new(kind, args.side, seed);
            for turn in 0..4 {
                let grid = grid.mirrored(turn % 2 == 1, turn / 2 == 1);
                let (steps, searches) = grid.race();
                times[0].push(searches);
                if !args.quick {
                    times[1].push(grid.race_processes(steps)?);
                    // They take seconds, so they get one direction of each grid.
                    times[2].extend((turn == 0).then(|| grid.race_peers(steps)));
                }
            }
        }
        let [search, process, peers] = times.map(|runs| {
            [0, 1].map(|side| {
                runs.iter().map(|run| millis(run[side])).sum::<f64>() / runs.len() as f64
            })
        });
        let compared = |[baseline, ours]: [f64; 2]| {
            format!("{baseline:.0} | {ours:.1} | {:.1}", baseline / ours)
        };
        if args.quick {
            println!("| {kind} | {} |", compared(search));
        } else {
            println!(
                "| {kind} | {} | {} | {:.0} | {:.0} |",
                compared(search),
                compared(process),
                peers[0],
                peers[1]
            );
        }
    }
    Ok(())
}

/// Random ends at every scale of distance, some walled in: how far behind does mazeway ever fall?
pub fn run_any_query(args: &Args) {
    println!(
        "| grid | queries | without a route | total, times faster | most time lost to the yardstick, ms |"
    );
    println!("|---|--:|--:|--:|--:|");
    for kind in &args.kinds {
        let (mut queries, mut unsolvable, mut totals, mut worst) = (0, 0, [0.0; 2], f64::MIN);
        for seed in 1..=args.seeds {
            let (whole, mut rng) = (Grid::new(kind, args.side, seed), Rng(seed));
            for scale in 2..=args.side.ilog2() {
                for walled_in in [None, Some(0), Some(1)] {
                    let grid = any_query(&whole, 1 << scale, walled_in, &mut rng);
                    let (steps, times) = grid.race();
                    let [baseline, ours] = times.map(millis);
                    (queries, unsolvable) =
                        (queries + 1, unsolvable + usize::from(steps.is_none()));
                    totals = [totals[0] + baseline, totals[1] + ours];
                    worst = worst.max(ours - baseline);
                }
            }
        }
        println!(
            "| {kind} | {queries} | {unsolvable} | {:.1} | {worst:.2} |",
            totals[0] / totals[1]
        );
    }
}

/// Ends up to `reach` rows and columns apart; `walled_in` says which, if either, gets shut in.
fn any_query(whole: &Grid, reach: usize, walled_in: Option<usize>, rng: &mut Rng) -> Grid {
    let ends = loop {
        let start = Pos::new(rng.below(whole.side), rng.below(whole.side));
        let mut near = |place: usize| (place + rng.below(2 * reach)).wrapping_sub(reach);
        let exit = Pos::new(near(start.row), near(start.col));
        if start != exit && whole.is_floor(start) && whole.is_floor(exit) {
            break [start, exit];
        }
    };
    let mut text = whole.text.clone();
    for beside in walled_in.into_iter().flat_map(|end| whole.neighbours(ends[end])) {
        text[whole.offset(beside)] = WALL;
    }
    Grid { side: whole.side, text, start: ends[0], exit: ends[1] }
}
