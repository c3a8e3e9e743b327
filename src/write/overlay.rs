//! A maze in text, with an answer drawn on it.

use anstyle::{AnsiColor, Color, Style};

use super::Symbols;
use super::passages::Passages;
use super::traces::{self, MovedBoxes};
use crate::analysis::{Obstacle, Solution};
use crate::error::printable;
use crate::grid::{BitPlane, Direction, Pos};
use crate::layout::{Document, Floors, Layout, LineArt, Meaning, Unit};
use crate::maze::{Cell, Maze, Route};

const MAX_ROWS: usize = 200;
const MAX_COLS: usize = 200;

/// By the sides that the route crosses: 1 east, 2 south, 4 west, 8 north.
pub(super) const LINES: [&str; 16] =
    ["•", "╶", "╷", "╭", "╴", "─", "╮", "┬", "╵", "╰", "│", "├", "╯", "┴", "┤", "┼"];
/// In the order of [`Direction::ALL`].
const ARROWS: [&str; 8] = ["→", "↓", "←", "↑", "↘", "↙", "↖", "↗"];
const STOP: &str = "•";
const CLIMB: &str = "↕";
const WAIT: &str = "‖";
const BOX: &str = "■";
const COVERED: &str = "▫";
pub(super) const REACHED: &str = "░";
pub(super) const BREACH: &str = "×";

pub(super) const WALL: Style =
    AnsiColor::BrightBlack.on_default().bg_color(Some(Color::Ansi(AnsiColor::BrightBlack)));
const FLOOR: Style = Style::new().dimmed();
const ROUTE: Style = AnsiColor::Green.on_default().bold();
pub(super) const DEAD_END: Style = AnsiColor::Red.on_default().bold();
const END: Style = Style::new().bold().invert();
const FEATURE: Style = AnsiColor::Yellow.on_default().bold();
pub(super) const WITHIN_REACH: Style = AnsiColor::Cyan.on_default();

/// What to draw on a maze.
#[derive(Clone, Copy, Default)]
pub(crate) struct Overlay<'a> {
    pub route: Option<&'a Route>,
    /// The route does not win: it is partial, or leads into a soft-lock.
    pub falls_short: bool,
    /// The cells that can be reached.
    pub reached: Option<&'a BitPlane>,
    /// The walls to remove.
    pub walls: &'a [Obstacle],
}

impl<'a> Overlay<'a> {
    /// With no route, this may search the whole maze.
    pub(crate) fn of(solution: &'a Solution) -> Self {
        let reason = solution.reason();
        Self {
            route: solution.route().or(solution.nearest()),
            falls_short: !solution.is_solved(),
            reached: reason.and_then(|reason| reason.region()),
            walls: reason.and_then(|reason| reason.walls()).unwrap_or_default(),
        }
    }
}

impl Document {
    /// Whether a picture in text would be small enough to read.
    pub(crate) fn is_readable(&self) -> bool {
        self.unit() != Some(Unit::Pixel)
            && self.maze.rows() <= MAX_ROWS
            && self.maze.cols() <= MAX_COLS
    }

    /// The maze with the overlay on it, in whole lines. Ask [`Self::is_readable`] first.
    pub(crate) fn draw_text(&self, overlay: &Overlay, colour: bool) -> String {
        let picture = GridPicture::new(self, overlay);
        let (maze, symbols) = (&self.maze, &picture.symbols);
        let text = match &self.layout {
            Layout::LineArt(art)
                if (art.frame.rows, art.frame.cols) == (maze.rows(), maze.cols())
                    && !Floors::of(maze).is_hex =>
            {
                picture.draw_into(art, colour)
            }
            _ if maze.fences().is_some() => picture
                .draw_into(&LineArt::of(maze, symbols.width(), |at| symbols.of_cell(at)), colour),
            _ => picture.draw(colour),
        };
        let key = picture.key(&text);
        if key.is_empty() { text } else { format!("{text}{}\n", printable(&key.join("   "))) }
    }
}

pub(super) struct GridPicture<'a> {
    pub maze: &'a Maze,
    pub overlay: &'a Overlay<'a>,
    pub symbols: Symbols<'a>,
    pub passages: Passages,
    boxes: MovedBoxes,
    covered: Option<BitPlane>,
    pub route_style: Style,
}

impl<'a> GridPicture<'a> {
    fn new(document: &'a Document, overlay: &'a Overlay<'a>) -> Self {
        let (maze, route) = (&document.maze, overlay.route);
        let passages = route.map(|route| Passages::of(maze, route)).unwrap_or_default();
        let boxes = route.map(|route| MovedBoxes::by(maze, route)).unwrap_or_default();
        let covered = route.and_then(|route| traces::swept(maze, route));
        let symbols = Symbols::new(maze, &document.legend);
        let route_style = if overlay.falls_short { DEAD_END } else { ROUTE };
        Self { maze, overlay, symbols, passages, boxes, covered, route_style }
    }

    /// Whether the route goes between a cell and its neighbour.
    pub(super) fn crosses(&self, at: Pos, way: Direction) -> bool {
        let passage = self.passages.by_cell.get(&at);
        passage.is_some_and(|passage| passage.sides >> way as usize & 1 != 0)
            && self.maze.contains(at.moved(way, 1))
    }

    pub(super) fn cell(&self, at: Pos) -> (&str, Style) {
        let (maze, passage) = (self.maze, self.passages.by_cell.get(&at));
        let stops_here = self.overlay.route.is_some_and(|route| route.end() == at);
        let reached = self.overlay.reached.is_some_and(|reached| reached.get(at));
        let is_skated = passage.is_some() && maze.feature(at) == Some(&Cell::Ice);
        if self.boxes.arrived.contains(&at) {
            (BOX, self.route_style)
        } else if maze.starts().binary_search(&at).is_ok() {
            ("S", END)
        } else if maze.is_exit(at) {
            ("E", END)
        } else if maze.feature(at).is_some() && !is_skated {
            (self.symbols.of_cell(at), FEATURE)
        } else if self.overlay.walls.contains(&Obstacle::Cell(at)) {
            (BREACH, DEAD_END)
        } else if !maze.is_floor(at) {
            if passage.is_some() { (BREACH, self.route_style) } else { ("#", WALL) }
        } else if stops_here {
            (STOP, self.route_style)
        } else if let Some(passage) = passage {
            let sign = match passage.last_left_by {
                _ if passage.climbs => CLIMB,
                _ if passage.waits => WAIT,
                Some(way) if self.passages.in_arrows => ARROWS[way as usize],
                _ => LINES[passage.sides],
            };
            (sign, self.route_style)
        } else if self.covered.as_ref().is_some_and(|covered| covered.get(at)) {
            (COVERED, self.route_style)
        } else if reached {
            (REACHED, WITHIN_REACH)
        } else {
            (self.symbols.of_cell(at), FLOOR)
        }
    }

    /// Explains each symbol in the picture that is not a standard one.
    fn key(&self, picture: &str) -> Vec<String> {
        let breach = if self.overlay.walls.is_empty() { "wall broken" } else { "wall to remove" };
        let stop = match self.overlay.route {
            Some(_) if self.overlay.falls_short => "the walk ends here",
            Some(route) if self.cell(route.end()).0 == STOP => "the route ends here",
            _ => "",
        };
        let marks = [
            (REACHED, "can be reached"),
            (BREACH, breach),
            (STOP, stop),
            (CLIMB, "a change of floor"),
            (WAIT, "a wait"),
            (BOX, "a box ends here"),
            (COVERED, "covered by the player"),
        ];
        let marks =
            marks.into_iter().filter(|(mark, says)| picture.contains(mark) && !says.is_empty());
        let mut key: Vec<String> = marks.map(|(mark, says)| format!("{mark} {says}")).collect();
        key.extend(self.passages.leaps.then(|| "each arrow is a leap".to_owned()));
        for (symbol, meaning) in self.symbols.legend().entries() {
            let is_plain = matches!(meaning, Meaning::Cell(Cell::Key(name)) if name == symbol);
            if !is_plain {
                key.push(format!("{symbol} {meaning}"));
            }
        }
        key
    }
}
