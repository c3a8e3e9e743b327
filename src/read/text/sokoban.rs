//! The rows of a Sokoban level, among the titles, comments and other levels of its file.

use super::Table;
use super::dialect::{Dialect, Row, is_space};
use crate::error::Error;
use crate::layout::{DoubtKind, Legend, Notes};
use crate::maze::check_size;
use crate::read::Source;
use crate::read::source::Line;
use crate::words::{mention, message};

pub(super) fn table<'a>(source: Source<'a>, legend: &Legend) -> Result<Table<'a>, Error> {
    let is_symbol = |it: char| is_space(it) || legend.named(it.encode_utf8(&mut [0; 4])).is_some();
    // A row between walls is one even with a slip in it, which is then pointed at.
    let is_row = |line: &Line| {
        let inside = line.text.trim();
        let is_walled = inside.starts_with('#') && inside.ends_with('#');
        is_walled || !inside.is_empty() && inside.chars().all(is_symbol)
    };
    let has_pieces = |line: &Line| {
        let is_piece = |it: char| !is_space(it) && !"#-_.=*".contains(it) && is_symbol(it);
        line.text.contains(is_piece)
    };
    let mut lines = source.lines().peekable();
    let blocks = std::iter::from_fn(|| {
        let top = lines.find(is_row)?;
        let below = std::iter::from_fn(|| lines.next_if(is_row));
        Some(([top].into_iter().chain(below).collect::<Vec<_>>(), lines.peek().copied()))
    });
    let mut levels = blocks.filter(|(rows, _)| rows.iter().any(has_pieces));
    let Some((level, after)) = levels.next() else {
        let preset = mention("preset").with("sokoban");
        return Err(Error::input("there is no Sokoban level in the input")
            .with_hint(message!("a level is rows of symbols, as in #@$.#, which {preset} knows")));
    };
    // So is a row with one slip just above or below, which would leave a gap in the walls.
    let above = source.lines().find(|line| line.number + 1 == level[0].number);
    let is_broken = |line: &&Line| {
        let mut marks = line.text.trim_start().chars();
        marks.next() == Some('#') && marks.filter(|&it| !is_symbol(it)).count() == 1
    };
    for line in above.iter().filter(is_broken).chain(&level).chain(after.iter().filter(is_broken)) {
        if let Some((at, slip)) = line.text.trim_end().char_indices().find(|it| !is_symbol(it.1)) {
            let error = Error::input(format!("{slip:?} is not a symbol of Sokoban"))
                .with_hint(message!("give it a meaning with {}", mention("legend")));
            return Err(line.point(error, at));
        }
    }
    let mut notes = Notes::default();
    if let Some((next, _)) = levels.next() {
        let (count, skip) = (2 + levels.count(), mention("skip-lines").with(next[0].number - 1));
        let doubt = message!("the first of {count} levels was read; for the next, use {skip}");
        notes.doubt(DoubtKind::Skipped, None, doubt);
    }
    let row = |line: &Line<'a>| Row { text: line.text.trim_end(), dialect: Dialect::Packed };
    let rows: Vec<Row> = level.iter().map(row).collect();
    let cols = rows.iter().map(Row::width).max().unwrap_or(0);
    check_size(rows.len(), cols)?;
    Ok(Table { rows, cols, pads: true, starts_at_top: false, named_ends: Vec::new(), notes })
}
