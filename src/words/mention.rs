//! How a message names a setting, so that each front can spell it in its own way.
//!
//! A mention displays as the command's flag, between two marks. The marks are empty, so a plain
//! writer sees nothing of them, and they are told by their address, which no other text can have.

use std::fmt;

static MARKS: [u8; 3] = [b' '; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Open = 1,
    Close = 2,
}

impl Mark {
    /// It lies inside [`MARKS`], since either end could also be the end of a neighbour in memory.
    pub(super) fn piece(self) -> &'static str {
        str::from_utf8(&MARKS[self as usize..self as usize]).unwrap_or_default()
    }

    /// The mark that this piece of written text is, if it is one.
    pub(super) fn of(piece: &str) -> Option<Self> {
        [Self::Open, Self::Close].into_iter().find(|mark| std::ptr::eq(mark.piece(), piece))
    }
}

/// A setting, and perhaps a value for it.
///
/// Write it in a `Display` or in `message!`. `format!` gives the bare flag, which stays a flag.
#[derive(Clone, Debug)]
pub(crate) struct Mention {
    name: &'static str,
    value: Option<String>,
}

/// Names a row of the table of settings, as in `mention("breaks").with(2)`.
pub(crate) fn mention(name: &'static str) -> Mention {
    Mention { name, value: None }
}

impl Mention {
    /// Adds a value, or capitals that stand for one.
    pub(crate) fn with(self, value: impl fmt::Display) -> Self {
        Self { value: Some(value.to_string()), ..self }
    }

    /// Adds a value that a shell would need in quotes.
    pub(crate) fn quoting(self, value: impl fmt::Display) -> Self {
        let value = value.to_string();
        let quote = if value.contains('\'') { '"' } else { '\'' };
        self.with(format_args!("{quote}{value}{quote}"))
    }
}

impl fmt::Display for Mention {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Mark::Open.piece())?;
        write!(f, "--{}", self.name)?;
        self.value.iter().try_for_each(|value| write!(f, " {value}"))?;
        f.write_str(Mark::Close.piece())
    }
}

/// Takes apart what a [`Mention`] wrote.
pub(super) fn name_and_value(flag: &str) -> (&str, Option<&str>) {
    let flag = flag.trim_start_matches('-');
    let Some((name, value)) = flag.split_once(' ') else { return (flag, None) };
    let inside = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    (name, inside('\'').or_else(|| inside('"')).or(Some(value)))
}
