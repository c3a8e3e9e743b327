//! The `pathfinding` crate's A*, set up as well as it allows: integer nodes and costs, a border in
//! place of bounds checks, and successors that allocate nothing.

use mazeway::{Cell, Maze, Pos};
use pathfinding::prelude::astar;

const STRAIGHT: u64 = 1_000_000;
const DIAGONAL: u64 = 1_414_214;
const MOVES: [(i32, i32); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];

pub struct Peer {
    is_floor: Vec<bool>,
    width: i32,
}

impl Peer {
    pub fn new(maze: &Maze) -> Self {
        let width = maze.cols() + 2;
        let is_floor = (0..(maze.rows() + 2) * width).map(|index| {
            let at = ((index / width).wrapping_sub(1), (index % width).wrapping_sub(1));
            maze.cell(at) == Some(Cell::Floor)
        });
        Self { is_floor: is_floor.collect(), width: width as i32 }
    }

    /// Finds the route, and gives its cost.
    pub fn cost(&self, start: Pos, exit: Pos) -> Option<f64> {
        let node = |at: Pos| (at.row as i32 + 1, at.col as i32 + 1);
        let open = |row: i32, col: i32| self.is_floor[(row * self.width + col) as usize];
        let successors = |&(row, col): &(i32, i32)| {
            MOVES.into_iter().filter_map(move |(down, right)| {
                let to = (row + down, col + right);
                let cost = if down == 0 || right == 0 { STRAIGHT } else { DIAGONAL };
                (open(to.0, to.1) && open(to.0, col) && open(row, to.1)).then_some((to, cost))
            })
        };
        let goal = node(exit);
        let octile = |&(row, col): &(i32, i32)| {
            let (rows, cols) = (u64::from(row.abs_diff(goal.0)), u64::from(col.abs_diff(goal.1)));
            rows.max(cols) * STRAIGHT + rows.min(cols) * (DIAGONAL - STRAIGHT)
        };
        let (_, cost) = astar(&node(start), successors, octile, |&at| at == goal)?;
        Some(cost as f64 / STRAIGHT as f64)
    }
}
