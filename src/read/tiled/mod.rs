//! Reads a map made in Tiled, as XML (`.tmx`), JSON (`.tmj`) or one layer of CSV.
//!
//! The `tiled` crate is not used: it has no JSON, decompresses layers without a bound, and opens
//! whatever file a map names.

mod brush;
mod csv;
mod geometry;
mod listing;
mod map;
mod objects;
mod outline;
mod paint;
mod tiles;
mod tilesets;
mod walls;
mod xml;

use std::path::Path;

pub(super) use csv::is_csv;
use map::{Layer, Map};
use serde_json::Value;

use super::ReadOptions;
use super::editor::fields::text;
use super::editor::{self, Allowance, Findings, Traits};
use super::source::Source;
use crate::error::Error;
use crate::layout::Document;

pub(super) fn read(
    source: Source,
    path: Option<&Path>,
    options: &ReadOptions,
) -> Result<Document, Error> {
    if !source.text.trim_start().starts_with(['<', '{']) {
        return csv::read(source, options);
    }
    let root = parse(source)?;
    let mut allowance = Allowance::default();
    let map = Map::of(&root, &mut allowance)?;
    tiles::check_total(&map.layers)?;
    let mut walls = walls::Walls::new(&map, options)?;
    let (mut library, mut findings) = (tilesets::Library::beside(path), Findings::default());
    let mut objects = objects::collect(&map, &mut walls, &mut library, &mut allowance)?;
    let mut canvas = map.canvas(&objects, options)?;
    map.grid.explain(canvas.origin).into_iter().for_each(|note| findings.note(note));
    objects.walls.iter().for_each(|cover| canvas.add_cover(cover, [0, 0]));
    paint::Painter {
        map: &map,
        canvas: &mut canvas,
        things: &mut objects.things,
        walls: &mut walls,
        library: &mut library,
        allowance: &mut allowance,
        findings: &mut findings,
    }
    .paint()?;
    walls.conclude(&map, &library.missing, &mut findings)?;
    library.doubt_missing(&mut findings);
    editor::assemble(canvas, objects.things, options, findings)
}

fn parse(source: Source) -> Result<Value, Error> {
    editor::fields::ensure_room_for_tree(source.text)?;
    if source.text.trim_start().starts_with('<') {
        return xml::parse(source);
    }
    serde_json::from_str(source.text)
        .map_err(|cause| Error::input(format!("the map's JSON is cut off or corrupt: {cause}")))
}

/// Of an object or a tile, whose class Tiled has also called its type.
fn traits_of(node: &Value) -> Traits {
    let class = Some(text(node, "class")).filter(|class| !class.is_empty());
    let mut traits = Traits::new(class.unwrap_or(text(node, "type")), text(node, "name"));
    add_properties(&mut traits, &node["properties"]);
    traits
}

/// The members of a property that is a class count as properties themselves.
fn add_properties(traits: &mut Traits, properties: &Value) {
    for property in properties.as_array().into_iter().flatten() {
        traits.add(text(property, "name"), property.get("value").unwrap_or(&"".into()));
        add_properties(traits, &property["properties"]);
        add_properties(traits, &property["value"]);
    }
    // Before version 1.2, JSON had a table.
    for (name, value) in properties.as_object().into_iter().flatten() {
        traits.add(name, value);
    }
}
