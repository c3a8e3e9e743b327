use std::fmt;

use super::smoothing::Smoothed;
use super::{Action, Actions, Cell, Cost, Maze, Move, Needs, Rules, Topology, Walk};
use crate::grid::{Direction, Pos};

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
    /// `None` where each step of the walk is one action of four or eight moves.
    pub(crate) choices: Option<Box<Choices>>,
    pub(super) smoothed: Smoothed,
}

/// Under these, a walk does not say what the player chose.
pub(super) const CHOSEN: Needs =
    Needs::of(&[Needs::TOPOLOGIES, Needs::FORCING, Needs::BOXES, Needs::FEWEST_TURNS]);

/// What the player chose along a route.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    actions: Actions,
    /// For each action, its first move as the player would name it, and whether that pushes a box.
    pub(super) moves: Vec<(Move, bool)>,
    pub(super) turns: Option<usize>,
}

/// Something that happens on a route. A lever, key or door makes one event, the first time it
/// counts; every jump, break, flip of a switch, push and change of floor makes one.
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

/// The kinds of [`Event`]. They display as in JSON: `lever`, `key`, `door`, `portal`, `break`,
/// `warp`, `switch`, `push`, `floor`.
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
    /// A portal or a hub is jumped through.
    Portal,
    /// A wall is entered.
    Break,
    /// A warp forces a jump to its landing.
    Warp,
    /// A switch flips its gates.
    Switch,
    /// A box is pushed out of the cell.
    Push,
    /// Another floor is entered.
    Floor,
}

impl fmt::Display for EventKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Lever => "lever",
            Self::Key => "key",
            Self::Door => "door",
            Self::Portal => "portal",
            Self::Break => "break",
            Self::Warp => "warp",
            Self::Switch => "switch",
            Self::Push => "push",
            Self::Floor => "floor",
        })
    }
}

impl Route {
    /// A walk on which every cell costs 1 and nothing happens.
    pub(crate) fn plain(walk: Walk, rules: &Rules) -> Self {
        let (cost, events, choices, smoothed) = Default::default();
        let mut route = Self { walk, cost, events, choices, smoothed };
        route.price_as_plain(rules);
        route
    }

    /// Brings cost and events up to date after an engine has rewritten the walk in place.
    #[inline]
    pub(crate) fn price_as_plain(&mut self, rules: &Rules) {
        let diagonal = self.walk.diagonal_steps() as u64;
        self.cost = rules.price(self.walk.steps() as u64 - diagonal, diagonal);
        self.events.clear();
        self.smoothed.clear();
        self.choices = None;
    }

    /// Empties the route for these actions, and keeps its memory. If it `has_choices`, they are taken
    /// out for the caller to name the moves and put back.
    #[inline]
    pub(super) fn restart(
        &mut self,
        actions: &Actions,
        cost: Cost,
        has_choices: bool,
    ) -> Option<Box<Choices>> {
        self.cost = cost;
        self.walk.restart(actions.start());
        self.events.clear();
        self.smoothed.clear();
        let kept = self.choices.take();
        let mut choices = has_choices.then(|| kept.unwrap_or_default())?;
        choices.actions.restart(actions.start());
        choices.actions.extend(actions.iter());
        choices.moves.clear();
        choices.turns = None;
        Some(choices)
    }

    /// Becomes, in the memory that it has, the route of steps and jumps that a search of cells found
    /// at this cost. Only the level's own player picks up keys.
    #[cfg_attr(mazeway_lean, optimize(speed))]
    pub(crate) fn rewrite(
        &mut self,
        maze: &Maze,
        topology: &Topology,
        actions: &Actions,
        cost: Cost,
        is_player: bool,
    ) {
        let (needs, mut at) = (maze.needs(), actions.start());
        self.choices = self.restart(actions, cost, needs.intersects(CHOSEN));
        if let Some(choices) = &mut self.choices {
            let name = |action| match action {
                Action::Step(way) => (topology.name_of(way), false),
                _ => (Move::Jump, false),
            };
            choices.moves.extend(actions.iter().map(name));
        } else if !needs.intersects(Needs::KEYS | Needs::PORTALS | Needs::HUBS) {
            let directions = actions.ways().map(|way| Direction::ALL[usize::from(way.0 & 7)]);
            return self.walk.push_steps(directions, 1);
        }
        self.note_passage(maze, None, is_player);
        for action in actions.iter() {
            loop {
                let from = at;
                let shape = match action {
                    Action::Step(way) => {
                        at = topology.neighbour(from, way).expect("the step was taken");
                        topology.shape_of(from, at, way)
                    }
                    Action::Jump(to) => {
                        at = to;
                        Move::Jump
                    }
                    Action::Wait => Move::Wait,
                };
                self.walk.push(shape, at);
                self.note_passage(maze, Some(shape), is_player);
                let slides_on = |way: Direction| {
                    needs.contains(Needs::SLIDE) && maze.is_floor(at.moved(way, 1))
                };
                if !matches!(shape, Move::Step(way) if slides_on(way)) {
                    break;
                }
            }
        }
    }

    /// Adds the events of the last move of a route that visits no cell twice.
    #[inline]
    fn note_passage(&mut self, maze: &Maze, shape: Option<Move>, is_player: bool) {
        let (step, at) = (self.steps(), self.end());
        let mut note = |kind| self.events.push(Event { step, at, kind });
        match shape {
            Some(Move::Climb) => note(EventKind::Floor),
            Some(Move::Jump) => note(EventKind::Portal),
            _ => {}
        }
        match maze.pieces_at(at) {
            [.., Cell::Key(_)] if is_player => note(EventKind::Key),
            [.., Cell::Door(_)] => note(EventKind::Door),
            _ => {}
        }
    }

    /// What the player chose to do.
    pub(crate) fn actions(&self) -> Actions {
        self.choices
            .as_ref()
            .map_or_else(|| Actions::of(&self.walk), |choices| choices.actions.clone())
    }

    /// Each chosen move as the player would name it, and whether it pushes a box.
    pub(crate) fn chosen_moves(&self) -> impl Iterator<Item = (Move, bool)> {
        let walked = self.choices.is_none().then(|| self.walk.moves().map(|(way, _)| (way, false)));
        walked
            .into_iter()
            .flatten()
            .chain(self.choices.iter().flat_map(|choices| choices.moves.iter().copied()))
    }

    /// How often it changes direction, if [`Rules::fewest_turns`] asked for that to be least.
    ///
    /// ```
    /// let mut maze: mazeway::Maze = "S..\n...\n..E".parse()?;
    /// maze.rules_mut().fewest_turns = true;
    /// assert_eq!(maze.solve()?.route().unwrap().turns(), Some(1));
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn turns(&self) -> Option<usize> {
        self.choices.as_ref()?.turns
    }

    /// The first cell.
    pub fn start(&self) -> Pos {
        self.walk.start()
    }

    /// The last cell.
    pub fn end(&self) -> Pos {
        self.walk.end()
    }

    /// The number of steps, jumps and waits, forced ones too: one less than the number of cells.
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
            (!matches!(way, Move::Step(_)) || next != Some(way)).then_some(last)
        });
        std::iter::once(self.start()).chain(turns)
    }

    /// Waypoints from start to end, if [`Solver::smooth`](crate::Solver::smooth) or
    /// [`Trip::smooth`](crate::Trip::smooth) asked for them. The straight line between two touches no
    /// wall, and costs no more than the stretch of the route that it replaces, where each cell is
    /// paid for by the length of line in it. It need not be the cheapest such line.
    ///
    /// Every cell of the route that holds anything is a waypoint. A jump, a change of floor, and a
    /// step into a one-way cell or a wall are left as they are, and so is a step that cuts a corner.
    ///
    /// ```
    /// let mut solver = mazeway::Solver::new(&mazeway::Maze::new(3, 8)?);
    /// let route = solver.smooth(true).route((0, 0), (2, 7))?.unwrap();
    /// assert_eq!(route.smoothed(), Some(&[(0, 0).into(), (2, 7).into()][..]));
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn smoothed(&self) -> Option<&[Pos]> {
        Some(&self.smoothed.waypoints[..]).filter(|waypoints| !waypoints.is_empty())
    }

    /// The places among those waypoints that no line leads to: a jump does, or a change of floor, or
    /// a step round an edge.
    pub fn smoothed_jumps(&self) -> &[usize] {
        &self.smoothed.jumps
    }

    /// The lines between the waypoints, each as its two ends.
    pub(crate) fn smoothed_lines(&self) -> impl Iterator<Item = [Pos; 2]> {
        let Smoothed { waypoints, jumps } = &self.smoothed;
        let ends = (1..waypoints.len()).filter(|end| jumps.binary_search(end).is_err());
        ends.map(|end| [waypoints[end - 1], waypoints[end]])
    }

    /// Their length in cells.
    pub(crate) fn smoothed_length(&self) -> f64 {
        self.smoothed_lines().fold(0.0, |length, [from, to]| length + from.distance_to(to))
    }

    /// What happens on the way, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}
