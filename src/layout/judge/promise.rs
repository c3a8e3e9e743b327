//! What a judge promises of its inputs, and so what a solution may rely on: `rows=2..100 solvable`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::error::Error;

pub(crate) type Span = RangeInclusive<usize>;

/// What a range may be given for, beside a symbol.
const MEASURES: [&str; 10] =
    ["rows", "cols", "cells", "floors", "breaks", "turn-cost", "within", "size", "keys", "levers"];
const WORDS: &str = "square, walled, solvable, any-ends, lettered and paired";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Promise {
    measures: BTreeMap<&'static str, Span>,
    /// How often each of these symbols occurs.
    pub symbols: BTreeMap<String, Span>,
    pub is_square: bool,
    /// The border is all wall.
    pub is_walled: bool,
    pub is_solvable: bool,
    /// An end that is given by its place may lie on any ground, a wall too.
    pub has_any_ends: bool,
    /// The keys and levers are the first few of their symbols, once each. A door comes once at most,
    /// and only with its key.
    pub is_lettered: bool,
    /// Each key has its door.
    pub is_paired: bool,
}

impl Promise {
    pub(crate) fn span(&self, measure: &str) -> Option<Span> {
        self.measures.get(measure).cloned()
    }

    pub(crate) fn allows(&self, measure: &str, value: usize) -> bool {
        self.measures.get(measure).is_none_or(|span| span.contains(&value))
    }
}

fn span(text: &str) -> Option<Span> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let bound = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    Some(bound(least, 0)?..=bound(most, usize::MAX)?).filter(|span| !span.is_empty())
}

impl FromStr for Promise {
    type Err = Error;

    /// A later word overrules an earlier one, and `no-` before a word takes it back.
    fn from_str(text: &str) -> Result<Self, Error> {
        let mut promise = Self::default();
        for word in text.split_whitespace() {
            let unknown = || {
                Error::usage(format!("'{word}' is nothing that can be promised")).with_hint(format!(
                    "choose from {WORDS}, or give a range such as 2..10 or 1.. to a symbol or to \
                     {}, as in rows=2..10",
                    MEASURES.join(", ")
                ))
            };
            if let Some((name, range)) = word.rsplit_once('=') {
                let span = span(range).ok_or_else(unknown)?;
                if let Some(measure) = MEASURES.into_iter().find(|&measure| measure == name) {
                    promise.measures.insert(measure, span);
                } else if name.chars().count() == 1 || name.parse::<i32>().is_ok() {
                    promise.symbols.insert(name.to_owned(), span);
                } else {
                    return Err(unknown());
                }
                continue;
            }
            *match word.trim_start_matches("no-") {
                "square" => &mut promise.is_square,
                "walled" => &mut promise.is_walled,
                "solvable" => &mut promise.is_solvable,
                "any-ends" => &mut promise.has_any_ends,
                "lettered" => &mut promise.is_lettered,
                "paired" => &mut promise.is_paired,
                _ => return Err(unknown()),
            } = !word.starts_with("no-");
        }
        Ok(promise)
    }
}
