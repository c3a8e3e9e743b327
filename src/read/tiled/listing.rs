//! The error that lists a map's layers and tiles, for the user to choose its walls from.

use std::collections::BTreeMap;

use super::tiles::{NUMBER_BITS, each_tile};
use super::{Layer, Map};
use crate::error::Error;
use crate::read::editor::fields::list;
use crate::words::{mention, message};

pub(super) fn refusal(map: &Map, problem: &str) -> Error {
    let layers = map.layers.iter().take(24).map(describe).collect::<Result<Vec<_>, _>>();
    let hint = message!(
        "give {}, {}, {} or {}",
        mention("wall-layer").with("NAME"),
        mention("wall-property").with("NAME"),
        mention("floor-tiles").with("N,N,…"),
        mention("wall-tiles").with("N,N,…")
    );
    layers.map_or_else(
        |corrupt| corrupt,
        |layers| {
            Error::usage(format!("{problem}; its layers are {}", layers.join(", "))).with_hint(hint)
        },
    )
}

fn describe(layer: &Layer) -> Result<String, Error> {
    const MAX_KINDS: usize = 1 << 16;
    if !layer.has_tiles() {
        return Ok(format!("'{}' ({} objects)", layer.name(), list(layer.node, "objects").len()));
    }
    let mut counts = BTreeMap::<u32, u64>::new();
    each_tile(layer, |_, tile| {
        let tile = tile & NUMBER_BITS;
        if counts.len() < MAX_KINDS || counts.contains_key(&tile) {
            *counts.entry(tile).or_default() += 1;
        }
        Ok(())
    })?;
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let shown = counts.iter().take(6).map(|(tile, count)| format!("{count} of tile {tile}"));
    let more = (counts.len() > 6).then(|| "…".into());
    let tiles = shown.chain(more).reduce(|all, next| all + ", " + &next);
    Ok(format!("'{}' ({})", layer.name(), tiles.unwrap_or("empty".into())))
}
