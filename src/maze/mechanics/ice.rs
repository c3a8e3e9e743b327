//! Ice and conveyors: cells that force a further step, if that step is legal.

use rustc_hash::FxHashMap;

use super::{Entry, Mechanic, Setup};
use crate::error::Error;
use crate::grid::{Direction, Pos};
use crate::maze::{Action, Cell, Needs};

#[derive(Clone, Debug)]
pub(crate) struct Ice {
    everywhere: bool,
    /// A conveyor's direction, or `None` for ice.
    by_cell: FxHashMap<Pos, Option<Direction>>,
}

impl Ice {
    pub(super) fn new(setup: &mut Setup) -> Result<Self, Error> {
        // A conveyor comes after ice among a cell's parts, and so takes its place.
        let cells =
            setup.cells(Needs::ICE | Needs::CONVEYORS).filter_map(|(at, cell)| match cell {
                Cell::Ice => Some((at, None)),
                Cell::Conveyor(direction) => Some((at, Some(*direction))),
                _ => None,
            });
        Ok(Self { everywhere: setup.needs.contains(Needs::SLIDE), by_cell: cells.collect() })
    }
}

impl Mechanic for Ice {
    #[inline]
    fn force(&self, entry: &Entry) -> Option<Action> {
        match entry.find(&self.by_cell) {
            Some(&Some(direction)) => Some(Action::Step(direction.into())),
            None if !self.everywhere => None,
            _ => entry.way.map(Action::Step),
        }
    }

    #[inline]
    fn is_inert(&self, entry: &Entry) -> bool {
        !self.everywhere && entry.find(&self.by_cell).is_none()
    }
}
