//! Every region that play can reach with every inventory, and from which of them it can still be
//! won. Inventories only grow, so each is one layer, flooded once on the way out and once back.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::inventories::Inventories;
use super::regions::Regions;
use crate::error::Error;
use crate::maze::Game;
use crate::maze::item::{Effect, Item};
use crate::search::budget::Budget;
use crate::search::weighted::Buckets;

/// In a count of breaks: not with any number.
pub(super) const NEVER: u32 = u32::MAX;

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

/// A region and a count of breaks.
type Spot = (u32, u32);

pub(super) struct Layers<'a> {
    game: &'a Game<'a>,
    regions: &'a Regions<'a>,
    ration: u32,
    pub inventories: Inventories,
    /// The inventories in the order flooded.
    order: Vec<u32>,
    /// By inventory and region: the fewest breaks used to get there; after
    /// [`look_back`](Self::look_back), the fewest needed to win from there.
    rows: Vec<Box<[u32]>>,
    reached: Vec<bool>,
    won: bool,
    queue: Buckets<u32>,
}

impl<'a> Layers<'a> {
    pub(super) fn explore(
        game: &'a Game,
        regions: &'a Regions,
        starts: &[u32],
        greed: Greed,
        budget: Budget,
    ) -> Result<Self, Error> {
        let mut layers = Self {
            game,
            regions,
            ration: game.maze().rules().breaks.min(NEVER - 1),
            inventories: Inventories::new(game),
            order: Vec::new(),
            rows: Vec::new(),
            reached: vec![false; regions.len()],
            won: false,
            queue: Buckets::default(),
        };
        let (mut seeds, mut waiting) = (Vec::<Vec<Spot>>::new(), BinaryHeap::new());
        let mut leaving: Vec<Spot> =
            starts.iter().filter_map(|&start| Some((regions.of(start)?, 0))).collect();
        let (mut inventory, mut states, mut unflooded) = (Inventories::EMPTY, 0, 0);
        let (mut row, mut trial) = (vec![NEVER; regions.len()], Vec::new());
        budget.progress.begin(budget.max_states() as u64);
        loop {
            for &(region, breaks) in &leaving {
                let Some(next) = layers.after(inventory, region) else { continue };
                seeds.resize_with(seeds.len().max(next as usize + 1), Vec::new);
                if seeds[next as usize].is_empty() {
                    waiting.push(Reverse((layers.inventories.size(next), next)));
                }
                seeds[next as usize].push((region, breaks));
                unflooded += 1;
            }
            let Some(Reverse((_, next))) = waiting.pop() else { return Ok(layers) };
            inventory = next;
            let entries = std::mem::take(&mut seeds[inventory as usize]);
            unflooded -= entries.len();
            let count = layers.flood(inventory, &entries, &mut row, &mut leaving);
            layers.record(inventory, &row, greed);
            if let Some(errand) =
                layers.free_errand(inventory, &entries, &leaving, greed, &mut trial)
            {
                leaving = vec![errand];
            }
            states += count;
            let kept =
                layers.bytes() + 2 * (size_of_val(&seeds[..]) + unflooded * size_of::<Spot>());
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
        let rows = self.order.len() * (self.regions.len() + 4) * size_of::<u32>();
        rows + 2 * size_of_val(&self.rows[..]) + self.inventories.bytes() + self.regions.bytes()
    }

    fn after(&mut self, inventory: u32, region: u32) -> Option<u32> {
        let item = self.regions.get(region).item;
        item.map_or(Some(inventory), |item| self.inventories.after(inventory, item))
    }

    /// Fills `row` for one inventory, and `leaving` with the regions that would change it. Gives the
    /// number of regions reached.
    fn flood(
        &mut self,
        inventory: u32,
        entries: &[Spot],
        row: &mut [u32],
        leaving: &mut Vec<Spot>,
    ) -> usize {
        let bits = self.inventories.bits(inventory);
        let (wins, mut count, mut batch) = (self.game.opens_exits(bits), 0, Vec::new());
        row.fill(NEVER);
        leaving.clear();
        for &(region, used) in entries {
            if used < row[region as usize] {
                row[region as usize] = used;
                self.queue.push(used.into(), region);
            }
        }
        while let Some(used) = self.queue.take(&mut batch) {
            let used = used as u32;
            while let Some(region) = batch.pop() {
                if row[region as usize] != used {
                    continue;
                }
                count += 1;
                if wins && self.regions.get(region).is_exit {
                    self.won = true;
                    continue;
                }
                for &to in self.regions.onward.next(region) {
                    let next = self.regions.get(to);
                    let offer = used + u32::from(next.is_wall);
                    if offer >= row[to as usize] || offer > self.ration {
                        continue;
                    }
                    match next.item.map_or(Effect::Nothing, |item| item.effect(bits)) {
                        Effect::Locked => continue,
                        Effect::Gains(_) => leaving.push((to, used)),
                        Effect::Nothing if next.is_wall => self.queue.push(offer.into(), to),
                        Effect::Nothing => batch.push(to),
                    }
                    row[to as usize] = offer;
                }
            }
        }
        leaving.iter().for_each(|&(region, _)| row[region as usize] = NEVER);
        count
    }

    /// One of `leaving` after which the player can be back at every entry of this layer, with more
    /// in hand and no more breaks used. All other ways out of the layer can then wait.
    fn free_errand(
        &mut self,
        inventory: u32,
        entries: &[Spot],
        leaving: &[Spot],
        greed: Greed,
        row: &mut Vec<u32>,
    ) -> Option<Spot> {
        if greed == Greed::None || leaving.len() < 2 {
            return None;
        }
        row.resize(self.regions.len(), NEVER);
        let fewest = entries.iter().map(|&(_, used)| used).min()?;
        leaving.iter().copied().find(|&(region, used)| {
            let wanted = self.regions.get(region).item.is_some_and(|item| {
                item.is_key() || greed == Greed::All && matches!(item, Item::Lever { .. })
            });
            let richer = (wanted && used == fewest).then(|| self.after(inventory, region));
            richer.flatten().is_some_and(|richer| {
                self.flood(richer, &[(region, used)], row, &mut Vec::new());
                entries.iter().all(|&(entry, used)| row[entry as usize] <= used)
            })
        })
    }

    pub(super) fn is_won(&self) -> bool {
        self.won
    }

    /// For each region, whether some walk gets there.
    pub(super) fn reached(&self) -> &[bool] {
        &self.reached
    }

    /// Works out the breaks needed to win from each state, and gives for each region the most that
    /// any state reached there needs. It takes a search without greed.
    pub(super) fn look_back(&mut self, budget: Budget) -> Result<Vec<u32>, Error> {
        let regions = self.regions;
        let all = 0..regions.len() as u32;
        let exits: Vec<u32> = all.clone().filter(|&region| regions.get(region).is_exit).collect();
        let items: Vec<u32> = all.filter(|&region| regions.get(region).item.is_some()).collect();
        let (mut worst, mut batch) = (vec![0; regions.len()], Vec::new());
        let mut needs = vec![NEVER; regions.len()];
        budget.progress.begin(self.order.len() as u64);
        for index in (0..self.order.len()).rev() {
            let inventory = self.order[index];
            let mut row = std::mem::take(&mut self.rows[inventory as usize]);
            let is_reached = |region: &u32| row[*region as usize] != NEVER;
            let wins = self.game.opens_exits(self.inventories.bits(inventory));
            let plays_on =
                |region: &u32| is_reached(region) && !(wins && regions.get(*region).is_exit);
            needs.fill(NEVER);
            for &exit in exits.iter().filter(|exit| wins && is_reached(exit)) {
                needs[exit as usize] = 0;
                self.queue.push(0, exit);
            }
            // An item that changes the inventory is entered in a later layer, which is done.
            for &item in items.iter().filter(|item| !is_reached(item)) {
                if regions.back.next(item).iter().any(plays_on)
                    && let Some(next) = self.after(inventory, item)
                    && let need = self.need(next, item)
                    && need != NEVER
                {
                    needs[item as usize] = need;
                    self.queue.push(need.into(), item);
                }
            }
            while let Some(need) = self.queue.take(&mut batch) {
                while let Some(region) = batch.pop() {
                    if u64::from(needs[region as usize]) != need {
                        continue;
                    }
                    let is_wall = regions.get(region).is_wall;
                    let offer = need as u32 + u32::from(is_wall);
                    for &from in regions.back.next(region).iter().filter(|from| is_reached(from)) {
                        if offer < needs[from as usize] {
                            needs[from as usize] = offer;
                            if is_wall {
                                self.queue.push(offer.into(), from)
                            } else {
                                batch.push(from)
                            }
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
