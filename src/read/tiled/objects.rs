//! A map's objects: ends, levers, keys, doors and portals, and rectangles that stand for walls.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde_json::Value;

use super::linked::{Inherited, Linked};
use super::{Layer, Map, list, number, text};
use crate::error::Error;
use crate::grid::Pos;
use crate::layout::Meaning;
use crate::maze::{Cell, Maze};

/// How many cells all objects together may cover.
const MAX_COVERED: u64 = 1 << 22;

pub(super) struct Object {
    /// How a message names it.
    label: String,
    meaning: Meaning,
    /// The first and the last `[x, y]` of the tiles that it covers.
    pub tiles: [[i64; 2]; 2],
}

/// Tiled has called it both.
pub(super) fn class_of(node: &Value) -> &str {
    Some(text(node, "class")).filter(|class| !class.is_empty()).unwrap_or(text(node, "type"))
}

/// The objects that mean something. Those in the layers that `is_wall_layer` chooses are walls.
pub(super) fn collect(
    map: &Map,
    is_wall_layer: impl Fn(&Layer) -> bool,
    mut linked: Linked,
    notes: &mut Vec<String>,
) -> Result<Vec<Object>, Error> {
    let (mut objects, mut unknown, mut covered) = (Vec::new(), BTreeSet::new(), 0u64);
    for layer in &map.layers {
        for own in list(layer.node, "objects") {
            let (node, inherited) = with_inheritance(map, own, &mut linked)?;
            let class =
                [class_of(&node), &inherited.class].into_iter().find(|class| !class.is_empty());
            let label = format!("object {} in layer '{}'", number(own, "id")?, layer.name());
            let meaning = meaning(class.unwrap_or(text(&node, "name")), &node);
            let Some(meaning) = meaning.or(is_wall_layer(layer).then_some(Meaning::WALL)) else {
                unknown.extend(class.map(|class| format!("'{class}'")));
                continue;
            };
            let tiles = footprint(map, layer, &node, &inherited.alignment, &meaning)
                .map_err(|error| Error::input(format!("{label}: {}", error.message())))?;
            let [width, height] = [0, 1].map(|axis| tiles[1][axis].abs_diff(tiles[0][axis]) + 1);
            covered = covered.saturating_add(width * height);
            if covered > MAX_COVERED {
                return Err(Error::limit("too many cells under objects", covered, MAX_COVERED));
            }
            objects.push(Object { label, meaning, tiles });
        }
    }
    notes.append(&mut linked.notes);
    if !unknown.is_empty() {
        let classes: Vec<String> = unknown.into_iter().take(12).collect();
        notes.push(format!("passed over the objects of class {}", classes.join(", ")));
    }
    Ok(objects)
}

/// The object with what its template adds, and what its tile does.
fn with_inheritance(
    map: &Map,
    own: &Value,
    linked: &mut Linked,
) -> Result<(Value, Inherited), Error> {
    let (mut node, path) = (own.clone(), Path::new(text(own, "template")));
    let template = (path != Path::new("")).then(|| linked.file(path.into())).flatten();
    if let (Some(template), Some(fields)) = (&template, node.as_object_mut()) {
        for (name, value) in template["object"].as_object().into_iter().flatten() {
            match (fields.get_mut(name), value) {
                (Some(Value::Array(own)), Value::Array(more)) => own.extend_from_slice(more),
                (Some(_), _) => {}
                (None, _) => drop(fields.insert(name.clone(), value.clone())),
            }
        }
    }
    let inherited = match (number(&node, "gid")? as u32, &template) {
        (0, _) => Inherited::default(),
        (tile, Some(template)) if own["gid"].is_null() => {
            let folder = path.parent().unwrap_or(path);
            linked.tile(std::slice::from_ref(&template["tileset"]), folder, tile)
        }
        (tile, _) => linked.tile(list(map.root, "tilesets"), Path::new(""), tile),
    };
    Ok((node, inherited))
}

fn meaning(class: &str, node: &Value) -> Option<Meaning> {
    let property = |name: &str| {
        let found = list(node, "properties").iter().find(|found| text(found, "name") == name)?;
        Some(found["value"].as_str().map_or_else(|| found["value"].to_string(), str::to_owned))
    };
    // "Red key" and "red_door" both come to "red".
    let name = |property_name: &str| {
        let name = property(property_name).unwrap_or(text(node, "name").into()).to_lowercase();
        let words = name.split([' ', '_', '-']);
        let words = words.filter(|word| !["", "key", "door", "portal", "lever"].contains(word));
        Some(words.collect::<Vec<_>>().join(" "))
            .filter(|name| !name.is_empty())
            .unwrap_or("a".into())
    };
    Some(Meaning::Cell(match class.trim().to_lowercase().as_str() {
        "start" => return Some(Meaning::Start),
        "exit" => return Some(Meaning::Exit),
        "lever" => name("order").parse().map_or(Cell::Lever, Cell::NumberedLever),
        "key" => Cell::Key(name("key")),
        "door" => Cell::Door(name("key")),
        "portal" => Cell::Portal(name("portal")),
        _ => return None,
    }))
}

/// Walls, doors and ends take every tile whose middle they cover; the rest, the tile under their own.
fn footprint(
    map: &Map,
    layer: &Layer,
    node: &Value,
    alignment: &str,
    meaning: &Meaning,
) -> Result<[[i64; 2]; 2], Error> {
    let is_tile = number(node, "gid")? != 0.0;
    let rotation = number(node, "rotation")?.rem_euclid(360.0);
    let is_shaped = ["polygon", "polyline"].iter().any(|shape| !node[shape].is_null());
    let is_round = !matches!(node["ellipse"], Value::Null | Value::Bool(false));
    if is_shaped || *meaning == Meaning::WALL && (is_round || rotation % 90.0 != 0.0) {
        return Err(Error::input("only points, tiles and upright rectangles can be read"));
    }
    let mut size = [number(node, "width")?, number(node, "height")?];
    // Where the object's position lies within it, as shares of its size.
    let side = |low, high| {
        0.5 + f64::from(i8::from(alignment.contains(high)) - i8::from(alignment.contains(low)))
            / 2.0
    };
    let anchor = match alignment {
        _ if !is_tile => [0.0, 0.0],
        _ if map.is_isometric => {
            size = map.unit;
            [1.0, 1.0]
        }
        "" | "unspecified" => [0.0, 1.0],
        _ => [side("left", "right"), side("top", "bottom")],
    };
    let [right, down] = [0, 1].map(|axis| (0.5 - anchor[axis]) * size[axis]);
    let (sin, cos) = rotation.to_radians().sin_cos();
    let middle = [
        number(node, "x")? + layer.offset[0] + right * cos - down * sin,
        number(node, "y")? + layer.offset[1] + right * sin + down * cos,
    ];
    if sin.abs() > cos.abs() {
        size.reverse();
    }
    let spreads = matches!(
        meaning,
        Meaning::Start | Meaning::Exit | Meaning::Cell(Cell::Wall | Cell::Door(_))
    );
    let spans = [0, 1].map(|axis| {
        // The nudge keeps a position on a grid line from falling either way by rounding.
        let tile = |pixel: f64| (pixel / map.unit[axis] + 1e-6).clamp(-1e9, 1e9);
        let [first, end] =
            [-0.5, 0.5].map(|half| tile(middle[axis] + half * size[axis]).round() as i64);
        if spreads && first < end {
            [first, end - 1]
        } else {
            [tile(middle[axis]).floor() as i64; 2]
        }
    });
    Ok([0, 1].map(|end| spans.map(|span| span[end])))
}

/// `origin` is the `[x, y]` in the map of the maze's top left cell.
pub(super) fn place(
    objects: &mut [Object],
    origin: [i64; 2],
    maze: &mut Maze,
) -> Result<(), Error> {
    let (mut starts, mut exits) = (Vec::new(), Vec::new());
    let mut portals = BTreeMap::new();
    objects.sort_by_key(|object| object.meaning != Meaning::WALL);
    for Object { label, meaning, tiles: [first, last] } in objects.iter() {
        let tiles = (first[1]..=last[1]).flat_map(|y| (first[0]..=last[0]).map(move |x| [x, y]));
        let cells =
            tiles.filter_map(|tile| super::cell_of(tile, origin, maze)).collect::<Vec<Pos>>();
        if cells.is_empty() && *meaning != Meaning::WALL {
            let [x, y] = first;
            return Err(Error::input(format!("{label} is outside the map, at tile {x},{y}")));
        }
        for at in cells {
            match meaning {
                Meaning::Start => starts.push(at),
                Meaning::Exit => exits.push(at),
                Meaning::Cell(cell) if maze.feature(at).is_some_and(|other| other != cell) => {
                    return Err(Error::input(format!("{label} shares the cell {at} with another")));
                }
                Meaning::Cell(cell)
                    if !maze.is_floor(at) && !matches!(cell, Cell::Wall | Cell::Door(_)) =>
                {
                    return Err(Error::input(format!(
                        "{label} is a {meaning} in the wall at {at}"
                    )));
                }
                Meaning::Cell(cell) => maze.set_cell(at, cell.clone())?,
            }
            if let Meaning::Cell(Cell::Portal(name)) = meaning {
                portals.entry(name).or_insert((label, BTreeSet::new())).1.insert(at);
            }
        }
    }
    if let Some((name, (label, ends))) = portals.iter().find(|(_, (_, ends))| ends.len() != 2) {
        let message =
            format!("the portal '{name}' needs two ends and has {}: see {label}", ends.len());
        return Err(Error::input(message).with_hint("give both ends of each portal the same name"));
    }
    maze.set_starts(starts)?;
    maze.set_exits(exits)
}
