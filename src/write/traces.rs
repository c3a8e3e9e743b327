//! What a route leaves behind it besides a line.

use std::collections::BTreeSet;

use crate::grid::{BitPlane, Pos};
use crate::maze::{Cell, EventKind, Maze, Move, Route};

/// The cells whose box a route takes away, and those that it leaves one on.
#[derive(Clone, Default)]
pub(super) struct MovedBoxes {
    pub left: BTreeSet<Pos>,
    pub arrived: BTreeSet<Pos>,
}

impl MovedBoxes {
    pub(super) fn by(maze: &Maze, route: &Route) -> Self {
        let (mut moves, mut taken) = (route.walk.moves(), 0);
        let mut boxes = Self::default();
        for push in route.events().iter().filter(|event| event.kind == EventKind::Push) {
            let skipped = push.step - std::mem::replace(&mut taken, push.step) - 1;
            let Some((Move::Step(way), from)) = moves.nth(skipped) else { continue };
            let to = from.moved(way, 1);
            if !boxes.arrived.remove(&from) && maze.pieces_at(from).contains(&Cell::Box) {
                boxes.left.insert(from);
            }
            if !boxes.left.remove(&to) {
                boxes.arrived.insert(to);
            }
        }
        boxes
    }
}

/// The cells that a player larger than one cell covers along a route.
pub(super) fn swept(maze: &Maze, route: &Route) -> Option<BitPlane> {
    let side = Some(maze.rules().size as usize).filter(|&side| side > 1)?;
    let mut covered = BitPlane::empty(maze.rows(), maze.cols());
    for (way, at) in [(Move::Jump, route.start())].into_iter().chain(route.walk.moves()) {
        let (rows, cols) = (at.row..maze.rows().min(at.row + side), at.col..at.col + side);
        for row in rows.clone() {
            // A step covers nothing new but on the square's rim.
            let is_inner = row > rows.start && row + 1 < rows.end && matches!(way, Move::Step(_));
            let cols = cols.clone().step_by(if is_inner { side - 1 } else { 1 });
            cols.take_while(|&col| col < maze.cols())
                .for_each(|col| covered.set(Pos::new(row, col), true));
        }
    }
    Some(covered)
}
