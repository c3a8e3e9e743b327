//! The convex outline of a drawing.

use super::shape::extent;
use crate::grid::runs::fill;
use crate::grid::{BitPlane, Pos};

/// Its left and right sides from top to bottom. The right is mirrored, so that one test serves both.
pub(super) struct Hull([Vec<[i64; 2]>; 2]);

impl Hull {
    pub(super) fn of(plane: &BitPlane) -> Self {
        let mut sides = [Vec::<[i64; 2]>::new(), Vec::new()];
        for (y, span) in (0..plane.rows()).filter_map(|y| Some((y as i64, extent(plane, y)?))) {
            for (side, x) in sides.iter_mut().zip([span.start as i64, -(span.end as i64)]) {
                while let [.., a, b] = side[..]
                    && (b[0] - a[0]) * (y - a[1]) >= (x - a[0]) * (b[1] - a[1])
                {
                    side.pop();
                }
                side.push([x, y]);
            }
        }
        Self(sides)
    }

    /// Whether a pixel is inside, or within about `slack` of that.
    pub(super) fn holds(&self, at: Pos, slack: usize) -> bool {
        let (x, y, slack) = (at.col as i64, at.row as i64, slack as i64);
        self.0.iter().zip([x, -x]).all(|(side, x)| {
            side.first()
                .is_some_and(|top| y + slack >= top[1] && y - slack <= side[side.len() - 1][1])
                && x + slack >= edge_at(side, y - slack).min(edge_at(side, y + slack))
        })
    }

    /// The inside, in a plane as large as `like`.
    pub(super) fn plane(&self, like: &BitPlane) -> BitPlane {
        let (mut plane, [left, right]) = (BitPlane::empty(like.rows(), like.cols()), &self.0);
        if let Some((top, bottom)) = left.first().zip(left.last()) {
            for y in top[1]..=bottom[1] {
                let span = edge_at(left, y) as usize..-edge_at(right, y) as usize;
                fill(plane.row_mut(y as usize), span);
            }
        }
        plane
    }
}

fn edge_at(side: &[[i64; 2]], y: i64) -> i64 {
    let below = side.partition_point(|corner| corner[1] < y).min(side.len() - 1);
    let (a, b) = (side[below.saturating_sub(1)], side[below]);
    a[0] + (b[0] - a[0]) * (y.min(b[1]) - a[1]) / (b[1] - a[1]).max(1)
}
