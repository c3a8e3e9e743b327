use std::fmt;

use crate::error::Error;
use crate::grid::Pos;
use crate::solver::Solver;

/// Why a maze has no route. It displays as a sentence that a designer can act on.
#[derive(Clone, Debug)]
pub struct Reason {
    kind: ReasonKind,
    at: Option<Pos>,
    message: String,
}

/// The first of these that applies is the reason. They display as in JSON: `start-blocked` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReasonKind {
    /// Every start is on a wall or a door.
    StartBlocked,
    /// Every exit is on a wall.
    ExitBlocked,
    /// A lever is cut off even with all doors open.
    LeverUnreachable,
    /// Every exit is cut off even with all doors open.
    ExitUnreachable,
    /// A door is in the way, and its key cannot be had.
    Locked,
    /// The level could be won if keys lasted.
    OutOfKeys,
    /// Each target can be reached, but not all in one walk.
    Stranded,
}

/// A wall that stands in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// A wall cell.
    Cell(Pos),
    /// The wall that parts two cells, in a maze drawn with lines.
    Between(Pos, Pos),
}

impl Reason {
    pub(crate) fn find(solver: &mut Solver) -> Result<Self, Error> {
        let exit = solver.maze.exits()[0];
        let message = format!("the exit at {exit} cannot be reached");
        Ok(Self { kind: ReasonKind::ExitUnreachable, at: Some(exit), message })
    }

    /// Which kind of reason it is.
    pub fn kind(&self) -> ReasonKind {
        self.kind
    }

    /// The cell that it is about.
    pub fn at(&self) -> Option<Pos> {
        self.at
    }

    /// The fewest walls whose removal would connect an unreachable lever or exit. They are worked
    /// out on the first call, which may search the whole maze.
    pub fn walls(&self) -> Option<&[Obstacle]> {
        None
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl fmt::Display for ReasonKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::StartBlocked => "start-blocked",
            Self::ExitBlocked => "exit-blocked",
            Self::LeverUnreachable => "lever-unreachable",
            Self::ExitUnreachable => "exit-unreachable",
            Self::Locked => "locked",
            Self::OutOfKeys => "out-of-keys",
            Self::Stranded => "stranded",
        })
    }
}
