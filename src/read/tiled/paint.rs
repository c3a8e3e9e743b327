//! Paints the tile layers onto the canvas, from the bottom up.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::brush::Brush;
use super::tiles::each_tile;
use super::tilesets::Library;
use super::walls::{Verdict, Walls};
use super::{Layer, Map};
use crate::error::Error;
use crate::grid::BitPlane;
use crate::layout::DoubtKind;
use crate::read::editor::{Allowance, Canvas, Findings, Lattice, Square, Thing};
use crate::words::counted;

/// A layer of random numbers would otherwise fill the memory with brushes.
const MAX_BRUSHES: usize = 1 << 16;

pub(super) struct Painter<'a, 'b> {
    pub map: &'a Map<'a>,
    pub canvas: &'b mut Canvas,
    pub things: &'b mut Vec<Thing>,
    pub walls: &'b mut Walls<'a>,
    pub library: &'b mut Library<'a>,
    pub allowance: &'b mut Allowance,
    pub findings: &'b mut Findings,
}

/// A layer that is named for walls, and may be only their picture.
struct Art {
    name: String,
    /// The cells of its tiles that say nothing of themselves.
    unsaid: BitPlane,
    /// How many of its tiles do.
    said: usize,
}

impl Painter<'_, '_> {
    pub(super) fn paint(&mut self) -> Result<(), Error> {
        let options = self.walls.options;
        let lists_floor = options.wall_layers.is_empty() && !options.floor_tiles.is_empty();
        let needs_tile =
            options.wall_tiles.contains(&0) || lists_floor && !options.floor_tiles.contains(&0);
        let mut floor = self.canvas.blank();
        if !needs_tile {
            floor = BitPlane::full(floor.rows(), floor.cols());
        }
        let mut art = Vec::new();
        for layer in self.map.layers.iter().filter(|layer| layer.has_tiles()) {
            art.extend(self.paint_layer(layer, lists_floor, &mut floor)?);
        }
        self.canvas.wall_all_but(&floor);
        let marked = self.canvas.walls().clone();
        art.into_iter().for_each(|art| self.add_art(art, &marked));
        Ok(())
    }

    fn paint_layer(
        &mut self,
        layer: &Layer,
        lists_floor: bool,
        floor: &mut BitPlane,
    ) -> Result<Option<Art>, Error> {
        let is_art = layer.is_art() && !self.walls.options.chooses_walls();
        if is_art {
            self.allowance.spend(floor.words().len() as u64 / 8)?;
        }
        let mut art =
            is_art.then(|| Art { name: layer.name(), unsaid: self.canvas.blank(), said: 0 });
        let ([right, down], mut is_exact) = self.shift(layer);
        let (mut brushes, mut has_effect) = (FxHashMap::default(), false);
        each_tile(layer, |tile, number| {
            if brushes.len() == MAX_BRUSHES {
                brushes.retain(|_, brush: &mut Brush| brush.thing.is_some());
                self.allowance.spend(MAX_BRUSHES as u64)?;
            }
            let brush = match brushes.entry(number) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => entry.insert(self.brush(number, layer, lists_floor)?),
            };
            let [x, y] = self.map.grid.cell(tile);
            let cell @ [x, y] = [x + right, y + down];
            let matters = matches!(brush.verdict, Verdict::Wall | Verdict::Shaped)
                || brush.cost.is_some()
                || brush.thing.is_some()
                || is_art
                || lists_floor;
            has_effect |= matters;
            let Some(at) = self.canvas.position(cell) else {
                is_exact &= !matters || [right, down] == [0, 0];
                return Ok(());
            };
            match (brush.verdict, &mut art) {
                (Verdict::Unsaid, Some(art)) => art.unsaid.set(at, true),
                (_, Some(art)) => art.said += 1,
                _ => {}
            }
            match brush.verdict {
                Verdict::Wall => self.canvas.add_wall(cell),
                Verdict::Shaped => {
                    let cover = &brush.covers[(y & 1) as usize];
                    self.allowance.spend((cover.cells.len() + cover.cuts.len()) as u64 / 16)?;
                    self.canvas.add_cover(cover, [x, y & !1]);
                }
                Verdict::Open | Verdict::Unsaid => {}
            }
            brush.has_floor.inspect(|&has_floor| floor.set(at, has_floor));
            brush.cost.map_or(Ok(()), |cost| self.canvas.set_cost(cell, cost))?;
            if let Some(thing) = brush.thing {
                self.allowance.spend(1)?;
                self.things[thing].add_tile(cell);
            }
            Ok(())
        })?;
        if has_effect && !is_exact {
            let message = format!(
                "the offset of layer '{}' does not put its tiles on cells of the map; they were \
                 moved by {right},{down}",
                layer.name()
            );
            self.findings.doubt(DoubtKind::Walls, message);
        }
        Ok(art)
    }

    /// By how many cells a layer's offset moves its tiles, and whether that is all it does.
    fn shift(&self, layer: &Layer) -> (Square, bool) {
        let (grid, [across, up]) = (self.map.grid, layer.offset);
        // Straight up is how an isometric layer is raised above the ground.
        let stays =
            grid.lattice() != Lattice::Square || grid.is_isometric() && across == 0.0 && up < 0.0;
        let span = grid.span(layer.offset);
        let whole = span.map(|cells| {
            if stays || cells.abs() <= 0.5 { 0.0 } else { cells.round().clamp(-1e9, 1e9) }
        });
        (whole.map(|cells| cells as i64), (0..2).all(|axis| (span[axis] - whole[axis]).abs() < 0.5))
    }

    /// Where most of such a layer is marked in a surer way, that way speaks for all of it.
    fn add_art(&mut self, Art { name, unsaid, said }: Art, marked: &BitPlane) {
        let mut rest = unsaid.ones().filter(|&at| !marked.get(at));
        let (first, total) = (rest.next(), said + unsaid.count());
        let left = rest.count() + usize::from(first.is_some());
        let tiles = counted(left, "tile");
        if left > 0 && 2 * left <= total {
            return self.findings.note(format!(
                "passed over {tiles} of layer '{name}' that nothing marks as solid"
            ));
        }
        self.canvas.add_walls(&unsaid);
        self.walls.evidence.insert(format!("layer '{name}'"));
        if let Some(at) = first.filter(|_| left < total) {
            let message = format!(
                "layer '{name}' was taken for walls, though only some of it is marked as solid: \
                 not {tiles}, the first at {at}"
            );
            self.findings.doubt_at(DoubtKind::Walls, message, at);
        }
    }
}
