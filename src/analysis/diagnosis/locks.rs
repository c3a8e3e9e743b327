//! Doors that are in the way: those whose keys cannot be had, and those at which keys run out.

use std::collections::BTreeSet;

use super::ground::Ground;
use super::{Finding, Target, because};
use crate::analysis::ReasonKind;
use crate::analysis::names::{door_at, door_name, doors, keys_for};
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::maze::{Cell, Maze, Model, Needs, Route};
use crate::search::budget::Budget;
use crate::search::spread::Spread;
use crate::solver::exact;
use crate::words::counted;

/// What has been found not to be to blame, by the time that doors are looked at.
const EASED: Needs = Needs::OBSTACLES.union(Needs::SCORING);
/// A longer chain of doors is told by its two ends.
const MOST_DOORS_TOLD: usize = 3;

pub(super) fn explain(ground: &Ground, budget: Budget) -> Result<Option<Finding>, Error> {
    let maze = ground.maze;
    let reach =
        exact::reach(&Model::without(maze, EASED | Needs::GOALS | Needs::SPENT_KEYS)?, budget)?;
    match Target::first_missed(maze, |at| reach.get(at)) {
        Some(target) => {
            let open = &ground.spread(maze.starts())?;
            Lockout { maze, ground, open, reach }.explain(target).map(Some)
        }
        None if maze.needs().contains(Needs::SPENT_KEYS) => out_of_keys(maze, budget),
        None => Ok(None),
    }
}

/// A target that open doors would lead to, and keys do not.
struct Lockout<'a> {
    maze: &'a Maze,
    ground: &'a Ground<'a>,
    /// Where one gets with every door open.
    open: &'a Spread<'a>,
    /// Where one gets with keys that last.
    reach: BitPlane,
}

impl Lockout<'_> {
    fn explain(&self, target: Target) -> Result<Finding, Error> {
        let (maze, door) = (self.maze, self.door_before(target.cells(self.maze))?);
        let keys = keys_for(maze, door);
        let why = match keys.iter().find(|&&key| self.reach.get(key)) {
            Some(&key) => {
                let cause = because(self.ground.one_way_between(&[key], &[door])?);
                format!(
                    "no walk that fetches its key, at {key}, can go on to {}{cause}",
                    target.name(maze)
                )
            }
            None => self.chain_from(door)?,
        };
        let message = format!("{} is in the way, and {why}", door_at(maze, door));
        Ok(Finding::new(ReasonKind::Locked, door, message))
    }

    /// The first door at which play stops on a way to `goals`, and whose key cannot be had if there
    /// is such a one. Doors beyond it are never even tried.
    fn door_before(&self, goals: &[Pos]) -> Result<Pos, Error> {
        let (maze, reach) = (self.maze, &self.reach);
        let beyond = self.ground.leading_to(goals, reach)?;
        let is_in_the_way = |&door: &Pos| {
            is_locked(maze, door)
                && !reach.get(door)
                && beyond.get(door)
                && self.ground.origins(door).any(|at| reach.get(at))
        };
        let held: BTreeSet<&str> = (maze.pieces())
            .filter_map(|(at, cell)| match cell {
                Cell::Key(name) if reach.get(at) => Some(name.as_str()),
                _ => None,
            })
            .collect();
        let keyless = |&door: &Pos| door_name(maze, door).is_some_and(|name| !held.contains(name));
        let goal = *goals.iter().find(|&&at| self.open.reaches(at)).expect("open doors lead there");
        // With breaks, the trouble may be that fetching a key leaves too few for what lies beyond.
        let on_the_way = self.open.way_back(goal).filter(|step| is_locked(maze, step.at));
        let door = (doors(maze).filter(keyless).find(is_in_the_way))
            .or_else(|| doors(maze).find(is_in_the_way))
            .or_else(|| self.shut_doors_to(goal).last().copied())
            .or_else(|| on_the_way.last().map(|step| step.at));
        Ok(door.expect("a way without doors would need no key"))
    }

    /// The doors on a way to `goal`, from there back to where the reachable area begins.
    fn shut_doors_to(&self, goal: Pos) -> Vec<Pos> {
        let way = self.open.way_back(goal).map(|arrival| arrival.at);
        let outside = way.take_while(|&at| !self.reach.get(at));
        outside.filter(|&at| is_locked(self.maze, at)).collect()
    }

    /// Why a door's key cannot be had. If it lies behind another door, so on to the root cause.
    fn chain_from(&self, mut door: Pos) -> Result<String, Error> {
        let (mut links, mut names) = (Vec::new(), BTreeSet::from([door_name(self.maze, door)]));
        loop {
            let (link, next) = self.link(door)?;
            links.push(link);
            let is_lost_too =
                |&next: &Pos| !keys_for(self.maze, next).iter().any(|&key| self.reach.get(key));
            match next.filter(is_lost_too) {
                Some(next) if names.insert(door_name(self.maze, next)) => door = next,
                _ => break,
            }
        }
        Ok(match &links[..] {
            [first, between @ .., last] if links.len() > MOST_DOORS_TOLD => {
                let (more, door) =
                    (counted(between.len() - 1, "more door"), door_at(self.maze, door));
                format!("{first}; {more} lead back to {door}, and {last}")
            }
            _ => links.join("; in turn, "),
        })
    }

    /// Where the keys of a door lie, and the other door that they lie behind.
    fn link(&self, door: Pos) -> Result<(String, Option<Pos>), Error> {
        let keys = keys_for(self.maze, door);
        let Some(&key) = keys.first() else {
            return Ok(("the maze has no key for it".to_owned(), None));
        };
        let shut = self.open.reaches(key).then(|| self.shut_doors_to(key));
        let other = shut
            .as_ref()
            .filter(|shut| !shut.contains(&door))
            .and_then(|shut| shut.last().copied());
        let place = match (shut, other) {
            (_, Some(other)) => format!("behind {}", door_at(self.maze, other)),
            (Some(shut), None) if shut.is_empty() => "out of reach".to_owned(),
            (Some(_), None) => "behind it".to_owned(),
            (None, None) => {
                let cause = self.ground.one_way_between(self.maze.starts(), &[key])?;
                format!("cut off even with every door open{}", because(cause))
            }
        };
        let link = match keys.len() {
            1 => format!("its only key, at {key}, is {place}"),
            count => {
                format!("none of its {count} keys can be reached; the first, at {key}, is {place}")
            }
        };
        Ok((link, other))
    }
}

/// Whether there is a door at `at` whose key is not held from the start.
fn is_locked(maze: &Maze, at: Pos) -> bool {
    door_name(maze, at).is_some_and(|name| !maze.hold().iter().any(|held| held == name))
}

fn out_of_keys(maze: &Maze, budget: Budget) -> Result<Option<Finding>, Error> {
    let lasting = Model::without(maze, EASED | Needs::SPENT_KEYS)?;
    let Some(route) = exact::best_or_any(&lasting, budget)? else { return Ok(None) };
    let (step, _) =
        Route::play(&Model::without(maze, EASED)?, &route.actions()).expect_err("no walk wins");
    let door = route.path().nth(step).expect("the step is one of the route's");
    let alike = doors(maze).filter(|&other| door_name(maze, other) == door_name(maze, door));
    let held = maze.hold().iter().filter(|&name| door_name(maze, door) == Some(name));
    let message = format!(
        "the level could be won if keys lasted, but they run out at {} ({} for {})",
        door_at(maze, door),
        counted(keys_for(maze, door).len() + held.count(), "key"),
        counted(alike.count(), "door"),
    );
    Ok(Some(Finding::new(ReasonKind::OutOfKeys, door, message)))
}
