//! One-way cells: a step may enter one only by moving straight in its direction.

use rustc_hash::FxHashMap;

use super::{Entry, Mechanic, Setup};
use crate::error::Error;
use crate::grid::{Direction, Pos};
use crate::maze::{Cell, Needs, Refusal};

#[derive(Clone, Debug)]
pub(crate) struct OneWay(FxHashMap<Pos, Direction>);

impl OneWay {
    pub(super) fn new(setup: &mut Setup) -> Result<Self, Error> {
        let arrows = setup.cells(Needs::ONE_WAY).filter_map(|(at, cell)| match cell {
            Cell::OneWay(direction) => Some((at, *direction)),
            _ => None,
        });
        Ok(Self(arrows.collect()))
    }
}

impl Mechanic for OneWay {
    #[inline]
    fn allow(&self, entry: &Entry) -> Result<(), Refusal> {
        match (entry.find(&self.0), entry.way) {
            (Some(&arrow), Some(way)) if entry.model.topology().direction(way) != Some(arrow) => {
                Err(Refusal::OneWay(arrow))
            }
            _ => Ok(()),
        }
    }

    #[inline]
    fn is_inert(&self, _: &Entry) -> bool {
        true
    }
}
