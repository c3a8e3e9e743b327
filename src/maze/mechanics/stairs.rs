//! Stairs: in a maze that has any, floors are changed only from stairs to stairs.

use rustc_hash::FxHashSet;

use super::{Entry, Mechanic, Setup};
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Cell, Gait, Needs, Refusal};

#[derive(Clone, Debug)]
pub(crate) struct Stairs(FxHashSet<Pos>);

impl Stairs {
    pub(super) fn new(setup: &mut Setup) -> Result<Self, Error> {
        let stairs = setup.cells(Needs::STAIRS).filter(|(_, cell)| **cell == Cell::Stairs);
        Ok(Self(stairs.map(|(at, _)| at).collect()))
    }
}

impl Mechanic for Stairs {
    #[inline]
    fn allow(&self, entry: &Entry) -> Result<(), Refusal> {
        let is_barred = !self.0.is_empty()
            && entry.way.is_some_and(|way| entry.model.topology().stride(way).gait == Gait::Climb)
            && !(self.0.contains(&entry.from) && self.0.contains(&entry.to));
        if is_barred { Err(Refusal::NoStairs) } else { Ok(()) }
    }

    #[inline]
    fn is_inert(&self, _: &Entry) -> bool {
        true
    }
}
