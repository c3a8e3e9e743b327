//! What a reader has to tell beside the maze.

use std::fmt::Display;

use super::{Doubt, DoubtKind, Place};
use crate::error::Error;
use crate::words::{Message, counted, mention, message};

/// Notes, warnings and doubts, in the order in which they came up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// All three, a sentence each. Warnings and doubts begin with [`Notes::WARNING`].
    messages: Vec<Message>,
    doubts: Vec<Doubt>,
    has_inference: bool,
}

impl Notes {
    pub(crate) const WARNING: &str = "warning: ";

    /// Says what was safely inferred.
    pub(crate) fn push(&mut self, note: impl Display) {
        self.messages.push(Message::new(note));
    }

    /// Says how the legend or the ends were inferred, which a check then owns up to.
    pub(crate) fn inference(&mut self, note: impl Display) {
        self.has_inference = true;
        self.push(note);
    }

    /// Says what is surely in the file, but is seldom meant.
    pub(crate) fn warn(&mut self, warning: impl Display) {
        self.messages.push(message!("{}{warning}", Self::WARNING));
    }

    /// Says what was passed over or guessed, and could change the answer. The message should name
    /// the place too, since a terminal shows nothing else.
    pub(crate) fn doubt(
        &mut self,
        kind: DoubtKind,
        place: impl Into<Option<Place>>,
        message: impl Display,
    ) {
        self.warn(&message);
        self.doubts.push(Doubt { kind, message: Message::new(message), place: place.into() });
    }

    pub(crate) fn append(&mut self, mut later: Self) {
        self.messages.append(&mut later.messages);
        self.doubts.append(&mut later.doubts);
        self.has_inference |= later.has_inference;
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.messages.is_empty()
    }

    pub(crate) fn messages(&self) -> &[Message] {
        &self.messages
    }

    pub(crate) fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }

    /// What a finding rests on that the file does not say.
    pub(super) fn caveat(&self) -> Option<String> {
        match self.doubts.len() {
            0 => self.has_inference.then(|| "the legend or the ends were inferred".to_owned()),
            count => Some(format!("the reading raised {}", counted(count, "doubt"))),
        }
    }

    /// Makes an error of the first doubt, for those who want no guesses.
    pub(crate) fn refuse_doubts(&self) -> Result<(), Error> {
        let Some((first, others)) = self.doubts.split_first() else { return Ok(()) };
        let all = match others.len() {
            0 => "this".to_owned(),
            count => format!("this and {}", counted(count, "more doubt")),
        };
        let hint = message!("settle {all}, or go on without {}", mention("strict"));
        Err(Error::input(first).with_hint(hint))
    }
}

impl<T: Display> Extend<T> for Notes {
    fn extend<I: IntoIterator<Item = T>>(&mut self, notes: I) {
        notes.into_iter().for_each(|note| self.push(note));
    }
}
