//! A level's layers of cells. IntGrid values and tagged tiles both come to numbers with names.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::error::Error;
use crate::read::editor::fields::{list, number, pair, text};
use crate::read::editor::{Allowance, Point, Traits};

pub(super) struct Layer<'a> {
    pub node: &'a Value,
    pub name: &'a str,
    pub is_int_grid: bool,
    /// The side of a cell, in pixels.
    pub pitch: f64,
    pub offset: Point,
    /// What is in it, by its IntGrid value or its tile's ID.
    pub marks: BTreeMap<u32, Mark>,
}

#[derive(Default)]
pub(super) struct Mark {
    pub traits: Traits,
    /// The name of an IntGrid value's group.
    pub group: String,
    /// Each `[x, y]` that has it, in the layer's own grid.
    pub cells: Vec<[u32; 2]>,
}

fn by_uid<'a>(nodes: &'a [Value], uid: &Value) -> &'a Value {
    nodes.iter().find(|node| !uid.is_null() && node["uid"] == *uid).unwrap_or(&Value::Null)
}

impl<'a> Layer<'a> {
    pub(super) fn of(
        node: &'a Value,
        definitions: &Value,
        allowance: &mut Allowance,
    ) -> Result<Self, Error> {
        let (name, pitch) = (text(node, "__identifier"), number(node, "__gridSize")?);
        let corrupt = |cause: &str| Error::input(format!("layer '{name}' is corrupt: {cause}"));
        if pitch < 1.0 {
            return Err(corrupt("it has no grid size"));
        }
        let offset = pair(node, ["__pxTotalOffsetX", "__pxTotalOffsetY"])?;
        let is_int_grid = text(node, "__type") == "IntGrid";
        let mut layer = Self { node, name, is_int_grid, pitch, offset, marks: BTreeMap::new() };
        let [layers, tilesets] = ["layers", "tilesets"].map(|name| list(definitions, name));
        allowance.spend((layers.len() + tilesets.len()) as u64)?;
        if is_int_grid {
            layer.read_values().map_err(|cause| corrupt(&cause))?;
            let by_name = || layers.iter().find(|layer| text(layer, "identifier") == name);
            let definition =
                Some(by_uid(layers, &node["layerDefUid"])).filter(|found| !found.is_null());
            layer.name_values(definition.or_else(by_name).unwrap_or(&Value::Null), allowance)?;
        } else {
            layer.read_tiles().map_err(|cause| corrupt(&cause))?;
            layer.tag_tiles(by_uid(tilesets, &node["__tilesetDefUid"]), allowance)?;
        }
        Ok(layer)
    }

    fn add(&mut self, number: u32, cell: [u32; 2]) {
        self.marks.entry(number).or_default().cells.push(cell);
    }

    fn read_values(&mut self) -> Result<(), String> {
        let node = self.node;
        let [width, height] = [whole(&node["__cWid"])?, whole(&node["__cHei"])?].map(u64::from);
        let cell = |index: u64| [index % width, index / width].map(|place| place as u32);
        if let Some(values) = node["intGridCsv"].as_array() {
            if values.len() as u64 != width * height {
                return Err(format!(
                    "it has {} values for its {width}×{height} cells",
                    values.len()
                ));
            }
            for (value, index) in values.iter().zip(0..).filter(|(value, _)| **value != 0) {
                self.add(whole(value)?, cell(index));
            }
            return Ok(());
        }
        // Before version 0.8, a layer listed its filled cells, with values from 0.
        for entry in node["intGrid"].as_array().ok_or("it has no values")? {
            let index = u64::from(whole(&entry["coordId"])?);
            if index >= width * height {
                return Err(format!("it has no cell {index}"));
            }
            self.add(whole(&entry["v"])?.saturating_add(1), cell(index));
        }
        Ok(())
    }

    fn name_values(&mut self, definition: &Value, allowance: &mut Allowance) -> Result<(), Error> {
        let groups = list(definition, "intGridValuesGroups");
        for (value, place) in list(definition, "intGridValues").iter().zip(1..) {
            allowance.spend(1 + groups.len() as u64)?;
            if let Some(mark) = self.marks.get_mut(&whole(&value["value"]).unwrap_or(place)) {
                mark.traits = Traits::new(text(value, "identifier"), "");
                mark.group =
                    format!("{:.256}", text(by_uid(groups, &value["groupUid"]), "identifier"));
            }
        }
        Ok(())
    }

    fn read_tiles(&mut self) -> Result<(), String> {
        for tile in ["gridTiles", "autoLayerTiles"].iter().flat_map(|name| list(self.node, name)) {
            let place = |axis: usize| tile["px"][axis].as_f64().ok_or("a tile has no place");
            let cell = [place(0)?, place(1)?].map(|pixel| (pixel / self.pitch).round());
            // Rules may stamp tiles past the edge.
            if cell.iter().all(|&place| place >= 0.0) {
                self.add(whole(&tile["t"]).unwrap_or(0), cell.map(|place| place as u32));
            }
        }
        Ok(())
    }

    /// A tag counts as a property that is true, and the first as the tile's name.
    fn tag_tiles(&mut self, tileset: &Value, allowance: &mut Allowance) -> Result<(), Error> {
        for tag in list(tileset, "enumTags") {
            let (name, tiles) = (text(tag, "enumValueId"), list(tag, "tileIds"));
            allowance.spend(1 + tiles.len() as u64)?;
            for tile in tiles.iter().filter_map(|tile| whole(tile).ok()) {
                if let Some(mark) = self.marks.get_mut(&tile) {
                    mark.traits.inherit(&Traits::new("", name));
                    mark.traits.add(name, &true.into());
                }
            }
        }
        Ok(())
    }

    pub(super) fn label(&self, number: u32) -> String {
        let noun = if self.is_int_grid { "value" } else { "tile" };
        match self.marks[&number].traits.title() {
            "" => format!("{noun} {number} of layer '{:.200}'", self.name),
            title => format!("{noun} {number} ('{title}') of layer '{:.200}'", self.name),
        }
    }
}

fn whole(value: &Value) -> Result<u32, String> {
    let number = value.as_u64().and_then(|number| number.try_into().ok());
    number.ok_or_else(|| format!("{:.20} is not a whole number", value.to_string()))
}
