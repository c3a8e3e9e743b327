//! The library's values as they stand in JSON. Serde is no part of the public interface, so each
//! has a stand-in here.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use crate::analysis::{Obstacle, Reason};
use crate::grid::Pos;
use crate::layout::{Doubt, DoubtKind, Floors, Place};
use crate::maze::{Cost, Route};

/// `[row, col]`.
pub(super) type Pair = (usize, usize);

/// A value as the string that it displays.
pub(super) struct Shown<T>(pub T);

impl<T: Display> Serialize for Shown<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A cost as a number, with decimals only if it is not whole.
pub(super) struct CostJson(pub Cost);

impl Serialize for CostJson {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.diagonal() {
            0 => serializer.serialize_u64(self.0.straight()),
            _ => serializer.serialize_f64(self.0.to_f64()),
        }
    }
}

/// A route's cells, written as they are walked.
pub(super) struct PathJson<'a>(pub &'a Route);

impl Serialize for PathJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.path().map(|Pos { row, col }| (row, col)))
    }
}

/// The floor of each of a route's cells.
pub(super) struct FloorsJson<'a>(&'a Route, Floors);

impl<'a> FloorsJson<'a> {
    pub(super) fn new(route: &'a Route, floors: Floors) -> Option<Self> {
        (floors.count > 1).then_some(Self(route, floors))
    }
}

impl Serialize for FloorsJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.path().map(|at| self.1.split(at).0))
    }
}

#[derive(Serialize)]
pub(super) struct ReasonJson<'a> {
    kind: String,
    at: Option<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    floor: Option<usize>,
    message: Shown<&'a Reason>,
    walls: Option<Vec<WallJson>>,
    walls_give_route: Option<bool>,
    remedy: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum WallJson {
    Cell(Pair),
    Between(Pair, Pair),
}

impl<'a> ReasonJson<'a> {
    pub(super) fn new(reason: &'a Reason, floors: Floors) -> Self {
        let wall = |wall: &Obstacle| match *wall {
            Obstacle::Cell(at) => WallJson::Cell(at.into()),
            Obstacle::Between(a, b) => WallJson::Between(a.into(), b.into()),
        };
        Self {
            kind: reason.kind().to_string(),
            at: reason.at().map(Pair::from),
            floor: reason.at().and_then(|at| floors.number(at)),
            message: Shown(reason),
            walls: reason.walls().map(|walls| walls.iter().map(wall).collect()),
            walls_give_route: reason.walls_give_route(),
            remedy: reason.remedy(),
        }
    }
}

#[derive(Serialize)]
pub(super) struct DoubtJson<'a> {
    kind: Shown<DoubtKind>,
    message: &'a str,
    #[serde(flatten)]
    place: Option<PlaceJson>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum PlaceJson {
    Text { line: usize, column: usize },
    Cell { at: Pair },
    Pixel { pixel: [u32; 2] },
}

impl<'a> From<&'a Doubt> for DoubtJson<'a> {
    fn from(doubt: &'a Doubt) -> Self {
        let place = doubt.place().map(|place| match place {
            Place::Text { line, column } => PlaceJson::Text { line, column },
            Place::Cell(at) => PlaceJson::Cell { at: at.into() },
            Place::Pixel(pixel) => PlaceJson::Pixel { pixel },
        });
        Self { kind: Shown(doubt.kind()), message: doubt.message(), place }
    }
}
