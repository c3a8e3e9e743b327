//! Hub labels: every subgoal lists its distance to a few hubs, chosen so that any two subgoals share
//! a hub on a cheapest route between them. A query compares lists and searches nothing.
//!
//! They are made by pruned landmark labelling (Akiba, Iwata and Yoshida, 2013): hubs take turns to
//! grow a tree of cheapest routes, which stops wherever an earlier hub serves as well. The trees are
//! kept, so a route is two climbs to the shared hub.

use super::graph::{End, Graph, Place};
use super::tree::Branch;
use crate::search::jump::frontier::NONE;
use crate::search::jump::length::{Length, UNREACHED};

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub length: Length,
    /// Hubs are numbered in the order of their turns, so the busiest lie together in memory.
    pub hub: u32,
    /// Where this subgoal is in the hub's tree.
    link: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Link {
    place: Place,
    parent: u32,
}

#[derive(Debug)]
pub(super) struct Labels {
    /// For each subgoal, by rising hub.
    lists: Vec<Vec<Entry>>,
    /// All the trees. A parent lies just before its largest child, so a climb mostly reads in line.
    links: Vec<Link>,
    hubs: u32,
}

/// The distance from one end to each hub; [`UNREACHED`] throughout between queries.
#[derive(Clone, Debug, Default)]
pub(super) struct HubLengths(Vec<Length>);

/// Where the two halves of a cheapest route meet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting {
    pub length: Length,
    hub: u32,
    exit_link: u32,
}

impl Labels {
    /// What an entry takes at most, with its link and the spare room of both.
    pub(super) const BYTES_PER_ENTRY: usize = (size_of::<Entry>() + size_of::<Link>()) * 5 / 4;

    pub(super) fn new(nodes: usize) -> Self {
        Self { lists: vec![Vec::new(); nodes], links: Vec::new(), hubs: 0 }
    }

    pub(super) fn entries(&self) -> usize {
        self.links.len()
    }

    pub(super) fn bytes(&self) -> usize {
        let entries: usize = self.lists.iter().map(Vec::capacity).sum();
        size_of_val(&*self.lists) + entries * size_of::<Entry>() + size_of_val(&*self.links)
    }

    #[inline]
    pub(super) fn of(&self, node: u32) -> &[Entry] {
        &self.lists[node as usize]
    }

    /// Makes the roots of these trees the next hubs.
    pub(super) fn add_hubs(&mut self, graph: &Graph, trees: &[Branch]) {
        let first = self.links.len() as u32;
        for (link, branch) in (first..).zip(trees) {
            self.hubs += u32::from(branch.parent == NONE);
            let parent = if branch.parent == NONE { NONE } else { first + branch.parent };
            push_frugally(&mut self.links, Link { place: graph.place(branch.node), parent });
            let entry = Entry { length: branch.length, hub: self.hubs - 1, link };
            push_frugally(&mut self.lists[branch.node as usize], entry);
        }
    }

    /// The best hub between two cells.
    pub(super) fn meet(
        &self,
        graph: &Graph,
        [start, exit]: [End; 2],
        HubLengths(lengths): &mut HubLengths,
    ) -> Option<Meeting> {
        lengths.resize(self.hubs as usize, UNREACHED);
        let lengths = &mut lengths[..];
        for &node in start.joins {
            let lead = graph.span(node, start.at);
            for entry in self.of(node) {
                let known = &mut lengths[entry.hub as usize];
                *known = (*known).min(lead + entry.length);
            }
        }
        let mut best = Meeting { length: UNREACHED, hub: NONE, exit_link: NONE };
        for &node in exit.joins {
            let lead = graph.span(node, exit.at);
            for entry in self.of(node) {
                let length = lengths[entry.hub as usize] + entry.length + lead;
                if length < best.length {
                    best = Meeting { length, hub: entry.hub, exit_link: entry.link };
                }
            }
        }
        for &node in start.joins {
            self.of(node).iter().for_each(|entry| lengths[entry.hub as usize] = UNREACHED);
        }
        (best.length < UNREACHED).then_some(best)
    }

    /// Lists the subgoals of the route through a meeting, from the start on.
    pub(super) fn trace(
        &self,
        graph: &Graph,
        start: End,
        meeting: Meeting,
        places: &mut Vec<Place>,
    ) {
        let ways_in = start.joins.iter().filter_map(|&node| {
            let list = self.of(node);
            let entry = list[list.binary_search_by_key(&meeting.hub, |entry| entry.hub).ok()?];
            Some((graph.span(node, start.at) + entry.length, entry.link))
        });
        let (_, start_link) = ways_in.min().expect("the start reached the hub");
        self.climb(start_link, places);
        places.pop();
        let hub = places.len();
        self.climb(meeting.exit_link, places);
        places[hub..].reverse();
    }

    fn climb(&self, mut at: u32, places: &mut Vec<Place>) {
        while let Some(link) = self.links.get(at as usize) {
            places.push(link.place);
            at = link.parent;
        }
    }
}

/// Grows by a quarter, where doubling would waste much of the memory allowed.
fn push_frugally<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        list.reserve_exact(list.len() / 4 + 4);
    }
    list.push(item);
}
