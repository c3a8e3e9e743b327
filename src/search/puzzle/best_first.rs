//! A* over the states of a network: a place, an inventory and the breaks used.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use super::inventories::Inventories;
use super::network::{Link, Network, ORIGIN};
use crate::error::Error;
use crate::maze::{Cost, Walk};
use crate::search::budget::{Budget, growth, push_sparingly};
use crate::search::weighted::{Arrival, Vertex};

/// A state, and the way by which it was reached.
#[derive(Clone, Copy, Debug)]
pub(super) struct Label {
    pub cost: Cost,
    pub cell: u32,
    pub inventory: u32,
    pub breaks: u32,
    parent: u32,
}

/// What a heuristic says of a state.
pub(super) enum Estimate {
    Reached,
    DeadEnd,
    /// At least this much is still to pay. Where breaks are spared, it may fall along a link by no
    /// more than the link costs, since a settled state is not taken up again.
    AtLeast(u64),
}

/// What a search is after.
pub(super) trait Goal {
    /// Whether a state may give way to one that is no dearer and has used fewer breaks. That takes
    /// a goal for which fewer are never worse, and an estimate that does not count them.
    const SPARES_BREAKS: bool = true;

    fn heuristic(
        &mut self,
        label: &Label,
        stop: Option<u32>,
        vertex: Vertex,
        bits: &[u64],
    ) -> Result<Estimate, Error>;

    /// Hears of each state once its cost is final, in order of cost plus estimate.
    fn settle(&mut self, _: &Label) {}
}

/// What is known of a place and inventory.
struct Slot {
    /// The cheapest label offered.
    label: u32,
    /// The fewest breaks of a settled label.
    fewest_breaks: u32,
}

struct Search<'s, 'n, A> {
    network: &'s mut Network<'n>,
    inventories: &'s mut Inventories,
    goal: &'s mut A,
    labels: Vec<Label>,
    slots: HashTable<Slot>,
    /// Among equals the newest label comes first, which runs straight down a plateau.
    queue: BinaryHeap<(Reverse<Cost>, u32, bool)>,
}

/// The cheapest walk from a start to the goal.
pub(super) fn search<A: Goal>(
    network: &mut Network,
    inventories: &mut Inventories,
    goal: &mut A,
    budget: Budget,
) -> Result<Option<Walk>, Error> {
    let (labels, slots, queue) = (Vec::new(), HashTable::new(), BinaryHeap::new());
    let mut search = Search { network, inventories, goal, labels, slots, queue };
    let Some(hops) = search.run(budget)?.map(|last| search.hops(last)) else { return Ok(None) };
    drop(search);
    network.walk(&hops, budget).map(Some)
}

impl<A: Goal> Search<'_, '_, A> {
    fn run(&mut self, budget: Budget) -> Result<Option<u32>, Error> {
        let inventory = Inventories::EMPTY;
        self.labels.push(Label { cost: Cost::ZERO, cell: ORIGIN, inventory, breaks: 0, parent: 0 });
        let (mut links, mut next) = (Vec::new(), 0);
        loop {
            let (label, before) = (self.labels[next as usize], self.labels.len());
            let bytes = size_of_val(&self.labels[..])
                + size_of_val(self.queue.as_slice())
                + self.slots.allocation_size()
                + self.inventories.bytes();
            budget.check(before, bytes + self.network.bytes())?;
            self.network.links(label.cell, self.ends(&label), budget.beside(bytes), &mut links)?;
            links.iter().try_for_each(|link| self.offer(&label, next, link))?;
            budget.progress.advance((self.labels.len() - before) as u64)?;
            next = loop {
                match self.queue.pop() {
                    None => return Ok(None),
                    Some((_, index, true)) => return Ok(Some(index)),
                    Some((_, index, false)) if self.settle(index) => break index,
                    Some(_) => {}
                }
            };
        }
    }

    /// The marks at which play ends for this state.
    fn ends(&self, label: &Label) -> u8 {
        let wins = self.network.model.levers().all_pulled(self.inventories.bits(label.inventory));
        if wins { Vertex::FINISH } else { 0 }
    }

    fn key(label: &Label) -> (u32, u32, u32) {
        (label.cell, label.inventory, if A::SPARES_BREAKS { 0 } else { label.breaks })
    }

    #[inline]
    fn offer(&mut self, from: &Label, parent: u32, link: &Link) -> Result<(), Error> {
        let (max_breaks, breaks) =
            (self.network.max_breaks, from.breaks.checked_add(link.to.breaks));
        let Some(breaks) = breaks.filter(|&used| max_breaks.is_none_or(|most| used <= most)) else {
            return Ok(());
        };
        let inventory = match link.stop {
            Some(stop) => {
                self.inventories.after(from.inventory, self.network.stops[stop as usize].1)
            }
            None => Some(from.inventory),
        };
        let Some(inventory) = inventory else { return Ok(()) };
        let (cost, cell) = (from.cost + link.to.cost, link.to.cell);
        let label = Label { cost, cell, inventory, breaks, parent };
        let (vertex, bits) = (self.network.terrain.vertex(cell), self.inventories.bits(inventory));
        let (estimate, met) = match self.goal.heuristic(&label, link.stop, vertex, bits)? {
            Estimate::Reached => (0, true),
            Estimate::AtLeast(rest) if link.stop.is_some() || !self.network.is_reduced() => {
                (rest, false)
            }
            _ => return Ok(()),
        };
        let (index, labels) = (self.labels.len() as u32, &self.labels);
        let key_of = |slot: &Slot| Self::key(&labels[slot.label as usize]);
        let (key, rehash) = (Self::key(&label), |slot: &Slot| FxBuildHasher.hash_one(key_of(slot)));
        match self.slots.entry(FxBuildHasher.hash_one(key), |slot| key_of(slot) == key, rehash) {
            Entry::Vacant(entry) => {
                entry.insert(Slot { label: index, fewest_breaks: u32::MAX });
            }
            Entry::Occupied(entry) => {
                let slot = entry.into_mut();
                let cheapest = &labels[slot.label as usize];
                let spares =
                    max_breaks.is_some() && breaks < cheapest.breaks.min(slot.fewest_breaks);
                if (cost, breaks) < (cheapest.cost, cheapest.breaks) {
                    slot.label = index;
                } else if !spares {
                    return Ok(());
                }
            }
        }
        push_sparingly(&mut self.labels, label);
        if self.queue.len() == self.queue.capacity() {
            self.queue.reserve_exact(growth(self.queue.len()));
        }
        self.queue.push((Reverse(cost + Cost::from(estimate)), index, met));
        Ok(())
    }

    /// Whether a label taken from the queue is better in some way than all before it.
    fn settle(&mut self, index: u32) -> bool {
        let (labels, label) = (&self.labels, &self.labels[index as usize]);
        let key = Self::key(label);
        let same = |slot: &Slot| Self::key(&labels[slot.label as usize]) == key;
        let slot = self.slots.find_mut(FxBuildHasher.hash_one(key), same).expect("it was offered");
        let better = match self.network.max_breaks {
            Some(_) if A::SPARES_BREAKS => label.breaks < slot.fewest_breaks,
            _ => slot.label == index,
        };
        if better {
            slot.fewest_breaks = label.breaks;
            self.goal.settle(label);
        }
        better
    }

    fn hops(&self, mut index: u32) -> Vec<(Arrival, u8)> {
        let mut hops = Vec::new();
        while index != 0 {
            let label = &self.labels[index as usize];
            let from = &self.labels[label.parent as usize];
            let cost = Cost::new(
                label.cost.straight() - from.cost.straight(),
                label.cost.diagonal() - from.cost.diagonal(),
            );
            let arrival = Arrival { cost, breaks: label.breaks - from.breaks, cell: label.cell };
            hops.push((arrival, self.ends(from)));
            index = label.parent;
        }
        hops.reverse();
        hops
    }
}
