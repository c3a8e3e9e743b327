//! Where a route may end.

use super::{Field, Packing, State};
use crate::grid::Pos;
use crate::maze::{ExitRule, Maze, Needs};

#[derive(Clone, Debug)]
pub(super) enum Goal {
    Exits,
    Anywhere,
    /// Back at the start, where there are several: the state says which, and this has the cells that
    /// count for each.
    Home(Field, Vec<Vec<Pos>>),
}

impl Goal {
    /// `maze` is [spelled out](Maze::spelled_out).
    pub(super) fn new(maze: &Maze, needs: Needs, packing: &mut Packing) -> Self {
        if needs.contains(Needs::ROUND_TRIP) {
            let homes = maze.starts().iter().map(|&start| maze.cells_near(vec![start]));
            Self::Home(packing.field(maze.starts().len() as u32), homes.collect())
        } else if maze.exit_rule() == ExitRule::Anywhere {
            Self::Anywhere
        } else {
            Self::Exits
        }
    }

    /// Notes where a player has been put down.
    pub(super) fn begin(&self, maze: &Maze, state: &mut State) {
        if let Self::Home(start, _) = self {
            start.set(&mut state.layer, maze.starts().partition_point(|&at| at < state.at) as u32);
        }
    }

    #[inline]
    pub(super) fn is_met(&self, maze: &Maze, state: &State) -> bool {
        match self {
            Self::Exits => maze.is_exit(state.at),
            Self::Anywhere => true,
            Self::Home(start, homes) => {
                homes[start.get(&state.layer) as usize].binary_search(&state.at).is_ok()
            }
        }
    }
}
