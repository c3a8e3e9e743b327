use std::collections::BTreeSet;
use std::fmt;

use super::{Actions, Cell, Cost, Model, Move, Refusal, Rules, State, Walk};
use crate::grid::Pos;

/// A legal way through a maze, with its cost and what happens along it.
///
/// ```
/// use mazeway::{EventKind, Maze, Pos};
///
/// let solution = "S.E.L".parse::<Maze>()?.solve()?;
/// let route = solution.route().unwrap();
/// assert_eq!(route.steps(), 6);
/// assert_eq!(route.path().nth(4), Some(Pos::new(0, 4)));
/// assert_eq!(route.events()[0].kind, EventKind::Lever);
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(crate) walk: Walk,
    pub(crate) cost: Cost,
    pub(crate) events: Vec<Event>,
}

/// Something that happens on a route. A lever, key or door makes one event, the first time it
/// counts; every jump and every break makes one.
///
/// ```
/// let solution = "S.LE".parse::<mazeway::Maze>()?.solve()?;
/// let event = solution.route().unwrap().events()[0];
/// assert_eq!((event.step, event.at.col), (2, 2));
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Event {
    /// How many steps have been taken, so also the place of `at` in [`Route::path`].
    pub step: usize,
    /// The cell entered; for a portal, the one jumped to.
    pub at: Pos,
    /// What happens.
    pub kind: EventKind,
}

/// The kinds of [`Event`]. They display as in JSON: `lever`, `key`, `door`, `portal`, `break`.
///
/// ```
/// assert_eq!(mazeway::EventKind::Door.to_string(), "door");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EventKind {
    /// A lever is pulled.
    Lever,
    /// A key is picked up.
    Key,
    /// A door is opened.
    Door,
    /// A portal is jumped through.
    Portal,
    /// A wall is entered.
    Break,
}

impl fmt::Display for EventKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Lever => "lever",
            Self::Key => "key",
            Self::Door => "door",
            Self::Portal => "portal",
            Self::Break => "break",
        })
    }
}

impl Route {
    /// A walk on which every cell costs 1 and nothing happens.
    pub(crate) fn plain(walk: Walk, rules: &Rules) -> Self {
        let mut route = Self { walk, cost: Cost::ZERO, events: Vec::new() };
        route.price_as_plain(rules);
        route
    }

    /// Brings cost and events up to date after an engine has rewritten the walk in place.
    #[inline]
    pub(crate) fn price_as_plain(&mut self, rules: &Rules) {
        let diagonal = self.walk.diagonal_steps() as u64;
        self.cost = rules.price(self.walk.steps() as u64 - diagonal, diagonal);
        self.events.clear();
    }

    /// Plays actions by the rules, for their cells, cost, events and last state. Illegal ones give
    /// the step that fails, counted from 1; 0 means the start.
    pub(crate) fn play(
        model: &Model,
        actions: &Actions,
    ) -> Result<(Self, State), (usize, Refusal)> {
        let mut state = model.begin(actions.start()).ok_or((0, Refusal::Wall))?;
        let mut route = Self::plain(Walk::new(state.at), model.maze().rules());
        let mut met = BTreeSet::new();
        route.note_events(model, &state, None, &mut met);
        for action in actions.iter() {
            let cost = model.play_watched(&mut state, action, |way, state| {
                route.walk.push(way, state.at);
                route.note_events(model, state, Some(way), &mut met);
            });
            route.cost += cost.map_err(|refusal| (route.steps() + 1, refusal))?;
        }
        Ok((route, state))
    }

    /// The route of actions that a search found, and so are legal.
    pub(crate) fn found(model: &Model, actions: &Actions) -> Self {
        Self::play(model, actions).expect("a search's actions are legal").0
    }

    /// Adds what has just happened in `state`. `met` holds the cells that made their one event.
    #[inline]
    fn note_events(
        &mut self,
        model: &Model,
        state: &State,
        way: Option<Move>,
        met: &mut BTreeSet<Pos>,
    ) {
        let (maze, at) = (model.maze(), state.at);
        let kind = match maze.feature(at) {
            None if maze.is_floor(at) => return,
            None => EventKind::Break,
            _ if way == Some(Move::Jump) => EventKind::Portal,
            _ if model.levers().is_pulled(&state.layer, at) && met.insert(at) => EventKind::Lever,
            Some(Cell::Key(_)) if met.insert(at) => EventKind::Key,
            Some(Cell::Door(_)) if met.insert(at) => EventKind::Door,
            _ => return,
        };
        self.events.push(Event { step: self.steps(), at, kind });
    }

    /// What the player chose to do.
    pub(crate) fn actions(&self) -> Actions {
        Actions::of(&self.walk)
    }

    /// The first cell.
    pub fn start(&self) -> Pos {
        self.walk.start()
    }

    /// The last cell.
    pub fn end(&self) -> Pos {
        self.walk.end()
    }

    /// The number of moves: one less than the number of cells.
    pub fn steps(&self) -> usize {
        self.walk.steps()
    }

    /// The sum of the costs of its moves.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// Every cell in order, both ends included.
    #[inline]
    pub fn path(&self) -> impl Iterator<Item = Pos> + Clone {
        self.walk.cells()
    }

    /// The two ends, each cell where the route turns, and both cells of each jump.
    ///
    /// ```
    /// let solution = "S..\n##E".parse::<mazeway::Maze>()?.solve()?;
    /// let turns: Vec<(usize, usize)> =
    ///     solution.route().unwrap().turning_points().map(Into::into).collect();
    /// assert_eq!(turns, [(0, 0), (0, 2), (1, 2)]);
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn turning_points(&self) -> impl Iterator<Item = Pos> + Clone {
        let next_ways = self.walk.runs().skip(1).map(|(way, ..)| Some(way)).chain([None]);
        let turns = self.walk.runs().zip(next_ways).filter_map(|((way, _, last), next)| {
            (way == Move::Jump || next != Some(way)).then_some(last)
        });
        std::iter::once(self.start()).chain(turns)
    }

    /// What happens on the way, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}
