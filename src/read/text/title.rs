//! The lines above a grid that are no part of it.

use super::dialect::{Dialect, Row};
use super::lines::{is_blank, split_top, tabs, with_size_line};
use super::size::SizeLine;
use super::{Table, markdown, sheet};
use crate::error::Error;
use crate::layout::{DoubtKind, Legend, Notes};
use crate::read::end_names::End;
use crate::read::source::Line;
use crate::read::{ReadOptions, Source};
use crate::words::{mention, message};

const MAX_TITLES: usize = 4;
/// So many bytes of a grid show which symbols it uses.
const SAMPLE: usize = 64 << 10;

/// The grid below the titles. A header line among them adds to `options`.
pub(super) fn table_below<'a>(
    mut source: Source<'a>,
    options: &mut ReadOptions,
    notes: &mut Notes,
) -> Result<Table<'a>, Error> {
    // Where each floor is one row, the first stands above a blank line as a title does.
    let filled = || source.lines().filter(|line| !is_blank(line.text)).count();
    if options.get("floors").is_some_and(|floors: usize| floors == filled()) {
        return with_size_line(source, options);
    }
    let mut known = None;
    for count in 0..MAX_TITLES {
        // Only words can be a second title, lest a grid's uneven rows be peeled off one by one.
        let found = title(source, &options.legend);
        let Some(Title { line, below, table }) =
            found.filter(|it| count == 0 || has_word(it.line.text))
        else {
            break;
        };
        let shown: String = line.text.trim().chars().take(40).collect();
        let skipped = format!("line {} ('{shown}') was skipped as a title", line.number);
        if sets_something(line.text) {
            let doubt = format!("{skipped}, though it seems to set something");
            notes.doubt(DoubtKind::Skipped, line.place(0), doubt);
        } else {
            notes.push(message!("{skipped}; if it is a row, use {}", mention("exact")));
        }
        source = below.past_comments(options)?;
        // No setting had a say in that table, and finding one in a large file takes long.
        let is_unset = options.get::<usize>("floors").is_none() && options.fields().is_none();
        let has_no_header = is_blank(&below.text[..below.text.len() - source.text.len()]);
        known = table.filter(|it| is_unset && it.starts_at_top && has_no_header);
    }
    known.map_or_else(|| with_size_line(source, options), Ok)
}

/// Whether it holds a word as people write them, which few rows of a maze do.
pub(super) fn has_word(line: &str) -> bool {
    line.as_bytes().windows(3).any(|word| {
        word[0].is_ascii_alphabetic()
            && word[1..].iter().all(u8::is_ascii_lowercase)
            && word[1] != word[2]
    })
}

/// As `k = 1` and `start: 0 4` do.
fn sets_something(line: &str) -> bool {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    line.split_once(['=', ':']).is_some_and(|(name, value)| {
        let is_assigned = line[name.len()..].starts_with('=') && name.contains(char::is_alphabetic);
        value.contains(is_digit) && (is_assigned || End::of_word(name).is_some())
    })
}

struct Title<'a> {
    line: Line<'a>,
    below: Source<'a>,
    /// The grid below, if it had to be found to tell the title from a row.
    table: Option<Table<'a>>,
}

fn title<'a>(source: Source<'a>, legend: &Legend) -> Option<Title<'a>> {
    let (top, below) = split_top(source)?;
    let next = below.lines().next()?.text;
    if SizeLine::parse(top.text).is_some() || is_blank(below.text) || markdown::is_rule(next) {
        return None;
    }
    if sheet::is_title(top.text, legend) {
        return Some(Title { line: top, below: sheet::past_empty_rows(below), table: None });
    }
    let is_foreign = |symbol: char| {
        !symbol.is_whitespace() && !"0,;".contains(symbol) && legend.meaning(symbol).is_none()
    };
    let has_foreign = top.text.chars().any(is_foreign);
    // Above a matrix, letters are foreign too.
    let is_word = |word: &str| word.len() > 2 && word.chars().all(char::is_alphabetic);
    let is_digits = |line: &str| line.bytes().all(|byte| b"01 \t,;".contains(&byte));
    if is_blank(next) {
        let is_as_wide = next.chars().count() == top.text.chars().count()
            || tabs(next) > 0 && tabs(next) == tabs(top.text);
        if is_as_wide && !has_foreign {
            return None;
        }
    } else if !(has_foreign || is_digits(next) && top.text.split_whitespace().any(is_word)) {
        return None;
    }
    let mut scratch = ReadOptions { legend: legend.clone(), ..ReadOptions::default() };
    let Ok(table) = below.past_comments(&mut scratch).and_then(|s| with_size_line(s, &mut scratch))
    else {
        // What is wrong below is found again there, and says more than the title would.
        return Some(Title { line: top, below, table: None });
    };
    let row = as_row(top.text, &table);
    let (fits, is_alike) = (row.width() == table.cols, resembles(row, below.text, legend));
    let fits = fits || tabs(top.text.trim()) > 0 && tabs(top.text) == tabs(next);
    let is_row = fits && (is_alike || !is_blank(next)) || table.pads && is_alike;
    (!(is_row && table.starts_at_top)).then_some(Title { line: top, below, table: Some(table) })
}

pub(super) fn as_row<'a>(line: &'a str, table: &Table) -> Row<'a> {
    let dialect = table.rows[0].dialect;
    let text = match dialect {
        Dialect::Delimited { by, .. } => line.trim().trim_end_matches(char::from(by)),
        _ => line.trim(),
    };
    Row { text, dialect }
}

/// Whether a row is made of the symbols of the grid below it, but for a mark or two.
pub(super) fn resembles(row: Row, grid: &str, legend: &Legend) -> bool {
    let grid = &grid[..grid.floor_char_boundary(SAMPLE)];
    // Two symbols, as in `1.` and `#2`, may well number the maze.
    let reserved = if row.width() > 2 { "SEGLXO#.01" } else { "SEGL" };
    let (mut known, mut unknown) = (0, 0);
    let mut last = (String::new(), false);
    row.each_cell(|symbol, _| {
        if last.0 != symbol {
            let is_reserved = symbol.len() == 1 && reserved.contains(symbol);
            let is_known = is_reserved || legend.named(symbol).is_some() || grid.contains(symbol);
            last = (symbol.to_owned(), is_known);
        }
        known += usize::from(last.1 && symbol != " ");
        unknown += usize::from(!last.1 && symbol != " ");
    });
    let has_letters = row.text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 3);
    known > unknown && (unknown == 0 || !has_letters)
}
