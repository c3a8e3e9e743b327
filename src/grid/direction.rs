use super::Pos;

/// One of the eight ways to a neighbouring cell. North is up.
///
/// ```
/// assert_eq!(mazeway::Direction::North.offset(), (-1, 0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Direction {
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
    /// Up.
    North,
    /// Down and right.
    SouthEast,
    /// Down and left.
    SouthWest,
    /// Up and left.
    NorthWest,
    /// Up and right.
    NorthEast,
}

impl Direction {
    /// In the order of the discriminants, so `ALL[direction as usize] == direction`.
    pub(crate) const ALL: [Self; 8] = [
        Self::East,
        Self::South,
        Self::West,
        Self::North,
        Self::SouthEast,
        Self::SouthWest,
        Self::NorthWest,
        Self::NorthEast,
    ];
    pub(crate) const STRAIGHT: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    /// The change of row and of column that one step makes.
    #[inline]
    pub const fn offset(self) -> (isize, isize) {
        const OFFSETS: [(isize, isize); 8] =
            [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];
        OFFSETS[self as usize]
    }

    #[inline]
    pub(crate) const fn is_diagonal(self) -> bool {
        self as u8 >= 4
    }

    #[inline]
    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// `E`, `SW` and so on.
    pub(crate) const fn compass_point(self) -> &'static str {
        ["E", "S", "W", "N", "SE", "SW", "NW", "NE"][self as usize]
    }

    /// The direction that brings both row and column closer to `to`; none if already there.
    #[inline]
    pub(crate) fn toward(from: Pos, to: Pos) -> Option<Self> {
        use Direction::*;
        const BY_SIGNS: [[Option<Direction>; 3]; 3] = [
            [Some(NorthWest), Some(North), Some(NorthEast)],
            [Some(West), None, Some(East)],
            [Some(SouthWest), Some(South), Some(SouthEast)],
        ];
        let sign = |a: usize, b: usize| (b.cmp(&a) as isize + 1) as usize;
        BY_SIGNS[sign(from.row, to.row)][sign(from.col, to.col)]
    }

    /// The single step from `from` to `to`, if they are neighbours.
    pub(crate) fn between(from: Pos, to: Pos) -> Option<Self> {
        Self::toward(from, to).filter(|&direction| from.moved(direction, 1) == to)
    }
}
