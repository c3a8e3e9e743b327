//! A maze from a whole array at once.

use super::{Maze, check_size};
use crate::error::Error;
use crate::grid::{BitPlane, classify, vectorised};

fn check_length(rows: usize, cols: usize, length: usize) -> Result<(), Error> {
    check_size(rows, cols)?;
    if length == rows * cols {
        return Ok(());
    }
    Err(Error::usage(format!("a maze of {rows}×{cols} has {} cells, not {length}", rows * cols)))
}

impl Maze {
    /// A maze from a byte a cell, row by row: 0 is floor and anything else a wall. It has no ends
    /// yet. This is many times as fast as [`from_walls`](Self::from_walls).
    ///
    /// ```
    /// let maze = mazeway::Maze::from_wall_bytes(2, 3, &[0, 1, 0, 0, 0, 255])?;
    /// assert_eq!(maze.cell((1, 2)), Some(mazeway::Cell::Wall));
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn from_wall_bytes(rows: usize, cols: usize, walls: &[u8]) -> Result<Self, Error> {
        check_length(rows, cols, walls.len())?;
        let (mut floor, mut others) = (BitPlane::empty(rows, cols), vec![0; cols.div_ceil(64)]);
        for (row, walls) in walls.chunks_exact(cols).enumerate() {
            classify(walls, [0, 0], floor.row_mut(row), &mut others);
        }
        Self::from_floor(floor)
    }

    /// A maze from the cost of entering each cell, row by row, with 0 for a wall. It has no ends yet.
    ///
    /// ```
    /// let mut maze = mazeway::Maze::from_costs(2, 2, &[1, 40, 0, 2])?;
    /// maze.set_default_ends();
    /// assert_eq!(maze.solve()?.route().unwrap().cost(), 42.into());
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn from_costs(rows: usize, cols: usize, costs: &[u16]) -> Result<Self, Error> {
        check_length(rows, cols, costs.len())?;
        let mut floor = BitPlane::empty(rows, cols);
        let (mut walls, mut others, mut any_bits) = (vec![0; cols], vec![0; cols.div_ceil(64)], 0);
        for (row, costs) in costs.chunks_exact(cols).enumerate() {
            any_bits |= vectorised(
                #[inline(always)]
                || {
                    walls.iter_mut().zip(costs).fold(0, |bits, (wall, &cost)| {
                        *wall = u8::from(cost == 0);
                        bits | cost
                    })
                },
            );
            classify(&walls, [0, 0], floor.row_mut(row), &mut others);
        }
        let mut maze = Self::from_floor(floor)?;
        if any_bits > 1 {
            maze.set_costs(costs.iter().map(|&cost| cost.max(1)).collect());
        }
        Ok(maze)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Cell;
    use crate::search::reference::Dice;

    #[test]
    fn arrays_give_the_maze_that_single_cells_do() {
        let mut dice = Dice::new(1);
        for cols in [1, 7, 31, 63, 64, 65, 130] {
            for choices in [&[0, 1][..], &[0, 1, 2, 256, 65_535]] {
                let costs: Vec<u16> = (0..3 * cols).map(|_| dice.pick(choices)).collect();
                let walls: Vec<u8> =
                    costs.iter().map(|&cost| dice.pick(&[1, 128]) * u8::from(cost == 0)).collect();
                let mut maze =
                    Maze::from_walls(3, cols, |at| costs[at.row * cols + at.col] == 0).unwrap();
                assert_eq!(Maze::from_wall_bytes(3, cols, &walls).unwrap(), maze);
                for (index, &cost) in costs.iter().enumerate().filter(|&(_, &cost)| cost > 1) {
                    maze.set_cell(maze.position(index), Cell::Cost(cost)).unwrap();
                }
                let built = Maze::from_costs(3, cols, &costs).unwrap();
                assert_eq!((built.is_plain(), &built), (maze.is_plain(), &maze));
            }
        }
        assert!(
            Maze::from_wall_bytes(2, 2, &[0; 3]).is_err() && Maze::from_costs(0, 2, &[]).is_err()
        );
    }
}
