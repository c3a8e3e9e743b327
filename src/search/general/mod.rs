//! The general engine: exact searches of any model. It knows no rule of its own, and takes whatever
//! the fast engines decline or give up on.

mod best_first;
mod breadth_first;
mod frontier;
mod kernel;
mod softlock;
mod trail;

use self::best_first::{BestFirst, Next};
use self::breadth_first::BreadthFirst;
pub(crate) use self::softlock::softlock;
use super::budget::{Budget, is_limit};
use super::heuristic::Heuristic;
use super::tuning::Shortcuts;
use super::weighted::CostMap;
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::maze::{Actions, Model};

/// More breaks than this are mostly too many to matter, which the puzzle engine finds at once.
const MOST_BREAKS_FIRST: u32 = 64;

fn goes_breadth_first(model: &Model, budget: Budget) -> bool {
    budget.tuning.allows(Shortcuts::BREADTH_FIRST)
        && model.needs().are_within(breadth_first::SERVES)
}

/// Whether flooding every layer should beat the puzzle engine's sweep from every item.
pub(crate) fn has_few_layers(model: &Model, budget: Budget) -> bool {
    let inventories = 1_usize.checked_shl(model.inventory_bits() as u32);
    goes_breadth_first(model, budget)
        && budget.tuning.allows(Shortcuts::FEW_LAYERS)
        && inventories.is_some_and(|inventories| inventories <= 2 * (model.items().len() + 1))
        && model.maze().rules().breaks <= MOST_BREAKS_FIRST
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
    let heuristic = Heuristic::new(model, model.maze().exits());
    BestFirst::by_cost(model, budget)
        .guided(&heuristic)
        .run(|state, _| Ok(if model.is_won(state) { Next::Stop } else { Next::Expand }))
}

/// The least cost of coming to rest on each cell. Play goes on past a win.
pub(crate) fn distances(model: &Model, budget: Budget) -> Result<CostMap, Error> {
    if let Some(steps) = breadth_first(model, budget, |search| search.distances())? {
        return Ok(CostMap::Narrow(steps));
    }
    let maze = model.maze();
    let mut costs = CostMap::empty(maze.rows() * maze.cols())?;
    BestFirst::by_cost(model, budget).run(|state, cost| {
        costs.set_once(maze.index(state.at), cost)?;
        Ok(Next::Expand)
    })?;
    Ok(costs)
}

/// The cells that some walk gets to. Play goes on past a win.
pub(crate) fn reach(model: &Model, budget: Budget) -> Result<BitPlane, Error> {
    let (maze, costs) = (model.maze(), distances(model, budget)?);
    Ok(BitPlane::from_fn(maze.rows(), maze.cols(), |at| costs.get(maze.index(at)).is_some()))
}

/// Those of `cells`, which are in reading order, that no walk gets to. Play ends on winning.
pub(crate) fn missed(model: &Model, cells: &[Pos], budget: Budget) -> Result<Vec<Pos>, Error> {
    let mut missed: std::collections::BTreeSet<Pos> = cells.iter().copied().collect();
    BestFirst::by_steps(model, budget).run(|state, _| {
        missed.remove(&state.at);
        Ok(match missed.is_empty() {
            true => Next::Stop,
            false if model.is_won(state) => Next::Skip,
            false => Next::Expand,
        })
    })?;
    Ok(missed.into_iter().collect())
}
