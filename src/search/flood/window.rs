//! The part of a maze that a search may use, and the nodes that stand for its cells.

use std::ops::Range;

use crate::grid::{BitPlane, Direction, Pos};

const EVEN_COLS: u64 = 0x5555_5555_5555_5555;

/// A rectangle of cells whose left edge lies on a word of the plane, and its right edge too unless
/// it is the maze's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Window {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Window {
    pub(super) fn whole(floor: &BitPlane) -> Self {
        Self { rows: 0..floor.rows(), cols: 0..floor.cols() }
    }

    /// Holds every cell within `margin` of the box around `ends`. Once that is a good part of the
    /// maze, it is all of it: a second try would cost more than the smaller window saves.
    pub(super) fn around(floor: &BitPlane, ends: impl Iterator<Item = Pos>, margin: usize) -> Self {
        let (mut top, mut bottom, mut left, mut right) = (usize::MAX, 0, usize::MAX, 0);
        for end in ends {
            (top, bottom) = (top.min(end.row), bottom.max(end.row));
            (left, right) = (left.min(end.col), right.max(end.col));
        }
        let rows = top.saturating_sub(margin)..floor.rows().min(bottom + margin + 1);
        let cols = left.saturating_sub(margin) / 64 * 64
            ..floor.cols().min((right + margin + 1).next_multiple_of(64));
        let is_large = rows.len() * cols.len() > floor.rows() * floor.cols() / 4;
        if is_large { Self::whole(floor) } else { Self { rows, cols } }
    }

    /// This window's words of a row of `plane`.
    #[inline(always)]
    pub(super) fn row<'p>(&self, plane: &'p BitPlane, row: usize) -> &'p [u64] {
        &plane.row(row)[self.cols.start / 64..self.cols.end.div_ceil(64)]
    }
}

/// The cells of a window that are nodes: every `pitch`-th row and column from `origin`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Nodes {
    pub origin: Pos,
    pub pitch: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Nodes {
    pub(super) fn every_cell(window: &Window) -> Self {
        let origin = Pos::new(window.rows.start, window.cols.start);
        Self { origin, pitch: 1, rows: window.rows.len(), cols: window.cols.len() }
    }

    /// Most mazes have a wall at every second cell of every second row. The cells diagonal to those
    /// posts are then the only junctions, and the gaps between them mere passages: a quarter of the
    /// nodes, and half the steps.
    pub(super) fn lattice(floor: &BitPlane, window: &Window) -> Option<Self> {
        let Self { origin: corner, rows, cols, .. } = Self::every_cell(window);
        [(0, 0), (1, 1), (0, 1), (1, 0)].into_iter().find_map(|(down, right)| {
            let posts = EVEN_COLS << (1 - right);
            let mut post_rows = window.rows.clone().skip(1 - down).step_by(2);
            let all_stand = post_rows.all(|row| {
                window.row(floor, row).iter().fold(0, |all, word| all | word) & posts == 0
            });
            all_stand.then(|| Self {
                origin: Pos::new(corner.row + down, corner.col + right),
                pitch: 2,
                rows: (rows - down).div_ceil(2),
                cols: (cols - right).div_ceil(2),
            })
        })
    }

    pub(super) fn cell(&self, node: Pos) -> Pos {
        Pos::new(self.origin.row + node.row * self.pitch, self.origin.col + node.col * self.pitch)
    }

    pub(super) fn node(&self, cell: Pos) -> Option<Pos> {
        let along = |place: usize, first: usize, count: usize| {
            let offset = place.checked_sub(first)?;
            (offset.is_multiple_of(self.pitch) && offset / self.pitch < count)
                .then(|| offset / self.pitch)
        };
        let row = along(cell.row, self.origin.row, self.rows)?;
        Some(Pos::new(row, along(cell.col, self.origin.col, self.cols)?))
    }

    /// Whether the ends are all on nodes or all on gaps, so that each is equally far from a node.
    pub(super) fn treats_alike(&self, ends: &[Pos]) -> bool {
        ends.windows(2).all(|pair| self.node(pair[0]).is_some() == self.node(pair[1]).is_some())
    }

    /// The open nodes by which a route leaves or reaches `end`: itself, or those beside a gap.
    pub(super) fn doorways(&self, floor: &BitPlane, end: Pos) -> impl Iterator<Item = Pos> {
        let own = self.node(end);
        let beside = Direction::STRAIGHT.into_iter().map(move |direction| end.moved(direction, 1));
        let beside = beside.filter(move |&cell| own.is_none() && floor.get(cell));
        own.into_iter().chain(beside.filter_map(|cell| self.node(cell)))
    }
}
