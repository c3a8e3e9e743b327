//! How a move from one cell to the next looks to a person.

use crate::grid::{Direction, Pos};
use crate::maze::{Gait, Maze, Move, Topology, Way};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hop {
    /// To the next cell. On hexes, a change of row is a diagonal.
    Step(Direction),
    /// Roughly this way.
    Leap(Direction),
    /// Off one edge this way, and in at the other.
    Wrap(Direction),
    Climb,
    Jump,
    Wait,
}

pub(crate) struct Hops<'a> {
    maze: &'a Maze,
    topology: Topology,
}

impl<'a> Hops<'a> {
    pub(crate) fn new(maze: &'a Maze) -> Self {
        Self { maze, topology: Topology::new(maze) }
    }

    /// A move of a walk. One that knows only its cells calls any long move a jump.
    pub(crate) fn of(&self, shape: Move, from: Pos, to: Pos) -> Hop {
        match shape {
            Move::Jump if self.maze.has_feature(from) && self.maze.has_feature(to) => Hop::Jump,
            Move::Wait => Hop::Wait,
            _ => self.between(from, to),
        }
    }

    /// The plainest move that joins two cells.
    pub(crate) fn between(&self, from: Pos, to: Pos) -> Hop {
        let ways =
            self.topology.ways().filter(|&way| self.topology.neighbour(from, way) == Some(to));
        let hops = ways.map(|way| self.along(way, from, to));
        hops.min_by_key(|hop| matches!(hop, Hop::Wrap(_))).unwrap_or(Hop::Jump)
    }

    fn along(&self, way: Way, from: Pos, to: Pos) -> Hop {
        let stride = self.topology.stride(way);
        let (down, right) = (stride.down, stride.right[0]);
        let is_rough = |way: &Direction| way.offset() == (down.signum(), right.signum());
        let direction = stride.direction.or(Direction::ALL.into_iter().find(is_rough));
        let straight_on =
            Pos::new(from.row.wrapping_add_signed(down), from.col.wrapping_add_signed(right));
        match (stride.gait, direction) {
            (Gait::Climb, _) | (_, None) => Hop::Climb,
            (Gait::Leap, Some(direction)) if straight_on == to => Hop::Leap(direction),
            (_, Some(direction)) if self.topology.is_adjacent(from, to, way) => {
                Hop::Step(direction)
            }
            (_, Some(direction)) => Hop::Wrap(direction),
        }
    }
}
