//! What the symbols of maze text mean.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::str::FromStr;

use crate::error::Error;
use crate::grid::Direction;
use crate::maze::Cell;

const ARROWS: [(char, &str, Direction); 4] = [
    ('^', "up", Direction::North),
    ('v', "down", Direction::South),
    ('<', "left", Direction::West),
    ('>', "right", Direction::East),
];
const NUMBERS_ARE_COSTS: &str = "numbers=cost";

/// What one symbol stands for. An end lies on floor.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Meaning {
    Cell(Cell),
    Start,
    Exit,
}

impl Meaning {
    pub(crate) const WALL: Self = Self::Cell(Cell::Wall);
    pub(crate) const FLOOR: Self = Self::Cell(Cell::Floor);

    /// What a symbol means where no legend names it.
    pub(crate) fn standard(symbol: char) -> Option<Self> {
        Some(Self::Cell(match symbol {
            'S' | 's' => return Some(Self::Start),
            'E' | 'e' | 'G' | 'g' => return Some(Self::Exit),
            '#' | 'X' | 'x' | '█' => Cell::Wall,
            '.' | 'O' | 'o' | ' ' | '1' => Cell::Floor,
            'L' | 'l' => Cell::Lever,
            '2'..='9' => Cell::Cost(symbol as u16 - u16::from(b'0')),
            '@' | '$' | '%' | '&' => Cell::Portal(symbol.into()),
            'v' | '^' | '<' | '>' => Cell::OneWay(ARROWS.iter().find(|way| way.0 == symbol)?.2),
            'V' => return None,
            'a'..='z' => Cell::Key(symbol.into()),
            'A'..='Z' => Cell::Door(symbol.to_ascii_lowercase().into()),
            _ => return None,
        }))
    }

    /// The symbol that has this meaning without a legend, if one has.
    pub(crate) fn standard_symbol(&self) -> Option<char> {
        let symbol = match self {
            Self::Start => 'S',
            Self::Exit => 'E',
            Self::Cell(Cell::Wall) => '#',
            Self::Cell(Cell::Floor) => '.',
            Self::Cell(Cell::Lever) => 'L',
            Self::Cell(Cell::NumberedLever(_)) => return None,
            Self::Cell(Cell::Cost(cost)) => char::from_digit(u32::from(*cost), 10)?,
            Self::Cell(Cell::Key(name) | Cell::Portal(name)) => name.chars().next()?,
            Self::Cell(Cell::Door(name)) => name.chars().next()?.to_ascii_uppercase(),
            Self::Cell(Cell::OneWay(direction)) => ARROWS.iter().find(|way| way.2 == *direction)?.0,
        };
        (Self::standard(symbol).as_ref() == Some(self)).then_some(symbol)
    }

    fn cost(text: &str) -> Option<Self> {
        let cost = text.parse().ok().filter(|&cost| cost > 0)?;
        Some(if cost == 1 { Self::FLOOR } else { Self::Cell(Cell::Cost(cost)) })
    }
}

impl FromStr for Meaning {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let unknown = || {
            Error::usage(format!("'{text}' is not a meaning that a legend can give")).with_hint(
                "choose from wall, floor, start, exit, lever, lever:N, cost:N, key:NAME, \
                 door:NAME, portal:NAME, up, down, left, right",
            )
        };
        Ok(Self::Cell(match text.split_once(':') {
            None => match text {
                "start" => return Ok(Self::Start),
                "exit" => return Ok(Self::Exit),
                "wall" => Cell::Wall,
                "floor" => Cell::Floor,
                "lever" => Cell::Lever,
                _ => Cell::OneWay(ARROWS.iter().find(|way| way.1 == text).ok_or_else(unknown)?.2),
            },
            Some(("cost", cost)) => {
                return Self::cost(cost).ok_or_else(|| {
                    Error::usage(format!("a cost is a whole number from 1 to 65535, not '{cost}'"))
                });
            }
            Some(("lever", number)) => Cell::NumberedLever(number.parse().map_err(|_| {
                Error::usage(format!("a lever's number is a whole number, not '{number}'"))
            })?),
            Some((_, "")) => return Err(unknown()),
            Some(("key", name)) => Cell::Key(unescape(name)),
            Some(("door", name)) => Cell::Door(unescape(name)),
            Some(("portal", name)) => Cell::Portal(unescape(name)),
            Some(_) => return Err(unknown()),
        }))
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => f.write_str("start"),
            Self::Exit => f.write_str("exit"),
            Self::Cell(Cell::Wall) => f.write_str("wall"),
            Self::Cell(Cell::Floor) => f.write_str("floor"),
            Self::Cell(Cell::Lever) => f.write_str("lever"),
            Self::Cell(Cell::NumberedLever(number)) => write!(f, "lever:{number}"),
            Self::Cell(Cell::Cost(cost)) => write!(f, "cost:{cost}"),
            Self::Cell(Cell::Key(name)) => write!(f, "key:{}", Escaped(name)),
            Self::Cell(Cell::Door(name)) => write!(f, "door:{}", Escaped(name)),
            Self::Cell(Cell::Portal(name)) => write!(f, "portal:{}", Escaped(name)),
            Self::Cell(Cell::OneWay(direction)) => {
                f.write_str(ARROWS.iter().find(|way| way.2 == *direction).map_or("", |way| way.1))
            }
        }
    }
}

/// A name with whatever would end it in a legend or a header line spelled as `\u{2c}`.
pub(crate) struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_str("\\u{}");
        }
        self.0.chars().try_for_each(|c| {
            if c.is_alphanumeric() || c.is_ascii_graphic() && !",'\"\\".contains(c) {
                f.write_char(c)
            } else {
                write!(f, "{}", c.escape_unicode())
            }
        })
    }
}

pub(crate) fn unescape(name: &str) -> String {
    let mut pieces = name.split("\\u{");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (digits, rest) = piece.split_once('}').unwrap_or(("?", ""));
        let spelled = u32::from_str_radix(digits, 16).ok().and_then(char::from_u32);
        if spelled.is_some() || digits.is_empty() {
            plain.extend(spelled);
            plain += rest;
        } else {
            plain.extend(["\\u{", piece]);
        }
    }
    plain
}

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
        self.named.get(symbol).cloned().or_else(number)
    }

    /// What a character means: by this legend, else by the standard one.
    pub(crate) fn meaning(&self, symbol: char) -> Option<Meaning> {
        self.named(symbol.encode_utf8(&mut [0; 4])).or_else(|| Meaning::standard(symbol))
    }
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
            let meaning: Meaning = entry[equals + 1..].trim().parse()?;
            if let Some(earlier) = legend.named.get(symbol).filter(|&earlier| *earlier != meaning) {
                let message = format!("the legend makes '{symbol}' both {earlier} and {meaning}");
                return Err(Error::usage(message));
            }
            legend.insert(symbol, meaning);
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
