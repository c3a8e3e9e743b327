//! A grid of one row a line, and what people put around it: blank lines, a title, a size line.

use super::dialect::{self, Dialect, Row, indentation};
use super::size::SizeLine;
use super::{Table, no_maze};
use crate::error::Error;
use crate::layout::{Legend, Notes};
use crate::maze::check_size;
use crate::read::source::Line;
use crate::read::{ReadOptions, Source};
use crate::words::{mention, message};

/// Lines past these are counted for the error, and not kept.
const MAX_LINES: usize = 1 << 17;

pub(super) fn table<'a>(
    mut source: Source<'a>,
    options: &mut ReadOptions,
) -> Result<Table<'a>, Error> {
    if options.exact {
        return exact(source, &options.legend);
    }
    let title = title(source, &options.legend);
    if let Some((_, below)) = title {
        source = below.past_comments(options)?;
    }
    let mut table = with_size_line(source, options)?;
    if let Some((Line { number, text }, _)) = title {
        let shown: String = text.trim().chars().take(40).collect();
        let note = format!("line {number} ('{shown}') was skipped as a title");
        let below = std::mem::take(&mut table.notes);
        table.notes.push(message!("{note}; if it is a row, use {}", mention("exact")));
        table.notes.append(below);
        table.starts_at_top = false;
    }
    Ok(table)
}

fn is_blank(line: &str) -> bool {
    line.trim_start().is_empty()
}

fn tabs(line: &str) -> usize {
    line.matches('\t').count()
}

/// The first line that is not blank, and the lines below it.
fn split_top(mut source: Source) -> Option<(Line, Source)> {
    let top = std::iter::from_fn(|| source.next_line()).find(|line| !is_blank(line.text))?;
    Some((top, source))
}

fn title<'a>(source: Source<'a>, legend: &Legend) -> Option<(Line<'a>, Source<'a>)> {
    let (top, below) = split_top(source)?;
    if SizeLine::parse(top.text).is_some() || is_blank(below.text) {
        return None;
    }
    let next = below.lines().next()?.text;
    let is_foreign = |symbol: char| {
        !symbol.is_whitespace() && !"0,;".contains(symbol) && legend.meaning(symbol).is_none()
    };
    let has_foreign = top.text.chars().any(is_foreign);
    if is_blank(next) {
        let is_as_wide = next.chars().count() == top.text.chars().count()
            || tabs(next) > 0 && tabs(next) == tabs(top.text);
        let is_row_of_floor = !has_foreign && is_as_wide;
        return (!is_row_of_floor).then_some((top, below));
    }
    // Above a matrix, letters are foreign too.
    let is_word = |word: &str| word.len() > 2 && word.chars().all(char::is_alphabetic);
    let is_digits = |line: &str| line.bytes().all(|byte| b"01 \t,;".contains(&byte));
    if !(has_foreign || is_digits(next) && top.text.split_whitespace().any(is_word)) {
        return None;
    }
    let mut scratch = ReadOptions { legend: legend.clone(), ..ReadOptions::default() };
    let Ok(table) = below.past_comments(&mut scratch).and_then(|s| with_size_line(s, &mut scratch))
    else {
        // What is wrong below is found again there, and says more than the title would.
        return Some((top, below));
    };
    let is_row = table.starts_at_top && as_row(top.text, &table).width() == table.cols;
    (!is_row).then_some((top, below))
}

fn as_row<'a>(line: &'a str, table: &Table) -> Row<'a> {
    let dialect = table.rows[0].dialect;
    let text = match dialect {
        Dialect::Delimited { by, .. } => line.trim().trim_end_matches(char::from(by)),
        _ => line.trim(),
    };
    Row { text, dialect }
}

fn with_size_line<'a>(source: Source<'a>, options: &mut ReadOptions) -> Result<Table<'a>, Error> {
    let (top, below) = split_top(source).ok_or_else(no_maze)?;
    let Some(size) = SizeLine::parse(top.text).filter(|_| !is_blank(below.text)) else {
        return trimmed(source, &options.legend);
    };
    let mut table = trimmed(below.past_comments(options)?, &options.legend)?;
    let (rows, cols, number) = (table.rows.len(), table.cols, top.number);
    let top_row = as_row(top.text, &table);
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
        let mut table = trimmed(source, &options.legend)?;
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
fn collect(source: Source<'_>, length: usize) -> Result<Vec<&str>, Error> {
    let lines = source.lines().map(|line| line.text);
    let mut lines = lines.take_while(|line| source.offset_of(line) < length);
    let kept: Vec<&str> = lines.by_ref().take(MAX_LINES).collect();
    match kept.len() {
        0 => Err(no_maze()),
        MAX_LINES => check_size(MAX_LINES + lines.count(), 1).map(|()| kept),
        _ => Ok(kept),
    }
}

/// Whether space is the floor, which a grid of costs has no need of.
fn is_space_floor(rows: &[&str], legend: &Legend, has_floor: bool) -> bool {
    let is_costs = || {
        rows.iter().all(|row| !row.trim().contains(dialect::is_space))
            && rows.iter().any(|row| row.contains(|symbol: char| symbol.is_ascii_digit()))
    };
    legend.named(" ").is_some() || !has_floor && !is_costs()
}

fn exact<'a>(source: Source<'a>, legend: &Legend) -> Result<Table<'a>, Error> {
    let text = source.text.trim_end_matches(['\r', '\n']);
    let rows = collect(source, text.len())?;
    let has_floor = dialect::has_floor(&rows, legend);
    let pads = is_space_floor(&rows, legend, has_floor) && text.contains(dialect::is_space);
    Ok(assemble(&rows, Dialect::Packed, pads, Notes::default()))
}

/// The grid without the blank lines, indentation and trailing spaces around it.
fn trimmed<'a>(source: Source<'a>, legend: &Legend) -> Result<Table<'a>, Error> {
    let mut lines = collect(source, source.text.trim_end().len())?;
    let mut first = lines.iter().position(|line| !is_blank(line)).ok_or_else(no_maze)?;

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
    let mut notes = Notes::default();
    if pads || matches!(dialect, Dialect::Delimited { by: b'\t', .. }) {
        let top_tabs = tabs(lines[first]);
        let width = lines[first..].iter().map(|line| line.chars().count()).max();
        let is_row = |line: &&str| match pads {
            true => Some(line.chars().count()) == width && tabs(line) == 0,
            false => top_tabs > 0 && tabs(line) == top_tabs,
        };
        let end = lines.len();
        lines.extend(source.lines().skip(end).map(|l| l.text).take_while(is_row).take(MAX_LINES));
        let above = lines[..first].iter().rev().take_while(|line| is_row(line)).count();
        if above > 0 || lines.len() > end {
            notes.push("blank lines as wide as the grid were read as rows of floor");
        }
        first -= above;
    }
    let rows = &mut lines[first..];
    match dialect {
        Dialect::Packed | Dialect::Strided | Dialect::Delimited { by: b'\t', .. } => {
            drop_indentation(rows, &mut notes)
        }
        _ => rows.iter_mut().for_each(|row| *row = row.trim_start()),
    }
    match dialect {
        _ if pads => rows.iter_mut().for_each(|row| *row = row.trim_end_matches('\t')),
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

fn assemble<'a>(lines: &[&'a str], dialect: Dialect, pads: bool, mut notes: Notes) -> Table<'a> {
    let rows: Vec<Row> = lines.iter().map(|&text| Row { text, dialect }).collect();
    let mut cols = rows[0].width();
    if pads {
        let widths: Vec<usize> = rows.iter().map(Row::width).collect();
        cols = widths.iter().copied().max().unwrap_or(cols);
        if let Some(row) = widths.iter().position(|&width| width < cols) {
            notes.push(format!("space is the floor, so short rows were padded, from row {row} on"));
        }
    }
    Table { rows, cols, pads, starts_at_top: true, notes }
}
