//! Finds why a maze has no route, by easing its rules one at a time, and puts that in words.

mod ground;
mod locks;
mod mechanics;
mod stranded;

use self::ground::Ground;
use super::ReasonKind;
use super::names::{doors, lever_at, levers};
use crate::error::{Error, printable};
use crate::grid::Pos;
use crate::maze::{Cell, ExitRule, Maze, Model, Needs, Refusal};
use crate::search::budget::Budget;
use crate::solver::Failure;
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
        let mut targets =
            levers(maze).map(Self::Lever).chain((!maze.exits().is_empty()).then_some(Self::Exit));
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

/// `failure` is what the search itself showed.
pub(super) fn diagnose(
    maze: &Maze,
    failure: Option<Failure>,
    budget: Budget,
) -> Result<Finding, Error> {
    let level = maze.spelled_out()?;
    let mut finding = diagnose_spelled_out(&level, failure, budget)?;
    // The cells that a rule makes exits of are not what a designer would call them.
    if let (ReasonKind::ExitBlocked | ReasonKind::ExitUnreachable, Some(goal)) =
        (finding.kind, implied_exits(maze))
    {
        let cause = finding.message.split_once("be reached").map_or("", |(_, cause)| cause);
        finding.message = match finding.kind {
            ReasonKind::ExitBlocked => format!("every cell {goal} is a wall"),
            _ => format!("no cell {goal} can be reached{cause}"),
        };
        finding.at = maze.exits().first().copied().or(finding.at);
    }
    Ok(finding)
}

/// Reads as "of the border" or "within 2 moves of the exit at (0,4)".
fn implied_exits(maze: &Maze) -> Option<String> {
    let border = match maze.exit_rule() {
        ExitRule::Border => Some("the border"),
        ExitRule::OtherBorder => Some("the rest of the border"),
        _ => None,
    };
    let place = border.map_or_else(|| Target::Exit.name(maze), str::to_owned);
    match maze.rules().within {
        0 => border.map(|place| format!("of {place}")),
        moves => Some(format!("within {} of {place}", counted(moves as usize, "move"))),
    }
}

fn diagnose_spelled_out(
    maze: &Maze,
    failure: Option<Failure>,
    budget: Budget,
) -> Result<Finding, Error> {
    if let Some(finding) = blocked_ends(maze)? {
        return Ok(finding);
    }
    // In the simplest mazes the failed search has said it all.
    let is_bare = maze.needs().are_within(Needs::BARE_GROUND);
    match failure {
        Some(Failure::Burnt) => return Ok(mechanics::burnt(maze.exits()[0])),
        Some(Failure::CutOff(at)) if maze.feature(at).is_some_and(Cell::is_lever) => {
            return Ok(cut_off(maze, Target::Lever(at), None));
        }
        Some(_) if maze.starts().len() == 1 => return Ok(cut_off(maze, Target::Exit, None)),
        _ if is_bare => return Ok(cut_off(maze, Target::Exit, None)),
        _ => {}
    }
    let ground = Ground::new(maze, budget)?;
    let open = ground.reach(maze.starts())?;
    if let Some(target) = Target::first_missed(maze, |at| open.get(at)) {
        return Ok(cut_off(
            maze,
            target,
            ground.one_way_beyond(&open, maze.starts(), target.cells(maze))?,
        ));
    }
    if let Some(finding) = mechanics::explain(maze, budget)? {
        return Ok(finding);
    }
    if doors(maze).next().is_some()
        && let Some(finding) = locks::explain(&ground, budget)?
    {
        return Ok(finding);
    }
    stranded::explain(&ground, budget)
}

fn blocked_ends(maze: &Maze) -> Result<Option<Finding>, Error> {
    // At the outset a fire has not spread, and working out how it will takes long.
    let has_obstacles = maze.needs().intersects(Needs::OBSTACLES);
    let model = has_obstacles.then(|| Model::without(maze, Needs::FIRE)).transpose()?;
    let footing = |start: Pos| match model.as_ref().map(|model| model.put_down(start)) {
        _ if !maze.is_floor(start) && maze.rules().size > 1 => Some("has no room for the player"),
        _ if !maze.is_floor(start) => Some("is on a wall"),
        _ if maze.is_solid(start) => Some("is on a door"),
        _ if maze.pieces_at(start).contains(&Cell::Fire) => Some("is on fire"),
        Some(Err(Refusal::Shut)) => Some("is on a gate that is shut"),
        Some(Err(Refusal::Box)) => Some("is on a box"),
        Some(Err(_)) => Some("is in harm's way at the outset"),
        _ => None,
    };
    let needs_an_exit = !maze.needs().intersects(Needs::ANYWHERE | Needs::ROUND_TRIP)
        && maze.exit_rule() != ExitRule::Anywhere;
    let (kind, role, ends, fault) = if maze.starts().iter().all(|&at| footing(at).is_some()) {
        (
            ReasonKind::StartBlocked,
            "start",
            maze.starts(),
            footing(maze.starts()[0]).unwrap_or_default(),
        )
    } else if needs_an_exit && maze.exits().iter().all(|&at| !maze.is_floor(at)) {
        let fault =
            if maze.rules().size > 1 { "has no room for the player" } else { "is on a wall" };
        (ReasonKind::ExitBlocked, "exit", maze.exits(), fault)
    } else {
        return Ok(None);
    };
    let first = ends.first().copied().unwrap_or_default();
    let message = match ends.len() {
        1 => format!("the {role} at {first} {fault}"),
        count => format!("all {count} {role}s are blocked; the first, at {first}, {fault}"),
    };
    Ok(Some(Finding::new(kind, first, message)))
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
