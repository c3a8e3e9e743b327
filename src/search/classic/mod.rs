//! The textbook searches, to be watched and compared.

mod backtrack;
mod best_first;
mod breadth_first;
mod choice;
mod dead_end;
mod event;
mod plan;
mod space;
#[cfg(test)]
pub(crate) mod tests;

pub use choice::{Algorithm, Order};
pub(crate) use event::Node;
pub use event::{SearchEvent, SearchEventKind};

use crate::error::Error;
use crate::grid::Direction;
use crate::maze::{Action, Actions, Model, Route, Walk};
use crate::search::budget::Budget;
use best_first::Priority;
use plan::Plan;
use space::Space;

/// What a textbook search came to.
pub(crate) struct Finding {
    pub route: Option<Route>,
    pub optimal: bool,
    /// Cells marked in any leg, each counted once.
    pub visited: usize,
}

/// Searches between the maze's own ends. `Auto` stands for backtracking here.
pub(crate) fn search(
    model: &Model,
    algorithm: Algorithm,
    order: Order,
    budget: Budget,
    observer: impl FnMut(SearchEvent),
) -> Result<Finding, Error> {
    let plan = Plan::new(model.maze(), algorithm)?;
    let mut space = Space::new(model, &plan, order, budget, observer)?;
    let mut actions: Option<Actions> = None;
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
        match (&mut actions, found) {
            (Some(actions), Some(found)) => actions.extend(found.iter()),
            (None, found @ Some(_)) => actions = found,
            (_, None) => {
                space.give_up_leg();
                actions = None;
                break;
            }
        }
    }
    let optimal = !matches!(algorithm, Algorithm::Auto | Algorithm::Backtrack | Algorithm::Greedy);
    let visited = space.visited();
    drop(space);
    Ok(Finding { route: actions.map(|actions| route_of(model, &actions)), optimal, visited })
}

/// Backtracking may find a route of millions of steps, which on a plain maze need not be played.
fn route_of(model: &Model, actions: &Actions) -> Route {
    if !model.maze().is_plain() {
        return Route::found(model, actions);
    }
    let mut walk = Walk::new(actions.start());
    for action in actions.iter() {
        if let Action::Step(way) = action {
            walk.push_run(Direction::ALL[usize::from(way.0)], 1);
        }
    }
    Route::plain(walk, model.maze().rules())
}
