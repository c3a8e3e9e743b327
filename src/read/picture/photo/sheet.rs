//! The picture as seen from straight above the maze.

use super::edges::{Edge, unit};
use super::field::{Field, quantile};
use super::vanishing;
use crate::layout::{Perspective, Point};

pub(super) struct Sheet<'a> {
    /// The picture, at the scale at which it is being read.
    grey: &'a Field,
    /// From the sheet to `grey`.
    pub view: Perspective,
    pub size: [usize; 2],
    /// On the sheet.
    pub edges: Vec<Edge>,
    /// A summed-area table, with a row and a column of zeros before the others.
    sums: Vec<f64>,
}

impl<'a> Sheet<'a> {
    pub(super) fn flatten(grey: &'a Field, edges: &[Edge]) -> Option<Self> {
        let view = vanishing::find(edges, grey.size())?;
        let reach = grey.longest() as f32;
        let places: Vec<Point> = edges.iter().filter_map(|edge| view.on_sheet(edge.at)).collect();
        // With room for a cell beyond the last edge, where the maze fills the frame.
        let [low, high] = [(0.002, -0.15), (0.998, 0.15)].map(|(share, room)| {
            [0, 1].map(|axis| {
                let mut parts: Vec<f32> = places.iter().map(|place| place[axis]).collect();
                (quantile(&mut parts, share) + room * reach).clamp(-reach, reach).round()
            })
        });
        let view = view.measured_from(low);
        let size = [0, 1].map(|axis| (high[axis] - low[axis]) as usize);
        if size.contains(&0) {
            return None;
        }
        let mut sums = vec![0.0; (size[0] + 1) * (size[1] + 1)];
        for y in 0..size[1] {
            let mut in_row = 0.0;
            for x in 0..size[0] {
                let seen = view.in_picture([x as f32 + 0.5, y as f32 + 0.5]);
                in_row += f64::from(seen.map_or(0.0, |at| grey.at(at)));
                sums[(y + 1) * (size[0] + 1) + x + 1] = sums[y * (size[0] + 1) + x + 1] + in_row;
            }
        }
        let flattened = |edge: &Edge| {
            let at = view.on_sheet(edge.at)?;
            let on = view.on_sheet([edge.at[0] - edge.normal[1], edge.at[1] + edge.normal[0]])?;
            let is_on_sheet = (0..2).all(|axis| (0.0..size[axis] as f32).contains(&at[axis]));
            is_on_sheet.then(|| Edge { at, normal: unit([on[1] - at[1], at[0] - on[0]]), ..*edge })
        };
        Some(Self { grey, view, size, edges: edges.iter().filter_map(flattened).collect(), sums })
    }

    pub(super) fn is_in_picture(&self, at: Point) -> bool {
        self.view.in_picture(at).is_some_and(|at| self.grey.holds(at))
    }

    /// The mean shade of a rectangle, by its middle and its width and height.
    pub(super) fn mean(&self, middle: Point, sides: Point) -> f32 {
        let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
            let last = self.size[axis] as f32;
            let side = sides[axis].clamp(0.5, last);
            let start = (middle[axis] - side / 2.0).clamp(0.0, last - side);
            [start, start + side]
        });
        let sum = self.sum_to(right, bottom) - self.sum_to(left, bottom) - self.sum_to(right, top)
            + self.sum_to(left, top);
        sum as f32 / ((right - left) * (bottom - top))
    }

    #[inline]
    fn sum_to(&self, x: f32, y: f32) -> f64 {
        let (col, row) = ((x as usize).min(self.size[0] - 1), (y as usize).min(self.size[1] - 1));
        let (across, down) = (f64::from(x - col as f32), f64::from(y - row as f32));
        let in_row = |row: usize| {
            let pair = &self.sums[row * (self.size[0] + 1) + col..][..2];
            pair[0] + (pair[1] - pair[0]) * across
        };
        in_row(row) * (1.0 - down) + in_row(row + 1) * down
    }
}

/// The point that lies at `own` on `axis`, and at `other` on the other.
pub(super) fn oriented<T>(axis: usize, own: T, other: T) -> [T; 2] {
    if axis == 0 { [own, other] } else { [other, own] }
}
