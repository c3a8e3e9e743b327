//! What the symbols of maze text mean.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use super::Meaning;
use crate::error::Error;
use crate::maze::Cell;

const NUMBERS_ARE_COSTS: &str = "numbers=cost";

/// Meanings for single symbols of maze text, in place of the standard ones. It is written as
/// `--legend` takes it: `*=wall,A=start,w=cost:40,k=key:red,D=door:red`.
///
/// ```
/// use mazeway::{Cell, Document, ReadOptions};
///
/// let mut options = ReadOptions::default();
/// options.legend = "*=wall,~=cost:40".parse()?;
/// let document = Document::read(b"S~E\n***", &options)?;
/// assert_eq!(document.maze().cell((0, 1)), Some(Cell::Cost(40)));
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    /// Where cells are separated, a symbol may have several characters.
    named: BTreeMap<String, Meaning>,
    numbers_are_costs: bool,
}

impl Legend {
    pub(crate) fn is_empty(&self) -> bool {
        self.named.is_empty() && !self.numbers_are_costs
    }

    pub(crate) fn insert(&mut self, symbol: impl Into<String>, meaning: Meaning) {
        self.named.insert(symbol.into(), meaning);
    }

    fn define(&mut self, symbol: &str, meaning: &str) -> Result<(), Error> {
        let meaning: Meaning = meaning.parse()?;
        if let Some(earlier) = self.named.get(symbol).filter(|&earlier| *earlier != meaning) {
            let message = format!("the legend makes '{symbol}' both {earlier} and {meaning}");
            return Err(Error::usage(message));
        }
        self.insert(symbol, meaning);
        Ok(())
    }

    /// Adds another legend's entries, which win.
    pub(crate) fn extend(&mut self, other: &Self) {
        self.named.extend(other.named.clone());
        self.numbers_are_costs |= other.numbers_are_costs;
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (&str, &Meaning)> {
        self.named.iter().map(|(symbol, meaning)| (symbol.as_str(), meaning))
    }

    /// What this legend itself says of a symbol.
    pub(crate) fn named(&self, symbol: &str) -> Option<Meaning> {
        let number = || self.numbers_are_costs.then(|| Meaning::cost(symbol)).flatten();
        // A 0 among costs is as often a wall, so it must be named.
        let number = || number().filter(|cost| *cost != Meaning::Cell(Cell::Cost(0)));
        self.named.get(symbol).cloned().or_else(number)
    }

    /// What a character means: by this legend, else by the standard one.
    pub(crate) fn meaning(&self, symbol: char) -> Option<Meaning> {
        self.named(symbol.encode_utf8(&mut [0; 4])).or_else(|| Meaning::standard(symbol))
    }
}

/// The digits or the letters of one case that `a-f` stands for.
fn range(symbol: &str) -> Option<std::ops::RangeInclusive<char>> {
    let [first, b'-', last] = *symbol.as_bytes() else { return None };
    let kinds = [u8::is_ascii_digit, u8::is_ascii_lowercase, u8::is_ascii_uppercase];
    let is_range = first < last && kinds.iter().any(|is| is(&first) && is(&last));
    is_range.then(|| char::from(first)..=char::from(last))
}

impl FromStr for Legend {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut legend = Self::default();
        let mut rest = text;
        while !rest.trim().is_empty() {
            // A symbol's first character is taken as it is, so that `,` and `=` can be named.
            let first = rest.chars().next().map_or(0, char::len_utf8);
            let end = rest[first..].find(',').map_or(rest.len(), |comma| first + comma);
            let entry = &rest[..end];
            rest = rest.get(end + 1..).unwrap_or_default();
            let Some(equals) = entry[first..].find('=').map(|equals| first + equals) else {
                return Err(Error::usage(format!("'{entry}' in the legend has no meaning given"))
                    .with_hint("write SYMBOL=MEANING, as in '*=wall,A=start,w=cost:40'"));
            };
            if entry.trim() == NUMBERS_ARE_COSTS {
                legend.numbers_are_costs = true;
                continue;
            }
            let symbol = Some(entry[..equals].trim()).filter(|s| !s.is_empty()).unwrap_or(" ");
            let meaning = entry[equals + 1..].trim();
            let Some(range) = range(symbol) else {
                legend.define(symbol, meaning)?;
                continue;
            };
            for symbol in range {
                let name = symbol.to_ascii_lowercase();
                let is_bare = Meaning::takes_detail(meaning);
                let meaning =
                    if is_bare { format!("{meaning}:{name}") } else { meaning.to_owned() };
                legend.define(&symbol.to_string(), &meaning)?;
            }
        }
        Ok(legend)
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = self.entries().map(|(symbol, meaning)| format!("{symbol}={meaning}"));
        let numbers = self.numbers_are_costs.then(|| NUMBERS_ARE_COSTS.to_owned());
        f.write_str(&named.chain(numbers).collect::<Vec<_>>().join(","))
    }
}
