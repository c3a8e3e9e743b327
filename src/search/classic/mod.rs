//! The textbook searches, to be watched and compared.

mod backtrack;
mod best_first;
mod breadth_first;
mod choice;
mod dead_end;
mod estimate;
mod event;
mod plan;
mod space;
#[cfg(test)]
pub(crate) mod tests;

pub use choice::{Algorithm, Order};
pub(crate) use event::Node;
pub use event::{SearchEvent, SearchEventKind};

use crate::error::Error;
use crate::maze::{Game, Walk};
use crate::progress::Progress;
use best_first::Priority;
use plan::Plan;
use space::Space;

/// What a textbook search came to.
pub(crate) struct Finding {
    pub walk: Option<Walk>,
    pub optimal: bool,
    /// Cells marked in any leg, each counted once.
    pub visited: usize,
}

/// Searches between the maze's own ends. `Auto` stands for backtracking here.
pub(crate) fn search(
    game: &Game,
    algorithm: Algorithm,
    order: Order,
    max_states: usize,
    progress: &Progress,
    observer: impl FnMut(SearchEvent),
) -> Result<Finding, Error> {
    let plan = Plan::new(game.maze(), algorithm)?;
    let mut space = Space::new(game, &plan, order, max_states, progress, observer);
    let mut walk: Option<Walk> = None;
    for leg in plan.legs() {
        space.begin_leg(leg);
        let found = match algorithm {
            Algorithm::Auto | Algorithm::Backtrack => backtrack::search(&mut space)?,
            Algorithm::Bfs => breadth_first::search(&mut space)?,
            Algorithm::Bidirectional => breadth_first::from_both_ends(&mut space)?,
            Algorithm::Dijkstra => best_first::search(&mut space, Priority::Cost)?,
            Algorithm::Astar => best_first::search(&mut space, Priority::CostAndEstimate)?,
            Algorithm::Greedy => best_first::search(&mut space, Priority::Estimate)?,
            Algorithm::DeadEnd => {
                dead_end::fill(&mut space)?;
                best_first::search(&mut space, Priority::Cost)?
            }
        };
        match (&mut walk, found) {
            (Some(walk), Some(found)) => walk.append(&found),
            (None, found @ Some(_)) => walk = found,
            (_, None) => {
                space.give_up_leg();
                walk = None;
                break;
            }
        }
    }
    let optimal = !matches!(algorithm, Algorithm::Auto | Algorithm::Backtrack | Algorithm::Greedy);
    Ok(Finding { walk, optimal, visited: space.visited() })
}
