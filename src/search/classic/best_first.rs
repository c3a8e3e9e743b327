//! Dijkstra's search, A* and greedy best-first: one loop, and three ways to sort its queue.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::SearchEventKind::{Improve, Queue, Take};
use super::space::Space;
use super::{Node, SearchEvent};
use crate::error::Error;
use crate::maze::{Actions, Cost};
use crate::search::heuristic::Heuristic;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Priority {
    Cost,
    CostAndEstimate,
    Estimate,
}

/// Sorts by priority; among equals the one that has come farthest, then the one queued first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    priority: Reverse<Cost>,
    cost: Cost,
    serial: Reverse<u64>,
    node: Node,
}

struct Frontier {
    priority: Priority,
    heuristic: Heuristic,
    heap: BinaryHeap<Entry>,
    /// The least cost known for each node still queued. The heap may hold outdated entries too.
    costs: FxHashMap<Node, Cost>,
    serial: u64,
}

impl Frontier {
    /// Queues a node unless a way to it that is as cheap is known. The estimate never drops by more
    /// than a move costs, so a node that has left the queue cannot be improved on.
    #[inline]
    fn offer(
        &mut self,
        space: &mut Space<impl FnMut(SearchEvent)>,
        node: Node,
        cost: Cost,
        from: Option<(Node, usize)>,
    ) -> Result<(), Error> {
        let known = space.mark(node).is_set();
        let improves = || self.costs.get(&node).is_some_and(|&best| cost < best);
        if known && (self.priority == Priority::Estimate || !improves()) {
            return Ok(());
        }
        space.reach(node, from, false)?;
        let rest = || self.heuristic.rest(node.at(), space.layer(node));
        let priority = match self.priority {
            Priority::Cost => cost,
            Priority::CostAndEstimate => cost + rest(),
            Priority::Estimate => rest(),
        };
        let kind = if known { Improve } else { Queue };
        space.report(
            SearchEvent::new(kind, node, from.map(|(parent, _)| parent)).priced(cost, priority),
        );
        self.serial += 1;
        self.costs.insert(node, cost);
        self.heap.push(Entry {
            priority: Reverse(priority),
            cost,
            serial: Reverse(self.serial),
            node,
        });
        Ok(())
    }
}

pub(super) fn search(
    space: &mut Space<impl FnMut(SearchEvent)>,
    priority: Priority,
) -> Result<Option<Actions>, Error> {
    let mut frontier = Frontier {
        priority,
        heuristic: Heuristic::new(space.model, space.leg.to),
        heap: BinaryHeap::new(),
        costs: FxHashMap::default(),
        serial: 0,
    };
    for root in space.roots() {
        frontier.offer(space, root, Cost::ZERO, None)?;
    }
    while let Some(Entry { priority, cost, node, .. }) = frontier.heap.pop() {
        if frontier.costs.remove(&node).is_none() {
            continue;
        }
        space.report(SearchEvent::new(Take, node, None).priced(cost, priority.0));
        if space.is_target(node) {
            return Ok(Some(space.arrive(node, true)));
        }
        for way in 0..space.choices(node) {
            if let Some((next, price)) = space.ahead(node, way) {
                frontier.offer(space, next, cost + price, Some((node, way)))?;
            }
        }
    }
    Ok(None)
}
