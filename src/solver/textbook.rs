//! Runs the textbook searches, with or without an observer.

use super::{Outcome, Solver};
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Game, Route};
use crate::search::classic::{self, SearchEvent};

impl Solver {
    pub(crate) fn search_by_textbook(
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
