//! Mazes that cannot be played as they stand.

use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Maze, Needs};
use crate::words::{mention, message};

impl Maze {
    /// Refuses a mix of rules that has no meaning.
    #[inline]
    pub(crate) fn check_rules(&self) -> Result<(), Error> {
        let needs = self.needs();
        if !needs.contains(Needs::FENCES) || !needs.intersects(Needs::DIAGONALS | Needs::BREAKS) {
            return Ok(());
        }
        let rule = mention(if self.rules().diagonal { "diagonal" } else { "breaks" });
        Err(Error::usage(message!("{rule} has no meaning in a maze whose walls lie between cells")))
    }

    /// Refuses a maze that lacks a start or an exit.
    pub(crate) fn check_ends(&self) -> Result<(), Error> {
        self.check_end("start", self.starts())?;
        self.check_end("exit", self.exits())
    }

    /// Refuses a maze that has none of these `ends`.
    pub(crate) fn check_end(&self, role: &'static str, ends: &[Pos]) -> Result<(), Error> {
        if ends.is_empty() {
            return Err(Error::usage(format!("the maze has no {role}")).with_hint(message!(
                "mark one, or give it with {}",
                mention(role).with("ROW,COL")
            )));
        }
        Ok(())
    }
}
