//! What is wrong with a route, in words.

use crate::analysis::names::{door_at, lever_at, levers, one_way_rule};
use crate::grid::{Direction, Pos};
use crate::maze::{Model, Needs, Refusal, State};
use crate::words::{Message, mention, message};

/// Why a move toward `to` is refused. There is no such cell where it leaves the maze.
pub(super) fn objection(model: &Model, to: Option<Pos>, refusal: Refusal) -> Message {
    let (maze, needs) = (model.maze(), model.needs());
    let Some(to) = to else { return message!("leaves the maze") };
    match refusal {
        Refusal::Wall if needs.contains(Needs::BREAKS) => {
            message!("enters the wall at {to} with no break left")
        }
        Refusal::Wall | Refusal::Outside => message!("runs into the wall at {to}"),
        Refusal::WallBetween => message!("crosses the wall between there and {to}"),
        Refusal::Corner => {
            message!(
                "cuts a corner to {to}, which {} forbids",
                mention("corners").with(maze.rules().corners)
            )
        }
        Refusal::OneWay(arrow) => message!("enters {to}, which {}", one_way_rule(arrow)),
        Refusal::Locked if needs.contains(Needs::SPENT_KEYS) => {
            message!("enters {} with no key to spend", door_at(maze, to))
        }
        Refusal::Locked => message!("enters {} without its key", door_at(maze, to)),
        Refusal::NoPortal => {
            message!("goes to {to}, which is neither a neighbour nor a portal's twin")
        }
    }
}

/// Why no action leads from one cell of a path to the next.
pub(super) fn stray_move(model: &Model, from: Pos, to: Pos) -> Message {
    match Direction::between(from, to) {
        _ if !model.maze().contains(to) => objection(model, None, Refusal::Outside),
        _ if from == to => message!("stays where it is"),
        Some(_) => message!("goes diagonally to {to}, which needs {}", mention("diagonal")),
        None => objection(model, Some(to), Refusal::NoPortal),
    }
}

/// What is left to do in the last state of a route, if it has not won.
pub(super) fn shortfall(model: &Model, state: &State) -> Option<Message> {
    let (maze, end) = (model.maze(), state.at);
    if model.is_won(state) {
        return None;
    } else if !maze.is_exit(end) {
        return Some(message!("it ends at {end}, which is not an exit"));
    }
    let lever = levers(maze).find(|&at| !model.levers().is_pulled(&state.layer, at))?;
    Some(message!("it ends at the exit {end}, but {} is not pulled", lever_at(maze, lever)))
}
