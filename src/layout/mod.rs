//! How a maze lay in its file, so that an answer can be drawn back into it.

mod doubt;
mod floors;
mod format;
mod hop;
mod judge;
mod legend;
mod line_art;
mod meaning;
mod notes;
#[cfg(feature = "pictures")]
mod picture;
mod pixels;
mod world;

pub use doubt::{Doubt, DoubtKind, Place};
pub(crate) use floors::Floors;
pub use format::InputFormat;
pub(crate) use hop::{Hop, Hops};
pub use judge::Preset;
pub(crate) use judge::{
    Axis, Count, End, Field, Fields, Item, Judging, Part, Promise, Span, Wording,
};
pub use legend::Legend;
pub(crate) use line_art::{Frame, LineArt, WIDE};
pub(crate) use meaning::{Escaped, Meaning, unescape};
pub(crate) use notes::Notes;
#[cfg(feature = "pictures")]
pub(crate) use picture::{
    Cells, Decoded, Geometry, Perspective, Picture, Point, between, check_pixels, corrupt,
    distance, nearest_set,
};
pub use pixels::Unit;
pub(crate) use world::World;

use crate::grid::BitPlane;
use crate::maze::Maze;

#[derive(Clone, Debug)]
pub(crate) enum Layout {
    /// One symbol a cell.
    Grid,
    LineArt(std::sync::Arc<LineArt>),
    #[cfg(feature = "pictures")]
    Picture(std::sync::Arc<Picture>),
}

/// A maze as it was read: the maze, how it lay in its file, and what the reader inferred.
///
/// ```
/// let document = mazeway::Document::read(b"0 1\n0 0\n", &Default::default())?;
/// assert_eq!(document.maze().rows(), 2);
/// assert!(document.notes()[0].contains("corners"));
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Document {
    pub(crate) maze: Maze,
    pub(crate) layout: Layout,
    /// What a reader has to tell.
    pub(crate) noted: Notes,
    /// The same as bare sentences, once reading is over.
    pub(crate) notes: Vec<String>,
    /// The legend and preset that it was read by, its header line's included.
    pub(crate) legend: Legend,
    pub(crate) preset: Option<Preset>,
    pub(crate) judging: Judging,
    /// The water of a Moving AI map: a maze of its own, as no route crosses the shore.
    pub(crate) water: Option<BitPlane>,
    /// Where a ROS map lies, in metres.
    pub(crate) world: Option<World>,
}

impl From<Maze> for Document {
    fn from(maze: Maze) -> Self {
        Self::new(maze, Layout::Grid)
    }
}

impl Document {
    pub(crate) fn new(maze: Maze, layout: Layout) -> Self {
        Self {
            maze,
            layout,
            noted: Notes::default(),
            notes: Vec::new(),
            legend: Legend::default(),
            preset: None,
            judging: Judging::default(),
            water: None,
            world: None,
        }
    }

    /// The maze, to change its ends or rules.
    pub fn maze_mut(&mut self) -> &mut Maze {
        &mut self.maze
    }

    /// The preset that it was read by, which may have come from its header line.
    pub fn preset(&self) -> Option<Preset> {
        self.preset
    }

    /// The maze alone.
    pub fn into_maze(self) -> Maze {
        self.maze
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// What the reader skipped, inferred or doubts, a sentence each. Show them to the user.
    /// Doubts and other warnings begin with `warning: `.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// What the reader passed over or guessed that could change the answer. An ordinary file has
    /// none.
    pub fn doubts(&self) -> &[Doubt] {
        self.noted.doubts()
    }

    /// What to add to the words that call this level sound, if it was in part guessed at.
    #[doc(hidden)]
    pub fn caveat(&self) -> String {
        self.noted.caveat().map(|caveat| format!("; but {caveat}")).unwrap_or_default()
    }
}
