//! Straight lines from the centre of one cell to that of another.

use super::Maze;
use crate::grid::Pos;

impl Maze {
    /// Whether the straight line between two cells' centres touches no wall, not even at a corner.
    /// It is false for cells outside the maze, or on different floors.
    ///
    /// ```
    /// let maze: mazeway::Maze = "S..\n.#.\n..E".parse()?;
    /// assert!(maze.line_of_sight((0, 0), (0, 2)));
    /// assert!(!maze.line_of_sight((1, 0), (0, 1)));
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn line_of_sight(&self, from: impl Into<Pos>, to: impl Into<Pos>) -> bool {
        let (from, to) = (from.into(), to.into());
        self.contains(from)
            && self.contains(to)
            && self.floor_of(from) == self.floor_of(to)
            && self.follow_line(from, to, |at, _| self.is_floor(at))
    }

    /// Shows `pass` each cell that the line touches, with its share of the line, and stops with
    /// false at one that is refused or at a wall between cells.
    pub(crate) fn follow_line(
        &self,
        from: Pos,
        to: Pos,
        mut pass: impl FnMut(Pos, f64) -> bool,
    ) -> bool {
        // Time runs from 0 to `end`, so that every crossing of a cell's side is at a whole number.
        let (rows, cols) = from.gaps(to);
        let (per_row, per_col) = (2 * cols.max(1) as u64, 2 * rows.max(1) as u64);
        let end = per_row * per_col / 2;
        let first = |gap: usize, period: u64| if gap == 0 { u64::MAX } else { period / 2 };
        let (mut next_row, mut next_col) = (first(rows, per_row), first(cols, per_col));
        let toward = |own: usize, other: usize| if other > own { own + 1 } else { own - 1 };
        let (mut at, mut now) = (from, 0);
        loop {
            let then = next_row.min(next_col).min(end);
            if !pass(at, (then - now) as f64 / end as f64) {
                return false;
            } else if at == to {
                return true;
            }
            let mut next = at;
            if next_row == then {
                (next.row, next_row) = (toward(at.row, to.row), next_row + per_row);
            }
            if next_col == then {
                (next.col, next_col) = (toward(at.col, to.col), next_col + per_col);
            }
            for by in [Pos::new(at.row, next.col), Pos::new(next.row, at.col)] {
                let is_brushed = by != at && by != next;
                if self.has_wall_between(at, by)
                    || self.has_wall_between(by, next)
                    || is_brushed && !pass(by, 0.0)
                {
                    return false;
                }
            }
            (at, now) = (next, then);
        }
    }
}
