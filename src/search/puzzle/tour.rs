//! A lower bound on the cost of winning: the cheapest tour, with every door open, of the levers and
//! of the keys that no winner can do without. It is tabled for every subset of them by the dynamic
//! programme of Held and Karp. With levers alone it is exact, and the search walks straight home.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::network::{Network, ORIGIN};
use crate::error::Error;
use crate::grid::memory;
use crate::maze::Bits;
use crate::maze::mechanics::{Door, Item};
use crate::search::budget::Budget;
use crate::search::members;
use crate::search::weighted::Vertex;

/// The most targets in a tour: its table then takes 84 MB.
pub(crate) const MAX_TARGETS: usize = 20;
/// No way. Twice this still fits.
const NEVER: u32 = u32::MAX / 2;

/// The network as a graph with rounded-down lengths. The origin and the exit follow the stops.
pub(super) struct Outline {
    /// For each node, where its links come from, and their lengths.
    into: Vec<Vec<(usize, u64)>>,
    onward: Vec<Vec<usize>>,
}

/// A stop that every winner visits.
#[derive(Clone, Copy)]
struct Target {
    stop: usize,
    bit: usize,
}

pub(super) struct Tour {
    targets: Vec<Target>,
    /// For each target, those that must come before it.
    before: Vec<usize>,
    /// For each stop, how far it is to each target, then to an exit.
    distance: Vec<u32>,
    /// For each set of targets and each member, the least from that member through the rest to an exit.
    finish: Vec<u32>,
    /// Lengths are divided by 2 to this power, so that they fit.
    shift: u32,
}

impl Outline {
    pub(super) fn new(network: &mut Network, budget: Budget) -> Result<Self, Error> {
        let (origin, exit) = (network.stops.len(), network.stops.len() + 1);
        let mut outline = Self { into: vec![vec![]; exit + 1], onward: vec![vec![]; exit + 1] };
        let (mut links, mut pending, mut seen) = (Vec::new(), vec![origin], vec![false; exit + 1]);
        budget.progress.begin((exit * network.terrain.cells()) as u64);
        while let Some(from) = pending.pop() {
            let cell = network.stops.get(from).map_or(ORIGIN, |stop| stop.0);
            network.links(cell, 0, budget, &mut links)?;
            let wins = from != origin && network.terrain.vertex(cell).is(Vertex::GOAL);
            let ends = links
                .iter()
                .map(|link| (link.stop.map_or(exit, |stop| stop as usize), link.to.cost.floor()));
            for (to, length) in ends.chain(wins.then_some((exit, 0))) {
                outline.into[to].push((from, length));
                outline.onward[from].push(to);
                if !std::mem::replace(&mut seen[to], true) && to != exit {
                    pending.push(to);
                }
            }
        }
        Ok(outline)
    }

    fn exit(&self) -> usize {
        self.into.len() - 1
    }

    fn distances_to(&self, target: usize) -> Vec<Option<u64>> {
        let mut distances = vec![None; self.into.len()];
        let mut queue = BinaryHeap::from([Reverse((0, target))]);
        while let Some(Reverse((distance, node))) = queue.pop() {
            if distances[node].is_none() {
                distances[node] = Some(distance);
                let fresh = self.into[node].iter().filter(|link| distances[link.0].is_none());
                queue.extend(fresh.map(|&(from, length)| Reverse((distance + length, from))));
            }
        }
        distances
    }

    /// Which nodes can be reached from the origin without entering one that `is_shut`.
    fn reach(&self, is_shut: impl Fn(usize) -> bool) -> Vec<bool> {
        let (mut reached, mut pending) = (vec![false; self.into.len()], vec![self.exit() - 1]);
        while let Some(node) = pending.pop() {
            for &to in &self.onward[node] {
                if !reached[to] && !is_shut(to) {
                    reached[to] = true;
                    pending.push(to);
                }
            }
        }
        reached
    }
}

/// The bit of the only key that opens a door, if there is just one such bit.
fn sole_key(door: &Item) -> Option<usize> {
    match door {
        Item::Door(Door::Lasting { key }) => Some(*key),
        Item::Door(Door::Spending { pool, .. }) if (pool.keys.len, pool.held) == (1, 0) => {
            Some(pool.keys.first)
        }
        _ => None,
    }
}

impl Tour {
    /// Tables the tour of at most `most` targets, and of no more sets than the budget has states.
    pub(super) fn new(
        network: &Network,
        outline: &Outline,
        most: usize,
        budget: Budget,
    ) -> Result<Self, Error> {
        let most = most.min(budget.max_states().max(1).ilog2() as usize);
        let (targets, before) = choose_targets(network, outline, most);
        let goals = targets.iter().map(|target| target.stop).chain([outline.exit()]);
        let columns: Vec<_> = goals.map(|goal| outline.distances_to(goal)).collect();
        let longest = columns.iter().flatten().flatten().max().map_or(0, |&longest| longest);
        let shift = (longest.saturating_mul(columns.len() as u64) >> 29).checked_ilog2();
        let shift = shift.map_or(0, |log| log + 1);
        // Rounding each link, and not each sum, keeps the triangle inequality.
        let columns = if shift == 0 { columns } else { shrunk_columns(outline, &targets, shift) };
        let distance = (0..network.stops.len())
            .flat_map(|stop| columns.iter().map(move |column| column[stop]))
            .map(|distance| distance.map_or(NEVER, |distance| distance as u32))
            .collect();
        let mut tour = Self { targets, before, distance, finish: Vec::new(), shift };
        let count = tour.targets.len();
        tour.finish = memory::filled(NEVER, count << count)?;
        budget.progress.begin(1 << count);
        for set in 1..1_usize << count {
            for first in members(set as u64).filter(|&first| tour.before[first] & set == 0) {
                let rest = tour.through(tour.targets[first].stop, set ^ 1 << first);
                tour.finish[set * count + first] = rest;
            }
            if set % 4096 == 0 {
                budget.progress.advance(4096)?;
            }
        }
        Ok(tour)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.finish[..])
    }

    #[inline]
    fn through(&self, stop: usize, set: usize) -> u32 {
        let count = self.targets.len();
        let distance = &self.distance[stop * (count + 1)..][..=count];
        if set == 0 {
            return distance[count];
        }
        // Non-members hold NEVER, so the loop needs no branch and vectorises.
        let finish = &self.finish[set * count..][..count];
        finish.iter().zip(distance).fold(NEVER, |least, (rest, first)| least.min(first + rest))
    }

    /// The least that a player on `stop` must still pay; `None` if they cannot win.
    #[inline]
    pub(super) fn estimate(&self, stop: u32, bits: &[u64]) -> Option<u64> {
        let missing = (self.targets.iter().enumerate()).fold(0, |set, (index, target)| {
            set | usize::from(!Bits::has(bits, target.bit)) << index
        });
        let least = self.through(stop as usize, missing);
        (least < NEVER).then(|| u64::from(least) << self.shift)
    }
}

fn shrunk_columns(outline: &Outline, targets: &[Target], shift: u32) -> Vec<Vec<Option<u64>>> {
    let mut shrunk = Outline { into: outline.into.clone(), onward: Vec::new() };
    shrunk.into.iter_mut().flatten().for_each(|link| link.1 >>= shift);
    let goals = targets.iter().map(|target| target.stop).chain([outline.exit()]);
    goals.map(|goal| shrunk.distances_to(goal)).collect()
}

/// The levers, then each key that lies in one place only and without which the exit or another
/// target is cut off; and for each, the set of those that must come before it.
fn choose_targets(network: &Network, outline: &Outline, most: usize) -> (Vec<Target>, Vec<usize>) {
    let item = |stop: usize| network.stops.get(stop).map(|stop| stop.1);
    let (mut targets, mut keys) = (Vec::new(), Vec::new());
    for (stop, &(_, item)) in network.stops.iter().enumerate() {
        match *item {
            Item::Lever(lever) => targets.push(Target { stop, bit: lever.bit }),
            Item::Key(key) => keys.push(Target { stop, bit: key.bit() }),
            Item::Door(_) => {}
        }
    }
    targets.sort_by_key(|lever| lever.bit);
    keys.sort_by_key(|key| key.bit);
    // A key, and what can be reached without it.
    let mut spare: Vec<(Target, Vec<bool>)> = (keys.chunk_by(|a, b| a.bit == b.bit))
        .filter(|alike| alike.len() == 1)
        .take(4 * most)
        .map(|alike| {
            (alike[0], outline.reach(|to| item(to).and_then(sole_key) == Some(alike[0].bit)))
        })
        .collect();
    let mut needed = Vec::new();
    while let Some(index) = spare.iter().position(|(_, reached)| {
        !reached[outline.exit()] || targets.iter().any(|target| !reached[target.stop])
    }) {
        let (key, reached) = spare.remove(index);
        targets.push(key);
        needed.push((key.stop, reached));
    }
    targets.truncate(most);
    let precedes = |first: &Target, then: &Target| match (item(first.stop), item(then.stop)) {
        (Some(Item::Lever(_)), Some(Item::Lever(then))) => then.after.iter().contains(&first.bit),
        _ => needed.iter().any(|(key, reached)| *key == first.stop && !reached[then.stop]),
    };
    let before = |then| {
        let firsts = targets.iter().enumerate().filter(|(_, first)| precedes(first, then));
        firsts.fold(0, |set, (index, _)| set | 1 << index)
    };
    let before = targets.iter().map(before).collect();
    (targets, before)
}
