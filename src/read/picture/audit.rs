//! Holds a finished route against the picture itself, whatever reading it came from.

use super::attempt::Attempt;
use super::blobs::{Blobs, Touch};
use super::hull::Hull;
use super::photo::{Edge, Photo, Polarity, quantile, unit};
use super::shape::grown;
use crate::grid::{BitPlane, Pos};
use crate::layout::{Cells, DoubtKind, Notes, Place, Point, distance, nearest_set};

/// A line that has this share of the walls' contrast could be one of them.
const FAINTEST: f32 = 0.17;
/// One that has this share surely is.
const PLAIN: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    CrossesFaintLine,
    CrossesLine,
    PassesWriting,
    LeavesMaze,
    Squeezes,
    /// A stretch of a lattice is neither plainly wall nor plainly open.
    Unclear,
    /// Another reading, which looks as good, has another answer.
    Contested,
    /// The maze that was read has little to do with the lines in the picture.
    Stray,
    /// An opening lies deep in the maze's outline, where its walls may have been lost.
    Bay,
    /// There is no route, in a picture that took more than one reading.
    Shut,
    /// The ends are a few steps apart in a large maze, so a mark may be scenery.
    Trivial,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Concern {
    pub fault: Fault,
    /// In the picture.
    pub at: Point,
}

impl Concern {
    pub(super) fn tell(self, has_route: bool, size: [u32; 2], notes: &mut Notes) {
        let [x, y] = [0, 1].map(|axis| (self.at[axis] as u32).min(size[axis] - 1));
        let what = match self.fault {
            Fault::Unclear => "the answer depends on whether there is a wall",
            Fault::Bay => "some walls may not have been seen, beside the opening",
            Fault::Shut => "the picture is hard to read, and may have a way from the start",
            Fault::Trivial => {
                "the route is so short that something else may have been taken for an end"
            }
            _ if !has_route => "a slightly different reading of the picture finds a way through",
            Fault::CrossesFaintLine => "the route crosses a faint line",
            Fault::CrossesLine => "the route crosses a line",
            Fault::PassesWriting => "the route passes through what was taken for writing",
            Fault::LeavesMaze => "the route leaves the maze",
            Fault::Squeezes => "the route goes through what may be only a break in a wall",
            Fault::Contested => "a slightly different reading of the picture goes another way",
            Fault::Stray => "most of the picture's lines are no part of the maze that was read",
        };
        let place = Place::Pixel([x, y]);
        notes.doubt(DoubtKind::Walls, place, format_args!("{what} at pixel {x},{y}"));
    }
}

/// What is wrong with the route, the worst first.
pub(super) fn concerns(attempt: &Attempt, photo: &Photo) -> Vec<Concern> {
    let step = 0.7 * photo.thumbnail.factor as f32;
    let points = attempt.points(step);
    let (Some(&first), Some(&last)) = (points.first(), points.last()) else { return Vec::new() };
    // An end may be a dot, an icon or a word.
    let from_ends = |at: Point| distance(at, first).min(distance(at, last)) / attempt.corridor();
    let is_under_way = |point: Point| from_ends(point) > 0.7;
    let mut concerns = Probe { attempt, photo, step }.crossings(&points);
    concerns.retain(|it| from_ends(it.at) > if it.fault == Fault::CrossesLine { 0.7 } else { 1.3 });
    let reading = &attempt.reading;
    if let Cells::Pixels(walls) = &reading.geometry.cells {
        let scale = reading.geometry.scale();
        let cell = |[x, y]: Point| Pos::new((y / scale) as usize, (x / scale) as usize);
        let mut under_way = points.iter().copied().filter(|&point| is_under_way(point));
        if let Some(writing) = &reading.writing
            && let Some(at) = under_way.clone().find(|&point| writing.get(cell(point)))
        {
            concerns.push(Concern { fault: Fault::PassesWriting, at });
        }
        concerns.extend(squeeze(attempt).filter(|it| !reading.is_crisp && is_under_way(it.at)));
        if !reading.is_crisp && !attempt.is_given {
            concerns.extend(in_the_open(attempt, walls));
            let longest = reading.geometry.size[0].max(reading.geometry.size[1]) as f32;
            if attempt.length() < (3.0 * attempt.corridor()).min(longest / 8.0) {
                concerns.push(Concern { fault: Fault::Trivial, at: first });
            }
        }
        let hull = Hull::of(walls);
        let slack = (attempt.corridor() / scale / 4.0) as usize;
        let is_inside = |point| hull.holds(cell(point), slack);
        // Among a few obstacles there is no inside to keep to.
        let is_maze = reading.is_surely_maze || is_inside(first) && is_inside(last);
        if is_maze && let Some(at) = under_way.find(|&point| !is_inside(point)) {
            concerns.push(Concern { fault: Fault::LeavesMaze, at });
        }
    }
    concerns.sort_by_key(|concern| concern.fault == Fault::CrossesFaintLine);
    concerns
}

/// Where a route runs mostly between walls that are many corridors apart, as it does in the margin
/// of a maze that has no outer wall.
fn in_the_open(attempt: &Attempt, walls: &BitPlane) -> Option<Concern> {
    let scale = attempt.reading.geometry.scale();
    let reach = (6.0 * attempt.corridor() / scale) as usize;
    let points = attempt.points(attempt.corridor());
    let is_open = |leg: &&[Point]| {
        let [x, y] = unit([0, 1].map(|axis| leg[1][axis] - leg[0][axis]));
        let room = |side: f32| {
            let at = |by: f32| [leg[0][0] / scale - y * by, leg[0][1] / scale + x * by];
            let places = (0..reach).map(|by| at(side * by as f32));
            places.take_while(|&[x, y]| !walls.get(Pos::new(y as usize, x as usize))).count()
        };
        room(1.0) + room(-1.0) >= reach
    };
    let open: Vec<&[Point]> = points.windows(2).filter(is_open).collect();
    (open.len() * 2 > points.len())
        .then(|| Concern { fault: Fault::LeavesMaze, at: open[open.len() / 2][0] })
}

/// Where a route on pixels is briefly pinched, as at a break in a wall. A narrow passage is longer.
fn squeeze(attempt: &Attempt) -> Option<Concern> {
    let geometry = &attempt.reading.geometry;
    let Cells::Pixels(walls) = &geometry.cells else { return None };
    let (scale, points) = (geometry.scale(), attempt.points(geometry.scale()));
    let corridor = (attempt.corridor() / scale) as usize + 1;
    let room = |&[x, y]: &Point| {
        let at = Pos::new((y / scale) as usize, (x / scale) as usize);
        let (rows, cols) = nearest_set(walls, at, corridor).map_or((corridor, 0), |it| it.gaps(at));
        ((rows * rows + cols * cols) as f32).sqrt()
    };
    let points = points.get(corridor..points.len().checked_sub(corridor)?)?;
    let rooms: Vec<(f32, Point)> = points.iter().map(|point| (room(point), *point)).collect();
    let is_tight = |place: &(f32, Point)| place.0 < 0.2 * corridor as f32;
    let pinches = rooms.chunk_by(|a, b| is_tight(a) == is_tight(b));
    let brief = pinches.filter(|pinch| is_tight(&pinch[0]) && pinch.len() * 10 < corridor * 8);
    let &(room, at) = brief.flatten().min_by(|a, b| a.0.total_cmp(&b.0))?;
    (room + 0.5 < 0.14 * corridor as f32).then_some(Concern { fault: Fault::Squeezes, at })
}

/// The share of the picture's edges that are faces of the corridors that the ends lead into. A
/// reading of the wrong shade, or of the table instead of the sheet, has few.
pub(super) fn fit(attempt: &Attempt, photo: &Photo) -> f32 {
    let geometry = &attempt.reading.geometry;
    let factor = photo.thumbnail.factor as f32;
    let floor = attempt.reading.maze.floor();
    let on_pixels = match &geometry.cells {
        Cells::Between(_) => None,
        Cells::Pixels(walls) => {
            let Ok(regions) = Blobs::find(floor, Touch::Sides) else { return 0.0 };
            let largest = regions.list.iter().map(|region| region.area).max();
            let reached = match attempt.has_ends() {
                true => regions.joined_to(attempt.ends.concat()),
                false => regions.paint(|_, region| Some(region.area) == largest),
            };
            Some((reached, walls))
        }
    };
    let share = |(edges, blur): (&Vec<Edge>, f32)| {
        let blur = (blur * factor / geometry.scale()) as usize;
        let seal = (geometry.corridor / geometry.scale() / 8.0) as usize;
        let faces = (on_pixels.as_ref())
            .map(|(reached, walls)| grown(reached, blur + seal).within(&grown(walls, blur)));
        let (mut explained, mut all) = (0.0, 1e-6);
        for edge in edges {
            let cell = geometry.cell_at(edge.at.map(|part| (part * factor) as u32));
            let is_face = cell.is_some_and(|at| faces.as_ref().is_none_or(|faces| faces.get(at)));
            // Grass and gravel have edges too, but no straight ones.
            let weight = edge.weight
                * if edge.is_straight { 1.0 } else { 0.4 }
                * if photo.is_on_page(edge.at) { 1.0 } else { 0.04 };
            explained += if is_face { weight } else { 0.0 };
            all += weight;
        }
        explained / all
    };
    [(&photo.edges, 3.0), (&photo.coarse_edges, 5.0)].map(share).into_iter().fold(0.0, f32::max)
}

/// Looks at the shades along a route, at points `step` apart.
struct Probe<'a> {
    attempt: &'a Attempt,
    photo: &'a Photo,
    step: f32,
}

impl Probe<'_> {
    fn shade(&self, at: Point) -> f32 {
        let thumbnail = &self.photo.thumbnail;
        thumbnail.grey.at(at.map(|part| part / thumbnail.factor as f32))
    }

    /// Marks, and a solution that was drawn in, are no walls.
    fn is_painted(&self, at: Point) -> bool {
        let drawn = self.attempt.reading.drawn_route.as_ref();
        let reach = 2 * self.photo.thumbnail.factor;
        let pixel = Pos::new(at[1] as usize, at[0] as usize);
        self.photo.spots.covers(at.map(|part| part / self.photo.thumbnail.factor as f32))
            || drawn.is_some_and(|drawn| nearest_set(drawn, pixel, reach).is_some())
    }

    /// The shades on a line through `at`, for `reach` steps either way.
    fn section(&self, at: Point, way: Point, reach: usize) -> Vec<f32> {
        let offsets = (0..=2 * reach).map(|index| (index as f32 - reach as f32) * self.step);
        offsets.map(|by| self.shade([at[0] + way[0] * by, at[1] + way[1] * by])).collect()
    }

    /// The lines that lie across the route and reach well out on both sides, as a speck does not.
    fn crossings(&self, points: &[Point]) -> Vec<Concern> {
        let (polarity, corridor) = (self.attempt.reading.polarity, self.attempt.corridor());
        let reach = ((corridor / self.step) as usize).clamp(3, 150);
        let shades: Vec<f32> = points.iter().map(|&point| self.shade(point)).collect();
        let heading = |index: usize| {
            let (from, to) = (index.saturating_sub(3), (index + 3).min(points.len() - 1));
            unit([0, 1].map(|axis| points[to][axis] - points[from][axis]))
        };
        let beside = |index: usize| {
            let [x, y] = heading(index);
            let section = self.section(points[index], [-y, x], reach * 3 / 2).into_iter();
            section.map(|shade| polarity.contrast(shades[index], shade)).fold(0.0, f32::max)
        };
        let mut walls: Vec<f32> =
            (0..points.len()).step_by(points.len() / 300 + 1).map(beside).collect();
        let wall = quantile(&mut walls, 0.6).max(0.15);
        let mut found: Vec<Concern> = Vec::new();
        for (index, &at) in points.iter().enumerate() {
            let own = dip(polarity, &shades, index, reach);
            if own < FAINTEST * wall || self.is_painted(at) {
                continue;
            }
            let [x, y] = heading(index);
            let abreast = [-0.3, -0.15, 0.15, 0.3].map(|share| {
                let by = share * corridor.min(reach as f32 * self.step);
                let section = self.section([at[0] - y * by, at[1] + x * by], [x, y], reach);
                let near = reach - reach / 3..=reach + reach / 3;
                near.map(|index| dip(polarity, &section, index, reach)).fold(0.0, f32::max)
            });
            let fault = match abreast.into_iter().fold(own, f32::min) / wall {
                PLAIN.. => Fault::CrossesLine,
                FAINTEST.. => Fault::CrossesFaintLine,
                _ => continue,
            };
            match found.last_mut().filter(|last| distance(last.at, at) < corridor) {
                Some(last) if fault == Fault::CrossesLine => *last = Concern { fault, at },
                Some(_) => {}
                None => found.push(Concern { fault, at }),
            }
        }
        found
    }
}

/// How far one shade stands out from the floor on both sides, as the edge of a shadow does not.
fn dip(polarity: Polarity, shades: &[f32], index: usize, reach: usize) -> f32 {
    let sides = [index.saturating_sub(reach)..index, index..shades.len().min(index + reach + 1)];
    let [before, after] = sides.map(|side| {
        // The mean, and not the clearest, so that paper beside glare is no dip.
        let clearer = shades[side].iter().filter(|&&it| polarity.contrast(it, shades[index]) > 0.0);
        let (sum, count) = clearer.fold((shades[index], 1.0), |(sum, n), it| (sum + it, n + 1.0));
        sum / count
    });
    polarity.contrast(polarity.inkier(before, after), shades[index])
}
