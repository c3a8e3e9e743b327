//! Reads a picture at its full size, with every pixel taken for ink or for paper.
//!
//! [`threshold`] finds the ink, [`Marks`] lifts off the coloured spots, and [`Body`] drops what is
//! not the maze. What remains is read as a [`lattice`], else as [`blocks`], else as [`freeform`].

use super::body::Body;
use super::marks::Marks;
use super::photo::Polarity;
use super::reading::Reading;
use super::shades::Shades;
use super::shape::{self, Gauge, Rect};
use super::{blocks, freeform, hollow, lattice, no_maze, threshold};
use crate::error::Error;
use crate::grid::BitPlane;
use crate::layout::{Cells, Geometry};
use crate::read::ReadOptions;

/// What was seen in the picture, before it is taken for any one kind of maze.
pub(super) struct Scene {
    pub body: Body,
    pub marks: Marks,
    pub is_crisp: bool,
}

impl Scene {
    pub(super) fn geometry(&self, corridor: f32, cells: Cells) -> Geometry {
        let size = Rect::whole(&self.body.views[0]).max.map(|side| side as u32);
        Geometry { size, corridor, cells, view: None }
    }
}

/// A white page on a dark surround looks like a light wall with no way in. If dark walls give a maze
/// with two openings, that is the one meant.
pub(super) fn read(file: &[u8], shades: Shades, options: &ReadOptions) -> Result<Reading, Error> {
    let first = read_shades(shades, options)?;
    if first.polarity == Polarity::Light
        && first.openings.is_empty()
        && !options.invert
        && let inverted = (ReadOptions { invert: true, ..options.clone() })
        && let Ok(second) = read_shades(Shades::read(file)?, &inverted)
        && second.openings.len() == 2
        && second.is_surely_maze
    {
        return Ok(second);
    }
    Ok(first)
}

fn read_shades(mut shades: Shades, options: &ReadOptions) -> Result<Reading, Error> {
    let mut ink = threshold::find_ink(&mut shades, options)?;
    drop(shades.brightness);
    let coloured = shades.colours[1..].iter().fold(shades.colours[0].clone(), BitPlane::with);
    let inks = [ink.plane.clone(), coloured];
    let marks = Marks::lift(shades.colours, &mut ink)?;
    let given = [&options.start_px[..], &options.exit_px].concat();
    let marked = marks.spots.iter().flatten().map(|spot| spot.centre);
    if hollow::fill(&mut ink.plane, given.iter().copied().chain(marked))? {
        ink.description += ", filled in where they are hollow";
    }
    let no_walls = || no_maze("it has no walls");
    let rect = Rect::around(&ink.plane).ok_or_else(no_walls)?;
    let gauge = Gauge::of(&ink.plane, rect);
    let body = match ink.is_crisp && gauge.is_finest() {
        true => Body::all(ink.plane, rect, gauge),
        false => Body::find(&ink.plane, ink.is_crisp, Some(&marks.hidden))?.ok_or_else(no_walls)?,
    };
    let mut scene = Scene { body, marks, is_crisp: ink.is_crisp };
    let mut reading = interpret(&mut scene, &given)?;
    reading.find_arrows(&[], 1, |origin, side| {
        inks.each_ref().map(|ink| shape::window(ink, origin, [side; 2]))
    });
    let Scene { body, marks, is_crisp } = scene;
    reading.notes.extend(marks.notes.iter().chain(&body.notes));
    Ok(Reading {
        description: format!("{}; {}", ink.description, reading.description),
        writing: body.writing,
        drawn_route: marks.drawn_route,
        spots: marks.spots,
        polarity: if ink.is_light { Polarity::Light } else { Polarity::Dark },
        is_crisp,
        ..reading
    })
}

fn interpret(scene: &mut Scene, given: &[[u32; 2]]) -> Result<Reading, Error> {
    let lattice = if scene.body.gauge.is_finest() { None } else { lattice::read(scene) };
    let on_grid = match lattice {
        Some(lattice) if lattice.is_even => blocks::read(scene).or(Some(lattice.reading)),
        Some(lattice) => Some(lattice.reading),
        None => read_blocks(scene),
    };
    let reading = on_grid.map_or_else(|| freeform::read(scene, true, given), Ok)?;
    match reading.maze.floor().count() {
        0 | 1 => Err(no_maze("its walls have no floor between them")),
        _ => Ok(reading),
    }
}

/// Among blocks or solid masses, what looked like writing is a free-standing obstacle.
fn read_blocks(scene: &mut Scene) -> Option<Reading> {
    let Some(writing) = scene.body.writing.take() else { return blocks::read(scene) };
    let is_linework = scene.body.is_linework();
    let whole = shape::views(scene.body.views[0].clone().with(&writing));
    let without = std::mem::replace(&mut scene.body.views, whole);
    let reading = blocks::read(scene);
    if reading.is_none() && is_linework {
        (scene.body.views, scene.body.writing) = (without, Some(writing));
    }
    reading
}
