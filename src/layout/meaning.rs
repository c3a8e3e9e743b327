//! What one symbol of maze text can mean, and how a legend writes that.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::error::Error;
use crate::grid::{Direction, Pos};
use crate::maze::{Cell, Maze};

const ARROWS: [(char, &str, Direction); 4] = [
    ('^', "up", Direction::North),
    ('v', "down", Direction::South),
    ('<', "left", Direction::West),
    ('>', "right", Direction::East),
];

/// The meanings that are one word.
const WORDS: [(&str, Cell); 8] = [
    ("wall", Cell::Wall),
    ("floor", Cell::Floor),
    ("lever", Cell::Lever),
    ("ice", Cell::Ice),
    ("box", Cell::Box),
    ("target", Cell::Target),
    ("fire", Cell::Fire),
    ("stairs", Cell::Stairs),
];

type Naming = fn(String) -> Cell;

/// The meanings that a name follows.
const NAMED: [(&str, Naming); 10] = [
    ("key", Cell::Key),
    ("door", Cell::Door),
    ("portal", Cell::Portal),
    ("hub", Cell::Hub),
    ("warp", Cell::Warp),
    ("landing", Cell::Landing),
    ("switch", Cell::Switch),
    ("gate", Cell::Gate),
    ("open-gate", Cell::OpenGate),
    ("plate", Cell::Plate),
];

/// What one symbol stands for. A start or an exit alone lies on floor.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Meaning {
    Cell(Cell),
    Start,
    Exit,
    /// A start, an exit or both, on more than that.
    Ends {
        start: bool,
        exit: bool,
        on: Cell,
    },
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
            Self::Cell(Cell::Cost(cost)) => char::from_digit(u32::from(*cost), 10)?,
            Self::Cell(Cell::Key(name) | Cell::Portal(name)) => name.chars().next()?,
            Self::Cell(Cell::Door(name)) => name.chars().next()?.to_ascii_uppercase(),
            Self::Cell(Cell::OneWay(direction)) => ARROWS.iter().find(|way| way.2 == *direction)?.0,
            _ => return None,
        };
        (Self::standard(symbol).as_ref() == Some(self)).then_some(symbol)
    }

    /// Whether this word is a meaning only with a name or a cost after it.
    pub(super) fn takes_detail(word: &str) -> bool {
        word == "cost" || NAMED.iter().any(|named| named.0 == word)
    }

    pub(super) fn cost(text: &str) -> Option<Self> {
        let cost = text.parse().ok()?;
        Some(if cost == 1 { Self::FLOOR } else { Self::Cell(Cell::Cost(cost)) })
    }

    /// The cell, and whether a start and an exit lie on it.
    pub(crate) fn parts(&self) -> (&Cell, bool, bool) {
        match self {
            Self::Cell(cell) => (cell, false, false),
            Self::Start => (&Cell::Floor, true, false),
            Self::Exit => (&Cell::Floor, false, true),
            Self::Ends { start, exit, on } => (on, *start, *exit),
        }
    }

    /// Puts its cell into the maze, and adds `at` to the ends that it marks. An end alone leaves the
    /// cell as it is.
    pub(crate) fn place(
        &self,
        maze: &mut Maze,
        at: Pos,
        starts: &mut Vec<Pos>,
        exits: &mut Vec<Pos>,
    ) -> Result<(), Error> {
        let (cell, is_start, is_exit) = self.parts();
        starts.extend(is_start.then_some(at));
        exits.extend(is_exit.then_some(at));
        if matches!(self, Self::Start | Self::Exit) {
            Ok(())
        } else {
            maze.set_cell(at, cell.clone())
        }
    }
}

impl FromStr for Meaning {
    type Err = Error;

    /// Takes meanings joined by `+`. A name may hold that sign, so it runs to the end.
    fn from_str(text: &str) -> Result<Self, Error> {
        let (mut parts, mut start, mut exit, mut rest) = (Vec::new(), false, false, Some(text));
        while let Some(unread) = rest {
            let has_name = unread
                .split_once(':')
                .is_some_and(|(kind, _)| NAMED.iter().any(|named| named.0 == kind.trim_start()));
            let (part, more) = unread
                .split_once('+')
                .filter(|_| !has_name)
                .map_or((unread, None), |(a, b)| (a, Some(b)));
            match part.trim() {
                "start" => start = true,
                "exit" => exit = true,
                part => parts.push(parse_cell(part)?),
            }
            rest = more;
        }
        let on = (Cell::Joined(parts).normalised())
            .map_err(|fault| Error::usage(format!("the cell '{text}' {fault}")))?;
        Ok(match (start, exit, on) {
            (false, false, cell) => Self::Cell(cell),
            (true, false, Cell::Floor) => Self::Start,
            (false, true, Cell::Floor) => Self::Exit,
            (start, exit, on) => Self::Ends { start, exit, on },
        })
    }
}

/// Reads a meaning of a legend, such as `wall`, `cost:5` or `box+target`.
///
/// ```
/// assert_eq!("key:red".parse(), Ok(mazeway::Cell::Key("red".into())));
/// ```
impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.parse()? {
            Meaning::Cell(cell) => Ok(cell),
            _ => Err(Error::usage(format!("'{text}' marks an end, and an end is no cell"))),
        }
    }
}

/// Writes it as a meaning of a legend.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Meaning::Cell(self.clone()).fmt(f)
    }
}

fn parse_cell(text: &str) -> Result<Cell, Error> {
    let unknown = || {
        let (words, named) =
            (WORDS.map(|word| word.0).join(", "), NAMED.map(|named| named.0).join(":NAME, "));
        Error::usage(format!("'{text}' is not a meaning that a legend can give")).with_hint(format!(
            "choose from start, exit, {words}, lever:N, cost:N, up, down, left, right, conveyor:WAY, \
             patrol:WAY, timed:DIGITS, {named}:NAME, and join them with +"
        ))
    };
    let arrow = |word: &str| ARROWS.iter().find(|way| way.1 == word).map(|way| way.2);
    let is_not = |what: &str, given: &str| Error::usage(format!("{what}, not '{given}'"));
    let way = |word| arrow(word).ok_or_else(|| is_not("a way is up, down, left or right", word));
    let Some((kind, detail)) = text.split_once(':') else {
        let word = WORDS.into_iter().find(|word| word.0 == text).map(|word| word.1);
        return word.or(arrow(text).map(Cell::OneWay)).ok_or_else(unknown);
    };
    Ok(match kind {
        "cost" => Cell::Cost(
            detail
                .parse()
                .map_err(|_| is_not("a cost is a whole number from 0 to 65535", detail))?,
        ),
        "lever" => Cell::NumberedLever(
            detail.parse().map_err(|_| is_not("a lever's number is a whole number", detail))?,
        ),
        "conveyor" => Cell::Conveyor(way(detail)?),
        "patrol" => Cell::Patrol(way(detail)?),
        "timed" if detail.bytes().all(|digit| b"01".contains(&digit)) => {
            Cell::Timed(detail.bytes().map(|digit| digit == b'1').collect())
        }
        "timed" => return Err(is_not("a cell is timed by the digits 0 and 1", detail)),
        _ => {
            let named = NAMED.iter().find(|named| named.0 == kind && !detail.is_empty());
            named.ok_or_else(unknown)?.1(unescape(detail))
        }
    })
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cell, start, exit) = self.parts();
        let ends = [start.then(|| "start".to_owned()), exit.then(|| "exit".to_owned())];
        let parts = cell.parts().iter().filter(|&part| *part != Cell::Floor || !start && !exit);
        f.write_str(
            &ends.into_iter().flatten().chain(parts.map(written)).collect::<Vec<_>>().join("+"),
        )
    }
}

/// One part of a cell, as a legend has it.
fn written(cell: &Cell) -> String {
    let arrow = |direction| ARROWS.iter().find(|way| way.2 == direction).map_or("", |way| way.1);
    match cell {
        Cell::Floor => "floor".to_owned(),
        Cell::NumberedLever(number) => format!("lever:{number}"),
        Cell::Cost(cost) => format!("cost:{cost}"),
        Cell::OneWay(direction) => arrow(*direction).to_owned(),
        Cell::Conveyor(direction) => format!("conveyor:{}", arrow(*direction)),
        Cell::Patrol(direction) => format!("patrol:{}", arrow(*direction)),
        Cell::Timed(digits) => {
            digits.iter().fold("timed:".to_owned(), |text, &on| text + if on { "1" } else { "0" })
        }
        Cell::OpenGate(name) => format!("open-gate:{}", Escaped(name)),
        _ => cell
            .name()
            .map_or(cell.noun().to_owned(), |name| format!("{}:{}", cell.noun(), Escaped(name))),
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
