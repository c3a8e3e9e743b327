//! Breadth-first search, from one end or from both.

use std::collections::VecDeque;

use super::SearchEventKind::{self, Meet, Queue, Take};
use super::space::Space;
use super::{Node, SearchEvent};
use crate::error::Error;
use crate::maze::{Actions, Cost};

/// A queue that spreads from one end.
struct Wave {
    queue: VecDeque<(Node, u32)>,
    backward: bool,
}

/// A move from a cell of one wave to a cell of the other.
struct Contact {
    own: Node,
    way: usize,
    other: Node,
}

impl Wave {
    fn new(
        space: &mut Space<impl FnMut(SearchEvent)>,
        roots: Vec<Node>,
        backward: bool,
    ) -> Result<Self, Error> {
        let wave = Self { queue: roots.iter().map(|&root| (root, 0)).collect(), backward };
        for root in roots {
            space.reach(root, None, backward)?;
            space.report(wave.event(Queue, root, None, 0));
        }
        Ok(wave)
    }

    #[inline]
    fn event(
        &self,
        kind: SearchEventKind,
        node: Node,
        from: Option<Node>,
        steps: u32,
    ) -> SearchEvent {
        let cost = Cost::from(u64::from(steps));
        let event = SearchEvent::new(kind, node, from).priced(cost, cost);
        SearchEvent { backward: self.backward, ..event }
    }

    #[inline]
    fn take(&mut self, space: &mut Space<impl FnMut(SearchEvent)>) -> Option<(Node, u32)> {
        let (node, steps) = self.queue.pop_front()?;
        space.report(self.event(Take, node, None, steps));
        Some((node, steps))
    }

    /// Queues the unmarked neighbours of a node, and stops at one that the other wave has marked.
    #[inline]
    fn spread(
        &mut self,
        space: &mut Space<impl FnMut(SearchEvent)>,
        (node, steps): (Node, u32),
    ) -> Result<Option<Contact>, Error> {
        for way in 0..space.choices(node) {
            let next = match self.backward {
                false => space.ahead(node, way).map(|(next, _)| next),
                true => space.behind(node, way),
            };
            let Some(next) = next else { continue };
            let mark = space.mark(next);
            if !mark.is_set() {
                space.reach(next, Some((node, way)), self.backward)?;
                space.report(self.event(Queue, next, Some(node), steps + 1));
                self.queue.push_back((next, steps + 1));
            } else if mark.is_backward() != self.backward {
                return Ok(Some(Contact { own: node, way, other: next }));
            }
        }
        Ok(None)
    }
}

pub(super) fn search(space: &mut Space<impl FnMut(SearchEvent)>) -> Result<Option<Actions>, Error> {
    let roots = space.roots();
    let mut wave = Wave::new(space, roots, false)?;
    while let Some(taken) = wave.take(space) {
        if space.is_target(taken.0) {
            return Ok(Some(space.arrive(taken.0, true)));
        }
        wave.spread(space, taken)?;
    }
    Ok(None)
}

/// The waves take turns a whole ring at a time. Taking turns cell by cell would let the first
/// contact be one step too long.
pub(super) fn from_both_ends(
    space: &mut Space<impl FnMut(SearchEvent)>,
) -> Result<Option<Actions>, Error> {
    let roots = space.roots();
    let there_already = roots.iter().copied().find(|&root| space.is_target(root));
    let forward = Wave::new(space, roots, false)?;
    if let Some(root) = there_already {
        return Ok(Some(space.arrive(root, true)));
    }
    let open = space.leg.to.iter().filter(|&&at| space.model.maze().is_floor(at));
    let targets = open.map(|&at| Node::new(0, at)).collect();
    let mut waves = [forward, Wave::new(space, targets, true)?];
    while waves.iter().all(|wave| !wave.queue.is_empty()) {
        let wave = &mut waves[0];
        for _ in 0..wave.queue.len() {
            let Some(taken) = wave.take(space) else { break };
            if let Some(Contact { own, way, other }) = wave.spread(space, taken)? {
                let (near, far) = if wave.backward { (other, own) } else { (own, other) };
                space.report(SearchEvent::new(Meet, far, Some(near)));
                let mut actions = space.retrace(near, true);
                actions.push(space.action_into(far, way));
                actions.extend(space.retrace(far, true).iter());
                return Ok(Some(actions));
            }
        }
        waves.swap(0, 1);
    }
    Ok(None)
}
