//! Coloured marks, which are told from coloured walls or floor by their size.

use super::blobs::{Blob, Blobs, Touch};
use super::body::Body;
use super::hue::{Hue, Spot, cast};
use super::shape::{Gauge, Rect, directions, grown};
use super::threshold::Ink;
use crate::error::Error;
use crate::grid::runs::fill;
use crate::grid::{BitPlane, Pos};

/// More spots of one colour than this are decoration.
const MAX_MARKS: usize = 24;

pub(super) struct Marks {
    /// Those of the starts and those of the exits.
    pub spots: [Vec<Spot>; 2],
    /// Where a mark may cover a wall.
    pub hidden: BitPlane,
    /// A solution that is already drawn in.
    pub drawn_route: Option<BitPlane>,
    pub notes: Vec<String>,
}

impl Marks {
    pub(super) fn hiding(hidden: BitPlane) -> Self {
        Self { spots: [vec![], vec![]], hidden, drawn_route: None, notes: vec![] }
    }

    /// Finds the marks and takes them out of the ink, as it does a solution that is already drawn in.
    pub(super) fn lift(colours: [BitPlane; Hue::ALL.len()], ink: &mut Ink) -> Result<Self, Error> {
        let whole = Rect::whole(&ink.plane);
        let mut marks = Self::hiding(BitPlane::empty(ink.plane.rows(), ink.plane.cols()));
        let mut colours: Vec<_> = Hue::ALL.into_iter().zip(colours).collect();
        colours.retain(|(_, plane)| plane.ones().next().is_some());
        let mut area = whole;
        // What lies around a photographed maze may be of any colour.
        if !ink.is_crisp
            && !colours.is_empty()
            && let Some(body) = Body::find(&ink.plane, false, None)?
        {
            area = body.rect;
            let reach = area.grown(5 * body.gauge.corridor());
            let mut near = BitPlane::empty(whole.max[1], whole.max[0]);
            for y in reach.min[1]..reach.max[1].min(whole.max[1]) {
                fill(near.row_mut(y), reach.min[0]..reach.max[0].min(whole.max[0]));
            }
            colours = colours.into_iter().map(|(hue, plane)| (hue, plane.within(&near))).collect();
        }
        let mut found = Hue::ALL.map(|_| Vec::new());
        for (hue, plane) in colours {
            found[hue as usize] = marks.lift_hue(hue, &plane, ink, area)?;
        }
        // A speck is far smaller than the marks beside it, and than a corridor.
        let largest = found.iter().flatten().map(|spot| spot.size).fold(0.0, f32::max);
        if largest > 0.0 {
            let speck = (largest / 3.0).min(Gauge::of(&ink.plane, area).corridor() as f32 / 8.0);
            found.iter_mut().for_each(|spots| spots.retain(|spot| spot.size >= speck));
        }
        marks.spots = cast(found);
        Ok(marks)
    }

    fn lift_hue(
        &mut self,
        hue: Hue,
        plane: &BitPlane,
        ink: &mut Ink,
        area: Rect,
    ) -> Result<Vec<Spot>, Error> {
        let (longest, fringe) = (Rect::whole(plane).longest(), usize::from(!ink.is_crisp));
        let corridor = Gauge::of(&ink.plane, area).corridor();
        let largest = (2 * corridor).min(longest / 2).max(longest / 6).max(1);
        let blobs = Blobs::find(plane, Touch::SidesOrCorners)?;
        let large = blobs.paint(|_, blob| blob.rect.longest() > largest);
        let large_runs = large.run_count();
        // Other colours than these two are more often those of walls or scenery than of marks.
        let is_usual = matches!(hue, Hue::Green | Hue::Red);
        if large_runs > 0 {
            let rest = ink.plane.clone().without(&grown(&large, fringe));
            if rest.run_count() > large_runs && is_drawn_route(&large, &rest, fringe, area) {
                self.notes.push(format!("a long {} line was passed over", hue.name()));
                ink.plane = rest;
                self.drawn_route = Some(self.drawn_route.iter().fold(large, BitPlane::with));
            } else if !is_usual || large_runs >= ink.plane.run_count() / 4 {
                return Ok(Vec::new());
            }
        }
        let small = blobs.list.iter().filter(|blob| blob.rect.longest() <= largest);
        let most = small.clone().map(|blob| blob.area).max().unwrap_or(0);
        let least = if ink.is_crisp || corridor < 4 { 1 } else { (corridor / 8).max(2) };
        let is_mark =
            |blob: &Blob| (least..=largest).contains(&blob.rect.longest()) && blob.area * 5 >= most;
        let spots: Vec<&Blob> = small.filter(|blob| is_mark(blob)).collect();
        // A piece of coloured wall is as long as a corridor is wide, and thin.
        let is_bar = |blob: &&Blob| blob.rect.longest() >= corridor && !blob.is_solid();
        let is_wall = spots.iter().any(is_bar) && (!is_usual || large_runs > 0);
        if is_wall || spots.len() > if is_usual { MAX_MARKS } else { 2 } {
            return Ok(Vec::new());
        }
        let painted = blobs.paint(|_, blob| is_mark(blob));
        // A round mark has a blended rim even on a crisp drawing.
        let is_round = spots.iter().any(|spot| spot.area < spot.rect.area());
        let fringe = if corridor < 4 { 0 } else { fringe.max(is_round.into()) };
        ink.plane = std::mem::take(&mut ink.plane).without(&grown(&painted, fringe));
        self.hidden = std::mem::take(&mut self.hidden).with(&grown(&painted, 2 * fringe));
        Ok(spots.into_iter().map(|blob| Spot::of(blob, hue)).collect())
    }

    /// Draws again each straight wall that runs under the rim of a mark and comes out beyond it.
    pub(super) fn mend_walls(&self, walls: &mut BitPlane, wall: usize) {
        let seen = walls.clone();
        for spot in self.spots.iter().flatten() {
            let radius = spot.size / 2.0 + 2.0;
            let [x, y] = spot.centre.map(|part| part as f32 + 0.5);
            for [right, down] in directions() {
                for half_pixels in (radius * 0.8) as usize..=(radius * 2.0) as usize {
                    let off = half_pixels as f32 / 2.0;
                    let at = |along: isize| {
                        let along = along as f32 / 2.0;
                        let (x, y) =
                            (x - down * off + right * along, y + right * off + down * along);
                        Pos::new(y.floor() as isize as usize, x.floor() as isize as usize)
                    };
                    let stub = 4 * wall as isize + 2;
                    let reach = |sign: isize| {
                        let clear = (0..).find(|&along| !self.hidden.get(at(along * sign)))?;
                        (clear..clear + stub)
                            .all(|along| seen.get(at(along * sign)))
                            .then_some(clear)
                    };
                    if let Some((back, on)) = reach(-1).and_then(|back| Some((back, reach(1)?))) {
                        (-back..=on).for_each(|along| walls.set(at(along), true));
                    }
                }
            }
        }
    }
}

/// A route touches no wall, but keeps half a corridor from them. A wall is a whole one from the next.
fn is_drawn_route(line: &BitPlane, walls: &BitPlane, fringe: usize, area: Rect) -> bool {
    let narrowest = || Gauge::at_percentile(walls, area, 4).corridor();
    let near = || grown(walls, narrowest() * 3 / 4).within(line).count();
    grown(line, fringe + 1).within(walls).count() == 0 && near() * 10 >= line.count() * 6
}
