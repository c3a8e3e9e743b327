//! Runs the textbook searches, with or without an observer.

use super::{Outcome, Solver};
use crate::analysis::Solution;
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Game, Route};
use crate::search::classic::{self, SearchEvent};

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

    pub(super) fn search_by_textbook(
        &mut self,
        starts: &[Pos],
        exits: &[Pos],
        observer: impl FnMut(SearchEvent),
    ) -> Result<Outcome, Error> {
        let settings = &self.settings;
        settings.progress.check()?;
        let mut level = self.maze.clone();
        level.set_starts(starts.iter().copied())?;
        level.set_exits(exits.iter().copied())?;
        level.check_ends()?;
        let game = Game::new(&level)?;
        let algorithm = settings.algorithm.textbook();
        let (order, max_states) = (settings.order, settings.max_states);
        let finding =
            classic::search(&game, algorithm, order, max_states, &settings.progress, observer)?;
        let found = finding.walk.is_some();
        match finding.walk {
            Some(walk) if level.is_plain() => self.route = Route::plain(walk, level.rules()),
            Some(walk) => {
                self.route = Route::replay(&game, walk).expect("a search's walk is legal").0;
            }
            None => {}
        }
        let (optimal, visited) = (finding.optimal, Some(finding.visited));
        Ok(Outcome { found, engine: algorithm.name(), optimal, visited, unreachable: None })
    }
}
