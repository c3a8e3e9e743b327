//! A case of the branch and bound: the paths that have some edges and lack others.

use super::ground::NEVER;
use super::spanning::{Edge, Tree, degree_on_path};
use crate::error::Error;
use crate::search::effort::Effort;

/// How much of each step of the penalties follows the last, which damps their zigzag.
const MOMENTUM: f64 = 0.6;

#[derive(Clone)]
pub(super) struct Case {
    pub edges: Vec<Edge>,
    pub penalties: Vec<i64>,
    /// No path of the case is shorter.
    pub bound: i64,
    /// The size of the penalties' next steps.
    pub pace: f64,
    pub depth: u32,
}

/// What moving the penalties has shown, besides a better bound.
pub(super) struct Ascent {
    /// The shortest path of the case, if a tree was one.
    pub path: Option<Vec<usize>>,
    /// How many of the trees had each edge.
    pub uses: Vec<u32>,
}

impl Case {
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.edges[..]) + size_of_val(&self.penalties[..])
    }

    /// Subgradient steps toward the length of the `best` path, until the bound is past `most`.
    pub(super) fn ascend(
        &mut self,
        rounds: u32,
        (most, best): (i64, i64),
        effort: &mut Effort,
    ) -> Result<Ascent, Error> {
        let nodes = self.penalties.len();
        let (mut tree, mut penalties) = (Tree::new(&self.edges, nodes), self.penalties.clone());
        let (mut uses, mut course) = (vec![0; self.edges.len()], vec![0.0; nodes]);
        let mut highest = i64::MIN;
        for _ in 0..rounds {
            let bound = tree.grow(&penalties);
            if bound > highest {
                (highest, self.bound) = (bound, self.bound.max(bound));
                self.penalties.copy_from_slice(&penalties);
            }
            if self.bound > most {
                break;
            } else if let Some(path) = tree.as_path() {
                return Ok(Ascent { path: Some(path.to_vec()), uses });
            }
            effort.spend(tree.steps)?;
            tree.parents[1..].iter().for_each(|&(_, edge)| uses[edge as usize] += 1);
            for (way, &excess) in course.iter_mut().zip(&tree.excess) {
                *way = MOMENTUM * *way + f64::from(excess);
            }
            let norm = course.iter().map(|way| way * way).sum::<f64>().max(1.0);
            let step = self.pace * (best - highest) as f64 / norm;
            penalties.iter_mut().zip(&course).for_each(|(own, way)| *own += (step * way) as i64);
        }
        Ok(Ascent { path: None, uses })
    }

    /// Drops the edges that no path of at most this length has.
    pub(super) fn thin(&mut self, most: i64, effort: &mut Effort) -> Result<(), Error> {
        let nodes = self.penalties.len();
        let mut tree = Tree::new(&self.edges, nodes);
        let (bound, steps) = (tree.grow(&self.penalties), tree.steps);
        self.bound = self.bound.max(bound);
        if self.bound <= most {
            self.edges = tree.edges_within(most - bound, &self.penalties);
            self.settle();
        }
        effort.spend(3 * steps + nodes * nodes)
    }

    /// The part of the case whose paths have this edge, or lack it.
    pub(super) fn deciding(&self, edge: usize, is_used: bool, pace: f64) -> Self {
        let mut part = Self { depth: self.depth + 1, pace, ..self.clone() };
        if is_used {
            part.edges[edge].is_forced = true;
        } else {
            part.edges.remove(edge);
        }
        part.settle();
        part
    }

    /// Draws what follows from each node's needing just so many edges.
    fn settle(&mut self) {
        loop {
            let wanted: Vec<i32> = (0..self.penalties.len()).map(degree_on_path).collect();
            let (mut lacking, mut spare) = (wanted.clone(), vec![0; wanted.len()]);
            for edge in &self.edges {
                for node in edge.nodes.map(usize::from) {
                    lacking[node] -= i32::from(edge.is_forced);
                    spare[node] += i32::from(!edge.is_forced);
                }
            }
            if lacking.iter().zip(&spare).any(|(&lacking, &spare)| lacking < 0 || spare < lacking) {
                self.bound = NEVER;
                return;
            }
            let mut has_changed = false;
            self.edges.retain_mut(|edge| {
                let nodes = edge.nodes.map(usize::from);
                let is_barred = !edge.is_forced && nodes.iter().any(|&node| lacking[node] == 0);
                let is_needed = nodes.iter().any(|&node| lacking[node] == spare[node]);
                has_changed |= is_barred || is_needed && !edge.is_forced;
                edge.is_forced |= is_needed;
                !is_barred
            });
            if !has_changed {
                return;
            }
        }
    }
}
