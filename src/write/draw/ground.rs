//! Walls, floor, and the colour that a search or a heat map lays on the floor.

use super::frame::{Frame, Shape};
use super::palette::{self, Colour};
use super::scene::{Item, Mosaic, Scene, Segment, Text, polyline, shifted};
use super::{hexes, rulers};
use crate::analysis::Distances;
use crate::grid::{BitPlane, Pos};
use crate::maze::{Cell, Cost, Maze};
use crate::replay::CellState;

const FLOOR: u8 = 0;
const WALL: u8 = 1;
const FREE: u8 = 2;
const ICE: u8 = 3;
const FIRST_COST: u8 = 4;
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
    let wall = if frame.is_roomy() { palette::WALL } else { palette::FINE_WALL };
    let (shade, colours) = (shading(maze, wash), colours(frame, wash, wall));
    if frame.shape == Shape::Hexes {
        hexes::draw(scene, maze, frame, |at| colours[usize::from(shade(at))]);
    }
    for floor in 0..frame.floors.count {
        if frame.shape != Shape::Hexes {
            rim(scene, maze, frame, floor, wall);
            scene.items.push(Item::Mosaic(mosaic(maze, frame, floor, &shade, colours.clone())));
        }
        rulers::draw(scene, maze, frame, floor);
    }
    if frame.has_room_for_numbers() {
        if !frame.floors.is_hex {
            seams(scene, maze, frame);
        }
        numbers(scene, maze, frame, wash);
    }
    let has_lines = !frame.tiling.is_doubled() && !frame.floors.is_hex;
    if let Some([east, south]) = maze.fences().filter(|_| has_lines) {
        let mut path = Vec::new();
        sides(maze, frame, true, |at| east.get(at), &mut path);
        sides(maze, frame, false, |at| south.get(at), &mut path);
        scene.stroke(path, 2.0 * (frame.pitch / 18.0).round().max(1.0), wall);
    }
}

/// The wall round a floor, which an edge that wraps does not have.
fn rim(scene: &mut Scene, maze: &Maze, frame: &Frame, floor: usize, wall: Colour) {
    let (corner, width) = (frame.corner_of(floor), if frame.is_roomy() { 3.0 } else { 1.0 });
    let rims = rulers::wrapped(maze).map(|wraps| if wraps { 0.0 } else { width });
    let middle = [0, 1].map(|axis| corner[axis] as f32 + frame.panel[axis] as f32 / 2.0);
    let size = [0, 1].map(|axis| frame.panel[axis] as f32 + 2.0 * rims[axis]);
    scene.block(middle, size, rims[0].min(rims[1]), wall);
}

/// Each cell's index into [`colours`].
fn shading(maze: &Maze, wash: Wash) -> impl Fn(Pos) -> u8 {
    let dearest = maze.costs().and_then(|costs| costs.iter().max()).map_or(9, |&most| most.max(9));
    let slides = maze.rules().slide;
    move |at| match (maze.is_floor(at), maze.entry_cost(at)) {
        (false, _) => WALL,
        (_, cost) => match wash.shade(at) {
            Some(shade) => FIRST_WASH + shade,
            None if cost == 0 => FREE,
            None if cost > 1 => {
                FIRST_COST + (usize::from(cost - 2) * 8 / usize::from(dearest - 1)) as u8
            }
            None if slides || maze.pieces_at(at).contains(&Cell::Ice) => ICE,
            None => FLOOR,
        },
    }
}

fn colours(frame: &Frame, wash: Wash, wall: Colour) -> Vec<Colour> {
    let mut colours = vec![palette::FLOOR, wall, palette::FREE, palette::ICE];
    let dear = |shade: u8| palette::FLOOR.toward(palette::DEAR, f32::from(shade + 2) / 9.0);
    colours.extend((0..COST_SHADES).map(dear));
    colours.extend(wash.colours(!frame.is_roomy()));
    colours
}

fn mosaic(
    maze: &Maze,
    frame: &Frame,
    floor: usize,
    shade: impl Fn(Pos) -> u8,
    palette: Vec<Colour>,
) -> Mosaic {
    let tiles = frame.panel.map(|pixels| (pixels / frame.tile) as usize);
    let first_row = frame.floors.rows(floor).start;
    let mut shades = Vec::with_capacity(tiles[0] * tiles[1]);
    for row in 0..tiles[1] {
        if frame.shape == Shape::Bricks {
            let (row, shift) = (first_row + row / 2, row / 2 % 2);
            let cols = (0..tiles[0]).map(|col| col.wrapping_sub(shift) / 2);
            shades.extend(cols.map(|col| shade(Pos::new(row, col))));
            continue;
        }
        let row = first_row * frame.tiling.pitch() + row * frame.stride;
        shades.extend((0..tiles[0]).map(|col| {
            let at = Pos::new(row, col * frame.stride);
            frame.tiling.cells(maze, at).map_or(WALL, |[at, _]| shade(at))
        }));
    }
    Mosaic { corner: frame.corner_of(floor), tile: frame.tile, cols: tiles[0], shades, palette }
}

/// Adds the east sides, or the south sides, of the chosen cells, with those in line made one.
fn sides(
    maze: &Maze,
    frame: &Frame,
    east: bool,
    chosen: impl Fn(Pos) -> bool,
    path: &mut Vec<Segment>,
) {
    let corner = |at: Pos, way| shifted(frame.centre(at), way, frame.pitch / 2.0);
    let first_corner = if east { [1.0, -1.0] } else { [-1.0, 1.0] };
    for rows in (0..frame.floors.count).map(|floor| frame.floors.rows(floor)) {
        let (lines, along) = if east { (0..maze.cols(), rows) } else { (rows, 0..maze.cols()) };
        for line in lines.start..lines.end - 1 {
            let cell = |n| if east { Pos::new(n, line) } else { Pos::new(line, n) };
            let cells = Vec::from_iter(along.clone().map(cell));
            for run in cells.split(|&at| !chosen(at)).filter(|run| !run.is_empty()) {
                let ends = [corner(run[0], first_corner), corner(run[run.len() - 1], [1.0; 2])];
                path.extend(polyline(ends));
            }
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

/// Each cell's distance on a heat map, and otherwise its cost.
fn numbers(scene: &mut Scene, maze: &Maze, frame: &Frame, wash: Wash) {
    let colours = wash.colours(false);
    let is_bare = |&at: &Pos| {
        let is_ground = |piece: &Cell| matches!(piece, Cell::Ice | Cell::Cost(_));
        maze.pieces_at(at).iter().all(is_ground)
            && !maze.is_exit(at)
            && !maze.starts().contains(&at)
    };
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
        let at = shifted(frame.centre(at), [place - 0.5; 2], frame.pitch);
        let size = if place < 0.5 { size.min(13.0) } else { size };
        scene.items.push(Item::Text(Text { words, at, centred: true, size, bold: false, colour }));
    }
}
