//! Finds why a maze has no route, by easing its rules one at a time, and puts that in words.

mod ground;
mod locks;
mod stranded;

use self::ground::Ground;
use super::ReasonKind;
use super::names::{doors, lever_at, levers};
use crate::error::{Error, printable};
use crate::grid::Pos;
use crate::maze::{Cell, Maze, Needs};
use crate::search::budget::Budget;
use crate::words::counted;

pub(super) struct Finding {
    pub kind: ReasonKind,
    pub at: Option<Pos>,
    pub message: String,
}

impl Finding {
    fn new(kind: ReasonKind, at: Pos, message: String) -> Self {
        Self { kind, at: Some(at), message: printable(&message) }
    }
}

/// What must be reached: one lever, or any of the exits.
#[derive(Clone, Copy)]
enum Target {
    Lever(Pos),
    Exit,
}

impl Target {
    fn cells<'a>(&'a self, maze: &'a Maze) -> &'a [Pos] {
        match self {
            Self::Lever(at) => std::slice::from_ref(at),
            Self::Exit => maze.exits(),
        }
    }

    /// The first target of which no cell is reached.
    fn first_missed(maze: &Maze, is_reached: impl Fn(Pos) -> bool) -> Option<Self> {
        let mut targets = levers(maze).map(Self::Lever).chain([Self::Exit]);
        targets.find(|target| !target.cells(maze).iter().any(|&at| is_reached(at)))
    }

    fn name(self, maze: &Maze) -> String {
        match (self, maze.exits()) {
            (Self::Lever(at), _) => lever_at(maze, at),
            (Self::Exit, [exit]) => format!("the exit at {exit}"),
            (Self::Exit, _) => "an exit".to_owned(),
        }
    }
}

/// `unreachable` is the lever or exit that the failed search could not get to, if it knows.
pub(super) fn diagnose(
    maze: &Maze,
    unreachable: Option<Pos>,
    budget: Budget,
) -> Result<Finding, Error> {
    if let Some(finding) = blocked_ends(maze) {
        return Ok(finding);
    }
    // In the simplest mazes the failed search has said it all.
    let is_bare = maze.needs().are_within(Needs::BARE_GROUND);
    match unreachable {
        Some(at) if maze.feature(at).is_some_and(Cell::is_lever) => {
            return Ok(cut_off(maze, Target::Lever(at), None));
        }
        Some(_) if maze.starts().len() == 1 => return Ok(cut_off(maze, Target::Exit, None)),
        _ if is_bare => return Ok(cut_off(maze, Target::Exit, None)),
        _ => {}
    }
    let ground = Ground::new(maze, budget)?;
    let open = ground.spread(maze.starts())?;
    if let Some(target) = Target::first_missed(maze, |at| open.reaches(at)) {
        return Ok(cut_off(
            maze,
            target,
            ground.one_way_between(maze.starts(), target.cells(maze))?,
        ));
    }
    if doors(maze).next().is_some()
        && let Some(finding) = locks::explain(&ground, &open, budget)?
    {
        return Ok(finding);
    }
    drop(open);
    stranded::explain(&ground, budget)
}

fn blocked_ends(maze: &Maze) -> Option<Finding> {
    let (kind, role, ends) = if maze.starts().iter().all(|&at| maze.is_solid(at)) {
        (ReasonKind::StartBlocked, "start", maze.starts())
    } else if maze.exits().iter().all(|&at| !maze.is_floor(at)) {
        (ReasonKind::ExitBlocked, "exit", maze.exits())
    } else {
        return None;
    };
    let (first, ground) = (ends[0], if maze.is_floor(ends[0]) { "a door" } else { "a wall" });
    let message = match ends.len() {
        1 => format!("the {role} at {first} is on {ground}"),
        count => format!("all {count} {role}s are blocked; the first, at {first}, is on {ground}"),
    };
    Some(Finding::new(kind, first, message))
}

/// `cause` says what cuts the way, where that is not walls alone.
fn cut_off(maze: &Maze, target: Target, cause: Option<String>) -> Finding {
    let kind = match target {
        Target::Lever(_) => ReasonKind::LeverUnreachable,
        Target::Exit => ReasonKind::ExitUnreachable,
    };
    let mut message = match target.cells(maze).len() {
        1 => format!("{} cannot be reached", target.name(maze)),
        count => format!("none of the {count} exits can be reached"),
    };
    if maze.rules().breaks > 0 {
        message += &format!(" with {}", counted(maze.rules().breaks as usize, "break"));
    }
    if doors(maze).next().is_some() {
        message += ", even with every door open";
    }
    Finding::new(kind, target.cells(maze)[0], message + &because(cause))
}

fn because(cause: Option<String>) -> String {
    cause.map(|cause| format!(", because {cause}")).unwrap_or_default()
}
