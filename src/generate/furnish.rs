//! Puts doors, keys and levers into a connected maze.
//!
//! The doors stand along a shortest route, and every way round them is walled up, so each is needed.
//! Each key lies on the near side of its door. Keys last and every step can be taken back, so a
//! player can never get stuck.

use super::dice::Dice;
use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos};
use crate::maze::{Cell, Maze};
use crate::progress::Progress;

/// The letters that maze text leaves for keys.
pub(super) const KEY_NAMES: &str = "abcdfhijkmnpqrtuwyz";
const UNREACHED: u32 = u32::MAX;
/// How many hiding places are compared for each key or lever.
const TRIES: usize = 8;

pub(super) fn furnish(
    maze: &mut Maze,
    (keys, levers): (usize, usize),
    dice: &mut Dice,
    progress: &Progress,
) -> Result<(), Error> {
    let too_small = |what: String| {
        Error::usage(format!("this maze is too small for {what}"))
            .with_hint("ask for fewer, or raise --rows and --cols")
    };
    let (start, exit) = (maze.starts()[0], maze.exits()[0]);
    let from_start = distances(maze, &[start], progress)?;
    let mut route = vec![exit];
    for distance in (0..from_start[maze.index(exit)]).rev() {
        let mut nearer = neighbours(maze, route[route.len() - 1]);
        route.extend(nearer.find(|&at| from_start[maze.index(at)] == distance));
    }
    route.reverse();

    // Between rooms, the passages lie at odd distances. The first is left for a key.
    let doorways: Vec<Pos> = route[..route.len() - 1].iter().copied().skip(3).step_by(2).collect();
    if doorways.len() < keys {
        return Err(too_small(format!("{keys} keys: its route has room for {}", doorways.len())));
    }
    let doors: Vec<Pos> =
        (0..keys).map(|n| doorways[(n + 1) * doorways.len() / (keys + 1)]).collect();
    let mut beyond = BitPlane::empty(maze.rows(), maze.cols());
    let mut far_end = exit;
    for &door in doors.iter().rev() {
        progress.check()?;
        let gate = from_start[maze.index(door)];
        let zone = flood(maze, far_end, &mut beyond, |at| from_start[maze.index(at)] > gate);
        let rim =
            zone.into_iter().flat_map(|index| neighbours(maze, maze.position(index as usize)));
        let bypasses: Vec<Pos> =
            rim.filter(|&at| from_start[maze.index(at)] == gate && at != door).collect();
        bypasses.into_iter().try_for_each(|at| maze.set_cell(at, Cell::Wall))?;
        far_end = door;
    }
    drop(from_start);

    let mut reached = BitPlane::empty(maze.rows(), maze.cols());
    let zones: Vec<Vec<u32>> = (std::iter::once(&start).chain(&doors))
        .map(|&entry| flood(maze, entry, &mut reached, |at| !doors.contains(&at)))
        .collect();
    let cut_off: Vec<Pos> = maze.floor().ones().filter(|&at| !reached.get(at)).collect();
    cut_off.into_iter().try_for_each(|at| maze.set_cell(at, Cell::Wall))?;

    let name = |n: usize| KEY_NAMES[n..=n].to_owned();
    (0..keys).try_for_each(|n| maze.set_cell(doors[n], Cell::Door(name(n))))?;
    let from_route = distances(maze, &route, progress)?;
    for (n, zone) in zones[..keys].iter().enumerate() {
        let at = hiding_place(maze, zone, &from_route, dice);
        maze.set_cell(at.expect("a route cell lies before each door"), Cell::Key(name(n)))?;
    }
    let everywhere = zones.concat();
    for _ in 0..levers {
        let at = hiding_place(maze, &everywhere, &from_route, dice);
        maze.set_cell(at.ok_or_else(|| too_small(format!("{levers} levers")))?, Cell::Lever)?;
    }
    Ok(())
}

fn neighbours(maze: &Maze, at: Pos) -> impl Iterator<Item = Pos> {
    let steps = Direction::STRAIGHT.into_iter().filter_map(move |side| maze.step(at, side).ok());
    steps.map(|(next, _)| next)
}

fn distances(maze: &Maze, sources: &[Pos], progress: &Progress) -> Result<Vec<u32>, Error> {
    let mut distances = vec![UNREACHED; maze.rows() * maze.cols()];
    sources.iter().for_each(|&at| distances[maze.index(at)] = 0);
    let mut queue: std::collections::VecDeque<Pos> = sources.iter().copied().collect();
    while let Some(at) = queue.pop_front() {
        progress.check()?;
        for next in neighbours(maze, at) {
            if distances[maze.index(next)] == UNREACHED {
                distances[maze.index(next)] = distances[maze.index(at)] + 1;
                queue.push_back(next);
            }
        }
    }
    Ok(distances)
}

/// Marks and lists the unmarked cells that can be reached from `entry` through `allowed` ones.
fn flood(
    maze: &Maze,
    entry: Pos,
    marked: &mut BitPlane,
    allowed: impl Fn(Pos) -> bool,
) -> Vec<u32> {
    let (mut cells, mut done) = (vec![maze.index(entry) as u32], 0);
    marked.set(entry, true);
    while let Some(&index) = cells.get(done) {
        for next in neighbours(maze, maze.position(index as usize)) {
            if !marked.get(next) && allowed(next) {
                marked.set(next, true);
                cells.push(maze.index(next) as u32);
            }
        }
        done += 1;
    }
    cells
}

/// A free cell of `cells` that is well off the route: the far end of a side branch, if there is one.
fn hiding_place(maze: &Maze, cells: &[u32], from_route: &[u32], dice: &mut Dice) -> Option<Pos> {
    let is_free =
        |&at: &Pos| maze.feature(at).is_none() && at != maze.starts()[0] && !maze.is_exit(at);
    let depth = |at: Pos| from_route[maze.index(at)];
    let places = (0..TRIES).filter_map(|_| {
        let (before, after) = cells.split_at(dice.below(cells.len()));
        let mut onward = after.iter().chain(before).map(|&index| maze.position(index as usize));
        let mut at = onward.find(is_free)?;
        while let Some(deeper) =
            neighbours(maze, at).filter(is_free).find(|&n| depth(n) > depth(at))
        {
            at = deeper;
        }
        Some(at)
    });
    // Keeping away from the other keys and levers spreads them over the maze.
    let clearance = |at: Pos| {
        let gaps = maze.features().map(|(other, _)| at.gaps(other));
        gaps.map(|(rows, cols)| (rows + cols) as u64).min().unwrap_or(1)
    };
    places.max_by_key(|&at| u64::from(depth(at)) * clearance(at))
}
