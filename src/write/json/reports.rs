//! Checks, verdicts and distances as JSON, which only the command prints.

use std::cell::RefCell;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::values::{CostJson, FloorsJson, Pair, PathJson, ReasonJson, Shown};
use crate::analysis::{Check, Distances, Verdict};
use crate::layout::{Doubt, Floors};
use crate::maze::Cost;

#[derive(Serialize)]
struct CheckJson<'a> {
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<&'a str>,
    solvable: bool,
    cost: Option<CostJson>,
    softlock: Option<WalkJson<'a>>,
    unreachable: Vec<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<ReasonJson<'a>>,
}

#[derive(Serialize)]
struct WalkJson<'a> {
    steps: usize,
    path: PathJson<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    floors: Option<FloorsJson<'a>>,
    shortest: bool,
}

impl Check {
    pub(crate) fn json<'a>(&'a self, file: &'a str, level: Option<&'a str>) -> impl Serialize {
        let floors = Floors::of(&self.maze);
        CheckJson {
            file,
            level,
            solvable: self.is_solvable(),
            cost: self.cost().map(CostJson),
            softlock: self.softlock().map(|walk| WalkJson {
                steps: walk.steps(),
                path: PathJson(walk),
                floors: FloorsJson::new(walk, floors),
                shortest: self.is_softlock_shortest(),
            }),
            unreachable: self.unreachable().iter().map(|&at| at.into()).collect(),
            reason: self.solution().reason().map(|reason| ReasonJson::new(reason, floors)),
        }
    }
}

#[derive(Serialize)]
struct VerdictJson<'a> {
    legal: bool,
    complete: bool,
    optimal: bool,
    cost: Option<CostJson>,
    best: Option<CostJson>,
    failed_step: Option<usize>,
    message: Shown<&'a Verdict>,
    accepted: bool,
}

impl Verdict {
    pub(crate) fn json(&self) -> impl Serialize {
        VerdictJson {
            legal: self.is_legal(),
            complete: self.is_complete(),
            optimal: self.is_optimal(),
            cost: self.cost().map(CostJson),
            best: self.best().map(CostJson),
            failed_step: self.failed_step(),
            message: Shown(self),
            accepted: self.is_accepted(),
        }
    }
}

#[derive(Serialize)]
struct SizeJson {
    rows: usize,
    cols: usize,
}

#[derive(Serialize)]
struct DistancesJson<'a> {
    distances: Matrix<'a>,
}

struct Matrix<'a>(&'a Distances);

impl Serialize for Matrix<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let row = NextRow { costs: RefCell::new(self.0.iter()), cols: self.0.cols() };
        serializer.collect_seq(std::iter::repeat_n(&row, self.0.rows()))
    }
}

/// Gives one more row of the costs each time that it is written.
struct NextRow<Costs> {
    costs: RefCell<Costs>,
    cols: usize,
}

impl<Costs: Iterator<Item = Option<Cost>>> Serialize for NextRow<Costs> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut costs = self.costs.borrow_mut();
        let row = costs.by_ref().take(self.cols);
        serializer.collect_seq(row.map(|cost| match cost {
            Some(cost) => Distance::Reached(CostJson(cost)),
            None => Distance::Unreached(-1),
        }))
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Distance {
    Reached(CostJson),
    Unreached(i8),
}

impl Distances {
    pub(crate) fn write_json(&self, out: &mut dyn Write, doubts: &[Doubt]) -> io::Result<()> {
        let size = SizeJson { rows: self.rows(), cols: self.cols() };
        super::write_with_bulk(out, size, doubts, DistancesJson { distances: Matrix(self) })
    }
}
