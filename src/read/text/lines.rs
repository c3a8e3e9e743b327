//! A grid of one row a line, and what people put around it: titles and a size line.

use super::dialect::{self, Dialect, Row};
use super::size::SizeLine;
use super::trim::trimmed;
use super::{Table, no_maze, title};
use crate::error::Error;
use crate::layout::{Legend, Notes};
use crate::maze::check_size;
use crate::read::source::Line;
use crate::read::{ReadOptions, Source};
use crate::words::{mention, message};

/// Lines past these are counted for the error, and not kept.
pub(super) const MAX_LINES: usize = 1 << 17;

pub(super) fn table<'a>(source: Source<'a>, options: &mut ReadOptions) -> Result<Table<'a>, Error> {
    if options.exact {
        return exact(source, options);
    }
    let mut notes = Notes::default();
    let mut table = title::table_below(source, options, &mut notes)?;
    table.starts_at_top &= notes.is_empty();
    notes.append(table.notes);
    Ok(Table { notes, ..table })
}

pub(super) fn is_blank(line: &str) -> bool {
    line.trim_start().is_empty()
}

pub(super) fn tabs(line: &str) -> usize {
    line.matches('\t').count()
}

/// The first line that is not blank, and the lines below it.
pub(super) fn split_top(mut source: Source) -> Option<(Line, Source)> {
    let top = std::iter::from_fn(|| source.next_line()).find(|line| !is_blank(line.text))?;
    Some((top, source))
}

pub(super) fn with_size_line<'a>(
    source: Source<'a>,
    options: &mut ReadOptions,
) -> Result<Table<'a>, Error> {
    let (top, below) = split_top(source).ok_or_else(no_maze)?;
    let is_bare = options.fields().is_some_and(|it| it.items.len() == 1 && !it.are_arguments);
    let Some(size) = SizeLine::parse(top.text).filter(|_| !is_bare && !is_blank(below.text)) else {
        return trimmed(source, options);
    };
    let mut table = trimmed(below.past_comments(options)?, options)?;
    let (rows, cols, number) = (table.rows.len(), table.cols, top.number);
    let top_row = title::as_row(top.text, &table);
    // `3 3` is three characters long, but above a packed grid it is no row of costs.
    let is_pair = top_row.dialect == Dialect::Packed && !dialect::is_number(top_row.text);
    let could_be_row = top_row.width() == cols && !is_pair;
    // Where only the first row is off, that row is the fault and not the size line.
    let last_fits = !table.pads && !could_be_row && size.fits(rows, table.rows[rows - 1].width());
    let is_matrix_row = could_be_row && top_row.is_binary() && table.rows[0].is_binary();
    if (size.fits(rows, cols) || last_fits) && !is_matrix_row {
        if could_be_row {
            let note = format!("line {number} was taken as the size line, since the grid fits it");
            table.notes.push(format!("{note}; if it is a row, put a size line above it"));
        }
        if !size.fits(rows, cols) {
            table.cols = table.rows[rows - 1].width();
        }
        table.starts_at_top = false;
        Ok(table)
    } else if could_be_row {
        let mut table = trimmed(source, options)?;
        if !top_row.is_binary() || size.fits(rows, cols) {
            let note = format!("line {number} was taken as a row; if it is a size line");
            table.notes.push(message!("{note}, use {}", mention("skip-lines").with(number)));
        }
        Ok(table)
    } else {
        Err(top
            .point(size.mismatch(rows, cols, number), top.text.len() - top.text.trim_start().len()))
    }
}

/// The lines that begin in the first `length` bytes.
pub(super) fn collect(source: Source<'_>, length: usize) -> Result<Vec<&str>, Error> {
    let lines = source.lines().map(|line| line.text);
    let mut lines = lines.take_while(|line| source.offset_of(line) < length);
    let mut kept = Vec::with_capacity(32);
    kept.extend(lines.by_ref().take(MAX_LINES));
    match kept.len() {
        0 => Err(no_maze()),
        MAX_LINES => check_size(MAX_LINES + lines.count(), 1).map(|()| kept),
        _ => Ok(kept),
    }
}

/// Whether space is the floor, which a grid of costs has no need of.
pub(super) fn is_space_floor(rows: &[&str], legend: &Legend, has_floor: bool) -> bool {
    let is_costs = || {
        rows.iter().all(|row| !row.trim().contains(dialect::is_space))
            && rows.iter().any(|row| row.contains(|symbol: char| symbol.is_ascii_digit()))
    };
    legend.named(" ").is_some() || !has_floor && !is_costs()
}

fn exact<'a>(source: Source<'a>, options: &ReadOptions) -> Result<Table<'a>, Error> {
    let legend = &options.legend;
    let text = source.text.trim_end_matches(['\r', '\n']);
    let mut rows = collect(source, text.len())?;
    if let Some(floors @ 2..) = options.get::<usize>("floors") {
        super::gaps::close_between_floors(source, &mut rows, floors)?;
    }
    let has_floor = dialect::has_floor(&rows, legend);
    let pads = is_space_floor(&rows, legend, has_floor) && text.contains(dialect::is_space);
    Ok(assemble(&rows, Dialect::Packed, pads, Notes::default()))
}

pub(super) fn assemble<'a>(
    lines: &[&'a str],
    dialect: Dialect,
    pads: bool,
    mut notes: Notes,
) -> Table<'a> {
    let rows: Vec<Row> = lines.iter().map(|&text| Row { text, dialect }).collect();
    let mut cols = rows[0].width();
    if pads {
        let widths: Vec<usize> = rows.iter().map(Row::width).collect();
        cols = widths.iter().copied().max().unwrap_or(cols);
        if let Some(row) = widths.iter().position(|&width| width < cols) {
            notes.push(format!("space is the floor, so short rows were padded, from row {row} on"));
        }
    }
    Table { rows, cols, pads, starts_at_top: true, named_ends: Vec::new(), notes }
}
