//! Looks for a lattice or a grid of tiles in a picture, however it is tilted and lit.

use super::comb::{Comb, Profile, Ruling};
use super::field::{Field, Polarity};
use super::sheet::Sheet;
use super::survey::Survey;
use super::table::{Extent, places};
use super::{Photo, edges, tiles, walls};
use crate::grid::Pos;
use crate::layout::{Cells, Geometry, Perspective, Point, distance};
use crate::maze::{Cell, Maze};
use crate::read::openings::central_room;
use crate::read::picture::reading::Reading;
use crate::read::picture::tree::is_in_one_piece;

/// Finer lattices than this are left to the reading of the picture at its full size.
const MAX_CELLS: usize = 40_000;

/// One way to settle the places that are unclear.
pub(crate) struct Version {
    pub maze: Maze,
    pub openings: Vec<Vec<Pos>>,
}

pub(crate) struct Grid {
    /// The likeliest first.
    pub versions: Vec<Version>,
    /// On the sheet: the places in which they differ.
    pub(super) unsure: Vec<Point>,
    /// The cells of the rim that have something lying just outside them.
    pub(super) crowded: Vec<Pos>,
    pub(super) view: Perspective,
    pub(super) cuts: [Vec<f32>; 2],
    pub(super) pitch: f32,
    pub(super) corridor: f32,
    pub(super) polarity: Polarity,
    pub(super) is_tiled: bool,
    /// It is of tiles with lines between them.
    pub has_joints: bool,
    /// The share of the picture's edges that lie along its walls.
    pub explained: f32,
    /// For each cell, how many places are unsure or have lines where there should be none.
    pub(super) flaws: f32,
}

impl Grid {
    pub(super) fn new(
        survey: &Survey,
        extent: &Extent,
        versions: Vec<Version>,
        unsure: Vec<Point>,
        is_tiled: bool,
    ) -> Self {
        let Survey { rulings, sheet, cells, .. } = survey;
        let rim = [0, 1].map(|axis| {
            let (Ruling { lines, wall, .. }, span) = (&rulings[axis], &extent[axis]);
            let out = wall / 2.0 + rulings[axis].slack();
            lines[span.start] - out..lines[span.end] + out
        });
        let (mut inside, mut all) = (0.0, 0.0);
        for edge in &sheet.edges {
            all += edge.weight;
            inside += if (0..2).all(|n| rim[n].contains(&edge.at[n])) { edge.weight } else { 0.0 };
        }
        let stray: f32 = places(extent).map(|place| cells[place].stray).sum();
        let dirty = places(extent).filter(|&at| !survey.is_clean(at)).count();
        Self {
            flaws: (unsure.len() + dirty) as f32 / places(extent).count() as f32,
            versions,
            unsure,
            crowded: Vec::new(),
            view: sheet.view,
            cuts: [0, 1].map(|n| rulings[n].lines[extent[n].start..=extent[n].end].to_vec()),
            pitch: rulings[0].pitch.min(rulings[1].pitch),
            corridor: survey.corridor(),
            polarity: survey.polarity,
            is_tiled,
            has_joints: false,
            explained: (inside - stray) / all,
        }
    }

    /// Tries ever smaller copies of the picture, since texture and noise vanish before walls do.
    /// `tile_walls` is the shade that the walls have if it proves to be of tiles.
    pub(crate) fn find(photo: &Photo, tile_walls: Polarity) -> Option<Self> {
        let mut smaller: Option<Field> = None;
        let (mut scale, mut best) = (1.0, None);
        loop {
            let grey = smaller.as_ref().unwrap_or(&photo.thumbnail.grey);
            let own_edges = smaller
                .as_ref()
                .map(|grey| edges::find(grey, |at| photo.is_on_page(at.map(|x| x * scale))));
            let is_marked = |at: Point| photo.spots.covers(at.map(|part| part * scale));
            let edges = own_edges.as_ref().unwrap_or(&photo.edges);
            let middle = grey.size().map(|side| side as f32 / 2.0);
            let reach = 0.65 * middle[0].min(middle[1]);
            let on_page = |at: Point| photo.is_on_page(at.map(|part| part * scale));
            let central = |at: Point| distance(at, middle) < reach;
            // The page may be a light wall beside a blackboard, or may not stand out from the table.
            let focuses: [&dyn Fn(Point) -> bool; 3] = [&on_page, &central, &|_| true];
            let tried = if scale == 2.0 { 2 + usize::from(photo.page.is_some()) } else { 1 };
            let found = focuses[..tried].iter().find_map(|is_in_focus| {
                let mut edges = edges.clone();
                for edge in edges.iter_mut().filter(|edge| !is_in_focus(edge.at)) {
                    edge.weight /= 10.0;
                }
                Self::on_sheet(&Sheet::flatten(grey, &edges)?, &is_marked, tile_walls)
            });
            if let Some(grid) = found {
                let view = grid.view.enlarged(scale * photo.thumbnail.factor as f32);
                best = Self { view, ..grid }.or_if_better(best);
            }
            if grey.longest() < 200 || best.as_ref().is_some_and(Self::is_convincing) {
                return best;
            }
            (smaller, scale) = (Some(grey.halved()), scale * 2.0);
        }
    }

    fn on_sheet(
        sheet: &Sheet,
        is_marked: &dyn Fn(Point) -> bool,
        tile_walls: Polarity,
    ) -> Option<Self> {
        let is_marked = |at: Point| sheet.view.in_picture(at).is_some_and(is_marked);
        let profiles = [0, 1].map(|axis| Profile::of(sheet, axis));
        let [across, down] = profiles.each_ref().map(Profile::combs);
        let mut pairs: Vec<[Comb; 2]> =
            across.iter().flat_map(|&x| down.iter().map(move |&y| [x, y])).collect();
        pairs.retain(|[x, y]| (0.53..1.9).contains(&(x.pitch / y.pitch)));
        // Fine lattices take long to survey, and any drawing fits one a little.
        pairs.retain(|combs| combs.iter().all(|comb| comb.pitch > 14.0 || comb.score > 0.4));
        pairs.sort_by(|a, b| (b[0].pitch * b[1].pitch).total_cmp(&(a[0].pitch * a[1].pitch)));
        let survey = |combs: [Comb; 2], polarity| {
            let rulings = [0, 1].map(|axis| profiles[axis].ruling(combs[axis], polarity));
            (rulings[0].cells() * rulings[1].cells() <= MAX_CELLS)
                .then(|| Survey::new(sheet, rulings, polarity, &is_marked))
        };
        let as_tiles = |combs: [Comb; 2]| {
            // Tiles with no lines between them have bands of no width, of either shade.
            let combs = combs.map(Comb::without_light_seams);
            let is_thin = combs.iter().all(|comb| comb.band(Polarity::Dark).1 < 0.3 * comb.pitch);
            tiles::read(&is_thin.then(|| survey(combs, Polarity::Dark))??, tile_walls)
        };
        let mut best: Option<Self> = None;
        for combs in pairs {
            let dark = combs.map(|comb| comb.band(Polarity::Dark).1 / comb.pitch);
            let are_within = |low: f32, high: f32| dark.iter().all(|it| (low..high).contains(it));
            let as_walls = |polarity, is_likely: bool| {
                is_likely.then(|| walls::read(&survey(combs, polarity)?))?
            };
            // Thick walls with the shades swapped make a lattice too, but one that is in pieces.
            let is_whole = |grid: &Self| is_in_one_piece(&grid.versions[0].maze);
            let lattice = match as_walls(Polarity::Dark, are_within(0.0, 0.75)) {
                Some(dark) if is_whole(&dark) => Some(dark),
                dark => as_walls(Polarity::Light, are_within(0.42, 1.0))
                    .filter(|light| dark.is_none() || is_whole(light))
                    .or(dark.filter(|_| are_within(0.0, 0.58))),
            };
            // Walls that are as thick as the corridors are counted as blocks.
            let found = match lattice {
                Some(lattice) if are_within(0.45, 0.55) => as_tiles(combs.map(Comb::halved))
                    .filter(|tiles| tiles.polarity == lattice.polarity && tiles.doubles(&lattice))
                    .or(Some(lattice)),
                lattice => lattice.or_else(|| as_tiles(combs)),
            };
            if let Some(grid) = found.filter(|grid| grid.explained > 0.2) {
                best = grid.or_if_better(best);
            }
            if best.as_ref().is_some_and(Self::is_convincing) {
                break;
            }
        }
        best
    }

    fn is_convincing(&self) -> bool {
        self.flaws < 0.08 && self.explained > 0.5
    }

    /// `known` has the advantage, as it was found on a sharper copy or has larger cells.
    fn or_if_better(self, known: Option<Self>) -> Option<Self> {
        let merit = |grid: &Self| grid.explained / (1.0 + 2.0 * grid.flaws);
        let advantage = |grid: &Self| if grid.flaws < 0.02 { 1.8 } else { 1.1 };
        known.filter(|known| merit(known) * advantage(known) > merit(&self)).or(Some(self))
    }

    fn doubles(&self, lattice: &Self) -> bool {
        (0..2).all(|axis| self.cuts[axis].len() == 2 * lattice.cuts[axis].len())
    }

    /// In the picture: the places that are neither plainly wall nor plainly open.
    pub(crate) fn unsure(&self) -> impl Iterator<Item = Point> {
        self.unsure.iter().filter_map(|&at| self.view.in_picture(at))
    }

    pub(crate) fn reading(&self, version: &Version, photo: &Photo) -> Reading {
        let middle = self.cuts.each_ref().map(|cuts| cuts[cuts.len() / 2]);
        let in_picture = |length: f32| {
            let seen = |by: Point| self.view.in_picture([middle[0] + by[0], middle[1] + by[1]]);
            let [own, right, down] = [[0.0; 2], [length, 0.0], [0.0, length]].map(seen);
            let gap = |other: Option<Point>| own.zip(other).map_or(length, |(a, b)| distance(a, b));
            gap(right).min(gap(down))
        };
        let (mut maze, pitch) = (version.maze.clone(), in_picture(self.pitch));
        let geometry = Geometry {
            size: photo.thumbnail.size,
            corridor: in_picture(self.corridor),
            cells: Cells::Between(self.cuts.clone()),
            view: Some(self.view),
        };
        let spots = photo.spots.ends(pitch, |pixel| geometry.cell_at(pixel).is_some());
        // A dark mark that fills its tile looks like a wall.
        let filling =
            spots.iter().flatten().filter(|spot| self.is_tiled && spot.size > 0.7 * pitch);
        for at in filling.filter_map(|spot| geometry.cell_at(spot.centre)) {
            maze.set_cell(at, Cell::Floor).expect("the tile is in the maze");
        }
        let (rows, cols) = (maze.rows(), maze.cols());
        let corners = [Pos::new(0, 0), Pos::new(rows - 1, cols - 1)];
        let (kind, has_corner_ends) = match self.is_tiled {
            true => ("grid", corners.iter().all(|&corner| maze.is_floor(corner))),
            false => ("lattice", version.openings.is_empty()),
        };
        let description = format!(
            "{}, each held against the floor beside it; a {kind} of {rows}×{cols} {}, about \
             {pitch:.0} pixels apart",
            self.polarity.describe(),
            if self.is_tiled { "tiles" } else { "cells" },
        );
        let mut reading = Reading {
            spots,
            openings: version.openings.clone(),
            centre: central_room(&maze),
            has_corner_ends,
            polarity: self.polarity,
            ..Reading::new(maze, geometry, description)
        };
        photo.find_arrows(&mut reading, &self.crowded);
        reading
    }
}
