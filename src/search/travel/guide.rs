//! The heuristic: the length on an empty board to the nearest of a few beacons. A beacon is a target,
//! or a portal with a toll for the least that is left after any jump.

use smallvec::SmallVec;

use super::landmarks::Bearings;
use super::length::{Length, length_of};
use crate::grid::Pos;
use crate::maze::Topology;

/// More targets than this are measured by their bounding box, and more portals as if next door.
const FEW: usize = 8;

/// A rectangle of cells, with both corners in it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Area {
    pub first: Pos,
    pub last: Pos,
}

impl Area {
    #[inline(always)]
    pub(super) fn nearest(self, at: Pos) -> Pos {
        let row = at.row.max(self.first.row).min(self.last.row);
        Pos::new(row, at.col.max(self.first.col).min(self.last.col))
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        let cols = self.first.col..=self.last.col;
        (self.first.row..=self.last.row)
            .flat_map(move |row| cols.clone().map(move |col| Pos::new(row, col)))
    }

    fn union(self, other: Self) -> Self {
        let (first, last) = ([self.first, other.first], [self.last, other.last]);
        Self {
            first: Pos::new(first[0].row.min(first[1].row), first[0].col.min(first[1].col)),
            last: Pos::new(last[0].row.max(last[1].row), last[0].col.max(last[1].col)),
        }
    }
}

impl From<Pos> for Area {
    fn from(at: Pos) -> Self {
        Self { first: at, last: at }
    }
}

/// The bound to one cell of a flat floor of squares, which is all that most searches need.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Aim {
    target: Pos,
    /// What a diagonal step saves on two straight ones.
    saving: u64,
    /// The bound is never more than this.
    ceiling: u64,
}

impl Aim {
    #[inline(always)]
    pub(super) fn rest<L: Length, const DIAGONAL: bool>(self, at: Pos) -> u64 {
        let (rows, cols) = at.gaps(self.target);
        let saved = if DIAGONAL { rows.min(cols) as u64 * self.saving } else { 0 };
        ((rows + cols) as u64 * L::STRAIGHT - saved).min(self.ceiling)
    }
}

/// The default knows nothing, and makes a search Dijkstra's.
#[derive(Clone, Debug, Default)]
pub(super) struct Guide {
    pub aim: Aim,
    /// Empty where the aim says it all.
    targets: SmallVec<[Area; FEW]>,
    /// How far from a target a search may stop.
    slack: u64,
    portals: SmallVec<[Pos; FEW]>,
    toll: u64,
    is_square: bool,
    pub bearings: Option<Bearings>,
}

/// What a guide is made from.
pub(super) struct Survey<'a> {
    pub topology: &'a Topology,
    pub is_square: bool,
    pub is_diagonal: bool,
    pub start: Pos,
    /// How many moves short of a target a search may stop.
    pub within: u32,
    /// Every cell from which, or to which, there is a jump.
    pub portals: &'a [Pos],
}

impl Guide {
    /// Becomes the guide that knows nothing.
    #[inline]
    pub(super) fn forget(&mut self) {
        self.targets.clear();
        self.portals.clear();
        (self.aim.ceiling, self.bearings) = (0, None);
    }

    #[inline]
    pub(super) fn aim_at<L: Length>(
        &mut self,
        targets: impl Iterator<Item = Area> + Clone,
        survey: &Survey,
    ) {
        let Survey { topology, is_square, is_diagonal, start, within, portals } = *survey;
        self.forget();
        if !topology.is_flat() {
            // Only on a flat floor is a rectangle's nearest cell also its cheapest.
            let cells = targets.flat_map(Area::cells);
            if cells.clone().nth(FEW).is_some() {
                return;
            }
            self.targets.extend(cells.map(Area::from));
        } else if targets.clone().nth(FEW).is_some() {
            self.targets.extend(targets.reduce(Area::union));
        } else {
            targets.for_each(|target| self.targets.push(target));
        }
        let saving = if is_diagonal { 2 * L::STRAIGHT - L::DIAGONAL } else { 0 };
        let Some(&Area { first: target, last }) = self.targets.first() else { return };
        (self.aim, self.is_square) = (Aim { target, saving, ceiling: u64::MAX }, is_square);
        self.slack = u64::from(within.min(1 << 20)) * L::DIAGONAL;
        if is_square && is_diagonal && within > 0 {
            // The cells within so many moves are a square, to which the bound can be exact.
            let by = within.min(1 << 20) as usize;
            for Area { first, last } in &mut self.targets {
                *first = Pos::new(first.row.saturating_sub(by), first.col.saturating_sub(by));
                *last = Pos::new(last.row + by, last.col + by);
            }
            self.slack = 0;
        }
        if let Some(onward) = portals.iter().map(|&end| self.on_foot::<L>(end, topology)).min() {
            self.toll = onward + L::STRAIGHT;
            if portals.len() <= FEW && self.toll < 2 * self.on_foot::<L>(start, topology) {
                self.portals.extend_from_slice(portals);
            } else {
                self.aim.ceiling = self.toll;
            }
        }
        let is_one_cell = self.targets.len() == 1 && target == last && within == 0;
        if is_square && is_one_cell && self.portals.is_empty() {
            self.targets.clear();
        }
    }

    /// Makes do with an aim at the one target, for a search that has better bounds besides.
    pub(super) fn simplify(&mut self) {
        if !self.portals.is_empty() {
            self.aim.ceiling = self.toll;
        }
        self.targets.clear();
        self.portals.clear();
    }

    /// Whether the aim is the whole of the bound on an empty board.
    #[inline]
    pub(super) fn is_simple(&self) -> bool {
        self.targets.is_empty()
    }

    #[inline(always)]
    fn between<L: Length>(&self, from: Pos, to: Pos, topology: &Topology) -> u64 {
        if self.is_square {
            Aim { target: to, ceiling: u64::MAX, ..self.aim }.rest::<L, true>(from)
        } else {
            length_of::<L>(topology.least_cost(from, to))
        }
    }

    #[inline]
    fn on_foot<L: Length>(&self, at: Pos, topology: &Topology) -> u64 {
        let each = self.targets.iter().map(|to| self.between::<L>(at, to.nearest(at), topology));
        each.fold(u64::MAX, u64::min).saturating_sub(self.slack)
    }

    /// The bound on an empty board. No step lowers it by more than its length.
    #[inline]
    pub(super) fn rest<L: Length>(&self, at: Pos, topology: &Topology) -> u64 {
        if self.is_simple() {
            return self.aim.rest::<L, true>(at);
        }
        let jumps = self.portals.iter().map(|&to| self.between::<L>(at, to, topology) + self.toll);
        jumps.fold(self.on_foot::<L>(at, topology).min(self.aim.ceiling), u64::min)
    }
}
