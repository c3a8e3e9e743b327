//! The simple subgoal graph (Uras, Koenig and Hernández, 2013), for four moves as well as eight.
//!
//! A cheapest route needs to bend only at subgoals: the cells diagonally off a wall's outer corner.
//! Two cells are joined if every shortest way between them on an empty grid is legal here too, and
//! none of those ways passes a subgoal.

use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos};
use crate::maze::Walk;
use crate::progress::Progress;
use crate::search::jump::lanes::{Lanes, Spot};
use crate::search::jump::length::{Length, Metric};

/// A position, packed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place([u16; 2]);

impl Place {
    #[inline]
    pub(super) fn pos(self) -> Pos {
        Pos::new(self.0[0].into(), self.0[1].into())
    }
}

/// A join to a subgoal, and how far it goes along the two axes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub to: u32,
    gaps: [u16; 2],
}

#[derive(Debug)]
pub(super) struct Graph {
    pub metric: Metric,
    walls: Lanes,
    walls_and_subgoals: Lanes,
    /// For each cell that is a subgoal, its number.
    numbers: Vec<u32>,
    places: Vec<Place>,
    first_edges: Vec<u32>,
    edges: Vec<Edge>,
}

impl Graph {
    /// `None` if it would take more than `budget` bytes.
    pub(super) fn new(
        floor: &BitPlane,
        metric: Metric,
        budget: usize,
        progress: &Progress,
    ) -> Result<Option<Self>, Error> {
        let (cells, mut subgoals) = (floor.rows() * floor.cols(), subgoals(floor));
        if 6 * cells as u64 + 8 * subgoals.count() as u64 > budget as u64 {
            return Ok(None);
        }
        let (mut numbers, mut places) = (vec![0; cells], Vec::new());
        for at in subgoals.ones() {
            numbers[at.row * floor.cols() + at.col] = places.len() as u32;
            places.push(Place([at.row as u16, at.col as u16]));
        }
        subgoals.words_mut().iter_mut().zip(floor.words()).for_each(|(word, floor)| *word ^= floor);
        let (walls, walls_and_subgoals) = (Lanes::new(floor), Lanes::new(&subgoals));
        let (first_edges, edges) = (vec![0], Vec::new());
        let mut graph =
            Self { metric, walls, walls_and_subgoals, numbers, places, first_edges, edges };

        progress.begin(graph.len() as u64);
        let mut found = Vec::new();
        for node in 0..graph.len() as u32 {
            graph.sweep(graph.place(node).pos(), &mut found);
            graph.edges.append(&mut found);
            graph.first_edges.push(graph.edges.len() as u32);
            if graph.bytes() > budget {
                return Ok(None);
            }
            progress.advance(1)?;
        }
        graph.edges.shrink_to_fit();
        Ok(Some(graph))
    }

    /// The number of subgoals.
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    pub(super) fn bytes(&self) -> usize {
        2 * self.walls.bytes()
            + size_of_val(&*self.numbers)
            + size_of_val(&*self.places)
            + size_of_val(&*self.first_edges)
            + size_of_val(&*self.edges)
    }

    #[inline]
    pub(super) fn place(&self, node: u32) -> Place {
        self.places[node as usize]
    }

    #[inline]
    pub(super) fn edges(&self, node: u32) -> &[Edge] {
        let node = node as usize;
        &self.edges[self.first_edges[node] as usize..self.first_edges[node + 1] as usize]
    }

    #[inline]
    pub(super) fn length(&self, edge: Edge) -> Length {
        self.metric.across(edge.gaps[0].into(), edge.gaps[1].into())
    }

    /// Lists the subgoals by which a route may leave this floor cell.
    pub(super) fn connect(&self, at: Pos, found: &mut Vec<Edge>) {
        found.clear();
        let spot = self.walls.spots(at)[0];
        if self.walls_and_subgoals.is_stop(spot) {
            found.push(self.edge_to(spot, 0, 0));
        } else {
            self.sweep(at, found);
        }
    }

    /// Finds the subgoals joined to a cell. Each wedge around it is swept by parallel rays, none
    /// longer than the one before: what lies behind a wall or a subgoal is reached through a subgoal.
    fn sweep(&self, at: Pos, found: &mut Vec<Edge>) {
        let spots = self.walls.spots(at);
        let reaches = spots.map(|spot| self.ray(spot, usize::MAX, (0, 0), found));
        for (heading, mut first) in spots.into_iter().enumerate() {
            let mut second = spots[(heading + 1) % 4];
            let (mut first_reach, mut second_reach) =
                (reaches[heading], reaches[(heading + 1) % 4]);
            if self.metric == Metric::FOUR_MOVES {
                for steps in 1..=second_reach {
                    first_reach = self.ray(first.right(steps), first_reach, (0, steps), found);
                    if first_reach == 0 {
                        break;
                    }
                }
                continue;
            }
            let mut steps = 0;
            while self.walls.allows_diagonal(first) {
                (first, second) = (first.ahead(1).right(1), second.ahead(1).left(1));
                steps += 1;
                if self.walls_and_subgoals.is_stop(first) {
                    found.push(self.edge_to(first, steps, steps));
                    break;
                }
                first_reach = self.ray(first, first_reach, (steps, steps), found);
                second_reach = self.ray(second, second_reach, (steps, steps), found);
            }
        }
    }

    /// Looks up to `reach` cells ahead for a subgoal, and says how many plain cells come first.
    #[inline(always)]
    fn ray(&self, from: Spot, reach: usize, gone: (usize, usize), found: &mut Vec<Edge>) -> usize {
        let clear = self.walls_and_subgoals.clearance(from, reach);
        if clear < reach && !self.walls.is_stop(from.ahead(clear + 1)) {
            found.push(self.edge_to(from.ahead(clear + 1), gone.0 + clear + 1, gone.1));
        }
        clear
    }

    #[inline(always)]
    fn edge_to(&self, subgoal: Spot, ahead: usize, aside: usize) -> Edge {
        Edge { to: self.numbers[self.walls.cell(subgoal)], gaps: [ahead as u16, aside as u16] }
    }

    /// Whether the way that [`extend`](Self::extend) takes between two floor cells is legal. It is
    /// whenever no cheapest route between them passes a subgoal.
    pub(super) fn is_in_sight(&self, from: Pos, to: Pos) -> bool {
        let mut at = from;
        if self.metric == Metric::EIGHT_MOVES
            && let Some(direction) = Direction::toward(from, to).filter(|way| way.is_diagonal())
        {
            let ((rows, cols), spot) =
                (from.gaps(to), self.walls.spots(from)[direction as usize % 4]);
            let steps = rows.min(cols);
            if !(0..steps).all(|step| self.walls.allows_diagonal(spot.ahead(step).right(step))) {
                return false;
            }
            at = from.moved(direction, steps);
        }
        let bend = Pos::new(at.row, to.col);
        [(at, bend), (bend, to)].into_iter().all(|(from, to)| {
            let (rows, cols) = from.gaps(to);
            Direction::toward(from, to).is_none_or(|direction| {
                let spot = self.walls.spots(from)[direction as usize];
                self.walls.clearance(spot, rows + cols) == rows + cols
            })
        })
    }

    /// Continues a walk to a cell that is joined to its end, or in sight of it.
    #[inline]
    pub(super) fn extend(&self, walk: &mut Walk, to: Pos) {
        if self.metric == Metric::FOUR_MOVES {
            walk.extend_to(Pos::new(walk.end().row, to.col));
        }
        walk.extend_to(to);
    }
}

/// The floor cells that have a wall on a diagonal, and floor on both sides of that wall.
fn subgoals(floor: &BitPlane) -> BitPlane {
    let mut subgoals = BitPlane::empty(floor.rows(), floor.cols());
    let west = |row: &[u64], i: usize| row[i] << 1 | if i > 0 { row[i - 1] >> 63 } else { 0 };
    let east = |row: &[u64], i: usize| row[i] >> 1 | row.get(i + 1).map_or(0, |word| word << 63);
    for upper in 1..floor.rows() {
        for (row, other) in [(upper - 1, upper), (upper, upper - 1)] {
            let (here, there) = (floor.row(row), floor.row(other));
            for (i, word) in subgoals.row_mut(row).iter_mut().enumerate() {
                let corners = west(here, i) & !west(there, i) | east(here, i) & !east(there, i);
                *word |= here[i] & there[i] & corners;
            }
        }
    }
    subgoals
}
