//! The best order of the levers. Three searches take turns, each turn longer than the last,
//! since none can tell beforehand which will end the matter.

use super::branch::BranchAndBound;
use super::corridors::Corridors;
use super::ground::Ground;
use super::legs::Legs;
use super::local_search::LocalSearch;
use super::roads::Tracks;
use crate::error::Error;
use crate::search::effort::Effort;

/// The effort of a first turn.
const FIRST_TURN: u64 = 1 << 15;

/// The lengths that tours can have.
#[derive(Clone, Copy)]
pub(super) enum Grain {
    /// They differ by multiples of this.
    Even(i64),
    /// They are sums of these two, which stand for 1 and √2.
    Mixed(i64, i64),
}

/// The best tour so far, and a length that none is under.
pub(super) struct Best {
    pub tour: Vec<usize>,
    pub length: i64,
    pub bound: i64,
    grain: Grain,
    next_below: i64,
}

/// Which searches may run. Tests turn each off.
#[derive(Clone, Copy)]
pub(super) struct Searches {
    pub local: bool,
    pub corridors: bool,
    /// Whether the corridors wait for the branch and bound to have its turns.
    pub branching: bool,
}

impl Best {
    pub(super) fn new(tour: &[usize], length: i64, grain: Grain) -> Self {
        let mut best = Self { tour: Vec::new(), length: i64::MAX, bound: 0, grain, next_below: 0 };
        best.offer(tour, length);
        best
    }

    pub(super) fn offer(&mut self, tour: &[usize], length: i64) {
        if length < self.length {
            (self.tour, self.length) = (tour.to_vec(), length);
            self.next_below = match self.grain {
                Grain::Even(step) => length - step,
                Grain::Mixed(one, root) => ((0..length).step_by(root as usize))
                    .map(|roots| roots + (length - 1 - roots) / one * one)
                    .fold(-1, i64::max),
            };
        }
    }

    /// The greatest length that a better tour can have.
    pub(super) fn next_below(&self) -> i64 {
        self.next_below
    }

    pub(super) fn raise_bound(&mut self, bound: i64) {
        let gap = (self.length - bound).max(0);
        let gap = if let Grain::Even(step) = self.grain { gap / step * step } else { gap };
        self.bound = self.bound.max(self.length - gap);
    }

    pub(super) fn is_proven(&self) -> bool {
        self.bound > self.next_below
    }

    /// Improves the tour and the bound until they meet. If it is stopped, both still hold.
    pub(super) fn prove(
        &mut self,
        legs: &Legs,
        ground: &Ground,
        searches: Searches,
        effort: &mut Effort,
    ) -> Result<(), Error> {
        let mut local = searches.local.then(|| LocalSearch::new(legs, &self.tour));
        local.iter().for_each(|local| self.offer(local.tour(), legs.total(local.tour())));
        let mut branching = BranchAndBound::new(legs, self, effort);
        let (mut corridors, mut turn) = (None, FIRST_TURN);
        let mut next_plan = if searches.branching { 64 * FIRST_TURN } else { 0 };
        // Among many levers one advance outlasts a turn, so each search keeps an account.
        let (mut branched, mut kicked) = (0, 0);
        while !self.is_proven() {
            // The fewer legs are left in play, the narrower are their roads.
            if searches.corridors && legs.is_symmetric && turn >= next_plan {
                let tracks = Tracks::of(ground, &branching.legs_in_play(self), effort)?;
                let plan = tracks.junctions(ground, legs).map(|all| Corridors::plan(all, effort));
                (corridors, next_plan) = (plan.transpose()?.flatten(), 3 * turn);
            }
            let due = corridors.take_if(|plan| plan.steps <= 4 * turn || !searches.branching);
            if let Some(tour) = due.map(|plan| plan.best_tour(effort)).transpose()?.flatten() {
                self.offer(&tour, legs.total(&tour));
                self.raise_bound(self.length);
            }
            let began = effort.steps();
            while branched + effort.steps() - began < turn && !self.is_proven() {
                branching.advance(self, effort)?;
            }
            branched += effort.steps() - began;
            let began = effort.steps();
            while let Some(local) = local.as_mut().filter(|_| !self.is_proven())
                && kicked + effort.steps() - began < branched / 2
            {
                let length = local.kick(effort)?;
                self.offer(local.tour(), length);
            }
            kicked += effort.steps() - began;
            turn += turn / 4;
        }
        Ok(())
    }
}
