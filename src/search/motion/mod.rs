//! Walls and floor alone, crossed in some other way than by four or eight plain moves. A state is
//! little more than a cell there, so each way of moving has a search of its own.

mod paged;
mod slides;
mod strides;
#[cfg(test)]
mod tests;
mod turns;

use super::budget::Budget;
use super::tuning::Shortcuts;
use crate::error::Error;
use crate::maze::{Actions, Model};

type Search = fn(&Model, Budget) -> Result<Option<Actions>, Error>;

/// The engine that serves this model, if one does, and its name.
pub(crate) fn engine_for(model: &Model, budget: Budget) -> Option<(Search, &'static str)> {
    if !budget.tuning.allows(Shortcuts::MOTION) || model.maze().exits().len() != 1 {
        None
    } else if strides::serves(model) {
        Some((strides::search, "strides"))
    } else if turns::serves(model) {
        Some((turns::search, "turns"))
    } else {
        slides::serves(model).then_some((slides::search, "slides"))
    }
}

/// How many nodes are expanded between looks at the budget.
const STRIDE: usize = 1 << 12;
/// The parent of a start.
const NONE: u32 = u32::MAX;
