//! A solution in words or letters.

use super::{Overlay, phrases};
use crate::analysis::Solution;
use crate::error::{Error, printable};
use crate::grid::Direction;
use crate::layout::{Document, Floors};
use crate::maze::{Event, EventKind, Maze, Move, Route};

/// A summary names this many events at the most.
const MAX_EVENTS: usize = 40;

/// Reads as "16 steps: start (0,0) → lever (0,4) → exit (4,4)", with `goal` for "exit".
pub(crate) fn itinerary(maze: &Maze, route: &Route, goal: &str) -> String {
    let (floors, length) =
        (Floors::of(maze), phrases::length(maze, route, &route.cost().to_string()));
    let stop = |event: &Event| {
        let is_arrival =
            matches!(event.kind, EventKind::Portal | EventKind::Warp | EventKind::Floor);
        let to = if is_arrival { " to" } else { "" };
        format!("{}{to} {}", phrases::event(maze, event), floors.place(event.at))
    };
    let mut events = phrases::landmarks(route);
    let mut stops = vec![format!("start {}", floors.place(route.start()))];
    stops.extend(events.by_ref().take(MAX_EVENTS).map(stop));
    if let more @ 1.. = events.count() {
        stops.push(format!("{more} more"));
    }
    stops.push(format!("{goal} {}", floors.place(route.end())));
    printable(&format!("{length}: {}", stops.join(" → ")))
}

impl Solution {
    /// One line that sums up this solution of `maze`.
    ///
    /// ```
    /// let maze: mazeway::Maze = "S.E.L".parse()?;
    /// assert_eq!(maze.solve()?.summary(&maze), "6 steps: start (0,0) → lever (0,4) → exit (0,2)");
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn summary(&self, maze: &Maze) -> String {
        let mut parts = Vec::new();
        let goal = |route| if phrases::ends_at_exit(maze, route) { "exit" } else { "end" };
        parts.extend(self.route().map(|route| itinerary(maze, route, goal(route))));
        parts.extend(phrases::census(self));
        if self.is_solved() && !self.is_optimal() {
            parts.push("not proven shortest".to_owned());
            parts.extend(self.lower_bound().map(|bound| format!("no route costs under {bound}")));
        }
        parts.extend(self.reason().map(|reason| {
            printable(&format!("no route: {reason}{}", phrases::floor_of_reason(maze, reason)))
        }));
        parts.extend(self.nearest().map(|route| itinerary(maze, route, "nearest")));
        parts.extend(self.route().or(self.nearest()).and_then(phrases::smoothed));
        parts.join("; ")
    }
}

impl Route {
    /// The chosen moves as the letters `U`, `D`, `L` and `R`, with `.` for a wait. Any other move has
    /// none, and is an error.
    ///
    /// ```
    /// let solution = "S.\n#E".parse::<mazeway::Maze>()?.solve()?;
    /// assert_eq!(solution.route().unwrap().moves()?, "RD");
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn moves(&self) -> Result<String, Error> {
        let mut letters = String::with_capacity(self.steps());
        for (way, _) in self.chosen_moves() {
            letters.push(match way {
                Move::Step(Direction::North) => 'U',
                Move::Step(Direction::South) => 'D',
                Move::Step(Direction::West) => 'L',
                Move::Step(Direction::East) => 'R',
                Move::Wait => '.',
                _ => {
                    let what = match way {
                        Move::Jump => "a portal jump",
                        Move::Leap => "a leap",
                        Move::Climb => "a change of floor",
                        _ => "a diagonal",
                    };
                    let step = letters.len() + 1;
                    let message =
                        format!("step {step} is {what}, which U, D, L and R cannot spell");
                    return Err(Error::usage(message)
                        .with_hint("the path lists every cell, as in the json format"));
                }
            });
        }
        Ok(letters)
    }
}

impl Document {
    /// The maze with a solution drawn on it and the summary below, as `--format text` prints it.
    /// A maze too big to read gets the summary alone. `colour` adds ANSI escape codes.
    ///
    /// ```
    /// let document = mazeway::Document::read(b"S..\n##E", &Default::default())?;
    /// let text = document.to_text(&document.maze().solve()?, false);
    /// assert_eq!(text, "S───╮\n# # E\n3 steps: start (0,0) → exit (1,2)\n");
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn to_text(&self, solution: &Solution, colour: bool) -> String {
        let picture = self.is_readable().then(|| self.draw_text(&Overlay::of(solution), colour));
        let metres = solution.route().and_then(|route| self.metres(route));
        let metres = metres.map(|metres| format!("; {} m", (metres * 1e3).round() / 1e3));
        // The picture marks the walls to remove, which a reader would take to be enough.
        let reason = solution
            .reason()
            .filter(|why| picture.is_some() && why.walls_give_route() != Some(true));
        let caveat = reason.and_then(|reason| reason.remedy()).map(|remedy| format!("{remedy}\n"));
        let summary = solution.summary(&self.maze);
        let [picture, metres, caveat] = [picture, metres, caveat].map(Option::unwrap_or_default);
        format!("{picture}{summary}{metres}\n{caveat}")
    }
}
