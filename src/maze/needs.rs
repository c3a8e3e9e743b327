//! Which rules a maze really uses. An engine declares those that it serves, and gets no other maze.
//!
//! [`Rules`] and [`Cell`] are matched here without a wildcard, so a new rule does not compile until
//! it has a need, and then goes to the general engine until a fast one claims it.

use super::lists::Lists;
use super::{Cell, Corners, DiagonalCost, ExitRule, Maze, Minimise, Movement, Rules, Wrap};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Needs: u64 {
        const COSTS = 1;
        /// Cells that cost nothing.
        const FREE_CELLS = 1 << 1;
        const ONE_WAY = 1 << 2;
        const PORTALS = 1 << 3;
        const LEVERS = 1 << 4;
        /// Keys or doors.
        const KEYS = 1 << 5;
        const ICE = 1 << 6;
        const CONVEYORS = 1 << 7;
        const HUBS = 1 << 8;
        const WARPS = 1 << 9;
        /// Without this, a warp's jump is the player's choice.
        const FORCED_JUMPS = 1 << 10;
        /// Gates, switches or plates.
        const GATES = 1 << 11;
        /// Boxes or targets.
        const BOXES = 1 << 12;
        const FIRE = 1 << 13;
        const TIMED = 1 << 14;
        const PATROLS = 1 << 15;
        const STAIRS = 1 << 16;
        /// Cells that are several things at once, as a wall with a lever in it is.
        const JOINED = 1 << 17;

        /// Walls that lie between cells.
        const FENCES = 1 << 32;
        const ROOT_DIAGONALS = 1 << 33;
        const WHOLE_DIAGONALS = 1 << 34;
        const CUT_CORNERS = 1 << 35;
        const SPENT_KEYS = 1 << 36;
        const BREAKS = 1 << 37;
        const HEX = 1 << 38;
        const LEAPS = 1 << 39;
        const WRAP = 1 << 40;
        const FLOORS = 1 << 41;
        const SIZE = 1 << 42;
        const TURN_COST = 1 << 43;
        const FEWEST_TURNS = 1 << 44;
        const SLIDE = 1 << 45;
        const HELD_KEYS = 1 << 46;
        const WIDE_DOORS = 1 << 47;
        const MINIMISE = 1 << 48;
        /// Exits or levers that a rule implies, and that are not yet listed.
        const IMPLIED_GOALS = 1 << 49;
        /// A route may end anywhere, and no list of exits can stand for that.
        const ANYWHERE = 1 << 50;
        /// A route must end at the start that it left from, of several.
        const ROUND_TRIP = 1 << 51;
    }
}

impl Needs {
    pub(crate) const DIAGONALS: Self =
        Self::ROOT_DIAGONALS.union(Self::WHOLE_DIAGONALS).union(Self::CUT_CORNERS);

    pub(crate) const TOPOLOGIES: Self =
        Self::HEX.union(Self::LEAPS).union(Self::WRAP).union(Self::FLOORS);
    /// Under these, a move may take more than one tick.
    pub(crate) const FORCING: Self =
        Self::ICE.union(Self::SLIDE).union(Self::CONVEYORS).union(Self::FORCED_JUMPS);
    pub(crate) const HAZARDS: Self = Self::FIRE.union(Self::TIMED).union(Self::PATROLS);
    /// What [`Maze::spelled_out`] does away with.
    pub(crate) const SHORTHAND: Self = Self::SIZE.union(Self::IMPLIED_GOALS);
    /// What stands in a player's way besides walls, doors and one-way cells.
    pub(crate) const OBSTACLES: Self =
        Self::HAZARDS.union(Self::BOXES).union(Self::GATES).union(Self::FORCING);
    /// What a question about where a player can get to leaves out.
    pub(crate) const GOALS: Self =
        Self::LEVERS.union(Self::ANYWHERE).union(Self::ROUND_TRIP).union(Self::FEWEST_TURNS);
    /// Without these, a state is a cell and the breaks used, and every door stands open.
    pub(crate) const ALL_BUT_GROUND: Self =
        Self::of(&[Self::GOALS, Self::KEYS, Self::OBSTACLES, Self::SCORING]);
    /// These change what a route costs, but not which routes there are.
    pub(crate) const SCORING: Self =
        Self::TURN_COST.union(Self::FEWEST_TURNS).union(Self::MINIMISE);

    /// Under these, nothing but walls can part a start from an exit.
    pub(crate) const BARE_GROUND: Self = Self::FENCES
        .union(Self::DIAGONALS)
        .union(Self::COSTS)
        .union(Self::FREE_CELLS)
        .union(Self::SCORING)
        .union(Self::PORTALS)
        .union(Self::HUBS)
        .union(Self::BREAKS)
        .union(Self::TOPOLOGIES);

    /// Under these, a straight step onto bare floor does nothing but move the player and cost.
    pub(crate) const CELLWISE: Self = Self::of(&[
        Self::FENCES.union(Self::DIAGONALS).union(Self::COSTS).union(Self::BREAKS),
        Self::ONE_WAY.union(Self::PORTALS).union(Self::LEVERS).union(Self::KEYS),
        Self::SPENT_KEYS.union(Self::HELD_KEYS).union(Self::WIDE_DOORS),
    ]);

    /// All of these, for a constant.
    pub(crate) const fn of(needs: &[Self]) -> Self {
        match needs {
            [] => Self::empty(),
            [first, rest @ ..] => first.union(Self::of(rest)),
        }
    }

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
            Cell::Cost(cost) => {
                Self::COSTS.only_if(*cost != 1) | Self::FREE_CELLS.only_if(*cost == 0)
            }
            Cell::Lever | Cell::NumberedLever(_) => Self::LEVERS,
            Cell::Key(_) | Cell::Door(_) => Self::KEYS,
            Cell::Portal(_) => Self::PORTALS,
            Cell::OneWay(_) => Self::ONE_WAY,
            Cell::Ice => Self::ICE,
            Cell::Conveyor(_) => Self::CONVEYORS,
            Cell::Hub(_) => Self::HUBS,
            Cell::Warp(_) | Cell::Landing(_) => Self::WARPS | Self::FORCED_JUMPS,
            Cell::Switch(_) | Cell::Gate(_) | Cell::OpenGate(_) | Cell::Plate(_) => Self::GATES,
            Cell::Box | Cell::Target => Self::BOXES,
            Cell::Fire => Self::FIRE,
            Cell::Timed(_) => Self::TIMED,
            Cell::Patrol(_) => Self::PATROLS,
            Cell::Stairs => Self::STAIRS,
            Cell::Joined(parts) => parts.iter().map(Self::of_cell).fold(Self::JOINED, Self::union),
        }
    }

    #[inline]
    fn of_rules(rules: &Rules, lists: &Lists, cells: Self) -> Self {
        let Rules {
            diagonal,
            diagonal_cost,
            corners,
            spend_keys,
            breaks,
            movement,
            wrap,
            floors,
            size,
            turn_cost,
            // It matters only where turns do.
            facing: _,
            slide,
            wide_doors,
            within,
            collect_keys,
            minimise,
            fewest_turns,
            // These ask for more or less than the best route, of the same maze.
            count_routes: _,
            good_enough: _,
        } = *rules;
        let Lists { offsets: _, held, spent } = lists;
        let diagonals = match diagonal_cost {
            DiagonalCost::Sqrt2 => Self::ROOT_DIAGONALS,
            DiagonalCost::One => Self::WHOLE_DIAGONALS,
        };
        let movement = match movement {
            Movement::Square => Self::empty(),
            Movement::Hex => Self::HEX,
            Movement::Knight | Movement::Offsets => Self::LEAPS,
        };
        let keys = Self::SPENT_KEYS.only_if(spend_keys || !spent.is_empty())
            | Self::HELD_KEYS.only_if(!held.is_empty())
            | Self::WIDE_DOORS.only_if(wide_doors)
            | Self::IMPLIED_GOALS.only_if(collect_keys);
        (diagonals | Self::CUT_CORNERS.only_if(corners != Corners::Never)).only_if(diagonal)
            | movement
            | keys.only_if(cells.contains(Self::KEYS))
            | Self::BREAKS.only_if(breaks > 0)
            | Self::WRAP.only_if(wrap != Wrap::None)
            | Self::FLOORS.only_if(floors != 1)
            | Self::SIZE.only_if(size != 1)
            | Self::TURN_COST.only_if(turn_cost > 0)
            | Self::FEWEST_TURNS.only_if(fewest_turns)
            | Self::SLIDE.only_if(slide)
            | Self::MINIMISE.only_if(minimise != Minimise::Cost)
            | Self::IMPLIED_GOALS.only_if(within > 0)
    }
}

/// The needs that a cell can have come first among the bits.
const CELL_NEEDS: usize = 32;

/// How many cells have each need, so that editing the last of them away gives an engine back.
#[derive(Clone, Debug, Default)]
pub(super) struct Census {
    counts: [u32; CELL_NEEDS],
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

    /// How many cells have this one need.
    pub(super) fn cells_with(&self, need: Needs) -> usize {
        self.counts[need.bits().trailing_zeros() as usize] as usize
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
        let stated = cells
            | Needs::of_rules(self.rules(), self.lists(), cells)
            | Needs::FENCES.only_if(self.fences().is_some());
        let unlisted = self.exits().is_empty();
        match (self.is_spelled_out(), self.exit_rule()) {
            (false, ExitRule::Marked) => {
                stated | Needs::IMPLIED_GOALS.only_if(unlisted && cells.contains(Needs::BOXES))
            }
            (false, _) => stated | Needs::IMPLIED_GOALS,
            (true, ExitRule::Anywhere) if unlisted => (stated - Needs::SHORTHAND) | Needs::ANYWHERE,
            (true, ExitRule::Start) if unlisted => (stated - Needs::SHORTHAND) | Needs::ROUND_TRIP,
            (true, _) => stated - Needs::SHORTHAND,
        }
    }

    /// Whether every route costs its steps, so that the cheapest is also the shortest.
    pub(crate) fn has_even_costs(&self) -> bool {
        let uneven = Needs::COSTS | Needs::ROOT_DIAGONALS | Needs::TURN_COST | Needs::MINIMISE;
        !self.needs().intersects(uneven)
    }

    /// Only walls and floor that costs 1: a player's state is their position.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.needs().are_within(Needs::FENCES | Needs::DIAGONALS)
    }
}
