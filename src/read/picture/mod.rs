//! Reads a maze from a picture.
//!
//! It is first read as a [`drawing`], which is exact and quick. Unless that leaves no room for error,
//! the [`review`] holds the answer against the picture ([`audit`]) and against readings of it as a
//! [`photo`], either [`on_grid`] or [`on_pixels`]. Last come the [`ends`], and the doubt about any
//! other [`contents`].

mod arrow_shape;
mod arrows;
mod attempt;
mod audit;
mod blobs;
mod blocks;
mod body;
mod colours;
mod contents;
mod drawing;
mod ends;
mod freeform;
mod histogram;
mod hollow;
mod hue;
mod hull;
mod illustration;
mod lattice;
mod literal;
mod marks;
mod on_grid;
mod on_pixels;
mod paper;
mod photo;
mod pieces;
mod place;
mod polarity;
mod reading;
mod review;
mod shades;
mod shape;
mod threshold;
mod track;
mod tree;
#[cfg(feature = "vector")]
mod vector;

use std::borrow::Cow;
use std::sync::Arc;

use colours::Flatness;
use reading::Reading;
use review::Source;
use shades::Shades;

use super::{InputFormat, ReadOptions};
use crate::error::Error;
#[cfg(feature = "vector")]
use crate::error::ErrorKind;
use crate::grid::Pos;
use crate::layout::{Document, Layout, Notes, Picture};
use crate::maze::Corners;
use crate::words::{mention, message};

fn no_maze(why: &str) -> Error {
    Error::input(format!("found no maze in the picture: {why}")).with_hint(message!(
        "if there is one, crop the picture to it, give its ends with {} and {}, or try {} (0 to \
         255) or {}",
        mention("start-px"),
        mention("exit-px"),
        mention("threshold").with("N"),
        mention("invert"),
    ))
}

pub(super) fn read(file: Cow<[u8]>, options: &mut ReadOptions) -> Result<Document, Error> {
    options.check_suits(InputFormat::Picture)?;
    if options.page.is_some() && !file.starts_with(b"%PDF-") {
        return Err(Error::usage(message!(
            "{} is for a PDF, and this file is none",
            mention("page")
        )));
    }
    #[cfg(feature = "vector")]
    if super::is_vector(&file) {
        let (png, notes) = vector::paint(&file, options.page)?;
        let lack = notes.doubts().first().map(|doubt| format!("{doubt}; export it as a PNG"));
        return read_pixels(Cow::Owned(png), notes, options).map_err(|error| match lack {
            Some(lack) if error.kind() == ErrorKind::Input => error.with_hint(lack),
            _ => error,
        });
    }
    read_pixels(file, Notes::default(), options)
}

fn read_pixels(
    file: Cow<[u8]>,
    mut notes: Notes,
    options: &mut ReadOptions,
) -> Result<Document, Error> {
    let shades = Shades::read(&file)?;
    let size = [shades.width, shades.height].map(|side| side as u32);
    let source = Source { file: &file, size, backdrop: shades.backdrop };
    // Each of these says what every shade means.
    let is_settled = options.literal || options.follow_line || options.threshold.is_some();
    let flatness = (!is_settled).then(|| Flatness::of(&shades));
    let mut reading = match (options.literal, options.follow_line) {
        (true, true) => {
            return Err(Error::usage(message!(
                "{} and {} cannot be used together; with the first, {} makes dark pixels the floor",
                mention("literal"),
                mention("follow-line"),
                mention("invert"),
            )));
        }
        (true, false) => literal::read(&shades, options)?,
        (false, true) => track::read(&source, options)?,
        (false, false) => review::review(drawing::read(&file, shades, options), &source, options)?,
    };
    reading.check_is_maze(options)?;
    let cuts_corners = options.corners.is_some_and(|corners| corners != Corners::Never);
    if reading.is_on_pixels() && (cuts_corners || options.breaks.unwrap_or(0) > 0) {
        return Err(Error::usage(message!(
            "{} and {} have no meaning in a picture that is solved pixel by pixel",
            mention("corners"),
            mention("breaks"),
        )));
    }
    notes.push(format_args!("read a {}×{} picture: {}", size[0], size[1], reading.description));
    if let Some(Pos { row, col }) = reading.writing.iter().flat_map(|plane| plane.ones()).next() {
        notes.push(format_args!(
            "small shapes that touch no wall were taken for writing and passed over, the first at \
             pixel {col},{row}"
        ));
    }
    notes.append(std::mem::take(&mut reading.notes));
    let ends = ends::choose(&reading, options, &mut notes)?;
    if let Some(flatness) = flatness {
        contents::doubt(&source, flatness, &reading, &ends, &mut notes)?;
    }
    let [starts, exits] = ends;
    let Reading { mut maze, geometry, .. } = reading;
    maze.set_starts(starts)?;
    maze.set_exits(exits)?;
    // They are among the ends just set, along with any given in pixels.
    options.starts.clear();
    options.exits.clear();
    let picture = Picture { file: file.into_owned(), geometry };
    let mut document = Document::new(maze, Layout::Picture(Arc::new(picture)));
    document.noted = notes;
    Ok(document)
}
