//! Thickens the walls by a robot's radius, so that the robot can be taken for a point.

use crate::grid::{BitPlane, Pos};

/// Sets each cell whose middle is at most `radius` cells from a wall's. The time does not depend on
/// the radius: of a column's walls, only the nearest above and below a row can reach furthest in it.
pub(super) fn inflate(walls: &BitPlane, radius: f64) -> BitPlane {
    let (rows, cols) = (walls.rows(), walls.cols());
    // The slack keeps 0.15 m at 0.05 m a cell from coming to just under 3.
    let square = (radius + 1e-6).powi(2);
    // By the rows to a wall, how many cells it reaches on one side, its own column included.
    let reaches =
        (0..rows).map(|rise| square - (rise as f64).powi(2)).take_while(|&rest| rest >= 0.0);
    let reaches: Vec<usize> = reaches.map(|rest| (rest.sqrt() as usize).min(cols) + 1).collect();
    let mut inflated = walls.clone();
    for is_upward in [false, true] {
        let mut rises = vec![rows; cols];
        for row in (0..rows).map(|row| if is_upward { rows - 1 - row } else { row }) {
            for (col, rise) in rises.iter_mut().enumerate() {
                *rise = if walls.get(Pos::new(row, col)) { 0 } else { *rise + 1 };
            }
            for is_leftward in [false, true] {
                let mut left = 0usize;
                for col in (0..cols).map(|col| if is_leftward { cols - 1 - col } else { col }) {
                    left =
                        left.saturating_sub(1).max(reaches.get(rises[col]).copied().unwrap_or(0));
                    inflated.row_mut(row)[col / 64] |= u64::from(left > 0) << (col % 64);
                }
            }
        }
    }
    inflated
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::reference::Dice;

    #[test]
    fn a_cell_is_wall_just_when_one_is_within_the_radius() {
        let mut dice = Dice::new(0);
        for radius in [0.0, 0.9, 1.0, 1.5, 2.0, 2.3, 5.0, 11.7, 1e12] {
            for (rows, cols) in [(1, 1), (1, 70), (23, 1), (19, 67)] {
                let walls =
                    BitPlane::from_fn(rows, cols, |_| dice.pick(&Vec::from_iter(0..60)) == 0);
                let is_near = |at: Pos, wall: Pos| {
                    let [rise, run] = [at.row.abs_diff(wall.row), at.col.abs_diff(wall.col)];
                    (rise * rise + run * run) as f64 <= radius * radius
                };
                let wanted =
                    BitPlane::from_fn(rows, cols, |at| walls.ones().any(|wall| is_near(at, wall)));
                assert_eq!(inflate(&walls, radius), wanted, "{rows}×{cols} by {radius}");
            }
        }
    }
}
