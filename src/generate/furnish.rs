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

/// With `in_rooms`, everything goes at an odd row and column, where line art can show it too.
pub(super) fn furnish(
    maze: &mut Maze,
    (keys, levers): (usize, usize),
    in_rooms: bool,
    dice: &mut Dice,
    progress: &Progress,
) -> Result<(), Error> {
    let too_small = |what: String| {
        Error::usage(format!("this maze is too small for {what}"))
            .with_hint("ask for fewer, or for more rows and columns")
    };
    let (start, exit) = (maze.starts()[0], maze.exits()[0]);
    let from_start = distances(maze, &[start], progress)?;
    let mut route = vec![exit];
    for distance in (0..from_start[maze.index(exit)]).rev() {
        let mut nearer = neighbours(maze, route[route.len() - 1]);
        route.extend(nearer.find(|&at| from_start[maze.index(at)] == distance));
    }
    route.reverse();

    // Every fourth cell of the route is a room, and leaves a room before it for a key.
    let spots: Vec<usize> = (4..route.len() - 1).step_by(4).collect();
    if spots.len() < keys {
        return Err(too_small(format!("{keys} keys: its route has room for {}", spots.len())));
    }
    // A door looks best in a straight corridor, so it may move a little to find one.
    let is_corridor = |&step: &usize| {
        let (rows, cols) = route[step - 1].gaps(route[step + 1]);
        rows != cols && neighbours(maze, route[step]).count() == 2
    };
    let door_steps: Vec<usize> = (0..keys)
        .map(|n| {
            let onward = &spots[(n + 1) * spots.len() / (keys + 1)..];
            let mut near = onward.iter().copied().take(spots.len() / (keys + 1));
            near.find(is_corridor).unwrap_or(onward[0])
        })
        .collect();
    let doors: Vec<Pos> = door_steps.iter().map(|&step| route[step]).collect();
    let mut beyond = BitPlane::empty(maze.rows(), maze.cols());
    let mut far_end = exit;
    for step in door_steps.into_iter().rev() {
        progress.check()?;
        // Walls can go up only in passages, so the gate is the passage into the door's room.
        let gate_cell = route[step - usize::from(in_rooms)];
        let gate = from_start[maze.index(gate_cell)];
        let zone = flood(maze, far_end, &mut beyond, |at| from_start[maze.index(at)] > gate);
        let rim =
            zone.into_iter().flat_map(|index| neighbours(maze, maze.position(index as usize)));
        let bypasses: Vec<Pos> =
            rim.filter(|&at| from_start[maze.index(at)] == gate && at != gate_cell).collect();
        bypasses.into_iter().try_for_each(|at| maze.set_cell(at, Cell::Wall))?;
        far_end = gate_cell;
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
        let at = hiding_place(maze, zone, &from_route, in_rooms, dice);
        maze.set_cell(at.expect("a route cell lies before each door"), Cell::Key(name(n)))?;
    }
    let everywhere = zones.concat();
    for _ in 0..levers {
        let at = hiding_place(maze, &everywhere, &from_route, in_rooms, dice);
        maze.set_cell(at.ok_or_else(|| too_small(format!("{levers} levers")))?, Cell::Lever)?;
    }
    Ok(())
}

fn neighbours(maze: &Maze, at: Pos) -> impl Iterator<Item = Pos> {
    Direction::STRAIGHT.into_iter().filter_map(move |side| maze.open_side(at, side))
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
fn hiding_place(
    maze: &Maze,
    cells: &[u32],
    from_route: &[u32],
    in_rooms: bool,
    dice: &mut Dice,
) -> Option<Pos> {
    let is_free = |&at: &Pos| {
        let is_end = at == maze.starts()[0] || maze.is_exit(at);
        maze.feature(at).is_none() && !is_end && (!in_rooms || at.row % 2 == 1 && at.col % 2 == 1)
    };
    let depth = |at: Pos| from_route[maze.index(at)];
    let places = (0..TRIES).filter_map(|_| {
        let (before, after) = cells.split_at(dice.below(cells.len()));
        let mut onward = after.iter().chain(before).map(|&index| maze.position(index as usize));
        let deeper = |&at: &Pos| neighbours(maze, at).find(|&next| depth(next) > depth(at));
        std::iter::successors(onward.find(is_free), deeper).filter(is_free).last()
    });
    // Keeping away from the other keys and levers spreads them over the maze.
    let clearance = |at: Pos| {
        let gaps = maze.features().map(|(other, _)| at.gaps(other));
        gaps.map(|(rows, cols)| (rows + cols) as u64).min().unwrap_or(1)
    };
    places.max_by_key(|&at| u64::from(depth(at)) * clearance(at))
}
