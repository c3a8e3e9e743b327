//! A picture taken for one particular maze.

use super::arrows::Arrow;
use super::hue::Spot;
use super::photo::Polarity;
use super::shape::{enlarged, grown};
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::layout::{Cells, Geometry, Notes};
use crate::maze::Maze;

#[derive(Clone)]
pub(super) struct Reading {
    /// Without ends.
    pub maze: Maze,
    pub geometry: Geometry,
    /// The places that could be its ends. `spots` are the marks of starts and of exits.
    pub openings: Vec<Vec<Pos>>,
    pub centre: Vec<Pos>,
    pub has_corner_ends: bool,
    pub spots: [Vec<Spot>; 2],
    pub arrows: Vec<Arrow>,
    /// If not, it is taken for one only where its ends are marked or given.
    pub is_surely_maze: bool,
    /// The picture has two shades and nothing between.
    pub is_crisp: bool,
    pub polarity: Polarity,
    /// On pixels: what lies around the maze. It is kept only if an end may have to be placed.
    pub outside: Option<BitPlane>,
    /// The pixels that were taken for writing.
    pub writing: Option<BitPlane>,
    /// In the picture's pixels: a solution that was already drawn in.
    pub drawn_route: Option<BitPlane>,
    pub description: String,
    pub notes: Notes,
}

impl Reading {
    pub(super) fn new(maze: Maze, geometry: Geometry, description: String) -> Self {
        Self {
            maze,
            geometry,
            openings: Vec::new(),
            centre: Vec::new(),
            has_corner_ends: false,
            spots: [Vec::new(), Vec::new()],
            arrows: Vec::new(),
            is_surely_maze: true,
            is_crisp: false,
            polarity: Polarity::Dark,
            outside: None,
            writing: None,
            drawn_route: None,
            description,
            notes: Notes::default(),
        }
    }

    pub(super) fn is_on_pixels(&self) -> bool {
        matches!(self.geometry.cells, Cells::Pixels(_))
    }

    pub(super) fn has_both_marks(&self) -> bool {
        self.spots.iter().all(|spots| spots.len() == 1 || self.is_crisp && !spots.is_empty())
    }

    /// For a reading on pixels.
    pub(super) fn with_writing_as_walls(&self) -> Result<Self, Error> {
        let mut reading = self.clone();
        if let (Some(writing), Cells::Pixels(walls)) =
            (reading.writing.take(), &mut reading.geometry.cells)
        {
            reading.maze =
                Maze::from_floor(self.maze.floor().clone().without(&grown(&writing, 1)))?;
            *walls = writing.with(walls);
        }
        Ok(reading)
    }

    /// A reading on the pixels of a thumbnail, as one on those of the picture. Any other stays.
    pub(super) fn at_full_size(self) -> Result<Self, Error> {
        let (Cells::Pixels(walls), Some(_)) = (&self.geometry.cells, self.geometry.view) else {
            return Ok(self);
        };
        let (factor, size) = (self.geometry.scale().round() as usize, self.geometry.size);
        let plane = |plane: &BitPlane| enlarged(plane, factor, size.map(|side| side as usize));
        let cells = |cells: &Vec<Pos>| -> Vec<Pos> {
            let pixels = cells.iter().map(|&at| self.geometry.pixel_of(at));
            pixels.map(|[x, y]| Pos::new(y as usize, x as usize)).collect()
        };
        Ok(Self {
            maze: Maze::from_floor(plane(self.maze.floor()))?,
            openings: self.openings.iter().map(cells).collect(),
            centre: cells(&self.centre),
            outside: self.outside.as_ref().map(plane),
            writing: self.writing.as_ref().map(plane),
            geometry: Geometry { cells: Cells::Pixels(plane(walls)), view: None, ..self.geometry },
            ..self
        })
    }
}
