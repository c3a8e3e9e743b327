//! What a [`Document`] tells of the picture that it was read from.

use super::Document;
#[cfg(feature = "pictures")]
use super::{Layout, Picture};
#[cfg(feature = "pictures")]
use crate::grid::Pos;
#[cfg(feature = "pictures")]
use crate::maze::Route;

/// What the positions and steps of a maze read from a picture count.
///
/// ```
/// assert_eq!(mazeway::Unit::Pixel.name(), "pixel");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// The cells of a lattice, or blocks.
    Cell,
    /// The picture's own pixels: a position's row is y and its column is x.
    Pixel,
}

impl Unit {
    /// The name that JSON has for it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cell => "cell",
            Self::Pixel => "pixel",
        }
    }
}

impl Document {
    /// What positions and steps count, if the maze was read from a picture.
    pub fn unit(&self) -> Option<Unit> {
        #[cfg(feature = "pictures")]
        return self.picture().map(Picture::unit);
        #[cfg(not(feature = "pictures"))]
        None
    }
}

#[cfg(feature = "pictures")]
impl Document {
    pub(crate) fn picture(&self) -> Option<&Picture> {
        match &self.layout {
            Layout::Picture(picture) => Some(picture),
            _ => None,
        }
    }

    /// A route through this maze as a polyline of `[x, y]` on the picture that it was read from, down
    /// the middle of the corridors. `None` if there was no picture, or the route leaves the maze.
    ///
    /// ```
    /// use mazeway::{Document, Unit};
    ///
    /// let document = Document::load("examples/mazes/round.png", &Default::default())?;
    /// assert_eq!(document.unit(), Some(Unit::Pixel));
    /// let solution = document.maze().solve()?;
    /// let line = document.pixels(solution.route().unwrap()).unwrap();
    /// assert_eq!(line.last().copied(), document.pixel_of(document.maze().exits()[0]));
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn pixels(&self, route: &Route) -> Option<Vec<[u32; 2]>> {
        let picture = self.picture()?;
        route.turning_points().all(|at| self.maze.contains(at)).then(|| picture.polyline(route))
    }

    /// The `[x, y]` of the middle of a cell, if the maze was read from a picture and has that cell.
    pub fn pixel_of(&self, at: impl Into<Pos>) -> Option<[u32; 2]> {
        let (picture, at) = (self.picture()?, at.into());
        self.maze.contains(at).then(|| picture.pixel_of(at))
    }

    /// The cell under a pixel `[x, y]`, if the maze was read from a picture and covers that pixel.
    ///
    /// ```
    /// let document = mazeway::Document::load("examples/mazes/dots.jpg", &Default::default())?;
    /// let pixel = document.pixel_of((2, 5)).unwrap();
    /// assert_eq!(document.cell_at(pixel), Some((2, 5).into()));
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn cell_at(&self, pixel: [u32; 2]) -> Option<Pos> {
        self.picture()?.geometry.cell_at(pixel)
    }
}
