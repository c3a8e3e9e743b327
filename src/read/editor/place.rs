//! Sets the cells and ends that the things of a level have been found to be.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::role::Basis;
use super::{Allowance, Canvas, Findings, Role, Square, Thing};
use crate::error::Error;
use crate::grid::Pos;
use crate::layout::{DoubtKind, Meaning};
use crate::maze::{Cell, Maze};
use crate::read::ReadOptions;

/// One role of one thing, in one cell.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub at: Pos,
    pub thing: &'a Thing,
    pub role: &'a Role,
}

impl Piece<'_> {
    /// An error where the designer was explicit, and otherwise a doubt.
    fn fault(self, fault: &str, findings: &mut Findings) -> Result<(), Error> {
        let message = format!("{} {fault}", self.thing.label);
        if self.thing.insists_on(self.role) {
            return Err(Error::input(message));
        }
        findings.doubt_at(DoubtKind::Symbol, message + ", and was passed over", self.at);
        Ok(())
    }
}

pub(super) fn place(
    mut canvas: Canvas,
    things: &[Thing],
    options: &ReadOptions,
    findings: &mut Findings,
) -> Result<Maze, Error> {
    let pieces = locate(&mut canvas, things, findings)?;
    let mut maze = canvas.to_maze(options, findings)?;
    let (ends, mut pieces): (Vec<_>, Vec<_>) =
        pieces.into_iter().partition(|piece| piece.role.is(&["start", "exit"]));
    // Where a cell cannot be all that lies in it, the first is kept.
    pieces.sort_by_key(|Piece { at, role, .. }| {
        (*at, role.is(&["floor"]), role.is_ground(), role.basis)
    });
    let mut meanings = HashMap::new();
    for here in pieces.chunk_by(|a, b| a.at == b.at) {
        fill(&mut maze, here, &mut meanings, findings)?;
    }
    check_portals(&mut maze, &pieces, findings)?;
    super::ends::set(&mut maze, &ends, options, findings)?;
    Ok(maze)
}

/// Finds the cells of each role. Costs go straight to the canvas.
fn locate<'a>(
    canvas: &mut Canvas,
    things: &'a [Thing],
    findings: &mut Findings,
) -> Result<Vec<Piece<'a>>, Error> {
    let (mut pieces, mut allowance) = (Vec::new(), Allowance::default());
    for thing in things {
        for role in &thing.roles {
            let mut cells = thing.cells(role, canvas.lattice, &mut allowance)?;
            if role.basis == Basis::Link && role.is(&["key", "switch"]) {
                cells = cells.into_iter().flat_map(|cell| within_reach(canvas, cell)).collect();
            }
            if let Some(cost) = role.cost() {
                cells.into_iter().try_for_each(|cell| canvas.set_cost(cell, cost))?;
                continue;
            }
            let before = pieces.len();
            let inside = cells.iter().filter_map(|&cell| canvas.position(cell));
            pieces.extend(inside.map(|at| Piece { at, thing, role }));
            if let Some([x, y]) = cells.first().filter(|_| pieces.len() == before) {
                let message = format!("{} is outside the map, at tile {x},{y}", thing.label);
                if thing.insists_on(role) {
                    return Err(Error::input(message));
                }
                findings.doubt(DoubtKind::Symbol, message + ", and was passed over");
            }
        }
    }
    Ok(pieces)
}

/// A button on a wall is pressed from the floor beside it.
fn within_reach(canvas: &Canvas, cell @ [x, y]: Square) -> Vec<Square> {
    let is_floor = |cell: &Square| canvas.position(*cell).is_some_and(|at| !canvas.walls().get(at));
    let beside: Vec<_> =
        [[x, y - 1], [x - 1, y], [x + 1, y], [x, y + 1]].into_iter().filter(is_floor).collect();
    if is_floor(&cell) || beside.is_empty() { vec![cell] } else { beside }
}

/// Sets one cell to all that lies in it, or as much as a cell can be.
fn fill(
    maze: &mut Maze,
    here: &[Piece],
    meanings: &mut HashMap<String, Option<Cell>>,
    findings: &mut Findings,
) -> Result<(), Error> {
    let at = here[0].at;
    let is_doorway = |piece: &Piece| piece.role.is(&["door", "gate", "open-gate", "floor"]);
    if !maze.is_floor(at) && !here.iter().any(is_doorway) {
        let mut buried = here.iter().filter(|piece| !piece.role.is_ground());
        return buried.try_for_each(|piece| {
            piece.fault(&format!("is a {} in the wall at {at}", piece.role), findings)
        });
    }
    let mut joined = |roles: &[&Role]| {
        let mut roles = roles.to_vec();
        roles.sort_by_key(|role| (!role.is(&["cost"]), role.argument.is_some()));
        let text = roles.iter().map(ToString::to_string).collect::<Vec<_>>().join("+");
        // A name may hold a plus, and so would swallow what follows it.
        let is_clear = roles.iter().filter(|role| role.has_name()).count() <= 1;
        let parse = |text: &String| match text.parse() {
            Ok(Meaning::Cell(cell)) if is_clear => Some(cell),
            _ => None,
        };
        meanings.entry(text).or_insert_with_key(parse).clone()
    };
    let (mut kept, mut cell) = (Vec::<&Role>::new(), None);
    for piece in here {
        let is_repeat =
            |role: &&Role| (&role.kind, &role.argument) == (&piece.role.kind, &piece.role.argument);
        if kept.iter().any(is_repeat) || piece.role.is(&["floor"]) {
            continue;
        }
        kept.push(piece.role);
        match joined(&kept) {
            Some(both) => cell = Some(both),
            None => {
                kept.pop();
                piece.fault(&format!("shares the cell {at} with another"), findings)?;
            }
        }
    }
    let cost = Role::new("cost", Some(maze.entry_cost(at).to_string()), Basis::Class);
    if cell.is_some() && maze.entry_cost(at) != 1 {
        kept.push(&cost);
        cell = joined(&kept).or_else(|| {
            let message =
                format!("{} lies on {cost} at {at}, which costs 1 here", here[0].thing.label);
            findings.doubt_at(DoubtKind::Symbol, message, at);
            cell
        });
    }
    match cell {
        None if maze.is_floor(at) => Ok(()),
        cell => maze.set_cell(at, cell.unwrap_or(Cell::Floor)),
    }
}

/// One end of a portal may have been lost in a wall, or never have been there.
fn check_portals(maze: &mut Maze, pieces: &[Piece], findings: &mut Findings) -> Result<(), Error> {
    let mut portals = BTreeMap::<String, (Piece, BTreeSet<Pos>)>::new();
    for &piece in pieces.iter().filter(|piece| piece.role.is(&["portal"])) {
        if let Some(Cell::Portal(name)) = maze.cell(piece.at) {
            portals.entry(name).or_insert((piece, BTreeSet::new())).1.insert(piece.at);
        }
    }
    for (name, (piece, ends)) in portals.into_iter().filter(|(_, (_, ends))| ends.len() != 2) {
        let (count, label) = (ends.len(), &piece.thing.label);
        let message = format!("the portal '{name}' needs two ends and has {count}: see {label}");
        if piece.thing.insists_on(piece.role) {
            let hint = "give both ends of each portal the same name";
            return Err(Error::input(message).with_hint(hint));
        }
        findings.doubt_at(DoubtKind::Symbol, message, piece.at);
        ends.into_iter().try_for_each(|at| maze.set_cell(at, Cell::Floor))?;
    }
    Ok(())
}
