//! The cheapest winning walk. An easier game is solved first, with doors open and walls free to
//! break. A walk that is cheapest there and happens to obey the real rules is cheapest here too;
//! otherwise the rules that it broke are put in force. So keys that do not matter cost nothing.

use std::collections::BTreeSet;

use super::best_first::{self, Aim, Label, Outlook};
use super::inventories::Inventories;
use super::layers::{Greed, Layers};
use super::network::Network;
use super::regions::Regions;
use super::tolls::Tolls;
use super::tour::{Outline, Tour};
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::item::Item;
use crate::maze::{Cell, Cost, Game, Refusal, Walk};
use crate::search::budget::Budget;
use crate::search::weighted::{self, Arrival, Query, Terrain, Tile, Until};

/// Inventories of this many bits are few enough to search without more ado.
const FEW_BITS: usize = 12;
/// So few breaks are all but sure to be used, and are cheap to ration.
pub(super) const FEW_BREAKS: u32 = 3;
/// The most targets in a tour: its table then takes 84 MB.
const MAX_TARGETS: usize = 20;
/// How many states a quick way gets, before a thorough one takes over.
pub(super) const PATIENCE: usize = 200_000;

/// The cheapest walk from one of `starts` that wins at one of `exits`.
pub(crate) fn cheapest(
    game: &Game,
    starts: &[Pos],
    exits: &[Pos],
    budget: Budget,
) -> Result<Option<Walk>, Error> {
    let (maze, mut terrain) = (game.maze(), Terrain::new(game));
    super::shut_keyless_doors(game, &mut terrain);
    let (starts, exits) = (super::footholds(maze, starts), super::cells(maze, exits));
    let with_levers = game.items().any(|(_, item)| matches!(item, Item::Lever { .. }));
    let all_locked = game.bits() <= FEW_BITS && game.items().len() <= 3 * FEW_BITS;
    let breaks = maze.rules().breaks;
    let (mut locked, mut ration) = (BTreeSet::new(), (breaks <= FEW_BREAKS).then_some(breaks));
    let mut in_doubt = game.items().any(|(_, item)| item.is_door());
    loop {
        let easier = Game::relaxed(maze, with_levers, |name| all_locked || locked.contains(name))?;
        if easier.bits() > FEW_BITS && !locked.is_empty() && std::mem::take(&mut in_doubt) {
            // Showing that there is no way is often far easier than trying every order.
            let can_be_won = |budget| {
                let regions = Regions::new(game, &terrain, &exits, budget)?;
                Ok(Layers::explore(game, &regions, &starts, Greed::All, budget)?.is_won())
            };
            if budget.attempt(10 * PATIENCE, can_be_won)? == Some(false) {
                return Ok(None);
            }
        }
        let walk = if ration > Some(FEW_BREAKS)
            && easier.bits() == 0
            && let Some(tolls) = Tolls::new(&terrain, &starts, &exits, breaks, budget)?
        {
            tolls.search(&easier, with_goals(&terrain, &exits), &starts, budget)?
        } else if let Some(levers) = waypoints(&easier, ration) {
            leg_by_leg(&mut terrain, &starts, &levers, &exits, ration, budget)?
        } else {
            by_stops(&easier, with_goals(&terrain, &exits), &starts, ration, budget)?
        };
        let Some(walk) = walk else { return Ok(None) };
        if all_locked && ration.is_some() {
            return Ok(Some(walk));
        }
        let mut state = game.begin(walk.start()).expect("a walk begins on a foothold");
        let mut lawful = true;
        for (_, at) in walk.moves() {
            match (game.enter(&mut state.inventory, at), maze.feature(at)) {
                (Ok(()), _) => continue,
                (Err(Refusal::Locked), Some(Cell::Door(name))) => _ = locked.insert(name.as_str()),
                (Err(_), _) => ration = Some(breaks),
            }
            lawful = false;
        }
        if lawful {
            return Ok(Some(walk));
        }
    }
}

/// The levers in order, where there is only one order and nothing else to carry from leg to leg.
fn waypoints(game: &Game, ration: Option<u32>) -> Option<Vec<u32>> {
    let mut levers = vec![0; game.bits()];
    for (at, item) in game.items() {
        match item {
            Item::Door { key: None } => {}
            Item::Lever { bit, after } if *after == (bit.saturating_sub(1)..*bit) => {
                levers[*bit] = game.maze().index(at) as u32;
            }
            _ => return None,
        }
    }
    (levers.is_empty() || ration.is_none_or(|breaks| breaks == 0)).then_some(levers)
}

fn leg_by_leg(
    terrain: &mut Terrain,
    starts: &[u32],
    levers: &[u32],
    exits: &[u32],
    ration: Option<u32>,
    budget: Budget,
) -> Result<Option<Walk>, Error> {
    let mut sweep = weighted::sweep(terrain, ration, Cost::ZERO);
    let mut seeds: Vec<_> = starts.iter().copied().map(Arrival::fresh).collect();
    let mut cells = Vec::new();
    budget.progress.begin(terrain.cells() as u64 * (levers.len() as u64 + 1));
    for goals in levers.chunks(1).chain([exits]) {
        goals.iter().for_each(|&goal| terrain.mark(goal, Tile::GOAL));
        let query = Query { ends: 0, notes: Tile::GOAL, until: Until::Noted };
        let arrivals = sweep.run(terrain, &seeds, query, budget)?;
        goals.iter().for_each(|&goal| terrain.unmark(goal, Tile::GOAL));
        let Some(&arrival) = arrivals.first() else { return Ok(None) };
        cells.pop();
        cells.extend(sweep.trace(terrain, arrival));
        seeds = vec![Arrival::fresh(arrival.cell)];
    }
    Ok(Some(terrain.walk(&cells)))
}

fn with_goals(terrain: &Terrain, goals: &[u32]) -> Terrain {
    let mut terrain = terrain.clone();
    goals.iter().for_each(|&goal| terrain.mark(goal, Tile::GOAL));
    terrain
}

fn by_stops(
    game: &Game,
    terrain: Terrain,
    starts: &[u32],
    ration: Option<u32>,
    budget: Budget,
) -> Result<Option<Walk>, Error> {
    let mut network = Network::new(game, terrain, starts, ration);
    let search = |network: &mut Network, tour: Option<Tour>, budget: Budget| {
        let budget = budget.beside(tour.as_ref().map_or(0, Tour::bytes));
        budget.progress.begin(budget.max_states() as u64);
        best_first::search(network, &mut Inventories::new(game), &mut Win { game, tour }, budget)
    };
    if !network.is_reduced() {
        return search(&mut network, None, budget);
    }
    let outline = Outline::new(&mut network, budget)?;
    if game.bits() > FEW_BITS {
        let small = Some(Tour::new(&network, &outline, FEW_BITS, budget)?);
        if let Some(walk) =
            budget.attempt(PATIENCE, |budget| search(&mut network, small, budget))?
        {
            return Ok(walk);
        }
    }
    let tour = Tour::new(&network, &outline, MAX_TARGETS, budget)?;
    search(&mut network, Some(tour), budget)
}

struct Win<'a> {
    game: &'a Game<'a>,
    tour: Option<Tour>,
}

impl Aim for Win<'_> {
    #[inline]
    fn judge(&mut self, _: &Label, stop: Option<u32>, tile: Tile, bits: &[u64]) -> Outlook {
        if tile.is(Tile::GOAL) && self.game.opens_exits(bits) {
            return Outlook::Met;
        }
        match (&self.tour, stop) {
            (Some(tour), Some(stop)) => {
                tour.estimate(stop, bits).map_or(Outlook::Hopeless, Outlook::Open)
            }
            _ => Outlook::Open(0),
        }
    }
}
