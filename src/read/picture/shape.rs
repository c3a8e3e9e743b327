//! Measures of a drawing, and the ways of growing one.

use std::f32::consts::FRAC_1_SQRT_2;
use std::ops::Range;

use crate::grid::runs::{count_in, fill, first_in, last_in, runs};
use crate::grid::{BitPlane, Pos};

/// Pixels from `min` up to but not including `max`, as `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rect {
    pub min: [usize; 2],
    pub max: [usize; 2],
}

impl Rect {
    pub(super) fn whole(plane: &BitPlane) -> Self {
        Self { min: [0, 0], max: [plane.cols(), plane.rows()] }
    }

    /// The smallest that holds every set pixel.
    pub(super) fn around(plane: &BitPlane) -> Option<Self> {
        let rows = (0..plane.rows()).filter_map(|y| {
            let span = extent(plane, y)?;
            Some(Self { min: [span.start, y], max: [span.end, y + 1] })
        });
        rows.reduce(Self::joined)
    }

    pub(super) fn span(self, axis: usize) -> Range<usize> {
        self.min[axis]..self.max[axis]
    }

    pub(super) fn side(self, axis: usize) -> usize {
        self.span(axis).len()
    }

    pub(super) fn longest(self) -> usize {
        self.side(0).max(self.side(1))
    }

    pub(super) fn area(self) -> usize {
        self.side(0) * self.side(1)
    }

    pub(super) fn joined(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].min(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].max(other.max[axis])),
        }
    }

    pub(super) fn grown(self, by: usize) -> Self {
        Self { min: self.min.map(|edge| edge.saturating_sub(by)), max: self.max.map(|e| e + by) }
    }

    pub(super) fn holds(self, other: Self) -> bool {
        self.joined(other) == self
    }

    pub(super) fn meets(self, other: Self) -> bool {
        (0..2).all(|axis| self.min[axis] < other.max[axis] && other.min[axis] < self.max[axis])
    }

    pub(super) fn count(self, plane: &BitPlane) -> usize {
        self.span(1).map(|y| count_in(plane.row(y), self.span(0))).sum()
    }
}

/// From the first set pixel of a row to its last.
pub(super) fn extent(plane: &BitPlane, row: usize) -> Option<Range<usize>> {
    let (row, all) = (plane.row(row), 0..plane.cols());
    Some(first_in(row, all.clone())?..last_in(row, all)? + 1)
}

/// A drawing twice: the rows of `[0]` run along x, and those of `[1]` along y.
pub(super) type Views = [BitPlane; 2];

pub(super) fn views(plane: BitPlane) -> Views {
    let turned = plane.transposed();
    [plane, turned]
}

/// The usual widths of the walls and of the corridors, along x and along y.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gauge {
    pub walls: [usize; 2],
    pub corridors: [usize; 2],
}

impl Gauge {
    /// A line through a maze crosses some walls and corridors and runs along others, so the widths
    /// are among the shortest runs. Weighing runs by their length discounts noise.
    pub(super) fn of(ink: &BitPlane, rect: Rect) -> Self {
        Self::at_percentile(ink, rect, 15)
    }

    pub(super) fn at_percentile(ink: &BitPlane, rect: Rect, percent: usize) -> Self {
        const LINES: usize = 251;
        let widths = [0, 1].map(|axis| {
            let (mut inner, mut outer) = ([vec![], vec![]], [vec![], vec![]]);
            let count = rect.side(1 - axis);
            for sample in 0..count.min(LINES) {
                // A large prime stride cannot fall in step with a lattice.
                let line = rect.min[1 - axis] + sample * 65_537 % count;
                let place = |at| if axis == 0 { Pos::new(line, at) } else { Pos::new(at, line) };
                let pixels: Vec<bool> = rect.span(axis).map(|at| ink.get(place(at))).collect();
                let mut done = 0;
                for run in pixels.chunk_by(|a, b| a == b) {
                    let is_cut = done == 0 || done + run.len() == pixels.len();
                    (if is_cut { &mut outer } else { &mut inner })[usize::from(run[0])]
                        .push(run.len());
                    done += run.len();
                }
            }
            let short = |lengths: &mut [usize]| short(lengths, percent);
            [0, 1].map(|shade| short(&mut inner[shade]).or(short(&mut outer[shade])).unwrap_or(1))
        });
        Self { walls: widths.map(|axis| axis[1]), corridors: widths.map(|axis| axis[0]) }
    }

    pub(super) fn wall(self) -> usize {
        self.walls[0].min(self.walls[1])
    }

    pub(super) fn corridor(self) -> usize {
        self.corridors[0].min(self.corridors[1])
    }

    pub(super) fn is_thin(self) -> bool {
        self.wall() * 5 < self.corridor() * 3
    }

    /// One pixel a block: there is no room for anything but the maze.
    pub(super) fn is_finest(self) -> bool {
        self.wall() == 1 && self.corridor() == 1
    }
}

fn short(lengths: &mut [usize], percent: usize) -> Option<usize> {
    lengths.sort_unstable();
    let mut left = lengths.iter().sum::<usize>() * percent / 100;
    lengths
        .iter()
        .copied()
        .find(|&length| left.checked_sub(length).map(|rest| left = rest).is_none())
}

/// The outer and inner faces of a wall that runs round a drawing as an upright rectangle, covering
/// at least `percent` of each side. Arrows and stubs may stick out of it.
pub(super) fn border(views: &Views, rect: Rect, percent: usize) -> Option<[Rect; 2]> {
    let (mut outer, mut inner) = (rect, rect);
    for axis in 0..2 {
        let cover = |line| count_in(views[1 - axis].row(line), rect.span(1 - axis));
        let faces = |mut lines: &mut dyn Iterator<Item = usize>| {
            let lines = &mut lines;
            let first = lines.find(|&line| cover(line) * 100 >= rect.side(1 - axis) * percent)?;
            let mut most = cover(first);
            let past = lines.find(|&line| {
                most = most.max(cover(line));
                cover(line) * 5 < most * 4
            });
            Some((first, past.unwrap_or(first)))
        };
        (outer.min[axis], inner.min[axis]) = faces(&mut rect.span(axis))?;
        let (last, past) = faces(&mut rect.span(axis).rev())?;
        (outer.max[axis], inner.max[axis]) = (last + 1, past + 1);
    }
    let all = rect.count(&views[0]);
    ((all - outer.count(&views[0])) * 25 <= all).then_some([outer, inner])
}

/// How many bays at least `depth` deep are seen in a drawing from its four sides. An outer wall has
/// one for each opening; corridors, or walls with no outer one, have one at nearly every cell.
pub(super) fn bays(views: &Views, depth: usize) -> usize {
    let count = |depths: &mut dyn Iterator<Item = isize>| {
        let (mut bays, mut in_bay) = (0, false);
        let Some(mut last) = depths.next() else { return 0 };
        for next in depths {
            if last.abs_diff(next) >= depth.max(1) {
                bays += usize::from(in_bay && next < last);
                in_bay = next > last;
            }
            last = next;
        }
        bays
    };
    let both_sides = |view: &BitPlane| {
        let spans: Vec<_> = (0..view.rows()).filter_map(|row| extent(view, row)).collect();
        count(&mut spans.iter().map(|span| span.start as isize))
            + count(&mut spans.iter().map(|span| -(span.end as isize)))
    };
    views.iter().map(both_sides).sum()
}

/// The part of a plane that starts at `origin`, which may lie outside it, in a plane of `size`.
pub(super) fn window(plane: &BitPlane, origin: [isize; 2], size: [usize; 2]) -> BitPlane {
    let mut part = BitPlane::empty(size[1], size[0]);
    let place = |x: usize| x.saturating_add_signed(-origin[0]).min(size[0]);
    for y in 0..size[1] {
        let source = y.wrapping_add_signed(origin[1]);
        if source < plane.rows() {
            let row = part.row_mut(y);
            runs(plane.row(source)).for_each(|run| fill(row, place(run.start)..place(run.end)));
        }
    }
    part
}

/// Each pixel as a square of `factor`, in a plane of `size`.
pub(super) fn enlarged(plane: &BitPlane, factor: usize, size: [usize; 2]) -> BitPlane {
    let mut large = BitPlane::empty(size[1], size[0]);
    for y in 0..size[1].min(plane.rows() * factor) {
        for run in runs(plane.row(y / factor)) {
            fill(large.row_mut(y), run.start * factor..size[0].min(run.end * factor));
        }
    }
    large
}

/// Adds every pixel within `radius` of a set one, by an octagon that stands in for a disc.
pub(super) fn grown(plane: &BitPlane, radius: usize) -> BitPlane {
    let slant = radius * 3 / 10;
    let straight = radius - 2 * slant;
    let mut plane = plane.clone();
    for (step, reach) in [([1, 0], straight), ([0, 1], straight), ([1, 1], slant), ([1, -1], slant)]
    {
        let mut covered = 0;
        while covered < reach {
            let stride = (covered + 1).min(reach - covered) as isize;
            let source = plane.clone();
            for sign in [stride, -stride] {
                add_shifted(&mut plane, &source, step.map(|part| part * sign));
            }
            covered += stride as usize;
        }
    }
    plane
}

/// Adds the four neighbours of every set pixel, which cannot cross even a diagonal wall.
pub(super) fn stepped(source: &BitPlane) -> BitPlane {
    let mut plane = source.clone();
    for step in [[1, 0], [-1, 0], [0, 1], [0, -1]] {
        add_shifted(&mut plane, source, step);
    }
    plane
}

fn add_shifted(plane: &mut BitPlane, source: &BitPlane, [right, down]: [isize; 2]) {
    let (words, bits) = (right.div_euclid(64), right.rem_euclid(64));
    let in_last_word = !0 >> (plane.words_per_row() * 64 - plane.cols());
    for y in 0..plane.rows() {
        let from = y.wrapping_add_signed(-down);
        if from >= source.rows() {
            continue;
        }
        let (from, row) = (source.row(from), plane.row_mut(y));
        let word = |index: isize| from.get(index as usize).copied().unwrap_or(0);
        for (index, target) in row.iter_mut().enumerate() {
            let index = index as isize - words;
            *target |= word(index) << bits | word(index - 1) >> 1 >> (63 - bits);
        }
        row[row.len() - 1] &= in_last_word;
    }
}

/// 64 unit vectors round the circle, made without trigonometry, which differs between machines.
pub(super) fn directions() -> impl Iterator<Item = [f32; 2]> {
    let eighth = (0..8).map(|step| step as f32 / 8.0).map(|slope| {
        let length = (1.0 + slope * slope).sqrt();
        [1.0 / length, slope / length]
    });
    let turned = |&[x, y]: &[f32; 2]| Some([(x - y) * FRAC_1_SQRT_2, (x + y) * FRAC_1_SQRT_2]);
    eighth.flat_map(move |first| std::iter::successors(Some(first), turned).take(8))
}
