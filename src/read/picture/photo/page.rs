//! A light sheet or board on a darker ground, whose grain would drown the maze's own edges.

use super::field::{Field, two_classes};
use crate::grid::{BitPlane, Pos};
use crate::layout::Point;
use crate::read::picture::blobs::{Blobs, Touch};
use crate::read::picture::hull::Hull;
use crate::read::picture::shape::grown;

pub(crate) struct Page {
    /// Without its own edge.
    inside: BitPlane,
    /// How many of the thumbnail's pixels make one of those.
    scale: f32,
}

impl Page {
    /// `None` if it would be most of the picture.
    pub(super) fn find(small: &Field, scale: f32) -> Option<Self> {
        let reach = small.longest() / 50 + 1;
        let paper = small.spread(reach, f32::max).spread(reach, f32::min);
        let [ground, sheet] = two_classes(&mut paper.samples());
        let light = paper.plane(|shade| shade > ground + 0.35 * (sheet - ground));
        let blobs = Blobs::find(&light, Touch::Sides).ok()?;
        let largest = blobs.list.iter().map(|blob| blob.area).max()?;
        let hull = Hull::of(&blobs.paint(|_, blob| blob.area == largest));
        let page = Self { inside: grown(&hull.plane(&light).inverted(), 2).inverted(), scale };
        let is_part = (2..90).contains(&(page.inside.count() * 100 / small.values.len()));
        (is_part && sheet > 1.4 * ground).then_some(page)
    }

    /// Whether a point of the thumbnail is on it.
    pub(crate) fn holds(&self, [x, y]: Point) -> bool {
        self.inside.get(Pos::new((y / self.scale) as usize, (x / self.scale) as usize))
    }
}
