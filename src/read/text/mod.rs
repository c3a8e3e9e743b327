//! Maze text: one symbol a cell, as a grid, a matrix or a pasted array.
//!
//! [`lines`] or [`array`] finds the rows, a [`dialect`] splits each into symbols, [`grid`] turns
//! those into cells, and [`ends`] infers the ends. What has [`faults`] by the standard legend is
//! read by the one that [`guess`] finds, or else refused. [`clean`] does the first steps for a big,
//! regular file as it streams by, and [`judged`] finds the rows in a judge's input.

mod array;
pub(super) mod clean;
mod dialect;
pub(super) mod ends;
mod faults;
mod gaps;
mod grid;
mod guess;
pub(super) mod judged;
mod lines;
mod markdown;
mod named;
mod polarity;
mod sheet;
mod size;
mod sokoban;
mod surroundings;
#[cfg(test)]
mod tests;
mod title;
mod tokens;
mod trim;

use self::dialect::Row;
use self::faults::Fault;
use self::grid::Grid;
use self::guess::Guess;
pub(super) use self::markdown::is_table;
use self::named::NamedEnd;
use super::{ReadOptions, Source, Symbol};
use crate::error::Error;
use crate::grid::Pos;
use crate::layout::{Document, InputFormat, Legend, Notes};
use crate::words::{counted, mention, message};

/// The rows of a maze, still as text.
struct Table<'a> {
    /// Never empty.
    rows: Vec<Row<'a>>,
    cols: usize,
    /// Space is the floor, so a short row has only lost its trailing spaces.
    pads: bool,
    /// The first row is the first line of the text, so it might have been meant as a title.
    starts_at_top: bool,
    named_ends: Vec<NamedEnd>,
    notes: Notes,
}

/// A header line below a title adds to `options`.
pub(super) fn read(source: Source, options: &mut ReadOptions) -> Result<Document, Error> {
    from_table(source, Table::find(source, options)?, options)
}

/// Whether a text that begins so may be an array.
pub(super) fn may_be_array(top: Source, options: &ReadOptions) -> bool {
    let is_quote = |symbol| tokens::closing_quotes(symbol).is_some();
    array::find(top, options).is_some() || top.text.trim_start().starts_with(is_quote)
}

/// Each symbol of the grid, with its meaning where that is clear.
pub(super) fn symbols(source: Source, options: &mut ReadOptions) -> Result<Vec<Symbol>, Error> {
    let table = Table::find(source, options)?;
    let (grid, _, guess) = table.survey(source, &options.legend, options)?;
    let guess = guess.filter(|guess| !guess.is_unclear);
    let symbols = grid.kinds().iter().map(|kind| {
        let guessed = guess.as_ref().and_then(|guess| guess.legend.named(&kind.symbol));
        (kind.symbol.clone(), guessed.or(kind.meaning.clone()).map(|meaning| meaning.to_string()))
    });
    Ok(symbols.collect())
}

fn from_table(source: Source, table: Table, options: &mut ReadOptions) -> Result<Document, Error> {
    let legend = options.legend.clone();
    let (grid, fault, guess) = table.survey(source, &legend, options)?;
    if let Some(guess) = guess.as_ref().filter(|guess| !guess.is_unclear)
        && (fault.is_some() || guess.mends(&grid, options))
        && let Some(document) = read_by_guess(source, &table, guess, options)?
    {
        return Ok(document);
    }
    match fault {
        Some(fault) => {
            let mut error = guess.iter().fold(fault.error, |error, guess| guess.suggest(error));
            let has_any = |symbols: &str| {
                grid.kinds().iter().any(|it| !it.named && symbols.contains(&it.symbol))
            };
            if ["#", "$*", "@+"].into_iter().all(has_any) {
                let preset = mention("preset").with("sokoban");
                error = error.with_further_hint(message!("if it is a Sokoban level, use {preset}"));
            }
            Err(table.blame(source, fault.at, error))
        }
        None => grid.into_document(options, table.notes, &table.named_ends),
    }
}

/// `None` if the guess leaves a fault.
fn read_by_guess(
    source: Source,
    table: &Table,
    guess: &Guess,
    options: &mut ReadOptions,
) -> Result<Option<Document>, Error> {
    let mut guessed = options.clone();
    guessed.legend.extend(&guess.legend);
    // Spaces counted for as long as they seemed to be the floor.
    let again = (table.pads && guess.names_floor).then(|| Table::find(source, &mut guessed));
    let again = again.transpose()?;
    let table = again.as_ref().unwrap_or(table);
    let grid = table.fill(source, &guessed.legend, guess.is_matrix)?;
    if faults::first(&grid, options).is_some() {
        return Ok(None);
    }
    if guess.ends_anywhere && !options.has_exit() {
        options.set("exit", "anywhere")?;
    }
    let mut notes = table.notes.clone();
    guess.tell(&mut notes);
    grid.into_document(options, notes, &table.named_ends).map(Some)
}

fn no_maze() -> Error {
    Error::input("there is no maze in the input").with_hint("a maze is rows of symbols, as in S.#E")
}

impl<'a> Table<'a> {
    fn find(source: Source<'a>, options: &mut ReadOptions) -> Result<Self, Error> {
        match array::find(source, options) {
            Some(start) => array::table(source, start, &options.legend),
            None if options.input == Some(InputFormat::Sokoban) => {
                sokoban::table(source, &options.legend)
            }
            None => lines::table(source, options),
        }
    }

    /// The grid by this legend, its first fault, and a better legend where one is wanted.
    fn survey<'o>(
        &self,
        source: Source,
        legend: &'o Legend,
        options: &ReadOptions,
    ) -> Result<(Grid<'o>, Option<Fault>, Option<Guess>), Error> {
        let mut grid = self.fill(source, legend, self.rows[0].is_binary())?;
        if grid.is_matrix() && !grid.is_binary() {
            drop(grid);
            grid = self.fill(source, legend, false)?;
        }
        let fault = faults::first(&grid, options);
        let is_wanted = fault.is_some() || guess::is_wanted(&grid, options);
        Ok((grid, fault, is_wanted.then(|| Guess::of(self, options)).flatten()))
    }

    fn fill<'o>(
        &self,
        source: Source,
        legend: &'o Legend,
        matrix: bool,
    ) -> Result<Grid<'o>, Error> {
        let mut grid = Grid::new(self.rows.len(), self.cols, legend, matrix)?;
        for (index, row) in self.rows.iter().enumerate() {
            let pitch = row.pitch(self.cols);
            if pitch.is_some_and(|pitch| grid.put_bytes(index, row.text.as_bytes(), pitch)) {
                continue;
            }
            let mut found = 0;
            row.each_cell(|symbol, _| {
                if found < self.cols {
                    grid.put(Pos::new(index, found), symbol);
                }
                found += 1;
            });
            if found != self.cols && !self.pads {
                return Err(self.uneven(source));
            }
            (found..self.cols).for_each(|col| grid.put(Pos::new(index, col), " "));
        }
        Ok(grid)
    }

    /// Names the first row that is not of the commonest length.
    fn uneven(&self, source: Source) -> Error {
        let widths: Vec<usize> = self.rows.iter().map(Row::width).collect();
        let mut sorted = widths.clone();
        sorted.sort_unstable();
        let runs = sorted.chunk_by(|a, b| a == b);
        let commonest = runs.max_by_key(|run| (run[0] > 0, run.len(), run[0] == self.cols));
        let (usual, others) = commonest.map_or((0, 0), |run| (run[0], run.len()));
        let row = widths.iter().position(|&width| width != usual).unwrap_or(0);
        let found = widths[row];
        let cells = counted(found, "cell");
        let others = if others == 1 { "another has" } else { "the others have" };
        let error = Error::input(format!("this row has {cells}, but {others} {usual}"));
        let hint = match found {
            0 => message!("take the blank line out: a file holds one maze"),
            _ if self.rows.iter().any(|row| row.text.contains(' '))
                || source.lines().any(|line| line.text.ends_with(' ')) =>
            {
                message!(
                    "make every row as long; if each character is a cell, spaces too, use {}",
                    mention("exact")
                )
            }
            _ => message!("make every row as long"),
        };
        self.blame(source, Pos::new(row, found.min(usual)), error.with_hint(hint))
    }

    /// Makes an error point at a cell, or at the end of a row that is too short to have it.
    fn blame(&self, source: Source, at: Pos, mut error: Error) -> Error {
        let row = self.rows[at.row];
        let (mut place, mut col) = (&row.text[row.text.len()..], 0);
        row.each_cell(|_, text| {
            if col == at.col {
                place = text;
            }
            col += 1;
        });
        // The letters of a title pass for keys and doors, so the fault may show further down.
        let top = self.rows[0].text;
        let has_word = top.as_bytes().windows(3).any(|word| {
            word[0].is_ascii_uppercase() && word[1..].iter().all(u8::is_ascii_lowercase)
        });
        if (at.row == 0 || has_word) && self.starts_at_top && self.rows.len() > 1 {
            let lines = source.line_of(top).number;
            let which = if at.row == 0 { "this line".into() } else { format!("line {lines}") };
            let skip = mention("skip-lines").with(lines);
            error = error.with_further_hint(message!("if {which} is a title, use {skip}"));
        }
        let words = || top.split_whitespace();
        if at.row == 0
            && words().nth(1).is_some()
            && words().all(dialect::is_number)
            && row.dialect == dialect::Dialect::Packed
        {
            error = error.with_further_hint(message!(
                "{} says what numbers above a grid are",
                mention("fields")
            ));
        }
        source.point(error, place)
    }
}
