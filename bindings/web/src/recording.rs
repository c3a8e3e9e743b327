//! A recorded search, a frame at a time.

use mazeway::{Algorithm, Replay, Waiting};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::{Report, index, indices};

/// More than a screen has room to list.
const LISTED: usize = 40;
/// A deeper stack shows as coloured cells alone.
const DEEPEST_TRACED: usize = 2000;

#[wasm_bindgen]
pub struct Recording(Replay);

impl From<Replay> for Recording {
    fn from(replay: Replay) -> Self {
        Self(replay)
    }
}

#[wasm_bindgen]
impl Recording {
    pub fn frame(&mut self, step: usize) -> Report {
        self.0.seek(step);
        let replay = &self.0;
        let maze = replay.maze();
        let ending = (replay.step() == replay.last_step()).then(|| replay.solution());
        let route = ending.and_then(|solution| solution.route());
        let stacked = replay.algorithm() == Algorithm::Backtrack;
        let path = match route {
            Some(route) => indices(maze, route.path()),
            None if stacked && replay.waiting_count() <= DEEPEST_TRACED => {
                indices(maze, replay.waiting(DEEPEST_TRACED).iter().rev().map(Waiting::at))
            }
            None => Vec::new(),
        };
        let next: Vec<_> = replay.waiting(LISTED).iter().map(Waiting::to_string).collect();
        let json = json!({
            "step": replay.step(),
            "lastStep": replay.last_step(),
            "at": replay.at().map(|at| index(maze, at)),
            "sentence": replay.sentence(),
            "leg": (replay.legs() > 1).then(|| replay.leg_title()),
            "visited": replay.visited(),
            "waiting": {
                "title": replay.waiting_title(),
                "count": replay.waiting_count(),
                "next": next,
            },
            "path": path,
            "result": ending.map(|solution| json!({
                "steps": route.map(|route| route.steps()),
                "cost": route.map(|route| route.cost().to_string()),
                "optimal": solution.is_optimal(),
            })),
        });
        let codes = replay.states().iter().map(|&state| state as u8).collect();
        Report { json: json.to_string(), codes }
    }
}
