use super::{Reason, nearest};
use crate::error::Error;
use crate::maze::{Maze, Route, Rules, Walk};
use crate::solver::{Outcome, Solver};

/// The route through a maze, or the reason there is none.
///
/// ```
/// use mazeway::{Maze, ReasonKind};
///
/// let solution = "S#E".parse::<Maze>()?.solve()?;
/// assert!(solution.route().is_none());
/// assert_eq!(solution.reason().unwrap().kind(), ReasonKind::ExitUnreachable);
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solution {
    answer: Result<Route, Reason>,
    nearest: Option<Route>,
    outcome: Outcome,
    rules: Rules,
}

impl Solution {
    /// Whether there is a route.
    pub fn is_solved(&self) -> bool {
        self.answer.is_ok()
    }

    /// The route from a start to an exit.
    pub fn route(&self) -> Option<&Route> {
        self.answer.as_ref().ok()
    }

    /// Why there is no route.
    pub fn reason(&self) -> Option<&Reason> {
        self.answer.as_ref().err()
    }

    /// The partial route that [`Solver::nearest`] asks for, where there is no whole one.
    pub fn nearest(&self) -> Option<&Route> {
        self.nearest.as_ref()
    }

    /// Whether there is a route and it is proven cheapest.
    pub fn is_optimal(&self) -> bool {
        self.is_solved() && self.outcome.optimal
    }

    /// The name of the engine that ran. Which one `auto` chooses may change between releases.
    pub fn engine(&self) -> &'static str {
        self.outcome.engine
    }

    /// How many cells a textbook algorithm visited.
    pub fn visited(&self) -> Option<usize> {
        self.outcome.visited
    }

    /// A winning route that came from outside.
    pub(super) fn given(route: Route, optimal: bool, rules: Rules) -> Self {
        let outcome = Outcome { optimal, ..Outcome::exact("given", true) };
        Self { answer: Ok(route), nearest: None, outcome, rules }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }
}

impl Solver {
    /// Searches between the maze's own ends.
    pub fn solve(&mut self) -> Result<Solution, Error> {
        self.maze.check_ends()?;
        nearest::refuse_levers(self)?;
        let maze = self.maze.clone();
        let outcome = self.search(maze.starts(), maze.exits())?;
        self.conclude(outcome)
    }

    /// Takes the route that a search between the maze's own ends left, or finds why it left none.
    pub(crate) fn conclude(&mut self, outcome: Outcome) -> Result<Solution, Error> {
        let rules = *self.maze.rules();
        nearest::refuse_levers(self)?;
        let answer = if outcome.found {
            Ok(std::mem::replace(&mut self.route, Route::plain(Walk::default(), &rules)))
        } else {
            Err(Reason::find(self, outcome.unreachable)?)
        };
        let nearest = match &answer {
            Err(reason) if self.settings.nearest => nearest::route(self, reason)?,
            _ => None,
        };
        Ok(Solution { answer, nearest, outcome, rules })
    }
}

impl Maze {
    /// The cheapest route, or the reason there is none. [`Solver`] has the settings.
    ///
    /// ```
    /// let maze: mazeway::Maze = "SOOOL\nXXXXO\nOOOOO\nOXXXX\nOOOOE".parse()?;
    /// assert_eq!(maze.solve()?.route().unwrap().steps(), 16);
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn solve(&self) -> Result<Solution, Error> {
        Solver::new(self).solve()
    }
}
