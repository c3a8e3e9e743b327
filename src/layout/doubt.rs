//! What a reader passed over or guessed, where that could change the answer.

use std::fmt;

use crate::grid::Pos;
use crate::words::Message;

/// Something that a reader passed over or guessed, and that could change the answer. It displays
/// as its message.
///
/// ```
/// use mazeway::{Document, DoubtKind, Place, Pos};
///
/// let document = Document::read(b"S.A.E", &Default::default())?;
/// let doubt = &document.doubts()[0];
/// assert!(doubt.kind() == DoubtKind::Symbol && doubt.message().contains("has no key"));
/// assert_eq!(doubt.place(), Some(Place::Cell(Pos::new(0, 2))));
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub(super) kind: DoubtKind,
    pub(super) message: Message,
    pub(super) place: Option<Place>,
}

impl Doubt {
    /// What it is about.
    pub fn kind(&self) -> DoubtKind {
        self.kind
    }

    /// What was done, and how to settle it.
    pub fn message(&self) -> &str {
        self.message.as_str()
    }

    /// Where to look, unless it is about the whole file.
    pub fn place(&self) -> Option<Place> {
        self.place
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

/// What a [`Doubt`] is about. It displays as its `kind` in JSON.
///
/// ```
/// assert_eq!(mazeway::DoubtKind::Skipped.to_string(), "skipped");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DoubtKind {
    /// A part of the file was passed over.
    Skipped,
    /// A symbol, tile or object may mean something else.
    Symbol,
    /// The walls may not be where they were taken to be.
    Walls,
    /// The start or the exit is a guess.
    Ends,
    /// The rules may not be those that were meant.
    Rules,
}

impl fmt::Display for DoubtKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Skipped => "skipped",
            Self::Symbol => "symbol",
            Self::Walls => "walls",
            Self::Ends => "ends",
            Self::Rules => "rules",
        })
    }
}

/// Where a [`Doubt`] is.
///
/// ```
/// use mazeway::{Place, Pos};
///
/// assert_eq!(Place::from(Pos::new(0, 2)), Place::Cell(Pos::new(0, 2)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// A character of the file.
    Text {
        /// Counted from 1.
        line: usize,
        /// Counted from 1.
        column: usize,
    },
    /// A cell of the maze.
    Cell(Pos),
    /// A pixel of the picture, as `[x, y]`.
    Pixel([u32; 2]),
}

impl From<Pos> for Place {
    fn from(cell: Pos) -> Self {
        Self::Cell(cell)
    }
}
