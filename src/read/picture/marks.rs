//! Green and red marks, which are told from green and red walls or floor by their size.

use std::f32::consts::FRAC_1_SQRT_2;

use super::blobs::{Blob, Blobs, Touch};
use super::body::Body;
use super::shape::{Gauge, Rect, grown};
use super::threshold::Ink;
use crate::error::Error;
use crate::grid::{BitPlane, Pos};

pub(super) const COLOURS: [&str; 2] = ["green", "red"];
/// More spots of one colour than this are decoration.
const MAX_MARKS: usize = 24;

pub(super) struct Marks {
    /// The green ones and the red ones.
    pub spots: [Vec<Blob>; 2],
    /// Where a mark may cover a wall.
    pub hidden: BitPlane,
    pub notes: Vec<String>,
}

impl Marks {
    /// Finds the marks and takes them out of the ink, as it does a solution that is already drawn in.
    pub(super) fn lift(mut colours: [BitPlane; 2], ink: &mut Ink) -> Result<Self, Error> {
        let whole = Rect::whole(&ink.plane);
        let hidden = BitPlane::empty(ink.plane.rows(), ink.plane.cols());
        let mut marks = Self { spots: [vec![], vec![]], hidden, notes: vec![] };
        let fringe = if ink.is_crisp { 0 } else { 1 };
        let mut area = whole;
        // What lies around a photographed maze may be of any colour.
        if !ink.is_crisp
            && colours.iter().any(|plane| plane.count() > 0)
            && let Some(body) = Body::find(&ink.plane, false, None)?
        {
            area = body.rect;
            let reach = area.grown(5 * body.gauge.corridor());
            let near = BitPlane::from_fn(whole.max[1], whole.max[0], |at| {
                reach.span(0).contains(&at.col) && reach.span(1).contains(&at.row)
            });
            colours = colours.map(|plane| plane.within(&near));
        }
        for (colour, plane) in colours.iter().enumerate().filter(|(_, plane)| plane.count() > 0) {
            let corridor = Gauge::of(&ink.plane, area).corridor();
            let largest = (2 * corridor).min(whole.longest() / 2).max(whole.longest() / 6).max(1);
            let blobs = Blobs::find(plane, Touch::SidesOrCorners)?;
            let large = blobs.paint(|_, blob| blob.rect.longest() > largest);
            let large_runs = large.run_count();
            if large_runs > 0 {
                let rest = ink.plane.clone().without(&grown(&large, fringe));
                let is_apart = grown(&large, fringe + 1).within(&rest).count() == 0;
                if is_apart && rest.run_count() > large_runs {
                    marks.notes.push(format!("a long {} line was passed over", COLOURS[colour]));
                    ink.plane = rest;
                } else if large_runs >= ink.plane.run_count() / 4 {
                    continue;
                }
            }
            let small = blobs.list.iter().filter(|blob| blob.rect.longest() <= largest);
            let most = small.clone().map(|blob| blob.area).max().unwrap_or(0);
            let least = if ink.is_crisp || corridor < 4 { 1 } else { (corridor / 8).max(2) };
            let is_mark = |blob: &Blob| {
                (least..=largest).contains(&blob.rect.longest()) && blob.area * 5 >= most
            };
            let spots: Vec<Blob> = small.filter(|blob| is_mark(blob)).copied().collect();
            if spots.len() <= MAX_MARKS {
                let painted = blobs.paint(|_, blob| is_mark(blob));
                // A round mark has a blended rim even on a crisp drawing.
                let is_round = spots.iter().any(|spot| spot.area < spot.rect.area());
                let fringe = if corridor < 4 { 0 } else { fringe.max(is_round.into()) };
                ink.plane = std::mem::take(&mut ink.plane).without(&grown(&painted, fringe));
                marks.hidden = marks.hidden.with(&grown(&painted, 2 * fringe));
                marks.spots[colour] = spots;
            }
        }
        Ok(marks)
    }

    /// Draws again each straight wall that runs under the rim of a mark and comes out beyond it.
    pub(super) fn mend_walls(&self, walls: &mut BitPlane, wall: usize) {
        let seen = walls.clone();
        for spot in self.spots.iter().flatten() {
            let radius = spot.rect.longest() as f32 / 2.0 + 2.0;
            let (x, y) = (spot.centre().col as f32 + 0.5, spot.centre().row as f32 + 0.5);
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

/// 64 unit vectors round the circle, made without trigonometry, which differs between machines.
fn directions() -> impl Iterator<Item = [f32; 2]> {
    let eighth = (0..8).map(|step| step as f32 / 8.0).map(|slope| {
        let length = (1.0 + slope * slope).sqrt();
        [1.0 / length, slope / length]
    });
    let turned = |&[x, y]: &[f32; 2]| Some([(x - y) * FRAC_1_SQRT_2, (x + y) * FRAC_1_SQRT_2]);
    eighth.flat_map(move |first| std::iter::successors(Some(first), turned).take(8))
}
