//! Facing: the way of the last step, and what it costs to turn from it.

use super::{Entry, Mechanic, Setup};
use crate::error::Error;
use crate::maze::{Field, Gait, Needs, Topology, Way};

#[derive(Clone, Debug, Default)]
pub(crate) struct Facing {
    /// 0 before the first step, and else one more than the way's number.
    way: Field,
    at_start: Option<Way>,
    turn_cost: u64,
}

impl Facing {
    pub(super) fn new(setup: &mut Setup) -> Result<Self, Error> {
        if !setup.needs.intersects(Needs::TURN_COST | Needs::FEWEST_TURNS) {
            return Ok(Self::default());
        }
        let (rules, topology) = (setup.maze.rules(), setup.topology);
        Ok(Self {
            way: setup.packing.field(topology.ways().len() as u32),
            at_start: rules.facing.and_then(|direction| topology.way_toward(direction)),
            turn_cost: if setup.needs.contains(Needs::TURN_COST) {
                rules.turn_cost.into()
            } else {
                0
            },
        })
    }

    /// `None` before a first step that turns for free, and where facing does not matter.
    #[inline]
    pub(crate) fn way(&self, layer: &[u64]) -> Option<Way> {
        self.way.get(layer).checked_sub(1).map(|way| Way(way as u8))
    }

    /// Whether a tick that led to this layer was a turn from the way that was `faced`, which it updates.
    #[inline]
    pub(crate) fn has_turned(&self, faced: &mut Option<Way>, layer: &[u64]) -> bool {
        let before = std::mem::replace(faced, self.way(layer));
        before.is_some() && before != *faced
    }

    /// What turning adds to a chosen step.
    #[inline]
    pub(crate) fn toll(&self, topology: &Topology, layer: &[u64], way: Way) -> u64 {
        match self.way(layer) {
            Some(last) if self.turn_cost > 0 && topology.stride(way).gait != Gait::Climb => {
                self.turn_cost * u64::from(topology.notches_between(last, way))
            }
            _ => 0,
        }
    }
}

impl Mechanic for Facing {
    fn lay_out(&self, layer: &mut [u64]) {
        self.way.set(layer, self.at_start.map_or(0, |way| u32::from(way.0) + 1));
    }

    #[inline]
    fn enter(&self, entry: &Entry, layer: &mut [u64]) {
        if let Some(way) = entry.way.filter(|_| !self.is_inert(entry))
            && entry.model.topology().stride(way).gait != Gait::Climb
        {
            self.way.set(layer, u32::from(way.0) + 1);
        }
    }

    #[inline]
    fn is_inert(&self, _: &Entry) -> bool {
        self.way == Field::default()
    }
}
