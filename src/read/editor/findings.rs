//! The notes and doubts of one level.

use std::fmt::Display;

use super::{Canvas, Square, Thing};
use crate::grid::Pos;
use crate::layout::{Document, DoubtKind, Notes, Place};
use crate::maze::Maze;
use crate::words::counted;

/// A fault in one tile may be repeated all over a map.
const MAX_DOUBTS: usize = 20;

#[derive(Default)]
pub(in crate::read) struct Findings {
    notes: Notes,
    doubts: usize,
    /// The maze's first cell and its size.
    frame: (Square, [usize; 2]),
}

impl Findings {
    pub(super) fn locate_on(&mut self, canvas: &Canvas) {
        self.frame = (canvas.origin, canvas.size());
    }

    pub(in crate::read) fn note(&mut self, note: impl Display) {
        self.notes.push(note);
    }

    pub(in crate::read) fn doubt(&mut self, kind: DoubtKind, message: impl Display) {
        self.doubt_at(kind, message, None);
    }

    pub(in crate::read) fn doubt_at(
        &mut self,
        kind: DoubtKind,
        message: impl Display,
        at: impl Into<Option<Pos>>,
    ) {
        self.doubts += 1;
        if self.doubts <= MAX_DOUBTS {
            self.notes.doubt(kind, at.into().map(Place::Cell), message);
        }
    }

    /// `fault` continues a sentence that begins with the thing and its place.
    pub(super) fn doubt_on(&mut self, kind: DoubtKind, thing: &Thing, fault: &str) {
        let at = thing.first_cell().and_then(|cell| position(cell, self.frame.0, self.frame.1));
        let place = at.map(|at| format!(" at {at}")).unwrap_or_default();
        self.doubt_at(kind, format_args!("{}{place} {fault}", thing.label), at);
    }

    pub(in crate::read) fn with(mut self, maze: Maze) -> Document {
        if self.doubts > MAX_DOUBTS {
            let more = counted(self.doubts - MAX_DOUBTS, "more doubt");
            self.notes.doubt(DoubtKind::Skipped, None, format_args!("and {more}"));
        }
        let mut document = Document::from(maze);
        document.noted = self.notes;
        document
    }
}

pub(super) fn position(
    [x, y]: Square,
    [left, top]: Square,
    [cols, rows]: [usize; 2],
) -> Option<Pos> {
    let at = Pos::new((y - top).try_into().ok()?, (x - left).try_into().ok()?);
    (at.row < rows && at.col < cols).then_some(at)
}

/// The first few, between commas.
pub(in crate::read) fn listed(items: impl IntoIterator<Item = String>) -> String {
    const MAX_LISTED: usize = 24;
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(MAX_LISTED).collect();
    shown.extend(items.next().map(|_| "…".to_owned()));
    shown.join(", ")
}
