//! The maze on the screen.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use super::session::View;
use crate::grid::Pos;
use crate::layout::Floors;
use crate::write::{Symbols, Tiling};
use crate::{Cell, CellState, Document, Maze, Replay};

/// The tiles between two floors.
const FLOOR_GAP: usize = 1;
const REST: Duration = Duration::from_millis(700);

/// A maze in tiles. Where its walls lie between cells, they get tiles of their own. Its floors
/// stand side by side.
pub(super) struct Board<'a> {
    maze: &'a Maze,
    symbols: Symbols<'a>,
    pub colour: bool,
    tiling: Tiling,
    floors: Floors,
    /// The columns of tiles from one floor to the next.
    floor_pitch: usize,
    tiles: [usize; 2],
}

#[derive(Clone, Copy)]
enum Tile {
    Wall,
    BetweenFloors,
    /// The opening between two cells.
    Gap(CellState),
    Cell(Pos, CellState),
}

/// Each state has a sign of its own, so that it reads without colour.
pub(super) fn look(state: CellState) -> (&'static str, Color) {
    match state {
        CellState::Unvisited => (" ", Color::Reset),
        CellState::Queued => ("○", Color::Yellow),
        CellState::Visited => ("·", Color::Cyan),
        CellState::VisitedBackward => ("∙", Color::Magenta),
        CellState::GivenUp => ("×", Color::Red),
        CellState::Route => ("●", Color::Green),
        CellState::EarlierRoute => ("•", Color::Blue),
    }
}

impl<'a> Board<'a> {
    pub(super) fn new(document: &'a Document, colour: bool) -> Self {
        let maze = document.maze();
        let (tiling, floors) = (Tiling::of(maze), Floors::of(maze));
        let floor_pitch = tiling.line(maze.cols()) + FLOOR_GAP;
        let tiles = [tiling.line(floors.height), floors.count * floor_pitch - FLOOR_GAP];
        let symbols = Symbols::new(maze, &document.legend);
        Self { maze, symbols, colour, tiling, floors, floor_pitch, tiles }
    }

    /// The floor that the search stands on, where there are several.
    pub(super) fn floor_of(&self, replay: &Replay) -> Option<usize> {
        self.floors.number(replay.at()?)
    }

    /// The row and the column of a cell's tile.
    fn place_of(&self, at: Pos) -> [usize; 2] {
        let (floor, at) = self.floors.split(at);
        [self.tiling.line(at.row), floor * self.floor_pitch + self.tiling.line(at.col)]
    }

    pub(super) fn style(&self, colour: Color) -> Style {
        if self.colour { Style::new().fg(colour) } else { Style::new() }
    }

    fn tile(&self, replay: &Replay, tile: Pos) -> Tile {
        let state = |at: Pos| replay.states()[self.maze.index(at)];
        let (floor, col) = (tile.col / self.floor_pitch, tile.col % self.floor_pitch);
        if col + FLOOR_GAP >= self.floor_pitch {
            return Tile::BetweenFloors;
        }
        let row = self.floors.rows(floor).start * self.tiling.pitch() + tile.row;
        match self.tiling.cells(self.maze, Pos::new(row, col)) {
            Some([a, b]) if a != b => {
                Tile::Gap(if state(a) == state(b) { state(a) } else { CellState::Unvisited })
            }
            Some([at, _]) if self.maze.is_floor(at) || state(at) != CellState::Unvisited => {
                Tile::Cell(at, state(at))
            }
            _ => Tile::Wall,
        }
    }

    /// The symbol of what lies on a cell, unless that is bare floor.
    fn symbol(&self, at: Pos) -> Option<&str> {
        if self.maze.starts().binary_search(&at).is_ok() {
            Some("S")
        } else if self.maze.is_exit(at) {
            Some("E")
        } else {
            Some(self.symbols.of_cell(at)).filter(|&symbol| symbol != ".")
        }
    }

    /// Draws the part of the maze that the view shows, and says whether that is all of it.
    pub(super) fn draw(
        &self,
        replay: &Replay,
        view: &mut View,
        area: Rect,
        out: &mut Buffer,
    ) -> bool {
        let (rows, cols) = (usize::from(area.height), usize::from(area.width));
        let fits = |room: [usize; 2]| self.tiles[0] <= room[0] && self.tiles[1] <= room[1];
        let shift = usize::from(self.floors.is_hex);
        let (near, far) = ([rows, (cols - shift) / 2], [2 * rows, cols]);
        // Half blocks tell states apart by colour alone.
        let zoomed_out = *view.zoomed_out.get_or_insert(!fits(near)) && self.colour;
        let room = if zoomed_out { far } else { near };
        self.aim(replay, view, room);
        let [rows, cols] = view.extent;
        let (height, width) =
            if zoomed_out { (rows.div_ceil(2), cols) } else { (rows, 2 * cols + shift) };
        let left = area.x + (area.width - width as u16) / 2;
        let top = area.y + (area.height - height as u16) / 2;
        let tile = |row: usize, col: usize| {
            self.tile(replay, Pos::new(view.corner[0] + row, view.corner[1] + col))
        };
        for (line, col) in (0..height).flat_map(|line| (0..cols).map(move |col| (line, col))) {
            let y = top + line as u16;
            if zoomed_out {
                let shade =
                    |row| (row < rows).then(|| self.shade(replay, tile(row, col))).flatten();
                let (sign, style) = match (shade(2 * line), shade(2 * line + 1)) {
                    (None, None) => (" ", Style::new()),
                    (None, Some(lower)) => ("▄", Style::new().fg(lower)),
                    (Some(upper), lower) => {
                        ("▀", Style::new().fg(upper).bg(lower.unwrap_or_default()))
                    }
                };
                out.set_string(left + col as u16, y, sign, style);
            } else {
                let (signs, style) = self.signs(replay, tile(line, col));
                let indent = u16::from(self.floors.is_shifted(view.corner[0] + line));
                out.set_stringn(left + indent + 2 * col as u16, y, signs, 2, style);
            }
        }
        fits(room)
    }

    /// Keeps the view on the maze and, if it follows, the search in the view.
    fn aim(&self, replay: &Replay, view: &mut View, room: [usize; 2]) {
        let focus = match replay.solution().route() {
            _ if replay.step() == 0 => Some(self.maze.starts()[0]),
            Some(route) if replay.step() == replay.last_step() => Some(route.end()),
            _ => replay.at(),
        };
        let focus = focus.filter(|_| view.follows && view.rest.is_zero());
        for (axis, room) in room.into_iter().enumerate() {
            let extent = room.min(self.tiles[axis]);
            let mut corner = view.corner[axis];
            if let Some(at) = focus {
                let place = self.place_of(at)[axis];
                if !(corner..corner + extent).contains(&place) {
                    (corner, view.rest) = (place.saturating_sub(extent / 2), REST);
                }
            }
            (view.corner[axis], view.extent[axis]) =
                (corner.min(self.tiles[axis] - extent), extent);
        }
    }

    fn signs(&self, replay: &Replay, tile: Tile) -> (String, Style) {
        let (at, state) = match tile {
            Tile::Wall => return ("██".into(), self.style(Color::DarkGray)),
            Tile::BetweenFloors => return ("╎ ".into(), self.style(Color::DarkGray)),
            Tile::Gap(state) => (None, state),
            Tile::Cell(at, state) => (Some(at), state),
        };
        let (sign, colour) = look(state);
        let mut style = self.style(colour);
        if at.is_some() && at == replay.at() {
            style = style.add_modifier(Modifier::REVERSED);
        }
        match at.and_then(|at| self.symbol(at)) {
            Some(symbol) => (format!("{symbol}{sign}"), style.add_modifier(Modifier::BOLD)),
            None => (format!("{sign} "), style),
        }
    }

    /// Whether a cell keeps its own colour from afar. Ground would hide the search.
    fn is_landmark(&self, at: Pos) -> bool {
        let is_ground = self.maze.entry_cost(at) != 1 || self.maze.feature(at) == Some(&Cell::Ice);
        !is_ground && self.symbol(at).is_some()
    }

    fn shade(&self, replay: &Replay, tile: Tile) -> Option<Color> {
        match tile {
            Tile::Wall => Some(Color::DarkGray),
            Tile::BetweenFloors => None,
            Tile::Cell(at, _) if Some(at) == replay.at() => Some(Color::LightYellow),
            Tile::Cell(at, _) if self.is_landmark(at) => Some(Color::LightMagenta),
            Tile::Gap(state) | Tile::Cell(_, state) => {
                (state != CellState::Unvisited).then(|| look(state).1)
            }
        }
    }
}
