//! Drawings without posts: dashes above and below the cells, and bars beside them.

use std::collections::BTreeSet;

use super::canvas::{Canvas, LEVEL, UPRIGHT, arms};
use super::{Sketch, common_step, posts};
use crate::error::Error;
use crate::grid::Pos;
use crate::layout::Frame;
use crate::maze::check_size;

/// No cell is drawn wider or higher.
const MAX_PITCH: usize = 16;

pub(super) fn read(canvas: &Canvas) -> Result<Sketch, Error> {
    let frame = find_frame(canvas)?;
    check_size(frame.rows, frame.cols)?;
    let mut corners = (0..=frame.rows)
        .flat_map(|row| (0..=frame.cols).map(move |col| frame.post(Pos::new(row, col))));
    if let Some(at) = corners.find(|&at| canvas.get(at) != ' ' && arms(canvas.get(at)) == 0) {
        return Err(canvas.fault(&format!("'{}' stands where walls meet", canvas.get(at)), at));
    }
    posts::read_walls(canvas, frame, Some(' '))
}

fn find_frame(canvas: &Canvas) -> Result<Frame, Error> {
    let undrawn = || canvas.fault("these lines do not enclose a maze", Pos::default());
    let strokes = |stroke| {
        canvas.symbols().filter(move |&(_, symbol)| arms(symbol) == stroke).map(|(at, _)| at)
    };
    let (first, last) = strokes(UPRIGHT).next().zip(strokes(UPRIGHT).last()).ok_or_else(undrawn)?;
    let columns: BTreeSet<usize> = strokes(UPRIGHT).map(|at| at.col).collect();
    let (&left, &right) =
        columns.first().zip(columns.last()).filter(|(a, b)| a < b).ok_or_else(undrawn)?;
    let floors: BTreeSet<usize> =
        strokes(LEVEL).filter(|at| (left..=right).contains(&at.col)).map(|at| at.row).collect();
    let cut_off =
        |side, at| canvas.fault(&format!("the drawing is cut off: it has no {side} wall"), at);
    let top = *floors.range(..first.row).next_back().ok_or_else(|| cut_off("top", first))?;
    let bottom = *floors.range(last.row + 1..).next().ok_or_else(|| cut_off("bottom", last))?;

    // Few walls leave the size of a cell open. It is the largest in which each wall is whole and
    // each cell holds one word.
    let get = |row, col| canvas.get(Pos::new(row, col));
    let is_written = |row, col| get(row, col) != ' ' && arms(get(row, col)) == 0;
    let across = common_step(columns.iter().map(|col| col - left));
    let fits_across = |pitch: usize| {
        (top..=bottom).all(|row| {
            (left..right).step_by(pitch).all(|post| {
                let inside = post + 1..post + pitch;
                let dashes = inside.clone().filter(|&col| arms(get(row, col)) == LEVEL).count();
                let words = inside.filter(|&col| is_written(row, col) && !is_written(row, col - 1));
                let is_spaced = dashes + 3 == pitch
                    && get(row, post + 1) == ' '
                    && get(row, post + pitch - 1) == ' ';
                (dashes == 0
                    || dashes + 1 == pitch
                    || is_spaced
                    || (post..post + pitch).any(|col| is_written(row, col)))
                    && words.count() < 2
            })
        })
    };
    let across = largest_pitch(across, fits_across).ok_or_else(|| {
        let stray = strokes(UPRIGHT).find(|at| (at.col - left) % 2 == 1).unwrap_or(first);
        canvas.fault("this wall is out of line with the others", stray)
    })?;
    let down = common_step(floors.range(top..=bottom).map(|row| row - top));
    let fits_down = |pitch: usize| {
        (top..bottom).step_by(pitch).all(|post| {
            let inside = || post + 1..post + pitch;
            let is_whole = |&col: &usize| {
                inside().all(|row| (get(row, col) == ' ') == (get(post + 1, col) == ' '))
            };
            columns.iter().all(is_whole)
                && inside().filter(|&row| (left..right).any(|col| is_written(row, col))).count() < 2
        })
    };
    let down = largest_pitch(down, fits_down).ok_or_else(|| {
        let stray = floors.range(top..=bottom).find(|&row| (row - top) % 2 == 1).unwrap_or(&bottom);
        canvas.fault("a line is missing or doubled just above this one", Pos::new(*stray, left))
    })?;
    let (rows, cols) = ((bottom - top) / down, (right - left) / across);
    Ok(Frame { corner: Pos::new(top, left), pitch: (down, across), rows, cols })
}

fn largest_pitch(step: usize, fits: impl Fn(usize) -> bool) -> Option<usize> {
    (2..=step.min(MAX_PITCH)).rev().find(|&pitch| step.is_multiple_of(pitch) && fits(pitch))
}
