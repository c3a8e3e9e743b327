//! Gathers the pieces of a maze's walls. Two openings cut them in two, and each loop cuts off an island.

use super::blobs::{Blob, Blobs};
use super::shape::{Gauge, Rect, Views, border, grown, views};

/// The smoothness of a line, at the least.
const SMOOTH: f64 = 10.0;
const MAX_SPECKS: usize = 50_000;

/// The pieces that give the maze its outline.
pub(super) struct Pieces {
    /// For each blob.
    pub is_main: Vec<bool>,
    pub main: Views,
    pub rect: Rect,
}

/// How likely a blob is to be a maze's walls. It winds, but smoothly, unlike the grain of a table,
/// which also runs off the `picture`.
pub(super) fn promise(blob: &Blob, picture: Rect, is_crisp: bool) -> u64 {
    let winding = (blob.intricacy() + if blob.is_ring() { 0 } else { blob.runs / 4 }) as f64;
    let smoothness = if is_crisp { 1.0 } else { (blob.smoothness() / SMOOTH).min(1.0) };
    let weight = if runs_off(blob, picture) && smoothness < 1.0 { 30.0 } else { 1000.0 };
    (winding * (smoothness * smoothness) * (smoothness * smoothness) * weight) as u64
}

fn runs_off(blob: &Blob, picture: Rect) -> bool {
    (0..2).any(|axis| blob.rect.min[axis] == 0 || blob.rect.max[axis] == picture.max[axis])
}

impl Pieces {
    /// Starts from the blob at `seed`, and keeps adding those that lie a corridor's width away.
    pub(super) fn gather(blobs: &Blobs, seed: usize, gauge: Gauge, is_crisp: bool) -> Self {
        const ROUNDS: usize = 12;
        let (list, corridor) = (&blobs.list, gauge.corridor());
        let mut is_main: Vec<bool> = (0..list.len()).map(|index| index == seed).collect();
        let specks = list.iter().filter(|blob| !is_crisp && blob.rect.longest() * 2 < corridor);
        let specks: Vec<Rect> = specks.map(|speck| speck.rect).take(MAX_SPECKS).collect();
        let mut main = views(blobs.paint(|index, _| is_main[index]));
        let mut rect = list[seed].rect;
        for _ in 0..ROUNDS {
            let is_candidate =
                |&index: &usize| !is_main[index] && list[index].rect.longest() >= corridor;
            let mut joining: Vec<usize> = (0..list.len()).filter(is_candidate).collect();
            let so_far = SoFar {
                rect,
                picture: Rect::whole(&main[0]),
                gauge,
                is_crisp,
                smoothness: list[seed].smoothness().min(SMOOTH),
                specks: &specks,
                is_walled: border(&main, rect, 70).is_some(),
                is_upright: border(&main, rect, 55).is_some(),
            };
            if !joining.is_empty() {
                let contacts = blobs.bounds_within(&grown(&main[0], corridor * 3 / 2 + 1));
                joining.retain(|&index| so_far.takes(&list[index], contacts[index]));
            }
            if joining.is_empty() {
                break;
            }
            for &index in &joining {
                is_main[index] = true;
                rect = rect.joined(list[index].rect);
            }
            main = views(blobs.paint(|index, _| is_main[index]));
            if so_far.is_walled && rect == so_far.rect {
                break;
            }
        }
        Self { is_main, main, rect }
    }
}

/// What is known of the pieces gathered so far.
struct SoFar<'a> {
    rect: Rect,
    picture: Rect,
    gauge: Gauge,
    is_crisp: bool,
    smoothness: f64,
    specks: &'a [Rect],
    /// They have nearly all of a rectangular outer wall.
    is_walled: bool,
    /// They have more than half of one.
    is_upright: bool,
}

impl SoFar<'_> {
    /// `contact` bounds the part of the blob that is within a corridor or so of them.
    fn takes(&self, blob: &Blob, contact: Option<Rect>) -> bool {
        let (rect, own, is_line) = (self.rect, blob.rect, self.is_line(blob));
        if !self.is_crisp
            && runs_off(blob, self.picture)
            && !(is_line && self.is_in_the_clear(blob))
        {
            return false;
        }
        let Some(contact) = contact else { return is_line && self.interlocks(own) };
        // An arrow comes near at one end only. A corner between two openings does at both.
        let is_alongside = contact.longest() * 5 >= own.longest() * 4;
        if own.holds(rect.grown(self.gauge.wall())) {
            // A frame, unless it is the outer wall that the rest lacks.
            return is_line && (!blob.is_ring() || !self.is_walled && is_alongside);
        }
        let large = (4 * self.gauge.corridor()).min(rect.longest() * 2 / 3).max(rect.longest() / 4);
        let could_be_wall = is_line
            || own.longest() <= rect.longest() * 3 / 2 && (self.is_crisp || self.interlocks(own));
        own.longest() >= large && could_be_wall && (own.meets(rect) || self.lines_up(own))
            || !self.is_upright && is_alongside && is_line && self.is_in_the_clear(blob)
    }

    /// Whether it is about as thin and as smooth as they are.
    fn is_line(&self, blob: &Blob) -> bool {
        let length = (2 * blob.runs).max(blob.rect.side(0) + blob.rect.side(1));
        blob.area <= length * (2 * self.gauge.wall() + 1)
            && (self.is_crisp || blob.smoothness() * 2.0 >= self.smoothness)
    }

    fn is_in_the_clear(&self, blob: &Blob) -> bool {
        let around = blob.rect.grown(self.gauge.corridor() / 2);
        self.specks.iter().filter(|speck| speck.meets(around)).nth(3).is_none()
    }

    fn interlocks(&self, other: Rect) -> bool {
        let rect = self.rect;
        let shared = |axis: usize| {
            rect.max[axis].min(other.max[axis]).saturating_sub(rect.min[axis].max(other.min[axis]))
        };
        shared(0) * shared(1) * 3 >= rect.area().max(other.area()) && !other.holds(rect)
    }

    /// A straight corridor from opening to opening leaves two halves side by side.
    fn lines_up(&self, other: Rect) -> bool {
        (0..2).any(|axis| {
            let (own, other) = (self.rect.span(axis), other.span(axis));
            own.start.abs_diff(other.start).max(own.end.abs_diff(other.end)) <= self.gauge.wall()
        })
    }
}
