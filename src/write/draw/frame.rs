//! Where a maze's cells lie in its picture.

use super::caption::MIN_WIDTH;
use super::scene::Point;
use crate::grid::Pos;
use crate::layout::Floors;
use crate::maze::Maze;
use crate::write::Tiling;

/// Below this many pixels a cell, there is no room for anything but a colour.
const ROOMY: f32 = 8.0;
const NUMBERED: f32 = 18.0;
/// Floors stay in one row for as long as their cells are this large.
const COMFORTABLE: f32 = 24.0;
const MAX_PITCH: usize = 52;
pub(super) const MARGIN: u32 = 32;
/// More floors than this stand too close together for a name each.
const MAX_NAMED_FLOORS: usize = 36;
const NAME_HEIGHT: u32 = 20;
/// From a hex's centre to a corner, in pitches: 1/√3. Rows are one and a half of these apart.
pub(super) const HEX_RADIUS: f32 = 0.577_35;

/// How large a picture may grow, in pixels along its longer side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    /// Cells are as large as fits in this.
    pub wanted: usize,
    /// Past the area of a square of this side, one pixel stands for several cells.
    pub most: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Squares,
    /// Hexes too small for corners: two tiles each way, with odd rows shifted by one.
    Bricks,
    Hexes,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub width: u32,
    pub height: u32,
    corner: [u32; 2],
    /// Of all floors together.
    pub size: [u32; 2],
    pub floors: Floors,
    /// The size of one floor, how many stand side by side, and the pixels between them.
    pub panel: [u32; 2],
    across: usize,
    gap: u32,
    pub shape: Shape,
    /// Pixels from one cell's centre to the next.
    pub pitch: f32,
    /// The side of a tile of the mosaic, in pixels.
    pub tile: u32,
    /// Walls between cells get tiles of their own where they are too close for lines.
    pub tiling: Tiling,
    /// Only one row and column in so many is shown.
    pub stride: usize,
}

impl Frame {
    pub(super) fn new(maze: &Maze, budget: Budget) -> Self {
        let floors = Floors::of(maze);
        let (gap, top) = match floors.count {
            2..=MAX_NAMED_FLOORS => (56, MARGIN + NAME_HEIGHT),
            count => (if count <= 1024 { 4 } else { 1 }, MARGIN),
        };
        let panels = |across: usize| [across, floors.count.div_ceil(across)];
        let scale = |tiles: [usize; 2], across: usize| {
            let [wide, tall] = [0, 1].map(|axis| {
                let count = panels(across)[axis];
                let room = budget.wanted.saturating_sub((count - 1) * gap).max(budget.wanted / 2);
                room as f32 / (count * tiles[axis]) as f32
            });
            wide.min(tall)
        };
        let cells = [maze.cols(), floors.height];
        let comfort = |across: &usize| scale(cells, *across).min(COMFORTABLE).to_bits();
        let across = (1..=floors.count).max_by_key(comfort).unwrap_or(1);
        let is_cramped = scale(cells, across) < ROOMY && !floors.is_hex;
        let tiling = if is_cramped { Tiling::of(maze) } else { Tiling::PLAIN };
        let tiles = cells.map(|n| tiling.line(n));
        let side = (scale(tiles, across) as usize).clamp(1, MAX_PITCH) as u32;
        let (shape, tile, tiles) = match side {
            _ if !floors.is_hex || side == 1 => (Shape::Squares, side, tiles),
            _ if side as f32 >= ROOMY => (Shape::Hexes, side, tiles),
            _ => (Shape::Bricks, side / 2, [2 * tiles[0] + 1, 2 * tiles[1]]),
        };
        let spread = |panel: [u32; 2]| {
            [0, 1].map(|axis| panels(across)[axis] as u32 * (panel[axis] + gap as u32) - gap as u32)
        };
        let shrunk = |stride: usize| tiles.map(|n| n.div_ceil(stride) as u32 * tile);
        let fits = |stride: &usize| {
            let [wide, tall] = spread(shrunk(*stride)).map(u64::from);
            let area = (wide + 64).max(MIN_WIDTH.into()) * (tall + 64);
            side > 1 || area <= (budget.most as u64).pow(2) && wide.max(tall) < 60_000
        };
        // An even stride would show only the walls of a maze, or only its rooms.
        let coarsest = tiles[0].max(tiles[1]) | 1;
        let stride = (1..coarsest).step_by(2).find(fits).unwrap_or(coarsest);
        let per_cell = if shape == Shape::Bricks { 2 } else { tiling.pitch() as u32 };
        let pitch = (tile * per_cell) as f32 / stride as f32;
        let panel = match shape {
            Shape::Hexes => [cells[0] as f32 + 0.5, (1.5 * cells[1] as f32 + 0.5) * HEX_RADIUS]
                .map(|pitches| (pitches * pitch).ceil() as u32),
            _ => shrunk(stride),
        };
        let size = spread(panel);
        let (width, height) = ((size[0] + 2 * MARGIN).max(MIN_WIDTH), top + size[1] + MARGIN);
        let (corner, gap) = ([(width - size[0]) / 2, top], gap as u32);
        Self {
            width,
            height,
            corner,
            size,
            floors,
            panel,
            across,
            gap,
            shape,
            pitch,
            tile,
            tiling,
            stride,
        }
    }

    pub(super) fn is_roomy(&self) -> bool {
        self.pitch >= ROOMY && !self.tiling.is_doubled()
    }

    pub(super) fn has_room_for_numbers(&self) -> bool {
        self.pitch >= NUMBERED && self.floors.count <= MAX_NAMED_FLOORS
    }

    pub(super) fn names_floors(&self) -> bool {
        (2..=MAX_NAMED_FLOORS).contains(&self.floors.count)
    }

    /// The top-left pixel of a floor.
    pub(super) fn corner_of(&self, floor: usize) -> [u32; 2] {
        let place = [floor % self.across, floor / self.across];
        [0, 1].map(|axis| self.corner[axis] + place[axis] as u32 * (self.panel[axis] + self.gap))
    }

    pub(super) fn centre(&self, at: Pos) -> Point {
        let (floor, Pos { row, col }) = self.floors.split(at);
        let inset = if self.tiling.is_doubled() { self.pitch / 4.0 } else { 0.0 };
        let [left, top] = self.corner_of(floor).map(|edge| edge as f32 + inset);
        let is_shifted = self.shape != Shape::Squares && self.floors.is_shifted(row);
        let across = col as f32 + if is_shifted { 1.0 } else { 0.5 };
        let down = match self.shape {
            Shape::Hexes => (1.5 * row as f32 + 1.0) * HEX_RADIUS,
            _ => row as f32 + 0.5,
        };
        [left + across * self.pitch, top + down * self.pitch]
    }
}
