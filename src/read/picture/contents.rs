//! What a drawing's corridors hold beside floor and ends: other ground, keys, doors, numbers.
//!
//! Every reader parts the picture into wall and floor, and so loses these. They are looked for
//! afterwards, in colour, to be doubted.

use super::attempt::middle_of;
use super::blobs::{Blob, Blobs, Touch};
use super::colours::{Colour, Colours, Flatness, commonest, gap};
use super::ends::Ends;
use super::illustration;
use super::reading::Reading;
use super::review::Source;
use super::shape::{Gauge, Rect, grown};
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::layout::{Cells, DoubtKind, Notes, Place, distance};

/// Colours that differ by no more than this are one, but for a JPEG's noise.
const NOISE: u8 = 12;
/// How far another ground is from the floor's colour, and from the walls'.
const UNLIKE: [u8; 2] = [22, 40];
/// How far a sign is from the colour that it is drawn on.
const BOLD: u8 = 70;
/// The colours of wall and floor are taken from about this many cells.
const SAMPLES: usize = 1 << 15;
/// Two shades of more pixels than this are decoded again only if their reader saw writing.
const LARGE: u64 = 1 << 22;

type Pixel = [u32; 2];

pub(super) fn doubt(
    source: &Source,
    flatness: Flatness,
    reading: &Reading,
    ends: &Ends,
    notes: &mut Notes,
) -> Result<(), Error> {
    let marked: f32 = reading.spots.iter().flatten().map(|spot| spot.size * spot.size).sum();
    let has_two_shades = flatness.beyond_two_shades <= marked as usize;
    let is_large = u64::from(source.size[0]) * u64::from(source.size[1]) > LARGE;
    let may_have_signs =
        reading.geometry.corridor >= 3.0 && (!is_large || reading.writing.is_some());
    if !flatness.is_drawing || has_two_shades && !may_have_signs {
        return Ok(());
    }
    let colours = Colours::read(source)?;
    if illustration::is_ours(&colours) {
        let doubt = "this looks like mazeway's own illustration of a maze, whose costs, signs and \
                     rules are not read back; give it the maze's own file";
        notes.doubt(DoubtKind::Symbol, None, doubt);
        return Ok(());
    }
    let Some(search) = Search::new(&colours, reading, ends) else { return Ok(()) };
    let ground = if has_two_shades { None } else { search.other_ground(flatness) };
    let ground = ground.map(|at| ("a patch of a third colour", at));
    if let Some((what, [x, y])) = ground.or_else(|| Some(("a sign", search.sign()?))) {
        let doubt = format_args!(
            "there is {what} at pixel {x},{y}, but only walls, floor and ends are read from a \
             picture; if it has a cost or a meaning, give the maze as text"
        );
        notes.doubt(DoubtKind::Symbol, Place::Pixel([x, y]), doubt);
    }
    Ok(())
}

struct Search<'a> {
    colours: &'a Colours,
    reading: &'a Reading,
    ends: Vec<Pixel>,
    corridor: f32,
    floor: Colour,
    wall: Colour,
}

impl<'a> Search<'a> {
    fn new(colours: &'a Colours, reading: &'a Reading, ends: &Ends) -> Option<Self> {
        let Reading { maze, geometry, .. } = reading;
        let (mut floors, mut walls) = (Vec::new(), Vec::new());
        // An odd stride does not fall in step with the walls of a maze of blocks.
        let stride = (maze.rows() * maze.cols() / SAMPLES).isqrt() | 1;
        for row in (0..maze.rows()).step_by(stride) {
            for at in (0..maze.cols()).step_by(stride).map(|col| Pos::new(row, col)) {
                let pixel = geometry.pixel_of(at);
                if maze.is_floor(at) {
                    floors.push(colours.at(pixel));
                } else if reading.is_drawn_wall(at) {
                    walls.push(colours.at(pixel));
                }
                for next in [Pos::new(row, at.col + 1), Pos::new(row + 1, at.col)] {
                    if maze.contains(next) && maze.has_wall_between(at, next) {
                        let other = geometry.pixel_of(next);
                        walls.push(colours.at([0, 1].map(|n| pixel[n].midpoint(other[n]))));
                    }
                }
            }
        }
        let floor = commonest(&floors)?;
        walls.retain(|&colour| gap(colour, floor) > NOISE);
        let wall = commonest(&walls).unwrap_or(floor);
        let ends = ends.iter().flatten().map(|&at| geometry.pixel_of(at)).collect();
        Some(Self { colours, reading, ends, corridor: geometry.corridor, floor, wall })
    }

    /// A patch of one colour that is wider than any edge's blur, and lies next to plain floor as a
    /// gradual shadow does not.
    fn other_ground(&self, flatness: Flatness) -> Option<Pixel> {
        let reach = match self.corridor {
            3.0.. => (self.corridor as u32 / 8).max(1),
            _ if flatness.is_exact && !self.reading.is_on_pixels() => 0,
            _ => return None,
        };
        let near_end = self.corridor * if self.reading.is_on_pixels() { 1.5 } else { 0.7 };
        let step = (self.corridor as usize / 6).max(1);
        let [width, height] = self.colours.size();
        let rows = (0..height).step_by(step);
        let points = rows.flat_map(|y| (0..width).step_by(step).map(move |x| [x, y]));
        let mut found = points.filter(|&at| {
            let colour = self.colours.at(at);
            let is_plain_floor = |near: Pixel| {
                gap(self.colours.at(near), self.floor) <= NOISE / 2
                    && self.cell_at(near).is_some_and(|cell| self.reading.maze.is_floor(cell))
            };
            gap(colour, self.floor) >= UNLIKE[0]
                && gap(colour, self.wall) >= UNLIKE[1]
                && self.around(at, reach).all(|near| gap(self.colours.at(near), colour) <= NOISE)
                && self.is_well_inside(at)
                && self.around(at, self.corridor.ceil() as u32).any(is_plain_floor)
                && !self.is_accounted_for(at, near_end)
        });
        // Among lines drawn by hand, one or two points may be a smudge.
        found.nth(if self.reading.is_on_pixels() { 2 } else { 0 })
    }

    /// A small shape that stands free in a corridor, and is no post or scrap of a wall.
    fn sign(&self) -> Option<Pixel> {
        if self.corridor < 3.0 {
            return None;
        }
        let [width, height] = self.colours.size().map(|side| side as usize);
        let colour = |at: Pos| self.colours.at([at.col as u32, at.row as u32]);
        let ink = BitPlane::from_fn(height, width, |at| gap(colour(at), self.floor) >= BOLD);
        // To fit a sign's strokes, a reader may have cut each block into smaller ones.
        let gauge = Gauge::of(&ink, Rect::whole(&ink));
        let corridor = self.corridor.max(gauge.wall().min(gauge.corridor()) as f32);
        if corridor < 8.0 {
            return None;
        }
        // Thin walls fall to pieces where they are faint.
        let ink = grown(&ink, 1);
        let blobs = Blobs::find(&ink, Touch::SidesOrCorners).ok()?;
        let middle = |blob: &Blob| [blob.centre().col as u32, blob.centre().row as u32];
        let is_sign = |blob: &&Blob| {
            let (at, longest) = (middle(blob), blob.rect.longest().saturating_sub(2));
            let is_plump = blob.rect.side(0).min(blob.rect.side(1)) * 5 >= blob.rect.longest() * 2;
            (corridor / 5.0..0.85 * corridor).contains(&(longest as f32))
                && longest >= 4
                && is_plump
                && (self.is_well_inside(at) || corridor > 1.5 * self.corridor && self.cell_at(at).is_some())
                && !self.is_post(blob)
                // An end may have a word or an arrow beside it.
                && !self.is_accounted_for(at, 2.5 * corridor)
        };
        blobs.list.iter().find(is_sign).map(middle)
    }

    /// Whether it is filled in with the walls' colour.
    fn is_post(&self, blob: &Blob) -> bool {
        let middle = [blob.centre().col as u32, blob.centre().row as u32];
        let reach = blob.rect.side(0).min(blob.rect.side(1)).saturating_sub(2) as u32 / 4;
        self.around(middle, reach).all(|at| gap(self.colours.at(at), self.wall) < BOLD)
    }

    /// The corners of a square, and the middles of its sides.
    fn around(&self, [x, y]: Pixel, reach: u32) -> impl Iterator<Item = Pixel> {
        let size = self.colours.size();
        let along =
            move |at: u32, side: u32| [at.saturating_sub(reach), at, (at + reach).min(side - 1)];
        along(y, size[1]).into_iter().flat_map(move |y| along(x, size[0]).map(|x| [x, y]))
    }

    fn cell_at(&self, pixel: Pixel) -> Option<Pos> {
        self.reading.geometry.cell_at(pixel)
    }

    /// Whether it is in the maze, and clear of the lines between its cells.
    fn is_well_inside(&self, pixel: Pixel) -> bool {
        self.cell_at(pixel).is_some_and(|at| match self.reading.geometry.cells {
            Cells::Pixels(_) => self.reading.maze.is_floor(at) || self.reading.is_drawn_wall(at),
            Cells::Between(_) => {
                let middle = self.reading.geometry.pixel_of(at);
                (0..2).all(|n| middle[n].abs_diff(pixel[n]) as f32 <= 0.3 * self.corridor)
            }
        })
    }

    /// Whether it belongs to a mark or a route that was drawn in, or is within `reach` of an end.
    fn is_accounted_for(&self, pixel: Pixel, reach: f32) -> bool {
        let from = |other: Pixel| distance(middle_of(other), middle_of(pixel));
        let at = Pos::new(pixel[1] as usize, pixel[0] as usize);
        self.reading.drawn_route.as_ref().is_some_and(|route| route.get(at))
            || self.reading.spots.iter().flatten().any(|spot| from(spot.centre) < 0.8 * spot.size)
            || self.ends.iter().any(|&end| from(end) < reach)
    }
}

impl Reading {
    /// On pixels, the margin counts as wall too, but is not drawn as one.
    fn is_drawn_wall(&self, at: Pos) -> bool {
        match &self.geometry.cells {
            Cells::Pixels(walls) => walls.get(at),
            Cells::Between(_) => !self.maze.is_floor(at),
        }
    }
}
