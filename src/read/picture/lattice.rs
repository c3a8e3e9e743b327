//! Reads walls that lie on a regular, upright lattice.
//!
//! The lattice is guessed from where the walls are crossed, and then held against every cell and every
//! stretch of wall. One that is neither clearly there nor clearly absent rejects the whole guess.

use std::ops::Range;

use super::body::Body;
use super::drawing::Scene;
use super::reading::Reading;
use super::shape::{Rect, Views, border};
use crate::grid::runs::{count_in, runs};
use crate::grid::{BitPlane, Pos};
use crate::layout::Cells;
use crate::maze::Maze;
use crate::read::openings::{central_room, fence};

/// The lines of walls along one axis, the outer two included, as where each begins and ends.
struct Lines(Vec<[f32; 2]>);

pub(super) struct Lattice {
    pub reading: Reading,
    /// Its walls are as thick as its corridors.
    pub is_even: bool,
}

pub(super) fn read(scene: &Scene) -> Option<Lattice> {
    let Scene { body, is_crisp, .. } = scene;
    let walled = border(&body.views, body.rect, 45).map(|[_, inner]| inner);
    let inner = walled.or_else(|| within_tips(body))?;
    let found = [Lines::find(body, inner, 0)?, Lines::find(body, inner, 1)?];
    let pitches = [found[0].pitch(), found[1].pitch()];
    let fill_in = |axis: usize| {
        // A small maze may show too few lines one way to give its pitch away.
        let is_sparse = found[axis].0.len() <= 4 && pitches[axis] > 1.8 * pitches[1 - axis];
        found[axis].filled_in(pitches[if is_sparse { 1 - axis } else { axis }])
    };
    let mut lines = [fill_in(0)?, fill_in(1)?];
    if walled.is_none() {
        (0..2).for_each(|axis| lines[axis].add_outer_corridors(body, axis));
    }
    let (cols, rows) = (lines[0].0.len() - 1, lines[1].0.len() - 1);
    if rows * cols < 2 || walled.is_none() && rows.min(cols) < 4 {
        return None;
    }
    let hidden = super::shape::views(scene.marks.hidden.clone());
    let mut maze = Maze::from_floor(floor(&body.views[0], &hidden[0], &lines, *is_crisp)?).ok()?;
    let across = walls(&body.views, &hidden, &lines, 0, *is_crisp)?;
    let upright = walls(&body.views, &hidden, &lines, 1, *is_crisp)?.transposed();
    let openings = fence(&mut maze, &across, &upright);
    let (wall, pitch) =
        (lines[0].wall().min(lines[1].wall()), lines[0].pitch().min(lines[1].pitch()));
    let slack = match is_crisp {
        // A pitch of no whole number of pixels was scaled, which rounds the widths either way.
        true if pitch < 7.0 || pitch < 11.0 && (pitch - pitch.round()).abs() < 0.05 => 0.5,
        true => (pitch / 25.0).max(1.05),
        false => (pitch / 16.0).max(1.05).min(pitch / 6.0),
    };
    // Many drawing libraries make a block one pixel too large, which the corridor then lacks.
    let spilled = if pitch >= 8.0 { 2.1f32.max(slack) } else { slack };
    let description = format!(
        "a lattice of {rows}×{cols} cells, {pitch:.1} pixels apart, with walls {wall:.1} thick"
    );
    let cells = Cells::Between(lines.map(|lines| lines.centres().collect()));
    let reading = Reading {
        centre: central_room(&maze),
        has_corner_ends: openings.is_empty(),
        openings,
        ..Reading::new(maze, scene.geometry(pitch - wall, cells), description)
    };
    Some(Lattice { reading, is_even: (-slack..spilled).contains(&(2.0 * wall - pitch)) })
}

/// Where the inner faces of an outer wall would be, if thin walls end at a rectangle that has none.
fn within_tips(body: &Body) -> Option<Rect> {
    let (Rect { min, max }, wall) = (body.rect, body.gauge.wall());
    let inner = Rect { min: min.map(|at| at + wall), max: max.map(|at| at.saturating_sub(wall)) };
    (body.gauge.is_thin() && inner.area() > 0).then_some(inner)
}

impl Lines {
    /// Every short run of ink crosses a wall, and votes for a line through its middle.
    fn find(body: &Body, inner: Rect, axis: usize) -> Option<Self> {
        let (wall, corridor) = (body.gauge.walls[axis], body.gauge.corridors[axis]);
        let longest = wall + (wall / 2).max(corridor / 3).max(1);
        let (first, last) = (inner.min[axis], inner.max[axis]);
        // By half pixel: how many runs, and their lengths together.
        let mut votes = vec![(0usize, 0usize); 2 * last];
        for row in inner.span(1 - axis) {
            for run in runs(body.views[axis].row(row)) {
                if run.len() <= longest && run.start > first && run.end < last {
                    let vote = &mut votes[run.start + run.end];
                    *vote = (vote.0 + 1, vote.1 + run.len());
                }
            }
        }
        let enough = (votes.iter().map(|vote| vote.0).max()? / 8).max(corridor / 4).max(1);
        let strong: Vec<usize> = (0..votes.len()).filter(|&at| votes[at].0 >= enough).collect();
        let mut lines: Vec<[f32; 2]> = Vec::new();
        for group in strong.chunk_by(|a, b| b - a <= (corridor / 3).max(2)) {
            let sum = |of: &dyn Fn(usize) -> f64| group.iter().map(|&at| of(at)).sum::<f64>();
            let count = sum(&|at| votes[at].0 as f64);
            let middle = sum(&|at| votes[at].0 as f64 * at as f64) / count;
            let width = sum(&|at| votes[at].1 as f64) / count;
            lines.push([middle - width, middle + width].map(|twice| (twice / 2.0) as f32));
        }
        // The outer wall may be thicker than the others, so only its inner face counts.
        let wall = if lines.is_empty() { wall as f32 } else { Self(lines.clone()).wall() };
        lines.insert(0, [first as f32 - wall, first as f32]);
        lines.push([last as f32, last as f32 + wall]);
        (first < last).then_some(Self(lines))
    }

    fn wall(&self) -> f32 {
        self.0.iter().map(|[start, end]| end - start).sum::<f32>() / self.0.len() as f32
    }

    fn centres(&self) -> impl Iterator<Item = f32> + Clone {
        self.0.iter().map(|&[start, end]| start.midpoint(end))
    }

    /// The mean distance between lines that have none missing between them.
    fn pitch(&self) -> f32 {
        let gaps = self.centres().zip(self.centres().skip(1)).map(|(a, b)| b - a);
        let least = gaps.clone().fold(f32::MAX, f32::min);
        let single = gaps.filter(|&gap| gap < 1.55 * least);
        single.clone().sum::<f32>() / single.count() as f32
    }

    /// Adds the lines on which no wall happens to lie. `None` if the gaps are not regular.
    fn filled_in(&self, pitch: f32) -> Option<Self> {
        let mut all = vec![self.0[0]];
        for pair in self.0.windows(2) {
            let gap = pair[1][0].midpoint(pair[1][1]) - pair[0][0].midpoint(pair[0][1]);
            let count = (gap / pitch).round().max(1.0);
            if pitch < 2.0 || (gap - count * pitch).abs() > (pitch * 0.15).max(1.0) {
                return None;
            }
            all.extend((1..=count as usize).map(|step| {
                [0, 1].map(|face| {
                    pair[0][face] + (pair[1][face] - pair[0][face]) * step as f32 / count
                })
            }));
        }
        Some(Self(all))
    }

    /// With no outer wall, a line that is only partly wall has a corridor beyond it, which no wall
    /// happens to cross.
    fn add_outer_corridors(&mut self, body: &Body, axis: usize) {
        let (view, pitch) = (&body.views[1 - axis], self.pitch());
        let is_inner = |[start, end]: [f32; 2]| {
            let along = pressed(view, start as usize..end as usize);
            let walls = runs(&along).map(|run| run.len()).filter(|&run| run as f32 > 0.8 * pitch);
            (1..body.rect.side(1 - axis) * 9 / 10).contains(&walls.sum())
        };
        let [first, last] = [self.0[0], self.0[self.0.len() - 1]];
        if is_inner(last) && last[1] + pitch < view.rows() as f32 {
            self.0.push(last.map(|face| face + pitch));
        }
        if is_inner(first) && first[0] >= pitch {
            self.0.insert(0, first.map(|face| face - pitch));
        }
    }

    /// The pixels between each two lines: all of them, or those well clear of both.
    fn corridors(&self, is_trimmed: bool) -> Option<Vec<Range<usize>>> {
        let spans = self.0.windows(2).map(|pair| {
            let (start, end) = (pair[0][1].round() as usize, pair[1][0].round() as usize);
            let width = end.checked_sub(start).filter(|&width| width > 0)?;
            let trim = if is_trimmed { (width + 2) / 5 } else { 0 };
            Some(start + trim..end - trim)
        });
        spans.collect()
    }
}

/// Lays rows on top of each other.
fn pressed(plane: &BitPlane, rows: Range<usize>) -> Vec<u64> {
    let mut all = vec![0; plane.words_per_row()];
    for row in rows.start..rows.end.min(plane.rows()) {
        all.iter_mut().zip(plane.row(row)).for_each(|(all, word)| *all |= word);
    }
    all
}

/// The cells that are empty. `None` if one is neither empty nor filled in.
fn floor(
    ink: &BitPlane,
    hidden: &BitPlane,
    lines: &[Lines; 2],
    is_crisp: bool,
) -> Option<BitPlane> {
    let ink = ink.clone().without(hidden);
    let (xs, ys) = (lines[0].corridors(true)?, lines[1].corridors(true)?);
    let mut floor = BitPlane::full(ys.len(), xs.len());
    for (row, y) in ys.iter().enumerate() {
        let any = pressed(&ink, y.clone());
        for (col, x) in xs.iter().enumerate().filter(|(_, x)| count_in(&any, (*x).clone()) > 0) {
            let cell = Rect { min: [x.start, y.start], max: [x.end, y.end] };
            let inked = cell.count(&ink);
            let is_dirt = count_in(&any, x.clone()) * 3 <= x.len()
                && y.clone().filter(|&y| count_in(ink.row(y), x.clone()) > 0).count() * 3
                    <= y.len();
            if inked * 20 >= cell.area() * 19 {
                floor.set(Pos::new(row, col), false);
            } else if is_crisp || !is_dirt {
                return None;
            }
        }
    }
    Some(floor)
}

/// The walls that run along `axis`: a row for each line, with a bit for each cell that it passes.
fn walls(
    ink: &Views,
    hidden: &Views,
    lines: &[Lines; 2],
    axis: usize,
    is_crisp: bool,
) -> Option<BitPlane> {
    let (full, trimmed) = (lines[axis].corridors(false)?, lines[axis].corridors(true)?);
    let (crossed, sides) = (&lines[1 - axis].0, lines[1 - axis].corridors(true)?);
    let mut walls = BitPlane::empty(crossed.len(), full.len());
    for (line, &[start, end]) in crossed.iter().enumerate() {
        let from = line.checked_sub(1).map_or((start - 1.0) as usize, |before| sides[before].end);
        let band = from..sides.get(line).map_or(end as usize + 1, |after| after.start);
        let inked = pressed(&ink[axis], band);
        let covered = pressed(&hidden[axis], start.round() as usize..end.round() as usize);
        let either: Vec<u64> = inked.iter().zip(&covered).map(|(a, b)| a | b).collect();
        for (cell, (full, trimmed)) in full.iter().zip(&trimmed).enumerate() {
            let unseen = count_in(&covered, full.clone());
            let span = if is_crisp || unseen > 0 { full } else { trimmed };
            let missing = span.len() - count_in(&either, span.clone());
            let is_whole = missing <= if is_crisp { 0 } else { span.len() / 5 };
            let is_seen = unseen == 0 || count_in(&inked, span.clone()) > missing;
            if is_whole && is_seen {
                walls.set(Pos::new(line, cell), true);
            } else if count_in(&inked, trimmed.clone()) * 3 > trimmed.len() {
                return None;
            }
        }
    }
    Some(walls)
}
