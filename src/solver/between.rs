//! Whole solutions for ends other than the maze's own, on a solver's warm memory.

use super::Solver;
use crate::analysis::Solution;
use crate::error::Error;
use crate::grid::Pos;

impl Solver {
    /// What [`solve`](Self::solve) would give if these two cells were the maze's only ends.
    ///
    /// ```
    /// let mut solver = mazeway::Solver::new(&"S.#.E".parse()?);
    /// assert!(solver.solve_between((0, 3), (0, 4))?.is_solved());
    /// assert!(solver.solve_between((0, 1), (0, 3))?.reason().is_some());
    /// assert_eq!(solver.maze().to_string(), "S.#.E\n");
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn solve_between(
        &mut self,
        start: impl Into<Pos>,
        exit: impl Into<Pos>,
    ) -> Result<Solution, Error> {
        self.with_ends(start.into(), exit.into(), Self::solve)
    }

    pub(super) fn with_ends(
        &mut self,
        start: Pos,
        exit: Pos,
        work: impl FnOnce(&mut Self) -> Result<Solution, Error>,
    ) -> Result<Solution, Error> {
        let mut level = self.maze.clone();
        level.set_starts([start])?;
        level.set_exits([exit])?;
        let own = std::mem::replace(&mut self.maze, level);
        let solution = work(self);
        self.maze = own;
        solution
    }
}
