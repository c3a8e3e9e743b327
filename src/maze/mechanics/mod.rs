//! What happens on the cells. Each mechanic has a file, and is asked at each step of play.

mod breaks;
mod item;
mod keys;
mod levers;
mod one_way;
mod portals;

use rustc_hash::FxHashMap;

use self::breaks::Breaks;
pub(crate) use self::item::{Effect, Item};
use self::keys::Keys;
pub(crate) use self::keys::{Door, Key};
pub(crate) use self::levers::{Lever, Levers};
use self::one_way::OneWay;
pub(crate) use self::portals::Portals;
use super::model::Packing;
use super::{Cell, Maze, Model, Needs, Refusal, Way};
use crate::error::Error;
use crate::grid::Pos;

/// What a mechanic is built from.
pub(super) struct Setup<'a> {
    pub maze: &'a Maze,
    /// The mechanics that are in force.
    pub needs: Needs,
    pub is_locked: &'a dyn Fn(&str) -> bool,
    pub packing: Packing,
}

impl<'a> Setup<'a> {
    /// The maze's features in reading order, or none if no such `need` is in force.
    fn cells(&self, need: Needs) -> impl Iterator<Item = (Pos, &'a Cell)> + use<'a> {
        self.maze.features().take(if self.needs.intersects(need) { usize::MAX } else { 0 })
    }
}

/// A player about to enter a cell.
pub(super) struct Entry<'a> {
    pub model: &'a Model,
    pub to: Pos,
    /// `None` for a jump, and at the start.
    pub way: Option<Way>,
    pub is_wall: bool,
    pub has_feature: bool,
}

impl Entry<'_> {
    /// What a mechanic keeps for the cell. Bare cells are spared the look-up.
    #[inline]
    fn find<'t, T>(&self, table: &'t FxHashMap<Pos, T>) -> Option<&'t T> {
        if self.has_feature { table.get(&self.to) } else { None }
    }
}

/// A mechanic's say in play. It overrides only what it has a part in.
pub(super) trait Mechanic {
    /// Refuses an entry that is barred in every layer.
    #[inline]
    fn allow(&self, _: &Entry) -> Result<(), Refusal> {
        Ok(())
    }

    /// Refuses an entry that is barred in this layer.
    #[inline]
    fn admit(&self, _: &Entry, _: &[u64]) -> Result<(), Refusal> {
        Ok(())
    }

    /// Changes the layer, once every mechanic has admitted the player.
    #[inline]
    fn enter(&self, _: &Entry, _: &mut [u64]) {}

    /// Whether it neither reads nor changes the layer on this cell, so that a search need not ask.
    fn is_inert(&self, entry: &Entry) -> bool;

    /// Whether it lets the level be won.
    #[inline]
    fn is_done(&self, _: &[u64]) -> bool {
        true
    }
}

/// Declares the mechanics, in the order in which they claim their bits and are asked.
macro_rules! mechanics {
    ($($name:ident: $kind:ty),+ $(,)?) => {
        #[derive(Clone, Debug)]
        pub(super) struct Mechanics {
            $(pub $name: $kind,)+
            pub items: Vec<(Pos, Item)>,
            pub inventory_bits: usize,
        }

        impl Mechanics {
            pub(super) fn new(setup: &mut Setup) -> Result<Self, Error> {
                let mut all =
                    Self { $($name: <$kind>::new(setup)?,)+ items: Vec::new(), inventory_bits: 0 };
                all.items = item::list(&all.levers, &all.keys);
                all.inventory_bits = all.keys.last_bit();
                Ok(all)
            }
        }

        impl Mechanic for Mechanics {
            #[inline]
            fn allow(&self, entry: &Entry) -> Result<(), Refusal> {
                $(self.$name.allow(entry)?;)+
                Ok(())
            }

            #[inline]
            fn admit(&self, entry: &Entry, layer: &[u64]) -> Result<(), Refusal> {
                $(self.$name.admit(entry, layer)?;)+
                Ok(())
            }

            #[inline]
            fn enter(&self, entry: &Entry, layer: &mut [u64]) {
                $(self.$name.enter(entry, layer);)+
            }

            #[inline]
            fn is_inert(&self, entry: &Entry) -> bool {
                $(self.$name.is_inert(entry))&&+
            }

            #[inline]
            fn is_done(&self, layer: &[u64]) -> bool {
                $(self.$name.is_done(layer))&&+
            }
        }
    };
}

// Levers and keys come first, so that an inventory is the start of a layer.
mechanics! {
    levers: Levers,
    keys: Keys,
    breaks: Breaks,
    one_way: OneWay,
    portals: Portals,
}
