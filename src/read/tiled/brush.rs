//! Works out once what a tile does, however often a layer has it.

use std::path::Path;

use super::Layer;
use super::paint::Painter;
use super::tiles::{Flips, NUMBER_BITS};
use super::tilesets::Tile;
use super::walls::Verdict;
use crate::error::Error;
use crate::layout::DoubtKind;
use crate::read::editor::fields::list;
use crate::read::editor::{Cover, Role, Thing};

/// What one tile, flipped in one way, does to its cell.
pub(super) struct Brush {
    pub verdict: Verdict,
    /// What its collision shapes cover when it is in the first column of row 0, and of row 1.
    pub covers: [Cover; 2],
    /// Whether the cell has a floor once this tile is on top. `None` leaves that as it was.
    pub has_floor: Option<bool>,
    pub cost: Option<u16>,
    pub thing: Option<usize>,
}

impl Painter<'_, '_> {
    pub(super) fn brush(
        &mut self,
        number: u32,
        layer: &Layer,
        lists_floor: bool,
    ) -> Result<Brush, Error> {
        let tile = self.library.tile(list(self.map.root, "tilesets"), Path::new(""), number)?;
        let flips = Flips::of(number).on(self.map.grid.lattice());
        self.allowance.spend(tile.traits.weight())?;
        let mut roles = tile.traits.roles();
        if roles.is_empty() {
            roles.clone_from(&layer.roles);
        }
        roles.iter_mut().for_each(|role| role.turn(|way| self.map.grid.steer(flips.turn(way))));
        let verdict = self.walls.of_tile(number, &tile, &roles, layer);
        if verdict == Verdict::Wall && self.walls.lists(number) {
            roles.clear();
        }
        let label = format!("tile {} in layer '{}'", number & NUMBER_BITS, layer.name());
        if let Some(side) = tile
            .traits
            .shut_side()
            .filter(|_| verdict != Verdict::Wall && !self.walls.lists(number))
        {
            self.findings.doubt(DoubtKind::Walls, format!("'{side}' of {label} was passed over"));
        }
        let cost = roles.iter().find_map(Role::cost);
        roles.retain(|role| role.cost().is_none());
        let thing = (!roles.is_empty()).then(|| {
            self.things.push(Thing::tiles(label, tile.traits.clone(), roles));
            self.things.len() - 1
        });
        let covers = match verdict {
            Verdict::Shaped => [self.cover(&tile, flips, 0)?, self.cover(&tile, flips, 1)?],
            _ => Default::default(),
        };
        let has_floor =
            self.walls.reads(layer).then(|| !lists_floor || self.walls.lists_as_floor(number));
        Ok(Brush { verdict, covers, has_floor, cost, thing })
    }

    /// A tile's picture stands on the bottom left corner of the box around its cell.
    fn cover(&mut self, tile: &Tile, flips: Flips, row: i64) -> Result<Cover, Error> {
        let (grid, lattice) = (self.map.grid, self.map.grid.lattice());
        let own_size = tile.size_or(grid.tile);
        let [width, height] =
            if tile.fills_cell { grid.tile } else { flips.turn(own_size).map(f64::abs) };
        let locate = |point| {
            let [across, down] = flips.shares(point, own_size);
            let [x, y] = grid.span([
                across * width - grid.tile[0] / 2.0 + tile.offset[0],
                (down - 1.0) * height + grid.tile[1] / 2.0 + tile.offset[1],
            ]);
            [x + 0.5 + lattice.shift(row), y + 0.5 + row as f64]
        };
        let mut all = Cover::default();
        for shape in &tile.shapes {
            let mut cover = shape.map(locate).into_exact().cover(lattice, self.allowance)?;
            all.cells.append(&mut cover.cells);
            all.cuts.append(&mut cover.cuts);
        }
        Ok(all)
    }
}
