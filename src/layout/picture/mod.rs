//! Where a maze's cells lie in the picture that it was read from.

mod centre_line;
mod decode;

pub(crate) use centre_line::nearest_set;
pub(crate) use decode::{Decoded, check_pixels, corrupt};

use super::Unit;
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::maze::Route;

/// A picture and the place of each position in it. Pixels are `[x, y]`, after any EXIF rotation.
#[derive(Clone, Debug)]
pub(crate) struct Picture {
    /// The file, which is far smaller than its pixels and is decoded again only to be drawn on.
    pub(crate) file: Vec<u8>,
    pub(crate) geometry: Geometry,
}

#[derive(Clone, Debug)]
pub(crate) struct Geometry {
    pub size: [u32; 2],
    pub corridor: f32,
    pub cells: Cells,
}

#[derive(Clone, Debug)]
pub(crate) enum Cells {
    /// The x of each boundary between columns and the y of each between rows, outer ones included.
    Between([Vec<f32>; 2]),
    /// Each pixel is a cell. These are the walls as drawn, which the route's line keeps clear of.
    Pixels(BitPlane),
}

impl Picture {
    /// Width and height.
    pub(crate) fn size(&self) -> [u32; 2] {
        self.geometry.size
    }

    /// The usual width of a corridor, in pixels.
    pub(crate) fn corridor(&self) -> f32 {
        self.geometry.corridor
    }

    pub(crate) fn unit(&self) -> Unit {
        match self.geometry.cells {
            Cells::Between(_) => Unit::Cell,
            Cells::Pixels(_) => Unit::Pixel,
        }
    }

    /// The pixel in the middle of a cell of the maze.
    pub(crate) fn pixel_of(&self, at: Pos) -> [u32; 2] {
        self.geometry.pixel_of(at)
    }

    /// The left, top, right and bottom of a cell of the maze.
    pub(crate) fn bounds_of(&self, at: Pos) -> [f32; 4] {
        self.geometry.bounds_of(at)
    }

    /// A route through this picture's maze as a line down the middle of its corridors.
    pub(crate) fn polyline(&self, route: &Route) -> Vec<[u32; 2]> {
        match &self.geometry.cells {
            Cells::Between(_) => route.turning_points().map(|at| self.pixel_of(at)).collect(),
            Cells::Pixels(walls) => centre_line::trace(walls, self.corridor(), route.path()),
        }
    }

    pub(crate) fn original(&self) -> Result<image::RgbaImage, Error> {
        Decoded::open(&self.file)?.into_upright()
    }
}

impl Geometry {
    pub(crate) fn bounds_of(&self, at: Pos) -> [f32; 4] {
        match &self.cells {
            Cells::Between([xs, ys]) => [xs[at.col], ys[at.row], xs[at.col + 1], ys[at.row + 1]],
            Cells::Pixels(_) => [at.col, at.row, at.col + 1, at.row + 1].map(|edge| edge as f32),
        }
    }

    pub(crate) fn pixel_of(&self, at: Pos) -> [u32; 2] {
        let [left, top, right, bottom] = self.bounds_of(at);
        [left.midpoint(right) as u32, top.midpoint(bottom) as u32]
    }

    pub(crate) fn cell_at(&self, [x, y]: [u32; 2]) -> Option<Pos> {
        let between = |cuts: &[f32], pixel: u32| {
            let after = cuts.partition_point(|&cut| cut <= pixel as f32 + 0.5);
            (1..cuts.len()).contains(&after).then(|| after - 1)
        };
        match &self.cells {
            Cells::Between([xs, ys]) => Some(Pos::new(between(ys, y)?, between(xs, x)?)),
            Cells::Pixels(walls) => {
                Some(Pos::new(y as usize, x as usize)).filter(|&at| walls.contains(at))
            }
        }
    }
}
