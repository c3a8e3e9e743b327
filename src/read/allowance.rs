//! How much of a long file is worth reading, so that an endless one is refused before it has taken
//! the memory. The format is told from the top, and the rest is counted as it comes.

use memchr::memchr_iter;

use super::source::{Source, decode};
use super::{InputFormat, ReadOptions, format_of_text, is_vector, text, whole_file_format};
use crate::error::Error;

/// A file no longer than this is read whole, and left to its reader to judge.
pub(super) const UNCHECKED: usize = 32 << 20;
/// The largest grid takes 3 GB as a matrix with commas and spaces.
pub(super) const MAX_BYTES: u64 = 4 << 30;
/// That grid at a byte a cell, with room for what stands around it.
const MAX_PACKED: u64 = (1 << 30) + UNCHECKED as u64;
pub(super) const MAX_VECTOR: u64 = 64 << 20;
const MAX_TILED: u64 = 1 << 30;
pub(super) const MAX_LDTK: u64 = 256 << 20;
const MAX_CASES: u64 = 256 << 20;
/// Four for each row of the tallest maze. Line art and a judge's lists may take four times that.
const MAX_LINES: usize = 1 << 18;
/// Sixty-four bytes for each cell of the widest row.
const MAX_LINE: usize = 4 << 20;

pub(super) struct Allowance {
    /// What the file was taken for, and the most bytes that one may have.
    what: &'static str,
    bytes: u64,
    tally: Option<Tally>,
}

/// Counts of what has been read. They are exact only to within a piece, and never too high.
#[derive(Default)]
struct Tally {
    /// Its rows are in brackets. Otherwise they are lines.
    is_array: bool,
    most_rows: usize,
    rows: usize,
    /// The items since the last bracket.
    items: usize,
    /// The bytes since the last line or item ended.
    unbroken: usize,
}

impl Allowance {
    /// `top` is the first [`UNCHECKED`] bytes. It is an error if they show that the file is no maze.
    pub(super) fn of(top: &[u8], options: &ReadOptions) -> Result<Self, Error> {
        let only_bytes = |what, bytes| Ok(Self { what, bytes, tally: None });
        let mut options = options.clone().with_preset_spelled_out();
        if options.input.or_else(|| whole_file_format(top)) == Some(InputFormat::Picture) {
            return match is_vector(top) {
                true => only_bytes("an SVG or PDF file", MAX_VECTOR),
                false => only_bytes("a picture of this size", picture_bytes(top)?),
            };
        }
        // The top may end in the middle of a character.
        let whole = (0..4).find_map(|cut| decode(&top[..top.len() - cut]).ok());
        let text = whole.map_or_else(|| decode(top), Ok)?;
        let source = Source::below_comments(&text, &mut options)?;
        let format = format_of_text(source, &options);
        match format {
            InputFormat::Tiled => return only_bytes("a Tiled map", MAX_TILED),
            InputFormat::Ldtk => return only_bytes("an LDtk project", MAX_LDTK),
            InputFormat::Ros => return only_bytes("a ROS map's YAML", UNCHECKED as u64),
            _ if options.has_cases() => return only_bytes("an input of several mazes", MAX_CASES),
            _ => {}
        }
        let is_array = format == InputFormat::Text && text::may_be_array(source, &options);
        let is_lengthy = format == InputFormat::LineArt || options.has_judges_form();
        let most_rows = if is_lengthy { 4 * MAX_LINES } else { MAX_LINES };
        // A judge's input has numbers below its rows, and line art several bytes to a cell.
        let is_packed = !is_array && !is_lengthy && {
            let is_cell = |byte: &u8| byte.is_ascii() && !b"\0 \t,;|".contains(byte);
            top[top.len() / 2..].iter().all(is_cell)
        };
        let (what, bytes) = match is_packed {
            true => ("a grid of one byte a cell", MAX_PACKED),
            false => ("a maze", MAX_BYTES),
        };
        Ok(Self { what, bytes, tally: Some(Tally { is_array, most_rows, ..Tally::default() }) })
    }

    pub(super) fn check_length(&self, length: u64) -> Result<(), Error> {
        check_length(self.what, length, self.bytes)
    }

    /// Counts the next piece of the file, which is far shorter than the longest line.
    pub(super) fn count(&mut self, piece: &[u8]) -> Result<(), Error> {
        self.tally.as_mut().map_or(Ok(()), |tally| tally.count(piece))
    }
}

impl Tally {
    fn count(&mut self, piece: &[u8]) -> Result<(), Error> {
        let past = |what, count, limit| Err(Error::limit(what, format!("{count} or more"), limit));
        // Counting one byte at a time runs on vectors, where looking for three stops at each.
        let count = |bytes: &[u8]| -> usize {
            bytes.iter().map(|&byte| memchr_iter(byte, piece).count()).sum()
        };
        let breaks = if self.is_array {
            // In a string of many rows, each ends with a backslash and an n.
            let (items, brackets) = (count(b",\n\\"), count(b"[{("));
            self.items = if brackets > 0 { 0 } else { self.items + items };
            self.rows += brackets;
            items + brackets
        } else {
            let lines = count(b"\n");
            let lines = if lines > 0 { lines } else { count(b"\r") };
            self.rows += lines;
            lines
        };
        self.unbroken = if breaks > 0 { 0 } else { self.unbroken + piece.len() };
        let [rows, length] = match self.is_array {
            true => ["too many lists in the array", "too many bytes in an item of the array"],
            false => ["too many lines", "too many bytes in a line"],
        };
        if self.rows > self.most_rows {
            past(rows, self.rows, self.most_rows)
        } else if self.items > 4 * MAX_LINES {
            past("too many items in a list of the array", self.items, 4 * MAX_LINES)
        } else if self.unbroken > MAX_LINE {
            past(length, self.unbroken, MAX_LINE)
        } else {
            Ok(())
        }
    }
}

/// `length` is what is known of the file so far.
pub(super) fn check_length(what: &str, length: u64, most: u64) -> Result<(), Error> {
    if length <= most {
        return Ok(());
    }
    Err(Error::limit(&format!("too many bytes in {what}"), format!("{length} or more"), most))
}

/// The longest file that a picture with this header could need.
#[cfg(feature = "pictures")]
fn picture_bytes(top: &[u8]) -> Result<u64, Error> {
    // Three samples of 16 bits in decimal take 18 bytes, and in binary with an alpha 8.
    let per_pixel = if matches!(top, [b'P', b'1'..=b'3', ..]) { 24 } else { 9 };
    let pixels = crate::layout::Decoded::pixels_by_header(top)?;
    // The rest is for metadata, and for an animation's other frames.
    Ok((pixels * per_pixel + 4 * UNCHECKED as u64).min(MAX_BYTES))
}

#[cfg(not(feature = "pictures"))]
fn picture_bytes(_: &[u8]) -> Result<u64, Error> {
    Err(super::not_built(InputFormat::Picture))
}
