//! The general engine: exact searches of any model. It knows no rule of its own, and takes whatever
//! the fast engines decline or give up on.

mod best_first;
mod breadth_first;
mod count;
mod frontier;
mod guided;
mod kernel;
mod softlock;
#[cfg(test)]
mod tests;
mod trail;

use std::collections::BTreeSet;

use self::best_first::{BestFirst, Next};
use self::breadth_first::BreadthFirst;
pub(crate) use self::count::count_routes;
pub(crate) use self::guided::Guided;
pub(crate) use self::softlock::{can_be_won_from, softlock};
use super::budget::{Budget, is_limit};
use super::puzzle::AMPLE_BREAKS;
use super::spread::Spread;
use super::tuning::Shortcuts;
use super::weighted::CostMap;
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::maze::{Actions, Model, Needs, State};

fn goes_breadth_first(model: &Model, budget: Budget) -> bool {
    budget.tuning.allows(Shortcuts::BREADTH_FIRST)
        && model.needs().are_within(breadth_first::SERVES)
}

/// Whether flooding every layer should beat the puzzle engine's sweep from every item.
pub(crate) fn has_few_layers(model: &Model, budget: Budget) -> bool {
    has_few_inventories(model, budget) && model.maze().rules().breaks <= AMPLE_BREAKS
}

/// The same, however many breaks there are.
pub(crate) fn has_few_inventories(model: &Model, budget: Budget) -> bool {
    let inventories = 1_usize.checked_shl(model.inventory_bits() as u32);
    goes_breadth_first(model, budget)
        && budget.tuning.allows(Shortcuts::FEW_LAYERS)
        && inventories.is_some_and(|inventories| inventories <= 2 * (model.items().len() + 1))
}

/// Asks the breadth-first search, if it serves. `None` leaves the question to the best-first one,
/// which needs less memory where the layers are large and little of each is reached.
fn breadth_first<T>(
    model: &Model,
    budget: Budget,
    ask: impl FnOnce(&mut BreadthFirst) -> Result<T, Error>,
) -> Result<Option<T>, Error> {
    if !goes_breadth_first(model, budget) {
        return Ok(None);
    }
    let mut visited = 0;
    let answer = BreadthFirst::new(model, budget).and_then(|mut search| {
        let answer = ask(&mut search);
        visited = search.visited();
        answer
    });
    match answer {
        Err(error) if is_limit(&error) && visited < budget.max_states() as u64 => Ok(None),
        answer => answer.map(Some),
    }
}

/// The cheapest actions that win.
pub(crate) fn cheapest(model: &Model, budget: Budget) -> Result<Option<Actions>, Error> {
    if let Some(answer) = breadth_first(model, budget, |search| search.shortest())? {
        return Ok(answer);
    }
    guided::cheapest(model, budget)
}

/// The least cost of coming to rest on each cell, where it is no more than `most`. Play goes on
/// past a win.
pub(crate) fn distances(model: &Model, most: f64, budget: Budget) -> Result<CostMap, Error> {
    if let Some(steps) = breadth_first(model, budget, |search| search.distances(most))? {
        return Ok(CostMap::Narrow(steps));
    }
    let maze = model.maze();
    let mut costs = CostMap::empty(maze.rows() * maze.cols())?;
    let mut left = floor_in_reach(model, budget)?;
    BestFirst::by_cost(model, budget).run(|state, cost| {
        if cost.to_f64() > most {
            return Ok(Next::Stop);
        }
        left -= usize::from(costs.get(maze.index(state.at)).is_none());
        costs.set_once(maze.index(state.at), cost)?;
        Ok(if left == 0 { Next::Stop } else { Next::Expand })
    })?;
    Ok(costs)
}

/// A bound on how many cells play gets to. Boxes and clocks make so many layers that it pays to
/// stop once all of those are reached.
fn floor_in_reach(model: &Model, budget: Budget) -> Result<usize, Error> {
    if !model.needs().intersects(Needs::BOXES | Needs::TIMED | Needs::PATROLS) {
        return Ok(usize::MAX);
    }
    let (maze, ground) = (model.maze(), Model::without(model.maze(), Needs::OBSTACLES)?);
    let (spread, _) =
        Spread::run(&ground, maze.starts(), maze.rules().breaks, &[], budget.progress)?;
    Ok(spread.to_plane().count())
}

/// The cells that some walk gets to, in passing too. Play goes on past a win.
pub(crate) fn reach(model: &Model, budget: Budget) -> Result<BitPlane, Error> {
    let maze = model.maze();
    if !model.needs().intersects(Needs::FORCING) {
        let costs = distances(model, f64::INFINITY, budget)?;
        return Ok(BitPlane::from_fn(maze.rows(), maze.cols(), |at| {
            costs.get(maze.index(at)).is_some()
        }));
    }
    let mut reached = BitPlane::empty(maze.rows(), maze.cols());
    BestFirst::by_steps(model, budget).run(|state, _| {
        reached.set(state.at, true);
        each_cell_passed(model, state, |at| reached.set(at, true));
        Ok(Next::Expand)
    })?;
    Ok(reached)
}

/// Shows `visit` the cells that the legal moves from a state are forced through.
fn each_cell_passed(model: &Model, state: &State, mut visit: impl FnMut(Pos)) {
    let mut cells = Vec::new();
    for action in model.actions(state.at).take_while(|_| model.needs().intersects(Needs::FORCING)) {
        cells.clear();
        if model.play_watched(&mut state.clone(), action, |_, now| cells.push(now.at)).is_ok() {
            cells.iter().copied().for_each(&mut visit);
        }
    }
}

/// Those of `cells`, which are in reading order, that no walk gets to. A key or a lever is got to in
/// passing too. Play ends on winning.
pub(crate) fn missed(model: &Model, cells: &[Pos], budget: Budget) -> Result<Vec<Pos>, Error> {
    let (maze, ground) = (model.maze(), Model::without(model.maze(), Needs::OBSTACLES)?);
    let (spread, _) =
        Spread::run(&ground, maze.starts(), maze.rules().breaks, &[], budget.progress)?;
    let (mut sought, mut missed): (BTreeSet<Pos>, _) =
        cells.iter().partition(|&&at| spread.reaches(at));
    let is_item = |at| maze.feature(at).is_some_and(|cell| cell.is_lever() || cell.is_key());
    BestFirst::by_steps(model, budget).run(|state, _| {
        sought.remove(&state.at);
        let is_won = model.is_won(state);
        if !is_won {
            each_cell_passed(model, state, |at| _ = is_item(at) && sought.remove(&at));
        }
        Ok(match sought.is_empty() {
            true => Next::Stop,
            false if is_won => Next::Skip,
            false => Next::Expand,
        })
    })?;
    missed.append(&mut sought);
    Ok(missed.into_iter().collect())
}
