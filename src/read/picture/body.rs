//! Picks the maze's own walls out of everything inked: captions, arrows, frames, specks.

use super::blobs::{Blob, Blobs, Touch};
use super::hull::Hull;
use super::pieces::{Pieces, promise};
use super::shape::{Gauge, Rect, Views, bays, border, grown, views};
use crate::error::Error;
use crate::grid::BitPlane;

/// More small shapes than this are obstacles, not letters.
const MAX_LABELS: usize = 12;

pub(super) struct Body {
    pub views: Views,
    pub rect: Rect,
    pub gauge: Gauge,
    /// A few small shapes in the corridors, which are left out of `views` as letters or dots.
    pub writing: Option<BitPlane>,
    /// Nearly all of it is connected.
    pub is_one_piece: bool,
    /// It has an outside, which a route must keep out of.
    pub is_enclosed: bool,
    pub notes: Vec<String>,
}

impl Body {
    /// `None` if nothing is inked. `hidden` is where marks may have cut walls into pieces.
    pub(super) fn find(
        ink: &BitPlane,
        is_crisp: bool,
        hidden: Option<&BitPlane>,
    ) -> Result<Option<Self>, Error> {
        let blobs = Blobs::find(ink, Touch::SidesOrCorners)?;
        let list = &blobs.list;
        let promise = |blob: &Blob| promise(blob, Rect::whole(ink), is_crisp);
        let Some(seed) = (0..list.len()).max_by_key(|&index| promise(&list[index])) else {
            return Ok(None);
        };
        let mut gauge = Gauge::of(ink, list[seed].rect);
        let Pieces { is_main, main, rect } = Pieces::gather(&blobs, seed, gauge, is_crisp);
        let (seed, is_upright) = (&list[seed], border(&main, rect, 55).is_some());
        let runs_of = |chosen: &[bool]| -> usize {
            list.iter().zip(chosen).filter(|pair| *pair.1).map(|pair| pair.0.runs).sum()
        };
        let cells_round = 2 * (rect.side(0) + rect.side(1)) / (gauge.wall() + gauge.corridor());
        let depth = gauge.wall().max(gauge.corridor()) * 7 / 10;
        let all_runs: usize = list.iter().map(|blob| blob.runs).sum();
        let stands_alone = runs_of(&is_main) * 2 > 3 * rect.side(1)
            && (!seed.is_ring() || runs_of(&is_main) > seed.runs)
            && (runs_of(&is_main) >= all_runs / 6 || cells_round >= 24)
            && (is_upright && border(&main, rect, 70).is_some()
                || bays(&main, depth) <= (cells_round / 6).max(6));

        let mut notes = Vec::new();
        let mut is_kept = vec![true; list.len()];
        if stands_alone {
            let (hull, slack) = (Hull::of(&main[0]), gauge.corridor() / 3 + gauge.wall());
            for (index, blob) in list.iter().enumerate() {
                is_kept[index] = is_main[index]
                    || rect.grown(gauge.wall()).holds(blob.rect)
                        && (is_upright || hull.holds(blob.centre(), slack));
            }
            let is_rival = |blob: &Blob| promise(blob) > promise(seed) / 3;
            if list.iter().zip(&is_kept).any(|(blob, &is_kept)| !is_kept && is_rival(blob)) {
                let [x, y] = rect.min;
                notes.push(format!(
                    "the picture holds more than one drawing; read the one whose top left is at \
                     pixel {x},{y} (crop the picture to choose another)"
                ));
            }
        } else {
            gauge = Gauge::of(ink, Rect::around(ink).unwrap_or(rect));
        }
        let [under, beside] = match hidden.filter(|hidden| hidden.count() > 0) {
            Some(hidden) => [hidden, &hidden.inverted()].map(|part| blobs.bounds_within(part)),
            None => [vec![], vec![]],
        };
        let is_stump = |at: usize| under.get(at).is_some_and(|part| part.and(beside[at]).is_some());
        let labels = drop_litter(list, is_stump, &mut is_kept, gauge, is_crisp);
        let writing = (!labels.is_empty())
            .then(|| blobs.paint(|index, _| labels.binary_search(&index).is_ok()));
        let plane = blobs.paint(|index, _| is_kept[index]);
        let Some(rect) = Rect::around(&plane) else { return Ok(None) };
        let kept_runs = runs_of(&is_kept);
        let largest = list.iter().map(|blob| blob.rect.longest()).max().unwrap_or(0);
        Ok(Some(Self {
            gauge: Gauge::of(&plane, rect),
            views: views(plane),
            rect,
            writing,
            is_one_piece: seed.runs >= kept_runs - kept_runs / 20,
            is_enclosed: stands_alone || largest * 3 >= rect.longest() * 2,
            notes,
        }))
    }

    /// Whether it has the walls within walls that any maze has.
    pub(super) fn is_winding(&self) -> bool {
        let crossings = |axis: usize| self.views[axis].run_count() * 2 / self.rect.side(1 - axis);
        self.is_enclosed && crossings(0).min(crossings(1)) >= 5
    }

    /// Whether most of it is lines of about one width, as the dark parts of a landscape are not.
    pub(super) fn is_linework(&self) -> bool {
        let (walls, radius) = (&self.views[0], self.gauge.wall() * 3 / 2 + 1);
        let solid = grown(&grown(&walls.inverted(), radius).inverted(), radius);
        solid.count() < walls.count() / 4
    }

    /// All the ink, where there is no room for anything but the maze.
    pub(super) fn all(ink: BitPlane, rect: Rect, gauge: Gauge) -> Self {
        let notes = Vec::new();
        Self {
            views: views(ink),
            rect,
            gauge,
            writing: None,
            is_one_piece: false,
            is_enclosed: false,
            notes,
        }
    }
}

/// Unkeeps specks of noise, and a few letters or dots written in the corridors. Returns, in order,
/// those that could yet prove to be obstacles.
fn drop_litter(
    list: &[Blob],
    is_stump: impl Fn(usize) -> bool,
    is_kept: &mut [bool],
    gauge: Gauge,
    is_crisp: bool,
) -> Vec<usize> {
    let (wall, corridor) = (gauge.wall(), gauge.corridor());
    let speck = match (is_crisp, gauge.is_thin()) {
        (true, true) if corridor >= 10 => wall / 2,
        (true, _) => 0,
        (false, true) => (wall * 2 / 3).max(if corridor >= 10 { 2 } else { 0 }),
        (false, false) => wall.min(corridor) / 5,
    };
    let (mut labels, mut dust) = (Vec::new(), Vec::new());
    for (index, blob) in list.iter().enumerate().filter(|&(index, _)| !is_stump(index)) {
        let size = blob.rect.longest();
        if is_crisp && is_kept[index] && size <= speck {
            dust.push(index);
        }
        is_kept[index] &= size > speck;
        let is_block = blob.area * 10 >= blob.rect.area() * 9;
        if is_kept[index] && gauge.is_thin() && corridor >= 6 && size < corridor && !is_block {
            labels.push(index);
        }
    }
    if labels.len() > MAX_LABELS {
        labels.clear();
    }
    labels.iter().for_each(|&index| is_kept[index] = false);
    labels.append(&mut dust);
    labels.sort_unstable();
    labels
}
