//! What levers, keys and doors do to the bits of an inventory. Bits are only ever gained.

use std::ops::Range;

/// What entering a cell does to, or asks of, an inventory.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    /// Counts once the levers of `after` are pulled.
    Lever { bit: usize, after: Range<usize> },
    /// A key that lasts. All keys of one name share a bit.
    Key { bit: usize },
    /// `None` where the maze has no such key.
    Door { key: Option<usize> },
    /// One of `keys`, which the bits of `doors` directly follow.
    SpentKey { bit: usize, keys: Range<usize>, doors: Range<usize> },
    /// Opens while more of `keys` were taken than `doors` were opened.
    SpendingDoor { bit: usize, keys: Range<usize>, doors: Range<usize> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Nothing,
    Locked,
    /// At least one of these bits is new.
    Gains(Range<usize>),
}

impl Item {
    #[inline]
    pub(crate) fn effect(&self, bits: &[u64]) -> Effect {
        match self {
            Self::Door { key } if key.is_some_and(|key| has(bits, key)) => Effect::Nothing,
            Self::Door { .. } => Effect::Locked,
            Self::Lever { bit, .. }
            | Self::Key { bit }
            | Self::SpentKey { bit, .. }
            | Self::SpendingDoor { bit, .. }
                if has(bits, *bit) =>
            {
                Effect::Nothing
            }
            Self::Lever { after, .. } if count(bits, after) < after.len() => Effect::Nothing,
            // With a key for every door, it no longer matters which were taken or opened. Setting
            // all their bits folds those inventories into one.
            Self::SpentKey { keys, doors, .. } if count(bits, keys) + 1 == doors.len() => {
                Effect::Gains(keys.start..doors.end)
            }
            Self::SpendingDoor { keys, doors, .. } if count(bits, keys) == count(bits, doors) => {
                Effect::Locked
            }
            Self::Lever { bit, .. }
            | Self::Key { bit }
            | Self::SpentKey { bit, .. }
            | Self::SpendingDoor { bit, .. } => Effect::Gains(*bit..bit + 1),
        }
    }

    pub(crate) fn is_key(&self) -> bool {
        matches!(self, Self::Key { .. } | Self::SpentKey { .. })
    }

    pub(crate) fn is_keyless_door(&self) -> bool {
        matches!(self, Self::Door { key: None })
    }

    pub(crate) fn is_door(&self) -> bool {
        matches!(self, Self::Door { .. } | Self::SpendingDoor { .. })
    }
}

#[inline]
pub(crate) fn has(bits: &[u64], bit: usize) -> bool {
    bits[bit / 64] >> (bit % 64) & 1 != 0
}

#[inline]
pub(crate) fn add(bits: &mut [u64], gained: Range<usize>) {
    gained.for_each(|bit| bits[bit / 64] |= 1 << (bit % 64));
}

#[inline]
pub(crate) fn count(bits: &[u64], among: &Range<usize>) -> usize {
    let (mut bit, mut total) = (among.start, 0);
    while bit < among.end {
        let width = (among.end - bit).min(64 - bit % 64);
        total += (bits[bit / 64] >> (bit % 64) << (64 - width)).count_ones() as usize;
        bit += width;
    }
    total
}
