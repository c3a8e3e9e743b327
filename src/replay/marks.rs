use crate::analysis::Solution;
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::maze::Maze;
use crate::search::classic::SearchEventKind::{Enter, Fill, Queue};
use crate::solver::Solver;

/// What a textbook search left on each cell: 0 not visited, 1 wall, 2 visited and given up, 3 on
/// the route. A cell counts as visited if any leg marked it.
///
/// ```
/// use mazeway::{Maze, Solver};
///
/// let marks = Solver::new(&"S.#.\nE###".parse::<Maze>()?).marks()?;
/// assert!(marks.row(0).eq([3, 2, 1, 0]));
/// assert!(marks.solution().is_solved());
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Marks {
    pub(crate) maze: Maze,
    pub(crate) visited: BitPlane,
    on_route: BitPlane,
    solution: Solution,
}

impl Solver {
    /// Solves the maze as [`trace`](Self::trace) does, and keeps the marks, even with no route.
    pub fn marks(&mut self) -> Result<Marks, Error> {
        let mut visited = BitPlane::empty(self.maze.rows(), self.maze.cols());
        let mut on_route = visited.clone();
        let solution = self.trace(|event| {
            if matches!(event.kind, Enter | Queue | Fill) {
                visited.set(event.at(), true);
            }
        })?;
        if let Some(route) = solution.route() {
            route.path().for_each(|at| on_route.set(at, true));
        }
        Ok(Marks { maze: self.maze.clone(), visited, on_route, solution })
    }
}

impl Marks {
    /// The answer that the search came to.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The marks of one row, from the left; none for a row outside the maze.
    pub fn row(&self, row: usize) -> impl Iterator<Item = u8> {
        let cols = if row < self.maze.rows() { self.maze.cols() } else { 0 };
        (0..cols).map(move |col| match Pos::new(row, col) {
            at if self.on_route.get(at) => 3,
            at if !self.maze.is_floor(at) => 1,
            at if self.visited.get(at) => 2,
            _ => 0,
        })
    }
}
