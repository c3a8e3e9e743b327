//! Whether a maze is as makers of mazes leave it, which a misread wall would spoil.

use crate::grid::{BitPlane, Direction};
use crate::maze::Maze;

/// Fewer cells than this can be a tree by chance.
const MIN_CELLS: usize = 16;

/// Whether there are many cells, and just one way between any two.
pub(super) fn is_perfect(maze: &Maze) -> bool {
    maze.floor().count() >= MIN_CELLS && walk(maze) == (maze.floor().count(), false)
}

pub(super) fn is_in_one_piece(maze: &Maze) -> bool {
    walk(maze).0 == maze.floor().count()
}

/// How many cells are joined to the first, and whether there is a loop among them.
fn walk(maze: &Maze) -> (usize, bool) {
    let mut seen = BitPlane::empty(maze.rows(), maze.cols());
    let mut stack = Vec::from_iter(maze.floor().ones().next().map(|root| (root, root)));
    let mut has_loop = false;
    while let Some((at, parent)) = stack.pop() {
        if seen.get(at) {
            has_loop = true;
            continue;
        }
        seen.set(at, true);
        for way in Direction::ALL.into_iter().filter(|way| !way.is_diagonal()) {
            let next = at.moved(way, 1);
            if next != parent && maze.is_floor(next) && !maze.has_wall_between(at, next) {
                stack.push((next, at));
            }
        }
    }
    (seen.count(), has_loop)
}
