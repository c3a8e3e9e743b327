//! Reads a maze from a picture.
//!
//! The steps: [`shades`] decodes it, [`threshold`] finds the ink, [`marks`] lifts off green and red
//! spots, and [`body`] drops what is not the maze. What remains is read as a [`lattice`], else as
//! [`blocks`], else as [`freeform`] pixels. Last come the [`ends`].

mod blobs;
mod blocks;
mod body;
mod ends;
mod freeform;
mod histogram;
mod lattice;
mod marks;
mod paper;
mod pieces;
mod polarity;
mod shades;
mod shape;
mod threshold;

use std::borrow::Cow;
use std::sync::Arc;

use body::Body;
use marks::Marks;
use shape::{Gauge, Rect};

use super::{InputFormat, ReadOptions};
use crate::error::Error;
use crate::grid::Pos;
use crate::layout::{Cells, Document, Geometry, Layout, Picture};
use crate::maze::{Corners, Maze};

/// What was seen in the picture, before it is taken for any one kind of maze.
struct Scene {
    body: Body,
    marks: Marks,
    is_crisp: bool,
    has_light_walls: bool,
}

/// The picture as one kind of maze, with the places that could be its ends.
struct Reading {
    maze: Maze,
    cells: Cells,
    corridor: f32,
    openings: Vec<Vec<Pos>>,
    centre: Vec<Pos>,
    has_corner_ends: bool,
    /// If not, it is taken for one only where its ends are marked or given.
    is_surely_maze: bool,
    description: String,
}

fn no_maze(why: &str) -> Error {
    Error::input(format!("found no maze in the picture: {why}")).with_hint(
        "if there is one, crop the picture to it, give its ends with --start-px and --exit-px, \
         or try --threshold N (0 to 255) or --invert",
    )
}

pub(super) fn read(file: Cow<[u8]>, options: &mut ReadOptions) -> Result<Document, Error> {
    options.check_suits(InputFormat::Picture)?;
    let (scene, shades, reading) = study(&file, options)?;
    let size = Rect::whole(&scene.body.views[0]).max.map(|side| side as u32);
    let has_ends = options.start_px.len() + options.exit_px.len() > 0
        || scene
            .marks
            .spots
            .iter()
            .all(|spots| spots.len() == 1 || scene.is_crisp && !spots.is_empty());
    if !reading.is_surely_maze && !has_ends && options.wants_default_ends() {
        return Err(no_maze("nothing in it has an outer wall with corridors inside"));
    }
    let Reading {
        mut maze, cells, corridor, openings, centre, has_corner_ends, description, ..
    } = reading;
    let cuts_corners = options.corners.is_some_and(|corners| corners != Corners::Never);
    if matches!(cells, Cells::Pixels(_)) && (cuts_corners || options.breaks.unwrap_or(0) > 0) {
        return Err(Error::usage(
            "--corners and --breaks have no meaning in a picture that is solved pixel by pixel",
        ));
    }
    let mut notes =
        vec![format!("read a {}×{} picture: {shades}; {description}", size[0], size[1])];
    notes.extend(scene.marks.notes.iter().chain(&scene.body.notes).cloned());
    if let Some(Pos { row, col }) = scene.body.writing.iter().flat_map(|plane| plane.ones()).next()
    {
        notes.push(format!(
            "small shapes that touch no wall were taken for writing and passed over, the first at \
             pixel {col},{row}"
        ));
    }

    let geometry = Geometry { size, corridor, cells };
    let candidates = ends::Candidates {
        maze: &maze,
        geometry: &geometry,
        openings: &openings,
        centre: &centre,
        has_corner_ends,
    };
    let [starts, exits] = candidates.choose(&scene.marks, options, &mut notes)?;
    maze.set_starts(starts)?;
    maze.set_exits(exits)?;
    // They are among the ends just set, along with any given in pixels.
    options.starts.clear();
    options.exits.clear();
    let picture = Picture { file: file.into_owned(), geometry };
    let mut document = Document::new(maze, Layout::Picture(Arc::new(picture)));
    document.notes = notes;
    Ok(document)
}

/// A white page on a dark surround looks like a light wall with no way in. If dark walls give a maze
/// with two openings, that is the one meant.
fn study(file: &[u8], options: &ReadOptions) -> Result<(Scene, String, Reading), Error> {
    let attempt = |options: &ReadOptions| {
        let (mut scene, shades) = look(file, options)?;
        interpret(&mut scene).map(|reading| (scene, shades, reading))
    };
    let first = attempt(options)?;
    if first.0.has_light_walls
        && first.2.openings.is_empty()
        && !options.invert
        && let Ok(second) = attempt(&ReadOptions { invert: true, ..options.clone() })
        && second.2.openings.len() == 2
        && second.2.is_surely_maze
    {
        return Ok(second);
    }
    Ok(first)
}

/// Also says how walls were told from floor.
fn look(file: &[u8], options: &ReadOptions) -> Result<(Scene, String), Error> {
    let mut shades = shades::Shades::read(file)?;
    let mut ink = threshold::find_ink(&mut shades, options)?;
    drop(shades.brightness);
    let marks = Marks::lift(shades.colours, &mut ink)?;
    let no_walls = || no_maze("it has no walls");
    let rect = Rect::around(&ink.plane).ok_or_else(no_walls)?;
    let gauge = Gauge::of(&ink.plane, rect);
    let body = match ink.is_crisp && gauge.is_finest() {
        true => Body::all(ink.plane, rect, gauge),
        false => Body::find(&ink.plane, ink.is_crisp, Some(&marks.hidden))?.ok_or_else(no_walls)?,
    };
    Ok((
        Scene { body, marks, is_crisp: ink.is_crisp, has_light_walls: ink.is_light },
        ink.description,
    ))
}

fn interpret(scene: &mut Scene) -> Result<Reading, Error> {
    let lattice = if scene.body.gauge.is_finest() { None } else { lattice::read(scene) };
    let on_grid = match lattice {
        Some(lattice) if lattice.is_even => blocks::read(scene).or(Some(lattice.reading)),
        Some(lattice) => Some(lattice.reading),
        None => read_blocks(scene),
    };
    let reading = on_grid.map_or_else(|| freeform::read(scene), Ok)?;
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
