//! Play over regions with one inventory: where it gets to, and which errands would change it.

use super::inventories::Inventories;
use super::regions::Regions;
use crate::maze::Model;
use crate::maze::mechanics::{Effect, Item};
use crate::search::buckets::Buckets;

/// In a count of breaks: not with any number.
pub(super) const NEVER: u32 = u32::MAX;

/// A region, and the breaks used to get there.
pub(super) type Entrance = (u32, u32);

pub(super) struct Errands<'a> {
    pub model: &'a Model,
    pub regions: &'a Regions<'a>,
    pub inventories: Inventories,
    /// Whether play ends at an exit once every lever is pulled.
    pub ends_on_winning: bool,
    /// Set by any flood that comes to such an exit.
    pub won: bool,
    max_breaks: u32,
    queue: Buckets<u32>,
    trial: Vec<u32>,
}

impl<'a> Errands<'a> {
    pub(super) fn new(model: &'a Model, regions: &'a Regions) -> Self {
        Self {
            model,
            regions,
            inventories: Inventories::new(model),
            ends_on_winning: true,
            won: false,
            max_breaks: model.maze().rules().breaks.min(NEVER - 1),
            queue: Buckets::default(),
            trial: Vec::new(),
        }
    }

    /// The inventory after entering a region, unless it is locked.
    pub(super) fn after(&mut self, inventory: u32, region: u32) -> Option<u32> {
        let item = self.regions.get(region).item;
        item.map_or(Some(inventory), |item| self.inventories.after(inventory, item))
    }

    /// Whether play ends at an exit for a player with this inventory.
    pub(super) fn wins(&self, inventory: u32) -> bool {
        self.ends_on_winning && self.model.levers().all_pulled(self.inventories.bits(inventory))
    }

    /// Fills `row` with the fewest breaks used to get to each region, and `errands` with the
    /// regions that would change the inventory. Gives the number of regions reached.
    pub(super) fn flood(
        &mut self,
        inventory: u32,
        entrances: &[Entrance],
        row: &mut Vec<u32>,
        errands: &mut Vec<Entrance>,
    ) -> usize {
        let bits = self.inventories.bits(inventory);
        let (wins, mut count, mut batch) = (self.wins(inventory), 0, Vec::new());
        row.clear();
        row.resize(self.regions.len(), NEVER);
        errands.clear();
        for &(region, used) in entrances {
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
                    if offer >= row[to as usize] || offer > self.max_breaks {
                        continue;
                    }
                    match next.item.map_or(Effect::Nothing, |item| item.effect(bits)) {
                        Effect::Locked => continue,
                        Effect::Gains(_) => errands.push((to, used)),
                        Effect::Nothing if next.is_wall => self.queue.push(offer.into(), to),
                        Effect::Nothing => batch.push(to),
                    }
                    row[to as usize] = offer;
                }
            }
        }
        errands.iter().for_each(|&(region, _)| row[region as usize] = NEVER);
        count
    }

    /// Cuts `errands` down to one that is `wanted`, if the player can run it and be back at every
    /// entrance, with more in hand and no more breaks used. All the others can then wait.
    pub(super) fn keep_one_if_free(
        &mut self,
        inventory: u32,
        entrances: &[Entrance],
        errands: &mut Vec<Entrance>,
        wanted: impl Fn(u32, &Item) -> bool,
    ) {
        let Some(fewest) = entrances.iter().map(|&(_, used)| used).min() else { return };
        if errands.len() < 2 {
            return;
        }
        let mut row = std::mem::take(&mut self.trial);
        let free = errands.iter().copied().find(|&(region, used)| {
            let is_wanted = self.regions.get(region).item.is_some_and(|item| wanted(region, item));
            let richer = (is_wanted && used == fewest).then(|| self.after(inventory, region));
            richer.flatten().is_some_and(|richer| {
                self.flood(richer, &[(region, used)], &mut row, &mut Vec::new());
                entrances.iter().all(|&(entrance, used)| row[entrance as usize] <= used)
            })
        });
        self.trial = row;
        if let Some(free) = free {
            *errands = vec![free];
        }
    }
}
