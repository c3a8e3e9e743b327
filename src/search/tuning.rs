//! Switches for tests and benchmarks, which force a search past any engine or shortcut. No answer
//! depends on them. They are no part of the library's promise.

use crate::lean::IS_LEAN;

bitflags::bitflags! {
    /// The ways to be quick. With all of them off, the general engine's best-first search is left.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Shortcuts: u32 {
        /// The wave in vector registers.
        const SMALL = 1;
        /// The flood, alone, by a lever or against fire.
        const FLOOD = 1 << 1;
        /// Jump point search.
        const JUMP_POINTS = 1 << 2;
        /// The searches for hexes, leaps, floors, turns and slides.
        const MOTION = 1 << 20;
        /// Their first try for a route of no detour.
        const DIVE = 1 << 21;
        /// A* on buckets over cells alone.
        const TERRAIN = 1 << 22;
        /// A short try of the general engine, where the ends of a large maze are near.
        const NEARBY = 1 << 23;
        /// Floods from one lever, key or portal to the next.
        const RELAY = 1 << 11;
        /// The flood over layers.
        const LAYERED = 1 << 12;
        /// The weighted and puzzle engines, with their regions.
        const PUZZLE = 1 << 3;
        /// The general engine's breadth-first search.
        const BREADTH_FIRST = 1 << 4;
        /// Trying that search before the puzzle engine, where layers are few.
        const FEW_LAYERS = 1 << 5;
        /// Taking every inventory as it comes, where they are few.
        const FEW_BITS = 1 << 6;
        /// Counting breaks from the outset, where they are few.
        const FEW_BREAKS = 1 << 7;
        /// A toll on each wall, for many breaks.
        const TOLLS = 1 << 8;
        /// One sweep for each lever, where their order is fixed.
        const LEG_BY_LEG = 1 << 9;
        /// Checking only the starts, where every move can be undone.
        const UNDOING = 1 << 10;
        /// The engine for many free levers.
        const MANY_LEVERS = 1 << 24;
        /// Its local search for short tours.
        const LOCAL_SEARCH = 1 << 25;
        /// Its dynamic programme for narrow roads.
        const CORRIDORS = 1 << 26;
        /// Trying its branch and bound before that programme.
        const BRANCHING_FIRST = 1 << 27;
        /// The engine for boxes and targets.
        const SOKOBAN = 1 << 28;
    }
}

/// The engines that a lean build leaves out.
const BULKY: Shortcuts = (Shortcuts::MANY_LEVERS.union(Shortcuts::SOKOBAN))
    .union(Shortcuts::MOTION.union(Shortcuts::RELAY).union(Shortcuts::PUZZLE))
    .union(Shortcuts::LAYERED);

/// How searches are to run.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// What may not be used.
    pub off: Shortcuts,
    /// How many states a quick way gets, before a thorough one takes over.
    pub patience: usize,
    /// Makes `check` settle for any route and any soft-lock, as it does when the best is out of reach.
    pub settles_for_any: bool,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { off: Shortcuts::empty(), patience: 200_000, settles_for_any: false }
    }
}

impl Tuning {
    #[inline(always)]
    pub(crate) fn allows(self, shortcut: Shortcuts) -> bool {
        !(IS_LEAN && BULKY.intersects(shortcut) || self.off.intersects(shortcut))
    }
}
