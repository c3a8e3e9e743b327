//! What tilesets say of their tiles, and the templates and tilesets in other files.

use std::collections::hash_map::{Entry, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::geometry::{Grid, moved};
use super::outline::Outline;
use super::tiles::NUMBER_BITS;
use super::{add_properties, traits_of};
use crate::error::Error;
use crate::layout::DoubtKind;
use crate::read::editor::fields::{list, number, pair, text};
use crate::read::editor::{Findings, Point, Traits};
use crate::read::linked::Folder;
use crate::read::source::{self, Source};

const MAX_FILES: usize = 256;
const MAX_BYTES: u64 = 32 << 20;
const ENDINGS: [&str; 6] = ["tsx", "tsj", "tx", "tj", "json", "xml"];

#[derive(Clone, Default)]
pub(super) struct Tile {
    pub traits: Traits,
    /// Of its picture. Zero if that is not known.
    pub size: Point,
    /// Its collision shapes, in the pixels of its picture.
    pub shapes: Vec<Outline>,
    /// How far its picture is drawn from its place.
    pub offset: Point,
    /// Where an object's position lies in the picture, as shares of its size.
    pub anchor: Option<Point>,
    /// In a layer, its picture is drawn at the size of a cell.
    pub fills_cell: bool,
}

#[derive(Default)]
struct Tileset {
    tiles: FxHashMap<u32, Rc<Tile>>,
    /// Stands for each tile of which nothing is said.
    plain: Rc<Tile>,
}

/// Opens each file once, when it is first needed.
pub(super) struct Library<'a> {
    folder: Folder<'a>,
    files: HashMap<PathBuf, Option<Rc<Value>>>,
    /// By the address of their JSON, which lives as long as this does.
    tilesets: FxHashMap<*const Value, Tileset>,
    /// The files that could not be read, each with its cause.
    pub missing: Vec<String>,
}

impl<'a> Library<'a> {
    pub(super) fn beside(map: Option<&'a Path>) -> Self {
        let folder = Folder::beside(map, MAX_BYTES);
        Self { folder, files: HashMap::new(), tilesets: FxHashMap::default(), missing: Vec::new() }
    }

    /// `path` is relative to the map.
    pub(super) fn file(&mut self, path: PathBuf) -> Option<Rc<Value>> {
        if !self.files.contains_key(&path) && self.files.len() <= MAX_FILES {
            let loaded = self.load(&path);
            let loaded =
                loaded.map_err(|cause| self.missing.push(format!("{}: {cause}", path.display())));
            self.files.insert(path.clone(), loaded.ok().map(Rc::new));
        }
        self.files.get(&path)?.clone()
    }

    fn load(&mut self, path: &Path) -> Result<Value, String> {
        if self.files.len() == MAX_FILES {
            return Err(format!("it and the rest are past the limit of {MAX_FILES} files"));
        }
        let bytes = self.folder.read(path, &ENDINGS)?;
        let text = source::decode(&bytes).ok();
        let parsed = text.and_then(|text| super::parse(Source { text: &text, first_line: 1 }).ok());
        parsed.ok_or("it is cut off or corrupt".into())
    }

    /// `tilesets` are those of a file in `folder`, which is relative to the map.
    pub(super) fn tile(
        &mut self,
        tilesets: &[Value],
        folder: &Path,
        tile: u32,
    ) -> Result<Rc<Tile>, Error> {
        let tile = tile & NUMBER_BITS;
        let first = |tileset: &Value| number(tileset, "firstgid").unwrap_or(0.0) as u32;
        let after = tilesets.partition_point(|tileset| first(tileset) <= tile);
        let Some(entry) = tilesets[..after].last() else { return Ok(Rc::default()) };
        let source = text(entry, "source");
        let file = if source.is_empty() { None } else { self.file(folder.join(source)) };
        let node = file.as_deref().unwrap_or(entry);
        let Tileset { tiles, plain } = match self.tilesets.entry(std::ptr::from_ref(node)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(Tileset::of(node)?),
        };
        Ok(tiles.get(&tile.wrapping_sub(first(entry))).unwrap_or(plain).clone())
    }

    pub(super) fn doubt_missing(&self, findings: &mut Findings) {
        for missing in &self.missing {
            let message = format!("tiles and objects inherit nothing from {missing}");
            findings.doubt(DoubtKind::Skipped, message);
        }
    }
}

impl Tileset {
    fn of(node: &Value) -> Result<Self, Error> {
        let alignment = text(node, "objectalignment");
        let side = |low, high| match () {
            () if alignment.contains(low) => 0.0,
            () if alignment.contains(high) => 1.0,
            () => 0.5,
        };
        let plain = Tile {
            size: pair(node, ["tilewidth", "tileheight"])?,
            offset: pair(&node["tileoffset"], ["x", "y"])?,
            anchor: (!["", "unspecified"].contains(&alignment))
                .then(|| [side("left", "right"), side("top", "bottom")]),
            fills_cell: text(node, "tilerendersize") == "grid",
            ..Tile::default()
        };
        // Before version 1.2, JSON had tables by ID, and the properties apart.
        let by_id = |name| {
            let entries = node[name].as_object().into_iter().flatten();
            entries.filter_map(|(id, entry)| Some((id.parse::<u32>().ok()?, entry)))
        };
        let listed = list(node, "tiles").iter();
        let listed = listed.map(|tile| (number(tile, "id").unwrap_or(0.0) as u32, tile));
        let mut tiles = FxHashMap::default();
        for (id, tile) in listed.chain(by_id("tiles")) {
            tiles.insert(id, plain.described(tile, &node["grid"])?);
        }
        for (id, properties) in by_id("tileproperties") {
            add_properties(&mut tiles.entry(id).or_insert(plain.clone()).traits, properties);
        }
        let tiles = tiles.into_iter().map(|(id, tile)| (id, Rc::new(tile))).collect();
        Ok(Self { tiles, plain: Rc::new(plain) })
    }
}

impl Tile {
    fn described(&self, node: &Value, grid: &Value) -> Result<Self, Error> {
        let sizes = [
            pair(node, ["width", "height"])?,
            pair(node, ["imagewidth", "imageheight"])?,
            pair(&node["image"], ["width", "height"])?,
        ];
        let size = sizes.into_iter().find(|size| size[0] > 0.0).unwrap_or(self.size);
        // An isometric tileset's shapes are drawn on one diamond at the foot of the picture.
        let cell @ [width, height] = pair(grid, ["width", "height"])?;
        let diamond = (text(grid, "orientation") == "isometric" && height > 0.0)
            .then(|| Grid::isometric(cell));
        let mut shapes = Vec::new();
        for shape in list(&node["objectgroup"], "objects") {
            if !traits_of(shape).is_sensor() && shape["text"].is_null() {
                let outline =
                    Outline::of(|_| shape, |at| diamond.map_or(at, |grid| grid.project(at)))?;
                let corner = diamond.map_or([0.0; 2], |_| [width / 2.0, size[1] - height]);
                // A point marks a place on the tile, and stops nothing.
                if outline.points.iter().any(|point| *point != outline.points[0]) {
                    shapes.push(outline.map(|point| moved(point, corner)));
                }
            }
        }
        Ok(Self { traits: traits_of(node), size, shapes, ..self.clone() })
    }

    /// The size of its picture, or `otherwise`.
    pub(super) fn size_or(&self, otherwise: Point) -> Point {
        if self.size.iter().all(|&side| side > 0.0) { self.size } else { otherwise }
    }
}
