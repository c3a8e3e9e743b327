//! Whether a level can be won, and whether a player can get stuck in it.

use super::Solution;
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Cell, Cost, Maze, Model, Route};
use crate::solver::exact::{self, Walks};
use crate::solver::{Outcome, Solver};

/// What [`Maze::check`] found. It displays as the line that `mazeway check` prints.
///
/// ```
/// let mut level: mazeway::Maze = ".A.Sa.A.E".parse()?;
/// level.rules_mut().spend_keys = true;
/// let check = level.check()?;
/// assert!(check.is_solvable() && !check.is_sound());
/// assert_eq!(check.softlock().unwrap().moves()?, "RLLL");
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Check {
    pub(crate) maze: Maze,
    solution: Solution,
    /// With whether it is proven to be of fewest steps.
    softlock: Option<(Route, bool)>,
    unreachable: Vec<Pos>,
}

impl Check {
    /// Whether the level can be won and has no soft-lock.
    pub fn is_sound(&self) -> bool {
        self.is_solvable() && self.softlock.is_none()
    }

    /// Whether the level can be won.
    pub fn is_solvable(&self) -> bool {
        self.solution.is_solved()
    }

    /// The least cost of winning; `None` also where the best order of levers and keys is out of reach.
    pub fn cost(&self) -> Option<Cost> {
        self.solution.route().filter(|_| self.solution.is_optimal()).map(Route::cost)
    }

    /// The cheapest route, or the reason there is none. Where the best order is out of reach, it is
    /// some route that wins, and not optimal.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// A legal walk, perhaps of no steps, after which the level can no longer be won. A
    /// level that cannot be won at all has no soft-lock.
    pub fn softlock(&self) -> Option<&Route> {
        self.softlock.as_ref().map(|(walk, _)| walk)
    }

    /// Whether no soft-lock has fewer steps than that one. This holds unless proving it is past the
    /// limit on states.
    pub fn is_softlock_shortest(&self) -> bool {
        self.softlock.as_ref().is_none_or(|&(_, is_shortest)| is_shortest)
    }

    /// The keys, levers and exits that no walk gets to, in reading order. Play ends on winning.
    pub fn unreachable(&self) -> &[Pos] {
        &self.unreachable
    }
}

impl Solver {
    /// Finds whether the level can be won, its shortest soft-lock, and what can never be reached.
    /// It always uses the exact engines.
    pub fn check(&mut self) -> Result<Check, Error> {
        let (maze, budget) = (&self.maze, self.settings.budget());
        maze.check_ends()?;
        let (model, mut solver) = (Model::new(maze)?, self.exact_for(maze));
        solver.max_states(exact::states_worth_trying(&model, budget));
        let best = solver.search(maze.starts(), maze.exits());
        let walks = Walks::new(&model, budget)?;
        let outcome = best.or_else(|refusal| {
            let found = solver.keep(walks.any_win_after(refusal)?);
            Ok::<_, Error>(Outcome { optimal: false, ..Outcome::exact("puzzle", found) })
        })?;
        let solution = solver.max_states(budget.max_states()).conclude(outcome)?;
        let is_prize = |cell: &Cell| cell.is_lever() || cell.is_key();
        let prizes = maze.features().filter(|(_, cell)| is_prize(cell)).map(|(at, _)| at);
        // An exit that need only be come near is not meant to be reached.
        let exits = maze.exits().iter().filter(|_| maze.rules().within == 0);
        let mut prizes: Vec<Pos> = prizes.chain(exits.copied()).collect();
        prizes.sort_unstable();
        prizes.dedup();
        let unreachable = walks.missed(&prizes)?;
        let softlock = if solution.is_solved() { walks.softlock()? } else { None };
        Ok(Check { maze: maze.clone(), solution, softlock, unreachable })
    }
}

impl Maze {
    /// Whether the level can be won, and whether a player can get stuck. [`Solver`] has the limits.
    ///
    /// ```
    /// assert!("a.S.A.E".parse::<mazeway::Maze>()?.check()?.is_sound());
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn check(&self) -> Result<Check, Error> {
        Solver::new(self).check()
    }
}
