//! For every floor cell, the few subgoals at which a cheapest route from it can first bend.
//!
//! Any cheapest route can be made to leave a cell along a *spine* (a diagonal, or with four moves the
//! column) and then a straight *rib*, which takes it to its exit or to a jump point. A cell's list is
//! the jump points at the ends of its ribs, less those that another lies on the way to. In each
//! wedge, that is one rib more than the list of the next cell on the spine, so all the lists are
//! made in time proportional to their size.

use super::graph::{Graph, Numbers};
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::progress::Progress;
use crate::search::jump::frontier::NONE;
use crate::search::jump::lanes::Spot;
use crate::search::jump::length::Metric;

#[derive(Debug)]
pub(super) struct Joins {
    cols: usize,
    /// Where each cell's list is. Neighbours often have the same one.
    starts: Vec<u32>,
    /// Each list is its length, and then its subgoals.
    lists: Vec<u32>,
}

/// The lists of all eight wedges of all cells, sharing their tails.
struct Chains {
    heads: Vec<[u32; 8]>,
    /// A subgoal, and the next link.
    links: Vec<(u32, u32)>,
}

impl Joins {
    /// What a cell takes while the lists are being made, before any list.
    pub(super) const BYTES_PER_CELL: usize = 36;

    /// `None` if making them would take more than `budget` bytes.
    pub(super) fn new(
        floor: &BitPlane,
        graph: &Graph,
        numbers: &Numbers,
        budget: usize,
        progress: &Progress,
    ) -> Result<Option<Self>, Error> {
        let (cols, cells) = (floor.cols(), floor.rows() * floor.cols());
        let mut chains = Chains { heads: vec![[NONE; 8]; cells], links: Vec::new() };
        let fits = |chains: &Chains, lists: &[u32]| {
            cells * Self::BYTES_PER_CELL + size_of_val(&*chains.links) + size_of_val(lists)
                <= budget
        };
        progress.begin(8);
        // With four moves, ribs run only east and west.
        for wedge in (0..8).filter(|wedge| graph.metric == Metric::EIGHT_MOVES || wedge % 4 < 2) {
            chains.link_wedge(wedge, graph, numbers, progress)?;
            progress.advance(1)?;
            if !fits(&chains, &[]) {
                return Ok(None);
            }
        }

        let mut joins = Self { cols, starts: vec![0; cells], lists: vec![0] };
        let mut list = Vec::new();
        for at in floor.ones() {
            let cell = at.row * cols + at.col;
            list.clear();
            match numbers.of(cell) {
                NONE => chains.heads[cell].iter().for_each(|&head| list.extend(chains.nodes(head))),
                itself => list.push(itself),
            }
            list.sort_unstable();
            list.dedup();
            let earlier = [1, cols, cols + 1, cols - 1].map(|back| cell.saturating_sub(back));
            let mut shared = earlier.into_iter().map(|cell| joins.starts[cell]);
            joins.starts[cell] = match shared.find(|&start| joins.list(start) == list) {
                Some(start) => start,
                None => joins.push(&list),
            };
            progress.check()?;
            if !fits(&chains, &joins.lists) {
                return Ok(None);
            }
        }
        joins.lists.shrink_to_fit();
        Ok(Some(joins))
    }

    fn push(&mut self, list: &[u32]) -> u32 {
        let start = self.lists.len() as u32;
        self.lists.push(list.len() as u32);
        self.lists.extend_from_slice(list);
        start
    }

    #[inline]
    fn list(&self, start: u32) -> &[u32] {
        &self.lists[start as usize + 1..][..self.lists[start as usize] as usize]
    }

    #[inline]
    pub(super) fn of(&self, at: Pos) -> &[u32] {
        self.list(self.starts[at.row * self.cols + at.col])
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.starts) + size_of_val(&*self.lists)
    }
}

impl Chains {
    fn nodes(&self, head: u32) -> impl Iterator<Item = u32> {
        let link = |index: u32| self.links.get(index as usize);
        std::iter::successors(link(head), move |&&(_, next)| link(next)).map(|&(node, _)| node)
    }

    /// Wedge `2 * heading` has its spine to the left of its ribs, and the next to the right.
    fn link_wedge(
        &mut self,
        wedge: usize,
        graph: &Graph,
        numbers: &Numbers,
        progress: &Progress,
    ) -> Result<(), Error> {
        let (walls, heading, rightward) = (&graph.walls, wedge / 2, wedge % 2 == 1);
        let (lines, length) = (walls.lines(heading), walls.lines(heading + 1));
        for line in (1..=lines).map(|line| if rightward { lines + 1 - line } else { line }) {
            progress.check()?;
            // The jump point ahead, and the tail and head last made with it.
            let (mut rib, mut last) = (NONE, None);
            for spot in (1..=length).rev().map(|offset| Spot { heading, line, offset }) {
                if walls.is_stop(spot) {
                    rib = NONE;
                    continue;
                }
                let aside = if rightward { spot.right(1) } else { spot.left(1) };
                let onward = aside.ahead(usize::from(graph.metric == Metric::EIGHT_MOVES));
                let passed = [aside, onward, Spot { line, ..onward }];
                let is_open = !passed.into_iter().any(|spot| walls.is_stop(spot));
                let tail = if is_open { self.heads[walls.cell(onward)][wedge] } else { NONE };
                let head = match last {
                    _ if rib == NONE => tail,
                    Some((same, head)) if same == tail => head,
                    _ => self.prepend(graph, walls.pos(spot), rib, tail),
                };
                self.heads[walls.cell(spot)][wedge] = head;
                last = Some((tail, head));
                if walls.is_jump_point(spot) {
                    (rib, last) = (numbers.of(walls.cell(spot)), None);
                }
            }
        }
        Ok(())
    }

    fn prepend(&mut self, graph: &Graph, from: Pos, node: u32, mut tail: u32) -> u32 {
        let (via, between) = (graph.place(node).pos(), |a, b| graph.metric.between(a, b));
        while let Some(&(later, next)) = self.links.get(tail as usize) {
            let to = graph.place(later).pos();
            if between(from, via) + between(via, to) > between(from, to) || !graph.sees(via, to) {
                break;
            }
            tail = next;
        }
        self.links.push((node, tail));
        self.links.len() as u32 - 1
    }
}
