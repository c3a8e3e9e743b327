//! A level's entities, whose identifiers and fields are as the classes and properties of Tiled.

use serde_json::Value;

use super::layers::Layer;
use crate::error::Error;
use crate::read::ReadOptions;
use crate::read::editor::fields::{as_number, list, pair, text};
use crate::read::editor::{Lattice, Role, Shape, Site, Thing, Traits};

/// `pitch` is the side of the maze's cells, in pixels.
pub(super) fn thing(entity: &Value, layer: &Layer, pitch: f64) -> Result<Thing, Error> {
    let (traits, refers_to) = describe(entity);
    let label = format!("entity '{}'", traits.class);
    let point = |name: &str| {
        let point = [0, 1].map(|axis| as_number(&entity[name][axis]));
        point[0].zip(point[1]).map(<[f64; 2]>::from)
    };
    let at = point("px").ok_or_else(|| Error::input(format!("{label} has no place")))?;
    let pivot = point("__pivot").unwrap_or_default();
    let size = pair(entity, ["width", "height"])?;
    let corners = [0.0, 1.0].map(|share| {
        [0, 1].map(|axis| {
            (at[axis] + layer.offset[axis] + (share - pivot[axis]) * size[axis]) / pitch
        })
    });
    // However large its picture, it stands in the cell that it was put in.
    let spot = Lattice::Square.cell_at([0, 1].map(|axis| {
        let inward = (0.5 - pivot[axis]) * size[axis].clamp(1.0, layer.pitch);
        (at[axis] + layer.offset[axis] + inward) / pitch
    }));
    let roles = traits.roles();
    // A start is the size of the player's picture, not of a place to choose from.
    let corners = match roles.iter().any(|role| role.is(&["start"])) {
        true => [spot.map(|place| place as f64 + 0.5); 2],
        false => corners,
    };
    let site = Site::Object { shape: Shape::Upright(corners), spot };
    Ok(Thing {
        label,
        traits,
        roles,
        site,
        id: text(entity, "iid").into(),
        refers_to,
        is_wall: false,
    })
}

/// Its traits, and the entities that its fields refer to. A tag is a property that is true.
fn describe(entity: &Value) -> (Traits, Vec<String>) {
    let fields = list(entity, "fieldInstances");
    let name = fields.iter().find(|field| text(field, "__identifier").eq_ignore_ascii_case("name"));
    let mut traits =
        Traits::new(text(entity, "__identifier"), name.map_or("", |name| text(name, "__value")));
    let mut refers_to = Vec::new();
    for field in fields {
        let value = &field["__value"];
        let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        refers_to.extend(
            values.iter().filter_map(|value| Some(value["entityIid"].as_str()?.to_owned())),
        );
        traits.add(text(field, "__identifier"), if let [only] = values { only } else { value });
    }
    for tag in list(entity, "__tags").iter().filter_map(Value::as_str) {
        traits.add(tag, &true.into());
    }
    (traits, refers_to)
}

pub(super) fn is_wall(thing: &Thing, layer: &Layer, options: &ReadOptions) -> bool {
    let (wall_layers, wall_properties) = (&options.wall_layers, options.wall_properties());
    match () {
        () if thing.roles.iter().any(Role::overrules_solidity) => false,
        () if !options.chooses_walls() => {
            thing.traits.solidity().is_some_and(|(is_wall, _)| is_wall)
        }
        () if wall_layers.is_empty() => {
            wall_properties.iter().any(|choice| thing.traits.matches(choice))
        }
        () => wall_layers.iter().any(|name| name == layer.name),
    }
}
