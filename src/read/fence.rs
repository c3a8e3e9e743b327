//! A maze inside a Markdown fence, or inside a program's string of many lines.

use super::Source;
use crate::error::Error;
use crate::layout::{Legend, Notes};
use crate::words::{mention, message};

/// A fence opens within this many lines of the top.
const REACH: usize = 100;
const SHORT: usize = 512;

/// The mark that closes the block, if this line opens one.
fn opening(line: &str, legend: &Legend) -> Option<&'static str> {
    let line = line.trim();
    let end = line.trim_end_matches('\\');
    let mark = match ["```", "~~~"].into_iter().find(|mark| line.starts_with(mark)) {
        Some(mark) => {
            let language = line.trim_start_matches(['`', '~']);
            let is_name = |symbol: char| symbol.is_alphanumeric() || " +-#".contains(symbol);
            let is_language = language.trim_start().starts_with(char::is_lowercase);
            (language.is_empty() || is_language && language.chars().all(is_name)).then_some(mark)
        }
        None if end.ends_with("= `") => Some("`"),
        None => ["\"\"\"", "'''"]
            .into_iter()
            .find(|mark| end.ends_with(mark) && end.matches(mark).count() == 1),
    };
    mark.filter(|mark| legend.named(&mark[..1]).is_none())
}

/// The lines inside the fence, if the text has one. `notes` gets what is left out.
pub(super) fn inside<'a>(
    source: Source<'a>,
    legend: &Legend,
    notes: &mut Notes,
) -> Result<Option<Source<'a>>, Error> {
    // In a short text, one look for the marks is quicker than a look at each line.
    if source.text.len() < SHORT && !source.text.bytes().any(|byte| b"`~\"'".contains(&byte)) {
        return Ok(None);
    }
    let mut inner = source;
    let mut top = std::iter::from_fn(|| inner.next_line()).take(REACH);
    let Some((open, mark)) = top.find_map(|line| Some((line, opening(line.text, legend)?))) else {
        return Ok(None);
    };
    let mut below = inner;
    let Some(close) =
        std::iter::from_fn(|| below.next_line()).find(|line| line.text.contains(mark))
    else {
        let error = Error::input(format!("this {mark} is never closed"));
        let hint = message!(
            "close it, or pass over it with {}; if it is cells, say so, as with {}",
            mention("skip-lines").with(open.number),
            mention("legend").quoting(format_args!("{}=wall", &mark[..1])),
        );
        return Err(open.point(error.with_hint(hint), open.text.find(mark).unwrap_or(0)));
    };
    if let Some(line) = below.lines().find(|line| opening(line.text, legend).is_some()) {
        let hint = message!(
            "keep one, or read the second with {}",
            mention("skip-lines").with(line.number - 1)
        );
        return Err(line.point(Error::input("a second block begins here").with_hint(hint), 0));
    }
    let above = &source.text[..source.offset_of(open.text)];
    if !above.trim().is_empty() || !below.text.trim().is_empty() {
        let (first, last) = (open.number, close.number);
        notes.push(format!("the text outside the block of lines {first} to {last} was skipped"));
    }
    let last_row = close.text.split(mark).next().unwrap_or_default();
    let length = if last_row.trim().is_empty() { 0 } else { last_row.len() };
    inner.text = &inner.text[..inner.offset_of(close.text) + length];
    Ok(Some(inner))
}
