//! Finds why a maze has no route, by easing its rules one at a time, and puts that in words.

use super::ReasonKind;
use crate::error::{Error, printable};
use crate::grid::Pos;
use crate::maze::{Cell, Game, MAX_FREE_LEVERS, Maze, Route};
use crate::search::budget::Budget;
use crate::search::puzzle::{Area, Spread, Survey, cheapest};
use crate::solver::Solver;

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
            (Self::Lever(at), _) => lever_name(maze, at),
            (Self::Exit, [exit]) => format!("the exit at {exit}"),
            (Self::Exit, _) => "an exit".to_owned(),
        }
    }
}

pub(super) fn diagnose(solver: &Solver, unreachable: Option<Pos>) -> Result<Finding, Error> {
    let (maze, budget) = (&solver.maze, solver.settings.budget());
    if let Some(finding) = blocked_ends(maze) {
        return Ok(finding);
    }
    // In the simplest mazes the failed search has said it all.
    match unreachable {
        Some(at) if maze.feature(at).is_some_and(Cell::is_lever) => {
            return Ok(cut_off(maze, Target::Lever(at)));
        }
        Some(_) if maze.starts().len() == 1 => return Ok(cut_off(maze, Target::Exit)),
        _ if levers(maze).chain(doors(maze)).next().is_none() => {
            return Ok(cut_off(maze, Target::Exit));
        }
        _ => {}
    }
    let mut lasting = maze.clone();
    lasting.rules_mut().spend_keys = false;
    let roaming = Game::roaming(&lasting)?;
    let (open, _) = Spread::run(&roaming, maze.rules().breaks, &[], budget.progress)?;
    if let Some(target) = Target::first_missed(maze, |at| open.reaches(at)) {
        return Ok(cut_off(maze, target));
    }
    if doors(maze).next().is_some() {
        let survey = Survey::new(&roaming, &[], budget)?;
        let reach = survey.reach(budget)?;
        if let Some(target) = Target::first_missed(maze, |at| reach.contains(at)) {
            return Ok(Lockout { maze, survey: &survey, open, reach, target }.explain());
        }
    }
    if maze.rules().spend_keys
        && let Some(finding) = out_of_keys(maze, &lasting, budget)?
    {
        return Ok(finding);
    }
    stranded(maze, budget)
}

fn levers(maze: &Maze) -> impl Iterator<Item = Pos> {
    maze.features().filter(|(_, cell)| cell.is_lever()).map(|(at, _)| at)
}

fn doors(maze: &Maze) -> impl Iterator<Item = Pos> {
    maze.features().filter(|(_, cell)| matches!(cell, Cell::Door(_))).map(|(at, _)| at)
}

fn door_name(maze: &Maze, at: Pos) -> Option<&str> {
    match maze.feature(at) {
        Some(Cell::Door(name)) => Some(name),
        _ => None,
    }
}

fn keys_for(maze: &Maze, door: Pos) -> Vec<Pos> {
    let fits = |cell: &Cell| matches!(cell, Cell::Key(name) if door_name(maze, door) == Some(name));
    maze.features().filter(|(_, cell)| fits(cell)).map(|(at, _)| at).collect()
}

/// Reads as "door A at (0,2)".
pub(super) fn door_at(maze: &Maze, at: Pos) -> String {
    format!("door {} at {at}", Cell::door_label(door_name(maze, at).unwrap_or_default()))
}

pub(super) fn lever_name(maze: &Maze, at: Pos) -> String {
    match maze.feature(at) {
        Some(Cell::NumberedLever(number)) => format!("lever {number} at {at}"),
        _ => format!("the lever at {at}"),
    }
}

fn amount(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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

fn cut_off(maze: &Maze, target: Target) -> Finding {
    let (kind, mut message) = match (target, maze.exits().len()) {
        (Target::Lever(_), _) => {
            (ReasonKind::LeverUnreachable, format!("{} cannot be reached", target.name(maze)))
        }
        (Target::Exit, 1) => {
            (ReasonKind::ExitUnreachable, format!("{} cannot be reached", target.name(maze)))
        }
        (Target::Exit, count) => {
            (ReasonKind::ExitUnreachable, format!("none of the {count} exits can be reached"))
        }
    };
    if maze.rules().breaks > 0 {
        message += &format!(" with {}", amount(maze.rules().breaks as usize, "break"));
    }
    if doors(maze).next().is_some() {
        message += ", even with every door open";
    }
    Finding::new(kind, target.cells(maze)[0], message)
}

/// A target that open doors would lead to, and keys do not.
struct Lockout<'a> {
    maze: &'a Maze,
    survey: &'a Survey<'a>,
    /// Where one gets with every door open.
    open: Spread<'a>,
    /// Where one gets with keys that last.
    reach: Area<'a>,
    target: Target,
}

impl Lockout<'_> {
    fn explain(&self) -> Finding {
        let (maze, door) = (self.maze, self.door());
        let keys = keys_for(maze, door);
        let why = match (&keys[..], keys.iter().find(|&&key| self.reach.contains(key))) {
            ([], _) => "the maze has no key for it".to_owned(),
            (_, Some(key)) => {
                let target = self.target.name(maze);
                format!("no walk that fetches its key, at {key}, can go on to {target}")
            }
            (&[key], None) => format!("its only key, at {key}, is {}", self.hiding(key, door)),
            (&[key, ..], None) => format!(
                "none of its {} keys can be reached; the first, at {key}, is {}",
                keys.len(),
                self.hiding(key, door)
            ),
        };
        let message = format!("{} is in the way, and {why}", door_at(maze, door));
        Finding::new(ReasonKind::Locked, door, message)
    }

    /// The first door that is in the way, and whose key cannot be had if there is such a one.
    fn door(&self) -> Pos {
        let (maze, goals) = (self.maze, self.target.cells(self.maze));
        let goal = goals.iter().find(|&&at| self.open.reaches(at)).expect("open doors lead there");
        let (survey, reach) = (self.survey, &self.reach);
        let (beyond, last_stretch) = (survey.leading_to(goals, reach), self.shut_doors_to(*goal));
        let is_only_way = |door: Pos| {
            let around = survey.onward_from(maze.starts(), Some(door));
            !goals.iter().any(|&at| around.contains(at))
        };
        let in_the_way = |&door: &Pos| {
            !reach.contains(door) && reach.borders(door) && beyond.contains(door)
                || last_stretch.contains(&door) && is_only_way(door)
        };
        let held: Vec<&str> = (maze.features())
            .filter_map(|(at, cell)| match cell {
                Cell::Key(name) if reach.contains(at) => Some(name.as_str()),
                _ => None,
            })
            .collect();
        let keyless = |&door: &Pos| door_name(maze, door).is_some_and(|name| !held.contains(&name));
        // With breaks, the trouble may be that fetching a key leaves too few for what lies beyond.
        let on_the_way = self.open.way_back(*goal).filter(|&(at, _)| door_name(maze, at).is_some());
        let door = (doors(maze).filter(keyless).find(in_the_way))
            .or_else(|| doors(maze).find(in_the_way))
            .or(last_stretch.last().copied())
            .or_else(|| on_the_way.last().map(|(at, _)| at));
        door.expect("a way without doors would need no key")
    }

    /// The doors on a way to `goal`, from there back to where the reachable area begins.
    fn shut_doors_to(&self, goal: Pos) -> Vec<Pos> {
        let way = self.open.way_back(goal).map(|(at, _)| at);
        let outside = way.take_while(|&at| !self.reach.contains(at));
        outside.filter(|&at| door_name(self.maze, at).is_some()).collect()
    }

    /// Where a key that cannot be reached lies, as seen from its door.
    fn hiding(&self, key: Pos, door: Pos) -> String {
        if !self.open.reaches(key) {
            return "cut off even with every door open".to_owned();
        }
        let doors = self.shut_doors_to(key);
        match doors.last() {
            Some(_) if doors.contains(&door) => "behind it".to_owned(),
            Some(&other) => format!("behind {}", door_at(self.maze, other)),
            None => "out of reach".to_owned(),
        }
    }
}

fn out_of_keys(maze: &Maze, lasting: &Maze, budget: Budget) -> Result<Option<Finding>, Error> {
    let Some(walk) = cheapest(&Game::new(lasting)?, maze.starts(), maze.exits(), budget)? else {
        return Ok(None);
    };
    let (step, _) = Route::replay(&Game::new(maze)?, walk.clone()).expect_err("no walk wins");
    let door = walk.cells().nth(step).expect("the step is one of the walk's");
    let alike = doors(maze).filter(|&other| door_name(maze, other) == door_name(maze, door));
    let message = format!(
        "the level could be won if keys lasted, but they run out at {} ({} for {})",
        door_at(maze, door),
        amount(keys_for(maze, door).len(), "key"),
        amount(alike.count(), "door"),
    );
    Ok(Some(Finding::new(ReasonKind::OutOfKeys, door, message)))
}

/// Names a lever, or two, that one-way cells or separate starts put in conflict.
fn stranded(maze: &Maze, budget: Budget) -> Result<Finding, Error> {
    const OPENING: &str = "every lever and an exit can be reached, but not in one walk";
    let blame = |at, why| Ok(Finding::new(ReasonKind::Stranded, at, format!("{OPENING}: {why}")));
    let name = |at| lever_name(maze, at);
    let number = |at| match maze.feature(at) {
        Some(Cell::NumberedLever(number)) => Some(number),
        _ => None,
    };
    let dead_end = |lever| blame(lever, format!("no way leads from {} to an exit", name(lever)));
    if let Some(lever) = levers(maze).next()
        && (maze.features().len(), maze.rules().breaks) == (1, 0)
    {
        return dead_end(lever);
    }
    let unlocked = Game::relaxed(maze, true, |_| false)?;
    let survey = Survey::new(&unlocked, &[], budget)?;
    let mut earlier: Vec<(Pos, Area)> = Vec::new();
    for lever in levers(maze) {
        budget.progress.check()?;
        let onward = survey.onward_from(&[lever], None);
        if !maze.exits().iter().any(|&exit| onward.contains(exit)) {
            return dead_end(lever);
        }
        let comes_later = |&next: &Pos| number(lever).is_some() && number(next) > number(lever);
        if let Some(next) = levers(maze).filter(|&next| !onward.contains(next)).find(comes_later) {
            return blame(lever, format!("no way leads from {} to {}", name(lever), name(next)));
        }
        let apart = |(other, from_other): &&(Pos, Area)| {
            !onward.contains(*other) && !from_other.contains(lever)
        };
        if let Some(&(other, _)) = earlier.iter().find(apart) {
            return blame(other, format!("no way joins {} and {}", name(other), name(lever)));
        }
        if earlier.len() < MAX_FREE_LEVERS {
            earlier.push((lever, onward));
        }
    }
    let message = match maze.rules().breaks {
        0 => format!("{OPENING} that also fetches the keys they need"),
        breaks => format!("{OPENING} with {}", amount(breaks as usize, "break")),
    };
    Ok(Finding { kind: ReasonKind::Stranded, at: None, message })
}
