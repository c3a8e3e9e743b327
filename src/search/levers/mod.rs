//! Levels where a state is a cell and its free levers. The [`legs`] between levers are measured
//! once, and their best [`order`] is then a travelling salesman's problem.

mod branch;
mod case;
mod corridors;
mod frontier;
mod ground;
mod legs;
mod level;
mod lineup;
mod local_search;
mod order;
mod roads;
mod spanning;

use self::level::{Level, ONE, ROOT};
use self::order::{Best, Grain, Searches};
use super::answer::Answer;
use super::budget::Budget;
use super::effort::Effort;
use super::tuning::Shortcuts;
use crate::error::Error;
use crate::maze::{Actions, Cost, Model, Needs};

const SERVES: Needs = Needs::of(&[
    Needs::LEVERS,
    Needs::JOINED,
    Needs::FENCES,
    Needs::DIAGONALS,
    Needs::TOPOLOGIES,
    Needs::STAIRS,
    Needs::COSTS,
    Needs::FREE_CELLS,
    Needs::MINIMISE,
    Needs::ONE_WAY,
    Needs::PORTALS,
    Needs::HUBS,
    Needs::KEYS,
    Needs::SPENT_KEYS,
    Needs::HELD_KEYS,
    Needs::WIDE_DOORS,
]);

/// Fewer are a matter of a few layers to the other engines.
const FEWEST_LEVERS: usize = 4;
/// Sweeps of so many cells in all take a moment, and are finished whatever the time.
const QUICK_SWEEPS: usize = 1 << 24;

pub(crate) fn serves(model: &Model, budget: Budget) -> bool {
    budget.tuning.allows(Shortcuts::MANY_LEVERS)
        && model.needs().are_within(SERVES)
        && model.levers().len() >= FEWEST_LEVERS
        // Keys may be there to be collected, so long as none opens a door.
        && model.inventory_bits() == model.levers().len()
        && model.levers().iter().all(|(_, lever)| lever.is_free)
}

/// It fails at a limit only where it could not begin, so that another engine may yet do better.
pub(crate) fn cheapest(model: &Model, budget: Budget) -> Result<Answer, Error> {
    let levers = model.levers().len();
    let level = Level::new(model, budget.untimed())?;
    let is_quick = level.ground.cells().saturating_mul(levers) <= QUICK_SWEEPS;
    let legs = level.measure(if is_quick { budget.untimed() } else { budget })?.doubled();
    let Some(tour) = legs.first_tour() else { return Ok(Answer::Proven(None)) };
    let grain =
        if level.has_roots() { Grain::Mixed(2 * ONE, 2 * ROOT) } else { Grain::Even(legs.grain()) };
    let mut best = Best::new(&tour, legs.total(&tour), grain);
    let allows = |shortcut| budget.tuning.allows(shortcut);
    let searches = Searches {
        local: allows(Shortcuts::LOCAL_SEARCH),
        corridors: allows(Shortcuts::CORRIDORS),
        branching: allows(Shortcuts::BRANCHING_FIRST),
    };
    let mut effort = Effort::new(budget.beside(level.ground.bytes()));
    let proof = best.prove(&legs, &level.ground, searches, &mut effort);
    let actions = level.follow(&best.tour[1..], budget.progress)?;
    match proof {
        Err(error) if !best.is_proven() => {
            let what = format!("the best order of {levers} levers");
            Answer::stopped(error, &what, actions, level.cost_under(best.bound / 2))
        }
        _ => Ok(Answer::Proven(actions)),
    }
}

/// Some actions that win, if any do.
pub(crate) fn any_win(model: &Model, budget: Budget) -> Result<Option<Actions>, Error> {
    if let (Some(actions), _) = nearest_first(model, budget)? {
        return Ok(Some(actions));
    }
    let level = Level::new(model, budget)?;
    let tour = level.measure(budget)?.first_tour();
    tour.map_or(Ok(None), |tour| level.follow(&tour[1..], budget.progress))
}

/// Always goes for the nearest lever, which one-way cells may bring to nothing. It also gives a
/// cost that no route is under.
pub(crate) fn nearest_first(
    model: &Model,
    budget: Budget,
) -> Result<(Option<Actions>, Cost), Error> {
    let level = Level::new(model, budget)?;
    Ok((level.follow(&[], budget.progress)?, level.cost_under(level.ground.plain_bound())))
}
