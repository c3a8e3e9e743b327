//! The flood over layers: four moves on uniform cost, with one-way cells, breaks, and a few levers
//! and keys.
//!
//! Each layer of the model has its own bitboards. States are taken in order of a key, which is their
//! distance plus a [`potential`], so that the steps toward the exit are free and fill a bitboard at
//! once. A step into a bare wall is a shift into the next layer; the model plays whatever else
//! changes one. That pays on open ground. In corridors a visit gains two cells, and the flood gives up.

mod front;
mod passages;
mod potential;
mod reach;
mod search;
#[cfg(test)]
mod tests;

use self::passages::Passages;
use self::potential::Potential;
pub(crate) use self::reach::reach;
use self::search::Search;
use crate::error::Error;
use crate::maze::{Actions, Model, Needs};
use crate::search::budget::Budget;
use crate::search::puzzle::AMPLE_BREAKS;
use crate::search::tuning::Shortcuts;

const SERVES: Needs = Needs::of(&[
    Needs::FENCES,
    Needs::ONE_WAY,
    Needs::LEVERS,
    Needs::KEYS,
    Needs::SPENT_KEYS,
    Needs::HELD_KEYS,
    Needs::WIDE_DOORS,
    Needs::BREAKS,
]);

/// A jump could lower a key, which matters to a route and not to where one gets.
const SERVES_REACH: Needs = Needs::of(&[SERVES, Needs::PORTALS, Needs::COSTS, Needs::FREE_CELLS]);

/// The puzzle engine sweeps once from each item, and a sweep takes as long as so many floods.
const FLOODS_A_SWEEP: usize = 8;

pub(crate) fn serves_reach(model: &Model, budget: Budget) -> bool {
    budget.tuning.allows(Shortcuts::LAYERED) && model.needs().are_within(SERVES_REACH)
}

/// Whether the flood can search this model, and its layers are few enough for that to pay.
pub(crate) fn serves(model: &Model, budget: Budget) -> bool {
    let inventories = 1_usize.checked_shl(model.inventory_bits() as u32).unwrap_or(usize::MAX);
    budget.tuning.allows(Shortcuts::LAYERED)
        && model.needs().are_within(SERVES)
        && inventories <= FLOODS_A_SWEEP * (model.items().len() + 1)
        && model.maze().rules().breaks <= AMPLE_BREAKS
}

/// The fewest actions that win, if any do. The outer `None` leaves the level to another engine.
pub(crate) fn cheapest(model: &Model, budget: Budget) -> Result<Option<Option<Actions>>, Error> {
    let Some(&exit) = model.maze().exits().first() else { return Ok(None) };
    let potential = Potential::toward(exit);
    let passages = Passages::of_level(model, potential)?;
    let mut search = Search::new(model, &passages, potential, budget)?;
    Ok(search.run()?.then(|| search.route()))
}
