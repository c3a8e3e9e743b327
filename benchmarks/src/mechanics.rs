//! Turning, sliding, fire, hexes, leaps and floors, against the `pathfinding` crate over the same
//! states. The peer runs each of its searches that is exact there, and the quickest counts.
//! Both sides find the route; neither says why there is none.

use std::hash::Hash;
use std::time::Duration;

use mazeway::{Cell, Maze, Movement, Rules, Solver};
use pathfinding::prelude::{astar, bfs, dijkstra, dijkstra_all};

use crate::grids::{self, Rng, WALL};
use crate::timing::{millis, timed};

#[derive(clap::Args)]
pub struct Args {
    /// Levels of each kind
    #[arg(long, default_value_t = 3)]
    seeds: u64,
    /// Time only the rows whose names contain this
    #[arg(long, default_value = "")]
    only: String,
}

/// A row and a column.
type At = (i32, i32);
/// The cost of the best route, and the time that finding it took.
type Answer = (Option<u64>, Duration);

/// The start is the first cell, and the exit the last.
struct Field {
    rows: i32,
    cols: i32,
    walls: Vec<u8>,
    fires: Vec<At>,
}

const SIDES: [At; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const KNIGHT: [At; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const HEX: [[At; 6]; 2] = [
    [(0, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0)],
    [(0, 1), (1, 1), (1, 0), (0, -1), (-1, 0), (-1, 1)],
];
const FLOOR_SIDE: i32 = 256;

impl Field {
    fn scattered(rows: i32, cols: i32, percent: usize, seed: u64) -> Self {
        let mut rng = Rng(seed);
        let mut walls: Vec<u8> =
            (0..rows * cols).map(|_| u8::from(rng.below(100) < percent)).collect();
        (walls[0], walls[(rows * cols - 1) as usize]) = (0, 0);
        Self { rows, cols, walls, fires: Vec::new() }
    }

    fn braided(side: i32, seed: u64) -> Self {
        let text = grids::make("braided", side as usize, seed);
        let walls = text.iter().filter(|&&byte| byte != b'\n').map(|&byte| u8::from(byte == WALL));
        Self { rows: side, cols: side, walls: walls.collect(), fires: Vec::new() }
    }

    fn burning(seed: u64) -> Self {
        let (mut field, mut rng) = (Self::scattered(2049, 2049, 20, seed), Rng(!seed));
        let cells = std::iter::repeat_with(|| (rng.below(2049) as i32, rng.below(2049) as i32));
        field.fires = cells.filter(|&at| field.is_open(at)).take(10).collect();
        field
    }

    fn exit(&self) -> At {
        (self.rows - 1, self.cols - 1)
    }

    fn is_open(&self, (row, col): At) -> bool {
        (0..self.rows).contains(&row)
            && (0..self.cols).contains(&col)
            && self.walls[(row * self.cols + col) as usize] == 0
    }

    fn around<const N: usize>(&self, (row, col): At, steps: [At; N]) -> impl Iterator<Item = At> {
        steps
            .into_iter()
            .map(move |(down, right)| (row + down, col + right))
            .filter(|&to| self.is_open(to))
    }

    fn walking(&self, (row, col): At) -> u32 {
        (self.rows - 1 - row + self.cols - 1 - col) as u32
    }

    fn maze(&self, set_rules: fn(&mut Rules)) -> Result<Maze, mazeway::Error> {
        let (rows, cols) = (self.rows as usize, self.cols as usize);
        let mut maze = Maze::from_wall_bytes(rows, cols, &self.walls)?;
        self.fires
            .iter()
            .try_for_each(|&(row, col)| maze.set_cell((row as usize, col as usize), Cell::Fire))?;
        maze.set_starts([(0, 0)])?;
        maze.set_exits([(rows - 1, cols - 1)])?;
        set_rules(maze.rules_mut());
        Ok(maze)
    }
}

/// The quicker of A* and a blind search: breadth first where every move costs 1, else Dijkstra's.
fn best_search<N: Copy + Eq + Hash, I: Iterator<Item = (N, u32)>>(
    start: N,
    moves: impl Fn(&N) -> I,
    estimate: impl Fn(&N) -> u32,
    is_exit: impl Fn(&N) -> bool,
    is_even: bool,
) -> Answer {
    let guided =
        timed(|| astar(&start, &moves, estimate, &is_exit).map(|(_, cost)| u64::from(cost)));
    let blind = timed(|| match is_even {
        true => bfs(&start, |at| moves(at).map(|(to, _)| to), &is_exit)
            .map(|path| path.len() as u64 - 1),
        false => dijkstra(&start, &moves, &is_exit).map(|(_, cost)| u64::from(cost)),
    });
    assert_eq!(guided.0, blind.0);
    (guided.0, guided.1.min(blind.1))
}

fn turning(field: &Field) -> Answer {
    let moves = |&(at, facing): &(At, u8)| {
        (0..4_u8).flat_map(move |way| {
            let notches = if facing == 4 {
                0
            } else {
                [0, 1, 2, 1][usize::from(way.wrapping_sub(facing) % 4)]
            };
            field
                .around(at, [SIDES[usize::from(way)]])
                .map(move |to| ((to, way), 1 + 1000 * notches))
        })
    };
    best_search(
        ((0, 0), 4),
        moves,
        |&(at, _)| field.walking(at),
        |&(at, _)| at == field.exit(),
        false,
    )
}

fn sliding(field: &Field) -> Answer {
    let slide = |mut at: At, (down, right): At| {
        let mut steps = 0;
        while field.is_open((at.0 + down, at.1 + right)) {
            (at, steps) = ((at.0 + down, at.1 + right), steps + 1);
        }
        (steps > 0).then_some((at, steps))
    };
    let moves = |&at: &At| SIDES.into_iter().filter_map(move |side| slide(at, side));
    best_search((0, 0), moves, |&at| field.walking(at), |&at| at == field.exit(), false)
}

/// The fire's times first, and then the player among the cells that are not yet alight.
fn fleeing(field: &Field) -> Answer {
    timed(|| {
        let source = (-1, -1);
        let spread = |&at: &At| {
            let fires = field.fires.iter().filter(move |_| at == source).map(|&fire| (fire, 0));
            fires.chain(field.around(at, SIDES).map(|to| (to, 1)))
        };
        let alight = dijkstra_all(&source, spread);
        let mut ticks = vec![u32::MAX; field.walls.len()];
        ticks[0] = 0;
        let moves = |&at: &At| {
            let (cell, mut safe) = (|(row, col): At| (row * field.cols + col) as usize, [None; 4]);
            let tick = ticks[cell(at)] + 1;
            for (slot, to) in safe.iter_mut().zip(field.around(at, SIDES)) {
                ticks[cell(to)] = tick.min(ticks[cell(to)]);
                *slot = alight.get(&to).is_none_or(|&(_, first)| tick < first).then_some((to, 1));
            }
            safe.into_iter().flatten()
        };
        astar(&(0, 0), moves, |&at| field.walking(at), |&at| at == field.exit())
            .map(|(_, cost)| u64::from(cost))
    })
}

fn on_hexes(field: &Field) -> Answer {
    let moves = |&at: &At| field.around(at, HEX[at.0 as usize % 2]).map(|to| (to, 1));
    let halves = |(row, col): At| 2 * col + row % 2;
    let estimate = |&at: &At| {
        let rows = at.0.abs_diff(field.exit().0);
        rows + halves(at).abs_diff(halves(field.exit())).saturating_sub(rows) / 2
    };
    best_search((0, 0), moves, estimate, |&at| at == field.exit(), true)
}

fn leaping(field: &Field) -> Answer {
    let estimate = |&at: &At| {
        let (rows, cols) = (at.0.abs_diff(field.exit().0), at.1.abs_diff(field.exit().1));
        let leaps = rows.max(cols).div_ceil(2).max((rows + cols).div_ceil(3));
        leaps + (leaps + rows + cols) % 2
    };
    best_search(
        (0, 0),
        |&at| field.around(at, KNIGHT).map(|to| (to, 1)),
        estimate,
        |&at| at == field.exit(),
        true,
    )
}

fn climbing(field: &Field) -> Answer {
    let moves = |&at: &At| {
        let flat = field.around(at, SIDES).filter(move |to| to.0 / FLOOR_SIDE == at.0 / FLOOR_SIDE);
        flat.chain(field.around(at, [(FLOOR_SIDE, 0), (-FLOOR_SIDE, 0)])).map(|to| (to, 1))
    };
    let estimate = |&(row, col): &At| {
        (3 * (FLOOR_SIDE - 1) - row / FLOOR_SIDE - row % FLOOR_SIDE - col) as u32
    };
    best_search((0, 0), moves, estimate, |&at| at == field.exit(), true)
}

/// A name, a level by its seed, its rules, and the peer.
type Race = (&'static str, fn(u64) -> Field, fn(&mut Rules), fn(&Field) -> Answer);

const RACES: [Race; 6] = [
    (
        "1001² braided, `--turn-cost 1000`",
        |seed| Field::braided(1001, seed),
        |rules| rules.turn_cost = 1000,
        turning,
    ),
    (
        "1001², 10% walls, `--slide`",
        |seed| Field::scattered(1001, 1001, 10, seed),
        |rules| rules.slide = true,
        sliding,
    ),
    ("2049², 20% walls, ten fires", Field::burning, |_| {}, fleeing),
    (
        "2049² hexes, 20% walls",
        |seed| Field::scattered(2049, 2049, 20, seed),
        |rules| rules.movement = Movement::Hex,
        on_hexes,
    ),
    (
        "2049², 20% walls, a knight",
        |seed| Field::scattered(2049, 2049, 20, seed),
        |rules| rules.movement = Movement::Knight,
        leaping,
    ),
    (
        "256 floors of 256², 30% walls",
        |seed| Field::scattered(FLOOR_SIDE * FLOOR_SIDE, FLOOR_SIDE, 30, seed),
        |rules| rules.floors = FLOOR_SIDE as u32,
        climbing,
    ),
];

pub fn run(args: &Args) -> Result<(), mazeway::Error> {
    println!(
        "| Level | Solved | `pathfinding`, ms | mazeway, ms | × | Least × |\n|---|--:|--:|--:|--:|--:|"
    );
    for &(name, level, set_rules, peer) in RACES.iter().filter(|race| race.0.contains(&args.only)) {
        let (mut theirs, mut ours, mut solved, mut least) = (0.0, 0.0, 0, f64::INFINITY);
        for field in (1..=args.seeds).map(level) {
            let maze = field.maze(set_rules)?;
            let (cost, peer_time) = peer(&field);
            let (found, time) = timed(|| {
                let mut solver = Solver::new(&maze);
                let route = solver.route(maze.starts()[0], maze.exits()[0]);
                route.map(|route| route.map(|route| route.cost().straight()))
            });
            assert_eq!(found?, cost, "{name}");
            (theirs, ours) = (theirs + millis(peer_time), ours + millis(time));
            (solved, least) =
                (solved + u64::from(cost.is_some()), least.min(millis(peer_time) / millis(time)));
        }
        let (seeds, lead) = (args.seeds as f64, theirs / ours);
        println!(
            "| {name} | {solved} of {seeds} | {:.1} | {:.2} | {lead:.1} | {least:.1} |",
            theirs / seeds,
            ours / seeds
        );
    }
    Ok(())
}
