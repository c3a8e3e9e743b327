//! From a model to whole lengths on the [`Ground`], and from an order of levers back to actions.

use super::ground::{Ground, Sweep};
use super::legs::Legs;
use crate::error::{Error, ErrorKind};
use crate::grid::Pos;
use crate::maze::{Actions, Cost, Model, Needs, State};
use crate::progress::Progress;
use crate::search::budget::Budget;
use crate::search::effort::Effort;

/// Lengths for 1 and √2. Their ratio is a convergent just under √2, so routes of fewer than `ONE`
/// diagonal steps are in the same order by length as by cost.
pub(super) const ONE: i64 = 195_025;
pub(super) const ROOT: i64 = 275_807;
/// The bounds' sums cannot overflow while tours are shorter than this.
const LONGEST_TOUR: i64 = 1 << 44;
const MOST_LEVERS: usize = 2000;

pub(super) struct Level<'a> {
    model: &'a Model,
    pub ground: Ground,
    unit: i64,
}

fn too_dear() -> Error {
    Error::new(ErrorKind::Limit, "the costs are too great to put so many levers in order")
}

impl<'a> Level<'a> {
    pub(super) fn new(model: &'a Model, budget: Budget) -> Result<Self, Error> {
        let maze = model.maze();
        let cell_of = |at: Pos| maze.index(at) as u32;
        let mut levers: Vec<u32> = model.levers().iter().map(|(at, _)| cell_of(at)).collect();
        levers.sort_unstable();
        let unit = if model.needs().contains(Needs::ROOT_DIAGONALS) { ONE } else { 1 };
        let starts = model.beginnings().map(|state| cell_of(state.at)).collect();
        let mut level = Self { model, ground: Ground::new(starts, levers, unit), unit };
        let (mut state, mut moves) = (model.blank(), Vec::new());
        budget.check(0, Ground::BYTES_PER_CELL.saturating_mul(maze.rows() * maze.cols()))?;
        for at in (0..maze.rows() * maze.cols()).map(|cell| maze.position(cell)) {
            moves.clear();
            for action in model.actions(at).take_while(|_| maze.is_floor(at)) {
                state.at = at;
                if let Ok(cost) = model.play(&mut state, action) {
                    let length = (cost.straight().saturating_mul(unit as u64))
                        .saturating_add(cost.diagonal().saturating_mul(ROOT as u64));
                    moves.push((cell_of(state.at), length.try_into().map_err(|_| too_dear())?));
                }
            }
            state.at = at;
            level.ground.add_cell(model.is_at_exit(&state), &moves);
            if at.col == 0 || moves.len() > 64 {
                budget.check(0, level.ground.bytes())?;
            }
        }
        Ok(level)
    }

    pub(super) fn has_roots(&self) -> bool {
        self.unit == ONE
    }

    /// It fails if tours may be too long to compare exactly.
    pub(super) fn measure(&self, budget: Budget) -> Result<Legs, Error> {
        let levers = self.ground.levers.len();
        if levers > MOST_LEVERS {
            return Err(Error::limit("too many levers to put in order", levers, MOST_LEVERS));
        }
        let mut effort = Effort::new(budget.beside(self.ground.bytes()));
        let legs = Legs::measure(&self.ground, &mut effort)?;
        let most = if self.has_roots() { ONE * ROOT } else { LONGEST_TOUR };
        let is_exact = legs.longest().saturating_mul(legs.stops as i64) < most;
        is_exact.then_some(legs).ok_or_else(too_dear)
    }

    /// A whole cost that is no more than this length stands for.
    pub(super) fn cost_under(&self, length: i64) -> Cost {
        Cost::from((length / self.unit) as u64)
    }

    /// Goes to these stops in turn, then to the nearest lever while any is left, and then to an
    /// exit. It passes over those pulled on the way. `None` if it gets stuck.
    pub(super) fn follow(
        &self,
        stops: &[usize],
        progress: &Progress,
    ) -> Result<Option<Actions>, Error> {
        let (model, maze, ground) = (self.model, self.model.maze(), &self.ground);
        let mut levers = stops.iter().map(|stop| ground.levers[stop - 1]);
        let (mut sweep, mut sources) = (Sweep::new(ground), ground.starts.clone());
        let (mut state, mut actions) = (model.blank(), None);
        while actions.is_none() || !model.is_won(&state) {
            progress.check()?;
            let is_left = |cell: u32| {
                ground.levers.binary_search(&cell).is_ok()
                    && !model.levers().is_pulled(&state.layer, maze.position(cell as usize))
            };
            let (next, is_done) = (levers.find(|&cell| is_left(cell)), model.is_done(&state.layer));
            let is_wanted = |cell: u32| match next {
                Some(lever) => cell == lever,
                None if is_done => ground.is_exit[cell as usize],
                None => is_left(cell),
            };
            sweep.run(&sources, is_wanted);
            let Some(end) = sweep.nearest(is_wanted) else { return Ok(None) };
            let mut way: Vec<Pos> =
                sweep.way_back(end).map(|at| maze.position(at as usize)).collect();
            let first = way.pop().expect("a way has a source");
            let actions = actions.get_or_insert_with(|| {
                state = model.begin(first).expect("it is a start");
                Actions::new(first)
            });
            for to in way.into_iter().rev() {
                self.step(&mut state, to, actions);
            }
            sources = vec![end];
        }
        Ok(actions)
    }

    /// Makes the cheapest move to a cell, unless the level is already won.
    fn step(&self, state: &mut State, to: Pos, actions: &mut Actions) {
        if self.model.is_won(state) {
            return;
        }
        let tried = self.model.actions_toward(state.at, to).filter_map(|action| {
            let mut next = state.clone();
            Some((self.model.play(&mut next, action).ok()?, action, next))
        });
        let (_, action, next) = tried.min_by_key(|(cost, ..)| *cost).expect("the ground has it");
        actions.push(action);
        *state = next;
    }
}
