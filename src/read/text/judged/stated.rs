//! What the values around one grid say.

use super::Case;
use crate::error::Error;
use crate::grid::Pos;
use crate::layout::{Axis, End, Field, Fields};
use crate::read::text::{Table, from_table};
use crate::read::{ReadOptions, Source};
use crate::settings::{Setting, Value};
use crate::words::counted;

/// A whole number, and the text that it is written as.
pub(super) type Number<'a> = (usize, &'a str);

pub(super) struct Stated<'a, 'f> {
    source: Source<'a>,
    fields: &'f Fields,
    pub rows: Option<Number<'a>>,
    pub cols: Option<Number<'a>>,
    /// By the end, and then by the axis.
    ends: [[Option<Number<'a>>; 3]; 2],
    pub options: ReadOptions,
}

impl<'a, 'f> Stated<'a, 'f> {
    pub(super) fn new(source: Source<'a>, fields: &'f Fields, options: &ReadOptions) -> Self {
        let (ends, options) = (Default::default(), options.clone());
        Self { source, fields, rows: None, cols: None, ends, options }
    }

    pub(super) fn floors(&self) -> usize {
        self.options.get("floors").unwrap_or(1)
    }

    /// Takes as many words as the field has numbers. What the options give already stays.
    pub(super) fn take(&mut self, field: Field, words: &[&'a str]) -> Result<(), Error> {
        let source = self.source;
        let number = |word: &'a str| match word.parse() {
            Ok(number) => Ok((number, word)),
            Err(_) => {
                let what = field.word();
                let message = format!("{what} is a whole number of 0 or more, and not '{word}'");
                Err(source.point(Error::input(message), word))
            }
        };
        match (field, words) {
            (Field::Rows, &[word]) => self.rows = Some(number(word)?),
            (Field::Cols, &[word]) => self.cols = Some(number(word)?),
            (Field::Side, &[word]) => [self.rows, self.cols] = [Some(number(word)?); 2],
            (Field::Rule(name), &[word]) => {
                let setting = Setting::row(name);
                let value = setting.kind.parse(word).map_err(|error| {
                    source.point(Error::input(format!("{name}: {}", error.message())), word)
                })?;
                if self.options.value(setting).is_none() {
                    self.options.put(setting, value);
                }
            }
            (Field::End(end), &[row, col]) => {
                self.take(Field::Coordinate(end, Axis::Row), &[row])?;
                self.take(Field::Coordinate(end, Axis::Col), &[col])?;
            }
            (Field::Coordinate(end, axis), &[word]) => {
                self.ends[end as usize][axis as usize] = Some(number(word)?);
            }
            _ => {}
        }
        Ok(())
    }

    /// Reads the grid, whose text is in `source`, with all that is stated of it.
    pub(super) fn into_case(mut self, source: Source<'a>, table: Table<'a>) -> Result<Case, Error> {
        let (floors, cols) = (self.floors(), table.cols);
        let height = table.rows.len() / floors;
        for (said, found, what) in [(self.rows, height, "row"), (self.cols, cols, "column")] {
            if let Some((said, word)) = said.filter(|&(said, _)| said != found) {
                let message =
                    format!("this says {}, but the grid has {found}", counted(said, what));
                return Err(self.source.point(Error::input(message), word));
            }
        }
        for end in End::BOTH {
            let setting = Setting::row(end.name());
            if let Some(at) = self.place(end, [floors, height, cols])?
                && self.options.value(setting).is_none()
            {
                self.options.put(setting, Value::Cells(vec![at]));
            }
        }
        self.options.check_fields_are_met()?;
        Ok((from_table(source, table, &mut self.options)?, self.options))
    }

    fn place(&self, end: End, sizes: [usize; 3]) -> Result<Option<Pos>, Error> {
        let (given, origin) = (self.ends[end as usize], self.fields.origin);
        let [floor, Some(_), Some(_)] = given else { return Ok(None) };
        // Without a floor of its own, a row is one of the whole stack.
        let sizes = if floor.is_some() { sizes } else { [1, sizes[0] * sizes[1], sizes[2]] };
        let mut at = [0; 3];
        for (axis, name) in ["floor", "row", "column"].into_iter().enumerate() {
            let Some((number, word)) = given[axis] else { continue };
            let span = origin..origin + sizes[axis];
            if !span.contains(&number) {
                let (end, last) = (end.name(), span.end.saturating_sub(1));
                let message =
                    format!("the {end}'s {name} is {number}, but they run from {origin} to {last}");
                let hint =
                    format!("if places count from {0}, say from-{0} among the fields", 1 - origin);
                return Err(self.source.point(Error::input(message).with_hint(hint), word));
            }
            at[axis] = number - origin;
        }
        Ok(Some(Pos::new(at[0] * sizes[1] + at[1], at[2])))
    }
}
