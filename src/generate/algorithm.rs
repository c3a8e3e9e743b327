use std::fmt;
use std::str::FromStr;

use crate::error::{Error, by_name};

/// How a [`Generator`](crate::Generator) digs. All but caves and noise give a perfect maze, with exactly one
/// way between any two cells.
///
/// ```
/// assert_eq!("wilson".parse(), Ok(mazeway::GeneratorAlgorithm::Wilson));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GeneratorAlgorithm {
    /// Long winding corridors and few dead ends.
    #[default]
    Backtracker,
    /// Many short dead ends.
    Kruskal,
    /// Short branches that spread from one point.
    Prim,
    /// Every perfect maze is equally likely.
    Wilson,
    /// Dug a row at a time.
    Eller,
    /// Long straight walls, and chambers within chambers.
    Division,
    /// Open hollows joined by tunnels.
    Caves,
    /// Single walls at random, as in exercises, with any hollow that they shut off joined again.
    Noise,
}

impl GeneratorAlgorithm {
    /// Every algorithm.
    pub const ALL: &[Self] = &[
        Self::Backtracker,
        Self::Kruskal,
        Self::Prim,
        Self::Wilson,
        Self::Eller,
        Self::Division,
        Self::Caves,
        Self::Noise,
    ];

    /// The name that `generate --algorithm` takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Backtracker => "backtracker",
            Self::Kruskal => "kruskal",
            Self::Prim => "prim",
            Self::Wilson => "wilson",
            Self::Eller => "eller",
            Self::Division => "division",
            Self::Caves => "caves",
            Self::Noise => "noise",
        }
    }

    /// Whether it digs corridors between rooms at odd rows and columns.
    pub(crate) fn is_perfect(self) -> bool {
        !matches!(self, Self::Caves | Self::Noise)
    }
}

impl fmt::Display for GeneratorAlgorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for GeneratorAlgorithm {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        by_name("generator", Self::ALL, Self::name, text)
    }
}
