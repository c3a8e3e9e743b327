//! A big file whose rows are all alike, read as it streams by.
//!
//! Reading a file whole costs a page fault for every 4 KB, which takes several times as long as
//! classifying it. Here it passes through one small buffer. At anything out of the ordinary this
//! reader gives up, and the general one reads the text, or says what is wrong with it.

use std::io::{self, BufRead, Read};

use super::dialect::{self, Pitch};
use super::grid::Grid;
use super::size::SizeLine;
use super::{faults, guess};
use crate::error::Error;
use crate::layout::{Document, Notes};
use crate::maze::check_size;
use crate::read::{ReadOptions, Source};

/// Holds the longest row, and stays in the processor's cache.
pub(in crate::read) const BUFFER: usize = 256 << 10;
/// A narrower row could be a size line.
const MIN_COLS: usize = 64;

/// The shape that the first row promises for all.
pub(in crate::read) struct Shape {
    /// The bytes above the first row.
    offset: usize,
    /// The bytes of a row without its line break.
    length: usize,
    line_break: &'static [u8],
    pitch: Pitch,
    cols: usize,
    matrix: bool,
    size: Option<SizeLine>,
}

impl Shape {
    /// Looks at the top of a text, of which `source` is the part below the comments.
    pub(in crate::read) fn of(
        top: &str,
        mut source: Source,
        options: &ReadOptions,
    ) -> Option<Self> {
        let mut row = source.next_line()?.text;
        let size = SizeLine::parse(row).filter(|_| !options.exact);
        if size.is_some() {
            row = source.next_line()?.text;
        }
        let offset = row.as_ptr().addr() - top.as_ptr().addr();
        let breaks = [&b"\n"[..], b"\r\n"];
        let after = &top.as_bytes()[offset + row.len()..];
        let line_break = breaks.into_iter().find(|ending| after.starts_with(ending))?;
        let parts =
            |by: u8| !options.exact && options.legend.named(&char::from(by).to_string()).is_none();
        let (pitch, step) = match *row.as_bytes() {
            [_, by @ (b',' | b';'), b' ', ..] if parts(by) => (Pitch::Three(by), 3),
            [_, by @ (b',' | b';' | b'\t'), ..] if parts(by) && parts(b' ') => (Pitch::Two(by), 2),
            _ if dialect::alternates(row.trim_end()) && parts(b' ') => (Pitch::Two(b' '), 2),
            [b' ', ..] | [] => return None,
            _ => (Pitch::One, 1),
        };
        let cols = row.len().div_ceil(step);
        let matrix = row.bytes().step_by(step).all(|byte| matches!(byte, b'0' | b'1'));
        let shape = Self { offset, length: row.len(), line_break, pitch, cols, matrix, size };
        (cols >= MIN_COLS && (row.len() - 1) % step == 0).then_some(shape)
    }

    /// Visits each of `rows` rows while `visit` accepts them, and tells if that was all of the text.
    fn each_row(
        &self,
        mut reader: impl BufRead,
        rows: usize,
        mut visit: impl FnMut(usize, &[u8]) -> bool,
    ) -> io::Result<bool> {
        let stride = self.length + self.line_break.len();
        let mut straddling = Vec::new();
        for row in 0..rows {
            let is_last = row + 1 == rows;
            let mut take = |line: &[u8]| {
                line.split_at_checked(self.length).is_some_and(|(cells, ending)| {
                    (ending == self.line_break || is_last && ending.is_empty()) && visit(row, cells)
                })
            };
            let taken = if let Some(line) = reader.fill_buf()?.get(..stride) {
                let taken = take(line);
                reader.consume(stride);
                taken
            } else {
                straddling.clear();
                reader.by_ref().take(stride as u64).read_to_end(&mut straddling)?;
                take(&straddling)
            };
            if !taken {
                return Ok(false);
            }
        }
        let mut rest = Vec::new();
        reader.take(stride as u64).read_to_end(&mut rest)?;
        Ok(rest.len() < stride && rest.iter().all(|byte| b"\r\n".contains(byte)))
    }

    /// Reads a text of `length` bytes, unless it proves not to be clean.
    pub(in crate::read) fn read(
        &self,
        mut reader: impl BufRead,
        length: u64,
        options: &ReadOptions,
    ) -> Option<Result<Document, Error>> {
        reader.consume(self.offset);
        let ending = self.line_break.len() as u64;
        let rows =
            (length + ending).checked_sub(self.offset as u64)? / (self.length as u64 + ending);
        let rows = usize::try_from(rows).ok().filter(|&rows| rows > 0)?;
        if self.size.is_some_and(|size| !size.fits(rows, self.cols)) {
            return None;
        }
        if let Err(limit) = check_size(rows, self.cols) {
            // The rows are counted first, lest the error name a size that the file does not have.
            let is_ascii = |_, cells: &[u8]| cells.is_ascii();
            return self.each_row(reader, rows, is_ascii).ok()?.then_some(Err(limit));
        }
        let mut grid = Grid::new(rows, self.cols, &options.legend, self.matrix).ok()?;
        let put = |row: usize, cells: &[u8]| {
            let is_blank_end = row + 1 == rows && cells.trim_ascii().is_empty();
            !is_blank_end && grid.put_bytes(row, cells, self.pitch)
        };
        let is_clean = self.each_row(reader, rows, put).ok()?
            && (!self.matrix || grid.is_binary())
            && self.has_plain_spaces(&grid, options)
            && faults::first(&grid, options).is_none()
            && !guess::is_wanted(&grid, options);
        is_clean.then(|| grid.into_document(options, Notes::default(), &[]))
    }

    /// Whether any spaces are beyond doubt: separators beside another floor, or the only floor.
    fn has_plain_spaces(&self, grid: &Grid, options: &ReadOptions) -> bool {
        let symbols: Vec<&str> = grid.kinds().iter().map(|kind| &*kind.symbol).collect();
        let has_floor = dialect::has_floor(&symbols, &options.legend);
        let has_digit = symbols.iter().any(|symbol| dialect::is_number(symbol));
        match self.pitch {
            Pitch::One => options.exact || !symbols.contains(&" ") || !has_floor && !has_digit,
            _ => has_floor,
        }
    }
}
