//! An index for many routes on one maze of uniform cost, with four moves or eight.
//!
//! The maze is reduced to its subgoal [`graph`]. A query looks up its ends' [`joins`] to it, and asks
//! hub [`labels`] for the way between them, or [`landmarks`] where labels would not fit.

mod graph;
mod joins;
mod labels;
mod landmarks;
mod ranking;
#[cfg(test)]
mod tests;
mod tree;

use self::graph::{End, Graph, Numbers, Place};
use self::joins::Joins;
use self::labels::{HubLengths, Labels};
use self::landmarks::{Landmarks, Search};
use super::jump::length::{self, Metric, UNREACHED};
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::maze::{Cost, Walk};
use crate::progress::Progress;

#[derive(Debug)]
pub(crate) struct Index {
    graph: Graph,
    joins: Joins,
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
        let Some((graph, joins)) = reduce(floor, diagonal, budget, progress)? else {
            return Ok(None);
        };
        let spare = budget.saturating_sub(graph.bytes() + joins.bytes());
        let guide = match tree::with_threads(&graph, || ranking::label(&graph, spare, progress))? {
            Some(labels) => Guide::Labels(labels),
            None if graph.len() > spare / Landmarks::BYTES_PER_NODE => return Ok(None),
            None => Guide::Landmarks(Landmarks::new(&graph, progress)?),
        };
        Ok(Some(Self { graph, joins, guide }))
    }

    pub(crate) fn engine(&self) -> &'static str {
        match self.guide {
            Guide::Labels(_) => "hub-labels",
            Guide::Landmarks(_) => "landmarks",
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.graph.bytes()
            + self.joins.bytes()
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
        let (graph, Scratch { hub_lengths, search, places }) = (&self.graph, scratch);
        let ends = [start, exit].map(|at| End { at, joins: self.joins.of(at) });
        places.clear();
        places.push(Place::new(start));
        let mut best = graph.metric.between(start, exit);
        if !graph.sees(start, exit) {
            best = UNREACHED;
            match &self.guide {
                Guide::Labels(labels) => {
                    if let Some(meeting) = labels.meet(graph, ends, hub_lengths) {
                        best = meeting.length;
                        walk.is_some().then(|| labels.trace(graph, ends[0], meeting, places));
                    }
                }
                Guide::Landmarks(landmarks) => {
                    if let Some((length, last)) = landmarks.search(graph, ends, search) {
                        best = length;
                        walk.is_some().then(|| search.trace(graph, last, places));
                    }
                }
            }
            // The exit's list leads to every subgoal but those that it sees on the way to none.
            for &node in ends[0].joins {
                let (place, length) =
                    (graph.place(node), graph.span(node, start) + graph.span(node, exit));
                if length < best && graph.sees(exit, place.pos()) {
                    best = length;
                    places.truncate(1);
                    places.push(place);
                }
            }
            // The last leg is known to be legal as seen from the exit.
            places.push(Place::new(graph.bend(exit, places[places.len() - 1].pos())));
        }
        if best == UNREACHED {
            return None;
        }
        if let Some(walk) = walk {
            places.push(Place::new(exit));
            walk.restart(start);
            let diagonal = graph.metric == Metric::EIGHT_MOVES;
            walk.extend_through(places[1..].iter().map(|place| place.pos()), diagonal);
        }
        Some(length::to_cost(best))
    }
}

/// The subgoal graph and the ways into it, if they can be made in `budget` bytes.
fn reduce(
    floor: &BitPlane,
    diagonal: bool,
    budget: usize,
    progress: &Progress,
) -> Result<Option<(Graph, Joins)>, Error> {
    let cells = floor.rows() * floor.cols();
    if cells > budget / (Numbers::BYTES_PER_CELL + Joins::BYTES_PER_CELL) {
        return Ok(None);
    }
    let metric = if diagonal { Metric::EIGHT_MOVES } else { Metric::FOUR_MOVES };
    let (numbers, spare) = (Numbers::new(floor), budget - cells * Numbers::BYTES_PER_CELL);
    let most_for_graph = spare - cells * Joins::BYTES_PER_CELL;
    let Some(graph) = Graph::new(floor, &numbers, metric, most_for_graph, progress)? else {
        return Ok(None);
    };
    let joins = Joins::new(floor, &graph, &numbers, spare.saturating_sub(graph.bytes()), progress)?;
    Ok(joins.map(|joins| (graph, joins)))
}
