//! Which engine answers a question about a model. A fast engine gets only the rules that it
//! declares. Whatever it declines goes to the general one, and so does what the puzzle engine gives
//! up on.

use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::lean::IS_LEAN;
use crate::maze::{Actions, Model, Needs, Route};
use crate::search::answer::Answer;
use crate::search::budget::{Budget, is_limit};
use crate::search::flood::layered;
use crate::search::motion::turns;
use crate::search::puzzle::{self, Survey};
use crate::search::sokoban::Sokoban;
use crate::search::spread::Spread;
use crate::search::tuning::Shortcuts;
use crate::search::weighted::CostMap;
use crate::search::{general, levers, relay};

/// The puzzle engine tables every order of this many levers in a moment.
const FEW_LEVERS: usize = 16;
/// Past so many cells, the puzzle engine's quicker sweeps make up for the largest of its tables.
const MANY_CELLS: usize = 1 << 18;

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

/// The answer and the name of the engine for boxes or for many levers, if either takes the level.
/// Where they are stopped, no other would get further.
pub(super) fn by_specialist(
    model: &Model,
    budget: Budget,
) -> Result<Option<(Answer, &'static str)>, Error> {
    if IS_LEAN {
        return Ok(None);
    } else if let Some(sokoban) = Sokoban::new(model, budget)? {
        return Ok(Some((sokoban.cheapest(budget)?, "sokoban")));
    }
    let is_large = model.maze().rows() * model.maze().cols() > MANY_CELLS;
    let most = if is_large { puzzle::MAX_TARGETS } else { FEW_LEVERS };
    let is_tabled = puzzle_engine_serves(model, budget) && model.levers().len() <= most;
    if is_tabled || !levers::serves(model, budget) {
        return Ok(None);
    }
    either(levers::cheapest(model, budget).map(|answer| Some((answer, "levers"))), || Ok(None))
}

/// The cheapest route that wins, and the name of the engine that answered.
pub(crate) fn cheapest(
    model: &Model,
    budget: Budget,
) -> Result<(Option<Route>, &'static str), Error> {
    let (answer, engine) = answer(model, budget)?;
    Ok((answer.proven()?.map(|actions| Route::found(model, &actions)), engine))
}

pub(super) fn answer(model: &Model, budget: Budget) -> Result<(Answer, &'static str), Error> {
    if let Some(answered) = by_specialist(model, budget)? {
        return Ok(answered);
    }
    if relay::serves(model, budget)
        && let Some(actions) = either(relay::cheapest(model, budget), || Ok(None))?
    {
        return Ok((Answer::Proven(actions), "relay"));
    }
    if either(is_cut_off(model, budget), || Ok(false))? {
        return Ok((Answer::Proven(None), "layered"));
    }
    if layered::serves(model, budget)
        && let Some(actions) = either(layered::cheapest(model, budget), || Ok(None))?
    {
        return Ok((Answer::Proven(actions), "layered"));
    }
    if turns::serves(model, budget)
        && let Some(actions) = budget.attempt(usize::MAX, |budget| turns::search(model, budget))?
    {
        return Ok((Answer::Proven(actions), "turns"));
    }
    let name = if model.inventory_bits() == 0 { "weighted" } else { "puzzle" };
    let (actions, engine) = quicker_first(
        model,
        budget,
        || Ok((puzzle::cheapest(model, budget)?.as_ref().map(Actions::of), name)),
        || Ok((general::cheapest(model, budget)?, "general")),
    )?;
    Ok((Answer::Proven(actions), engine))
}

/// Whether one-way cells keep a lever or every exit out of reach even with all doors open. That takes
/// one flood, where a search would go through every layer to find it.
fn is_cut_off(model: &Model, budget: Budget) -> Result<bool, Error> {
    let has_layers = model.inventory_bits() > 0 || model.needs().contains(Needs::BREAKS);
    let is_worth_a_flood = has_layers && model.needs().contains(Needs::ONE_WAY);
    if !is_worth_a_flood || !layered::serves_reach(model, budget) {
        return Ok(false);
    }
    let maze = model.maze();
    let reach = layered::reach(model, maze.starts(), budget.progress)?;
    let misses_exits =
        !maze.exits().is_empty() && !maze.exits().iter().any(|&exit| reach.get(exit));
    Ok(misses_exits || model.levers().iter().any(|(at, _)| !reach.get(at)))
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
    let walks = Walks::new(model, budget)?;
    walks.ask(by_regions, || match walks.sokoban() {
        Some(sokoban) => Ok(sokoban.any_win(budget)?.is_some()),
        None => match answer(model, budget)?.0 {
            Answer::Stopped { best: Some(_), .. } => Ok(true),
            answer => Ok(answer.proven()?.is_some()),
        },
    })
}

/// The least cost of each cell that costs no more than `most`, in a model without levers.
pub(crate) fn distances(model: &Model, most: f64, budget: Budget) -> Result<CostMap, Error> {
    if most.is_finite() {
        return general::distances(model, most, budget);
    }
    let by_puzzle = || puzzle::costs_from_starts(model, budget);
    // A lean build has this much of that engine, for flow fields.
    let is_one_sweep = model.inventory_bits() == 0 && model.maze().rules().breaks == 0;
    if IS_LEAN && is_one_sweep && model.needs().are_within(puzzle::SERVES) {
        return by_puzzle();
    }
    quicker_first(model, budget, by_puzzle, || general::distances(model, most, budget))
}

/// The cells that some walk gets to, in a model without levers.
pub(crate) fn reach(model: &Model, budget: Budget) -> Result<BitPlane, Error> {
    let maze = model.maze();
    if !puzzle_engine_serves(model, budget) {
        general::reach(model, budget)
    } else if model.items().is_empty() {
        reach_over_ground(model, maze.starts(), budget)
    } else {
        let by_regions = Survey::new(model, &[], budget).and_then(|survey| survey.reach(budget));
        either(by_regions, || general::reach(model, budget))
    }
}

/// The cells that some walk from these gets to, in a model whose layers hold nothing but breaks.
pub(crate) fn reach_over_ground(
    model: &Model,
    from: &[Pos],
    budget: Budget,
) -> Result<BitPlane, Error> {
    let breaks = model.maze().rules().breaks;
    match layered::serves_reach(model, budget) {
        true => layered::reach(model, from, budget.progress),
        false => Ok(Spread::run(model, from, breaks, &[], budget.progress)?.0.to_plane()),
    }
}

/// Questions about all the walks of a level, which end on winning.
pub(crate) struct Walks<'a> {
    model: &'a Model,
    budget: Budget<'a>,
    survey: Option<Survey<'a>>,
    sokoban: Option<Sokoban<'a>>,
}

impl<'a> Walks<'a> {
    pub(crate) fn new(model: &'a Model, budget: Budget<'a>) -> Result<Self, Error> {
        let serves = puzzle_engine_serves(model, budget);
        let survey = serves.then(|| Survey::new(model, model.maze().exits(), budget)).transpose();
        let (survey, sokoban) = (either(survey, || Ok(None))?, Sokoban::new(model, budget)?);
        Ok(Self { model, budget, survey, sokoban })
    }

    /// These two let the compiler see that a lean build has neither.
    fn survey(&self) -> Option<&Survey<'a>> {
        self.survey.as_ref().filter(|_| !IS_LEAN)
    }

    fn sokoban(&self) -> Option<&Sokoban<'a>> {
        self.sokoban.as_ref().filter(|_| !IS_LEAN)
    }

    fn ask<T>(
        &self,
        by_regions: impl FnOnce(&Survey) -> Result<T, Error>,
        by_general: impl FnOnce() -> Result<T, Error>,
    ) -> Result<T, Error> {
        match self.survey() {
            Some(survey) => either(by_regions(survey), by_general),
            None => by_general(),
        }
    }

    /// Some route that wins, if there is one, where the search for the best met this `refusal`.
    pub(crate) fn any_win_after(&self, refusal: Error) -> Result<Option<Route>, Error> {
        let (model, budget) = (self.model, self.budget);
        let actions = match (self.survey(), self.sokoban()) {
            _ if !is_limit(&refusal) => return Err(refusal),
            (Some(survey), _) => survey.any_win(budget)?.as_ref().map(Actions::of),
            (_, Some(sokoban)) => sokoban.any_win(budget)?,
            _ if levers::serves(model, budget) => levers::any_win(model, budget)?,
            _ => return Err(refusal),
        };
        Ok(actions.map(|actions| Route::found(model, &actions)))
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
            || match self.sokoban() {
                Some(sokoban) => sokoban.softlock(budget),
                None => Ok(general::softlock(model, budget)?.map(|actions| (actions, true))),
            },
        )?;
        Ok(found.map(|(actions, proven)| (Route::found(model, &actions), proven)))
    }
}
