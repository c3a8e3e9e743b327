//! Four moves, or eight with their rule for corners.

use super::{Gait, Stride};
use crate::grid::{Direction, Pos};
use crate::maze::{Cost, Maze, Refusal, Rules};

pub(super) fn strides(rules: &Rules) -> Vec<Stride> {
    let notches_a_side = if rules.diagonal { 2 } else { 1 };
    rules.directions().iter().map(|&direction| stride(direction, notches_a_side)).collect()
}

pub(super) fn stride(direction: Direction, notches_a_side: u8) -> Stride {
    let (down, right) = direction.offset();
    let gait = if direction.is_diagonal() { Gait::Diagonal } else { Gait::Side };
    let bearing = direction as u8 % 4 * notches_a_side + u8::from(direction.is_diagonal());
    Stride { gait, direction: Some(direction), down, right: [right; 2], bearing }
}

/// A diagonal passes two cells. One is a corner too if the way round by it crosses a wall between
/// cells; if both ways do, so would the step.
#[inline]
pub(super) fn clear_corners(
    maze: &Maze,
    [from, to]: [Pos; 2],
    stride: &Stride,
    mut is_corner: impl FnMut(Pos) -> bool,
) -> Result<(), Refusal> {
    let beside = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
    let mut fenced = [false; 2];
    if maze.fences().is_some() {
        // No wall stands where a step wraps round an edge.
        let down = to.row == from.row.wrapping_add_signed(stride.down);
        let across = to.col == from.col.wrapping_add_signed(stride.right[0]);
        fenced = [(beside[0], across, down), (beside[1], down, across)].map(|(by, first, then)| {
            first && maze.has_wall_between(from, by) || then && maze.has_wall_between(by, to)
        });
        if fenced == [true; 2] {
            return Err(Refusal::WallBetween);
        }
    }
    let corners = (0..2).filter(|&side| fenced[side] || is_corner(beside[side])).count();
    if corners > maze.rules().corners as usize { Err(Refusal::Corner) } else { Ok(()) }
}

#[inline]
pub(super) fn least_cost(rules: &Rules, rows: usize, cols: usize) -> Cost {
    let diagonal = if rules.diagonal { rows.min(cols) } else { 0 };
    rules.price((rows + cols - 2 * diagonal) as u64, diagonal as u64)
}

impl Maze {
    /// The cell on one side of `at`, unless it is a wall or lies behind one.
    #[inline]
    pub(crate) fn open_side(&self, at: Pos, side: Direction) -> Option<Pos> {
        Some(at.moved(side, 1)).filter(|&to| self.is_floor(to) && !self.has_wall_between(at, to))
    }
}
