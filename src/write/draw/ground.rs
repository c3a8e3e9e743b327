//! Walls, floor, and the colour that a search or a heat map lays on the floor.

use super::frame::Frame;
use super::palette::{self, Colour};
use super::scene::{Item, Mosaic, Scene, Segment, Text, polyline};
use crate::analysis::Distances;
use crate::grid::{BitPlane, Pos};
use crate::maze::{Cost, Maze};
use crate::replay::CellState;

const FLOOR: u8 = 0;
const WALL: u8 = 1;
const FIRST_COST: u8 = 2;
const COST_SHADES: u8 = 8;
const FIRST_WASH: u8 = FIRST_COST + COST_SHADES;
const HEAT_SHADES: u8 = 64;

/// What colours the floor.
#[derive(Clone, Copy, Default)]
pub(super) enum Wash<'a> {
    #[default]
    Nothing,
    Region(&'a BitPlane, Colour),
    States(&'a [CellState], usize),
    /// Each cell's cost from the start, and the greatest of them.
    Heat(&'a Distances, Cost),
}

pub(super) fn colour_of(state: CellState) -> Colour {
    match state {
        CellState::Unvisited => palette::FLOOR,
        CellState::Queued => palette::QUEUED,
        CellState::Visited => palette::VISITED,
        CellState::VisitedBackward => palette::VISITED_BACKWARD,
        CellState::GivenUp => palette::GIVEN_UP,
        CellState::Route => palette::ON_ROUTE,
        CellState::EarlierRoute => palette::SEAM,
    }
}

impl Wash<'_> {
    /// A maze of fine cells needs stronger colours, since it shows so little of each.
    pub(super) fn colours(&self, fine: bool) -> Vec<Colour> {
        use CellState::*;
        match self {
            Self::Nothing => Vec::new(),
            Self::Region(_, colour) => vec![deepened(*colour, fine)],
            Self::States(..) => [Queued, Visited, VisitedBackward, GivenUp, Route, EarlierRoute]
                .map(|state| match state {
                    Route if fine => palette::ROUTE,
                    _ => deepened(colour_of(state), fine),
                })
                .into(),
            Self::Heat(..) => (0..HEAT_SHADES)
                .map(|shade| palette::heat(f32::from(shade) / f32::from(HEAT_SHADES - 1)))
                .collect(),
        }
    }

    /// An index into [`colours`](Self::colours).
    #[inline]
    pub(super) fn shade(&self, at: Pos) -> Option<u8> {
        match *self {
            Self::Nothing => None,
            Self::Region(region, _) => region.get(at).then_some(0),
            Self::States(states, cols) => {
                (*states.get(at.row * cols + at.col)? as u8).checked_sub(1)
            }
            Self::Heat(costs, most) => {
                let share = costs.get(at)?.to_f64() / most.to_f64().max(1.0);
                Some((share * f64::from(HEAT_SHADES - 1)).round() as u8)
            }
        }
    }
}

/// Twice as far from white.
pub(super) fn deepened(colour: Colour, fine: bool) -> Colour {
    if fine { palette::WHITE.toward(colour, 2.0) } else { colour }
}

pub(super) fn draw(scene: &mut Scene, maze: &Maze, frame: &Frame, wash: Wash) {
    let ([left, top], [width, height]) =
        (frame.corner.map(|n| n as f32), frame.size.map(|n| n as f32));
    let wall = if frame.is_roomy() { palette::WALL } else { palette::FINE_WALL };
    let rim = if frame.is_roomy() { 3.0 } else { 1.0 };
    let middle = [left + width / 2.0, top + height / 2.0];
    scene.block(middle, [width + 2.0 * rim, height + 2.0 * rim], rim, wall);
    scene.items.push(Item::Mosaic(mosaic(maze, frame, wash, wall)));
    if frame.has_room_for_numbers() {
        seams(scene, maze, frame);
        rulers(scene, maze, frame);
        numbers(scene, maze, frame, wash);
    }
    if let Some([east, south]) = maze.fences().filter(|_| !frame.tiling.is_doubled()) {
        let mut path = Vec::new();
        sides(maze, frame, true, |at| east.get(at), &mut path);
        sides(maze, frame, false, |at| south.get(at), &mut path);
        scene.stroke(path, 2.0 * (frame.pitch / 18.0).round().max(1.0), wall);
    }
}

fn mosaic(maze: &Maze, frame: &Frame, wash: Wash, wall: Colour) -> Mosaic {
    let dearest = maze.costs().and_then(|costs| costs.iter().max()).map_or(9, |&most| most.max(9));
    let cell = |at: Pos| match (maze.is_floor(at), maze.entry_cost(at)) {
        (false, _) => WALL,
        (_, cost) => match wash.shade(at) {
            Some(shade) => FIRST_WASH + shade,
            None if cost <= 1 => FLOOR,
            None => FIRST_COST + (usize::from(cost - 2) * 8 / usize::from(dearest - 1)) as u8,
        },
    };
    let tiles = frame.size.map(|pixels| (pixels / frame.tile) as usize);
    let mut shades = Vec::with_capacity(tiles[0] * tiles[1]);
    for row in 0..tiles[1] {
        shades.extend((0..tiles[0]).map(|col| {
            let at = Pos::new(row * frame.stride, col * frame.stride);
            frame.tiling.cells(maze, at).map_or(WALL, |[at, _]| cell(at))
        }));
    }
    let mut colours = vec![palette::FLOOR, wall];
    let dear = |shade: u8| palette::FLOOR.toward(palette::DEAR, f32::from(shade + 2) / 9.0);
    colours.extend((0..COST_SHADES).map(dear));
    colours.extend(wash.colours(!frame.is_roomy()));
    Mosaic { corner: frame.corner, tile: frame.tile, cols: tiles[0], shades, palette: colours }
}

/// Adds the east sides, or the south sides, of the chosen cells, with those in line made one.
fn sides(
    maze: &Maze,
    frame: &Frame,
    east: bool,
    chosen: impl Fn(Pos) -> bool,
    path: &mut Vec<Segment>,
) {
    let (lines, length) =
        if east { (maze.cols(), maze.rows()) } else { (maze.rows(), maze.cols()) };
    for line in 0..lines - 1 {
        let is_chosen = |n| chosen(if east { Pos::new(n, line) } else { Pos::new(line, n) });
        let mut from = 0;
        for run in Vec::from_iter((0..length).map(is_chosen)).chunk_by(|a, b| a == b) {
            let (across, ends) = (line as f32 + 1.0, [from, from + run.len()].map(|n| n as f32));
            let point = |n| if east { frame.point(across, n) } else { frame.point(n, across) };
            path.extend(polyline(ends.map(point)).filter(|_| run[0]));
            from += run.len();
        }
    }
}

/// Faint lines between floor cells, so that they can be counted.
fn seams(scene: &mut Scene, maze: &Maze, frame: &Frame) {
    let mut path = Vec::new();
    for (east, [down, right]) in [(true, [0, 1]), (false, [1, 0])] {
        let beyond = |at: Pos| Pos::new(at.row + down, at.col + right);
        sides(maze, frame, east, |at| maze.is_floor(at) && maze.is_floor(beyond(at)), &mut path);
    }
    scene.items.push(Item::Hairlines(path));
}

/// Row and column numbers, so that the positions in a message can be found.
fn rulers(scene: &mut Scene, maze: &Maze, frame: &Frame) {
    let every = if maze.rows().max(maze.cols()) <= 16 { 1 } else { 5 };
    let [left, top] = frame.corner.map(|edge| edge as f32 - 15.0);
    let cols = (0..maze.cols()).step_by(every).map(|n| (n, [frame.centre(Pos::new(0, n))[0], top]));
    let rows =
        (0..maze.rows()).step_by(every).map(|n| (n, [left, frame.centre(Pos::new(n, 0))[1]]));
    scene.items.extend(cols.chain(rows).map(|(number, at)| {
        let (words, colour) = (number.to_string(), palette::QUIET_INK);
        Item::Text(Text { words, at, centred: true, size: 11.0, bold: false, colour })
    }));
}

/// Each cell's distance on a heat map, and otherwise its cost.
fn numbers(scene: &mut Scene, maze: &Maze, frame: &Frame, wash: Wash) {
    let colours = wash.colours(false);
    let is_bare =
        |&at: &Pos| maze.feature(at).is_none() && !maze.is_exit(at) && !maze.starts().contains(&at);
    for at in maze.floor().ones().filter(is_bare) {
        let (words, colour, place) = match (wash, wash.shade(at), maze.entry_cost(at)) {
            (Wash::Heat(costs, _), Some(shade), _) => {
                let cost = costs.get(at).unwrap_or_default();
                let words = format!("{:.*}", usize::from(cost.diagonal() > 0), cost.to_f64());
                (words, colours[usize::from(shade)].ink(), 0.5)
            }
            (.., 1) => continue,
            // Off centre, where a route does not hide it.
            (.., cost @ ..=9) => (cost.to_string(), palette::DEAR_INK, 0.24),
            (.., cost) => (cost.to_string(), palette::DEAR_INK, 0.5),
        };
        let size = frame.pitch * (1.45 / words.len() as f32).min(0.34);
        let at = frame.point(at.col as f32 + place, at.row as f32 + place);
        let size = if place < 0.5 { size.min(13.0) } else { size };
        scene.items.push(Item::Text(Text { words, at, centred: true, size, bold: false, colour }));
    }
}
