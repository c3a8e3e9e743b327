//! Reads a picture as a photograph: by its shades and edges, with no one threshold.
//!
//! [`grid`] finds a lattice, by way of the [`edges`], their [`vanishing`] points, the flattened
//! [`sheet`], the [`comb`] that fits it, and a [`survey`] that is taken for [`walls`] or [`tiles`].
//! For mazes of other shapes there are other [`inks`].

mod comb;
mod edges;
mod field;
mod grid;
mod inks;
mod outline;
mod page;
mod sheet;
mod spots;
mod survey;
mod table;
mod thumbnail;
mod tiles;
mod vanishing;
mod walls;

use std::cell::OnceCell;

pub(super) use edges::{Edge, dot, unit};
pub(super) use field::{Polarity, quantile};
pub(super) use grid::Grid;
use grid::Version;
pub(super) use inks::Method;
pub(super) use thumbnail::Thumbnail;

use super::reading::Reading;
use crate::grid::{BitPlane, Pos};
use crate::layout::Point;

pub(super) struct Photo {
    pub thumbnail: Thumbnail,
    pub edges: Vec<Edge>,
    /// If the picture is textured, those of a copy a quarter as large, placed as `edges` are.
    pub coarse_edges: Vec<Edge>,
    page: Option<page::Page>,
    pub spots: spots::Spots,
    /// For each polarity.
    strokes: [OnceCell<Option<BitPlane>>; 2],
}

impl Photo {
    pub(super) fn new(thumbnail: Thumbnail) -> Self {
        let small = thumbnail.grey.halved().halved();
        let page = page::Page::find(&small, 4.0);
        let is_on_page = |at| page.as_ref().is_none_or(|page| page.holds(at));
        let edges = edges::find(&thumbnail.grey, is_on_page);
        let on_page = edges.iter().filter(|edge| is_on_page(edge.at));
        let (all, straight) =
            (on_page.clone().count(), on_page.filter(|it| it.is_straight).count());
        let is_textured = all * 12 > thumbnail.grey.values.len() && straight * 10 < all * 7;
        let mut coarse_edges = if is_textured { edges::find(&small, |_| true) } else { Vec::new() };
        coarse_edges.iter_mut().for_each(|edge| edge.at = edge.at.map(|part| part * 4.0));
        let spots = spots::Spots::find(&thumbnail, page.as_ref());
        Self { thumbnail, edges, coarse_edges, page, spots, strokes: Default::default() }
    }

    /// For a point of the thumbnail. With no page, every point is.
    pub(super) fn is_on_page(&self, at: Point) -> bool {
        self.page.as_ref().is_none_or(|page| page.holds(at))
    }

    pub(super) fn find_arrows(&self, reading: &mut Reading, crowded: &[Pos]) {
        let (thumbnail, polarity) = (&self.thumbnail, reading.polarity);
        let near = (2.0 * reading.geometry.corridor) as usize / thumbnail.factor;
        reading.find_arrows(crowded, thumbnail.factor, |origin, side| {
            inks::in_square(thumbnail, polarity, origin, side, near)
        });
    }

    pub(super) fn strokes(&self, polarity: Polarity) -> Option<&BitPlane> {
        let found = || inks::strokes(&self.thumbnail.grey, polarity);
        self.strokes[polarity as usize].get_or_init(found).as_ref()
    }
}
