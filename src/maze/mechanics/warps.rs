//! Warps: entering one forces a jump, which costs 1, to the one landing of its name.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Entry, Mechanic, Setup};
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Action, Cell, Needs};

#[derive(Clone, Debug)]
pub(crate) struct Warps {
    landings: FxHashMap<Pos, Pos>,
    /// In an eased model, the jump is the player's choice.
    are_forced: bool,
}

impl Warps {
    pub(super) fn new(setup: &mut Setup) -> Result<Self, Error> {
        let (mut by_name, mut landings) = (BTreeMap::new(), FxHashMap::default());
        for (at, cell) in setup.cells(Needs::WARPS) {
            if let Cell::Landing(name) = cell
                && let Some(first) = by_name.insert(name, at)
            {
                return Err(Error::input(format!(
                    "landing {name} is at {first}, and again at {at}"
                ))
                .with_hint("the warps of one name have one landing"));
            }
        }
        for (at, cell) in setup.cells(Needs::WARPS) {
            if let Cell::Warp(name) = cell {
                let lacking = || Error::input(format!("warp {name} at {at} has no landing"));
                landings.insert(at, *by_name.get(name).ok_or_else(lacking)?);
            }
        }
        Ok(Self { landings, are_forced: setup.needs.contains(Needs::FORCED_JUMPS) })
    }

    /// Each warp with its landing, in no particular order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Pos, Pos)> {
        self.landings.iter().map(|(&warp, &landing)| (warp, landing))
    }

    /// Where a player may choose to jump to from `at`.
    #[inline]
    pub(crate) fn optional_jump(&self, at: Pos) -> Option<Pos> {
        if self.are_forced { None } else { self.landings.get(&at).copied() }
    }
}

impl Mechanic for Warps {
    #[inline]
    fn force(&self, entry: &Entry) -> Option<Action> {
        entry.find(&self.landings).filter(|_| self.are_forced).map(|&to| Action::Jump(to))
    }

    #[inline]
    fn is_inert(&self, entry: &Entry) -> bool {
        self.force(entry).is_none()
    }
}
