//! A grid that is a Markdown table.

use super::dialect::{self, Dialect, Row};
use super::lines::{assemble, is_blank};
use super::{Table, no_maze, sheet, title};
use crate::error::Error;
use crate::layout::{Legend, Notes};
use crate::read::Source;

/// A table begins within this many lines of the top.
const REACH: usize = 8;

fn without_outer_bars(line: &str) -> &str {
    let line = line.trim();
    let line = line.strip_prefix('|').unwrap_or(line);
    line.strip_suffix('|').unwrap_or(line)
}

/// Whether this is the line below a table's header, such as `|---|:-:|`.
pub(super) fn is_rule(line: &str) -> bool {
    let is_dashes = |cell: &str| {
        let dashes = cell.trim().trim_matches(':');
        !dashes.is_empty() && dashes.bytes().all(|byte| byte == b'-')
    };
    without_outer_bars(line).split('|').all(is_dashes) && without_outer_bars(line).contains('|')
}

/// A drawing may have such a line too, but not just below the first of its lines with bars.
pub(in crate::read) fn is_table(source: Source) -> bool {
    let mut lines = source.lines().take(REACH).map(|line| line.text);
    let is_drawn = |line: &str| line.contains("--") || line.contains("__");
    lines.find(|line| line.contains('|') || is_drawn(line)).is_some_and(|top| !is_drawn(top))
        && lines.next().is_some_and(is_rule)
}

/// `lines` begin with the header and the rule.
pub(super) fn table<'a>(
    source: Source,
    lines: &[&'a str],
    legend: &Legend,
) -> Result<Table<'a>, Error> {
    let mut notes = Notes::default();
    let end = lines.iter().position(|line| is_blank(line)).unwrap_or(lines.len());
    if let Some(more) = lines[end..].iter().find(|line| line.contains('|')) {
        let error = Error::input("more follows the table").with_hint("a file holds one maze");
        return Err(source.point(error, more));
    }
    notes.extend((end < lines.len()).then_some("the text below the table was skipped"));
    let mut rows: Vec<&str> = lines[..end].iter().map(|line| without_outer_bars(line)).collect();
    rows.remove(1);
    let has_labels = sheet::drop_labels(&mut rows, Some('|'), legend, &mut notes);
    let body = &rows[usize::from(!has_labels)..];
    let dialect =
        Dialect::Delimited { by: b'|', empty_is_floor: !dialect::has_floor(body, legend) };
    let below = body.first().map_or("", |first| &source.text[source.offset_of(first)..]);
    if !has_labels && !title::resembles(Row { text: rows[0], dialect }, below, legend) {
        rows.remove(0);
        notes.push("the header of the table was skipped");
    }
    if rows.is_empty() { Err(no_maze()) } else { Ok(assemble(&rows, dialect, false, notes)) }
}
