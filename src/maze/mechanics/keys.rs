//! Keys and doors. A key lasts, or else is spent on one door, which then stays open.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Effect, Entry, Item, Mechanic, Setup};
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Bits, Cell, Needs, Refusal, Topology};

/// A bit for each spent key of one name, and directly after those, for each of its doors.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pool {
    pub keys: Bits,
    pub doors: Bits,
    /// How many more keys are held from the start.
    pub held: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Key {
    /// All keys of one name share a bit.
    Lasting {
        bit: usize,
    },
    Spent {
        bit: usize,
        pool: Pool,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Door {
    Keyless,
    Lasting {
        key: usize,
    },
    /// Opens while more keys were taken than doors were opened.
    Spending {
        bit: usize,
        pool: Pool,
    },
}

impl Key {
    pub(crate) fn bit(&self) -> usize {
        let (Self::Lasting { bit } | Self::Spent { bit, .. }) = *self;
        bit
    }

    #[inline]
    pub(super) fn effect(&self, inventory: &[u64]) -> Effect {
        match (*self, Effect::gain(self.bit(), inventory)) {
            // With a key for every door, it no longer matters which were taken or opened. Setting
            // all their bits folds those inventories into one.
            (Self::Spent { pool: Pool { keys, doors, held }, .. }, Effect::Gains(_))
                if held + keys.count(inventory) + 1 == doors.len =>
            {
                Effect::Gains(Bits { first: keys.first, len: keys.len + doors.len })
            }
            (_, effect) => effect,
        }
    }
}

impl Door {
    #[inline]
    pub(super) fn effect(&self, inventory: &[u64]) -> Effect {
        match *self {
            Self::Lasting { key: bit } | Self::Spending { bit, .. }
                if Bits::has(inventory, bit) =>
            {
                Effect::Nothing
            }
            Self::Spending { bit, pool }
                if pool.held + pool.keys.count(inventory) > pool.doors.count(inventory) =>
            {
                Effect::Gains(Bits::one(bit))
            }
            _ => Effect::Locked,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Keys {
    keys: FxHashMap<Pos, Key>,
    doors: FxHashMap<Pos, Door>,
    last_bit: usize,
}

impl Keys {
    pub(super) fn new(setup: &mut Setup) -> Result<Self, Error> {
        let mut by_name: BTreeMap<&str, (Vec<Pos>, Vec<Pos>)> = BTreeMap::new();
        for (at, cell) in setup.cells(Needs::KEYS) {
            match cell {
                Cell::Key(name) => by_name.entry(name).or_default().0.push(at),
                Cell::Door(name) => by_name.entry(name).or_default().1.push(at),
                _ => {}
            }
        }
        let mut all = Self::default();
        for (name, (keys, doors)) in by_name {
            if doors.is_empty() || !(setup.is_locked)(name) {
                continue;
            }
            let held = setup.maze.hold().iter().filter(|held| *held == name).count();
            // For each cell, the number of the door that it is part of.
            let (numbers, count) = match setup.needs.contains(Needs::WIDE_DOORS) {
                true => wide_doors(&doors, setup.topology),
                false => ((0..doors.len()).collect(), doors.len()),
            };
            let is_spent = setup.needs.contains(Needs::SPENT_KEYS) && setup.maze.spends(name);
            if held >= if is_spent { count } else { 1 } {
                continue;
            } else if keys.is_empty() && held == 0 {
                all.doors.extend(doors.into_iter().map(|at| (at, Door::Keyless)));
            } else if is_spent && count > 1 {
                let packing = &mut setup.packing;
                let pool =
                    Pool { keys: packing.bits(keys.len()), doors: packing.bits(count), held };
                let spent = pool.keys.iter().map(|bit| Key::Spent { bit, pool });
                all.keys.extend(keys.into_iter().zip(spent));
                let spending =
                    numbers.iter().map(|n| Door::Spending { bit: pool.doors.first + n, pool });
                all.doors.extend(doors.into_iter().zip(spending));
            } else {
                // One door cannot use up its keys, so they may as well last.
                let bit = setup.packing.bits(1).first;
                all.keys.extend(keys.into_iter().map(|at| (at, Key::Lasting { bit })));
                all.doors.extend(doors.into_iter().map(|at| (at, Door::Lasting { key: bit })));
            }
        }
        Ok(Self { last_bit: setup.packing.used(), ..all })
    }

    pub(super) fn items(&self) -> impl Iterator<Item = (Pos, Item)> {
        let keys = self.keys.iter().map(|(&at, &key)| (at, Item::Key(key)));
        keys.chain(self.doors.iter().map(|(&at, &door)| (at, Item::Door(door))))
    }

    /// Where the bits of keys and doors end.
    pub(super) fn last_bit(&self) -> usize {
        self.last_bit
    }
}

/// Numbers the groups of these cells, which are in reading order, that share sides; and counts them.
fn wide_doors(cells: &[Pos], topology: &Topology) -> (Vec<usize>, usize) {
    let (mut numbers, mut count) = (vec![usize::MAX; cells.len()], 0);
    for first in 0..cells.len() {
        let (mut pending, is_new) = (vec![first], numbers[first] == usize::MAX);
        while let Some(index) = pending.pop() {
            if numbers[index] == usize::MAX {
                numbers[index] = count;
                pending.extend(
                    topology.sides(cells[index]).filter_map(|at| cells.binary_search(&at).ok()),
                );
            }
        }
        count += usize::from(is_new);
    }
    (numbers, count)
}

impl Mechanic for Keys {
    #[inline]
    fn admit(&self, entry: &Entry, layer: &[u64]) -> Result<(), Refusal> {
        match entry.find(&self.doors) {
            Some(door) if door.effect(layer) == Effect::Locked => Err(Refusal::Locked),
            _ => Ok(()),
        }
    }

    #[inline]
    fn enter(&self, entry: &Entry, layer: &mut [u64]) {
        if let Some(door) = entry.find(&self.doors) {
            door.effect(layer).apply(layer);
        }
        if let Some(key) = entry.find(&self.keys) {
            key.effect(layer).apply(layer);
        }
    }

    #[inline]
    fn is_inert(&self, entry: &Entry) -> bool {
        entry.find(&self.keys).is_none() && entry.find(&self.doors).is_none()
    }
}
