//! The one error type, and how it points into a file.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::words::Message;
pub(crate) use crate::words::printable;

/// What sort of thing went wrong. "No route" is an answer, never an error.
///
/// ```
/// use mazeway::{ErrorKind, Maze};
///
/// assert_eq!(Maze::new(70_000, 1).unwrap_err().kind(), ErrorKind::Limit);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is not a maze, or not clearly one maze.
    Input,
    /// An argument is wrong, or does not go with this maze.
    Usage,
    /// The maze or the search is past a limit.
    Limit,
    /// A file could not be read or written.
    Io,
    /// [`Progress::cancel`](crate::Progress::cancel) stopped the work.
    Cancelled,
}

/// Why a maze could not be read or searched. It displays as the command prints it: the cause, the
/// offending line with a pointer, and how to mend it.
///
/// ```
/// let error = "S.?E".parse::<mazeway::Maze>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(1), Some(3)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: Message,
    place: Option<Place>,
    hint: Option<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    excerpt: String,
    /// In terminal columns from the start of the excerpt.
    pointer: usize,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        let message = Message::new(message);
        Self(Box::new(Details { kind, message, place: None, hint: None }))
    }

    pub(crate) fn input(message: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn usage(message: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Usage, message)
    }

    /// Reads as "{what}: {value} is past the limit of {limit}".
    pub(crate) fn limit(what: &str, value: impl fmt::Display, limit: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Limit, format!("{what}: {value} is past the limit of {limit}"))
    }

    /// Points at a character of `text`, which is the file's line `line`. Both count from 1.
    pub(crate) fn at(mut self, line: usize, column: usize, text: &str) -> Self {
        const CONTEXT: usize = 36;
        let skipped = column.saturating_sub(1 + CONTEXT);
        let mut symbols = text.chars().skip(skipped).map(|c| if c == '\t' { ' ' } else { c });
        let mut take = |count: usize| printable(&symbols.by_ref().take(count).collect::<String>());
        let before = take(column.saturating_sub(1 + skipped));
        let before = if skipped > 0 { format!("…{before}") } else { before };
        let after = take(CONTEXT);
        let cut = if take(1).is_empty() { "" } else { "…" };
        let excerpt = format!("{before}{after}{cut}");
        self.0.place = Some(Place { line, column, excerpt, pointer: before.width() });
        self
    }

    pub(crate) fn with_hint(mut self, hint: impl fmt::Display) -> Self {
        self.0.hint = Some(Message::new(hint));
        self
    }

    /// Adds another way to mend it, after the hint that it has.
    pub(crate) fn with_further_hint(mut self, further: impl fmt::Display) -> Self {
        match self.0.hint.take() {
            Some(hint) => self.with_hint(format_args!("{hint}; {further}")),
            None => self.with_hint(further),
        }
    }

    pub(crate) fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    /// What sort of error this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause alone, in one line.
    pub fn message(&self) -> &str {
        self.0.message.as_str()
    }

    /// How to mend it, where that is known.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_ref().map(Message::as_str)
    }

    /// The line of the input, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.line)
    }

    /// The character within that line, from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.column)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0.place {
            None => self.0.message.fmt(f)?,
            Some(Place { line, column, excerpt, pointer }) => {
                let gutter = line.to_string().len();
                writeln!(f, "line {line}, column {column}: {}", self.0.message)?;
                writeln!(f, "  {line} | {excerpt}")?;
                write!(f, "  {:gutter$} | {:pointer$}^", "", "")?;
            }
        }
        self.0.hint.iter().try_for_each(|hint| write!(f, "\nhelp: {hint}"))
    }
}

impl std::error::Error for Error {}

/// The choice that is called `text`, or an error that lists the names. `what` says what they are.
pub(crate) fn by_name<T: Copy>(
    what: &str,
    choices: &[T],
    name: fn(T) -> &'static str,
    text: &str,
) -> Result<T, Error> {
    choices.iter().copied().find(|&choice| name(choice) == text).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().copied().map(name).collect();
        Error::usage(format!("there is no {what} '{text}'"))
            .with_hint(format!("choose from {}", names.join(", ")))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_at_the_column_past_wide_and_control_characters() {
        let error = Error::input("odd").at(12, 3, "迷\x1b?.").with_hint("mend it");
        assert_eq!(
            error.to_string(),
            "line 12, column 3: odd\n  12 | 迷\\u{1b}?.\n     |         ^\nhelp: mend it"
        );
    }

    #[test]
    fn shows_only_the_neighbourhood_of_a_long_line() {
        let line = format!("{}?{}", ".".repeat(500), ".".repeat(500));
        let shown = Error::input("odd").at(1, 501, &line).to_string();
        let lines: Vec<Vec<char>> = shown.lines().map(|line| line.chars().collect()).collect();
        assert_eq!(lines[1].len(), 80);
        assert_eq!(lines[1][lines[2].len() - 1], '?');
    }
}
