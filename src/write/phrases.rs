//! The words that summaries and captions share.

use crate::analysis::{Reason, Solution};
use crate::layout::Floors;
use crate::maze::{Cell, Cost, Event, EventKind, ExitRule, Maze, Minimise, Move, Needs, Route};
use crate::words::counted;

/// A longer count of routes is rounded.
const MAX_DIGITS: usize = 20;

/// Reads as "9 steps, 2 pushes, cost 12". `cost` is the route's, to as many places as are wanted.
pub(super) fn length(maze: &Maze, route: &Route, cost: &str) -> String {
    let minimise = maze.rules().minimise;
    let mut parts = vec![counted(route.steps(), "step")];
    let pushes = route.events().iter().filter(|event| event.kind == EventKind::Push).count();
    if pushes > 0 && minimise != Minimise::Pushes {
        parts.push(counted(pushes, "push"));
    }
    parts.extend(Some(waits(maze, route)).filter(|&n| n > 0).map(|n| counted(n, "wait")));
    parts.extend(route.turns().map(|turns| counted(turns, "turn")));
    if minimise != Minimise::Cost || route.cost() != Cost::from(route.steps() as u64) {
        parts.push(format!("cost {cost}{}", unit(maze)));
    }
    parts.join(", ")
}

fn waits(maze: &Maze, route: &Route) -> usize {
    if !maze.needs().intersects(Needs::HAZARDS) {
        return 0;
    }
    route.walk.runs().filter(|run| run.0 == Move::Wait).count()
}

/// What follows a cost that counts only moves or pushes.
pub(super) fn unit(maze: &Maze) -> String {
    match maze.rules().minimise {
        Minimise::Cost => String::new(),
        counted => format!(" in {counted}"),
    }
}

/// The events that are told one by one. Pushes are too many, and are only counted.
pub(super) fn landmarks(route: &Route) -> impl Iterator<Item = &Event> {
    route.events().iter().filter(|event| event.kind != EventKind::Push)
}

/// Reads as "key a", "lever 2" or "climb".
pub(super) fn event(maze: &Maze, event: &Event) -> String {
    let named = maze.pieces_at(event.at).iter().find_map(|piece| match (event.kind, piece) {
        (EventKind::Lever, Cell::NumberedLever(number)) => Some(format!("lever {number}")),
        (EventKind::Door, Cell::Door(name)) => Some(format!("door {}", Cell::door_label(name))),
        (EventKind::Portal, Cell::Hub(name)) => Some(format!("hub {name}")),
        (EventKind::Key | EventKind::Portal | EventKind::Warp | EventKind::Switch, _) => {
            Some(format!("{} {}", event.kind, piece.name()?))
        }
        _ => None,
    });
    match event.kind {
        EventKind::Floor => "climb".to_owned(),
        kind => named.unwrap_or_else(|| kind.to_string()),
    }
}

/// Whether a route that wins ends on what a person would call an exit.
pub(super) fn ends_at_exit(maze: &Maze, route: &Route) -> bool {
    let has_exits = matches!(
        maze.exit_rule_in_force(),
        ExitRule::Marked | ExitRule::Border | ExitRule::OtherBorder
    );
    has_exits && maze.rules().within == 0 || maze.is_exit(route.end())
}

/// Reads as "3 cheapest routes, over 6 cells".
pub(super) fn census(solution: &Solution) -> Option<String> {
    let routes = solution.routes().filter(|_| solution.is_solved())?;
    let cells = counted(solution.route_cells()?, "cell");
    let routes = match routes.len() {
        _ if routes == "1" => "1 cheapest route".to_owned(),
        ..=MAX_DIGITS => format!("{routes} cheapest routes"),
        digits => {
            format!("about {}.{}e{} cheapest routes", &routes[..1], &routes[1..3], digits - 1)
        }
    };
    Some(format!("{routes}, over {cells}"))
}

/// Reads as "smoothed to length 7.28, by (0,0) (2,7)".
pub(super) fn smoothed(route: &Route) -> Option<String> {
    const MOST_LISTED: usize = 12;
    let waypoints = match route.smoothed()? {
        many if many.len() > MOST_LISTED => counted(many.len(), "waypoint"),
        few => Vec::from_iter(few.iter().map(ToString::to_string)).join(" "),
    };
    Some(format!("smoothed to length {:.2}, by {waypoints}", route.smoothed_length()))
}

/// What follows a reason in a maze of several floors: "; (5,3) is on floor 1".
pub(super) fn floor_of_reason(maze: &Maze, reason: &Reason) -> String {
    let on_floor = |at| Some(format!("; {at} is on floor {}", Floors::of(maze).number(at)?));
    reason.at().and_then(on_floor).unwrap_or_default()
}
