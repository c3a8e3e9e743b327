//! Decides which reading of a picture to believe, and what is still in doubt.

use super::attempt::{Attempt, middle_of};
use super::audit;
use super::ends;
use super::on_grid::OnGrid;
use super::on_pixels::{self, Weighed};
use super::photo::{Photo, Thumbnail};
use super::reading::Reading;
use super::tree;
use crate::error::Error;
use crate::layout::{Notes, distance};
use crate::read::ReadOptions;

/// The most doubts that are raised about one picture.
const MAX_DOUBTS: usize = 3;
/// A smaller picture is no photograph.
const MIN_SIDE: u32 = 48;
/// No camera's picture has more pixels than this.
const CAMERA_PIXELS: u64 = 1 << 26;

pub(super) struct Source<'a> {
    pub file: &'a [u8],
    pub size: [u32; 2],
    /// The shade that what is transparent lies on.
    pub backdrop: u8,
}

/// `first` is the reading of the picture as a drawing. It stands wherever the picture bears it out.
pub(super) fn review(
    first: Result<Reading, Error>,
    source: &Source,
    given: &ReadOptions,
) -> Result<Reading, Error> {
    // Cells are numbered by the reading, so they cannot help to choose it.
    let options =
        &ReadOptions { starts: vec![], exits: vec![], no_default_ends: false, ..given.clone() };
    let is_overruled = options.threshold.is_some() || options.invert;
    let sure = first.as_ref().ok().filter(|first| first.is_surely_maze);
    let factor = Thumbnail::factor_for(source.size, sure.map(|first| first.geometry.corridor));
    let is_tiny = source.size.iter().all(|&side| side < MIN_SIDE);
    if is_tiny || sure.is_some_and(|first| is_too_fine(first, factor, options)) {
        return first;
    }
    let look = || Thumbnail::read(source.file, factor, source.backdrop).map(Photo::new);
    let mut photo = None;
    let (first, refusal) = match first {
        Ok(mut reading) => {
            if !reading.is_crisp {
                let photo = photo.insert(look()?);
                reading
                    .spots
                    .iter_mut()
                    .for_each(|spots| spots.retain(|it| photo.thumbnail.shows(it)));
                photo.find_arrows(&mut reading, &[]);
            }
            (Some(Attempt::new(reading, options)?), None)
        }
        Err(error) if is_overruled => return Err(error),
        Err(error) => (None, Some(error)),
    };
    let first = match first {
        Some(it) if it.reading.is_crisp && !it.reading.is_on_pixels() && it.line.is_some() => {
            return Ok(it.reading);
        }
        first => first,
    };
    let photo = photo.map_or_else(look, Ok)?;
    let first =
        first.map(|it| Weighed::new(it, &photo).heeding_writing(&photo, options)).transpose()?;
    let chosen = match first {
        Some(first) if is_overruled || first.attempt.reading.is_numbered_by(given) => Some(first),
        first => choose(first, &photo, options)?,
    };
    let Some(Weighed { attempt, concerns, .. }) = chosen else {
        return Err(refusal.expect("a first reading is kept if there is no better one"));
    };
    let (has_route, reading) = (attempt.line.is_some(), attempt.reading.at_full_size()?);
    let (mut reading, concerns, has_route) = match (&given.starts[..], &given.exits[..]) {
        ([], []) if !given.no_default_ends => (reading, concerns, has_route),
        // These ends are not those of the route that was looked at.
        _ => {
            let attempt = Attempt::new(reading, given)?;
            let is_suspect = attempt.reading.is_on_pixels() || !concerns.is_empty();
            let concerns = if is_suspect { audit::concerns(&attempt, &photo) } else { Vec::new() };
            (attempt.reading, concerns, true)
        }
    };
    for concern in concerns.into_iter().take(MAX_DOUBTS) {
        concern.tell(has_route, source.size, &mut reading.notes);
    }
    Ok(reading)
}

impl Reading {
    /// Whether ends are given as positions that can only be this reading's pixels.
    fn is_numbered_by(&self, given: &ReadOptions) -> bool {
        let most_cells = self.geometry.size.map(|side| side as f32 / self.geometry.corridor);
        let mut ends = given.starts.iter().chain(&given.exits);
        self.is_on_pixels()
            && ends.any(|at| (at.row.max(at.col) as f32) > most_cells[0].max(most_cells[1]))
    }
}

/// Whether a thumbnail would show too little to overturn a reading that has all it needs.
fn is_too_fine(first: &Reading, factor: usize, options: &ReadOptions) -> bool {
    let pixels = first.geometry.size.map(u64::from).iter().product::<u64>();
    let has_ends = || {
        ends::choose(first, options, &mut Notes::default())
            .is_ok_and(|ends| ends.iter().all(|cells| !cells.is_empty()))
    };
    let is_exact = first.is_crisp && !first.is_on_pixels();
    first.geometry.corridor < 4.0 * factor as f32
        && (is_exact || (!first.is_on_pixels() || pixels > CAMERA_PIXELS) && has_ends())
}

fn choose(
    first: Option<Weighed>,
    photo: &Photo,
    options: &ReadOptions,
) -> Result<Option<Weighed>, Error> {
    if let Some(Weighed { attempt: Attempt { reading, .. }, .. }) =
        first.as_ref().filter(|it| it.is_clean())
        && !reading.is_on_pixels()
        && (reading.has_both_marks() || photo.spots.all.is_empty())
        && tree::is_perfect(&reading.maze)
    {
        return Ok(first);
    }
    let grid = OnGrid::find(photo, first.as_ref().map(|first| &first.attempt), options)?;
    let is_on_cells = |it: &Weighed| !it.attempt.reading.is_on_pixels();
    // A lattice may be one corner of something larger.
    let is_whole = |grid: &OnGrid| {
        first.as_ref().is_none_or(|it| !it.is_clean() || is_on_cells(it) || grid.fit > 0.7 * it.fit)
    };
    let (first, grid) = match (grid.filter(is_whole), first) {
        (None, Some(first)) if is_on_cells(&first) && first.is_clean() => return Ok(Some(first)),
        (None, first) => return on_pixels::choose(Vec::from_iter(first), photo, options),
        (Some(grid), Some(first)) if grid.bears_out(&first.attempt) && !is_finer(&first, &grid) => {
            // What lies under a mark is better seen at full size.
            let is_at_mark = |at| {
                let mut spots = first.attempt.reading.spots.iter().flatten();
                spots.any(|spot| distance(at, middle_of(spot.centre)) < spot.size)
            };
            let concern = grid.concern.filter(|concern| !is_at_mark(concern.at));
            return Ok(Some(Weighed { concerns: Vec::from_iter(concern), ..first }));
        }
        (Some(grid), Some(first)) if is_on_cells(&first) && !overturns(&grid, &first) => {
            return Ok(Some(first));
        }
        (Some(grid), first) => (first.filter(|first| !is_finer(first, &grid)), grid),
    };
    let OnGrid { attempt, concern, is_perfect, has_joints, .. } = grid;
    let mut concerns = Vec::from_iter(concern);
    // The lines between tiles are crossed by right, and so are notes in a maze that is perfect.
    if !is_perfect && !has_joints {
        concerns.extend(audit::concerns(&attempt, photo));
    }
    let on_grid = Weighed { fit: audit::fit(&attempt, photo), attempt, concerns };
    match first {
        _ if is_perfect && on_grid.attempt.has_ends() => Ok(Some(on_grid)),
        Some(first) if on_grid.is_clean() && first.is_clean() && first.fit > 0.5 * on_grid.fit => {
            Ok(Some(settle(first, on_grid)))
        }
        _ if on_grid.is_clean() => Ok(Some(on_grid)),
        first => on_pixels::choose([on_grid].into_iter().chain(first).collect(), photo, options),
    }
}

/// Whether a lattice has seen something that the first reading, which is also on cells, has missed.
fn overturns(grid: &OnGrid, first: &Weighed) -> bool {
    let (own, other) = (&grid.attempt, &first.attempt);
    own.has_ends()
        && (!first.is_clean()
            || is_finer(first, grid)
            || own.reading.has_both_marks() && !other.reading.has_both_marks()
            || grid.is_perfect
                && own.has_ends_of(other, own.corridor())
                && own.length() > other.length())
}

/// Chooses between two routes that differ, though neither crosses anything.
fn settle(first: Weighed, on_grid: Weighed) -> Weighed {
    let (own, other) = (&first.attempt, &on_grid.attempt);
    let has_same_ends = own.has_ends_of(other, 2.0 * own.corridor());
    // The lattice has shut a door that does not lie on it, or found another way of the same length.
    if has_same_ends && own.length() < 1.1 * other.length() {
        return first;
    }
    let is_explained = has_same_ends || other.reading.has_both_marks();
    let contest = on_pixels::contest(&on_grid, &first).filter(|_| !is_explained);
    Weighed { concerns: Vec::from_iter(contest), ..on_grid }
}

/// Whether it cuts the lattice's cells into smaller ones, other than as blocks of wall and floor.
fn is_finer(first: &Weighed, grid: &OnGrid) -> bool {
    let (reading, other) = (&first.attempt.reading, &grid.attempt.reading.maze);
    let [own, other] = [&reading.maze, other].map(|maze| [maze.rows(), maze.cols()]);
    let is_blocks = reading.maze.fences().is_none() && own == other.map(|cells| 2 * cells + 1);
    !reading.is_on_pixels() && !is_blocks && (0..2).any(|axis| own[axis] * 2 > other[axis] * 3)
}
