//! The signs that in a matrix, 1 is the floor and not the wall.

use crate::grid::{BitPlane, Direction, Pos};
use crate::layout::{DoubtKind, Notes, Place};
use crate::maze::Maze;
use crate::read::ReadOptions;
use crate::words::{mention, message};

/// In a smaller matrix, any wall that touches the border could pass for a corridor.
const MIN_SIDE: usize = 5;

pub(super) fn question(maze: &Maze, options: &ReadOptions, notes: &mut Notes) {
    let advice = message!("if 1 is the floor, use {}", mention("legend").with("1=floor,0=wall"));
    let (around, walled) =
        (border(maze).count(), border(maze).filter(|&at| !maze.is_floor(at)).count());
    let corners = super::ends::corners(maze);
    // Ends that someone chose, and that lie on 0, show which is the floor.
    let mut ends = maze.starts().iter().chain(maze.exits());
    let is_shown = !options.wants_default_ends() && ends.all(|&end| maze.is_floor(end));
    if let Some(corner) = corners.into_iter().find(|&corner| !maze.is_floor(corner)) {
        let note = message!("the corner {corner} is 1, a wall; {advice}");
        let is_unframed = 4 * walled < 3 * around;
        match !is_shown && is_unframed && corners.iter().all(|&corner| !maze.is_floor(corner)) {
            true => notes.doubt(DoubtKind::Walls, Place::Cell(corner), note),
            false => notes.push(note),
        }
    } else if !is_shown && 5 * walled <= around && are_corridors(maze) {
        let doubt = message!("the border is 0, and the 1s run inside it as corridors do; {advice}");
        notes.doubt(DoubtKind::Walls, Place::Cell(corners[0]), doubt);
    }
}

fn border(maze: &Maze) -> impl Iterator<Item = Pos> {
    let [_, last] = super::ends::corners(maze);
    let across = (0..=last.col).flat_map(move |col| [Pos::new(0, col), Pos::new(last.row, col)]);
    across.chain((1..last.row).flat_map(move |row| [Pos::new(row, 0), Pos::new(row, last.col)]))
}

/// Whether the walls fill much of the inside, and are joined into one thin network.
fn are_corridors(maze: &Maze) -> bool {
    let (rows, cols) = (maze.rows(), maze.cols());
    let floor: u32 =
        (0..rows).flat_map(|row| maze.floor().row(row)).map(|word| word.count_ones()).sum();
    let walls = rows * cols - floor as usize;
    if rows.min(cols) < MIN_SIDE || 5 * walls < 2 * (rows - 2) * (cols - 2) {
        return false;
    }
    let is_wall = |at: Pos| maze.contains(at) && !maze.is_floor(at);
    let mut cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Pos::new(row, col)));
    let (mut seen, mut joined, mut thick) = (BitPlane::empty(rows, cols), 0, 0);
    let mut stack = Vec::from_iter(cells.find(|&at| is_wall(at)));
    while let Some(at) = stack.pop() {
        if is_wall(at) && !seen.get(at) {
            seen.set(at, true);
            let square = [(0, 1), (1, 0), (1, 1)]
                .map(|(down, right)| Pos::new(at.row + down, at.col + right));
            (joined, thick) = (joined + 1, thick + usize::from(square.into_iter().all(is_wall)));
            stack.extend(
                Direction::STRAIGHT
                    .map(|way| at.moved(way, 1))
                    .into_iter()
                    .filter(|&at| is_wall(at)),
            );
        }
    }
    10 * joined >= 9 * walls && 4 * thick < joined
}
