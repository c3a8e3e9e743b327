//! The line that a judge expects, with gaps for the answer: `Problem {case}: {count}`.

use std::fmt;
use std::str::FromStr;

use crate::error::Error;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Wording(pub Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Text(String),
    Count,
    Moves,
    /// The number of the maze in its file, from 1.
    Case,
}

impl Wording {
    /// One for a maze with no route, which has nothing to count.
    pub(crate) fn unsolved(text: &str) -> Result<Self, Error> {
        let wording: Self = text.parse()?;
        if wording.0.iter().any(|part| matches!(part, Part::Count | Part::Moves)) {
            return Err(Error::usage("with no route there is no {count} and no {moves}"));
        }
        Ok(wording)
    }
}

impl fmt::Display for Wording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|part| match part {
            Part::Text(text) => f.write_str(&text.replace('\n', "\\n")),
            Part::Count => f.write_str("{count}"),
            Part::Moves => f.write_str("{moves}"),
            Part::Case => f.write_str("{case}"),
        })
    }
}

impl FromStr for Wording {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let words = |text: &str| Part::Text(text.replace("\\n", "\n"));
        let mut pieces = text.split('{');
        let mut parts = vec![words(pieces.next().unwrap_or_default())];
        for piece in pieces {
            let (gap, rest) = match piece.split_once('}') {
                Some(("count", rest)) => (Part::Count, rest),
                Some(("moves", rest)) => (Part::Moves, rest),
                Some(("case", rest)) => (Part::Case, rest),
                _ => {
                    return Err(Error::usage(format!("'{{{piece}' begins with no known gap"))
                        .with_hint("the gaps are {count}, {moves} and {case}"));
                }
            };
            parts.extend([gap, words(rest)]);
        }
        if text.trim().is_empty() {
            return Err(Error::usage("an answer cannot be empty"));
        }
        Ok(Self(parts))
    }
}
