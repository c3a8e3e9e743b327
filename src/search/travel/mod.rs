//! A* on buckets, for a game loop. A state is a cell, on any ground and under any topology.
//!
//! Each mover has a [`chart`] that is drawn where searches go and mended where the maze is edited,
//! and a search wipes off only what it touched. So a query costs the ground that it searches, and
//! a warm one allocates nothing. A level's own player is served too, until a search meets something
//! that a cell alone cannot stand for.

mod chart;
mod errand;
mod guide;
mod kernel;
pub(crate) mod landmarks;
mod length;
mod links;
mod search;
#[cfg(test)]
mod tests;

pub(crate) use self::errand::Errand;
use self::landmarks::Landmarks;
use self::length::{Length, Surd};
use self::search::Search;
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Actions, Cost, Maze, Needs, Topology};
use crate::progress::Progress;

/// What a state of one cell can follow.
const GROUND: Needs = Needs::of(&[
    Needs::COSTS,
    Needs::FREE_CELLS,
    Needs::FENCES,
    Needs::DIAGONALS,
    Needs::TOPOLOGIES,
    Needs::STAIRS,
    Needs::ONE_WAY,
    Needs::PORTALS,
    Needs::HUBS,
    Needs::JOINED,
    Needs::SIZE,
    Needs::KEYS,
    Needs::SPENT_KEYS,
    Needs::HELD_KEYS,
    Needs::WIDE_DOORS,
    Needs::GATES,
]);

/// The player's search may also pass these by, since they act only on their own cells.
pub(crate) const SERVES_PLAYER: Needs = Needs::of(&[
    GROUND,
    Needs::ICE,
    Needs::CONVEYORS,
    Needs::WARPS,
    Needs::FORCED_JUMPS,
    Needs::TIMED,
]);

/// A mover has no part in the level's goals, and breaks and pushes nothing.
pub(crate) const SERVES_MOVERS: Needs = Needs::of(&[
    GROUND,
    Needs::LEVERS,
    Needs::BOXES,
    Needs::BREAKS,
    Needs::IMPLIED_GOALS,
    Needs::ANYWHERE,
    Needs::ROUND_TRIP,
]);

/// What is searched.
#[derive(Clone, Copy)]
pub(crate) struct Ground<'a> {
    pub maze: &'a Maze,
    pub topology: &'a Topology,
    pub needs: Needs,
    pub landmarks: Option<&'a Landmarks>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// The cheapest way to a target ends here.
    At(Pos),
    /// Every cell that can be reached has its cost, and none is a target.
    Exhausted,
    Unfinished,
    /// The player met something that takes another engine.
    Declined,
}

/// The charts of one maze, and one search on them.
#[derive(Clone, Debug)]
pub(crate) struct Travel(Searches);

#[derive(Clone, Debug)]
enum Searches {
    Whole(Search<u32>),
    Surd(Search<Surd>),
}

/// Does the same to either kind of search.
macro_rules! either {
    ($searches:expr, $search:ident => $work:expr) => {
        match $searches {
            Searches::Whole($search) => $work,
            Searches::Surd($search) => $work,
        }
    };
}

impl Travel {
    pub(crate) fn new(needs: Needs) -> Self {
        Self(match needs.contains(Needs::ROOT_DIAGONALS) {
            true => Searches::Surd(Search::default()),
            false => Searches::Whole(Search::default()),
        })
    }

    /// Draws the player's whole chart now, so that no query waits for it.
    #[cfg(feature = "cli")]
    pub(crate) fn draw_chart(&mut self, maze: &Maze) -> Result<(), Error> {
        either!(&mut self.0, search => {
            search.release();
            search.take_chart(maze, None).map(|()| search.charts[0].draw_all(maze))
        })
    }

    /// Starts a search, in place of any other.
    #[inline]
    pub(crate) fn begin(&mut self, ground: Ground, errand: &Errand) -> Result<(), Error> {
        either!(&mut self.0, search => search.begin(ground, errand))
    }

    /// Expands at most `work` more cells.
    #[inline]
    pub(crate) fn run(
        &mut self,
        ground: Ground,
        work: usize,
        progress: &Progress,
    ) -> Result<Status, Error> {
        either!(&mut self.0, search => search.run(ground, work, progress))
    }

    /// Whether the search aims at the open cells nearest to its target, in place of it.
    pub(crate) fn has_stand_ins(&self) -> bool {
        either!(&self.0, search => search.stand_ins.is_some())
    }

    /// Of the cells that an exhausted search reached, the nearest to a target.
    pub(crate) fn nearest(&self, ground: Ground, errand: &Errand) -> Option<Pos> {
        either!(&self.0, search => search.nearest(ground, errand))
    }

    /// The cost of the cheapest way to a cell of the maze, if the search has found it.
    #[inline]
    pub(crate) fn cost_to(&self, at: Pos) -> Option<Cost> {
        match &self.0 {
            Searches::Whole(search) => search.length_to(at).map(u32::cost),
            Searches::Surd(search) => search.length_to(at).map(Surd::cost),
        }
    }

    /// Adds each cell that has such a cost to `cells`, some of them more than once.
    pub(crate) fn list_reached(&self, cells: &mut Vec<Pos>) {
        either!(&self.0, search => {
            let touched = search.queue.items().map(|spot| spot.at());
            cells.extend(touched.filter(|&at| search.length_to(at).is_some()));
        })
    }

    /// The cell before one that has a cost, unless that is a start.
    pub(crate) fn previous(&self, topology: &Topology, at: Pos) -> Option<Pos> {
        either!(&self.0, search => search.step_back(topology, at).map(|(_, from)| from))
    }

    /// Writes the way to a cell that has a cost.
    #[inline]
    pub(crate) fn trace(&self, topology: &Topology, at: Pos, actions: &mut Actions) {
        either!(&self.0, search => search.trace(topology, at, actions))
    }

    /// What the last errand's mover pays for a cell that a straight line may cross.
    pub(crate) fn price_if_clear(&mut self, maze: &Maze, at: Pos) -> Option<u16> {
        either!(&mut self.0, search => {
            let node = search.charts[0].node(maze, at);
            (node.flags & chart::CLEAR != 0).then_some(node.price)
        })
    }

    /// Wipes the search off its chart. It is quickest while those cells are still in the cache.
    #[inline]
    pub(crate) fn release(&mut self) {
        either!(&mut self.0, search => search.release())
    }

    /// Must be told of every edit, with the needs of what the cell held before. If asked to `keep`
    /// the search, it does so unless the edit bears on it, and says whether it did.
    pub(crate) fn edit(&mut self, ground: Ground, at: Pos, old: Needs, keep: bool) -> bool {
        either!(&mut self.0, search => search.edit(ground, at, old, keep))
    }
}
