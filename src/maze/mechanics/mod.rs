//! What happens on the cells. Each mechanic has a file, and is asked at each step of play.

mod boxes;
mod breaks;
mod facing;
mod hazards;
mod ice;
mod item;
mod keys;
mod levers;
mod one_way;
mod portals;
mod stairs;
mod switches;
mod warps;

use rustc_hash::FxHashMap;

pub(crate) use self::boxes::Boxes;
use self::breaks::Breaks;
pub(crate) use self::facing::Facing;
pub(crate) use self::hazards::{Hazard, Hazards};
use self::ice::Ice;
pub(crate) use self::item::{Effect, Item};
use self::keys::Keys;
pub(crate) use self::keys::{Door, Key};
pub(crate) use self::levers::{Lever, Levers};
use self::one_way::OneWay;
pub(crate) use self::portals::Portals;
use self::stairs::Stairs;
pub(crate) use self::switches::Switches;
pub(crate) use self::warps::Warps;
use super::model::Packing;
use super::{Action, Cell, Maze, Model, Needs, Refusal, Topology, Way};
use crate::error::Error;
use crate::grid::Pos;

/// What a mechanic is built from.
pub(super) struct Setup<'a> {
    pub maze: &'a Maze,
    pub topology: &'a Topology,
    /// The mechanics that are in force.
    pub needs: Needs,
    pub is_locked: &'a dyn Fn(&str) -> bool,
    pub packing: Packing,
}

impl<'a> Setup<'a> {
    /// The maze's pieces in reading order, or none if no such `need` is in force.
    fn cells(&self, need: Needs) -> impl Iterator<Item = (Pos, &'a Cell)> + use<'a> {
        self.maze.pieces().take(if self.needs.intersects(need) { usize::MAX } else { 0 })
    }
}

/// A player about to enter a cell.
pub(super) struct Entry<'a> {
    pub model: &'a Model,
    pub from: Pos,
    pub to: Pos,
    /// `None` for a jump, and at the start.
    pub way: Option<Way>,
    pub is_forced: bool,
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
    /// Fills in its part of the layer that play begins with.
    fn lay_out(&self, _: &mut [u64]) {}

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

    /// What the player is made to do next, having entered.
    #[inline]
    fn force(&self, _: &Entry) -> Option<Action> {
        None
    }

    /// Whether it neither reads nor changes the layer on this cell, so that a search need not ask.
    fn is_inert(&self, entry: &Entry) -> bool;

    /// Whether it lets the level be won.
    #[inline]
    fn is_done(&self, _: &[u64]) -> bool {
        true
    }

    /// Whether it can tell at a glance that it never will.
    #[inline]
    fn is_lost(&self, _: &[u64]) -> bool {
        false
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
            fn lay_out(&self, layer: &mut [u64]) {
                $(self.$name.lay_out(layer);)+
            }

            #[inline]
            fn force(&self, entry: &Entry) -> Option<Action> {
                None$(.or_else(|| self.$name.force(entry)))+
            }

            #[inline]
            fn is_lost(&self, layer: &[u64]) -> bool {
                $(self.$name.is_lost(layer))||+
            }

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
    stairs: Stairs,
    portals: Portals,
    warps: Warps,
    ice: Ice,
    switches: Switches,
    boxes: Boxes,
    hazards: Hazards,
    facing: Facing,
}
