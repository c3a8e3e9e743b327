//! Every region that play can reach with every inventory, and from which of them it can still be
//! won. Inventories only grow, so each is one layer, flooded once on the way out and once back.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::errands::{Entrance, Errands, NEVER};
use super::inventories::Inventories;
use super::regions::Regions;
use crate::error::Error;
use crate::maze::Model;
use crate::maze::mechanics::Item;
use crate::search::buckets::Buckets;
use crate::search::budget::Budget;

/// What is taken at once wherever a player could fetch it and come back at no loss. That spares
/// trying every order, but only answers what a careful player can do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Greed {
    /// Every state is visited and kept.
    None,
    /// Reaches every region that some walk does.
    Keys,
    /// Wins if some walk does. What lies beyond an exit may be missed.
    All,
}

impl Greed {
    fn takes(self, item: &Item) -> bool {
        match item {
            Item::Key(_) => self != Self::None,
            Item::Lever(_) => self == Self::All,
            Item::Door(_) => false,
        }
    }
}

pub(super) struct Layers<'a> {
    pub errands: Errands<'a>,
    /// The inventories in the order flooded.
    order: Vec<u32>,
    /// By inventory and region: the fewest breaks used to get there; after
    /// [`look_back`](Self::look_back), the fewest needed to win from there.
    rows: Vec<Box<[u32]>>,
    reached: Vec<bool>,
}

impl<'a> Layers<'a> {
    /// `held` is an inventory to set out with.
    pub(super) fn explore(
        model: &'a Model,
        regions: &'a Regions,
        starts: &[u32],
        held: Option<&[u64]>,
        greed: Greed,
        budget: Budget,
    ) -> Result<Self, Error> {
        let mut layers = Self {
            errands: Errands::new(model, regions),
            order: Vec::new(),
            rows: Vec::new(),
            reached: vec![false; regions.len()],
        };
        let (mut seeds, mut waiting) = (Vec::<Vec<Entrance>>::new(), BinaryHeap::new());
        let mut leaving: Vec<Entrance> =
            starts.iter().filter_map(|&start| Some((regions.of(start)?, 0))).collect();
        let (mut inventory, mut states, mut unflooded) = (Inventories::EMPTY, 0, 0);
        if let Some(held) = held {
            inventory = layers.errands.inventories.number(held);
        }
        let mut row = Vec::new();
        budget.progress.begin(budget.max_states() as u64);
        loop {
            for &(region, breaks) in &leaving {
                let Some(next) = layers.errands.after(inventory, region) else { continue };
                seeds.resize_with(seeds.len().max(next as usize + 1), Vec::new);
                if seeds[next as usize].is_empty() {
                    waiting.push(Reverse((layers.errands.inventories.size(next), next)));
                }
                seeds[next as usize].push((region, breaks));
                unflooded += 1;
            }
            let Some(Reverse((_, next))) = waiting.pop() else { return Ok(layers) };
            inventory = next;
            let entries = std::mem::take(&mut seeds[inventory as usize]);
            unflooded -= entries.len();
            let count = layers.errands.flood(inventory, &entries, &mut row, &mut leaving);
            layers.record(inventory, &row, greed);
            layers
                .errands
                .keep_one_if_free(inventory, &entries, &mut leaving, |_, item| greed.takes(item));
            states += count;
            let kept =
                layers.bytes() + 2 * (size_of_val(&seeds[..]) + unflooded * size_of::<Entrance>());
            budget.check(states, kept)?;
            budget.progress.advance(count as u64)?;
        }
    }

    fn record(&mut self, inventory: u32, row: &[u32], greed: Greed) {
        self.reached.iter_mut().zip(row).for_each(|(reached, &used)| *reached |= used != NEVER);
        if greed == Greed::None {
            self.order.push(inventory);
            self.rows.resize_with(self.rows.len().max(inventory as usize + 1), Box::default);
            self.rows[inventory as usize] = row.into();
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let rows = self.order.len() * (self.errands.regions.len() + 4) * size_of::<u32>();
        rows + 2 * size_of_val(&self.rows[..])
            + self.errands.inventories.bytes()
            + self.errands.regions.bytes()
    }

    pub(super) fn is_won(&self) -> bool {
        self.errands.won
    }

    /// For each region, whether some walk gets there.
    pub(super) fn into_reached(self) -> Vec<bool> {
        self.reached
    }

    /// Works out the breaks needed to win from each state, and gives for each region the most that
    /// any state reached there needs. It takes a search without greed.
    pub(super) fn look_back(&mut self, budget: Budget) -> Result<Vec<u32>, Error> {
        let regions = self.errands.regions;
        let all = 0..regions.len() as u32;
        let exits: Vec<u32> = all.clone().filter(|&region| regions.get(region).is_exit).collect();
        let items: Vec<u32> = all.filter(|&region| regions.get(region).item.is_some()).collect();
        let (mut worst, mut batch) = (vec![0; regions.len()], Vec::new());
        let mut queue = Buckets::default();
        let mut needs = vec![NEVER; regions.len()];
        budget.progress.begin(self.order.len() as u64);
        for index in (0..self.order.len()).rev() {
            let inventory = self.order[index];
            let mut row = std::mem::take(&mut self.rows[inventory as usize]);
            let is_reached = |region: &u32| row[*region as usize] != NEVER;
            let wins = self.errands.wins(inventory);
            let plays_on =
                |region: &u32| is_reached(region) && !(wins && regions.get(*region).is_exit);
            needs.fill(NEVER);
            for &exit in exits.iter().filter(|exit| wins && is_reached(exit)) {
                needs[exit as usize] = 0;
                queue.push(0, exit);
            }
            // An item that changes the inventory is entered in a later layer, which is done.
            for &item in items.iter().filter(|item| !is_reached(item)) {
                if regions.back.next(item).iter().any(plays_on)
                    && let Some(next) = self.errands.after(inventory, item)
                    && let need = self.need(next, item)
                    && need != NEVER
                {
                    needs[item as usize] = need;
                    queue.push(need.into(), item);
                }
            }
            while let Some(need) = queue.take(&mut batch) {
                while let Some(region) = batch.pop() {
                    if u64::from(needs[region as usize]) != need {
                        continue;
                    }
                    let is_wall = regions.get(region).is_wall;
                    let offer = need as u32 + u32::from(is_wall);
                    for &from in regions.back.next(region).iter().filter(|from| is_reached(from)) {
                        if offer < needs[from as usize] {
                            needs[from as usize] = offer;
                            if is_wall { queue.push(offer.into(), from) } else { batch.push(from) }
                        }
                    }
                }
            }
            for ((slot, &need), worst) in row.iter_mut().zip(&needs).zip(&mut worst) {
                if *slot != NEVER {
                    (*slot, *worst) = (need, need.max(*worst));
                }
            }
            self.rows[inventory as usize] = row;
            budget.progress.advance(1)?;
        }
        Ok(worst)
    }

    /// The fewest breaks with which a state that was reached can be won.
    #[inline]
    pub(super) fn need(&self, inventory: u32, region: u32) -> u32 {
        let row = self.rows.get(inventory as usize);
        row.and_then(|row| row.get(region as usize)).map_or(NEVER, |&need| need)
    }
}
