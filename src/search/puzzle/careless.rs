//! Soft-locks among too many levers and keys to try every set of them.
//!
//! At first none is tracked: its doors stand open, and a player counts as holding it only where no
//! walk arrives without it. That player gets everywhere that a real one does, and is never better
//! off. If they cannot get stuck, the level is sound. If they can, their walk is played by the real
//! rules, and whatever spoils it is tracked from then on (counterexample-guided refinement).

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::careful::{CarefulPlayer, Spot};
use super::errands::{Errands, NEVER};
use super::inventories::Inventories;
use super::softlock::Fate;
use super::survey::Survey;
use crate::error::Error;
use crate::maze::mechanics::{Door, Effect, Item, Key};
use crate::maze::{Bits, Layer, Walk};
use crate::search::budget::{Budget, is_limit, map_bytes};

/// The bit of an item that it never harms to hold, and that nothing else waits for.
fn untrackable_bit(item: &Item) -> Option<usize> {
    match *item {
        Item::Lever(lever) if lever.is_free => Some(lever.bit),
        Item::Key(Key::Lasting { bit }) | Item::Door(Door::Lasting { key: bit }) => Some(bit),
        _ => None,
    }
}

pub(super) struct Careless<'a> {
    survey: &'a Survey<'a>,
    /// For each region, whether a move into it may be one that cannot be undone.
    brinks: &'a [bool],
    budget: Budget<'a>,
    careful: CarefulPlayer<'a>,
    untracked: Layer,
    /// For each region, what every walk to it has picked up, of what can go untracked.
    implied: Vec<u64>,
}

impl<'a> Careless<'a> {
    pub(super) fn new(
        survey: &'a Survey,
        brinks: &'a [bool],
        budget: Budget<'a>,
    ) -> Result<Self, Error> {
        let (regions, careful) = (&survey.regions, CarefulPlayer::new(survey, budget));
        let mut untracked = Layer::from_slice(careful.errands.inventories.bits(Inventories::EMPTY));
        let bits = survey.model.items().iter().filter_map(|(_, item)| untrackable_bit(item));
        bits.for_each(|bit| Bits::one(bit).set(&mut untracked));
        budget.check(0, regions.len() * size_of_val(&untracked[..]))?;
        let mut implied = vec![0; regions.len() * untracked.len()];
        for bit in set_bits(&untracked) {
            budget.progress.check()?;
            let lacks_it = |region| regions.get(region).item.and_then(untrackable_bit) != Some(bit);
            let starts = survey.starts.iter().filter_map(|&start| regions.of(start));
            let without = regions.onward.flood(starts.filter(|&r| lacks_it(r)).collect(), lacks_it);
            let pairs = implied.chunks_mut(untracked.len()).zip(without);
            pairs.filter(|&(_, without)| !without).for_each(|(held, _)| Bits::one(bit).set(held));
        }
        Ok(Self { survey, brinks, budget, careful, untracked, implied })
    }

    /// A walk into a soft-lock, and whether it is proven to be of fewest steps.
    pub(super) fn softlock(&mut self) -> Result<Option<(Walk, bool)>, Error> {
        // Wasted breaks are found step by step alone.
        let some_walk = match self.survey.model.maze().rules().breaks {
            0 => match self.refining(Self::any_walk)? {
                None => return Ok(None),
                found => found,
            },
            _ => None,
        };
        if self.budget.tuning.settles_for_any && some_walk.is_some() {
            return Ok(some_walk.map(|walk| (walk, false)));
        }
        match (self.refining(Self::shortest_walk), some_walk) {
            (Err(error), Some(walk)) if is_limit(&error) => Ok(Some((walk, false))),
            (shortest, _) => Ok(shortest?.map(|walk| (walk, true))),
        }
    }

    /// Repeats a search until what it finds holds by the real rules.
    fn refining(
        &mut self,
        search: impl Fn(&mut Self) -> Result<Option<Walk>, Error>,
    ) -> Result<Option<Walk>, Error> {
        while let Some(walk) = search(self)? {
            let spoilers = self.spoilers(&walk)?;
            if spoilers.is_empty() {
                return Ok(Some(walk));
            }
            spoilers.into_iter().for_each(|bit| self.untracked[bit / 64] &= !(1 << (bit % 64)));
        }
        Ok(None)
    }

    /// The untracked bits because of which a walk is illegal, wins, or does not get stuck.
    fn spoilers(&mut self, walk: &Walk) -> Result<Vec<usize>, Error> {
        let (survey, model) = (self.survey, self.survey.model);
        let mut held = Layer::from_elem(0, self.untracked.len());
        let (mut lacking, mut breaks, mut region) = (Vec::new(), 0, 0);
        for at in walk.cells() {
            region = survey.region(at).expect("a player stands in a region");
            let here = survey.regions.get(region);
            breaks += u32::from(here.is_wall);
            match here.item.map(|item| (item.effect(&held), untrackable_bit(item))) {
                Some((Effect::Locked, bit)) => lacking.extend(bit),
                Some((effect, _)) => effect.apply(&mut held),
                None => {}
            }
            if here.is_exit && model.levers().all_pulled(&held) && lacking.is_empty() {
                return Ok(model.levers().iter().map(|(_, lever)| lever.bit).collect());
            }
        }
        if !lacking.is_empty() || !self.can_win(region, &held, breaks)? {
            return Ok(lacking);
        }
        let (least, mut needed) = (self.least_held(region, &held), Vec::new());
        for bit in set_bits(&held.clone()).filter(|&bit| !Bits::has(&least, bit)) {
            held[bit / 64] &= !(1 << (bit % 64));
            if !self.can_win(region, &held, breaks)? {
                Bits::one(bit).set(&mut held);
                needed.push(bit);
            }
        }
        Ok(needed)
    }

    fn least_held(&self, region: u32, inventory: &[u64]) -> Layer {
        let implied = &self.implied[region as usize * inventory.len()..];
        let words = inventory.iter().zip(&self.untracked).zip(implied);
        words.map(|((held, untracked), implied)| held & !untracked | implied & untracked).collect()
    }

    fn can_win(&mut self, region: u32, inventory: &[u64], breaks: u32) -> Result<bool, Error> {
        let inventory = self.careful.errands.inventories.number(inventory);
        self.careful.can_win(Spot { region, inventory, breaks })
    }

    fn shortest_walk(&mut self) -> Result<Option<Walk>, Error> {
        let (survey, brinks, untracked) = (self.survey, self.brinks, self.untracked.clone());
        let is_tracked =
            |item: &Item| untrackable_bit(item).is_none_or(|bit| !Bits::has(&untracked, bit));
        let (mut inventories, budget) = (Inventories::new(survey.model), self.budget);
        let may_be_lost = |region: u32| brinks[region as usize];
        survey.shortest_to_lose(self, &may_be_lost, &is_tracked, &mut inventories, budget)
    }

    /// Searches over regions, depth first. A key that can be fetched now, and still could after any
    /// later move, makes no difference to who is stuck, so it is taken at once.
    fn any_walk(&mut self) -> Result<Option<Walk>, Error> {
        let (survey, regions) = (self.survey, &self.survey.regions);
        let before_a_drop =
            regions.back.flood(regions.drops().map(|(from, _)| from).collect(), |_| true);
        let stays_in_reach = |region: u32, item: &Item| {
            matches!(item, Item::Key(_)) && !before_a_drop[region as usize]
        };
        let mut errands = Errands::new(survey.model, regions);
        let mut levers = survey.model.levers().iter();
        errands.ends_on_winning = levers.all(|(_, lever)| !Bits::has(&self.untracked, lever.bit));
        let everything = errands.inventories.number(&self.untracked);
        let (mut parents, mut work) = (FxHashMap::<Spot, Option<Spot>>::default(), 0);
        let (mut row, mut next) = (Vec::new(), Vec::new());
        for &start in &survey.starts {
            let first = survey.first_spot(&mut errands, start, everything);
            let mut pending = Vec::from_iter(first.map(|spot| (spot, None)));
            while let Some((spot, parent)) = pending.pop() {
                let Entry::Vacant(entry) = parents.entry(spot) else { continue };
                entry.insert(parent);
                let entrance = [(spot.region, 0)];
                work += errands.flood(spot.inventory, &entrance, &mut row, &mut next);
                self.budget.check(work, map_bytes(&parents) + errands.inventories.bytes())?;
                for (region, _) in (0..).zip(&row).filter(|&(_, &used)| used != NEVER) {
                    if self.brinks[region as usize]
                        && self.is_lost(region, errands.inventories.bits(spot.inventory), 0)?
                    {
                        let mut itinerary = vec![Spot { region, ..spot }];
                        itinerary.extend(std::iter::successors(Some(spot), |spot| parents[spot]));
                        itinerary.reverse();
                        return survey
                            .walk_along(start, &itinerary, &errands, self.budget)
                            .map(Some);
                    }
                }
                errands.keep_one_if_free(spot.inventory, &entrance, &mut next, stays_in_reach);
                pending.extend(next.iter().rev().filter_map(|&(region, breaks)| {
                    let inventory = errands.after(spot.inventory, region)?;
                    Some((Spot { region, inventory, breaks }, Some(spot)))
                }));
            }
        }
        Ok(None)
    }

    fn is_lost(&mut self, region: u32, inventory: &[u64], breaks: u32) -> Result<bool, Error> {
        self.can_win(region, &self.least_held(region, inventory), breaks).map(|wins| !wins)
    }
}

impl Fate for Careless<'_> {
    fn steps_to_lose(&mut self, spot: Spot, inventory: &[u64]) -> Result<u64, Error> {
        let is_lost = self.brinks[spot.region as usize]
            && self.is_lost(spot.region, inventory, spot.breaks)?;
        Ok(u64::from(!is_lost))
    }
}

fn set_bits(words: &[u64]) -> impl Iterator<Item = usize> {
    (0..64 * words.len()).filter(|&bit| Bits::has(words, bit))
}
