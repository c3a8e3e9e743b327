//! Which engine answers a question about a model. The puzzle engine gets only the rules that it
//! declares, and whatever it declines or gives up on goes to the general one.

use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::maze::{Actions, Model, Route};
use crate::search::budget::{Budget, is_limit};
use crate::search::general;
use crate::search::puzzle::{self, Survey};
use crate::search::spread::Spread;
use crate::search::tuning::Shortcuts;
use crate::search::weighted::CostMap;

pub(crate) fn puzzle_engine_serves(model: &Model, budget: Budget) -> bool {
    budget.tuning.allows(Shortcuts::PUZZLE) && model.needs().are_within(puzzle::SERVES)
}

/// The first answer; or the second, if the first is refused at a limit.
fn either<T>(
    first: Result<T, Error>,
    second: impl FnOnce() -> Result<T, Error>,
) -> Result<T, Error> {
    first.or_else(|error| if is_limit(&error) { second() } else { Err(error) })
}

/// Asks the engine that should be quicker, and then the other.
fn quicker_first<T>(
    model: &Model,
    budget: Budget,
    by_puzzle: impl FnOnce() -> Result<T, Error>,
    by_general: impl FnOnce() -> Result<T, Error>,
) -> Result<T, Error> {
    if !puzzle_engine_serves(model, budget) {
        by_general()
    } else if general::has_few_layers(model, budget) {
        either(by_general(), by_puzzle)
    } else {
        either(by_puzzle(), by_general)
    }
}

/// The cheapest route that wins, and the name of the engine that answered.
pub(crate) fn cheapest(
    model: &Model,
    budget: Budget,
) -> Result<(Option<Route>, &'static str), Error> {
    let name = if model.inventory_bits() == 0 { "weighted" } else { "puzzle" };
    let (actions, engine) = quicker_first(
        model,
        budget,
        || Ok((puzzle::cheapest(model, budget)?.as_ref().map(Actions::of), name)),
        || Ok((general::cheapest(model, budget)?, "general")),
    )?;
    Ok((actions.map(|actions| Route::found(model, &actions)), engine))
}

/// How many states the search for the best route gets, where any route would do. With more levers
/// than a tour can table, it mostly succeeds at once or not at all.
pub(crate) fn states_worth_trying(model: &Model, budget: Budget) -> usize {
    budget.max_states().min(match puzzle_engine_serves(model, budget) {
        true if budget.tuning.settles_for_any => 0,
        true if model.levers().len() > puzzle::MAX_TARGETS => 5 * budget.tuning.patience,
        _ => usize::MAX,
    })
}

/// The cheapest route that wins, or any if the best order is out of reach.
pub(crate) fn best_or_any(model: &Model, budget: Budget) -> Result<Option<Route>, Error> {
    match cheapest(model, budget.at_most(states_worth_trying(model, budget))) {
        Ok((route, _)) => Ok(route),
        Err(refusal) => Walks::new(model, budget)?.any_win_after(refusal),
    }
}

pub(crate) fn can_be_won(model: &Model, budget: Budget) -> Result<bool, Error> {
    let by_regions = |survey: &Survey| survey.can_be_won(budget);
    Walks::new(model, budget)?.ask(by_regions, || Ok(general::cheapest(model, budget)?.is_some()))
}

/// The least cost of each cell that costs no more than `most`, in a model without levers.
pub(crate) fn distances(model: &Model, most: f64, budget: Budget) -> Result<CostMap, Error> {
    if most.is_finite() {
        return general::distances(model, most, budget);
    }
    let by_puzzle = || puzzle::costs_from_starts(model, budget);
    quicker_first(model, budget, by_puzzle, || general::distances(model, most, budget))
}

/// The cells that some walk gets to, in a model without levers.
pub(crate) fn reach(model: &Model, budget: Budget) -> Result<BitPlane, Error> {
    let maze = model.maze();
    if !puzzle_engine_serves(model, budget) {
        general::reach(model, budget)
    } else if model.items().is_empty() {
        let (starts, breaks) = (maze.starts(), maze.rules().breaks);
        Ok(Spread::run(model, starts, breaks, &[], budget.progress)?.0.to_plane())
    } else {
        let by_regions = Survey::new(model, &[], budget).and_then(|survey| survey.reach(budget));
        either(by_regions, || general::reach(model, budget))
    }
}

/// Questions about all the walks of a level, which end on winning.
pub(crate) struct Walks<'a> {
    model: &'a Model,
    budget: Budget<'a>,
    survey: Option<Survey<'a>>,
}

impl<'a> Walks<'a> {
    pub(crate) fn new(model: &'a Model, budget: Budget<'a>) -> Result<Self, Error> {
        let serves = puzzle_engine_serves(model, budget);
        let survey = serves.then(|| Survey::new(model, model.maze().exits(), budget)).transpose();
        Ok(Self { model, budget, survey: either(survey, || Ok(None))? })
    }

    fn ask<T>(
        &self,
        by_regions: impl FnOnce(&Survey) -> Result<T, Error>,
        by_general: impl FnOnce() -> Result<T, Error>,
    ) -> Result<T, Error> {
        match &self.survey {
            Some(survey) => either(by_regions(survey), by_general),
            None => by_general(),
        }
    }

    /// Some route that wins, if there is one, where the search for the best met this `refusal`.
    pub(crate) fn any_win_after(&self, refusal: Error) -> Result<Option<Route>, Error> {
        let Some(survey) = self.survey.as_ref().filter(|_| is_limit(&refusal)) else {
            return Err(refusal);
        };
        Ok(survey.any_win(self.budget)?.map(|walk| Route::found(self.model, &Actions::of(&walk))))
    }

    /// Those of `cells`, which are in reading order, that no walk gets to.
    pub(crate) fn missed(&self, cells: &[Pos]) -> Result<Vec<Pos>, Error> {
        let by_general = || general::missed(self.model, cells, self.budget);
        self.ask(|survey| survey.missed(cells, self.budget), by_general)
    }

    /// A walk after which a level that can be won no longer can, and whether it is proven to be of
    /// fewest steps.
    pub(crate) fn softlock(&self) -> Result<Option<(Route, bool)>, Error> {
        let (model, budget) = (self.model, self.budget);
        let found = self.ask(
            |survey| {
                Ok(survey.softlock(budget)?.map(|(walk, proven)| (Actions::of(&walk), proven)))
            },
            || Ok(general::softlock(model, budget)?.map(|actions| (actions, true))),
        )?;
        Ok(found.map(|(actions, proven)| (Route::found(model, &actions), proven)))
    }
}
