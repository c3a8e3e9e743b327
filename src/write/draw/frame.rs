//! Where a maze's cells lie in its picture.

use super::caption::MIN_WIDTH;
use super::scene::Point;
use crate::grid::Pos;
use crate::maze::Maze;
use crate::write::Tiling;

/// Below this many pixels a cell, there is no room for anything but a colour.
const ROOMY: f32 = 8.0;
const NUMBERED: f32 = 18.0;
const MAX_PITCH: usize = 52;
pub(super) const MARGIN: u32 = 32;

/// How large a picture may grow, in pixels along its longer side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    /// Cells are as large as fits in this.
    pub wanted: usize,
    /// Past the area of a square of this side, one pixel stands for several cells.
    pub most: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub width: u32,
    pub corner: [u32; 2],
    pub size: [u32; 2],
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
        let longer = maze.rows().max(maze.cols());
        let is_cramped = budget.wanted / longer < ROOMY as usize;
        let tiling = if is_cramped { Tiling::of(maze) } else { Tiling::PLAIN };
        let tiles = [maze.cols(), maze.rows()].map(|n| tiling.line(n));
        let tile = (budget.wanted / tiles[0].max(tiles[1])).clamp(1, MAX_PITCH) as u32;
        let fits = |stride: &usize| {
            let [across, down] = tiles.map(|n| n.div_ceil(*stride) as u64);
            let area = (across + 64).max(MIN_WIDTH.into()) * (down + 64);
            tile > 1 || area <= (budget.most as u64).pow(2) && across.max(down) < 60_000
        };
        // An even stride would show only the walls of a maze, or only its rooms.
        let stride = (1..).step_by(2).find(fits).unwrap_or(1);
        let size = tiles.map(|n| n.div_ceil(stride) as u32 * tile);
        let width = (size[0] + 2 * MARGIN).max(MIN_WIDTH);
        let pitch = (tile * tiling.pitch() as u32) as f32 / stride as f32;
        Self { width, corner: [(width - size[0]) / 2, MARGIN], size, pitch, tile, tiling, stride }
    }

    pub(super) fn is_roomy(&self) -> bool {
        self.pitch >= ROOMY && !self.tiling.is_doubled()
    }

    pub(super) fn has_room_for_numbers(&self) -> bool {
        self.pitch >= NUMBERED
    }

    /// A point given in cells, from the top-left corner of the top-left cell.
    pub(super) fn point(&self, col: f32, row: f32) -> Point {
        let inset = if self.tiling.is_doubled() { self.pitch / 4.0 } else { 0.0 };
        let [left, top] = self.corner.map(|edge| edge as f32 + inset);
        [left + col * self.pitch, top + row * self.pitch]
    }

    pub(super) fn centre(&self, at: Pos) -> Point {
        self.point(at.col as f32 + 0.5, at.row as f32 + 0.5)
    }
}
