use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::{Cost, Minimise, Movement, Wrap};
use crate::error::Error;
use crate::grid::Direction;

/// How a player may move, and what is asked of a route. The default is four moves, keys that last and walls that hold.
///
/// ```
/// let mut maze: mazeway::Maze = "S.\n.E".parse()?;
/// maze.rules_mut().diagonal = true;
/// assert_eq!(maze.solve()?.route().unwrap().steps(), 1);
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// Eight moves in place of four.
    pub diagonal: bool,
    /// What a diagonal step costs.
    pub diagonal_cost: DiagonalCost,
    /// Whether a diagonal step may brush past walls and doors.
    pub corners: Corners,
    /// Entering a locked door uses up one key, and that door stays open.
    pub spend_keys: bool,
    /// How many steps may enter a wall. Each entry counts, and the wall stays.
    pub breaks: u32,
    /// Squares, hexes or leaps.
    pub movement: Movement,
    /// Which edges lead round to the opposite one.
    pub wrap: Wrap,
    /// The rows are this many floors of equal height, one under the other.
    pub floors: u32,
    /// The player is a square of this side, and is where its top-left cell is.
    pub size: u32,
    /// What a chosen step adds for each notch that it turns from the last.
    pub turn_cost: u32,
    /// The facing at the start. Without one, the first step turns for free.
    pub facing: Option<Direction>,
    /// Every cell is ice.
    pub slide: bool,
    /// Door cells of one name that share a side are one door.
    pub wide_doors: bool,
    /// A cell counts as an exit if it is at most this many moves from one on an empty board.
    pub within: u32,
    /// Every key must be picked up, as if it were also a lever.
    pub collect_keys: bool,
    /// What a route's cost counts.
    pub minimise: Minimise,
    /// Among the cheapest routes, one with the fewest changes of direction is wanted.
    pub fewest_turns: bool,
    /// The cheapest routes are to be counted.
    pub count_routes: bool,
    /// Where the best route cannot be proven in this time, the best that was found will do.
    pub good_enough: Option<Duration>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            diagonal: false,
            diagonal_cost: DiagonalCost::default(),
            corners: Corners::default(),
            spend_keys: false,
            breaks: 0,
            movement: Movement::default(),
            wrap: Wrap::default(),
            floors: 1,
            size: 1,
            turn_cost: 0,
            facing: None,
            slide: false,
            wide_doors: false,
            within: 0,
            collect_keys: false,
            minimise: Minimise::default(),
            fewest_turns: false,
            count_routes: false,
            good_enough: None,
        }
    }
}

impl Rules {
    pub(crate) fn directions(&self) -> &'static [Direction] {
        if self.diagonal { &Direction::ALL } else { &Direction::STRAIGHT }
    }

    /// The cost of straight and diagonal steps into cells whose costs sum to these amounts.
    #[inline]
    pub(crate) fn price(&self, straight: u64, diagonal: u64) -> Cost {
        match self.diagonal_cost {
            DiagonalCost::Sqrt2 => Cost::new(straight, diagonal),
            DiagonalCost::One => Cost::new(straight + diagonal, 0),
        }
    }
}

/// What a diagonal step costs, as a multiple of the cell it enters.
///
/// ```
/// assert_eq!("1".parse(), Ok(mazeway::DiagonalCost::One));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DiagonalCost {
    /// √2, its true length. Written `sqrt2`.
    #[default]
    Sqrt2,
    /// The same as a straight step. Written `1`.
    One,
}

impl fmt::Display for DiagonalCost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Sqrt2 => "sqrt2",
            Self::One => "1",
        })
    }
}

impl FromStr for DiagonalCost {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text {
            "sqrt2" | "√2" => Ok(Self::Sqrt2),
            "1" | "1.0" => Ok(Self::One),
            _ => Err(Error::usage(format!("a diagonal costs 1 or sqrt2, not '{text}'"))),
        }
    }
}

/// How many of the two cells beside a diagonal step may be a wall or a door.
///
/// ```
/// assert_eq!("one".parse(), Ok(mazeway::Corners::One));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Corners {
    /// Neither.
    #[default]
    Never = 0,
    /// One: a step may cut a corner, but not squeeze between two.
    One = 1,
    /// Both.
    Both = 2,
}

impl fmt::Display for Corners {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Never => "never",
            Self::One => "one",
            Self::Both => "both",
        })
    }
}

impl FromStr for Corners {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        [Self::Never, Self::One, Self::Both]
            .into_iter()
            .find(|corners| corners.to_string() == text)
            .ok_or_else(|| Error::usage(format!("corners is never, one or both, not '{text}'")))
    }
}
