//! The shortest walk after which a level that can be won no longer can.

use super::best_first::{self, Estimate, Goal, Label};
use super::careful::{CarefulPlayer, Spot};
use super::careless::Careless;
use super::errands::NEVER;
use super::inventories::Inventories;
use super::layers::{Greed, Layers};
use super::network::Network;
use super::survey::Survey;
use crate::error::Error;
use crate::maze::Walk;
use crate::maze::mechanics::Item;
use crate::search::budget::{Budget, is_limit};
use crate::search::tuning::Shortcuts;
use crate::search::weighted::Vertex;

/// What is known of which states are lost.
pub(super) trait Fate {
    /// 0 if the state is lost, and else a bound on the steps until one is.
    fn steps_to_lose(&mut self, spot: Spot, inventory: &[u64]) -> Result<u64, Error>;
}

/// The fate of every state, worked out beforehand.
struct Tabled<'a> {
    layers: &'a Layers<'a>,
    max_breaks: u32,
    most_needed: u32,
}

impl Fate for Tabled<'_> {
    #[inline]
    fn steps_to_lose(&mut self, spot: Spot, _: &[u64]) -> Result<u64, Error> {
        let (need, left) =
            (self.layers.need(spot.inventory, spot.region), self.max_breaks - spot.breaks);
        if need == NEVER || need > left {
            return Ok(0);
        }
        // Each step wastes at most one break.
        Ok((u64::from(left) + 1).saturating_sub(self.most_needed.into()).max(1))
    }
}

impl Survey<'_> {
    /// A walk into a soft-lock, and whether it is proven to be of fewest steps.
    pub(crate) fn softlock(&self, budget: Budget) -> Result<Option<(Walk, bool)>, Error> {
        let mut brinks = self.regions.brinks();
        if budget.tuning.allows(Shortcuts::UNDOING) && !brinks.contains(&true) {
            return Ok(self.hopeless_start(budget)?.map(|walk| (walk, true)));
        }
        let starts = self.starts.iter().filter_map(|&start| self.regions.of(start));
        starts.for_each(|region| brinks[region as usize] = true);
        let tabled = || Ok(self.tabled_softlock(budget)?.map(|walk| (walk, true)));
        let careless = || Careless::new(self, &brinks, budget)?.softlock();
        let or_else =
            |other: &dyn Fn() -> _, error| if is_limit(&error) { other() } else { Err(error) };
        if super::has_few_bits(self.model, budget) {
            tabled().or_else(|error| or_else(&careless, error))
        } else {
            careless().or_else(|error| or_else(&tabled, error))
        }
    }

    /// The first start from which the level cannot be won, where it can be from another.
    fn hopeless_start(&self, budget: Budget) -> Result<Option<Walk>, Error> {
        let mut player = CarefulPlayer::new(self, budget);
        for &start in self.starts.iter().filter(|_| self.starts.len() > 1) {
            if let Some(spot) = self.first_spot(&mut player.errands, start, Inventories::EMPTY)
                && !player.can_win(spot)?
            {
                return Ok(Some(Walk::new(self.terrain.position(start))));
            }
        }
        Ok(None)
    }

    fn tabled_softlock(&self, budget: Budget) -> Result<Option<Walk>, Error> {
        let mut layers = self.explore(Greed::None, None, budget)?;
        let worst = layers.look_back(budget)?;
        let most_needed = worst.iter().copied().max().unwrap_or(0);
        if most_needed == 0 {
            return Ok(None);
        }
        let budget = budget.beside(layers.bytes());
        let mut inventories =
            std::mem::replace(&mut layers.errands.inventories, Inventories::new(self.model));
        let max_breaks = self.model.maze().rules().breaks;
        let mut fate = Tabled { layers: &layers, max_breaks, most_needed };
        let may_be_lost = |region: u32| worst[region as usize] > 0;
        self.shortest_to_lose(&mut fate, &may_be_lost, &|_| true, &mut inventories, budget)
    }

    /// Searches the walks on which only the `tracked` items count.
    pub(super) fn shortest_to_lose(
        &self,
        fate: &mut impl Fate,
        may_be_lost: &dyn Fn(u32) -> bool,
        tracked: &dyn Fn(&Item) -> bool,
        inventories: &mut Inventories,
        budget: Budget,
    ) -> Result<Option<Walk>, Error> {
        let (maze, mut terrain) = (self.model.maze(), self.terrain.try_clone()?.in_steps());
        maze.exits().iter().for_each(|&exit| terrain.mark(terrain.cell(exit), Vertex::FINISH));
        // A player is lost from the moment of entering a region, so only its first cells are goals.
        let region = |cell| self.regions.of(cell).unwrap_or(NEVER);
        for cell in 0..terrain.cells() as u32 {
            if self.regions.of(cell).is_some_and(may_be_lost)
                && (self.starts.binary_search(&cell).is_ok()
                    || terrain.moves_into(cell).any(|(from, _)| region(from) != region(cell)))
            {
                terrain.mark(cell, Vertex::GOAL);
            }
        }
        let breaks = maze.rules().breaks;
        let network = Network::new(self.model, terrain, &self.starts, Some(breaks), tracked);
        // Legs spare breaks, but a player who gets stuck may have wasted them.
        let mut network = match breaks {
            0 => network.reduced_if_worthwhile()?.with_goal_classes(&region),
            _ => network,
        };
        budget.progress.begin(budget.max_states() as u64);
        best_first::search(&mut network, inventories, &mut Stuck { survey: self, fate }, budget)
    }
}

struct Stuck<'a, F> {
    survey: &'a Survey<'a>,
    fate: &'a mut F,
}

impl<F: Fate> Goal for Stuck<'_, F> {
    const SPARES_BREAKS: bool = false;

    #[inline]
    fn heuristic(
        &mut self,
        label: &Label,
        _: Option<u32>,
        vertex: Vertex,
        bits: &[u64],
    ) -> Result<Estimate, Error> {
        if vertex.is(Vertex::FINISH) && self.survey.model.levers().all_pulled(bits) {
            return Ok(Estimate::DeadEnd);
        }
        let region = self.survey.regions.of(label.cell).expect("a player stands in a region");
        let spot = Spot { region, inventory: label.inventory, breaks: label.breaks };
        Ok(match self.fate.steps_to_lose(spot, bits)? {
            0 => Estimate::Reached,
            steps => Estimate::AtLeast(steps),
        })
    }
}
