//! A solution as JSON.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::values::{CostJson, FloorsJson, Pair, PathJson, ReasonJson, Shown};
use crate::analysis::Solution;
use crate::layout::{Document, Floors};
use crate::maze::{Cell, Event, EventKind, Maze, Route};
use crate::settings::stated_rules;

#[derive(Serialize)]
struct SolutionJson<'a> {
    solved: bool,
    steps: Option<usize>,
    cost: Option<CostJson>,
    optimal: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<CostJson>,
    engine: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    visited: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    routes: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    route_cells: Option<usize>,
    rules: RulesJson,
    path: Option<PathJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    floors: Option<FloorsJson<'a>>,
    events: Vec<EventJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    smoothed: Option<SmoothedJson>,
    #[serde(flatten)]
    picture: Option<PictureJson>,
    #[serde(flatten)]
    world: Option<WorldJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<NearestJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<ReasonJson<'a>>,
}

struct RulesJson(Maze);

impl Serialize for RulesJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(stated_rules(&self.0).map(|(rule, value)| (rule.keyword(), value)))
    }
}

#[derive(Serialize)]
struct EventJson<'a> {
    step: usize,
    at: Pair,
    kind: Shown<EventKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    floor: Option<usize>,
}

impl<'a> EventJson<'a> {
    fn new(maze: &'a Maze, event: &Event) -> Self {
        let is_named = !matches!(
            event.kind,
            EventKind::Lever | EventKind::Break | EventKind::Push | EventKind::Floor
        );
        let name = maze.feature(event.at).filter(|_| is_named).and_then(Cell::name);
        let floor = Floors::of(maze).number(event.at);
        Self { step: event.step, at: event.at.into(), kind: Shown(event.kind), name, floor }
    }
}

#[derive(Serialize)]
struct SmoothedJson {
    waypoints: Vec<Pair>,
    jumps: Vec<usize>,
    length: f64,
    /// Always false: the proof is of the path.
    optimal: bool,
}

#[derive(Serialize)]
struct PictureJson {
    unit: &'static str,
    pixels: Option<Vec<[u32; 2]>>,
}

#[derive(Serialize)]
struct WorldJson {
    metres: Option<f64>,
    waypoints: Option<Vec<[f64; 2]>>,
}

#[derive(Serialize)]
struct NearestJson {
    at: Pair,
    steps: usize,
    cost: CostJson,
}

impl Document {
    /// Writes a solution of this maze as one line of JSON, as `--format json` does. The route is
    /// written as it is walked, so no copy of it is held.
    ///
    /// ```
    /// let document = mazeway::Document::read(b"S.E", &Default::default())?;
    /// let mut json = Vec::new();
    /// document.write_json(&document.maze().solve()?, &mut json)?;
    /// assert!(String::from_utf8(json)?.contains(r#""path": [[0,0], [0,1], [0,2]]"#));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_json(&self, solution: &Solution, mut out: impl Write) -> io::Result<()> {
        let (route, shown) = (solution.route(), solution.route().or(solution.nearest()));
        let events = shown.map_or(&[][..], Route::events);
        let floors = Floors::of(&self.maze);
        let mut as_solved = self.maze.clone();
        *as_solved.rules_mut() = *solution.rules();
        #[cfg(feature = "pictures")]
        let picture = self.unit().map(|unit| PictureJson {
            unit: unit.name(),
            pixels: shown.and_then(|route| self.pixels(route)),
        });
        #[cfg(not(feature = "pictures"))]
        let picture = None;
        let json = SolutionJson {
            solved: solution.is_solved(),
            steps: route.map(Route::steps),
            cost: route.map(Route::cost).map(CostJson),
            optimal: solution.is_optimal(),
            lower_bound: solution.lower_bound().map(CostJson),
            engine: solution.engine(),
            visited: solution.visited(),
            turns: route.and_then(Route::turns),
            routes: solution.routes(),
            route_cells: solution.route_cells(),
            rules: RulesJson(as_solved),
            path: shown.map(PathJson),
            floors: shown.and_then(|route| FloorsJson::new(route, floors)),
            events: events.iter().map(|event| EventJson::new(&self.maze, event)).collect(),
            smoothed: shown.and_then(|route| {
                let waypoints = route.smoothed()?.iter().map(|&at| at.into()).collect();
                Some(SmoothedJson {
                    waypoints,
                    jumps: route.smoothed_jumps().to_vec(),
                    length: (route.smoothed_length() * 1e6).round() / 1e6,
                    optimal: false,
                })
            }),
            picture,
            world: self.world.map(|_| WorldJson {
                metres: route.and_then(|route| self.metres(route)),
                waypoints: shown.and_then(|route| self.waypoints(route)),
            }),
            nearest: solution.nearest().map(|nearest| NearestJson {
                at: nearest.end().into(),
                steps: nearest.steps(),
                cost: CostJson(nearest.cost()),
            }),
            reason: solution.reason().map(|reason| ReasonJson::new(reason, floors)),
        };
        super::write_line(&mut out, json, self.doubts())
    }
}
