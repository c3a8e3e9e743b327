//! Whether a level can be won, and whether a player can get stuck in it.

use super::Solution;
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Cell, Cost, Game, Maze, Route};
use crate::search::puzzle::Survey;
use crate::solver::Solver;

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
    softlock: Option<Route>,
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

    /// The least cost of winning.
    pub fn cost(&self) -> Option<Cost> {
        self.solution.route().map(Route::cost)
    }

    /// The cheapest route, or the reason there is none.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// A legal walk of fewest steps, perhaps none, after which the level can no longer be won. A
    /// level that cannot be won at all has no soft-lock.
    pub fn softlock(&self) -> Option<&Route> {
        self.softlock.as_ref()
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
        let solution = self.exact_for(maze).solve()?;
        let is_prize = |cell: &Cell| cell.is_lever() || matches!(cell, Cell::Key(_));
        let prizes = maze.features().filter(|(_, cell)| is_prize(cell)).map(|(at, _)| at);
        let mut prizes: Vec<Pos> = prizes.chain(maze.exits().iter().copied()).collect();
        prizes.sort_unstable();
        prizes.dedup();
        let game = Game::new(maze)?;
        let survey = Survey::new(&game, maze.exits(), budget)?;
        let unreachable = survey.missed(&prizes, budget)?;
        let walk = if solution.is_solved() { survey.softlock(budget)? } else { None };
        let softlock =
            walk.map(|walk| Route::replay(&game, walk).expect("an engine's walk is legal").0);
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
