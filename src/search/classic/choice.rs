use std::fmt;
use std::str::FromStr;

use crate::error::{Error, by_name};
use crate::grid::Direction;

/// How to search: with the fastest exact engine, or by one of the textbook methods.
///
/// ```
/// assert_eq!("bfs".parse(), Ok(mazeway::Algorithm::Bfs));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// The fastest exact engine for the maze and its rules.
    #[default]
    Auto,
    /// Depth first, giving up dead ends. Its route is the first found.
    Backtrack,
    /// Breadth first.
    Bfs,
    /// Breadth first from both ends.
    Bidirectional,
    /// Cheapest first.
    Dijkstra,
    /// Cheapest first, counting an estimate of the rest.
    Astar,
    /// Nearest to the target first. Its route is the first found.
    Greedy,
    /// Fills dead ends until only ways through are left.
    DeadEnd,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &[Self] = &[
        Self::Auto,
        Self::Backtrack,
        Self::Bfs,
        Self::Bidirectional,
        Self::Dijkstra,
        Self::Astar,
        Self::Greedy,
        Self::DeadEnd,
    ];

    /// The algorithm to use where only a textbook one will do.
    pub(crate) fn textbook(self) -> Self {
        if self == Self::Auto { Self::Backtrack } else { self }
    }

    /// The name that `--algorithm` takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Backtrack => "backtrack",
            Self::Bfs => "bfs",
            Self::Bidirectional => "bidirectional",
            Self::Dijkstra => "dijkstra",
            Self::Astar => "astar",
            Self::Greedy => "greedy",
            Self::DeadEnd => "dead-end",
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Algorithm {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        by_name("algorithm", Self::ALL, Self::name, text)
    }
}

/// The order in which a textbook search tries a cell's neighbours. The default is `ESWN`.
///
/// ```
/// assert_eq!("RDLU".parse(), Ok(mazeway::Order::default()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order(pub(crate) [Direction; 4]);

impl Default for Order {
    fn default() -> Self {
        Self(Direction::STRAIGHT)
    }
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let direction = |letter: char| {
            let letter = letter.to_ascii_uppercase();
            "ESWN".find(letter).or("RDLU".find(letter)).map(|index| Direction::STRAIGHT[index])
        };
        let directions: Option<Vec<Direction>> = text.chars().map(direction).collect();
        directions
            .and_then(|directions| <[Direction; 4]>::try_from(directions).ok())
            .filter(|order| Direction::STRAIGHT.iter().all(|way| order.contains(way)))
            .map(Self)
            .ok_or_else(|| {
                Error::usage(format!("'{text}' is not an order of directions"))
                    .with_hint("name each of the four once, as in NESW or URDL")
            })
    }
}
