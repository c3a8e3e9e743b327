//! Solutions and checks as the page shows them.

use mazeway::{Check, Document, Maze, Obstacle, Reason, Route, Solution};
use serde_json::{Value, json};

use crate::wording::spelled;
use crate::{Report, Result, index, indices, is_picture};

pub fn solution(document: &Document, solution: &Solution) -> Result<Report> {
    let maze = document.maze();
    let pixels = solution.route().and_then(|route| document.pixels(route));
    let picture = pixels.zip(document.unit()).map(|(pixels, unit)| {
        let route: Vec<_> = pixels.iter().map(|[x, y]| json!({ "x": x, "y": y })).collect();
        json!({ "unit": unit.name(), "route": route })
    });
    // The walls to remove and the cells reached are drawn on a board, never on a picture.
    let on_board = !is_picture(document);
    let json = json!({
        "route": solution.route().map(|found| route(maze, found)),
        "reason": solution.reason().map(|why| reason(maze, why, on_board)),
        "picture": picture,
    });
    let mut reached = Vec::new();
    if let Some(reason) = solution.reason().filter(|_| on_board) {
        reached.resize(maze.rows() * maze.cols(), 0);
        reason.reachable()?.for_each(|at| reached[index(maze, at)] = 1);
    }
    Ok(Report { json: json.to_string(), codes: reached })
}

pub fn soundness(maze: &Maze, check: &Check) -> String {
    let softlock = check.softlock().map(|walk| route(maze, walk));
    let unreachable = indices(maze, check.unreachable().iter().copied());
    json!({ "softlock": softlock, "unreachable": unreachable }).to_string()
}

fn route(maze: &Maze, route: &Route) -> Value {
    let events = route.events().iter();
    let events =
        events.map(|event| json!({ "at": index(maze, event.at), "kind": event.kind.to_string() }));
    json!({
        "steps": route.steps(),
        "cost": route.cost().to_string(),
        "path": indices(maze, route.path()),
        "events": events.collect::<Value>(),
    })
}

fn reason(maze: &Maze, reason: &Reason, with_walls: bool) -> Value {
    let walls = if with_walls { reason.walls() } else { None };
    let walls = walls.unwrap_or_default().iter().filter_map(|wall| match *wall {
        Obstacle::Cell(at) => Some(indices(maze, [at])),
        Obstacle::Between(a, b) => Some(indices(maze, [a, b])),
        _ => None,
    });
    json!({
        "message": spelled(reason),
        "remedy": with_walls.then(|| reason.remedy()),
        "at": reason.at().map(|at| index(maze, at)),
        "walls": walls.collect::<Value>(),
    })
}
