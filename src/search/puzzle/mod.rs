//! Levels with levers, keys, doors and breaks. Cells times inventories is too much to search, so a
//! level is reduced first: to a [`network`] of stops for costs, to [`regions`] for what is possible.

mod best_first;
mod careful;
mod careless;
mod errands;
mod field;
mod graph;
mod inventories;
mod layers;
mod network;
mod regions;
mod route;
mod softlock;
mod survey;
mod tolls;
mod tour;

pub(crate) use field::{costs_from_starts, costs_to_exits};
pub(crate) use route::cheapest;
pub(crate) use survey::Survey;
pub(crate) use tour::MAX_TARGETS;

use super::budget::Budget;
use super::tuning::Shortcuts;
use super::weighted::Terrain;
use crate::grid::Pos;
use crate::maze::{Maze, Model, Needs};

pub(crate) const SERVES: Needs = Needs::of(&[
    Needs::FENCES,
    Needs::DIAGONALS,
    Needs::COSTS,
    Needs::ONE_WAY,
    Needs::PORTALS,
    Needs::LEVERS,
    Needs::KEYS,
    Needs::SPENT_KEYS,
    Needs::HELD_KEYS,
    Needs::WIDE_DOORS,
    Needs::BREAKS,
]);

/// More breaks than this are mostly too many to matter, which this engine finds at once.
pub(crate) const AMPLE_BREAKS: u32 = 12;

/// Inventories of this many bits are few enough to search without more ado.
const FEW_BITS: usize = 12;
/// So few breaks are all but sure to be used, and are cheap to count.
const FEW_BREAKS: u32 = 3;

fn has_few_bits(model: &Model, budget: Budget) -> bool {
    budget.tuning.allows(Shortcuts::FEW_BITS) && model.inventory_bits() <= FEW_BITS
}

fn has_few_breaks(model: &Model, budget: Budget) -> bool {
    let few = if budget.tuning.allows(Shortcuts::FEW_BREAKS) { FEW_BREAKS } else { 0 };
    model.maze().rules().breaks <= few
}

fn cells(maze: &Maze, positions: &[Pos]) -> Vec<u32> {
    positions.iter().map(|&at| maze.index(at) as u32).collect()
}

/// The cells of those positions on which a player can be put down.
fn open_cells(maze: &Maze, positions: &[Pos]) -> Vec<u32> {
    positions.iter().filter(|&&at| !maze.is_solid(at)).map(|&at| maze.index(at) as u32).collect()
}

/// Spares a search the doors that no key fits.
fn shut_keyless_doors(model: &Model, terrain: &mut Terrain) {
    for &(at, _) in model.items().iter().filter(|(_, item)| item.is_keyless_door()) {
        terrain.shut(terrain.cell(at));
    }
}
