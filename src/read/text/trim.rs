//! From the lines of a grid to its rows, without the white space and labels around them.

use super::dialect::{self, Dialect, indentation};
use super::lines::{MAX_LINES, assemble, collect, is_blank, is_space_floor, tabs};
use super::{Table, gaps, markdown, no_maze, sheet};
use crate::error::Error;
use crate::layout::Notes;
use crate::read::source::Line;
use crate::read::{ReadOptions, Source};
use crate::words::{mention, message};

/// The grid without the blank lines, indentation and trailing spaces around it.
pub(super) fn trimmed<'a>(source: Source<'a>, options: &ReadOptions) -> Result<Table<'a>, Error> {
    let legend = &options.legend;
    let mut lines = collect(source, source.text.trim_end().len())?;
    let mut first = lines.iter().position(|line| !is_blank(line)).ok_or_else(no_maze)?;
    if lines.get(first + 1).is_some_and(|line| markdown::is_rule(line))
        && markdown::is_table(source)
    {
        return markdown::table(source, &lines[first..], legend);
    }
    let mut notes = Notes::default();
    let collected = lines.len();
    let mut below = lines.split_off(first);
    if let Some(floors) = options.get("floors") {
        gaps::close_between_floors(source, &mut below, floors)?;
    }
    let by = sheet::separator(below[0]);
    sheet::drop_labels(&mut below, by, legend, &mut notes);
    lines.append(&mut below);

    let has_floor = dialect::has_floor(&lines[first..], legend);
    let mut dialect = Dialect::of(&lines[first..], legend, has_floor);
    // The only floor may be a whole row of it.
    let is_empty_row = |line: Line| line.text.len() == lines[first].len() && is_blank(line.text);
    if dialect == Dialect::Spaced
        && !has_floor
        && source.lines().any(is_empty_row)
        && dialect::is_strided(&lines[first..])
    {
        dialect = Dialect::Strided;
    }
    let pads = dialect == Dialect::Strided
        || dialect == Dialect::Packed && is_space_floor(&lines[first..], legend, has_floor);
    if pads || matches!(dialect, Dialect::Delimited { by: b'\t', .. }) {
        let top_tabs = tabs(lines[first]);
        let width = lines[first..].iter().map(|line| line.chars().count()).max();
        let is_row = |line: &&str| match pads {
            true => Some(line.chars().count()) == width && tabs(line) == 0,
            false => top_tabs > 0 && tabs(line) == top_tabs,
        };
        let end = lines.len();
        lines.extend(
            source.lines().skip(collected).map(|l| l.text).take_while(is_row).take(MAX_LINES),
        );
        let above = lines[..first].iter().rev().take_while(|line| is_row(line)).count();
        if above > 0 || lines.len() > end {
            notes.push("blank lines as wide as the grid were read as rows of floor");
        }
        first -= above;
    }
    lines.drain(..first);
    match pads {
        true => gaps::close_in_border(source, &mut lines, &mut notes),
        false => gaps::close(source, &mut lines, dialect, &mut notes),
    }
    let rows = &mut lines[..];
    match dialect {
        Dialect::Packed | Dialect::Strided | Dialect::Delimited { by: b'\t', .. } => {
            drop_indentation(rows, &mut notes)
        }
        _ => rows.iter_mut().for_each(|row| *row = row.trim_start()),
    }
    match dialect {
        _ if pads => {
            rows.iter_mut().for_each(|row| *row = row.trim_end_matches('\t'));
            drop_margin(rows, &mut notes);
        }
        Dialect::Delimited { by, empty_is_floor } => {
            drop_last_delimiter(rows, char::from(by), empty_is_floor, &mut notes);
        }
        _ => rows.iter_mut().for_each(|row| *row = row.trim_end()),
    }
    if matches!(dialect, Dialect::Spaced | Dialect::Strided) && !has_floor {
        notes.push(message!(
            "the spaces were read as parting the cells; if they are floor, use {}",
            mention("exact")
        ));
    }
    Ok(assemble(rows, dialect, pads, notes))
}

fn drop_indentation(rows: &mut [&str], notes: &mut Notes) {
    let filled = rows.iter().filter(|row| !is_blank(row));
    let shared = filled.map(|row| indentation(row)).min().unwrap_or(0);
    if shared > 0 {
        for row in rows {
            *row = &row[row.char_indices().nth(shared).map_or(row.len(), |(byte, _)| byte)..];
        }
        notes.push(message!(
            "an indentation of {shared} was dropped; to keep it, use {}",
            mention("exact")
        ));
    }
}

/// Spaces beyond a right border with one opening at most lead nowhere, and are no part of the maze.
fn drop_margin(rows: &mut [&str], notes: &mut Notes) {
    let top = rows[0].trim_end();
    let (Some(wall), true) = (top.chars().next_back(), rows.iter().any(|row| row.ends_with(' ')))
    else {
        return;
    };
    let width = |row: &str| row.chars().count();
    let cols = width(top);
    let is_closed = |row: &&&str| row.trim_end().ends_with(wall) && width(row.trim_end()) == cols;
    let is_bordered = rows.len() > 2
        && top.starts_with(wall)
        && is_closed(&&rows[rows.len() - 1])
        && rows.iter().filter(is_closed).count() + 1 >= rows.len()
        && rows.iter().all(|row| width(row.trim_end()) <= cols);
    if is_bordered && rows.iter().any(|row| width(row) > cols) {
        for row in rows {
            *row = &row[..row.char_indices().nth(cols).map_or(row.len(), |(byte, _)| byte)];
        }
        let exact = mention("exact");
        notes
            .push(message!("the spaces beyond the border were dropped; to keep them, use {exact}"));
    }
}

/// A delimiter that ends a row is dropped, unless it may stand before an empty cell of floor.
fn drop_last_delimiter(rows: &mut [&str], by: char, empty_is_floor: bool, notes: &mut Notes) {
    if empty_is_floor && !rows.iter().all(|row| row.ends_with(by)) {
        return;
    }
    for row in rows {
        let text = if empty_is_floor { *row } else { row.trim_end() };
        *row = text.strip_suffix(by).unwrap_or(text);
    }
    if empty_is_floor {
        notes.push("the separator at the end of every row was not read as one more cell");
    }
}
