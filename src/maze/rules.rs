use std::fmt;
use std::str::FromStr;

use super::Cost;
use crate::error::Error;
use crate::grid::Direction;

/// How a player may move. The default is four moves, keys that last and walls that hold.
///
/// ```
/// let mut maze: mazeway::Maze = "S.\n.E".parse()?;
/// maze.rules_mut().diagonal = true;
/// assert_eq!(maze.solve()?.route().unwrap().steps(), 1);
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
