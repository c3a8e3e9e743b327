//! Which rules a maze really uses. An engine declares those that it serves, and gets no other maze.
//!
//! [`Rules`] and [`Cell`] are matched here without a wildcard, so a new rule does not compile until
//! it has a need, and then goes to the general engine until a fast one claims it.

use super::{Cell, Corners, DiagonalCost, Maze, Rules};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Needs: u32 {
        /// Walls that lie between cells.
        const FENCES = 1;
        const ROOT_DIAGONALS = 1 << 1;
        const WHOLE_DIAGONALS = 1 << 2;
        const CUT_CORNERS = 1 << 3;
        const COSTS = 1 << 4;
        const ONE_WAY = 1 << 5;
        const PORTALS = 1 << 6;
        const LEVERS = 1 << 7;
        /// Keys or doors.
        const KEYS = 1 << 8;
        const SPENT_KEYS = 1 << 9;
        const BREAKS = 1 << 10;
    }
}

impl Needs {
    pub(crate) const DIAGONALS: Self =
        Self::ROOT_DIAGONALS.union(Self::WHOLE_DIAGONALS).union(Self::CUT_CORNERS);

    /// Under these, nothing but walls can part a start from an exit.
    pub(crate) const BARE_GROUND: Self = Self::FENCES
        .union(Self::DIAGONALS)
        .union(Self::COSTS)
        .union(Self::PORTALS)
        .union(Self::BREAKS);

    #[inline]
    pub(crate) fn are_within(self, served: Self) -> bool {
        served.contains(self)
    }

    /// These needs if `condition` holds, and else none.
    #[inline]
    pub(crate) fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::empty() }
    }

    pub(crate) fn of_cell(cell: &Cell) -> Self {
        match cell {
            Cell::Wall | Cell::Floor => Self::empty(),
            Cell::Cost(cost) => Self::COSTS.only_if(*cost != 1),
            Cell::Lever | Cell::NumberedLever(_) => Self::LEVERS,
            Cell::Key(_) | Cell::Door(_) => Self::KEYS,
            Cell::Portal(_) => Self::PORTALS,
            Cell::OneWay(_) => Self::ONE_WAY,
        }
    }

    #[inline]
    fn of_rules(rules: &Rules, cells: Self) -> Self {
        let Rules { diagonal, diagonal_cost, corners, spend_keys, breaks } = *rules;
        let diagonals = match diagonal_cost {
            DiagonalCost::Sqrt2 => Self::ROOT_DIAGONALS,
            DiagonalCost::One => Self::WHOLE_DIAGONALS,
        };
        (diagonals | Self::CUT_CORNERS.only_if(corners != Corners::Never)).only_if(diagonal)
            | Self::SPENT_KEYS.only_if(spend_keys && cells.contains(Self::KEYS))
            | Self::BREAKS.only_if(breaks > 0)
    }
}

/// How many cells have each need, so that editing the last of them away gives an engine back.
#[derive(Clone, Debug, Default)]
pub(super) struct Census {
    counts: [u32; u32::BITS as usize],
    present: Needs,
}

impl Census {
    /// Counts `cells` more with these needs, or fewer if it is negative.
    #[inline]
    pub(super) fn count(&mut self, needs: Needs, cells: i32) {
        let mut rest = needs.bits();
        while rest != 0 {
            let bit = rest.trailing_zeros();
            let count = &mut self.counts[bit as usize];
            *count = count.wrapping_add_signed(cells);
            self.present.set(Needs::from_bits_retain(1 << bit), *count > 0);
            rest &= rest - 1;
        }
    }

    #[inline]
    pub(super) fn present(&self) -> Needs {
        self.present
    }
}

impl Maze {
    /// The rules that the maze uses as it stands. It takes constant time.
    #[inline]
    pub(crate) fn needs(&self) -> Needs {
        let cells = self.needs_of_cells();
        cells
            | Needs::of_rules(self.rules(), cells)
            | Needs::FENCES.only_if(self.fences().is_some())
    }

    /// Only walls and floor that costs 1: a player's state is their position.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.needs().are_within(Needs::FENCES | Needs::DIAGONALS)
    }
}
