//! The IntGrid values and tiles that are walls, and the user's choice of them.

use std::collections::BTreeSet;

use super::layers::{Layer, Mark};
use crate::error::Error;
use crate::read::ReadOptions;
use crate::read::editor::fields::list;
use crate::read::editor::listed;
use crate::words::{Message, mention, message};

/// Values and tiles, each as its layer's index and its number.
pub(super) type Marks = BTreeSet<(usize, u32)>;

pub(super) struct Walls {
    pub solid: Marks,
    /// If there is a list of floors, every cell without one of them is a wall.
    pub floors: Option<Marks>,
}

pub(super) fn marks<'a>(
    layers: &'a [Layer],
) -> impl Iterator<Item = ((usize, u32), &'a Layer<'a>, &'a Mark)> {
    layers.iter().enumerate().flat_map(|(index, layer)| {
        layer.marks.iter().map(move |(&number, mark)| ((index, number), layer, mark))
    })
}

pub(super) fn advice() -> Message {
    message!("{} or {}", mention("wall-layer").with("NAME"), mention("wall-tiles").with("N,N,…"))
}

pub(super) fn refusal(layers: &[Layer], problem: &str) -> Error {
    let describe = |layer: &Layer| {
        let values = layer
            .marks
            .iter()
            .map(|(number, mark)| format!("{number} {}", mark.traits.class).trim().into());
        let content = match list(layer.node, "entityInstances").len() {
            0 if layer.marks.is_empty() => "empty".into(),
            0 if layer.is_int_grid => format!("values {}", listed(values)),
            0 => "tiles".into(),
            _ => "entities".into(),
        };
        format!("'{}' ({content})", layer.name)
    };
    Error::usage(format!("{problem}; its layers are {}", listed(layers.iter().map(describe))))
        .with_hint(message!("give {}", advice()))
}

impl Walls {
    /// Numbers are IntGrid values, or in a layer of tiles that was named, their IDs.
    pub(super) fn as_chosen(layers: &[Layer], options: &ReadOptions) -> Result<Self, Error> {
        let (wall_layers, wall_properties) = (&options.wall_layers, options.wall_properties());
        if let Some(name) =
            wall_layers.iter().find(|name| layers.iter().all(|layer| layer.name != *name))
        {
            return Err(refusal(layers, &format!("the level has no layer '{name}'")));
        }
        let [floor_tiles, wall_tiles] = [&options.floor_tiles, &options.wall_tiles]
            .map(|tiles| BTreeSet::from_iter(tiles.clone()));
        let by_layer = !wall_layers.is_empty();
        let takes_all = by_layer && wall_tiles.is_empty() && wall_properties.is_empty();
        let lists_floor = !by_layer && !floor_tiles.is_empty();
        let (mut solid, mut filled) = (Marks::new(), Marks::new());
        let is_listed = |number: &u32| floor_tiles.contains(number) || wall_tiles.contains(number);
        for (key @ (_, number), layer, mark) in marks(layers) {
            if by_layer && wall_layers.iter().all(|name| name != layer.name) {
                continue;
            }
            let has = |choice: &String| mark.traits.matches(choice) || mark.traits.class == *choice;
            let is_numbered = by_layer || layer.is_int_grid;
            let is_wall = match is_numbered && is_listed(&number) {
                true => wall_tiles.contains(&number),
                false => {
                    is_numbered && (takes_all || lists_floor) || wall_properties.iter().any(has)
                }
            };
            solid.extend(is_wall.then_some(key));
            filled.extend(is_numbered.then_some(key));
        }
        let is_met = is_listed(&0) || filled.iter().any(|(_, number)| is_listed(number));
        if !is_met && floor_tiles.len() + wall_tiles.len() > 0 {
            return Err(refusal(layers, "none of the values that were named is in the level"));
        }
        let is_empty_wall = wall_tiles.contains(&0) || lists_floor && !floor_tiles.contains(&0);
        Ok(Self { solid, floors: is_empty_wall.then_some(filled) })
    }
}
