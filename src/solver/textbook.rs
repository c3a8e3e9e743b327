//! Runs the textbook searches, with or without an observer.

use super::{Outcome, Solver};
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::Model;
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
        let level = self.between(starts, exits)?;
        level.check_ends()?;
        let (model, algorithm) = (Model::new(&level)?, settings.algorithm.textbook());
        let finding =
            classic::search(&model, algorithm, settings.order, settings.budget(), observer)?;
        let found = self.keep(finding.route);
        let (optimal, visited) = (finding.optimal, Some(finding.visited));
        Ok(Outcome {
            lower_bound: None,
            found,
            engine: algorithm.name(),
            optimal,
            visited,
            failure: None,
        })
    }
}
