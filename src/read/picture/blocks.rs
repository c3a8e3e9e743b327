//! Reads a picture that is a grid of blocks, each all wall or all floor.

use super::blobs::{Blobs, Touch};
use super::drawing::Scene;
use super::reading::Reading;
use super::shape::{Rect, border};
use crate::grid::runs::count_in;
use crate::grid::{BitPlane, Pos};
use crate::layout::Cells;
use crate::maze::Maze;
use crate::read::openings::{central_room, openings};

pub(super) fn read(scene: &Scene) -> Option<Reading> {
    let Scene { body, .. } = scene;
    let whole = Rect::whole(&body.views[0]);
    // Without an outer wall there is no telling a margin from floor.
    let walled = border(&body.views, body.rect, 45).map(|[outer, _]| outer);
    let is_finest = body.gauge.is_finest();
    let rect = walled.filter(|&outer| !is_finest || outer == body.rect).unwrap_or(whole);
    let narrowest = body.gauge.wall().min(body.gauge.corridor()) as f32;
    let fit = |axis: usize, largest: f32| match is_finest {
        true => rect.side(axis),
        false => count_blocks(scene, rect, axis, largest),
    };
    let size = |counts: [usize; 2]| [0, 1].map(|axis| rect.side(axis) as f32 / counts[axis] as f32);
    let usual = [0, 1].map(|axis| body.gauge.walls[axis].min(body.gauge.corridors[axis]) as f32);
    let mut counts = [0, 1].map(|axis| fit(axis, usual[axis].min(2.0 * narrowest) * 1.2 + 1.0));
    let [width, height] = size(counts);
    if width.max(height) > 1.9 * width.min(height) {
        counts = [0, 1].map(|axis| fit(axis, width.min(height) * 1.1));
    }
    let block = size(counts)[0].min(size(counts)[1]);
    // Any drawing at all is made of small blocks. Only a close weave makes them its cells.
    let is_close = body.gauge.corridor() as f32 <= 4.0 * block && narrowest <= 3.0 * block;
    let is_plain = block >= if scene.is_crisp && walled.is_some() { 2.0 } else { 4.0 };
    let is_sure = scene.is_crisp || walled.is_some();
    // Smooth, thin lines happen to fit some grid of small blocks.
    let is_as_thick = walled.is_some() && body.gauge.wall() as f32 >= 0.8 * block;
    let is_plain =
        is_plain && (scene.is_crisp || is_as_thick || block >= 6.0 || !body.gauge.is_thin());
    if !(is_plain || is_close && is_sure) || walled.is_none() && body.is_enclosed && block < 2.0 {
        return None;
    }
    let cuts: [Vec<f32>; 2] = [0, 1].map(|axis| {
        let step = rect.side(axis) as f64 / counts[axis] as f64;
        (0..=counts[axis]).map(|cut| (rect.min[axis] as f64 + cut as f64 * step) as f32).collect()
    });
    let maze = Maze::from_floor(sample(scene, rect, &cuts)?).ok()?;
    let (rows, cols) = (maze.rows(), maze.cols());
    let corners = [Pos::new(0, 0), Pos::new(rows - 1, cols - 1)];
    let pixels = if block == 1.0 { "one pixel".into() } else { format!("{block:.1} pixels") };
    let description = format!("a grid of {rows}×{cols} blocks of {pixels}");
    let has_corner_ends = scene.is_crisp && corners.iter().all(|&corner| maze.is_floor(corner));
    // Noise seldom has a way from corner to corner.
    let joins_corners = || {
        Blobs::find(maze.floor(), Touch::Sides)
            .is_ok_and(|floor| floor.joined_to([corners[0]]).get(corners[1]))
    };
    Some(Reading {
        openings: openings(&maze, |_, _| true),
        centre: central_room(&maze),
        is_surely_maze: border(&body.views, body.rect, 70).is_some()
            || scene.is_crisp && block >= 2.0
            || has_corner_ends && joins_corners(),
        has_corner_ends,
        ..Reading::new(maze, scene.geometry(block, Cells::Between(cuts)), description)
    })
}

/// The fewest blocks along an axis whose boundaries explain the edges in the picture.
fn count_blocks(scene: &Scene, rect: Rect, axis: usize, largest: f32) -> usize {
    let (view, length) = (&scene.body.views[1 - axis], rect.side(axis));
    let hidden = &scene.marks.hidden;
    let turned = (axis == 0).then(|| hidden.transposed());
    let hidden = turned.as_ref().unwrap_or(hidden);
    let changes = |line: usize| -> usize {
        let changed = view.row(line - 1).iter().zip(view.row(line)).map(|(a, b)| a ^ b);
        let unseen = hidden.row(line - 1).iter().zip(hidden.row(line)).map(|(a, b)| a | b);
        let seen: Vec<u64> =
            changed.zip(unseen).map(|(changed, unseen)| changed & !unseen).collect();
        // A caption beside the maze has edges of its own.
        count_in(&seen, rect.min[1 - axis]..rect.max[1 - axis])
    };
    let edges = (1..length).map(|at| (at as f64, changes(rect.min[axis] + at)));
    let edges: Vec<(f64, usize)> = edges.filter(|edge| edge.1 > 0).collect();
    let allowed = edges.iter().map(|edge| edge.1).sum::<usize>() / 20;
    let explains = |count: usize| {
        let block = length as f64 / count as f64;
        let mut errors =
            edges.iter().map(|&(at, weight)| (at - (at / block).round() * block, weight));
        if scene.is_crisp && block >= 4.0 {
            return errors.all(|(error, _)| error.abs() <= (block / 25.0).max(1.001));
        }
        if scene.is_crisp {
            // Scaling by any factor rounds every edge the same way, to within a pixel.
            let (mut low, mut high) = (0.0, 0.0);
            return errors.all(|(error, _)| {
                (low, high) = (error.min(low), error.max(high));
                high - low < 1.001 && error.abs() < 0.999
            });
        }
        let mut stray = 0;
        errors.all(|(error, weight)| {
            stray += if error.abs() > (block / 4.0).max(0.75) { weight } else { 0 };
            stray <= allowed
        })
    };
    let fewest = ((length as f32 / largest) as usize).max(1);
    let rough = (fewest..=length / 2).find(|&count| explains(count)).unwrap_or(length);
    // A picture with few edges fits more than one count roughly, but only one exactly.
    let is_exact = |&count: &usize| {
        length.is_multiple_of(count)
            && edges.iter().all(|edge| (edge.0 as usize).is_multiple_of(length / count))
    };
    (rough..=rough * 4 / 3).find(is_exact).filter(|_| scene.is_crisp).unwrap_or(rough)
}

/// The blocks that are floor. `None` if the middle of one is mixed.
fn sample(scene: &Scene, rect: Rect, cuts: &[Vec<f32>; 2]) -> Option<BitPlane> {
    let ink = &scene.body.views[0];
    let size = [cuts[0].len() - 1, cuts[1].len() - 1];
    if size == [rect.side(0), rect.side(1)] {
        return Some(
            super::shape::window(ink, rect.min.map(|edge| edge as isize), size).inverted(),
        );
    }
    let middles = cuts.each_ref().map(|cuts| -> Vec<[usize; 2]> {
        let middle = |pair: &[f32]| {
            let (centre, reach) = (pair[0].midpoint(pair[1]), ((pair[1] - pair[0]) / 5.0) as usize);
            [centre as usize - reach, centre as usize + reach + 1]
        };
        cuts.windows(2).map(middle).collect()
    });
    let mut is_clear = true;
    let floor = BitPlane::from_fn(size[1], size[0], |at| {
        let ([left, right], [top, bottom]) = (middles[0][at.col], middles[1][at.row]);
        let middle = Rect { min: [left, top], max: [right, bottom] };
        let inked = middle.count(ink);
        is_clear &= inked.min(middle.area() - inked) * 4 <= middle.area();
        inked * 2 < middle.area()
    });
    is_clear.then_some(floor)
}
