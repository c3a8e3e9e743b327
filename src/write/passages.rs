//! How a route passes through each of its cells, for a picture in text.

use std::collections::HashMap;

use crate::grid::{Direction, Pos};
use crate::layout::{Hop, Hops};
use crate::maze::{Maze, Movement, Route};

#[derive(Clone, Copy, Default)]
pub(super) struct Passage {
    /// The sides that the route crosses: 1 east, 2 south, 4 west, 8 north.
    pub sides: usize,
    pub last_left_by: Option<Direction>,
    pub climbs: bool,
    pub waits: bool,
}

#[derive(Default)]
pub(super) struct Passages {
    pub by_cell: HashMap<Pos, Passage>,
    /// Lines join only squares that share a side, so any other route is drawn in arrows.
    pub in_arrows: bool,
    pub leaps: bool,
}

impl Passages {
    pub(super) fn of(maze: &Maze, route: &Route) -> Self {
        let (hops, mut by_cell) = (Hops::new(maze), HashMap::<Pos, Passage>::new());
        let (mut in_arrows, mut leaps) = (maze.rules().movement != Movement::Square, false);
        for (from, (way, to)) in route.path().zip(route.walk.moves()) {
            match hops.of(way, from, to) {
                hop @ (Hop::Step(direction) | Hop::Wrap(direction) | Hop::Leap(direction)) => {
                    in_arrows |= direction.is_diagonal();
                    leaps |= matches!(hop, Hop::Leap(_));
                    let is_sideways = !matches!(hop, Hop::Leap(_));
                    let side = |way: Direction| usize::from(is_sideways) << (way as usize) & 15;
                    by_cell.entry(to).or_default().sides |= side(direction.opposite());
                    let left = by_cell.entry(from).or_default();
                    left.sides |= side(direction);
                    left.last_left_by = Some(direction);
                }
                Hop::Climb => {
                    [from, to]
                        .into_iter()
                        .for_each(|at| by_cell.entry(at).or_default().climbs = true);
                }
                Hop::Wait => by_cell.entry(from).or_default().waits = true,
                Hop::Jump => {}
            }
        }
        Self { by_cell, in_arrows, leaps }
    }
}
