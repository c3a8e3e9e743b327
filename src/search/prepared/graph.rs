//! The simple subgoal graph (Uras, Koenig and Hernández, 2013), for four moves as well as eight.
//!
//! A cheapest route needs to bend only at subgoals: the cells diagonally off a wall's outer corner.
//! Two cells are joined if every shortest way between them on an empty grid is legal here too, and
//! none of those ways passes a subgoal.

use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos};
use crate::progress::Progress;
use crate::search::jump::frontier::NONE;
use crate::search::jump::lanes::{Lanes, Spot};
use crate::search::jump::length::{Length, Metric};

/// A position, packed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place([u16; 2]);

impl Place {
    #[inline]
    pub(super) fn new(at: Pos) -> Self {
        Self([at.row as u16, at.col as u16])
    }

    #[inline]
    pub(super) fn pos(self) -> Pos {
        Pos::new(self.0[0].into(), self.0[1].into())
    }
}

/// A start or an exit, with the subgoals that it is joined to.
#[derive(Clone, Copy, Debug)]
pub(super) struct End<'a> {
    pub at: Pos,
    pub joins: &'a [u32],
}

/// A way to another subgoal, and how far it goes along the two axes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub to: Arrival,
    gaps: [u16; 2],
}

/// A subgoal, and above it a bit for each straight direction that the edge to it goes in.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Arrival(u32);

impl Arrival {
    /// The limit on memory keeps the number of subgoals below 2²⁸.
    const NODE_BITS: u32 = 28;

    /// As the first of a search, free to go on in any direction.
    #[inline]
    pub(super) fn fresh(node: u32) -> Self {
        Self(node)
    }

    #[inline]
    pub(super) fn node(self) -> u32 {
        self.0 & ((1 << Self::NODE_BITS) - 1)
    }
}

/// The subgoals, numbered so that neighbours lie close in memory.
pub(super) struct Numbers {
    places: Vec<Place>,
    by_cell: Vec<u32>,
    walls_and_subgoals: Lanes,
}

impl Numbers {
    /// What a cell takes at most, here and in a graph without edges.
    pub(super) const BYTES_PER_CELL: usize = 18;

    pub(super) fn new(floor: &BitPlane) -> Self {
        let mut subgoals = subgoals(floor);
        let mut by_cell = vec![NONE; floor.rows() * floor.cols()];
        let mut places: Vec<_> = subgoals.ones().map(Place::new).collect();
        places.sort_by_key(|&Place([row, col])| (row / 16, col));
        for (node, at) in places.iter().map(|place| place.pos()).enumerate() {
            by_cell[at.row * floor.cols() + at.col] = node as u32;
        }
        subgoals.words_mut().iter_mut().zip(floor.words()).for_each(|(word, floor)| *word ^= floor);
        Self { places, by_cell, walls_and_subgoals: Lanes::new(&subgoals) }
    }

    /// [`NONE`] for a cell that is no subgoal.
    #[inline]
    pub(super) fn of(&self, cell: usize) -> u32 {
        self.by_cell[cell]
    }
}

#[derive(Debug)]
pub(super) struct Graph {
    pub metric: Metric,
    pub walls: Lanes,
    places: Vec<Place>,
    first_edges: Vec<u32>,
    edges: Vec<Edge>,
}

impl Graph {
    /// `None` if it would take more than `budget` bytes.
    pub(super) fn new(
        floor: &BitPlane,
        numbers: &Numbers,
        metric: Metric,
        budget: usize,
        progress: &Progress,
    ) -> Result<Option<Self>, Error> {
        let (walls, places) = (Lanes::new(floor), numbers.places.clone());
        let mut graph = Self { metric, walls, places, first_edges: vec![0], edges: Vec::new() };
        for place in &numbers.places {
            progress.check()?;
            Sweep { walls: &graph.walls, numbers, from: place.pos(), found: &mut graph.edges }
                .run(metric);
            graph.first_edges.push(graph.edges.len() as u32);
            if graph.bytes() > budget {
                return Ok(None);
            }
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
        self.walls.bytes()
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

    /// The edges that do not double back along either axis. Every order of an edge's steps is legal,
    /// so two edges that did could be walked with opposite steps adjacent, and then cut short.
    #[inline]
    pub(super) fn onward(&self, arrival: Arrival) -> impl Iterator<Item = Edge> {
        let ways = arrival.0 >> Arrival::NODE_BITS;
        let backward = (ways << 2 | ways >> 2) << Arrival::NODE_BITS;
        self.edges(arrival.node()).iter().copied().filter(move |edge| edge.to.0 & backward == 0)
    }

    #[inline]
    pub(super) fn length(&self, edge: Edge) -> Length {
        self.metric.across(edge.gaps[0].into(), edge.gaps[1].into())
    }

    /// The distance between a subgoal and a cell when nothing is in the way.
    #[inline]
    pub(super) fn span(&self, node: u32, at: Pos) -> Length {
        self.metric.between(self.place(node).pos(), at)
    }

    /// Where the way from one cell to another turns, if it goes diagonally as far as it can first,
    /// or with four moves along the column.
    #[inline]
    pub(super) fn bend(&self, from: Pos, to: Pos) -> Pos {
        let (rows, cols) = from.gaps(to);
        match Direction::toward(from, to) {
            Some(way) if self.metric == Metric::EIGHT_MOVES => from.moved(way, rows.min(cols)),
            _ => Pos::new(to.row, from.col),
        }
    }

    /// Whether that way is legal between these two floor cells.
    #[inline]
    pub(super) fn sees(&self, from: Pos, to: Pos) -> bool {
        let bend = self.bend(from, to);
        self.is_open_line(from, bend) && self.is_open_line(bend, to)
    }

    #[inline]
    fn is_open_line(&self, from: Pos, to: Pos) -> bool {
        let Some(direction) = Direction::toward(from, to) else { return true };
        let (rows, cols) = from.gaps(to);
        let (spot, steps) = (self.walls.spots(from)[direction as usize % 4], rows.max(cols));
        if direction.is_diagonal() {
            (0..steps).all(|step| self.walls.allows_diagonal(spot.ahead(step).right(step)))
        } else {
            self.walls.clearance(spot, steps) == steps
        }
    }
}

/// Finds the subgoals joined to one. Each wedge around it is swept by parallel rays, none longer than
/// the one before: what lies behind a wall or a subgoal is reached through a subgoal.
struct Sweep<'a> {
    walls: &'a Lanes,
    numbers: &'a Numbers,
    from: Pos,
    found: &'a mut Vec<Edge>,
}

impl Sweep<'_> {
    fn run(&mut self, metric: Metric) {
        let spots = self.walls.spots(self.from);
        let reaches = spots.map(|spot| self.ray(spot, usize::MAX));
        for (heading, mut first) in spots.into_iter().enumerate() {
            let mut second = spots[(heading + 1) % 4];
            let (mut first_reach, mut second_reach) =
                (reaches[heading], reaches[(heading + 1) % 4]);
            if metric == Metric::FOUR_MOVES {
                for steps in 1..=second_reach {
                    first_reach = self.ray(first.right(steps), first_reach);
                }
                continue;
            }
            while self.walls.allows_diagonal(first) {
                (first, second) = (first.ahead(1).right(1), second.ahead(1).left(1));
                if self.numbers.walls_and_subgoals.is_stop(first) {
                    self.join(first);
                    break;
                }
                first_reach = self.ray(first, first_reach);
                second_reach = self.ray(second, second_reach);
            }
        }
    }

    /// Looks up to `reach` cells ahead for a subgoal, and says how many plain cells come first.
    #[inline(always)]
    fn ray(&mut self, from: Spot, reach: usize) -> usize {
        let clear = self.numbers.walls_and_subgoals.clearance(from, reach);
        if clear < reach && !self.walls.is_stop(from.ahead(clear + 1)) {
            self.join(from.ahead(clear + 1));
        }
        clear
    }

    fn join(&mut self, subgoal: Spot) {
        let (from, to) = (self.from, self.walls.pos(subgoal));
        let goes = [to.col > from.col, to.row > from.row, to.col < from.col, to.row < from.row];
        let ways = goes.into_iter().fold(0, |ways, goes| ways << 1 | u32::from(goes));
        let node = self.numbers.of(self.walls.cell(subgoal));
        let (to, (rows, cols)) = (Arrival(ways << Arrival::NODE_BITS | node), from.gaps(to));
        self.found.push(Edge { to, gaps: [rows as u16, cols as u16] });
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
