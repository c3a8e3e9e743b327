//! Levers that can each be reached, but that one-way cells or separate starts put in conflict.

use super::ground::Ground;
use super::{Finding, because};
use crate::analysis::ReasonKind;
use crate::analysis::names::{lever_at, lever_number, levers};
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Model, Needs};
use crate::search::budget::Budget;
use crate::search::puzzle::Survey;
use crate::solver::exact;
use crate::words::counted;

const OPENING: &str = "every lever and an exit can be reached, but not in one walk";
/// So many levers are each held against all that follow.
const MOST_COMPARED: usize = 20;

pub(super) fn explain(ground: &Ground, budget: Budget) -> Result<Finding, Error> {
    let maze = ground.maze;
    let model = Model::without(maze, Needs::KEYS | Needs::OBSTACLES | Needs::SCORING)?;
    // Regions repay their making only where there are many levers to set out from.
    let finding = if levers(maze).nth(1).is_some() && exact::puzzle_engine_serves(&model, budget) {
        let survey = Survey::new(&model, &[], budget)?;
        conflict(ground, |lever| {
            let area = budget.progress.check().map(|()| survey.onward_from(&[lever]))?;
            Ok(move |at| area.contains(at))
        })?
    } else {
        conflict(ground, |lever| {
            let plane = ground.reach(&[lever])?;
            Ok(move |at| plane.get(at))
        })?
    };
    let message = match maze.rules().breaks {
        0 if maze.needs().contains(Needs::ROUND_TRIP) => {
            format!("{OPENING} that ends where it began")
        }
        0 if !maze.needs().contains(Needs::KEYS) => OPENING.to_owned(),
        0 => format!("{OPENING} that also fetches the keys they need"),
        breaks => format!("{OPENING} with {}", counted(breaks as usize, "break")),
    };
    Ok(finding.unwrap_or(Finding { kind: ReasonKind::Stranded, at: None, message }))
}

/// Names a lever, or two, if they alone are to blame. `onward` tells where one gets from a lever.
fn conflict<Reach: Fn(Pos) -> bool>(
    ground: &Ground,
    onward: impl Fn(Pos) -> Result<Reach, Error>,
) -> Result<Option<Finding>, Error> {
    let maze = ground.maze;
    let (name, number) = (|at| lever_at(maze, at), |at| lever_number(maze, at));
    let blame = |from: Pos, to: &[Pos], why: String| {
        let cause = because(ground.one_way_between(&[from], to)?);
        Ok(Some(Finding::new(ReasonKind::Stranded, from, format!("{OPENING}: {why}{cause}"))))
    };
    let mut earlier: Vec<(Pos, Reach)> = Vec::new();
    for lever in levers(maze) {
        let reaches = onward(lever)?;
        if !maze.exits().is_empty() && !maze.exits().iter().any(|&exit| reaches(exit)) {
            return blame(
                lever,
                maze.exits(),
                format!("no way leads from {} to an exit", name(lever)),
            );
        }
        let comes_later = |&next: &Pos| number(lever).is_some() && number(next) > number(lever);
        if let Some(next) = levers(maze).filter(|&next| !reaches(next)).find(comes_later) {
            return blame(
                lever,
                &[next],
                format!("no way leads from {} to {}", name(lever), name(next)),
            );
        }
        let is_apart = |(other, from_other): &&(Pos, Reach)| !reaches(*other) && !from_other(lever);
        if let Some(&(other, _)) = earlier.iter().find(is_apart) {
            return blame(
                other,
                &[lever],
                format!("no way joins {} and {}", name(other), name(lever)),
            );
        }
        if earlier.len() < MOST_COMPARED {
            earlier.push((lever, reaches));
        }
    }
    Ok(None)
}
