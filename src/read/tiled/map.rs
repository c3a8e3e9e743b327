//! A map's layers, out of their groups, and how far they reach.

use serde_json::Value;

use super::geometry::{Grid, moved};
use super::objects::Objects;
use super::{add_properties, tiles};
use crate::error::Error;
use crate::read::ReadOptions;
use crate::read::editor::fields::{list, pair, text};
use crate::read::editor::{
    Allowance, Canvas, Lattice, Point, Role, Solidity, Square, Traits, Words,
};

pub(super) struct Map<'a> {
    pub root: &'a Value,
    /// Tile and object layers, from the bottom up.
    pub layers: Vec<Layer<'a>>,
    pub grid: Grid,
}

pub(super) struct Layer<'a> {
    pub node: &'a Value,
    /// The names of its groups, and last its own.
    pub path: Vec<&'a str>,
    /// In pixels of the screen.
    pub offset: Point,
    /// With what its groups add.
    pub traits: Traits,
    /// Of the tiles and objects in it that have none of their own.
    pub roles: Vec<Role>,
    solidity: Option<Solidity>,
}

impl<'a> Layer<'a> {
    fn within(group: Option<&Self>, node: &'a Value) -> Result<Self, Error> {
        let (name, mut traits) = (text(node, "name"), Traits::new(text(node, "class"), ""));
        let name = &name[..name.floor_char_boundary(1024)];
        add_properties(&mut traits, &node["properties"]);
        let solidity = match traits.solidity() {
            Some((is_wall, _)) => Some(if is_wall { Solidity::Solid } else { Solidity::Open }),
            None => Words::of(name).solidity_of_layer(),
        };
        let (mut path, mut offset) = (vec![name], pair(node, ["offsetx", "offsety"])?);
        if let Some(group) = group {
            path.splice(..0, group.path.iter().copied());
            offset = moved(offset, group.offset);
            traits.inherit(&group.traits);
        }
        // "Water" is solid in a group for collision, and "Walls" is not in one for scenery.
        let solidity = match (group.and_then(|group| group.solidity), solidity) {
            (Some(Solidity::Solid), Some(Solidity::Hazard | Solidity::Wall)) => {
                Some(Solidity::Solid)
            }
            (outer, own) => own.or(outer),
        };
        Ok(Self { node, path, offset, roles: traits.roles(), traits, solidity })
    }

    pub(super) fn name(&self) -> String {
        format!("{:.200}", self.path.join("/"))
    }

    pub(super) fn has_tiles(&self) -> bool {
        text(self.node, "type") == "tilelayer"
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        self.path.contains(&name) || name.split('/').eq(self.path.iter().copied())
    }

    /// Whether it is marked or named for collision or for walls.
    pub(super) fn is_solid(&self) -> bool {
        self.solidity.is_some_and(|solidity| solidity <= Solidity::Wall)
    }

    /// Whether it is tiles that are only named for walls, and so may be no more than their picture.
    pub(super) fn is_art(&self) -> bool {
        self.solidity == Some(Solidity::Wall) && self.has_tiles()
    }
}

impl<'a> Map<'a> {
    pub(super) fn of(root: &'a Value, allowance: &mut Allowance) -> Result<Self, Error> {
        let mut map = Self { root, layers: Vec::new(), grid: Grid::of(root)? };
        map.gather(None, allowance)?;
        let is_sized = map.grid.tile.iter().all(|&side| side > 0.0);
        let Some(offset) = map.layers.first().filter(|_| is_sized).map(|layer| layer.offset) else {
            return Err(Error::input("this is not a Tiled map: it has no layers, or no tile size"));
        };
        // An offset that everything shares moves the whole map.
        if map.layers.iter().any(Layer::has_tiles)
            && map.layers.iter().all(|layer| layer.offset == offset)
        {
            map.layers.iter_mut().for_each(|layer| layer.offset = [0.0; 2]);
        }
        Ok(map)
    }

    /// Both parsers bound the nesting, and so this recursion.
    fn gather(
        &mut self,
        group: Option<&Layer<'a>>,
        allowance: &mut Allowance,
    ) -> Result<(), Error> {
        for node in list(group.map_or(self.root, |group| group.node), "layers") {
            let layer = Layer::within(group, node)?;
            allowance.spend(layer.traits.weight())?;
            match text(node, "type") {
                "group" => self.gather(Some(&layer), allowance)?,
                "tilelayer" | "objectgroup" => self.layers.push(layer),
                _ => {}
            }
        }
        Ok(())
    }

    pub(super) fn canvas(&self, objects: &Objects, options: &ReadOptions) -> Result<Canvas, Error> {
        let [first, last] = match self.root["infinite"] == true || self.root["infinite"] == "1" {
            true => self.reach(objects, options)?,
            false => {
                let size = pair(self.root, ["width", "height"])?;
                [[0, 0], size.map(|side| side.clamp(0.0, 1e18) as i64 - 1)]
                    .map(|tile| self.grid.cell(tile))
            }
        };
        // On hexes, the first row must be one that is not shifted.
        let lattice = self.grid.lattice();
        let origin = [first[0], if lattice == Lattice::Square { first[1] } else { first[1] & !1 }];
        let side = |axis: usize| last[axis].saturating_sub(origin[axis]).saturating_add(1).max(0);
        let size = [0, 1].map(|axis| usize::try_from(side(axis)).unwrap_or(usize::MAX));
        let mut canvas = Canvas::new(origin, size, lattice)?;
        if origin != first {
            (first[0]..=last[0]).for_each(|x| canvas.add_wall([x, origin[1]]));
        }
        Ok(canvas)
    }

    /// The first and the last cell of an infinite map, which reaches as far as anything is in it.
    fn reach(&self, objects: &Objects, options: &ReadOptions) -> Result<[Square; 2], Error> {
        let (mut first, mut last) = ([i64::MAX; 2], [i64::MIN; 2]);
        let mut include = |cell: Square| {
            first = [0, 1].map(|axis| first[axis].min(cell[axis]));
            last = [0, 1].map(|axis| last[axis].max(cell[axis]));
        };
        objects.walls.iter().flat_map(|cover| &cover.cells).copied().for_each(&mut include);
        let mut allowance = Allowance::default();
        for thing in &objects.things {
            // With the walls chosen, what is only guessed at must not move the origin.
            for role in
                thing.roles.iter().filter(|role| role.is_explicit() || !options.chooses_walls())
            {
                thing
                    .cells(role, self.grid.lattice(), &mut allowance)?
                    .into_iter()
                    .for_each(&mut include);
            }
        }
        for layer in self.layers.iter().filter(|layer| layer.has_tiles()) {
            tiles::each_tile(layer, |tile, _| {
                include(self.grid.cell(tile));
                Ok(())
            })?;
        }
        Ok([first, last])
    }
}
