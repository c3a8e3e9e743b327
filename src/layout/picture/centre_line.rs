//! Moves a route of pixels, which hugs the walls, to the middle of its corridors.
//!
//! The route is treated as an elastic band: its neighbours pull each point straight, and the nearest
//! wall pushes it away. A move that would make the line touch a wall is never made.

use super::{between, distance};
use crate::grid::runs::{first_in, last_in};
use crate::grid::{BitPlane, Pos};

const ROUNDS: usize = 6;

/// `[x, y]`, with pixels' centres at whole numbers.
type Point = [f32; 2];

/// The set bit nearest to `from` within `reach` rows and columns.
pub(crate) fn nearest_set(plane: &BitPlane, from: Pos, reach: usize) -> Option<Pos> {
    let mut best: Option<(usize, Pos)> = None;
    let mut reach = reach;
    let mut rise = 0;
    while rise <= reach {
        for row in [from.row.wrapping_sub(rise), from.row + rise] {
            if row >= plane.rows() {
                continue;
            }
            let left = last_in(plane.row(row), from.col.saturating_sub(reach)..from.col);
            let right = first_in(plane.row(row), from.col..plane.cols().min(from.col + reach + 1));
            for col in left.into_iter().chain(right) {
                let squared = rise * rise + col.abs_diff(from.col).pow(2);
                if best.is_none_or(|(least, _)| squared < least) {
                    best = Some((squared, Pos::new(row, col)));
                    reach = reach.min(squared.isqrt());
                }
            }
        }
        rise += 1;
    }
    best.map(|(_, at)| at)
}

pub(super) fn trace(
    walls: &BitPlane,
    corridor: f32,
    path: impl Iterator<Item = Pos>,
) -> Vec<[u32; 2]> {
    let band = Band { walls, corridor, spacing: (corridor / 3.0).max(1.0) };
    let mut points = band.thinned(path.map(point_of));
    if corridor >= 3.0 {
        for _ in 0..ROUNDS {
            band.adjust(&mut points, |[before, _, after]| Some(between(before, after, 0.5)));
            band.adjust(&mut points, |[_, point, _]| band.further_from_walls(point));
            points = band.respaced(&points);
        }
        band.adjust(&mut points, |[before, point, after]| {
            Some(between(point, between(before, after, 0.5), 0.5))
        });
    }
    band.simplified(&points).into_iter().map(|point| point.map(|part| part as u32)).collect()
}

struct Band<'a> {
    walls: &'a BitPlane,
    corridor: f32,
    spacing: f32,
}

impl Band<'_> {
    /// Whether the line between two pixels passes through no wall, nor by the corner of one.
    fn is_clear(&self, from: Point, to: Point) -> bool {
        let (mut at, to) = (pos_of(from), pos_of(to));
        let (rows, cols) = at.gaps(to);
        let toward =
            |from: usize, to: usize| if to > from { from + 1 } else { from.wrapping_sub(1) };
        let (mut down, mut across) = (0, 0);
        while at != to {
            let sideways = Pos::new(at.row, toward(at.col, to.col));
            let upright = Pos::new(toward(at.row, to.row), at.col);
            let order = ((2 * across + 1) * rows).cmp(&((2 * down + 1) * cols));
            if order.is_eq() && self.walls.get(upright) {
                return false;
            }
            if order.is_le() {
                (at, across) = (sideways, across + 1);
            } else {
                (at, down) = (upright, down + 1);
            }
            if self.walls.get(at) {
                return false;
            }
        }
        true
    }

    /// Drops the points that are not needed to keep the spacing and to stay off the walls.
    fn thinned(&self, mut points: impl Iterator<Item = Point>) -> Vec<Point> {
        let mut kept = Vec::from_iter(points.next());
        let mut pending = None;
        for point in points {
            let last = kept[kept.len() - 1];
            if distance(last, point) > self.spacing || !self.is_clear(last, point) {
                kept.extend(pending);
            }
            pending = Some(point);
        }
        kept.extend(pending);
        kept
    }

    /// Adds points where the band has stretched, and drops them where it has bunched.
    fn respaced(&self, points: &[Point]) -> Vec<Point> {
        let halved = points.windows(2).flat_map(|pair| {
            let middle = between(pair[0], pair[1], 0.5);
            let wanted = distance(pair[0], pair[1]) > 1.5 * self.spacing
                && self.is_clear(pair[0], middle)
                && self.is_clear(middle, pair[1]);
            wanted.then_some(middle).into_iter().chain([pair[1]])
        });
        self.thinned(points.first().copied().into_iter().chain(halved))
    }

    /// Moves each inner point to where `propose` puts it, given it and its neighbours.
    fn adjust(&self, points: &mut [Point], propose: impl Fn([Point; 3]) -> Option<Point>) {
        for index in 1..points.len().saturating_sub(1) {
            let (before, after) = (points[index - 1], points[index + 1]);
            if let Some(moved) = propose([before, points[index], after])
                && moved.iter().all(|&part| part >= 0.0)
                && self.walls.contains(pos_of(moved))
                && self.is_clear(before, moved)
                && self.is_clear(moved, after)
            {
                points[index] = moved;
            }
        }
    }

    /// Backs away from the nearest wall until another is as near, or there is room enough.
    fn further_from_walls(&self, point: Point) -> Option<Point> {
        let enough = self.corridor * 0.7;
        let nearest =
            |point| nearest_set(self.walls, pos_of(point), enough as usize + 1).map(point_of);
        let wall = nearest(point)?;
        let room = distance(point, wall);
        let (mut safe, mut step) = (room, (enough - room) / 2.0);
        while step > (self.corridor / 60.0).max(0.2) {
            let tried = between(wall, point, (safe + step) / room);
            if nearest(tried).is_none_or(|other| distance(tried, other) > (safe + step) * 0.95) {
                safe += step;
            }
            step /= 2.0;
        }
        (safe > room).then(|| between(wall, point, safe / room))
    }

    /// Keeps only the points where the line bends, each rounded to its pixel.
    fn simplified(&self, points: &[Point]) -> Vec<Point> {
        // Bounds the quadratic work on a long straight stretch.
        const LONGEST: usize = 64;
        let slack = if self.corridor < 3.0 { 0.01 } else { (self.corridor / 30.0).max(0.5) };
        let is_straight = |stretch: &[Point]| {
            let (from, to) = (stretch[0], stretch[stretch.len() - 1]);
            let off = |point: &Point| {
                (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0])
            };
            stretch.iter().all(|point| off(point).abs() <= slack * distance(from, to))
                && self.is_clear(from, to)
        };
        let mut kept = Vec::from_iter(points.first().copied());
        let mut from = 0;
        while from + 1 < points.len() {
            let ends = from + 2..points.len().min(from + LONGEST);
            from =
                ends.take_while(|&to| is_straight(&points[from..=to])).last().unwrap_or(from + 1);
            kept.push(points[from]);
        }
        let mut pixels: Vec<Point> = kept.into_iter().map(pos_of).map(point_of).collect();
        pixels.dedup();
        pixels
    }
}

fn point_of(at: Pos) -> Point {
    [at.col as f32, at.row as f32]
}

fn pos_of([x, y]: Point) -> Pos {
    Pos::new((y + 0.5) as usize, (x + 0.5) as usize)
}
