//! Sets the cells and ends that the things of a level have been found to be.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::role::Basis;
use super::{Allowance, Canvas, Findings, Role, Site, Square, Thing};
use crate::error::Error;
use crate::grid::Pos;
use crate::layout::{DoubtKind, Meaning};
use crate::maze::{Cell, Maze, Topology};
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
    pieces.sort_by_key(|Piece { at, role, .. }| (*at, role.basis));
    let mut parsed = HashMap::new();
    for here in pieces.chunk_by(|a, b| a.at == b.at) {
        fill(&mut maze, here, &mut parsed, findings)?;
    }
    check_portals(&mut maze, &pieces, findings)?;
    widen_doors(&mut maze, &pieces, options, findings);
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
    parsed: &mut HashMap<String, Option<Cell>>,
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
    let mut cell = maze.cell(at).filter(|cell| *cell != Cell::Wall).unwrap_or(Cell::Floor);
    for piece in here {
        let parse =
            |text: &String| text.parse::<Meaning>().ok().map(|meaning| meaning.parts().0.clone());
        let part = parsed.entry(piece.role.to_string()).or_insert_with_key(parse).clone();
        match part.and_then(|part| Cell::Joined(vec![cell.clone(), part]).normalised().ok()) {
            Some(both) => cell = both,
            None => piece.fault(&format!("shares the cell {at} with another"), findings)?,
        }
    }
    maze.set_cell(at, cell)
}

/// One object is one door. A maze can say only that all door cells which touch are.
fn widen_doors(maze: &mut Maze, pieces: &[Piece], options: &ReadOptions, findings: &mut Findings) {
    let doors = || pieces.iter().filter(|piece| piece.role.is(&["door"]));
    let by_cell: HashMap<Pos, &Piece> = doors().map(|door| (door.at, door)).collect();
    let (mut is_any_wide, mut merged) = (false, None);
    let topology = Topology::new(maze);
    for door in doors() {
        let beside = topology.sides(door.at).filter_map(|at| by_cell.get(&at));
        for other in beside.filter(|other| other.role.argument == door.role.argument) {
            match std::ptr::eq(door.thing, other.thing)
                && matches!(door.thing.site, Site::Object { .. })
            {
                true => is_any_wide = true,
                false => merged = merged.or(Some([door.at, other.at])),
            }
        }
    }
    maze.rules_mut().wide_doors = is_any_wide;
    if let Some([at, other]) =
        merged.filter(|_| is_any_wide && options.get::<bool>("wide-doors").is_none())
    {
        let message =
            format!("the doors at {at} and {other} touch, and so take one key between them");
        match options.spend_keys == Some(true) || options.get::<Vec<String>>("spend").is_some() {
            true => findings.doubt_at(DoubtKind::Rules, message, at),
            false => findings.note(message),
        }
    }
}

/// One end of a portal may have been lost in a wall, or never have been there.
fn check_portals(maze: &mut Maze, pieces: &[Piece], findings: &mut Findings) -> Result<(), Error> {
    let mut portals = BTreeMap::<String, (Piece, BTreeSet<Pos>)>::new();
    for &piece in pieces.iter().filter(|piece| piece.role.is(&["portal"])) {
        if let Some([.., Cell::Portal(name)]) = maze.feature(piece.at).map(Cell::parts) {
            portals.entry(name.clone()).or_insert((piece, BTreeSet::new())).1.insert(piece.at);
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
        for at in ends {
            let mut parts = maze.feature(at).map_or(&[][..], Cell::parts).to_vec();
            parts.pop();
            maze.set_cell(at, Cell::Joined(parts))?;
        }
    }
    Ok(())
}
