//! Levers: all must be pulled before an exit counts, the numbered ones in order.

use rustc_hash::FxHashMap;

use super::{Effect, Entry, Mechanic, Setup};
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Bits, Cell, Needs};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lever {
    pub bit: usize,
    /// It counts once these are pulled.
    pub after: Bits,
    /// It has no number, so no other lever waits for it.
    pub is_free: bool,
}

impl Lever {
    #[inline]
    pub(super) fn effect(&self, inventory: &[u64]) -> Effect {
        if self.after.all(inventory) { Effect::gain(self.bit, inventory) } else { Effect::Nothing }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Levers {
    by_cell: FxHashMap<Pos, Lever>,
    bits: Bits,
}

impl Levers {
    pub(super) fn new(setup: &mut Setup) -> Result<Self, Error> {
        let mut levers: Vec<(Option<u32>, Pos)> = (setup.cells(Needs::LEVERS))
            .filter_map(|(at, cell)| match cell {
                Cell::Lever => Some((None, at)),
                Cell::NumberedLever(number) => Some((Some(*number), at)),
                _ => None,
            })
            .collect();
        levers.sort_unstable();
        let bits = Bits { first: setup.packing.used(), len: levers.len() };
        let (mut by_cell, mut after) = (FxHashMap::default(), Bits::default());
        for group in levers.chunk_by(|a, b| a.0 == b.0) {
            let (own, is_free) = (setup.packing.bits(group.len()), group[0].0.is_none());
            let placed = group.iter().zip(own.iter());
            by_cell.extend(placed.map(|(&(_, at), bit)| (at, Lever { bit, after, is_free })));
            if !is_free {
                after = own;
            }
        }
        Ok(Self { by_cell, bits })
    }

    pub(crate) fn len(&self) -> usize {
        self.bits.len
    }

    /// In no particular order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Pos, Lever)> {
        self.by_cell.iter().map(|(&at, &lever)| (at, lever))
    }

    /// Whether there is a lever at `at` that has counted.
    pub(crate) fn is_pulled(&self, layer: &[u64], at: Pos) -> bool {
        self.by_cell.get(&at).is_some_and(|lever| Bits::has(layer, lever.bit))
    }

    #[inline]
    pub(crate) fn all_pulled(&self, inventory: &[u64]) -> bool {
        self.bits.all(inventory)
    }
}

impl Mechanic for Levers {
    #[inline]
    fn enter(&self, entry: &Entry, layer: &mut [u64]) {
        if let Some(lever) = entry.find(&self.by_cell) {
            lever.effect(layer).apply(layer);
        }
    }

    #[inline]
    fn is_inert(&self, entry: &Entry) -> bool {
        entry.find(&self.by_cell).is_none()
    }

    #[inline]
    fn is_done(&self, layer: &[u64]) -> bool {
        self.all_pulled(layer)
    }
}
