//! Measures each cell and each stretch of wall of a lattice that was ruled on a sheet.
//!
//! No pixel is called ink or paper. A stretch is compared with the floor on either side of it, at
//! several stations along its length, so that a faint or blurred wall counts and a stroke across it
//! does not.

use super::comb::Ruling;
use super::field::{Polarity, quantile};
use super::sheet::{Sheet, oriented};
use super::table::{Extent, Place, Table, after, before};
use crate::layout::Point;

/// A floor that is this much more like wall than its neighbour is covered, not shaded.
const COVERED: f32 = 0.45;

#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    pub is_in_picture: bool,
    pub shade: f32,
    /// The weight of the edges in it that are clear of the walls.
    pub stray: f32,
}

/// A stretch's contrast: at its weakest station, at the median, and over its strongest third.
#[derive(Clone, Copy, Default, Debug)]
pub(super) struct Stretch {
    pub least: f32,
    pub usual: f32,
    pub most: f32,
    /// A mark lies over all of it.
    pub is_hidden: bool,
}

pub(super) struct Survey<'a> {
    pub sheet: &'a Sheet<'a>,
    pub rulings: [Ruling; 2],
    pub polarity: Polarity,
    pub cells: Table<Cell>,
    /// Whether a coloured mark lies on a point of the sheet.
    pub is_marked: &'a dyn Fn(Point) -> bool,
}

impl<'a> Survey<'a> {
    pub(super) fn new(
        sheet: &'a Sheet,
        rulings: [Ruling; 2],
        polarity: Polarity,
        is_marked: &'a dyn Fn(Point) -> bool,
    ) -> Self {
        let ninth = rulings.each_ref().map(|ruling| ruling.corridor() / 4.0);
        let mut cells = Table::from_fn(rulings.each_ref().map(Ruling::cells), |place| {
            let middle = [0, 1].map(|axis| rulings[axis].middle(place[axis]));
            let mut shades: [f32; 9] = std::array::from_fn(|index| {
                let off = [index % 3, index / 3].map(|step| step as f32 - 1.0);
                sheet.mean([0, 1].map(|axis| middle[axis] + off[axis] * ninth[axis]), ninth)
            });
            let shade = quantile(&mut shades, 0.5 + 0.2 * polarity.sign());
            Cell { is_in_picture: sheet.is_in_picture(middle), shade, ..Cell::default() }
        });
        for edge in &sheet.edges {
            if let [Some(col), Some(row)] = [0, 1].map(|n| rulings[n].cell_at(edge.at[n])) {
                let is_stray = (0..2).all(|n| rulings[n].is_inner([col, row][n], edge.at[n]))
                    && !is_marked(edge.at);
                cells[[col, row]].stray += if is_stray { edge.weight } else { 0.0 };
            }
        }
        Self { sheet, rulings, polarity, cells, is_marked }
    }

    pub(super) fn corridor(&self) -> f32 {
        self.rulings[0].corridor().min(self.rulings[1].corridor())
    }

    pub(super) fn middle(&self, place: Place) -> Point {
        [0, 1].map(|axis| self.rulings[axis].middle(place[axis]))
    }

    /// The middle of the stretch that comes before a cell along `axis`.
    pub(super) fn threshold_of(&self, axis: usize, place: Place) -> Point {
        let along = self.rulings[1 - axis].middle(place[1 - axis]);
        oriented(axis, self.rulings[axis].lines[place[axis]], along)
    }

    /// Whether no line runs through a cell.
    pub(super) fn is_clean(&self, place: Place) -> bool {
        self.cells[place].stray < 0.4 * self.corridor()
    }

    /// Whether a cell is filled in, where one beside it is not.
    pub(super) fn is_covered(&self, place: Place) -> bool {
        let own = self.cells[place].shade;
        self.cells.around(place, 1).any(|near| self.polarity.contrast(near.shade, own) > COVERED)
            && !(self.is_marked)(self.middle(place))
    }

    /// Whether the top-left corner of a cell is more like wall than like floor.
    pub(super) fn has_post(&self, place: Place) -> bool {
        let corner = [0, 1].map(|axis| self.rulings[axis].lines[place[axis]]);
        let shade = self.sheet.mean(corner, self.rulings.each_ref().map(|it| 0.6 * it.wall));
        self.polarity.contrast(self.cells[place].shade, shade) > 0.12
    }

    /// The share of the edges inside an extent that are faces or ends of walls. `is_wall` is given an
    /// axis and the cell after the stretch that crosses it.
    pub(super) fn fidelity(&self, extent: &Extent, is_wall: impl Fn(usize, Place) -> bool) -> f32 {
        let (mut explained, mut all) = (0.0, 1e-6);
        for edge in self.sheet.edges.iter().filter(|edge| !(self.is_marked)(edge.at)) {
            let cell = [0, 1].map(|n| self.rulings[n].cell_at(edge.at[n]).unwrap_or(usize::MAX));
            if (0..2).any(|axis| !extent[axis].contains(&cell[axis])) {
                continue;
            }
            // For each axis: the nearest line, and how far beyond its face the edge is, in slacks.
            let [x, y] = [0, 1].map(|axis| {
                let ruling = &self.rulings[axis];
                let line = cell[axis] + usize::from(edge.at[axis] > ruling.middle(cell[axis]));
                let beyond = (edge.at[axis] - ruling.lines[line]).abs() - ruling.wall / 2.0;
                (line, beyond / ruling.slack().max(1.2))
            });
            let near = [(0, x), (1, y)].into_iter().filter(|(_, (_, beyond))| *beyond <= 1.0);
            // The outer wall of any sheet would do for a maze's.
            if near.clone().any(|(n, (line, _))| [extent[n].start, extent[n].end].contains(&line)) {
                continue;
            }
            let is_explained = near.clone().any(|(axis, (line, beyond))| {
                let is_placed = near.clone().count() == 2
                    || is_wall(axis, oriented(axis, line, cell[1 - axis]));
                is_placed && (!edge.is_straight || beyond >= -1.0 && edge.normal[axis].abs() > 0.9)
            });
            explained += if is_explained { edge.weight } else { 0.0 };
            all += edge.weight;
        }
        explained / all
    }

    /// For each axis, the stretches that cross it, each by the cell that comes after it.
    pub(super) fn stretches(&self) -> [Table<Stretch>; 2] {
        [0, 1].map(|axis| {
            let size = after(self.cells.size, axis);
            Table::from_fn(size, |place| self.stretch(axis, place).unwrap_or_default())
        })
    }

    fn stretch(&self, axis: usize, place: Place) -> Option<Stretch> {
        let Self { sheet, polarity, .. } = *self;
        let sides = [before(place, axis), place]
            .map(|place| self.cells.get(place).filter(|cell| cell.is_in_picture));
        let clearest = sides.iter().flatten().map(|cell| cell.shade);
        let clearest = clearest.reduce(|a, b| polarity.clearer(a, b))?;
        let (ruling, other) = (&self.rulings[axis], &self.rulings[1 - axis]);
        let (line, middle) = (ruling.lines[place[axis]], other.middle(place[1 - axis]));
        // A wall that a mark laps over may show only toward its ends.
        let is_lapped = (self.is_marked)(oriented(axis, line, middle));
        let length =
            (other.corridor() - if is_lapped { 2.0 } else { 2.0 * other.slack() }).max(1.0);
        let thickness = (0.6 * ruling.wall).max(1.0);
        let mean = |across: f32, along: f32, sides: Point| {
            sheet.mean(oriented(axis, across, along), oriented(axis, sides[0], sides[1]))
        };
        let steps = (2.0 * ruling.slack() / thickness).ceil().clamp(1.0, 16.0);
        let step = ruling.slack() / steps;
        let is_covered = |shade: f32| polarity.contrast(clearest, shade) > COVERED;
        let is_dark = |place| self.cells.get(place).is_some_and(|cell| is_covered(cell.shade));
        // The table beyond a narrow margin is no wall.
        let [back, on] = [before(place, axis), place]
            .map(|side| if is_dark(side) { steps as i32 / 3 } else { steps as i32 });
        let shifted = (-back..=on).map(|count| line + count as f32 * step);
        let shades =
            shifted.map(|at| (polarity.sign() * mean(at, middle, [thickness, length]), at));
        let (_, found) = shades.min_by(|a, b| a.0.total_cmp(&b.0))?;
        // Beside something that fills a cell, the inkiest place is that thing.
        let is_plugged = [before(place, axis), place].into_iter().any(|side| {
            is_dark(side) && !is_dark(before(side, 1 - axis)) && !is_dark(after(side, 1 - axis))
        });
        let is_plugged = is_plugged || is_lapped;
        let found = if is_plugged { line } else { found };

        let count = ((length / 2.5) as usize).clamp(3, 12);
        let span = length / count as f32;
        let station = |index: usize| {
            let along = middle + (index as f32 + 0.5) * span - length / 2.0;
            let rim = [[-2.0, 0.0], [2.0, 0.0], [0.0, -2.0], [0.0, 2.0]];
            if rim.iter().all(|by| (self.is_marked)(oriented(axis, found + by[0], along + by[1]))) {
                return None;
            }
            let floors = [0, 1].map(|side| {
                let out = (2.0 * side as f32 - 1.0) * (ruling.wall / 2.0 + 0.4 * ruling.corridor());
                let shade = mean(line + out, along, [ruling.corridor() / 5.0, span]);
                let is_floor = sides[side].is_some()
                    && !is_covered(shade)
                    && !(self.is_marked)(oriented(axis, line + out, along));
                is_floor.then_some(shade)
            });
            // At the edge of a shadow, one side is as dark as the line.
            let floor = floors.into_iter().flatten().reduce(|a, b| polarity.inkier(a, b));
            let nudge = if is_plugged { 0.0 } else { step.min(thickness) };
            let shades = [-nudge, 0.0, nudge].map(|by| mean(found + by, along, [thickness, span]));
            let shade = shades.into_iter().reduce(|a, b| polarity.inkier(a, b))?;
            Some(polarity.contrast(floor.unwrap_or(clearest), shade))
        };
        let mut contrasts: Vec<f32> = (0..count).filter_map(station).collect();
        let [least, usual, most] = [0.0, 0.45, 0.7].map(|share| quantile(&mut contrasts, share));
        Some(Stretch { least, usual, most, is_hidden: contrasts.is_empty() })
    }
}
