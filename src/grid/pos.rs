use std::fmt;
use std::str::FromStr;

use super::Direction;
use crate::error::Error;

/// A cell's row and column, from 0 at the top left. Positions sort in reading order.
///
/// ```
/// use mazeway::Pos;
///
/// assert_eq!("2,5".parse::<Pos>()?, Pos::new(2, 5));
/// assert_eq!(Pos::from((2, 5)).to_string(), "(2,5)");
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Counts down from the top.
    pub row: usize,
    /// Counts right from the left edge.
    pub col: usize,
}

impl Pos {
    /// The position at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The position `count` steps away. Past the top or left edge it wraps to a position that no
    /// maze contains, so one bounds check covers all four edges.
    #[inline]
    pub(crate) fn moved(self, direction: Direction, count: usize) -> Self {
        let (down, right) = direction.offset();
        Self {
            row: self.row.wrapping_add_signed(down * count as isize),
            col: self.col.wrapping_add_signed(right * count as isize),
        }
    }

    /// As the crow flies.
    #[inline]
    pub(crate) fn distance_to(self, other: Self) -> f64 {
        let (rows, cols) = self.gaps(other);
        ((rows as f64).powi(2) + (cols as f64).powi(2)).sqrt()
    }

    /// How many rows and how many columns lie between the two.
    #[inline]
    pub(crate) fn gaps(self, other: Self) -> (usize, usize) {
        (self.row.abs_diff(other.row), self.col.abs_diff(other.col))
    }
}

impl From<(usize, usize)> for Pos {
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

impl From<Pos> for (usize, usize) {
    fn from(pos: Pos) -> Self {
        (pos.row, pos.col)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

impl FromStr for Pos {
    type Err = Error;

    /// Reads `ROW,COL`, with or without the brackets that mazeway prints.
    fn from_str(text: &str) -> Result<Self, Error> {
        let bare = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
        bare.split_once(',')
            .and_then(|(row, col)| {
                Some(Self::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
            })
            .ok_or_else(|| {
                Error::usage(format!("'{text}' is not a position"))
                    .with_hint("write ROW,COL, counting from 0 at the top left, as in 2,5")
            })
    }
}
