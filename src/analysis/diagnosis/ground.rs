//! Where a player could go with every door open, and which one-way cell stops them.

use crate::analysis::names::one_way_rule;
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::maze::{Cell, Maze, Model, Move, Needs, Refusal, Walk};
use crate::search::budget::Budget;
use crate::search::flood::{self, Flood};
use crate::search::spread::{Arrival, Spread};
use crate::solver::exact;

/// These take no step of four moves away, so a way that a flood finds is a way under them too.
const PERMISSIVE: Needs =
    Needs::of(&[Needs::COSTS, Needs::PORTALS, Needs::BREAKS, Needs::SPENT_KEYS, Needs::HELD_KEYS]);

pub(super) struct Ground<'a> {
    pub maze: &'a Maze,
    model: Model,
    budget: Budget<'a>,
}

impl<'a> Ground<'a> {
    pub(super) fn new(maze: &'a Maze, budget: Budget<'a>) -> Result<Self, Error> {
        let model = Model::without(maze, Needs::ALL_BUT_GROUND)?;
        Ok(Self { maze, model, budget })
    }

    pub(super) fn reach(&self, from: &[Pos]) -> Result<BitPlane, Error> {
        exact::reach_over_ground(&self.model, from, self.budget)
    }

    /// The same, with a way to each cell.
    pub(super) fn spread(&self, from: &[Pos]) -> Result<Spread<'_>, Error> {
        Ok(Spread::run(&self.model, from, self.maze.rules().breaks, &[], self.budget.progress)?.0)
    }

    /// The cells from which one move leads to `to`, with no break.
    pub(super) fn origins(&self, to: Pos) -> impl Iterator<Item = Pos> {
        let topology = self.model.topology();
        let steps = topology.ways().filter_map(move |way| {
            topology.origin(to, way).filter(|&from| self.model.ground_step(from, way).is_ok())
        });
        let is_landing = matches!(self.maze.pieces_at(to), [.., Cell::Landing(_)]);
        let warps = self
            .model
            .warps()
            .iter()
            .take_while(move |_| is_landing)
            .filter(move |warp| warp.1 == to);
        steps.chain(self.model.portals().jumps(to)).chain(warps.map(|(warp, _)| warp))
    }

    /// The cells that lead to one of `goals` over floor that is not `avoided`.
    pub(super) fn leading_to(&self, goals: &[Pos], avoided: &BitPlane) -> Result<BitPlane, Error> {
        let (mut found, mut pending) =
            (BitPlane::empty(self.maze.rows(), self.maze.cols()), goals.to_vec());
        goals.iter().for_each(|&goal| found.set(goal, true));
        while let Some(at) = pending.pop() {
            self.budget.progress.check()?;
            for from in
                self.origins(at).filter(|&from| self.maze.is_floor(from) && !avoided.get(from))
            {
                if !found.get(from) {
                    found.set(from, true);
                    pending.push(from);
                }
            }
        }
        Ok(found)
    }

    /// Where there is no way from `from` to `to`, but would be without one-way cells: the first of
    /// them that is in the way, in words.
    pub(super) fn one_way_between(
        &self,
        from: &[Pos],
        to: &[Pos],
    ) -> Result<Option<String>, Error> {
        if !self.model.needs().contains(Needs::ONE_WAY) {
            return Ok(None);
        }
        self.one_way_beyond(&self.reach(from)?, from, to)
    }

    /// The same, where the cells that are `reached` from `from` are known.
    pub(super) fn one_way_beyond(
        &self,
        reached: &BitPlane,
        from: &[Pos],
        to: &[Pos],
    ) -> Result<Option<String>, Error> {
        if !self.model.needs().contains(Needs::ONE_WAY) || to.iter().any(|&at| reached.get(at)) {
            return Ok(None);
        }
        let both_ways = Model::without(self.maze, Needs::ALL_BUT_GROUND | Needs::ONE_WAY)?;
        let mut walk = Walk::default();
        if both_ways.needs().are_within(flood::SERVES | PERMISSIVE)
            && Flood::default().search(self.maze, from, to, self.budget.progress, &mut walk)?
        {
            walk.reverse();
            let way_back = walk.cells().zip(walk.moves()).map(|(at, (back, before))| match back {
                Move::Step(back) => Arrival { at, step: Some((before, back.opposite().into())) },
                _ => Arrival { at, step: None },
            });
            return Ok(self.blame(way_back, reached));
        }
        let (spread, goal) =
            Spread::run(&both_ways, from, self.maze.rules().breaks, to, self.budget.progress)?;
        Ok(goal.and_then(|goal| self.blame(spread.way_back(goal), reached)))
    }

    /// The first one-way cell that a way goes against, once it has left the cells that are `reached`.
    fn blame(&self, way_back: impl Iterator<Item = Arrival>, reached: &BitPlane) -> Option<String> {
        let mut blamed = None;
        // Those that there is a way round are not to blame, so it looks back only to where play gets.
        for arrival in way_back {
            if blamed.is_some() && reached.get(arrival.at) {
                break;
            } else if let Some((before, way)) = arrival.step
                && let Err(Refusal::OneWay(arrow)) = self.model.approach(before, arrival.at, way)
            {
                blamed = Some((arrival.at, arrow));
            }
        }
        blamed.map(|(at, arrow)| format!("the one-way cell at {at} {}", one_way_rule(arrow)))
    }
}
