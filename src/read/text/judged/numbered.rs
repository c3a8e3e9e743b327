//! Lines of numbers and of rows, as a program reads them from its standard input.

use super::stated::Stated;
use super::{Case, MAX_MAZES, first_success, too_many_mazes};
use crate::error::Error;
use crate::layout::{Field, Fields, Item, Notes};
use crate::maze::check_size;
use crate::read::source::Line;
use crate::read::text::dialect::{Dialect, Row, is_number, is_space};
use crate::read::text::{Table, lines, no_maze, sheet};
use crate::read::{ReadOptions, Source};
use crate::words::{counted, mention, message};

const MAX_TITLES: usize = 4;

/// The words of a line, if they are all numbers.
pub(super) fn numbers(line: &str) -> Option<Vec<&str>> {
    let words = line.split(|symbol: char| symbol.is_whitespace() || ",;x×()".contains(symbol));
    let words = words.filter(|word| !word.is_empty()).map(|word| is_number(word).then_some(word));
    words.collect::<Option<Vec<_>>>().filter(|words| !words.is_empty())
}

/// Whether the text begins with as many numbers as the fields do.
pub(super) fn has_numbers(source: Source, fields: &Fields) -> bool {
    let top = lines::split_top(source).and_then(|(top, _)| numbers(top.text));
    fields.is_counted || top.is_some_and(|top| top.len() == fields.numbers_on_top())
}

pub(super) fn read(
    source: Source,
    fields: &Fields,
    options: &ReadOptions,
) -> Result<Vec<Case>, Error> {
    let reader = || Reader { whole: source, rest: source, unread: Vec::new(), fields, options };
    // A judge that says how many mazes follow need not have that among the fields.
    let top = lines::split_top(source).and_then(|(top, _)| numbers(top.text));
    let may_be_counted = options.has_cases() && top.is_some_and(|top| top.len() == 1);
    let ways: &[bool] = match (fields.is_counted, may_be_counted, fields.around_grid().0) {
        (true, ..) => &[true],
        (_, true, []) => &[true, false],
        (_, true, _) => &[false, true],
        _ => &[false],
    };
    first_success(ways.iter().map(|&is_counted| reader().all_cases(is_counted)))
}

struct Reader<'a, 'o> {
    whole: Source<'a>,
    rest: Source<'a>,
    /// The numbers of the current line that are still to be taken, last first.
    unread: Vec<&'a str>,
    fields: &'o Fields,
    options: &'o ReadOptions,
}

impl<'a> Reader<'a, '_> {
    /// The next line that has something in it, and the text below it.
    fn peek(&self) -> Option<(Line<'a>, Source<'a>)> {
        let mut below = sheet::past_empty_rows(self.rest);
        below.next_line().map(|line| (line, below))
    }

    fn at_the_end(&self, error: Error) -> Error {
        let text = self.whole.text;
        self.whole.point(error.with_hint("is the input cut off?"), &text[text.trim_end().len()..])
    }

    fn all_cases(mut self, is_counted: bool) -> Result<Vec<Case>, Error> {
        let mut notes = Notes::default();
        if is_counted || !self.fields.around_grid().0.is_empty() {
            self.skip_titles(&mut notes);
        }
        let mut most = if self.options.has_cases() { usize::MAX } else { 1 };
        if is_counted {
            let word = self.number(Field::Cases)?;
            let count = word.parse().ok().filter(|&count| count > 0);
            most = count.ok_or_else(|| self.whole.point(no_maze(), word))?;
        }
        let mut cases = Vec::new();
        while cases.len() < most && (cases.is_empty() || !self.is_over()) {
            if cases.len() == MAX_MAZES
                && let Some((line, _)) = self.peek()
            {
                return Err(line.point(too_many_mazes(), 0));
            }
            cases.push(self.case()?);
        }
        if is_counted && cases.len() < most {
            let (said, found) = (counted(most, "maze"), cases.len());
            return Err(self
                .at_the_end(Error::input(format!("the input promises {said}, and has {found}"))));
        }
        if let Some((_, below)) = self.peek().filter(|_| self.options.has_cases() && self.is_over())
        {
            self.rest = below;
        }
        if let Some((line, _)) = self.peek() {
            let hint = match self.options.has_cases() {
                true => message!("take it out, or mend the numbers above"),
                false => message!(
                    "mend the numbers above, or for several mazes use {}",
                    mention("cases")
                ),
            };
            return Err(line.point(Error::input("more follows the last row").with_hint(hint), 0));
        }
        cases[0].0.noted.append(notes);
        Ok(cases)
    }

    /// Words above the first numbers, as are copied along from a judge's page.
    fn skip_titles(&mut self, notes: &mut Notes) {
        let is_title = |line: &Line| {
            let is_foreign = |symbol: char| symbol.is_alphabetic() && !symbol.is_ascii();
            crate::read::text::title::has_word(line.text) || line.text.contains(is_foreign)
        };
        let (top, mut titles) = (self.rest, Vec::new());
        while let Some((line, below)) =
            self.peek().filter(|it| is_title(&it.0) && titles.len() < MAX_TITLES)
        {
            titles.push(format!("line {} was skipped as a title", line.number));
            self.rest = below;
        }
        match self.peek().and_then(|(line, _)| numbers(line.text)) {
            Some(_) => notes.extend(titles),
            None => self.rest = top,
        }
    }

    /// Whether the text ends here, or has a line of zeros in place of a size.
    fn is_over(&self) -> bool {
        let is_sized = self.fields.has(Field::Rows) || self.fields.ends_in_zeros;
        let is_zeros = |words: Vec<&str>| words.iter().all(|&word| word == "0");
        self.peek().is_none_or(|(line, _)| is_sized && numbers(line.text).is_some_and(is_zeros))
    }

    fn number(&mut self, field: Field) -> Result<&'a str, Error> {
        let lacks = || Error::input(format!("a number for {} should stand here", field.word()));
        if self.unread.is_empty() {
            let (line, below) = self.peek().ok_or_else(|| self.at_the_end(lacks()))?;
            self.unread =
                numbers(line.text).ok_or_else(|| line.point(self.with_form(lacks()), 0))?;
            self.unread.reverse();
            self.rest = below;
        }
        self.unread.pop().ok_or_else(lacks)
    }

    fn with_form(&self, error: Error) -> Error {
        let words: Vec<&str> = self.fields.items.iter().map(|item| item.field.word()).collect();
        let fields = mention("fields");
        error.with_hint(message!(
            "each maze is read as '{}'; {fields} gives another form",
            words.join(" ")
        ))
    }

    fn take(&mut self, items: &[Item], stated: &mut Stated<'a, '_>) -> Result<(), Error> {
        for &Item { field, .. } in items {
            let words: Result<Vec<_>, _> =
                (0..field.numbers()).map(|_| self.number(field)).collect();
            stated.take(field, &words?)?;
        }
        let Some(&word) = self.unread.last() else { return Ok(()) };
        Err(self.whole.point(self.with_form(Error::input("this number is one too many")), word))
    }

    fn case(&mut self) -> Result<Case, Error> {
        let (above, below) = self.fields.around_grid();
        let mut stated = Stated::new(self.whole, self.fields, self.options);
        self.take(above, &mut stated)?;
        let (source, table) = match (stated.rows, stated.cols) {
            (Some((rows, word)), Some((cols, _))) => {
                let rows = rows.saturating_mul(stated.floors());
                check_size(rows, cols).map_err(|error| self.whole.point(error, word))?;
                (self.whole, self.sized_table(rows, cols)?)
            }
            (rows, _) => {
                let source = self.block(rows.map(|rows| rows.0.saturating_mul(stated.floors())))?;
                (source, Table::find(source, &mut stated.options)?)
            }
        };
        self.take(below, &mut stated)?;
        stated.into_case(source, table)
    }

    fn sized_table(&mut self, rows: usize, cols: usize) -> Result<Table<'a>, Error> {
        let mut found = Vec::new();
        while found.len() < rows {
            let Some(line) = self.rest.next_line() else {
                let (said, found) = (counted(rows, "row"), found.len());
                return Err(self.at_the_end(Error::input(format!(
                    "the grid should have {said}, and has {found}"
                ))));
            };
            // A line of spaces as wide as the grid is a row where nothing else is floor.
            let is_floor = self.options.legend.named(" ").is_some() && line.text.len() == cols;
            if sheet::is_empty_row(line.text) && !is_floor {
                continue;
            }
            found.push(row_of(line.text, cols).map_err(|width| {
                let message =
                    format!("this row has {}, but should have {cols}", counted(width, "cell"));
                let error = self.with_form(Error::input(message));
                let is_turned = found.is_empty() && width == rows;
                line.point(
                    if is_turned {
                        error.with_further_hint("are rows and cols swapped?")
                    } else {
                        error
                    },
                    0,
                )
            })?);
        }
        let (named_ends, notes) = Default::default();
        Ok(Table { rows: found, cols, pads: false, starts_at_top: false, named_ends, notes })
    }

    /// The lines of a grid whose width is not stated. Where its height is not either, it runs up to
    /// the numbers that end the text, or that end its paragraph if there are several mazes.
    fn block(&mut self, rows: Option<usize>) -> Result<Source<'a>, Error> {
        let top = sheet::past_empty_rows(self.rest);
        let is_filled = |line: &Line| !sheet::is_empty_row(line.text);
        let goes_on = |line: &Line| rows.is_some() || !self.options.has_cases() || is_filled(line);
        let filled = || top.lines().take_while(goes_on).filter(is_filled);
        let lines_below = self.fields.around_grid().1.chunk_by(|_, next| !next.begins_line).count();
        let rows = rows.unwrap_or_else(|| filled().count().saturating_sub(lines_below));
        let last = rows.checked_sub(1).and_then(|last| filled().nth(last));
        let last = last.ok_or_else(|| self.at_the_end(Error::input("the grid lacks rows")))?;
        let start = top.offset_of(last.text);
        self.rest = Source { text: &top.text[start..], first_line: last.number };
        self.rest.next_line();
        Ok(Source { text: &top.text[..start + last.text.len()], ..top })
    }
}

/// The line as a row of so many cells, or else the number that it seems to have.
fn row_of(line: &str, cols: usize) -> Result<Row<'_>, usize> {
    let text = line.trim();
    let packed = Row { text, dialect: Dialect::Packed };
    let parted = match sheet::separator(text).filter(|&by| by != '\t') {
        Some(by) => {
            let dialect = Dialect::Delimited { by: by as u8, empty_is_floor: false };
            Row { text: text.trim_end_matches(by), dialect }
        }
        None => Row { text, dialect: Dialect::Spaced },
    };
    let has_gaps = text.contains(|symbol: char| symbol.is_whitespace() || ",;".contains(symbol));
    let words = if has_gaps || is_number(text) { parted.width() } else { 0 };
    if words == cols {
        return Ok(parted);
    }
    // Numbers with spaces between are never a row in which space is the floor.
    let may_be_packed = !has_gaps || text.contains(is_space) && numbers(text).is_none();
    let rows = [packed, Row { text: line, ..packed }];
    let fitting = rows.into_iter().find(|row| may_be_packed && row.width() == cols);
    fitting.ok_or_else(|| if has_gaps { words } else { packed.width() })
}
