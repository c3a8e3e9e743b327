//! One-way cells: a step may enter one only by moving straight in its direction.

use super::{Entry, Mechanic, Setup};
use crate::error::Error;
use crate::maze::{Cell, Needs, Refusal};

/// It keeps no table, since a level may have very many of them.
#[derive(Clone, Debug)]
pub(crate) struct OneWay {
    is_in_force: bool,
}

impl OneWay {
    pub(super) fn new(setup: &mut Setup) -> Result<Self, Error> {
        Ok(Self { is_in_force: setup.needs.contains(Needs::ONE_WAY) })
    }
}

impl Mechanic for OneWay {
    #[inline]
    fn allow(&self, entry: &Entry) -> Result<(), Refusal> {
        let Some(way) = entry.way.filter(|_| entry.has_feature && self.is_in_force) else {
            return Ok(());
        };
        match entry.model.maze().feature(entry.to).and_then(Cell::arrow) {
            Some(arrow) if entry.model.topology().direction(way) != Some(arrow) => {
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
