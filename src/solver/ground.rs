//! The player's routes by the engines whose state is a cell, and whose memory stays warm.

use super::scratch::Scratch;
use super::{Outcome, Solver};
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::Needs;
use crate::search::classic::Algorithm;
use crate::search::motion::Motion;
use crate::search::puzzle;
use crate::search::travel::{Errand, Ground, SERVES_PLAYER, Status};
use crate::search::tuning::Shortcuts;

/// Under these the floods and the breadth-first search cannot serve, so A* has no rival.
const UNRIVALLED: Needs = Needs::of(&[Needs::COSTS, Needs::DIAGONALS, Needs::TOPOLOGIES]);

/// How long A* is given where some engine that works on the whole maze is quicker by the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Patience {
    /// For a solver that may never be asked again.
    Once,
    /// For one of many queries, which should not allocate.
    Warm,
}

impl Solver {
    /// The needs of the maze, were these its exits.
    #[inline]
    pub(super) fn needs_between(&self, exits: &[Pos]) -> Needs {
        let (needs, rules) = (self.maze.needs(), self.maze.rules());
        let collects = rules.collect_keys && needs.contains(Needs::KEYS);
        needs - Needs::IMPLIED_GOALS.only_if(!exits.is_empty() && !collects)
    }

    #[inline]
    pub(super) fn search_by_motion(
        &mut self,
        starts: &[Pos],
        exits: &[Pos],
    ) -> Result<Option<Outcome>, Error> {
        let Self { maze, settings, route, scratch, .. } = self;
        if !settings.tuning.allows(Shortcuts::MOTION) || !Motion::serves(maze, starts, exits) {
            return Ok(None);
        }
        let Scratch { topology, motion, actions, .. } = Scratch::of(scratch, maze);
        let budget = settings.budget();
        let (engine, cost) = motion.search(maze, topology, starts, exits[0], budget, actions)?;
        cost.inspect(|&cost| route.rewrite(maze, topology, actions, cost.into(), true));
        Ok(Some(Outcome::exact(engine, cost.is_some())))
    }

    /// How many cells A* may expand before it gives way.
    #[inline]
    pub(super) fn work_for(&self, starts: &[Pos], exits: &[Pos], patience: Patience) -> usize {
        let cells = self.maze.rows() * self.maze.cols();
        let needs = self.maze.needs();
        if needs.intersects(UNRIVALLED) {
            // On uneven ground A* fills the box around its ends. Where that is most of the maze,
            // one sweep with no heuristic is quicker than drawing a chart.
            let is_swept =
                |(rows, cols): (usize, usize)| rows * cols > cells / 2 && cells > 1 << 16;
            let sweep_serves = needs.are_within(puzzle::SERVES - Needs::DIAGONALS);
            return match (patience, starts, exits) {
                (Patience::Once, [start], [exit])
                    if sweep_serves && is_swept(start.gaps(*exit)) =>
                {
                    cells / 256
                }
                _ => usize::MAX,
            };
        }
        let work = match patience {
            Patience::Once => cells / 512 + 1024,
            Patience::Warm => cells / 64 + self.settings.tuning.patience,
        };
        if are_near(starts, exits, work) { work } else { 0 }
    }

    /// `None` if the maze is not served, if more than the ground matters, or if `work` runs out.
    #[inline]
    pub(super) fn search_terrain(
        &mut self,
        starts: &[Pos],
        exits: &[Pos],
        work: usize,
    ) -> Result<Option<Outcome>, Error> {
        let needs = self.needs_between(exits);
        let Self { maze, settings, route, scratch, landmarks, .. } = self;
        let serves = needs.are_within(SERVES_PLAYER) && !exits.is_empty();
        if !serves || work == 0 || !settings.tuning.allows(Shortcuts::TERRAIN) {
            return Ok(None);
        }
        let Scratch { topology, travel, actions, .. } = Scratch::of(scratch, maze);
        let ground = Ground { maze, topology, needs, landmarks: landmarks.as_deref() };
        let errand = Errand {
            mover: None,
            starts,
            targets: exits,
            within: if maze.needs().contains(Needs::IMPLIED_GOALS) {
                maze.rules().within
            } else {
                0
            },
            blocked: &[],
            max_cost: f64::INFINITY,
            or_nearest: false,
        };
        settings.progress.begin((maze.rows() * maze.cols()) as u64);
        travel.begin(ground, &errand)?;
        let found = match travel.run(ground, work, &settings.progress)? {
            Status::At(end) => travel.cost_to(end).map(|cost| {
                travel.trace(topology, end, actions);
                route.rewrite(maze, topology, actions, cost, true);
                true
            }),
            Status::Exhausted => Some(false),
            Status::Unfinished | Status::Declined => None,
        };
        travel.release();
        Ok(found.map(|found| Outcome::exact("terrain", found)))
    }

    /// Finds the route between the maze's own ends, if that takes little work and nothing more than
    /// the route is asked for.
    pub(crate) fn search_nearby(&mut self, idle: &mut Self) -> Option<Outcome> {
        const WORK: usize = 4096;
        let maze = self.maze.clone();
        let is_plain_question = self.settings.algorithm == Algorithm::Auto
            && !(self.settings.nearest || maze.rules().count_routes)
            && maze.check_rules().is_ok();
        if !is_plain_question || !are_near(maze.starts(), maze.exits(), WORK / 4) {
            return None;
        } else if !maze.shares_all_but_ends(&idle.maze) {
            *idle = Self::new(&maze);
        }
        std::mem::swap(&mut self.scratch, &mut idle.scratch);
        let outcome = self.search_terrain(maze.starts(), maze.exits(), WORK);
        std::mem::swap(&mut self.scratch, &mut idle.scratch);
        outcome.ok()?.filter(|outcome| outcome.found)
    }

    /// Draws the player's chart of the whole maze now, if that will be searched, and says if it did.
    #[cfg(feature = "cli")]
    pub(crate) fn warm_up(&mut self) -> bool {
        let needs = self.needs_between(&[Pos::default()]);
        needs.are_within(SERVES_PLAYER)
            && !needs.are_within(Needs::FENCES | Needs::ROOT_DIAGONALS)
            && Scratch::of(&mut self.scratch, &self.maze).travel.draw_chart(&self.maze).is_ok()
    }
}

/// Whether a search of so many cells has a fair chance of getting from a start to an exit.
#[inline]
pub(super) fn are_near(starts: &[Pos], exits: &[Pos], cells: usize) -> bool {
    let is_near = |(rows, cols): (usize, usize)| (rows + cols).saturating_pow(2) <= 4 * cells;
    starts.len() + exits.len() <= cells
        && (starts.len().saturating_mul(exits.len()) > cells
            || starts.iter().any(|start| exits.iter().any(|&exit| is_near(start.gaps(exit)))))
}
