//! A maze in text, with an answer drawn on it.

use std::collections::HashMap;
use std::fmt::Write;

use anstyle::{AnsiColor, Color, Style};

use super::Symbols;
use crate::analysis::{Obstacle, Solution};
use crate::error::printable;
use crate::grid::{BitPlane, Direction, Pos};
use crate::layout::{Document, Layout, LineArt, Meaning, Unit};
use crate::maze::{Cell, Maze, Move, Route};

const MAX_ROWS: usize = 200;
const MAX_COLS: usize = 200;
/// Up to here a cell is two characters wide, which makes it about square.
const MAX_SPACED_COLS: usize = 60;

/// By the sides that the route crosses: 1 east, 2 south, 4 west, 8 north.
pub(super) const LINES: [&str; 16] =
    ["•", "╶", "╷", "╭", "╴", "─", "╮", "┬", "╵", "╰", "│", "├", "╯", "┴", "┤", "┼"];
/// In the order of [`Direction::ALL`].
const ARROWS: [&str; 8] = ["→", "↓", "←", "↑", "↘", "↙", "↖", "↗"];
const STOP: &str = "•";
const REACHED: &str = "░";
pub(super) const BREACH: &str = "×";

const WALL: Style =
    AnsiColor::BrightBlack.on_default().bg_color(Some(Color::Ansi(AnsiColor::BrightBlack)));
const FLOOR: Style = Style::new().dimmed();
const ROUTE: Style = AnsiColor::Green.on_default().bold();
pub(super) const DEAD_END: Style = AnsiColor::Red.on_default().bold();
const END: Style = Style::new().bold().invert();
const FEATURE: Style = AnsiColor::Yellow.on_default().bold();
const WITHIN_REACH: Style = AnsiColor::Cyan.on_default();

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
                if (art.frame.rows, art.frame.cols) == (maze.rows(), maze.cols()) =>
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

/// How the route passes through one cell.
#[derive(Clone, Copy, Default)]
struct Passage {
    /// An index into [`LINES`].
    sides: usize,
    last_left_by: Option<Direction>,
}

pub(super) struct GridPicture<'a> {
    maze: &'a Maze,
    pub overlay: &'a Overlay<'a>,
    symbols: Symbols<'a>,
    passages: HashMap<Pos, Passage>,
    /// Lines cannot join cells corner to corner, so a route with diagonals is drawn in arrows.
    in_arrows: bool,
    pub route_style: Style,
}

impl<'a> GridPicture<'a> {
    fn new(document: &'a Document, overlay: &'a Overlay<'a>) -> Self {
        let (mut passages, mut in_arrows) = (HashMap::<Pos, Passage>::new(), false);
        if let Some(route) = overlay.route {
            for (from, (way, to)) in route.path().zip(route.walk.moves()) {
                let Move::Step(direction) = way else { continue };
                in_arrows |= direction.is_diagonal();
                let side = |direction: Direction| 1 << (direction as usize) & 15;
                passages.entry(to).or_default().sides |= side(direction.opposite());
                let left = passages.entry(from).or_default();
                left.sides |= side(direction);
                left.last_left_by = Some(direction);
            }
        }
        let maze = &document.maze;
        let symbols = Symbols::new(maze, &document.legend);
        let route_style = if overlay.falls_short { DEAD_END } else { ROUTE };
        Self { maze, overlay, symbols, passages, in_arrows, route_style }
    }

    /// Whether the route goes between a cell and its neighbour.
    pub(super) fn crosses(&self, at: Pos, way: Direction) -> bool {
        self.passages.get(&at).is_some_and(|passage| passage.sides >> way as usize & 1 != 0)
    }

    pub(super) fn cell(&self, at: Pos) -> (&str, Style) {
        let (maze, passage) = (self.maze, self.passages.get(&at));
        let stops_here = self.overlay.route.is_some_and(|route| route.end() == at);
        let reached = self.overlay.reached.is_some_and(|reached| reached.get(at));
        if maze.starts().binary_search(&at).is_ok() {
            ("S", END)
        } else if maze.is_exit(at) {
            ("E", END)
        } else if maze.feature(at).is_some() {
            (self.symbols.of_cell(at), FEATURE)
        } else if self.overlay.walls.contains(&Obstacle::Cell(at)) {
            (BREACH, DEAD_END)
        } else if !maze.is_floor(at) {
            if passage.is_some() { (BREACH, self.route_style) } else { ("#", WALL) }
        } else if stops_here {
            (STOP, self.route_style)
        } else if let Some(passage) = passage {
            let arrow = passage.last_left_by.filter(|_| self.in_arrows);
            (arrow.map_or(LINES[passage.sides], |way| ARROWS[way as usize]), self.route_style)
        } else if reached {
            (REACHED, WITHIN_REACH)
        } else {
            (self.symbols.of_cell(at), FLOOR)
        }
    }

    /// What fills the room between a cell and the next one east.
    fn gap(&self, at: Pos, style: Style) -> (&str, Style) {
        let crossed = self.crosses(at, Direction::East);
        let joins = self.cell(at.moved(Direction::East, 1)).1 == style;
        match style {
            _ if crossed && !self.in_arrows => ("─", self.route_style),
            WALL if joins => (" ", WALL),
            WITHIN_REACH if joins => (REACHED, WITHIN_REACH),
            _ => (" ", Style::new()),
        }
    }

    fn draw(&self, colour: bool) -> String {
        let (cols, width) = (self.maze.cols(), self.symbols.width());
        let spaced = cols <= MAX_SPACED_COLS || width > 1;
        let mut text = String::new();
        for row in 0..self.maze.rows() {
            let mut pieces = Vec::new();
            for at in (0..cols).map(|col| Pos::new(row, col)) {
                let (symbol, style) = self.cell(at);
                pieces.push((symbol, style));
                if spaced && at.col + 1 < cols {
                    let room = 1 + width - symbol.chars().count();
                    pieces.extend(std::iter::repeat_n(self.gap(at, style), room));
                }
            }
            for run in pieces.chunk_by(|a, b| a.1 == b.1) {
                let style = if colour { run[0].1 } else { Style::new() };
                let run: String = run.iter().map(|piece| piece.0).collect();
                write!(text, "{style}{run}{style:#}").expect("a string takes any text");
            }
            text.push('\n');
        }
        text
    }

    /// Explains each symbol in the picture that is not a standard one.
    fn key(&self, picture: &str) -> Vec<String> {
        let breach = if self.overlay.walls.is_empty() { "wall broken" } else { "wall to remove" };
        let marks = [(REACHED, "can be reached"), (BREACH, breach), (STOP, "the walk ends here")];
        let marks = marks.into_iter().filter(|&(mark, _)| {
            picture.contains(mark)
                && (mark != STOP || self.overlay.falls_short && self.overlay.route.is_some())
        });
        let mut key: Vec<String> = marks.map(|(mark, says)| format!("{mark} {says}")).collect();
        for (symbol, meaning) in self.symbols.legend().entries() {
            let is_plain = matches!(meaning, Meaning::Cell(Cell::Key(name)) if name == symbol);
            if !is_plain {
                key.push(format!("{symbol} {meaning}"));
            }
        }
        key
    }
}
