//! `--good-enough`: the best route that can be had in a given time, and a cost that none is under.

use std::time::Duration;

use super::exact::{self, Walks};
use super::{Outcome, Solver};
use crate::error::{Error, ErrorKind};
use crate::maze::{Cost, Model, Needs, Route};
use crate::search::answer::Answer;
use crate::search::budget::{Budget, is_limit};
use crate::search::deadline::Deadline;
use crate::search::levers;
use crate::search::sokoban::Sokoban;
use crate::words::{mention, message};

/// A route without proof, and a bound from an easier level, each get this many times
/// [`patience`](crate::search::tuning::Tuning::patience) in states.
const GRACE: usize = 25;

const DOORS: Needs =
    Needs::of(&[Needs::KEYS, Needs::SPENT_KEYS, Needs::HELD_KEYS, Needs::WIDE_DOORS]);

impl Solver {
    /// Searches between the maze's own ends, and gives up on a proof after this time.
    pub(crate) fn search_for(&mut self, time: Duration) -> Result<Outcome, Error> {
        let mut solver = self.exact_for(&*self.maze.spelled_out()?);
        solver.settings.deadline = Deadline::after(time);
        let (level, budget) = (solver.maze.clone(), self.settings.budget());
        let timed = budget.until(solver.settings.deadline);
        let special = match level.needs().intersects(Needs::LEVERS | Needs::BOXES) {
            true => exact::by_specialist(&Model::new(&level)?, timed).transpose(),
            false => None,
        };
        let (answer, engine) = match special {
            Some(Ok(answered)) => answered,
            Some(Err(refusal)) => (unanswered(refusal)?, "sokoban"),
            None => match solver.search(level.starts(), level.exits()) {
                Ok(outcome) => {
                    self.route = solver.route;
                    return Ok(outcome);
                }
                Err(refusal) => (unanswered(refusal)?, "puzzle"),
            },
        };
        let model = Model::new(&level)?;
        let (route, bound) = match answer {
            Answer::Proven(actions) => (actions.map(|it| Route::found(&model, &it)), None),
            Answer::Stopped { best: Some(actions), bound, .. } => {
                (Some(Route::found(&model, &actions)), Some(bound))
            }
            Answer::Stopped { best: None, bound, refusal } => {
                let (route, eased) = any_route(&model, refusal, time, budget).map_err(no_route)?;
                (route, Some(bound.max(eased)))
            }
        };
        // A route that meets the bound may still turn more than it need.
        let is_short = |bound: &Cost| {
            route.as_ref().is_some_and(|route| *bound < route.cost() || route.turns().is_some())
        };
        let lower_bound = bound.filter(is_short);
        let outcome = Outcome::exact(engine, self.keep(route));
        Ok(Outcome { optimal: lower_bound.is_none(), lower_bound, ..outcome })
    }
}

fn unanswered(refusal: Error) -> Result<Answer, Error> {
    match is_limit(&refusal) {
        true => Ok(Answer::Stopped { best: None, bound: Cost::ZERO, refusal }),
        false => Err(refusal),
    }
}

fn no_route(error: Error) -> Error {
    if !is_limit(&error) {
        return error;
    }
    let message = format!("no route was found, not even one without proof: {}", error.message());
    let (time, states) = (mention("good-enough"), mention("max-states"));
    Error::new(ErrorKind::Limit, message).with_hint(message!("raise {time} or {states}"))
}

/// Some route that wins, if there is one, and a bound from an easier level.
fn any_route(
    model: &Model,
    refusal: Error,
    time: Duration,
    budget: Budget,
) -> Result<(Option<Route>, Cost), Error> {
    if levers::serves(model, budget)
        && let Some((Some(actions), bound)) =
            budget.attempt(usize::MAX, |budget| levers::nearest_first(model, budget))?
    {
        return Ok((Some(Route::found(model, &actions)), bound));
    }
    let states = match Sokoban::new(model, budget)? {
        Some(_) => Deadline::states_in(time).max(GRACE * budget.tuning.patience),
        None => usize::MAX,
    };
    let route = Walks::new(model, budget.at_most(states))?.any_win_after(refusal)?;
    Ok((route, bound_when_eased(model, budget)?))
}

/// The least cost with every door open, and if that is out of reach, with no levers either.
fn bound_when_eased(model: &Model, budget: Budget) -> Result<Cost, Error> {
    let budget = budget.at_most(budget.tuning.patience.saturating_mul(GRACE) / 8);
    // An open door would let a box or the fire through, or a player slide on.
    let easings = [DOORS, DOORS | Needs::LEVERS];
    for ignored in easings.into_iter().filter(|_| !model.needs().intersects(Needs::OBSTACLES)) {
        let eased = Model::without(model.maze(), ignored)?;
        let bound =
            budget.attempt(usize::MAX, |budget| match exact::answer(&eased, budget)?.0 {
                Answer::Proven(actions) => Ok(actions.map(|it| Route::found(&eased, &it).cost())),
                Answer::Stopped { bound, .. } => Ok(Some(bound)),
            })?;
        if let Some(bound) = bound.flatten() {
            return Ok(bound);
        }
    }
    Ok(Cost::ZERO)
}
