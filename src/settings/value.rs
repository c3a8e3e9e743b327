//! A setting's value, and the ways between it and the library's own types.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::error::Error;
use crate::grid::Pos;
use crate::layout::{Escaped, Legend};

/// It displays as the text that its [`Kind`](super::Kind) parses. Lists that take a flag for each
/// item are parted by spaces.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// What a rule that is optional has until it is set.
    Unset,
    /// On or off.
    Switch(bool),
    /// A count.
    Whole(u64),
    /// A measure.
    Real(f64),
    /// A choice, a word that stands in for a list, or other text.
    Text(String),
    /// Names of keys, layers and the like.
    Names(Vec<String>),
    /// Numbers of tiles.
    Numbers(Vec<u32>),
    /// Rows and columns to move by.
    Offsets(Vec<(i32, i32)>),
    /// Cells of the maze.
    Cells(Vec<Pos>),
    /// Pixels, as `[x, y]`.
    Pixels(Vec<[u32; 2]>),
    /// Points in a map's own units, as `[x, y]`.
    Points(Vec<[f64; 2]>),
    /// Meanings for symbols.
    Legend(Legend),
}

/// A type that a [`Value`] may hold.
pub trait FromValue: Sized {
    /// `None` if it holds another.
    fn from_value(value: &Value) -> Option<Self>;
}

impl Value {
    /// A choice, by the name that it displays.
    pub fn shown(choice: impl Display) -> Self {
        Self::Text(choice.to_string())
    }

    /// What it holds. An error means that a row asks for what its kind does not give.
    pub fn get<T: FromValue>(&self) -> Result<T, Error> {
        T::from_value(self).ok_or_else(|| Error::usage(format!("'{self}' does not fit here")))
    }

    /// The choice that it names.
    pub fn parsed<T: FromStr<Err = Error>>(&self) -> Result<T, Error> {
        self.to_string().parse()
    }

    /// Takes in a later value of the same setting: a list grows, and anything else is replaced.
    pub fn merge(&mut self, later: Self) -> Result<(), Error> {
        match (self, later) {
            (Self::Names(all), Self::Names(more)) => all.extend(more),
            (Self::Numbers(all), Self::Numbers(more)) => all.extend(more),
            (Self::Cells(all), Self::Cells(more)) => all.extend(more),
            (Self::Pixels(all), Self::Pixels(more)) => all.extend(more),
            (Self::Points(all), Self::Points(more)) => all.extend(more),
            (Self::Legend(all), Self::Legend(more)) => all.extend(&more),
            (&mut Self::Text(ref word), Self::Cells(_))
            | (Self::Cells(_), Self::Text(ref word)) => {
                return Err(Error::usage(format!("give either '{word}' or cells, not both")));
            }
            (earlier, later) => *earlier = later,
        }
        Ok(())
    }
}

macro_rules! holds {
    ($($variant:ident($type:ty)),*) => {$(
        impl From<$type> for Value {
            fn from(inner: $type) -> Self {
                Self::$variant(inner)
            }
        }

        impl FromValue for $type {
            fn from_value(value: &Value) -> Option<Self> {
                if let Value::$variant(inner) = value { Some(inner.to_owned()) } else { None }
            }
        }
    )*};
}

holds! {
    Switch(bool), Whole(u64), Real(f64), Text(String), Names(Vec<String>), Numbers(Vec<u32>),
    Offsets(Vec<(i32, i32)>), Cells(Vec<Pos>), Pixels(Vec<[u32; 2]>), Points(Vec<[f64; 2]>),
    Legend(Legend)
}

macro_rules! holds_whole {
    ($($type:ty),*) => {$(
        impl From<$type> for Value {
            fn from(number: $type) -> Self {
                Self::Whole(number as u64)
            }
        }

        impl FromValue for $type {
            fn from_value(value: &Value) -> Option<Self> {
                u64::from_value(value)?.try_into().ok()
            }
        }
    )*};
}

holds_whole!(u8, u16, u32, usize);

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(optional: Option<T>) -> Self {
        optional.map_or(Self::Unset, Into::into)
    }
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: &Value) -> Option<Self> {
        if *value == Value::Unset { Some(None) } else { T::from_value(value).map(Some) }
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn list<T>(items: &[T], gap: &str, show: impl Fn(&T) -> String) -> String {
            items.iter().map(show).collect::<Vec<_>>().join(gap)
        }
        f.write_str(&match self {
            Self::Unset => String::new(),
            Self::Switch(on) => on.to_string(),
            Self::Whole(number) => number.to_string(),
            Self::Real(number) => number.to_string(),
            Self::Text(text) => text.clone(),
            Self::Names(names) => list(names, ",", |name| Escaped(name).to_string()),
            Self::Numbers(numbers) => list(numbers, ",", u32::to_string),
            Self::Offsets(offsets) => list(offsets, " ", |(rows, cols)| format!("{rows},{cols}")),
            Self::Cells(cells) => list(cells, " ", |Pos { row, col }| format!("{row},{col}")),
            Self::Pixels(pixels) => list(pixels, " ", |[x, y]| format!("{x},{y}")),
            Self::Points(points) => list(points, " ", |[x, y]| format!("{x},{y}")),
            Self::Legend(legend) => legend.to_string(),
        })
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Unset => serializer.serialize_none(),
            Self::Switch(on) => on.serialize(serializer),
            Self::Whole(number) => number.serialize(serializer),
            Self::Real(number) => number.serialize(serializer),
            Self::Text(_) | Self::Legend(_) => serializer.collect_str(self),
            Self::Names(names) => names.serialize(serializer),
            Self::Numbers(numbers) => numbers.serialize(serializer),
            Self::Offsets(offsets) => offsets.serialize(serializer),
            Self::Cells(cells) => serializer.collect_seq(cells.iter().map(|at| (at.row, at.col))),
            Self::Pixels(pixels) => pixels.serialize(serializer),
            Self::Points(points) => points.serialize(serializer),
        }
    }
}
