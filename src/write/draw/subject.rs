//! What a picture shows of each kind of answer, and what it says about it.

use std::borrow::Cow;

use super::caption::{Caption, Paragraph, Sign};
use super::ground::{Wash, colour_of};
use super::palette::{self, Colour};
use crate::analysis::{Check, Distances, Obstacle, Solution};
use crate::grid::Pos;
use crate::maze::{Cell, Cost, Event, EventKind, Maze, Route, Walk};
use crate::replay::{Marks, Replay};
use crate::search::classic::Algorithm;
use crate::words::counted;
use crate::write::Overlay;

/// More events than this are not numbered.
const MAX_EVENTS: usize = 40;
/// A taller stack shows by the colour of its cells alone.
const MAX_STACK_DRAWN: usize = 5000;

#[derive(Clone, Default)]
pub(super) struct Subject<'a> {
    pub wash: Wash<'a>,
    pub walk: Option<(Cow<'a, Walk>, Colour)>,
    pub events: &'a [Event],
    pub walls: &'a [Obstacle],
    pub ringed: Vec<(Pos, Colour)>,
    pub caption: Caption,
}

fn length(route: &Route) -> String {
    let steps = counted(route.steps(), "step");
    if route.cost() == Cost::from(route.steps() as u64) {
        return steps;
    }
    format!("{steps}, cost {}", rounded(route.cost()))
}

fn rounded(cost: Cost) -> String {
    format!("{:.*}", if cost.diagonal() == 0 { 0 } else { 2 }, cost.to_f64())
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl<'a> Subject<'a> {
    fn follow(&mut self, maze: &Maze, route: &'a Route, colour: Colour) {
        self.walk = Some((Cow::Borrowed(&route.walk), colour));
        self.events = &route.events()[..route.events().len().min(MAX_EVENTS)];
        for (index, event) in self.events.iter().enumerate() {
            let words = match (event.kind, maze.feature(event.at)) {
                (EventKind::Break, _) => "break a wall".to_owned(),
                (_, Some(Cell::Key(name))) => format!("key {name}"),
                (_, Some(Cell::Door(name))) => format!("door {}", Cell::door_label(name)),
                (_, Some(Cell::Portal(name))) => format!("portal {name}"),
                (_, Some(Cell::NumberedLever(number))) => format!("lever {number}"),
                (kind, _) => kind.to_string(),
            };
            self.caption.key.push((Sign::Badge(index + 1), words));
        }
        if let more @ 1.. = route.events().len() - self.events.len() {
            self.caption.key.push((Sign::Nothing, format!("and {more} more")));
        }
    }

    pub(super) fn solution(maze: &Maze, solution: &'a Solution) -> Self {
        let (mut subject, overlay) = (Self::default(), Overlay::of(solution));
        if let Some(route) = solution.route() {
            let even = maze.costs().is_none() && route.cost() == Cost::from(route.steps() as u64);
            subject.caption.headline = match (solution.is_optimal(), even) {
                (true, true) => format!("Shortest route: {}", length(route)),
                (true, false) => format!("Cheapest route: {}", length(route)),
                (false, _) => format!("First route found: {}", length(route)),
            };
        }
        if let Some(reason) = solution.reason() {
            subject.caption.headline = "No route".to_owned();
            subject.caption.say(format!("{}.", capitalised(&reason.to_string())));
            if let Some(remedy) = reason.remedy() {
                subject.caption.say(format!("{}.", capitalised(remedy)));
            }
            subject.ringed.extend(reason.at().map(|at| (at, palette::TROUBLE)));
        }
        if let Some(region) = overlay.reached {
            subject.wash = Wash::Region(region, palette::VISITED);
            subject.caption.key.push((Sign::Swatch(palette::VISITED), "can be reached".into()));
        }
        subject.walls = overlay.walls;
        if !overlay.walls.is_empty() {
            let words = format!("{} to remove", counted(overlay.walls.len(), "wall"));
            subject.caption.key.push((Sign::Cross, words));
        }
        if let Some(route) = solution.nearest() {
            let words = format!("The nearest cell, {}, takes {}.", route.end(), length(route));
            subject.caption.say(words);
        }
        if let Some(route) = overlay.route {
            let colour = if overlay.falls_short { palette::TROUBLE } else { palette::ROUTE };
            subject.follow(maze, route, colour);
        }
        subject
    }

    pub(super) fn marks(maze: &Maze, marks: &'a Marks) -> Self {
        let solution = marks.solution();
        let mut subject = Self::solution(maze, solution);
        subject.wash = Wash::Region(&marks.visited, palette::VISITED);
        let cells = counted(solution.visited().unwrap_or(0), "cell");
        let words = format!("{cells} visited by {}", solution.engine());
        subject.caption.key.retain(|(sign, _)| !matches!(sign, Sign::Swatch(_)));
        subject.caption.key.insert(0, (Sign::Swatch(palette::VISITED), words));
        subject
    }

    pub(super) fn check(maze: &Maze, check: &'a Check) -> Self {
        let mut subject = Self::default();
        if let Some(route) = check.softlock() {
            subject.caption.headline =
                format!("Soft-lock after {}", counted(route.steps(), "step"));
            subject.caption.say(format!("From {}, the level can no longer be won.", route.end()));
            subject.follow(maze, route, palette::TROUBLE);
            subject.ringed.push((route.end(), palette::TROUBLE));
            subject.caption.key.push((Sign::Ring(palette::TROUBLE), "stuck".into()));
        } else {
            subject = Self::solution(maze, check.solution());
            if check.is_sound() {
                subject.caption.say("No soft-lock: however one plays, the level can be won.");
            }
        }
        if check.is_solvable() && !check.unreachable().is_empty() {
            subject.ringed.extend(check.unreachable().iter().map(|&at| (at, palette::QUIET_INK)));
            subject.caption.key.push((Sign::Ring(palette::QUIET_INK), "never reached".into()));
        }
        subject
    }

    pub(super) fn distances(distances: &'a Distances) -> Self {
        let most = distances.max().unwrap_or_default();
        let mut subject = Self { wash: Wash::Heat(distances, most), ..Self::default() };
        subject.caption.headline = "Cost from the start".to_owned();
        subject.caption.key = vec![
            (Sign::Nothing, "0".into()),
            (Sign::Ramp(subject.wash.colours(false)), rounded(most)),
        ];
        subject
    }

    pub(super) fn replay(replay: &'a Replay) -> Self {
        let (maze, algorithm) = (replay.maze(), replay.algorithm());
        let mut subject =
            Self { wash: Wash::States(replay.states(), maze.cols()), ..Self::default() };
        let (stacked, ended) =
            (algorithm == Algorithm::Backtrack, replay.step() == replay.last_step());
        let waiting = replay.waiting(if stacked { MAX_STACK_DRAWN + 1 } else { 12 });
        if let Some(route) = replay.solution().route().filter(|_| ended) {
            subject.walk = Some((Cow::Borrowed(&route.walk), palette::ROUTE));
        } else if let [above @ .., bottom] = &waiting[..]
            && stacked
            && above.len() < MAX_STACK_DRAWN
        {
            let walk = Walk::through(bottom.at(), above.iter().rev().map(|cell| cell.at()));
            subject.walk = Some((Cow::Owned(walk), palette::ROUTE));
        }
        subject.ringed.extend(replay.at().filter(|_| !ended).map(|at| (at, palette::INK)));

        let caption = &mut subject.caption;
        caption.headline = format!("{algorithm}: {} visited", counted(replay.visited(), "cell"));
        if replay.legs() > 1 {
            caption.headline += &format!(", {}", replay.leg_title().replace('→', "to"));
        }
        let listed: Vec<String> =
            waiting.iter().take(4).map(|cell| cell.at().to_string()).collect();
        let contents = match replay.waiting_count() - listed.len() {
            _ if listed.is_empty() => "empty".to_owned(),
            0 => listed.join(" "),
            more => format!("{} and {more} more", listed.join(" ")),
        };
        let title = capitalised(replay.waiting_title());
        let lines = [(format!("{title}: {contents}"), 1), (format!("{}.", replay.sentence()), 2)];
        caption.paragraphs =
            lines.map(|(words, lines)| Paragraph { words, fixed_lines: Some(lines) }).into();
        let key = replay.key().into_iter();
        caption.key =
            key.map(|(state, words)| (Sign::Swatch(colour_of(state)), words.into())).collect();
        subject
    }
}
