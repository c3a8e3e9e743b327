//! Errors and notes on standard error.

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};

use super::Answer;
use crate::error::{Error, printable};
use crate::layout::Notes;

/// An error, and the name of the file that it is about.
#[derive(Debug)]
pub(super) struct Failure {
    file: Option<String>,
    error: Error,
}

impl Failure {
    pub(super) fn in_file(file: impl Display, error: Error) -> Self {
        Self { file: Some(printable(&file.to_string())), error }
    }

    pub(super) fn report(&self) -> Answer {
        say(AnsiColor::Red.on_default().bold(), "error", self.file.as_deref(), &self.error);
        Answer::Trouble
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { file: None, error }
    }
}

/// Tells the user something that is not the result.
pub(super) fn note(file: Option<&str>, text: &str) {
    let (colour, label, text) = match text.strip_prefix(Notes::WARNING) {
        Some(doubt) => (AnsiColor::Yellow, "warning", doubt),
        None => (AnsiColor::Cyan, "note", text),
    };
    say(colour.on_default().bold(), label, file.map(printable).as_deref(), &printable(text));
}

fn say(style: Style, label: &str, file: Option<&str>, text: &dyn Display) {
    let file = file.map(|file| format!("{file}: ")).unwrap_or_default();
    let line = format!("{style}{label}:{style:#} {file}{text}\n");
    // A failure to write here has nowhere left to be reported.
    let _ = anstream::stderr().write_all(line.as_bytes());
}
