//! What spreadsheets and data frames put around a grid: a title, empty rows, a header and an index.

use super::dialect::{is_number, whole};
use crate::layout::{Legend, Notes};
use crate::read::Source;

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Whether a line is a row of empty cells.
pub(super) fn is_empty_row(line: &str) -> bool {
    line.chars().all(|symbol| symbol.is_whitespace() || SEPARATORS.contains(&symbol))
}

/// Whether a line is words in its first cell, and empty cells after it.
pub(super) fn is_title(line: &str, legend: &Legend) -> bool {
    let words = line.trim_end_matches(SEPARATORS);
    let is_one_cell =
        !words.contains(SEPARATORS) || words.matches('"').count() == 2 && words.ends_with('"');
    let is_padded = line.len() > words.len() + usize::from(line.ends_with('\t'));
    is_padded && is_one_cell && super::title::has_word(words) && legend.named(words).is_none()
}

pub(super) fn past_empty_rows(mut source: Source) -> Source {
    let mut ahead = source;
    while ahead.next_line().is_some_and(|line| is_empty_row(line.text)) {
        source = ahead;
    }
    source
}

/// The first of the separators that a line has.
pub(super) fn separator(line: &str) -> Option<char> {
    SEPARATORS.into_iter().find(|&by| line.contains(by))
}

/// A line's first cell and the rest of it. Without a separator, white space parts them.
fn split_first(line: &str, by: Option<char>) -> (&str, &str) {
    let (first, rest) = match by {
        Some(by) => line.split_once(by),
        None => line.trim_start().split_once(char::is_whitespace),
    }
    .unwrap_or((line, &line[line.len()..]));
    (bare(first), rest)
}

fn bare(cell: &str) -> &str {
    whole(cell.trim().trim_matches('"'))
}

fn cells(line: &str, by: Option<char>) -> Vec<&str> {
    match by {
        Some(by) => line.split(by).map(bare).collect(),
        None => line.split_whitespace().map(bare).collect(),
    }
}

/// Whether these are `first`, the number after it, and so on.
fn counts<'a>(labels: impl Iterator<Item = &'a str>, first: usize) -> bool {
    labels.zip(first..).all(|(label, number)| label.parse() == Ok(number))
}

/// Takes off a header row and an index column, and tells whether there was a header.
pub(super) fn drop_labels(
    lines: &mut Vec<&str>,
    by: Option<char>,
    legend: &Legend,
    notes: &mut Notes,
) -> bool {
    let body = || lines[1..].iter().filter(|line| !is_empty_row(line));
    let Some(next) = body().next().map(|line| cells(line, by)).filter(|next| next.len() > 1) else {
        return false;
    };
    let top = cells(lines[0], by);
    let index = || body().map(|line| split_first(line, by).0);
    let is_name = |label: &&str| {
        label.len() > 1 && label.starts_with(char::is_alphabetic) && legend.named(label).is_none()
    };
    let are_letters = |labels: &[&str]| {
        labels.iter().zip('A'..).all(|(label, letter)| label.parse() == Ok(letter))
    };
    let is_cell = |cell: &&str| cell.len() < 2 || is_number(cell);
    let are_names = |labels: &[&str]| labels.iter().all(is_name) && next.iter().all(is_cell);
    // 0, 1 and 2 are no cells of one maze unless the legend says so.
    let named = |symbol| legend.named(symbol).is_some();
    let may_count = !named("2") && (!named("0") || named("1"));

    let over_index = match top.split_first() {
        Some((&"", labels)) if top.len() == next.len() => Some(labels),
        _ => (by.is_none() && top.len() + 1 == next.len()).then_some(&top[..]),
    };
    let has_both = over_index.is_some_and(|labels| {
        let labels = labels.strip_suffix(&[""]).unwrap_or(labels);
        let numbered = |first| counts(labels.iter().copied(), first);
        labels.len() > 1
            && (numbered(0) || numbered(1) || are_letters(labels) || are_names(labels))
            && (counts(index(), 0) || counts(index(), 1))
            && body().nth(1).is_some()
    });
    let is_numbered = may_count && top.len() > 2 && counts(top.iter().copied(), 0);
    let has_header = has_both || top.len() == next.len() && (is_numbered || are_names(&top));
    let is_indexed =
        may_count && top.first() == Some(&"0") && body().nth(1).is_some() && counts(index(), 1);
    let has_index = has_both || !has_header && is_indexed;
    if has_header {
        lines.remove(0);
        notes.push("the first row was read as the names of the columns");
    }
    if has_index {
        lines.iter_mut().for_each(|line| *line = split_first(line, by).1);
        notes.push("the first column was read as the numbers of the rows");
    }
    has_header
}
