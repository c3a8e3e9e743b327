//! Reads a map made in Tiled, as XML (`.tmx`) or JSON (`.tmj`).
//!
//! The `tiled` crate is not used: it has no JSON, decompresses layers without a bound, and opens
//! whatever file a map names.

mod linked;
mod objects;
mod tiles;
mod walls;
mod xml;

use std::path::Path;

use serde_json::Value;

use super::ReadOptions;
use super::source::Source;
use crate::error::Error;
use crate::grid::Pos;
use crate::layout::Document;
use crate::maze::Maze;

struct Map<'a> {
    root: &'a Value,
    /// Tile and object layers, out of their groups.
    layers: Vec<Layer<'a>>,
    /// The size of a tile in the pixels that objects are placed by.
    unit: [f64; 2],
    is_isometric: bool,
}

struct Layer<'a> {
    node: &'a Value,
    /// The names of its groups, and last its own.
    path: Vec<&'a str>,
    offset: [f64; 2],
}

impl Layer<'_> {
    fn name(&self) -> String {
        self.path.join("/")
    }

    fn has_tiles(&self) -> bool {
        text(self.node, "type") == "tilelayer"
    }

    fn is_called(&self, name: &str) -> bool {
        self.path.contains(&name) || name.split('/').eq(self.path.iter().copied())
    }

    fn is_wall(&self, options: &ReadOptions) -> bool {
        options.wall_layers.iter().any(|name| self.is_called(name))
    }
}

pub(super) fn read(
    source: Source,
    path: Option<&Path>,
    options: &ReadOptions,
) -> Result<Document, Error> {
    let root = parse(source)?;
    let map = Map::of(&root)?;
    tiles::check_total(&map.layers)?;
    walls::check_chosen(&map, options)?;
    let mut notes = Vec::new();
    let linked = linked::Linked::beside(path);
    let mut objects = objects::collect(&map, |layer| layer.is_wall(options), linked, &mut notes)?;
    let (origin, [cols, rows]) = map.extent(&objects)?;
    if origin != [0, 0] {
        notes.push(format!("position (0,0) is the map's tile {},{}", origin[0], origin[1]));
    }
    let mut maze = walls::build(&map, origin, Maze::new(rows, cols)?, options, &mut notes)?;
    objects::place(&mut objects, origin, &mut maze)?;
    notes.extend(super::text::ends::infer(&mut maze, false, options)?);
    let mut document = Document::from(maze);
    document.notes = notes;
    Ok(document)
}

fn parse(source: Source) -> Result<Value, Error> {
    if source.text.trim_start().starts_with('<') {
        return xml::parse(source);
    }
    serde_json::from_str(source.text)
        .map_err(|cause| Error::input(format!("the map's JSON is cut off or corrupt: {cause}")))
}

impl<'a> Map<'a> {
    fn of(root: &'a Value) -> Result<Self, Error> {
        let is_isometric = match text(root, "orientation") {
            "" | "orthogonal" | "oblique" => false,
            "isometric" => true,
            other => {
                let message =
                    format!("the map is {other}; only orthogonal and isometric maps are grids");
                return Err(Error::input(message));
            }
        };
        let height = number(root, "tileheight")?;
        let unit = [if is_isometric { height } else { number(root, "tilewidth")? }, height];
        let mut layers = Vec::new();
        gather(&Layer { node: root, path: Vec::new(), offset: [0.0; 2] }, &mut layers)?;
        if layers.is_empty() || unit.iter().any(|&side| side <= 0.0) {
            return Err(Error::input("this is not a Tiled map: it has no layers, or no tile size"));
        }
        Ok(Self { root, layers, unit, is_isometric })
    }

    /// The first tile and the size. An infinite map reaches as far as anything is in it.
    fn extent(&self, objects: &[objects::Object]) -> Result<([i64; 2], [usize; 2]), Error> {
        if self.root["infinite"] != true && self.root["infinite"] != "1" {
            let size = [number(self.root, "width")?, number(self.root, "height")?];
            return Ok(([0, 0], size.map(|side| side as usize)));
        }
        let (mut first, mut last) = ([i64::MAX; 2], [i64::MIN; 2]);
        let mut include = |tile: [i64; 2]| {
            first = [0, 1].map(|axis| first[axis].min(tile[axis]));
            last = [0, 1].map(|axis| last[axis].max(tile[axis]));
        };
        objects.iter().flat_map(|object| object.tiles).for_each(&mut include);
        for layer in self.layers.iter().filter(|layer| layer.has_tiles()) {
            tiles::each_tile(layer, |tile, _| include(tile))?;
        }
        let side = |axis: usize| last[axis].saturating_sub(first[axis]).saturating_add(1).max(0);
        Ok((first, [0, 1].map(|axis| usize::try_from(side(axis)).unwrap_or(usize::MAX))))
    }
}

/// Both parsers bound the nesting, and so this recursion.
fn gather<'a>(group: &Layer<'a>, layers: &mut Vec<Layer<'a>>) -> Result<(), Error> {
    for node in list(group.node, "layers") {
        let offset = [number(node, "offsetx")?, number(node, "offsety")?];
        let layer = Layer {
            node,
            path: [&group.path[..], &[text(node, "name")]].concat(),
            offset: [0, 1].map(|axis| group.offset[axis] + offset[axis]),
        };
        match text(node, "type") {
            "group" => gather(&layer, layers)?,
            "tilelayer" | "objectgroup" => layers.push(layer),
            _ => {}
        }
    }
    Ok(())
}

fn cell_of([x, y]: [i64; 2], origin: [i64; 2], maze: &Maze) -> Option<Pos> {
    let at = Pos::new((y - origin[1]).try_into().ok()?, (x - origin[0]).try_into().ok()?);
    maze.contains(at).then_some(at)
}

/// Empty if it is not there.
fn text<'a>(node: &'a Value, name: &str) -> &'a str {
    node[name].as_str().unwrap_or_default()
}

/// Empty if it is not there.
fn list<'a>(node: &'a Value, name: &str) -> &'a [Value] {
    node[name].as_array().map_or(&[], Vec::as_slice)
}

/// 0 if it is not there.
fn number(node: &Value, name: &str) -> Result<f64, Error> {
    let value = &node[name];
    let parsed = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    parsed.filter(|number| number.is_finite()).or(value.is_null().then_some(0.0)).ok_or_else(|| {
        Error::input(format!(
            "'{name}' in the map should be a number, not {:.40}",
            value.to_string()
        ))
    })
}
