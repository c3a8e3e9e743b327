//! Which of a level's things are its start and its exit.

use super::place::Piece;
use super::role::Basis;
use super::{Findings, Role, Thing};
use crate::error::Error;
use crate::layout::DoubtKind;
use crate::maze::{Cell, Maze};
use crate::read::ReadOptions;
use crate::read::text::ends::infer;

/// Keeps the ends that are the most surely meant.
pub(super) fn choose(things: &mut [Thing], kind: &str, is_given: bool, findings: &mut Findings) {
    let rank = |role: &Role| role.is(&[kind]).then_some(role.basis.max(Basis::Name));
    let best = things.iter().flat_map(|thing| &thing.roles).filter_map(rank).min();
    for thing in things.iter_mut() {
        thing.roles.retain(|role| rank(role).is_none() || !is_given && rank(role) == best);
    }
    let ends = || things.iter().filter(|thing| thing.roles.iter().any(|role| role.is(&[kind])));
    let count: usize = ends().map(Thing::count).sum();
    // Any exit will do, but a game begins at one of its spawn points, not at the best.
    if let Some(first) = ends().next().filter(|_| kind == "start" && count > 1)
        && best > Some(Basis::Name)
    {
        let message = format!("is one of {count} that could be the start, and the best is used");
        findings.doubt_on(DoubtKind::Ends, first, &message);
    }
}

pub(super) fn set(
    maze: &mut Maze,
    ends: &[Piece],
    options: &ReadOptions,
    findings: &mut Findings,
) -> Result<(), Error> {
    let [starts, exits] = ["start", "exit"].map(|kind| {
        let all = ends.iter().filter(move |piece| piece.role.is(&[kind]));
        let is_open = |piece: &&Piece| piece.role.is_explicit() || maze.is_floor(piece.at);
        let has_open = all.clone().any(|piece| is_open(&piece));
        all.filter(|piece| !has_open || is_open(piece)).map(|piece| piece.at).collect::<Vec<_>>()
    });
    let is_half_guessed = (starts.is_empty() || exits.is_empty())
        && options.wants_default_ends()
        && !maze.features().any(|(_, cell)| cell.parts().contains(&Cell::Target))
        && !ends.iter().any(|piece| piece.role.is_explicit());
    // One end with a customary name is no reason to refuse a map whose walls the user chose.
    if ends.is_empty() || is_half_guessed && options.chooses_walls() {
        let said = infer(maze, false, options)?;
        if !maze.starts().is_empty() {
            let unused = ends.first().map(|end| format!("; {} was not used", end.thing.label));
            let unused = unused.unwrap_or_default();
            said.into_iter().for_each(|said| {
                findings.doubt(DoubtKind::Ends, format_args!("{said}{unused}"));
            });
            return Ok(());
        }
        said.into_iter().filter(|_| ends.is_empty()).for_each(|said| findings.note(said));
    }
    maze.set_starts(starts)?;
    maze.set_exits(exits)
}
