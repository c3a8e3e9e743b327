//! A textbook search with someone listening.

use crate::analysis::Solution;
use crate::error::Error;
use crate::search::classic::SearchEvent;
use crate::solver::Solver;

impl Solver {
    /// Solves the maze by the textbook algorithm chosen, or by backtracking if none was, and tells
    /// `observer` each thing that the search does.
    ///
    /// ```
    /// use mazeway::{Algorithm, Maze, SearchEventKind, Solver};
    ///
    /// let mut taken = 0;
    /// let solution = Solver::new(&"S.E".parse::<Maze>()?)
    ///     .algorithm(Algorithm::Bfs)
    ///     .trace(|event| taken += usize::from(event.kind() == SearchEventKind::Take))?;
    /// assert_eq!((taken, solution.is_optimal()), (3, true));
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn trace(&mut self, observer: impl FnMut(SearchEvent)) -> Result<Solution, Error> {
        self.maze.check_ends()?;
        let maze = self.maze.clone();
        let outcome = self.search_by_textbook(maze.starts(), maze.exits(), observer)?;
        self.conclude(outcome)
    }
}
