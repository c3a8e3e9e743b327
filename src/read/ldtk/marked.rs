//! Which IntGrid values and tiles a level itself marks as walls.

use std::collections::BTreeSet;

use super::layers::{Layer, Mark};
use super::walls::{Marks, Walls, advice, marks, refusal};
use crate::error::Error;
use crate::layout::DoubtKind;
use crate::read::editor::{Findings, Role, Solidity, Words, listed};
use crate::words::message;

fn said(name: &str) -> Option<Solidity> {
    Words::of(name).solidity()
}

fn named_for(layer: &Layer) -> Option<Solidity> {
    Words::of(layer.name).solidity_of_layer()
}

/// What an IntGrid value is by its own name, its group's or its layer's.
fn solidity(layer: &Layer, mark: &Mark) -> Option<Solidity> {
    match (said(&mark.traits.class).or(said(&mark.group)), named_for(layer)) {
        // The walls of a layer for the background are scenery.
        (Some(Solidity::Wall), Some(Solidity::Open)) => Some(Solidity::Open),
        (own, of_layer) => own.or(of_layer),
    }
}

pub(super) fn walls(layers: &[Layer], findings: &mut Findings) -> Result<Walls, Error> {
    let values = || marks(layers).filter(|(_, layer, _)| layer.is_int_grid);
    let [mut solid, mut open, mut hazards, mut unknown] = <[Marks; 4]>::default();
    for (key, layer, mark) in values() {
        match solidity(layer, mark) {
            _ if mark.traits.roles().iter().any(Role::is_stated) => continue,
            Some(Solidity::Solid | Solidity::Wall) => solid.insert(key),
            Some(Solidity::Open) => open.insert(key),
            Some(Solidity::Hazard) => hazards.insert(key),
            None => unknown.insert(key),
        };
    }
    let is_for_walls = |layer: &Layer| named_for(layer).is_some_and(|said| said <= Solidity::Wall);
    let has_grid =
        !solid.is_empty() || layers.iter().any(|layer| layer.is_int_grid && is_for_walls(layer));
    for (key, layer, mark) in marks(layers).filter(|(_, layer, _)| !layer.is_int_grid) {
        // Beside an IntGrid, a layer of tiles that is only named for walls is their picture.
        let is_art = named_for(layer) == Some(Solidity::Wall) && (has_grid || !unknown.is_empty());
        if mark.traits.solidity().map_or(is_for_walls(layer) && !is_art, |(is_wall, _)| is_wall) {
            solid.insert(key);
        }
    }

    let mut doubt = |marks: &Marks, taken: &str| {
        if !marks.is_empty() {
            let labels = listed(marks.iter().map(|&(layer, number)| layers[layer].label(number)));
            let message = message!("took {labels} for {taken}; settle it with {}", advice());
            findings.doubt(DoubtKind::Walls, message);
        }
    };
    doubt(&hazards, "floor");
    let mut floors = None;
    if has_grid || !solid.is_empty() {
        // A layer without walls is for another purpose, such as biomes.
        unknown.retain(|&(layer, _)| solid.range((layer, 0)..(layer + 1, 0)).next().is_some());
        doubt(&unknown, "floor");
    } else if let Some((layer, number)) = unknown.first() {
        // One value with no name is what a new project has for its walls.
        if unknown.len() > 1 || !layers[*layer].marks[number].traits.class.is_empty() {
            doubt(&unknown, "walls");
        }
        solid = unknown;
    } else if !open.is_empty() {
        doubt(&open, "the only floor");
        floors = Some(values().map(|(key, ..)| key).collect());
    } else if layers.iter().all(|layer| !layer.is_int_grid) {
        return Err(refusal(layers, "the level does not say which tiles are walls"));
    }

    let sources = solid.iter().map(|&(index, number)| match &layers[index] {
        layer if layer.is_int_grid => layer.label(number),
        layer => format!("tiles of layer '{}'", layer.name),
    });
    if !solid.is_empty() {
        findings.note(format!("the walls are {}", listed(sources.collect::<BTreeSet<_>>())));
    }
    Ok(Walls { solid, floors })
}
