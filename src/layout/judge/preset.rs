//! What can be asked of a preset.

use std::fmt;
use std::str::FromStr;

use super::{Count, Preset};
use crate::error::{Error, by_name};
use crate::maze::{Cost, Route};

impl Preset {
    /// The number that the judge expects for a route: its cost, and 1 more where the judge counts
    /// the cell that it starts on.
    ///
    /// [`Boj4485`](Self::Boj4485) adds the cost of that cell, which a route does not know.
    /// [`Document::count`](crate::Document::count) does, and is right for every preset.
    pub fn count(self, route: &Route) -> Cost {
        let counts_cells = self.settings().contains(&("count", Count::Cells.name()));
        route.cost() + Cost::from(u64::from(counts_cells))
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Preset {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        by_name("preset", Self::ALL, Self::name, text)
    }
}
