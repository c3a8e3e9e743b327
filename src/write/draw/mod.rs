//! Pictures. An answer becomes a `Subject`, which is composed with its maze into a `Scene`,
//! which is written as SVG or drawn as pixels.

mod caption;
mod compose;
mod devices;
mod frame;
#[cfg(feature = "pictures")]
mod gif;
mod ground;
mod hexes;
#[cfg(feature = "pictures")]
mod indexed;
#[cfg(feature = "pictures")]
mod lettering;
mod marks;
#[cfg(feature = "pictures")]
mod original;
mod palette;
mod pieces;
mod plain;
#[cfg(feature = "pictures")]
mod playback;
#[cfg(feature = "pictures")]
mod png;
#[cfg(feature = "pictures")]
mod raster;
mod rulers;
mod scene;
mod search;
mod stage;
mod subject;
mod svg;
#[cfg(test)]
mod tests;
mod trail;

use std::fmt;

use crate::analysis::{Check, Distances, Solution};
use crate::error::Error;
use crate::layout::Document;
use crate::maze::{Maze, Rules};
use crate::replay::{Marks, Replay};
use frame::Budget;
use scene::Scene;
use subject::Subject;

const BUDGET: Budget = Budget { wanted: 1200, most: 6000 };

/// A picture of a maze, with one answer shown on it and a caption that says what it is.
///
/// ```
/// use mazeway::{Drawing, Maze};
///
/// let maze: Maze = "S.a\n#A#\n..E".parse()?;
/// let svg = Drawing::new(&maze).solution(&maze.solve()?).to_svg();
/// assert!(svg.contains("Shortest route: 6 steps"));
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone)]
pub struct Drawing<'a> {
    maze: &'a Maze,
    base: Base<'a>,
    subject: Subject<'a>,
}

#[derive(Clone, Copy)]
enum Base<'a> {
    Grid,
    Plain,
    /// The picture that this document was read from, if it was read from one.
    #[cfg_attr(not(feature = "pictures"), expect(dead_code))]
    Source(&'a Document),
}

impl<'a> Drawing<'a> {
    /// The maze alone.
    pub fn new(maze: &'a Maze) -> Self {
        Self { maze, base: Base::Grid, subject: Subject::default() }
    }

    /// The maze of a document. One that was read from a picture is drawn on that picture.
    pub fn of(document: &'a Document) -> Self {
        Self { base: Base::Source(document), ..Self::new(document.maze()) }
    }

    /// The maze of a document as it was understood, with a ring at each doubt about its picture.
    #[cfg(feature = "cli")]
    pub(crate) fn as_read(document: &'a Document) -> Self {
        let mut drawing = Self::new(document.maze());
        for doubt in document.doubts() {
            if let (Some(crate::layout::Place::Pixel(pixel)), Some(picture)) =
                (doubt.place(), document.picture())
            {
                drawing.subject.ringed.push((picture.geometry.nearest_cell(pixel), palette::DOUBT));
            }
        }
        drawing
    }

    /// The maze in black and white with a green start and a red exit, which as a PNG reads back as
    /// the same maze. It refuses a maze with anything more. An answer is shown in the usual style.
    ///
    /// ```
    /// use mazeway::{Drawing, Generator};
    ///
    /// assert!(Drawing::plain(&Generator::new(9, 9).generate(1)?).is_ok());
    /// assert!(Drawing::plain(&Generator::new(9, 9).keys(1).generate(1)?).is_err());
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn plain(maze: &'a Maze) -> Result<Self, Error> {
        if !maze.is_plain() || *maze.rules() != Rules::default() {
            let message = "a picture that reads back holds only walls, floor and ends";
            return Err(Error::usage(message).with_hint("maze text holds every maze"));
        }
        #[cfg(feature = "pictures")]
        crate::layout::check_pixels(plain::Sheet::new(maze).size)?;
        Ok(Self { base: Base::Plain, ..Self::new(maze) })
    }

    fn show(self, subject: Subject<'a>) -> Self {
        let base = if matches!(self.base, Base::Plain) { Base::Grid } else { self.base };
        Self { subject, base, ..self }
    }

    /// Shows the route and its events, or else the reason there is none, what can be reached and
    /// the walls to remove.
    pub fn solution(self, solution: &'a Solution) -> Self {
        let subject = Subject::solution(self.maze, solution);
        self.show(subject)
    }

    /// Shows a textbook search's solution, and the cells that it visited.
    pub fn marks(self, marks: &'a Marks) -> Self {
        let subject = Subject::marks(self.maze, marks);
        self.show(subject)
    }

    /// Shows the walk into a soft-lock, or else the level's solution.
    pub fn check(self, check: &'a Check) -> Self {
        let subject = Subject::check(self.maze, check);
        self.show(subject)
    }

    /// Shows a heat map.
    pub fn distances(self, distances: &'a Distances) -> Self {
        let subject = Subject::distances(self.maze, distances);
        self.show(subject)
    }

    /// Shows a search as it stands at the replay's current step.
    pub fn replay(self, replay: &'a Replay) -> Self {
        self.show(Subject::replay(replay))
    }

    /// The picture as an SVG document.
    pub fn to_svg(&self) -> String {
        svg::Svg(&self.scene()).to_string()
    }

    /// The picture as a PNG file.
    #[cfg(feature = "pictures")]
    pub fn to_png(&self) -> Vec<u8> {
        png::of_scene(&self.scene())
    }

    fn scene(&self) -> Scene {
        let scene = match self.base {
            Base::Plain => Some(plain::scene(self.maze)),
            #[cfg(feature = "pictures")]
            Base::Source(document) => document.picture().and_then(|picture| {
                original::scene(self.maze, picture, document.doubts(), &self.subject)
            }),
            _ => None,
        };
        scene.unwrap_or_else(|| compose::on_grid(self.maze, &self.subject, BUDGET))
    }
}

impl fmt::Debug for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Drawing").field("caption", &self.subject.caption).finish_non_exhaustive()
    }
}
