//! The one model of play: a packed state, its legal moves, and whether it is won.

mod checks;
mod state;

pub(crate) use state::{Bits, Field, Layer, Packing, State};

use super::mechanics::{Entry, Item, Levers, Mechanic, Mechanics, Portals, Setup};
use super::topology::Topology;
use super::{Action, Cost, Maze, Move, Needs, Way};
use crate::error::Error;
use crate::grid::{Direction, Pos};

/// Why a move is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Outside,
    /// The cell is a wall, and no break is left.
    Wall,
    WallBetween,
    Corner,
    /// The cell can be entered only in this direction.
    OneWay(Direction),
    Locked,
    NoPortal,
}

/// A maze with its topology and mechanics looked up, ready to be played.
#[derive(Clone, Debug)]
pub(crate) struct Model {
    maze: Maze,
    needs: Needs,
    topology: Topology,
    mechanics: Mechanics,
    /// The layer of a player who has not yet been put down.
    first_layer: Layer,
}

impl Model {
    pub(crate) fn new(maze: &Maze) -> Result<Self, Error> {
        Self::without(maze, Needs::empty())
    }

    /// An easier model, in which the `ignored` mechanics do nothing.
    pub(crate) fn without(maze: &Maze, ignored: Needs) -> Result<Self, Error> {
        Self::eased(maze, ignored, &|_| true)
    }

    /// The same, and doors stand open unless `is_locked` says so of their name.
    pub(crate) fn eased(
        maze: &Maze,
        ignored: Needs,
        is_locked: &dyn Fn(&str) -> bool,
    ) -> Result<Self, Error> {
        maze.check_rules()?;
        let (needs, topology) = (maze.needs() - ignored, Topology::new(maze));
        let mut setup = Setup { maze, needs, is_locked, packing: Packing::default() };
        let mechanics = Mechanics::new(&mut setup)?;
        let first_layer = setup.packing.empty_layer();
        Ok(Self { maze: maze.clone(), needs, topology, mechanics, first_layer })
    }

    #[inline]
    pub(crate) fn maze(&self) -> &Maze {
        &self.maze
    }

    #[inline]
    pub(crate) fn needs(&self) -> Needs {
        self.needs
    }

    #[inline]
    pub(crate) fn topology(&self) -> &Topology {
        &self.topology
    }

    #[inline]
    pub(crate) fn levers(&self) -> &Levers {
        &self.mechanics.levers
    }

    #[inline]
    pub(crate) fn portals(&self) -> &Portals {
        &self.mechanics.portals
    }

    /// The levers, keys and doors that count, in reading order.
    pub(crate) fn items(&self) -> &[(Pos, Item)] {
        &self.mechanics.items
    }

    /// How many of a layer's bits, from the first, are for those items: its inventory.
    pub(crate) fn inventory_bits(&self) -> usize {
        self.mechanics.inventory_bits
    }

    /// A part of the layer of which less is never worse, so that a search may drop a state that is
    /// no cheaper than one with less of it.
    pub(crate) fn meter(&self) -> Field {
        self.mechanics.breaks.used()
    }

    /// A state to be overwritten, of the right size for this model.
    pub(crate) fn blank(&self) -> State {
        State { at: Pos::default(), layer: self.first_layer.clone() }
    }

    /// The state of a player put down at `start`, unless that is no place to stand.
    pub(crate) fn begin(&self, start: Pos) -> Option<State> {
        let mut state = State { at: start, ..self.blank() };
        let placed = !self.maze.is_solid(start) && self.enter(&mut state, start, None).is_ok();
        placed.then_some(state)
    }

    /// The states that play may begin in.
    pub(crate) fn beginnings(&self) -> impl Iterator<Item = State> {
        self.maze.starts().iter().filter_map(|&start| self.begin(start))
    }

    /// Every action that might be legal from a cell.
    #[inline]
    pub(crate) fn actions(&self, at: Pos) -> impl Iterator<Item = Action> {
        self.topology.ways().map(Action::Step).chain(self.jumps(at).map(Action::Jump))
    }

    /// The cell that an action goes for first, unless it leaves the maze.
    pub(crate) fn aim(&self, from: Pos, action: Action) -> Option<Pos> {
        match action {
            Action::Step(way) => self.topology.neighbour(from, way),
            Action::Jump(to) => Some(to),
        }
    }

    /// The actions that go for `to` first.
    pub(crate) fn actions_toward(&self, from: Pos, to: Pos) -> impl Iterator<Item = Action> {
        self.actions(from).filter(move |&action| self.aim(from, action) == Some(to))
    }

    #[inline]
    pub(crate) fn action_count(&self, at: Pos) -> usize {
        self.topology.ways().len() + self.jumps(at).count()
    }

    /// Where a player on this cell may choose to jump to.
    #[inline]
    pub(crate) fn jumps(&self, at: Pos) -> impl Iterator<Item = Pos> {
        self.maze.has_feature(at).then(|| self.portals().jumps(at)).into_iter().flatten()
    }

    /// Refuses a step that is barred whatever the player carries, and even with no walls in its way.
    #[inline]
    pub(crate) fn approach(&self, from: Pos, to: Pos, way: Way) -> Result<(), Refusal> {
        self.mechanics.allow(&self.entry(to, Some(way)))?;
        self.topology.clears(&self.maze, from, to, way)
    }

    /// Where a step leads and what it costs, for a player who can pay for any door or break.
    #[inline]
    pub(crate) fn ground_step(&self, from: Pos, way: Way) -> Result<(Pos, Cost), Refusal> {
        let to = self.topology.neighbour(from, way).ok_or(Refusal::Outside)?;
        if !self.maze.is_floor(to) && !self.needs.contains(Needs::BREAKS) {
            return Err(Refusal::Wall);
        }
        self.approach(from, to, way)?;
        if self.maze.has_wall_between(from, to) {
            return Err(Refusal::WallBetween);
        }
        Ok((to, self.topology.price(way, self.maze.entry_cost(to).into())))
    }

    /// Whether entering this cell is the same in every layer, and leaves each as it was.
    #[inline]
    pub(crate) fn is_inert(&self, at: Pos) -> bool {
        self.mechanics.is_inert(&self.entry(at, None))
    }

    /// Makes a move and gives its cost. After a refusal the state is of no use.
    #[inline]
    pub(crate) fn play(&self, state: &mut State, action: Action) -> Result<Cost, Refusal> {
        self.play_watched(state, action, |_, _| {})
    }

    /// The same, and shows `watch` each step of the move with the state after it.
    #[inline]
    pub(crate) fn play_watched(
        &self,
        state: &mut State,
        action: Action,
        mut watch: impl FnMut(Move, &State),
    ) -> Result<Cost, Refusal> {
        let from = state.at;
        let (shape, cost) = match action {
            Action::Step(way) => {
                let (to, cost) = self.ground_step(from, way)?;
                self.enter(state, to, Some(way))?;
                (self.topology.direction(way).map_or(Move::Jump, Move::Step), cost)
            }
            Action::Jump(to) if self.portals().joins(from, to) => {
                self.enter(state, to, None)?;
                (Move::Jump, Cost::from(1))
            }
            Action::Jump(_) => return Err(Refusal::NoPortal),
        };
        watch(shape, state);
        Ok(cost)
    }

    /// Pays for a cell, takes what it holds and stands there. A refusal changes nothing.
    #[inline]
    pub(crate) fn enter(
        &self,
        state: &mut State,
        to: Pos,
        way: Option<Way>,
    ) -> Result<(), Refusal> {
        let entry = self.entry(to, way);
        self.mechanics.admit(&entry, &state.layer)?;
        self.mechanics.enter(&entry, &mut state.layer);
        state.at = to;
        Ok(())
    }

    #[inline]
    fn entry(&self, to: Pos, way: Option<Way>) -> Entry<'_> {
        let (is_wall, has_feature) = (!self.maze.is_floor(to), self.maze.has_feature(to));
        Entry { model: self, to, way, is_wall, has_feature }
    }

    /// Whether nothing is left to do but to reach an exit.
    #[inline]
    pub(crate) fn is_done(&self, layer: &[u64]) -> bool {
        self.mechanics.is_done(layer)
    }

    #[inline]
    pub(crate) fn is_won(&self, state: &State) -> bool {
        self.maze.is_exit(state.at) && self.is_done(&state.layer)
    }
}
