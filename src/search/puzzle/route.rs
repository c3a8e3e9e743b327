//! The cheapest winning walk. An easier model is solved first, with doors open and walls free to
//! break. A walk that is cheapest there and happens to obey the real rules is cheapest here too;
//! otherwise the rules that it broke are put in force. So keys that do not matter cost nothing.

use std::collections::BTreeSet;

use super::FEW_BITS;
use super::best_first::{self, Estimate, Goal, Label};
use super::inventories::Inventories;
use super::layers::{Greed, Layers};
use super::network::Network;
use super::regions::Regions;
use super::tolls::Tolls;
use super::tour::{MAX_TARGETS, Outline, Tour};
use crate::error::Error;
use crate::maze::mechanics::{Door, Item};
use crate::maze::{Actions, Bits, Cell, Cost, Model, Refusal, Route, Walk};
use crate::search::budget::Budget;
use crate::search::general;
use crate::search::tuning::Shortcuts;
use crate::search::weighted::{self, Arrival, Query, Terrain, Until, Vertex};

/// The cheapest walk that wins.
pub(crate) fn cheapest(model: &Model, budget: Budget) -> Result<Option<Walk>, Error> {
    let (maze, mut terrain) = (model.maze(), Terrain::new(model)?);
    super::shut_keyless_doors(model, &mut terrain);
    let (starts, exits) =
        (super::open_cells(maze, maze.starts()), super::cells(maze, maze.exits()));
    let all_locked = super::has_few_bits(model, budget) && model.items().len() <= 3 * FEW_BITS;
    let (breaks, few_breaks) = (maze.rules().breaks, super::has_few_breaks(model, budget));
    let (mut locked, mut max_breaks) = (BTreeSet::new(), few_breaks.then_some(breaks));
    let mut may_be_hopeless = true;
    loop {
        let is_locked = |name: &str| all_locked || locked.contains(name);
        let easier = Model::eased(maze, maze.needs() - model.needs(), &is_locked)?;
        let is_hard = !locked.is_empty() || easier.levers().len() > MAX_TARGETS;
        if is_hard && !super::has_few_bits(&easier, budget) && std::mem::take(&mut may_be_hopeless)
        {
            // Showing that there is no way is often far easier than trying every order.
            let can_be_won = |budget| {
                let regions = Regions::new(model, &terrain, &exits, budget)?;
                Ok(Layers::explore(model, &regions, &starts, None, Greed::All, budget)?.is_won())
            };
            if budget.attempt(10 * budget.tuning.patience, can_be_won)? == Some(false) {
                return Ok(None);
            }
        }
        let walk = if !few_breaks
            && max_breaks.is_some()
            && easier.inventory_bits() == 0
            && budget.tuning.allows(Shortcuts::TOLLS)
            && let Some(tolls) = Tolls::new(&terrain, &starts, &exits, breaks, budget)?
        {
            tolls.search(&easier, with_goals(&terrain, &exits)?, &starts, budget)?
        } else if budget.tuning.allows(Shortcuts::LEG_BY_LEG)
            && let Some(levers) = waypoints(&easier, max_breaks)
        {
            leg_by_leg(&mut terrain, &starts, &levers, &exits, max_breaks, budget)?
        } else if !few_breaks
            && max_breaks.is_some()
            && general::has_few_inventories(&easier, budget)
            && let Some(actions) =
                budget.attempt(usize::MAX, |it| general::cheapest(&easier, it))?
        {
            // Each leg would be swept for every count of breaks, and more slowly than a layer is.
            actions.map(|actions| Route::found(&easier, &actions).walk)
        } else {
            by_stops(&easier, with_goals(&terrain, &exits)?, &starts, max_breaks, budget)?
        };
        let Some(walk) = walk else { return Ok(None) };
        if all_locked && max_breaks.is_some() {
            return Ok(Some(walk));
        }
        let mut state = model.begin(walk.start()).expect("a walk begins on an open cell");
        let mut is_legal = true;
        for (_, at) in walk.moves() {
            match (model.enter(&mut state, at), maze.feature(at)) {
                (Ok(()), _) => continue,
                (Err(Refusal::Locked), Some(Cell::Door(name))) => _ = locked.insert(name.as_str()),
                (Err(_), _) => max_breaks = Some(breaks),
            }
            is_legal = false;
        }
        if is_legal {
            return Ok(Some(walk));
        }
    }
}

/// The levers in order, where there is only one order and nothing else to carry from leg to leg.
fn waypoints(model: &Model, max_breaks: Option<u32>) -> Option<Vec<u32>> {
    let mut levers = vec![0; model.inventory_bits()];
    for &(at, item) in model.items() {
        match item {
            Item::Door(Door::Keyless) => {}
            Item::Lever(lever) if lever.bit == 0 || lever.after == Bits::one(lever.bit - 1) => {
                levers[lever.bit] = model.maze().index(at) as u32;
            }
            _ => return None,
        }
    }
    (levers.is_empty() || max_breaks.is_none_or(|breaks| breaks == 0)).then_some(levers)
}

fn leg_by_leg(
    terrain: &mut Terrain,
    starts: &[u32],
    levers: &[u32],
    exits: &[u32],
    max_breaks: Option<u32>,
    budget: Budget,
) -> Result<Option<Walk>, Error> {
    let mut sweep = weighted::sweep(terrain, max_breaks, Cost::ZERO)?;
    let mut seeds: Vec<_> = starts.iter().copied().map(Arrival::fresh).collect();
    let mut cells = Vec::new();
    budget.progress.begin(terrain.cells() as u64 * (levers.len() as u64 + 1));
    for goals in levers.chunks(1).chain([exits]) {
        goals.iter().for_each(|&goal| terrain.mark(goal, Vertex::GOAL));
        let query = Query { ends: 0, notes: Vertex::GOAL, until: Until::Noted };
        let arrivals = sweep.run(terrain, &seeds, query, budget)?;
        goals.iter().for_each(|&goal| terrain.unmark(goal, Vertex::GOAL));
        let Some(&arrival) = arrivals.first() else { return Ok(None) };
        cells.pop();
        cells.extend(sweep.trace(terrain, arrival));
        seeds = vec![Arrival::fresh(arrival.cell)];
    }
    Ok(Some(terrain.walk(&cells)))
}

fn with_goals(terrain: &Terrain, goals: &[u32]) -> Result<Terrain, Error> {
    let mut terrain = terrain.try_clone()?;
    goals.iter().for_each(|&goal| terrain.mark(goal, Vertex::GOAL));
    Ok(terrain)
}

fn by_stops(
    model: &Model,
    terrain: Terrain,
    starts: &[u32],
    max_breaks: Option<u32>,
    budget: Budget,
) -> Result<Option<Walk>, Error> {
    let network = Network::new(model, terrain, starts, max_breaks, &|_| true);
    let mut network = network.reduced_if_worthwhile()?;
    if !network.is_reduced() {
        drop(network);
        let walk = |actions: Actions| Route::found(model, &actions).walk;
        return Ok(general::cheapest(model, budget)?.map(walk));
    }
    let search = |network: &mut Network, tour: Tour, budget: Budget| {
        let budget = budget.beside(tour.bytes());
        budget.progress.begin(budget.max_states() as u64);
        best_first::search(network, &mut Inventories::new(model), &mut Win { model, tour }, budget)
    };
    let outline = Outline::new(&mut network, budget)?;
    if !super::has_few_bits(model, budget) {
        let small = Tour::new(&network, &outline, FEW_BITS, budget)?;
        if let Some(walk) =
            budget.attempt(budget.tuning.patience, |budget| search(&mut network, small, budget))?
        {
            return Ok(walk);
        }
    }
    let tour = Tour::new(&network, &outline, MAX_TARGETS, budget)?;
    search(&mut network, tour, budget)
}

struct Win<'a> {
    model: &'a Model,
    tour: Tour,
}

impl Goal for Win<'_> {
    #[inline]
    fn heuristic(
        &mut self,
        _: &Label,
        stop: Option<u32>,
        vertex: Vertex,
        bits: &[u64],
    ) -> Result<Estimate, Error> {
        if vertex.is(Vertex::GOAL) && self.model.levers().all_pulled(bits) {
            return Ok(Estimate::Reached);
        }
        let rest = stop.and_then(|stop| self.tour.estimate(stop, bits));
        Ok(rest.map_or(Estimate::DeadEnd, Estimate::AtLeast))
    }
}
