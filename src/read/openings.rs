//! The places that serve as ends in a drawn maze that has no marks.

use crate::grid::{BitPlane, Direction, Pos};
use crate::maze::Maze;

/// Puts up the walls of a drawing and returns its openings. `across` has the wall above each cell and
/// a last row for the bottom border; `upright` has the wall to its left and a last column.
pub(super) fn fence(maze: &mut Maze, across: &BitPlane, upright: &BitPlane) -> Vec<Vec<Pos>> {
    let (rows, cols) = (maze.rows(), maze.cols());
    let has_wall = |at: Pos, side| match side {
        Direction::North => across.get(at),
        Direction::South => across.get(at.moved(side, 1)),
        Direction::West => upright.get(at),
        _ => upright.get(at.moved(side, 1)),
    };
    *maze.fences_mut() = [
        BitPlane::from_fn(rows, cols, |at| at.col + 1 < cols && has_wall(at, Direction::East)),
        BitPlane::from_fn(rows, cols, |at| at.row + 1 < rows && has_wall(at, Direction::South)),
    ];
    openings(maze, |at, side| !has_wall(at, side))
}

/// The cells just inside each opening in the border, in reading order. `is_gap` says whether the
/// border is missing on a side of a cell. Gaps side by side are one opening unless a wall parts them.
pub(super) fn openings(maze: &Maze, is_gap: impl Fn(Pos, Direction) -> bool) -> Vec<Vec<Pos>> {
    let (rows, cols) = (maze.rows(), maze.cols());
    let round = (0..cols)
        .map(|col| (Pos::new(0, col), Direction::North))
        .chain((0..rows).map(|row| (Pos::new(row, cols - 1), Direction::East)))
        .chain((0..cols).rev().map(|col| (Pos::new(rows - 1, col), Direction::South)))
        .chain((0..rows).rev().map(|row| (Pos::new(row, 0), Direction::West)));
    let gaps: Vec<Option<Pos>> =
        round.map(|(at, side)| (!maze.is_solid(at) && is_gap(at, side)).then_some(at)).collect();
    let are_joined = |a: &Option<Pos>, b: &Option<Pos>| {
        a.zip(*b).is_some_and(|(a, b)| !maze.has_wall_between(a, b))
    };
    let mut all: Vec<Vec<Pos>> =
        gaps.chunk_by(are_joined).map(|run| run.iter().flatten().copied().collect()).collect();
    if all.len() > 1 && are_joined(&gaps[gaps.len() - 1], &gaps[0]) {
        let last = all.pop().unwrap_or_default();
        all[0].extend(last);
    }
    all.retain(|cells| !cells.is_empty());
    for cells in &mut all {
        cells.sort_unstable();
        cells.dedup();
    }
    all.sort_unstable();
    // In a maze of one row or column, the way round passes each opening twice.
    all.dedup();
    all
}

/// The one, two or four cells in the middle.
pub(super) fn centre_cells(maze: &Maze) -> Vec<Pos> {
    let middle = |count: usize| (count - 1) / 2..=count / 2;
    middle(maze.rows())
        .flat_map(|row| middle(maze.cols()).map(move |col| Pos::new(row, col)))
        .collect()
}

/// Those of the middle cells that lie in a room: four cells of floor with no wall between them.
#[cfg(feature = "pictures")]
pub(super) fn central_room(maze: &Maze) -> Vec<Pos> {
    let is_in_room = |&at: &Pos| {
        Direction::ALL.into_iter().filter(|way| way.is_diagonal()).any(|way| {
            let far = at.moved(way, 1);
            let ring = [at, Pos::new(at.row, far.col), far, Pos::new(far.row, at.col), at];
            ring.iter().all(|&cell| maze.is_floor(cell))
                && ring.windows(2).all(|pair| !maze.has_wall_between(pair[0], pair[1]))
        })
    };
    centre_cells(maze).into_iter().filter(is_in_room).collect()
}
