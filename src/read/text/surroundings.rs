//! The text above and below an array.

use super::array::{REACH, opens_array};
use super::named::{self, Named, NamedEnd};
use super::size::SizeLine;
use crate::error::Error;
use crate::layout::Notes;
use crate::read::Source;
use crate::words::{mention, message};

/// Checks the text around an array of this size, which runs from `start` up to `rest`.
pub(super) fn read(
    source: Source,
    [start, rest]: [&str; 2],
    [rows, cols]: [usize; 2],
    notes: &mut Notes,
) -> Result<Vec<NamedEnd>, Error> {
    let top = source.line_of(start).number;
    for line in source.lines().take_while(|line| line.number < top) {
        match SizeLine::parse(line.text) {
            Some(size) if size.fits(rows, cols) => {}
            Some(size) => return Err(line.point(size.mismatch(rows, cols, line.number), 0)),
            None if !line.text.contains(char::is_alphanumeric) || !notes.is_empty() => {}
            None => notes.push(format!("the text above the array on line {top} was skipped")),
        }
    }
    let below = named::scan(rest);
    check_what_follows(source, rest, &below, notes)?;
    let all = [named::scan(&source.text[..source.offset_of(start)]), below].concat();
    Ok(named::sort_out(source, &all, [rows, cols], notes))
}

/// Lets the end of the statement and more code pass, but nothing that could be part of a maze.
fn check_what_follows(
    source: Source,
    rest: &str,
    named: &[Named],
    notes: &mut Notes,
) -> Result<(), Error> {
    let closing = |symbol: char| symbol.is_whitespace() || ",;)}".contains(symbol);
    let is_named = |part: &str| {
        let begun = |value: &str| source.offset_of(part).checked_sub(source.offset_of(value));
        named
            .iter()
            .any(|Named { value, .. }| begun(value).is_some_and(|depth| depth < value.len()))
    };
    let mut skipped = false;
    for (index, line) in (Source { text: rest, ..source }).lines().enumerate() {
        let more = line.text.trim_start_matches(closing);
        let more = more.strip_prefix("as const").unwrap_or(more).trim_start_matches(closing);
        let is_remark = more.starts_with("//") || more.starts_with("/*") || more.starts_with("# ");
        if more.is_empty() || is_remark {
            continue;
        }
        let holds_array = more.match_indices(['[', '{']).take(REACH).any(|(at, _)| {
            let (before, from) = more.split_at(at);
            opens_array(before, from) && !is_named(from)
        });
        let is_statement = more.starts_with(char::is_lowercase)
            && (more.trim_end().ends_with([';', '{']) && more.contains(' ')
                || more.starts_with("return"));
        if holds_array || !(more.contains(['=', '(', ':']) || is_statement || is_named(more)) {
            let error = Error::input("more follows the array");
            let hint = message!(
                "a file holds one maze; if the lines above are no maze, use {}",
                mention("skip-lines")
            );
            return Err(source.point(error.with_hint(hint), more));
        }
        skipped |= index > 0;
    }
    notes.extend(skipped.then_some("the text below the array was skipped"));
    Ok(())
}
