//! Which tiles are walls. Tiled does not say, so the user must.

use std::collections::{BTreeMap, BTreeSet};

use super::tiles::each_tile;
use super::{Layer, Map, cell_of, list};
use crate::error::Error;
use crate::grid::BitPlane;
use crate::maze::Maze;
use crate::read::ReadOptions;

/// Refuses options that leave the walls open, or name a layer that is not there.
pub(super) fn check_chosen(map: &Map, options: &ReadOptions) -> Result<(), Error> {
    let ReadOptions { wall_layers, floor_tiles, wall_tiles, .. } = options;
    let is_missing = |name: &&String| !map.layers.iter().any(|layer| layer.is_called(name));
    let problem = match wall_layers.iter().find(is_missing) {
        Some(name) => format!("the map has no layer '{name}'"),
        None if wall_layers.is_empty() && floor_tiles.is_empty() && wall_tiles.is_empty() => {
            "a Tiled map does not say which tiles are walls".into()
        }
        None => return Ok(()),
    };
    let layers: Vec<String> = map.layers.iter().take(24).map(describe).collect::<Result<_, _>>()?;
    Err(Error::usage(format!("{problem}; its layers are {}", layers.join(", ")))
        .with_hint("give --wall-layer NAME, --floor-tiles N,N,… or --wall-tiles N,N,…"))
}

fn describe(layer: &Layer) -> Result<String, Error> {
    const MAX_KINDS: usize = 1 << 16;
    if !layer.has_tiles() {
        return Ok(format!("'{}' ({} objects)", layer.name(), list(layer.node, "objects").len()));
    }
    let mut counts = BTreeMap::<u32, u64>::new();
    each_tile(layer, |_, tile| {
        if counts.len() < MAX_KINDS || counts.contains_key(&tile) {
            *counts.entry(tile).or_default() += 1;
        }
    })?;
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let shown = counts.iter().take(6).map(|(tile, count)| format!("{count} of tile {tile}"));
    let more = (counts.len() > 6).then(|| "…".into());
    let tiles = shown.chain(more).reduce(|all, next| all + ", " + &next);
    Ok(format!("'{}' ({})", layer.name(), tiles.unwrap_or("empty".into())))
}

/// Replaces `maze`, which is all floor, with one that has the walls. Layers come bottom first.
pub(super) fn build(
    map: &Map,
    origin: [i64; 2],
    maze: Maze,
    options: &ReadOptions,
    notes: &mut Vec<String>,
) -> Result<Maze, Error> {
    let [floor_tiles, wall_tiles] =
        [&options.floor_tiles, &options.wall_tiles].map(|tiles| BTreeSet::from_iter(tiles.clone()));
    let by_layer = !options.wall_layers.is_empty();
    let by_top_tile = !by_layer && !floor_tiles.is_empty();
    let is_empty_floor = !wall_tiles.contains(&0) && (!by_top_tile || floor_tiles.contains(&0));
    let mut walls = BitPlane::empty(maze.rows(), maze.cols());
    let mut floor = if is_empty_floor { maze.floor().clone() } else { walls.clone() };
    let mut is_any_listed = floor_tiles.contains(&0) || wall_tiles.contains(&0);
    let is_read = |layer: &&Layer| layer.has_tiles() && (!by_layer || layer.is_wall(options));
    for layer in map.layers.iter().filter(is_read) {
        if (0..2).any(|axis| layer.offset[axis].abs() * 2.0 >= map.unit[axis]) {
            notes.push(format!("warning: the offset of layer '{}' was left out", layer.name()));
        }
        each_tile(layer, |place, tile| {
            let Some(at) = cell_of(place, origin, &maze) else { return };
            let (is_floor, is_wall) = (floor_tiles.contains(&tile), wall_tiles.contains(&tile));
            is_any_listed |= is_floor || is_wall;
            floor.set(at, is_floor || !by_top_tile);
            if is_wall || by_layer && wall_tiles.is_empty() && !is_floor {
                walls.set(at, true);
            }
        })?;
    }
    if !is_any_listed && floor_tiles.len() + wall_tiles.len() > 0 {
        return Err(Error::usage("none of the tiles that were named is in the map").with_hint(
            "a tile's number is its ID in Tiled plus its tileset's firstgid (1 for the first); \
             leave the flag out to list the commonest",
        ));
    }
    floor.words_mut().iter_mut().zip(walls.words()).for_each(|(floor, walls)| *floor &= !walls);
    Maze::from_floor(floor)
}
