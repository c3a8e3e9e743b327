//! What a game asks of its map, and what it is told.

use crate::grid::Pos;
use crate::maze::{Mover, Route};
use crate::search::travel::Errand;

static WALKER: Mover = Mover::new();

/// One question for [`Solver::travel`](crate::Solver::travel) or
/// [`Solver::reach`](crate::Solver::reach). Nothing in it changes the map.
///
/// A trip has no part in the level's goals, and changes nothing on its way. It passes levers, keys
/// and switches as floor, and takes boxes, shut gates and the doors of other keys for walls.
///
/// ```
/// use mazeway::{Maze, Pos, Solver, Trip};
///
/// let mut solver = Solver::new(&Maze::new(3, 5)?);
/// let units = [Pos::new(1, 0), Pos::new(1, 1), Pos::new(1, 4)];
/// let trip = Trip::new(units[0]).to(units[2]).within(1).blocked(&units);
/// assert_eq!(solver.travel(&trip)?.route().unwrap().steps(), 5);
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Trip<'a> {
    start: Pos,
    /// If there is one, it is the only target.
    target: Option<Pos>,
    targets: &'a [Pos],
    mover: &'a Mover,
    blocked: &'a [Pos],
    within: u32,
    max_cost: f64,
    nearest: bool,
    pub(super) smooth: bool,
    pub(super) budget: Option<usize>,
}

impl<'a> Trip<'a> {
    /// A trip from this cell, by a mover as [`Mover::new`] makes one.
    pub fn new(start: impl Into<Pos>) -> Self {
        Self {
            start: start.into(),
            target: None,
            targets: &[],
            mover: &WALKER,
            blocked: &[],
            within: 0,
            max_cost: f64::INFINITY,
            nearest: false,
            smooth: false,
            budget: None,
        }
    }

    /// Goes to this cell.
    pub fn to(self, target: impl Into<Pos>) -> Self {
        Self { target: Some(target.into()), ..self }
    }

    /// Goes to whichever of these is cheapest to get to.
    pub fn to_any(self, targets: &'a [Pos]) -> Self {
        Self { target: None, targets, ..self }
    }

    /// Is made by this mover.
    pub fn mover(self, mover: &'a Mover) -> Self {
        Self { mover, ..self }
    }

    /// Takes these cells for walls, but for those under the mover at its start.
    pub fn blocked(self, blocked: &'a [Pos]) -> Self {
        Self { blocked, ..self }
    }

    /// Stops once a target is at most this many moves away on an empty board, from any of the
    /// mover's cells. The target may then be a wall, or blocked.
    pub fn within(self, moves: u32) -> Self {
        Self { within: moves, ..self }
    }

    /// Pays no more than this.
    pub fn max_cost(self, max_cost: f64) -> Self {
        Self { max_cost, ..self }
    }

    /// If it cannot arrive, goes as near to a target as it can: as the crow flies, or on hexes, with
    /// floors and with wrapping, as on an empty board.
    pub fn nearest(self, nearest: bool) -> Self {
        Self { nearest, ..self }
    }

    /// Gives the route its [`smoothed`](Route::smoothed) waypoints too.
    pub fn smooth(self, smooth: bool) -> Self {
        Self { smooth, ..self }
    }

    /// Expands at most this many cells, and leaves the rest to
    /// [`Solver::resume`](crate::Solver::resume).
    pub fn budget(self, cells: usize) -> Self {
        Self { budget: Some(cells), ..self }
    }

    pub(super) fn errand(&self) -> Errand<'_> {
        Errand {
            mover: Some(self.mover),
            starts: std::slice::from_ref(&self.start),
            targets: self.target.as_ref().map_or(self.targets, std::slice::from_ref),
            within: self.within,
            blocked: self.blocked,
            max_cost: self.max_cost,
            or_nearest: self.nearest,
        }
    }
}

/// A copy of a trip, to begin it again from.
#[derive(Clone, Debug)]
pub(super) struct KeptTrip {
    /// With none of the three lists.
    bare: Trip<'static>,
    targets: Vec<Pos>,
    mover: Mover,
    blocked: Vec<Pos>,
}

impl KeptTrip {
    pub(super) fn new() -> Self {
        let (targets, mover, blocked) = Default::default();
        Self { bare: Trip::new(Pos::default()), targets, mover, blocked }
    }

    pub(super) fn keep(&mut self, trip: &Trip) {
        let Trip { start, target, within, max_cost, nearest, smooth, .. } = *trip;
        self.bare = Trip { target, within, max_cost, nearest, smooth, ..Trip::new(start) };
        trip.targets.clone_into(&mut self.targets);
        trip.blocked.clone_into(&mut self.blocked);
        self.mover = trip.mover.clone();
    }

    pub(super) fn trip(&self) -> Trip<'_> {
        Trip { targets: &self.targets, mover: &self.mover, blocked: &self.blocked, ..self.bare }
    }
}

/// How a [`Trip`] turns out.
///
/// ```
/// use mazeway::{Journey, Maze, Solver, Trip};
///
/// let mut solver = Solver::new(&"...#.".parse::<Maze>()?);
/// let journey = solver.travel(&Trip::new((0, 0)).to((0, 4)).nearest(true))?;
/// assert!(matches!(journey, Journey::StopsShort(route) if route.end().col == 2));
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Journey<'a> {
    /// The cheapest route to a target.
    Arrives(&'a Route),
    /// There is none, and this is the route that [`Trip::nearest`] asks for.
    StopsShort(&'a Route),
    /// There is none.
    NoRoute,
    /// The trip's budget is spent, and [`Solver::resume`](crate::Solver::resume) goes on with it.
    Unfinished,
}

impl<'a> Journey<'a> {
    /// The route, whether it arrives or stops short.
    pub fn route(self) -> Option<&'a Route> {
        match self {
            Self::Arrives(route) | Self::StopsShort(route) => Some(route),
            Self::NoRoute | Self::Unfinished => None,
        }
    }
}
