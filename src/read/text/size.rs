//! The line that judges put above a grid: `N`, or `ROWS COLS`.

use crate::error::Error;
use crate::maze::check_size;
use crate::words::{mention, message};

#[derive(Clone, Copy, Debug)]
pub(super) struct SizeLine {
    rows: usize,
    cols: Option<usize>,
}

impl SizeLine {
    /// What the line says, if it has the form. It may yet be a row of digits.
    pub(super) fn parse(line: &str) -> Option<Self> {
        let number = |word: &str| {
            let is_plain = !word.starts_with('0') && word.bytes().all(|b| b.is_ascii_digit());
            word.parse().ok().filter(|_| is_plain)
        };
        let line = Some(line.trim()).filter(|line| line.len() < 48)?;
        let words = line.split(|c: char| c.is_whitespace() || ",;x×".contains(c));
        let mut words = words.filter(|word| !word.is_empty());
        if !line.starts_with(char::is_numeric) || !line.ends_with(char::is_numeric) {
            return None;
        }
        let rows = number(words.next()?)?;
        let cols = match words.next() {
            Some(word) => Some(number(word)?),
            None => None,
        };
        words.next().is_none().then_some(Self { rows, cols })
    }

    pub(super) fn fits(self, rows: usize, cols: usize) -> bool {
        self.rows == rows && self.cols.is_none_or(|said| said == cols)
    }

    /// The error for a grid that does not fit this line, which is line `number` of the file.
    pub(super) fn mismatch(self, rows: usize, cols: usize, number: usize) -> Error {
        let skip = message!(
            "mend the size line, or pass over it with {}",
            mention("skip-lines").with(number)
        );
        let said = match self.cols {
            Some(cols) => format!("{} rows and {cols} columns", self.rows),
            None => format!("{} rows", self.rows),
        };
        // A lone number of zeros and ones is likelier a row of a matrix than a size past the limit.
        let is_row = self.cols.is_none() && said.trim_matches(['0', '1']) == " rows";
        if let Err(limit) = check_size(self.rows, self.cols.unwrap_or(1))
            && !is_row
        {
            return limit.with_hint(skip);
        }
        let hint = match self.cols {
            Some(_) if self.fits(cols, rows) => message!(
                "rows come before columns, but for {}; or {skip}",
                mention("fields").quoting("cols rows")
            ),
            None if is_row => message!("if it is a row, make it as long as the rest; else {skip}"),
            _ => skip,
        };
        let message = format!("the size line says {said}, but the grid below is {rows}×{cols}");
        Error::input(message).with_hint(hint)
    }
}
