//! The form of a judge's input: `rows cols breaks`, or `grid=matrix k=breaks`.

use std::str::FromStr;

use crate::error::Error;
use crate::layout::Meaning;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Start = 0,
    Exit = 1,
}

impl End {
    pub(crate) const BOTH: [Self; 2] = [Self::Start, Self::Exit];

    pub(crate) fn meaning(self) -> Meaning {
        if self == Self::Start { Meaning::Start } else { Meaning::Exit }
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::Start { Self::Exit } else { Self::Start }
    }

    /// The setting that gives it.
    pub(crate) fn name(self) -> &'static str {
        ["start", "exit"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Floor = 0,
    Row = 1,
    Col = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    /// How many mazes follow.
    Cases,
    /// Of one floor.
    Rows,
    Cols,
    /// Both of those.
    Side,
    /// The setting of this name.
    Rule(&'static str),
    /// A row and then a column.
    End(End),
    Coordinate(End, Axis),
    Skipped,
    /// Rows as strings, or cell by cell.
    Grid {
        is_matrix: bool,
    },
}

const WORDS: [(&str, Field); 20] = [
    ("cases", Field::Cases),
    ("rows", Field::Rows),
    ("cols", Field::Cols),
    ("side", Field::Side),
    ("floors", Field::Rule("floors")),
    ("breaks", Field::Rule("breaks")),
    ("turn-cost", Field::Rule("turn-cost")),
    ("within", Field::Rule("within")),
    ("size", Field::Rule("size")),
    ("start", Field::End(End::Start)),
    ("start-row", Field::Coordinate(End::Start, Axis::Row)),
    ("start-col", Field::Coordinate(End::Start, Axis::Col)),
    ("start-floor", Field::Coordinate(End::Start, Axis::Floor)),
    ("exit", Field::End(End::Exit)),
    ("exit-row", Field::Coordinate(End::Exit, Axis::Row)),
    ("exit-col", Field::Coordinate(End::Exit, Axis::Col)),
    ("exit-floor", Field::Coordinate(End::Exit, Axis::Floor)),
    ("_", Field::Skipped),
    ("grid", Field::Grid { is_matrix: false }),
    ("matrix", Field::Grid { is_matrix: true }),
];

impl Field {
    pub(crate) fn word(self) -> &'static str {
        WORDS.iter().find(|known| known.1 == self).map_or("", |known| known.0)
    }

    pub(crate) fn is_grid(self) -> bool {
        matches!(self, Self::Grid { .. })
    }

    /// How many numbers it is written as.
    pub(crate) fn numbers(self) -> usize {
        match self {
            Self::Grid { .. } => 0,
            Self::End(_) => 2,
            _ => 1,
        }
    }

    /// The setting that it gives a value. The others say only what the grid shows too.
    pub(crate) fn setting(self) -> Option<&'static str> {
        match self {
            Self::Rule(name) => Some(name),
            Self::End(end) | Self::Coordinate(end, _) => Some(end.name()),
            _ => None,
        }
    }

    /// The fields that say, each in part, what this one does.
    fn parts(self) -> Vec<Self> {
        match self {
            Self::Side => vec![Self::Rows, Self::Cols],
            Self::End(end) => {
                vec![Self::Coordinate(end, Axis::Row), Self::Coordinate(end, Axis::Col)]
            }
            Self::Grid { .. } => vec![Self::Grid { is_matrix: false }],
            Self::Skipped => Vec::new(),
            whole => vec![whole],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub field: Field,
    /// What it is called as an argument.
    pub name: Option<String>,
    pub begins_line: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fields {
    /// Those of one maze, in order. One is the grid.
    pub items: Vec<Item>,
    /// The number of mazes comes first.
    pub is_counted: bool,
    /// A line of zeros comes last.
    pub ends_in_zeros: bool,
    /// The number of the first row, column and floor.
    pub origin: usize,
    /// They are a function's arguments, and the grid is an array.
    pub are_arguments: bool,
}

impl Fields {
    pub(crate) fn has(&self, field: Field) -> bool {
        self.items.iter().any(|item| item.field.parts().contains(&field))
    }

    /// The settings that they give.
    pub(crate) fn settings(&self) -> impl Iterator<Item = &'static str> {
        self.items.iter().filter_map(|item| item.field.setting())
    }

    /// The items above the grid, and those below it.
    pub(crate) fn around_grid(&self) -> (&[Item], &[Item]) {
        let grid = self.items.iter().position(|item| item.field.is_grid()).unwrap_or(0);
        (&self.items[..grid], &self.items[grid + 1..])
    }

    /// How many numbers the first line of a maze has.
    pub(crate) fn numbers_on_top(&self) -> usize {
        let line = self.around_grid().0.chunk_by(|_, next| !next.begins_line).next();
        line.unwrap_or_default().iter().map(|item| item.field.numbers()).sum()
    }

    /// Whether they say no more than any maze text may: a grid, perhaps below its rows and columns.
    pub(crate) fn are_usual(&self) -> bool {
        let (above, below) = self.around_grid();
        let above: Vec<Field> = above.iter().map(|item| item.field).collect();
        below.is_empty() && [Field::Rows, Field::Cols].starts_with(&above)
    }

    fn check(&self) -> Result<(), Error> {
        let parts: Vec<Field> = self.items.iter().flat_map(|item| item.field.parts()).collect();
        if let Some(index) = (1..parts.len()).find(|&index| parts[..index].contains(&parts[index]))
        {
            return Err(Error::usage(format!("the fields give {} twice", parts[index].word())));
        }
        for end in End::BOTH {
            let axes = [Axis::Row, Axis::Col].map(|axis| Field::Coordinate(end, axis));
            if self.settings().any(|name| name == end.name())
                && let Some(missing) = axes.into_iter().find(|&axis| !self.has(axis))
            {
                return Err(Error::usage(format!("the fields lack {}", missing.word())));
            }
        }
        Ok(())
    }
}

impl Default for Fields {
    /// The grid alone.
    fn default() -> Self {
        "grid".parse().expect("that is a field")
    }
}

impl FromStr for Fields {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (items, are_arguments) = (Vec::new(), text.contains(['=', '[']));
        let mut fields =
            Self { items, is_counted: false, ends_in_zeros: false, origin: 0, are_arguments };
        for line in text.split(['/', '\n']) {
            let mut begins_line = true;
            for word in line.split([' ', ',']).filter(|word| !word.is_empty()) {
                let (name, word) = word.split_once('=').map_or((None, word), |(a, b)| (Some(a), b));
                let bare = word.trim_matches(['[', ']']);
                match (bare, WORDS.iter().find(|known| known.0 == bare)) {
                    ("from-0", _) => fields.origin = 0,
                    ("from-1", _) => fields.origin = 1,
                    ("zeros", _) => fields.ends_in_zeros = true,
                    ("cases", _) if fields.items.is_empty() => fields.is_counted = true,
                    ("cases", _) => return Err(Error::usage("cases must be the first field")),
                    (_, Some(&(_, field))) => {
                        let (name, begins_line) =
                            (name.map(str::to_owned), std::mem::take(&mut begins_line));
                        fields.items.push(Item { field, name, begins_line });
                    }
                    (_, None) => {
                        let words = WORDS.map(|known| known.0).join(", ");
                        return Err(Error::usage(format!("there is no field '{word}'"))
                            .with_hint(format!("choose from {words}, zeros, from-0 and from-1")));
                    }
                }
            }
        }
        if !fields.items.iter().any(|item| item.field.is_grid()) {
            // A function takes its grid first, and a judge prints it last.
            let (place, field) = match are_arguments {
                true => (0, Field::Grid { is_matrix: true }),
                false => (fields.items.len(), Field::Grid { is_matrix: false }),
            };
            let name = are_arguments.then(|| "grid".to_owned());
            fields.items.insert(place, Item { field, name, begins_line: true });
        }
        fields.check().map(|()| fields)
    }
}
