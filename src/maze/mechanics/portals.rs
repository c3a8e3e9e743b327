//! Portals, with two ends, and hubs, with any number. A player on one end may jump to any other,
//! which costs 1.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Entry, Mechanic, Setup};
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Cell, Needs};

#[derive(Clone, Debug, Default)]
pub(crate) struct Portals {
    /// The ends of each portal, in reading order.
    ends: Vec<Vec<Pos>>,
    by_cell: FxHashMap<Pos, usize>,
}

impl Portals {
    pub(super) fn new(setup: &mut Setup) -> Result<Self, Error> {
        let mut by_name: BTreeMap<(&str, bool), Vec<Pos>> = BTreeMap::new();
        for (at, cell) in setup.cells(Needs::PORTALS | Needs::HUBS) {
            if let Cell::Portal(name) | Cell::Hub(name) = cell {
                by_name.entry((name, matches!(cell, Cell::Hub(_)))).or_default().push(at);
            }
        }
        let mut portals = Self::default();
        for ((name, is_hub), ends) in by_name {
            if !is_hub && ends.len() != 2 {
                let found =
                    if ends.len() == 1 { "no twin".into() } else { format!("{} ends", ends.len()) };
                return Err(Error::input(format!("portal {name} at {} has {found}", ends[0]))
                    .with_hint("each portal appears exactly twice"));
            }
            portals.by_cell.extend(ends.iter().map(|&at| (at, portals.ends.len())));
            portals.ends.push(ends);
        }
        Ok(portals)
    }

    /// The other ends of the portal at `at`.
    #[inline]
    pub(crate) fn jumps(&self, at: Pos) -> impl Iterator<Item = Pos> {
        let ends = self.by_cell.get(&at).map_or(&[][..], |&portal| &self.ends[portal]);
        ends.iter().copied().filter(move |&end| end != at)
    }

    /// The number of the hub at `at`, if it has so many ends that its jumps should be tried only once.
    #[inline]
    pub(crate) fn busy_hub(&self, at: Pos) -> Option<u32> {
        self.by_cell.get(&at).filter(|&&hub| self.ends[hub].len() > 3).map(|&hub| hub as u32)
    }

    pub(crate) fn joins(&self, from: Pos, to: Pos) -> bool {
        from != to && self.by_cell.get(&from).is_some_and(|own| self.by_cell.get(&to) == Some(own))
    }

    /// Every cell from which there is a jump.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Pos> {
        self.ends.iter().flatten().copied()
    }
}

impl Mechanic for Portals {
    #[inline]
    fn is_inert(&self, _: &Entry) -> bool {
        true
    }
}
