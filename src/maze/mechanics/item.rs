//! Levers, keys and doors as one kind of thing: each reads an inventory, and may add to it. An
//! inventory's bits are only ever gained.

use super::keys::Keys;
use super::{Door, Key, Lever, Levers};
use crate::grid::Pos;
use crate::maze::Bits;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Item {
    Lever(Lever),
    Key(Key),
    Door(Door),
}

/// What entering an item's cell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Nothing,
    Locked,
    /// At least one of these bits is new.
    Gains(Bits),
}

impl Effect {
    #[inline]
    pub(super) fn gain(bit: usize, inventory: &[u64]) -> Self {
        if Bits::has(inventory, bit) { Self::Nothing } else { Self::Gains(Bits::one(bit)) }
    }

    #[inline]
    pub(crate) fn apply(self, inventory: &mut [u64]) {
        if let Self::Gains(bits) = self {
            bits.set(inventory);
        }
    }
}

impl Item {
    #[inline]
    pub(crate) fn effect(&self, inventory: &[u64]) -> Effect {
        match self {
            Self::Lever(lever) => lever.effect(inventory),
            Self::Key(key) => key.effect(inventory),
            Self::Door(door) => door.effect(inventory),
        }
    }

    pub(crate) fn is_door(&self) -> bool {
        matches!(self, Self::Door(_))
    }

    pub(crate) fn is_keyless_door(&self) -> bool {
        matches!(self, Self::Door(Door::Keyless))
    }

    pub(crate) fn spends_a_key(&self) -> bool {
        matches!(self, Self::Door(Door::Spending { .. }))
    }
}

/// Every item, in reading order.
pub(super) fn list(levers: &Levers, keys: &Keys) -> Vec<(Pos, Item)> {
    let levers = levers.iter().map(|(at, lever)| (at, Item::Lever(lever)));
    let mut items: Vec<_> = levers.chain(keys.items()).collect();
    items.sort_by_key(|&(at, _)| at);
    items
}
