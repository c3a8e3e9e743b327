//! Breaks: so many chosen steps may enter a wall. Each entry counts, and the wall stays.

use super::{Entry, Mechanic, Setup};
use crate::error::Error;
use crate::maze::{Field, Needs, Refusal};

#[derive(Clone, Debug)]
pub(crate) struct Breaks {
    allowed: u32,
    used: Field,
}

impl Breaks {
    pub(super) fn new(setup: &mut Setup) -> Result<Self, Error> {
        let in_force = setup.needs.contains(Needs::BREAKS);
        let allowed = if in_force { setup.maze.rules().breaks } else { 0 };
        Ok(Self { allowed, used: setup.packing.field(allowed) })
    }

    pub(crate) fn used(&self) -> Field {
        self.used
    }
}

impl Mechanic for Breaks {
    #[inline]
    fn admit(&self, entry: &Entry, layer: &[u64]) -> Result<(), Refusal> {
        let is_barred = entry.is_wall && (entry.is_forced || self.used.get(layer) == self.allowed);
        if is_barred { Err(Refusal::Wall) } else { Ok(()) }
    }

    #[inline]
    fn enter(&self, entry: &Entry, layer: &mut [u64]) {
        if entry.is_wall {
            self.used.set(layer, self.used.get(layer) + 1);
        }
    }

    #[inline]
    fn is_inert(&self, entry: &Entry) -> bool {
        !entry.is_wall
    }
}
