//! An index for many routes on one maze of uniform cost, with four moves or eight.
//!
//! The maze is reduced to its subgoal [`graph`]. A query joins its two ends to that graph, and asks
//! hub [`labels`] for the way between them, or [`landmarks`] where labels would not fit.

mod graph;
mod labels;
mod landmarks;
mod ranking;
#[cfg(test)]
mod tests;
mod tree;

use self::graph::{Edge, Graph, Place};
use self::labels::{HubLengths, Labels};
use self::landmarks::{Landmarks, Search};
use super::jump::length::{self, Metric};
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::maze::{Cost, Walk};
use crate::progress::Progress;

#[derive(Debug)]
pub(crate) struct Index {
    graph: Graph,
    guide: Guide,
}

#[derive(Debug)]
enum Guide {
    Labels(Labels),
    Landmarks(Landmarks),
}

/// One thread's memory for queries of one index.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scratch {
    /// The subgoals joined to the start, and to the exit.
    joins: [Vec<Edge>; 2],
    hub_lengths: HubLengths,
    search: Search,
    places: Vec<Place>,
}

impl Index {
    /// The bytes that building an index of this many cells may take.
    pub(crate) fn budget(cells: usize) -> usize {
        cells.saturating_mul(832).clamp(32 << 20, 2000 << 20)
    }

    /// The best index that can be built in `budget` bytes, if any can.
    pub(crate) fn new(
        floor: &BitPlane,
        diagonal: bool,
        budget: usize,
        progress: &Progress,
    ) -> Result<Option<Self>, Error> {
        let metric = if diagonal { Metric::EIGHT_MOVES } else { Metric::FOUR_MOVES };
        let Some(graph) = Graph::new(floor, metric, budget / 2, progress)? else { return Ok(None) };
        let spare = budget.saturating_sub(graph.bytes());
        let guide = match ranking::label(&graph, spare, progress)? {
            Some(labels) => Guide::Labels(labels),
            None if graph.len() > spare / Landmarks::BYTES_PER_NODE => return Ok(None),
            None => Guide::Landmarks(Landmarks::new(&graph, progress)?),
        };
        Ok(Some(Self { graph, guide }))
    }

    pub(crate) fn engine(&self) -> &'static str {
        match self.guide {
            Guide::Labels(_) => "hub-labels",
            Guide::Landmarks(_) => "landmarks",
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.graph.bytes()
            + match &self.guide {
                Guide::Labels(labels) => labels.bytes(),
                Guide::Landmarks(landmarks) => landmarks.bytes(),
            }
    }

    /// The least cost between two floor cells. Given a walk, it writes the route there too.
    pub(crate) fn query(
        &self,
        [start, exit]: [Pos; 2],
        scratch: &mut Scratch,
        walk: Option<&mut Walk>,
    ) -> Option<Cost> {
        let (graph, Scratch { joins, hub_lengths, search, places }) = (&self.graph, scratch);
        places.clear();
        let length = if graph.is_in_sight(start, exit) {
            graph.metric.between(start, exit)
        } else {
            graph.connect(start, &mut joins[0]);
            graph.connect(exit, &mut joins[1]);
            match &self.guide {
                Guide::Labels(labels) => {
                    let meeting = labels.meet(graph, joins, hub_lengths)?;
                    if walk.is_some() {
                        labels.trace(graph, &joins[0], meeting, places);
                    }
                    meeting.length
                }
                Guide::Landmarks(landmarks) => {
                    let (length, last) = landmarks.search(graph, [start, exit], joins, search)?;
                    if walk.is_some() {
                        search.trace(graph, last, places);
                    }
                    length
                }
            }
        };
        if let Some(walk) = walk {
            walk.restart(start);
            places.iter().for_each(|place| graph.extend(walk, place.pos()));
            graph.extend(walk, exit);
        }
        Some(length::to_cost(length))
    }
}
