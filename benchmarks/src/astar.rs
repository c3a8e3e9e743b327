//! The fixed baseline for terrain, and the maps that it is measured on. It is the A* that a careful
//! game programmer writes: flat arrays, a binary heap, and no clearing between queries.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazeway::{Maze, Pos};

use crate::grids::Rng;

const STRAIGHT: u64 = 100_000_000;
const DIAGONAL: u64 = 141_421_356;
const WAYS: [(isize, isize); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];

/// A square of costs, with 0 for a wall, inside a rim of walls.
#[derive(Clone)]
pub struct Terrain {
    costs: Vec<u8>,
    pub side: usize,
}

impl Terrain {
    /// Patches that cost 2, 3 or 5, and 10% walls.
    pub fn new(side: usize, seed: u64) -> Self {
        let (mut rows, mut rng) = (vec![vec![1; side]; side], Rng(seed));
        for _ in 0..side * side / 150 {
            let (top, left, cost) = (rng.below(side), rng.below(side), [2, 2, 3, 5][rng.below(4)]);
            let (bottom, right) =
                (side.min(top + 3 + rng.below(14)), side.min(left + 3 + rng.below(14)));
            rows[top..bottom].iter_mut().for_each(|row| row[left..right].fill(cost));
        }
        rows.iter_mut().flatten().filter(|_| rng.below(10) == 0).for_each(|cost| *cost = 0);
        let rim = vec![0; side + 2];
        Self { costs: [&rim[..], &rows.join(&0), &[0], &rim].concat(), side }
    }

    fn index(&self, at: Pos) -> usize {
        (at.row + 1) * (self.side + 1) + at.col + 1
    }

    pub fn cost(&mut self, at: Pos) -> &mut u8 {
        let index = self.index(at);
        &mut self.costs[index]
    }

    pub fn maze(&self, eight: bool) -> Result<Maze, mazeway::Error> {
        let rows = self.costs[self.side + 2..].chunks(self.side + 1).take(self.side);
        let costs = Vec::from_iter(rows.flat_map(|row| &row[..self.side]).map(|&cost| cost.into()));
        let mut maze = Maze::from_costs(self.side, self.side, &costs)?;
        maze.rules_mut().diagonal = eight;
        Ok(maze)
    }

    /// Pairs of connected cells, at most `reach` rows and columns apart.
    pub fn queries(&self, reach: usize, count: usize) -> Vec<[Pos; 2]> {
        let (side, mut rng, mut unseen) = (self.side, Rng(count as u64), self.costs.clone());
        let middle = self.index(Pos::new(side / 2, side / 2));
        let mut stack = Vec::from_iter((middle..).find(|&at| unseen[at] > 0));
        let mut connected = vec![false; unseen.len()];
        while let Some(at) = stack.pop() {
            if std::mem::take(&mut unseen[at]) > 0 {
                connected[at] = true;
                stack.extend([at + 1, at - 1, at + side + 1, at - side - 1]);
            }
        }
        let mut near = || {
            let (from, shift) = (rng.below(side), rng.below(2 * reach + 1));
            [from, (from + shift).wrapping_sub(reach)]
        };
        let pairs = std::iter::repeat_with(|| (near(), near()));
        let pairs = pairs.map(|(rows, cols)| [0, 1].map(|end| Pos::new(rows[end], cols[end])));
        let is_usable = |&at: &Pos| at.row < side && at.col < side && connected[self.index(at)];
        pairs.filter(|ends| ends.iter().all(is_usable)).take(count).collect()
    }
}

pub struct Astar {
    pub terrain: Terrain,
    eight: bool,
    /// The query that last reached a cell, its parent, and its cost so far.
    nodes: Vec<(u32, u32, u64)>,
    query: u32,
    open: BinaryHeap<Reverse<(u64, u64, u32)>>,
    route: Vec<u32>,
}

impl Astar {
    pub fn new(terrain: Terrain, eight: bool) -> Self {
        // Not zeros, so that no query waits for a fresh page.
        let nodes = vec![(0, 1, 0); terrain.costs.len()];
        Self { terrain, eight, nodes, query: 0, open: BinaryHeap::new(), route: Vec::new() }
    }

    pub fn search(&mut self, from: Pos, to: Pos) -> Option<f64> {
        let (start, exit) = (self.terrain.index(from), self.terrain.index(to));
        let (costs, stride, eight) = (&self.terrain.costs, self.terrain.side + 1, self.eight);
        let estimate = |row: usize, col: usize| {
            let (down, across) = (row.abs_diff(to.row + 1) as u64, col.abs_diff(to.col) as u64);
            let saved = if eight { down.min(across) * (2 * STRAIGHT - DIAGONAL) } else { 0 };
            (down + across) * STRAIGHT - saved
        };
        self.query += 1;
        self.open.clear();
        self.nodes[start] = (self.query, start as u32, 0);
        self.open.push(Reverse((0, 0, start as u32)));
        while let Some(Reverse((total, rest, at))) = self.open.pop() {
            let (at, cost) = (at as usize, total - rest);
            if at == exit {
                self.route.clear();
                let parent =
                    |&cell: &u32| (cell != start as u32).then(|| self.nodes[cell as usize].1);
                self.route.extend(std::iter::successors(Some(exit as u32), parent));
                return Some(cost as f64 / STRAIGHT as f64);
            } else if cost > self.nodes[at].2 {
                continue;
            }
            let (row, col) = ((at - 1) / stride, (at - 1) % stride);
            for &(down, right) in &WAYS[..if eight { 8 } else { 4 }] {
                let cell =
                    |down: isize, right| at.wrapping_add_signed(down * stride as isize + right);
                let (next, diagonal) = (cell(down, right), down != 0 && right != 0);
                if costs[next] == 0
                    || diagonal && (costs[cell(down, 0)] == 0 || costs[cell(0, right)] == 0)
                {
                    continue;
                }
                let cost =
                    cost + u64::from(costs[next]) * if diagonal { DIAGONAL } else { STRAIGHT };
                if self.nodes[next].0 != self.query || cost < self.nodes[next].2 {
                    self.nodes[next] = (self.query, at as u32, cost);
                    let rest =
                        estimate(row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                    self.open.push(Reverse((cost + rest, rest, next as u32)));
                }
            }
        }
        None
    }
}

/// Stops the benchmark unless two answers agree, to the precision of the baseline's √2.
#[track_caller]
pub fn assert_same(theirs: Option<f64>, ours: Option<f64>) {
    let gap = theirs.unwrap_or(-1.0) - ours.unwrap_or(-1.0);
    assert!(gap.abs() < 1e-4, "{theirs:?} against {ours:?}");
}
