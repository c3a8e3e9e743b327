//! Drawings in which an underscore is both a cell and the wall below it: `|_ _|`.

use std::collections::BTreeMap;

use super::canvas::{Canvas, UPRIGHT, arms};
use super::{Sketch, common_step};
use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos};
use crate::layout::{DoubtKind, Frame, Notes, Place};
use crate::maze::check_size;

pub(super) fn read(canvas: &Canvas) -> Result<Sketch, Error> {
    let frame = find_frame(canvas)?;
    let Frame { rows, cols, pitch, .. } = frame;
    check_size(rows, cols)?;
    let places =
        |at: Pos| (1..pitch.1).map(move |step| frame.post(at).moved(Direction::East, step));
    let across = BitPlane::from_fn(rows + 1, cols, |at| places(at).any(|at| canvas.get(at) == '_'));
    let bar_of = |at: Pos| frame.post(at).moved(Direction::South, 1);
    let upright = BitPlane::from_fn(rows, cols + 1, |at| is_bar(canvas, bar_of(at)));
    let is_written = |at: &Pos| !matches!(canvas.get(*at), ' ' | '_' | '.') && !is_bar(canvas, *at);

    let tops = (0..cols).map(|col| Pos::new(0, col));
    let mut doorways: Vec<_> =
        tops.flat_map(|at| places(at).map(move |place| (at, place))).collect();
    for row in 0..rows {
        doorways.push((Pos::new(row, 0), bar_of(Pos::new(row, 0))));
        doorways.push((Pos::new(row, cols - 1), bar_of(Pos::new(row, cols))));
    }
    doorways.retain(|(_, place)| is_written(place));
    let inner = (1..rows).flat_map(|row| (0..cols).map(move |col| Pos::new(row, col)));
    let mut notes = Notes::default();
    for at in inner.filter(|&at| places(at).all(|place| is_written(&place))).take(8) {
        let cell = at.moved(Direction::North, 1);
        let doubt = format!(
            "the mark in cell {cell} leaves no room for a wall below it; took it that there is none"
        );
        notes.doubt(DoubtKind::Walls, Place::Cell(cell), doubt);
    }
    Ok(Sketch { frame, across, upright, doorways, post: Some('_'), notes })
}

fn is_bar(canvas: &Canvas, at: Pos) -> bool {
    arms(canvas.get(at)) == UPRIGHT
}

fn find_frame(canvas: &Canvas) -> Result<Frame, Error> {
    let undrawn = || canvas.fault("these lines do not enclose a maze", Pos::default());
    let has = |row: usize, wanted: fn(char) -> bool| {
        canvas.lines.get(row).is_some_and(|line| line.1.iter().any(|&symbol| wanted(symbol)))
    };
    let has_bar = |row| has(row, |symbol| arms(symbol) == UPRIGHT);
    let has_underscore = |row| has(row, |symbol| symbol == '_');
    let top = (0..canvas.lines.len()).find(|&row| has_underscore(row) && has_bar(row + 1));
    let mut top = top.ok_or_else(undrawn)?;
    // A first row that is open from side to side has no bar, and so looks like the top wall.
    let underscores =
        |row: usize| canvas.lines[row].1.iter().filter(|&&symbol| symbol == '_').count();
    if top > 0
        && underscores(top - 1) > underscores(top)
        && !has(top - 1, |symbol| !"_. ".contains(symbol))
    {
        top -= 1;
    }
    let bottom = (top + 1..).take_while(|&row| has_bar(row) || has_underscore(row));
    let bottom = bottom.filter(|&row| has_underscore(row)).last().ok_or_else(undrawn)?;
    let within = canvas.symbols().filter(|(at, _)| (top + 1..=bottom).contains(&at.row));
    let bars: Vec<Pos> = within.map(|(at, _)| at).filter(|&at| is_bar(canvas, at)).collect();
    let mut by_column = BTreeMap::new();
    bars.iter().for_each(|at| *by_column.entry(at.col).or_insert(0) += 1);
    let (left, right) =
        by_column.keys().next().zip(by_column.keys().next_back()).ok_or_else(undrawn)?;
    let (left, right) = (*left, *right);
    if has_bar(top) && [left, right].iter().all(|&col| is_bar(canvas, Pos::new(top, col))) {
        return Err(canvas.fault("the drawing is cut off: it has no top wall", Pos::new(top, left)));
    }
    let step = common_step(by_column.keys().map(|col| col - left));
    if step < 2 {
        let is_off = |at: &&Pos| {
            let beside = [at.col + 1, at.col.wrapping_sub(1)];
            by_column[&at.col] == 1 && beside.iter().any(|col| by_column.contains_key(col))
        };
        let at = bars.iter().find(is_off).unwrap_or(&bars[0]);
        return Err(canvas.fault("this wall is out of line with the others", *at));
    }
    // With few bars to go by, the underscores show where cells must part.
    let half_drawn = |pitch: usize| {
        let cells =
            (top..=bottom).flat_map(|row| (left..right).step_by(pitch).map(move |col| (row, col)));
        cells.map(Pos::from).find(|post| {
            let has = |wanted| {
                (1..pitch).any(|step| canvas.get(post.moved(Direction::East, step)) == wanted)
            };
            has('_') && has(' ')
        })
    };
    let pitches = (2..=step.min(16)).rev().filter(|&pitch| step.is_multiple_of(pitch));
    let Some(across) = pitches.into_iter().find(|&pitch| half_drawn(pitch).is_none()) else {
        return Err(
            canvas.fault("this wall is only partly drawn", half_drawn(step).unwrap_or(bars[0]))
        );
    };
    let floors = (top..=bottom).filter(|&row| has_underscore(row)).map(|row| row - top);
    let down = Some(common_step(floors)).filter(|&down| {
        let is_tall = |at: &Pos| {
            let first = at.row - (at.row - top - 1) % down;
            (first..first + down).all(|row| is_bar(canvas, Pos::new(row, at.col)))
        };
        across > 2 && bars.iter().all(is_tall)
    });
    let down = down.unwrap_or(1);
    let (rows, cols) = ((bottom - top) / down, (right - left) / across);
    Ok(Frame { corner: Pos::new(top, left), pitch: (down, across), rows, cols })
}
