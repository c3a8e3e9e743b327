//! Which tiles and objects are walls: those that the user chose, or else those that the map marks.

use std::collections::BTreeSet;

use super::listing::refusal;
use super::tiles::NUMBER_BITS;
use super::tilesets::Tile;
use super::{Layer, Map};
use crate::error::Error;
use crate::layout::DoubtKind;
use crate::read::ReadOptions;
use crate::read::editor::{Findings, Role, Shape, Site, Solidity, Thing, Traits, Words, listed};

const SHAPES: &str = "tiles' collision shapes";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Unsaid,
    Open,
    Wall,
    /// Wall where its collision shapes are.
    Shaped,
}

pub(super) struct Walls<'a> {
    pub options: &'a ReadOptions,
    /// What the map has been found to mark its walls by.
    pub evidence: BTreeSet<String>,
    /// The objects that may or may not be walls.
    undecided: Vec<String>,
    floor_tiles: BTreeSet<u32>,
    wall_tiles: BTreeSet<u32>,
    properties: Vec<String>,
    /// Whether any of those three has been met.
    is_choice_met: bool,
}

impl<'a> Walls<'a> {
    pub(super) fn new(map: &Map, options: &'a ReadOptions) -> Result<Self, Error> {
        let is_missing = |name: &&String| !map.layers.iter().any(|layer| layer.is_called(name));
        if let Some(name) = options.wall_layers.iter().find(is_missing) {
            return Err(refusal(map, &format!("the map has no layer '{name}'")));
        }
        let [floor_tiles, wall_tiles] = [&options.floor_tiles, &options.wall_tiles]
            .map(|tiles| tiles.iter().copied().collect());
        let mut evidence = BTreeSet::new();
        if !options.chooses_walls() {
            let solid = map.layers.iter().filter(|layer| layer.is_solid() && !layer.is_art());
            evidence.extend(solid.map(|layer| format!("layer '{}'", layer.name())));
        }
        let properties = options.wall_properties();
        Ok(Self {
            options,
            evidence,
            undecided: Vec::new(),
            floor_tiles,
            wall_tiles,
            properties,
            is_choice_met: false,
        })
    }

    /// Whether the user's choice of tiles and properties applies to this layer.
    pub(super) fn reads(&self, layer: &Layer) -> bool {
        let layers = &self.options.wall_layers;
        layers.is_empty() || layers.iter().any(|name| layer.is_called(name))
    }

    pub(super) fn lists_as_floor(&self, tile: u32) -> bool {
        self.floor_tiles.contains(&(tile & NUMBER_BITS))
    }

    /// Whether the user said by its number what this tile is.
    pub(super) fn lists(&self, tile: u32) -> bool {
        self.lists_as_floor(tile) || self.wall_tiles.contains(&(tile & NUMBER_BITS))
    }

    fn has_property(&self, traits: &Traits, layer: &Layer) -> bool {
        self.properties.iter().any(|choice| traits.matches(choice) || layer.traits.matches(choice))
    }

    pub(super) fn of_tile(
        &mut self,
        number: u32,
        tile: &Tile,
        roles: &[Role],
        layer: &Layer,
    ) -> Verdict {
        let (options, traits) = (self.options, &tile.traits);
        if !options.chooses_walls() {
            return self.as_marked(tile, roles, layer);
        }
        if !self.reads(layer) {
            return Verdict::Unsaid;
        }
        let has_property = self.has_property(traits, layer);
        self.is_choice_met |= has_property || self.lists(number);
        let takes_all = !options.wall_layers.is_empty()
            && options.wall_tiles.is_empty()
            && self.properties.is_empty();
        let is_wall = self.wall_tiles.contains(&(number & NUMBER_BITS))
            || (takes_all || has_property) && !self.lists_as_floor(number);
        if is_wall { Verdict::Wall } else { Verdict::Unsaid }
    }

    fn as_marked(&mut self, tile: &Tile, roles: &[Role], layer: &Layer) -> Verdict {
        let is_exempt = layer.traits.solidity().is_some_and(|(is_wall, _)| !is_wall);
        if is_exempt || roles.iter().any(Role::overrules_solidity) {
            return Verdict::Open;
        }
        match tile.traits.solidity() {
            Some((is_wall, mark)) => {
                self.evidence.insert(format!("tiles marked '{mark}'"));
                if is_wall { Verdict::Wall } else { Verdict::Open }
            }
            None if tile.traits.is_sensor() => Verdict::Open,
            None if !tile.shapes.is_empty() => {
                self.evidence.insert(SHAPES.into());
                Verdict::Shaped
            }
            None if layer.is_solid() && !layer.is_art() => Verdict::Wall,
            None => Verdict::Unsaid,
        }
    }

    /// The shapes that an object makes walls of. `hitboxes` are its tile's collision shapes.
    pub(super) fn of_object(
        &mut self,
        thing: &mut Thing,
        layer: &Layer,
        hitboxes: Vec<Shape>,
    ) -> Vec<Shape> {
        let (options, traits) = (self.options, &thing.traits);
        let Site::Object { shape, .. } = &thing.site else { return Vec::new() };
        if thing.roles.iter().any(Role::is_explicit) {
            return Vec::new();
        }
        let shapes = if options.chooses_walls() {
            let has_property = self.has_property(traits, layer);
            if !self.reads(layer) || options.wall_layers.is_empty() && !has_property {
                return Vec::new();
            }
            self.is_choice_met |= has_property;
            thing.roles.clear();
            vec![shape.clone()]
        } else {
            let by_name = Words::of(&traits.name).solidity().filter(|&said| said <= Solidity::Wall);
            let mark = traits.solidity().or(by_name.map(|_| (true, traits.name.as_str())));
            match mark {
                _ if thing.roles.iter().any(Role::overrules_solidity) => return Vec::new(),
                Some((false, _)) => return Vec::new(),
                Some((true, mark)) => self.evidence.extend([format!("objects marked '{mark}'")]),
                None if traits.is_sensor() => return Vec::new(),
                None if layer.is_solid() => {}
                None if hitboxes.is_empty() => return Vec::new(),
                // Enemies and coins have collision shapes too, and the game knows them by name.
                None if !traits.title().is_empty() => {
                    self.undecided.push(format!("'{}'", traits.title()));
                    return Vec::new();
                }
                None => self.evidence.extend([SHAPES.to_owned()]),
            }
            if hitboxes.is_empty() { vec![shape.clone()] } else { hitboxes }
        };
        thing.is_wall = true;
        shapes
    }

    /// Says what the walls were taken from, or refuses a map in which none were found.
    pub(super) fn conclude(
        self,
        map: &Map,
        missing: &[String],
        findings: &mut Findings,
    ) -> Result<(), Error> {
        let ReadOptions { floor_tiles, wall_tiles, .. } = self.options;
        if self.options.chooses_walls() {
            return match self.properties.first() {
                _ if self.is_choice_met || self.lists(0) => Ok(()),
                Some(choice) => Err(refusal(
                    map,
                    &format!("no tile or object in the map has '{choice}'{}", unread(missing)),
                )),
                None if floor_tiles.is_empty() && wall_tiles.is_empty() => Ok(()),
                None => Err(Error::usage("none of the tiles that were named is in the map")
                    .with_hint(
                        "a tile's number is its ID in Tiled plus its tileset's firstgid (1 for the \
                     first); name none to list the commonest",
                    )),
            };
        }
        if self.evidence.is_empty() {
            let problem = format!("the map does not say which tiles are walls{}", unread(missing));
            return Err(refusal(map, &problem));
        }
        findings.note(format!("the walls are from {}", listed(self.evidence)));
        if !self.undecided.is_empty() {
            let names = listed(BTreeSet::from_iter(self.undecided));
            let message =
                format!("the objects {names} have collision shapes, but were not taken for walls");
            findings.doubt(DoubtKind::Walls, message);
        }
        Ok(())
    }
}

fn unread(missing: &[String]) -> String {
    missing.first().map(|file| format!(" (nothing was read from {file})")).unwrap_or_default()
}
