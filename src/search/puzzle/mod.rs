//! Levels with levers, keys, doors and breaks. Cells times inventories is too much to search, so a
//! level is reduced first: to a [`network`] of stops for costs, to [`regions`] for what is possible.

mod best_first;
mod field;
mod graph;
mod inventories;
mod layers;
mod network;
mod regions;
mod route;
mod spread;
mod survey;
mod tolls;
mod tour;

pub(crate) use field::{costs_from_starts, costs_to_exits};
pub(crate) use route::cheapest;
pub(crate) use spread::Spread;
pub(crate) use survey::{Area, Survey};

use crate::grid::Pos;
use crate::maze::{Game, Maze};
use crate::search::weighted::Terrain;

fn cells(maze: &Maze, positions: &[Pos]) -> Vec<u32> {
    positions.iter().map(|&at| maze.index(at) as u32).collect()
}

/// The cells of those positions on which a player can be put down.
fn footholds(maze: &Maze, positions: &[Pos]) -> Vec<u32> {
    positions.iter().filter(|&&at| !maze.is_solid(at)).map(|&at| maze.index(at) as u32).collect()
}

/// Spares a search the doors that no key fits.
fn shut_keyless_doors(game: &Game, terrain: &mut Terrain) {
    for (at, _) in game.items().filter(|(_, item)| item.is_keyless_door()) {
        terrain.shut(terrain.cell(at));
    }
}

/// The set bits of a word, lowest first.
#[inline]
fn members(set: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |&rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
