//! One move: the step, jump or wait that the player chooses, and all that it forces.

use super::{Model, State};
use crate::grid::{Direction, Pos};
use crate::maze::mechanics::{Entry, Hazard, Mechanic};
use crate::maze::{Action, Cost, Gait, Minimise, Move, Needs, Way};

/// A move that has not come to rest after so many ticks is taken never to.
const MOST_TICKS: u32 = 1 << 26;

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
    NoStairs,
    /// The cell is a gate that is shut.
    Shut,
    /// The cell holds a box that this move cannot push.
    Box,
    NothingToWaitFor,
    Harm(Hazard, Pos),
    NeverRests,
}

/// One step, jump or wait of a move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tick {
    pub shape: Move,
    pub pushes: bool,
}

impl Model {
    /// Refuses a step that is barred whatever the player carries, and even with no walls in its way.
    #[inline]
    pub(crate) fn approach(&self, from: Pos, to: Pos, way: Way) -> Result<(), Refusal> {
        self.mechanics.allow(&self.entry(from, to, Some(way)))?;
        self.topology.clears(&self.maze, from, to, way)
    }

    /// Where a step leads and what its cell costs, for a player who can pay for any door or break.
    #[inline(always)]
    pub(crate) fn ground_step(&self, from: Pos, way: Way) -> Result<(Pos, Cost), Refusal> {
        let to = self.topology.neighbour(from, way).ok_or(Refusal::Outside)?;
        if !self.maze.is_floor(to) && !self.needs.contains(Needs::BREAKS) {
            return Err(Refusal::Wall);
        }
        if !self.is_plain(to, way) {
            self.approach(from, to, way)?;
        }
        if self.maze.fences().is_some() && self.topology.is_fenced(&self.maze, from, to, way) {
            return Err(Refusal::WallBetween);
        }
        Ok((to, self.topology.price(way, self.maze.entry_cost(to).into())))
    }

    /// Whether no mechanic but breaks has a say in a step. Most steps are such, and skip the hooks.
    #[inline(always)]
    fn is_plain(&self, to: Pos, way: Way) -> bool {
        self.needs.are_within(Needs::CELLWISE) && self.is_bare(to, way)
    }

    /// Whether a step passes no corner and meets no feature, so that only a wall can bar it.
    #[inline(always)]
    pub(crate) fn is_bare(&self, to: Pos, way: Way) -> bool {
        self.topology.stride(way).gait == Gait::Side && !self.maze.has_feature(to)
    }

    /// Where a step leads and its cost, if it is legal and does nothing more in any layer.
    #[inline]
    pub(crate) fn plain_step(&self, from: Pos, way: Way) -> Option<(Pos, Cost)> {
        let step = self.ground_step(from, way).ok();
        step.filter(|&(to, _)| self.is_plain(to, way) && self.maze.is_floor(to))
    }

    /// Whether entering this cell is the same in every layer, and leaves each as it was.
    #[inline]
    pub(crate) fn is_inert(&self, at: Pos) -> bool {
        self.mechanics.is_inert(&self.entry(at, at, None))
    }

    /// Makes a move and gives its cost. After a refusal the state is of no use.
    #[inline]
    pub(crate) fn play(&self, state: &mut State, action: Action) -> Result<Cost, Refusal> {
        self.play_watched(state, action, |_, _| {})
    }

    /// The same, and shows `watch` each tick of the move with the state after it.
    #[inline]
    pub(crate) fn play_watched(
        &self,
        state: &mut State,
        chosen: Action,
        mut watch: impl FnMut(Tick, &State),
    ) -> Result<Cost, Refusal> {
        let mut total = match chosen {
            Action::Step(way) => self.facing().toll(&self.topology, &state.layer, way).into(),
            Action::Jump(to) if !self.may_jump(state.at, to) => return Err(Refusal::NoPortal),
            Action::Wait if !self.hazards().come_and_go() => return Err(Refusal::NothingToWaitFor),
            _ => Cost::ZERO,
        };
        let (mut action, mut ticks, mut pushes, mut lap) = (chosen, 0_u32, false, None);
        loop {
            let from = state.at;
            let (tick, cost, forced) = match self.advance(state, action, ticks > 0) {
                Ok(advanced) => advanced,
                Err(refusal) if ticks == 0 => return Err(refusal),
                // A forced move that is not legal is not made.
                Err(_) => break,
            };
            self.hazards().tick(&mut state.layer, from, state.at)?;
            watch(tick, state);
            (total, ticks, pushes) = (total + cost, ticks + 1, pushes | tick.pushes);
            let Some(forced) = forced else { break };
            action = forced;
            // Sliding alone ends at the edge at the latest.
            if self.needs.intersects(Needs::CONVEYORS | Needs::WARPS) {
                self.check_rest(state, action, ticks, &mut lap)?;
            }
        }
        Ok(match self.minimise {
            Minimise::Cost => total,
            Minimise::Moves => 1.into(),
            Minimise::Pushes => u64::from(pushes).into(),
        })
    }

    /// Brent's test for a cycle: `lap` is the state at the last tick that was a power of two.
    fn check_rest(
        &self,
        state: &State,
        next: Action,
        ticks: u32,
        lap: &mut Option<(State, Action)>,
    ) -> Result<(), Refusal> {
        let timeless = || {
            let mut state = state.clone();
            self.hazards().rewind(&mut state.layer);
            state
        };
        let repeats = lap.as_ref().is_some_and(|(then, action)| {
            (then.at, *action) == (state.at, next) && *then == timeless()
        });
        if repeats || ticks == MOST_TICKS {
            return Err(Refusal::NeverRests);
        } else if ticks.is_power_of_two() {
            *lap = Some((timeless(), next));
        }
        Ok(())
    }

    /// One tick, with its cost and what it forces next. A refusal changes nothing.
    #[inline]
    fn advance(
        &self,
        state: &mut State,
        action: Action,
        is_forced: bool,
    ) -> Result<(Tick, Cost, Option<Action>), Refusal> {
        let from = state.at;
        let (to, way, cost) = match action {
            Action::Step(way) => {
                self.ground_step(from, way).map(|(to, cost)| (to, Some(way), cost))?
            }
            Action::Jump(to) => (to, None, 1.into()),
            Action::Wait => {
                return Ok((Tick { shape: Move::Wait, pushes: false }, 1.into(), None));
            }
        };
        let entry = Entry { is_forced, ..self.entry(from, to, way) };
        let pushes = self.boxes().is_at(&state.layer, to);
        self.pass(state, &entry)?;
        let shape = way.map_or(Move::Jump, |way| self.topology.shape_of(from, to, way));
        Ok((Tick { shape, pushes }, cost, self.mechanics.force(&entry)))
    }

    /// Puts a player on a cell, as if they had jumped there and no time had passed.
    #[inline]
    pub(crate) fn enter(&self, state: &mut State, to: Pos) -> Result<(), Refusal> {
        self.pass(state, &self.entry(state.at, to, None))
    }

    /// Pays for a cell, takes what it holds and stands there. A refusal changes nothing.
    #[inline]
    fn pass(&self, state: &mut State, entry: &Entry) -> Result<(), Refusal> {
        self.mechanics.admit(entry, &state.layer)?;
        self.mechanics.enter(entry, &mut state.layer);
        state.at = entry.to;
        Ok(())
    }

    #[inline]
    fn entry(&self, from: Pos, to: Pos, way: Option<Way>) -> Entry<'_> {
        let (is_wall, has_feature) = (!self.maze.is_floor(to), self.maze.has_feature(to));
        Entry { model: self, from, to, way, is_forced: false, is_wall, has_feature }
    }
}
