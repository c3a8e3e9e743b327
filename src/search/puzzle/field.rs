//! The least cost of every cell at once.

use std::collections::BTreeMap;

use super::best_first::{self, Aim, Label, Outlook};
use super::inventories::Inventories;
use super::network::Network;
use super::route::{FEW_BREAKS, PATIENCE, cheapest};
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Game, Route};
use crate::search::budget::Budget;
use crate::search::weighted::{self, Arrival, CostMap, Query, Terrain, Tile};

/// The least cost of any walk from a start to each cell, in a game without levers.
///
/// After its last door a walk needs nothing that it carries. So it is enough to know the cheapest
/// arrivals at each door, and to sweep once from those and the starts with all doors shut.
pub(crate) fn costs_from_starts(game: &Game, budget: Budget) -> Result<CostMap, Error> {
    let breaks = game.maze().rules().breaks;
    if breaks > FEW_BREAKS {
        let (costs, most_used) = rationed_costs(game, None, budget)?;
        if most_used <= breaks {
            return Ok(costs);
        }
    }
    Ok(rationed_costs(game, Some(breaks), budget)?.0)
}

fn rationed_costs(
    game: &Game,
    ration: Option<u32>,
    budget: Budget,
) -> Result<(CostMap, u32), Error> {
    let (maze, mut terrain) = (game.maze(), Terrain::new(game));
    let starts = super::footholds(maze, maze.starts());
    let mut seeds = door_arrivals(game, &terrain, &starts, ration, budget)?;
    seeds.extend(starts.into_iter().map(Arrival::fresh));
    doors(game).for_each(|door| terrain.shut(terrain.cell(door)));
    sweep_all(&terrain, &seeds, ration, budget)
}

/// The terrain with its doors shut, and the least cost over it from each cell to an exit. The game
/// allows no breaks.
pub(crate) fn costs_to_exits(game: &Game, budget: Budget) -> Result<(Terrain, CostMap), Error> {
    let (maze, mut terrain) = (game.maze(), Terrain::new(game));
    doors(game).for_each(|door| terrain.shut(terrain.cell(door)));
    let seeds: Vec<_> =
        super::footholds(maze, maze.exits()).into_iter().map(Arrival::fresh).collect();
    let (costs, _) = sweep_all(&terrain.reversed(), &seeds, None, budget)?;
    Ok((terrain, costs))
}

fn doors(game: &Game) -> impl Iterator<Item = Pos> {
    game.items().filter(|(_, item)| item.is_door()).map(|(at, _)| at)
}

fn sweep_all(
    terrain: &Terrain,
    seeds: &[Arrival],
    ration: Option<u32>,
    budget: Budget,
) -> Result<(CostMap, u32), Error> {
    let head_start = seeds.iter().map(|seed| seed.cost).max().unwrap_or_default();
    let mut sweep = weighted::sweep(terrain, ration, head_start);
    budget.progress.begin(terrain.cells() as u64);
    sweep.run(terrain, seeds, Query::default(), budget)?;
    Ok(sweep.into_costs())
}

fn door_arrivals(
    game: &Game,
    terrain: &Terrain,
    starts: &[u32],
    ration: Option<u32>,
    budget: Budget,
) -> Result<Vec<Arrival>, Error> {
    if game.bits() == 0 {
        return Ok(Vec::new());
    }
    let mut network = Network::new(game, terrain.clone(), starts, ration);
    let may_split = network.is_reduced() && !terrain.has_breaks();
    let mut explore = |budget: Budget| {
        let fewest_breaks = doors(game).map(|door| (terrain.cell(door), u32::MAX)).collect();
        let mut aim = EveryDoor { fewest_breaks, arrivals: Vec::new() };
        budget.progress.begin(budget.max_states() as u64);
        best_first::search(&mut network, &mut Inventories::new(game), &mut aim, budget)?;
        Ok(aim.arrivals)
    };
    if !may_split {
        return explore(budget);
    }
    if let Some(arrivals) = budget.attempt(5 * PATIENCE, explore)? {
        return Ok(arrivals);
    }
    // Too many keys to try every set of them; but each door alone may depend on only a few.
    let mut arrivals = Vec::new();
    for door in doors(game) {
        if let Some(walk) = cheapest(game, game.maze().starts(), &[door], budget)? {
            let cost = Route::replay(game, walk).expect("an engine's walk is legal").0.cost();
            arrivals.push(Arrival { cost, breaks: 0, cell: terrain.cell(door) });
        }
    }
    Ok(arrivals)
}

/// Is never met, and notes each arrival at a door that is cheapest for its breaks.
struct EveryDoor {
    fewest_breaks: BTreeMap<u32, u32>,
    arrivals: Vec<Arrival>,
}

impl Aim for EveryDoor {
    fn judge(&mut self, _: &Label, _: Option<u32>, _: Tile, _: &[u64]) -> Outlook {
        Outlook::Open(0)
    }

    fn settle(&mut self, &Label { cost, cell, breaks, .. }: &Label) {
        if let Some(fewest) = self.fewest_breaks.get_mut(&cell)
            && breaks < *fewest
        {
            *fewest = breaks;
            self.arrivals.push(Arrival { cost, breaks, cell });
        }
    }
}
