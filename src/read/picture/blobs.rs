//! The connected parts of a drawing, by union-find over the runs of its rows.

use std::ops::Range;

use super::shape::Rect;
use crate::error::Error;
use crate::grid::runs::{fill, first_in, last_in, runs};
use crate::grid::{BitPlane, Pos};

const MAX_BLOBS: usize = 1 << 22;

#[derive(Clone, Copy, Debug)]
pub(super) struct Blob {
    pub rect: Rect,
    pub area: usize,
    pub runs: usize,
    /// The runs that do not carry on exactly one run of the row above.
    breaks: usize,
    sums: [u64; 2],
}

impl Blob {
    /// The centre of mass, which need not be one of its own pixels.
    pub(super) fn centre(&self) -> Pos {
        let area = self.area as u64;
        let [x, y] = self.sums.map(|sum| ((sum + area / 2) / area) as usize);
        Pos::new(y, x)
    }

    /// Whether it is balanced about its middle and crossed twice by every row, as a frame is.
    pub(super) fn is_ring(&self) -> bool {
        let (rect, centre) = (self.rect, [self.centre().col, self.centre().row]);
        let off = |axis: usize| (2 * centre[axis] + 1).abs_diff(rect.min[axis] + rect.max[axis]);
        self.runs.abs_diff(2 * rect.side(1)) * 8 <= rect.side(1)
            && (0..2).all(|axis| off(axis) * 8 <= rect.side(axis))
    }

    /// For how many rows its strokes go on, on average, without beginning or merging.
    pub(super) fn smoothness(&self) -> f64 {
        // A level bar has few rows, but is not rough for that.
        if self.breaks == 1 && self.rect.side(0) > 4 * self.runs {
            return f64::INFINITY;
        }
        self.runs as f64 / self.breaks as f64
    }

    /// Whether it is filled in and about as wide as high, as a dot or a tile is.
    pub(super) fn is_solid(&self) -> bool {
        let rect = self.rect;
        self.area * 5 >= rect.area() * 2 && rect.longest() <= 2 * rect.side(0).min(rect.side(1))
    }

    /// How much it winds about: 0 for a frame or a solid shape, however large.
    pub(super) fn intricacy(&self) -> usize {
        self.runs.saturating_sub(2 * self.rect.side(1))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Touch {
    Sides = 0,
    SidesOrCorners = 1,
}

pub(super) struct Blobs<'a> {
    plane: &'a BitPlane,
    /// For each run in reading order, its place in `list`.
    labels: Vec<u32>,
    pub list: Vec<Blob>,
}

impl<'a> Blobs<'a> {
    pub(super) fn find(plane: &'a BitPlane, touch: Touch) -> Result<Self, Error> {
        let (mut labels, is_break) = link_runs(plane, touch as usize);
        let mut list: Vec<Blob> = Vec::new();
        for (index, (y, run)) in all_runs(plane).enumerate() {
            let rect = Rect { min: [run.start, y], max: [run.end, y + 1] };
            // A run's parent comes before it, and so already holds its label.
            let parent = labels[index] as usize;
            labels[index] = if parent == index { list.len() as u32 } else { labels[parent] };
            if parent == index {
                if list.len() == MAX_BLOBS {
                    return Err(super::no_maze("it is all specks"));
                }
                list.push(Blob { rect, area: 0, runs: 0, breaks: 0, sums: [0, 0] });
            }
            let blob = &mut list[labels[index] as usize];
            blob.rect = blob.rect.joined(rect);
            blob.area += run.len();
            blob.runs += 1;
            blob.breaks += usize::from(is_break[index]);
            blob.sums[0] += (run.start + run.end - 1) as u64 * run.len() as u64 / 2;
            blob.sums[1] += y as u64 * run.len() as u64;
        }
        Ok(Self { plane, labels, list })
    }

    /// For each blob, the rectangle round those of its pixels that are also in `part`.
    pub(super) fn bounds_within(&self, part: &BitPlane) -> Vec<Option<Rect>> {
        let mut bounds = vec![None; self.list.len()];
        for ((y, run), &label) in all_runs(self.plane).zip(&self.labels) {
            if let Some((first, last)) =
                first_in(part.row(y), run.clone()).zip(last_in(part.row(y), run))
            {
                let rect = Rect { min: [first, y], max: [last + 1, y + 1] };
                let bound: &mut Option<Rect> = &mut bounds[label as usize];
                *bound = Some(bound.map_or(rect, |bound| bound.joined(rect)));
            }
        }
        bounds
    }

    /// The drawing with only the blobs that hold one of these pixels.
    pub(super) fn joined_to(&self, pixels: impl IntoIterator<Item = Pos>) -> BitPlane {
        let mut seeds = BitPlane::empty(self.plane.rows(), self.plane.cols());
        pixels.into_iter().for_each(|at| seeds.set(at, true));
        let bounds = self.bounds_within(&seeds);
        self.paint(|index, _| bounds[index].is_some())
    }

    /// The drawing with only the blobs that `keep` chooses, given each one's place in the list.
    pub(super) fn paint(&self, mut keep: impl FnMut(usize, &Blob) -> bool) -> BitPlane {
        let kept: Vec<bool> =
            self.list.iter().enumerate().map(|(at, blob)| keep(at, blob)).collect();
        let mut plane = BitPlane::empty(self.plane.rows(), self.plane.cols());
        for ((y, run), &label) in all_runs(self.plane).zip(&self.labels) {
            if kept[label as usize] {
                fill(plane.row_mut(y), run);
            }
        }
        plane
    }
}

fn all_runs(plane: &BitPlane) -> impl Iterator<Item = (usize, Range<usize>)> {
    (0..plane.rows()).flat_map(|y| runs(plane.row(y)).map(move |run| (y, run)))
}

/// For each run, an earlier run of the same blob, or itself if it is the first; and whether it
/// is a break.
fn link_runs(plane: &BitPlane, slack: usize) -> (Vec<u32>, Vec<bool>) {
    fn root(parents: &mut [u32], mut run: usize) -> usize {
        while parents[run] as usize != run {
            parents[run] = parents[parents[run] as usize];
            run = parents[run] as usize;
        }
        run
    }
    let (mut parents, mut is_break) = (Vec::new(), Vec::new());
    let mut above: Vec<Range<usize>> = Vec::new();
    for y in 0..plane.rows() {
        let row: Vec<_> = runs(plane.row(y)).collect();
        let first_above = parents.len() - above.len();
        let mut passed = 0;
        for run in &row {
            let mut own = parents.len();
            parents.push(own as u32);
            passed += above[passed..].iter().take_while(|up| up.end + slack <= run.start).count();
            let touching = above[passed..].iter().take_while(|up| up.start < run.end + slack);
            let touching = touching.count();
            is_break.push(touching != 1);
            for up in passed..passed + touching {
                let other = root(&mut parents, first_above + up);
                parents[own.max(other)] = own.min(other) as u32;
                own = own.min(other);
            }
        }
        above = row;
    }
    (parents, is_break)
}
