//! Text as lines that know their place in the file.

use std::borrow::Cow;

use super::{ReadOptions, header};
use crate::error::Error;
use crate::layout::Place;

/// The text as UTF-8 without a byte order mark. It is copied only if it was UTF-16.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let (units, big_endian) = match bytes {
        [0xff, 0xfe, rest @ ..] => (rest, false),
        [0xfe, 0xff, rest @ ..] => (rest, true),
        [1..=0xff, 0] | [1..=0xff, 0, 1..=0xff, 0, ..] => (bytes, false),
        [0, 1..=0xff] | [0, 1..=0xff, 0, 1..=0xff, ..] => (bytes, true),
        _ => {
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            return str::from_utf8(bytes).map(Cow::Borrowed).map_err(|error| {
                undecodable(&String::from_utf8_lossy(&bytes[..error.valid_up_to()]), "UTF-8")
            });
        }
    };
    let (pairs, odd_byte) = units.as_chunks::<2>();
    let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    let mut text = String::with_capacity(pairs.len());
    for symbol in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        text.push(symbol.map_err(|_| undecodable(&text, "UTF-16"))?);
    }
    if odd_byte.is_empty() { Ok(Cow::Owned(text)) } else { Err(undecodable(&text, "UTF-16")) }
}

fn undecodable(before: &str, encoding: &str) -> Error {
    let line = before.rsplit('\n').next().unwrap_or_default();
    let number = 1 + memchr::memchr_iter(b'\n', before.as_bytes()).count();
    Error::input(format!("the text is not valid {encoding} here"))
        .at(number, line.chars().count() + 1, &format!("{line}\u{fffd}"))
        .with_hint("if this is a maze in text, save it as UTF-8")
}

/// A run of whole lines.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Source<'a> {
    pub text: &'a str,
    /// The number in the file, from 1, of the first of them.
    pub first_line: usize,
}

/// One line, without its line break.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub text: &'a str,
    pub number: usize,
}

impl<'a> Source<'a> {
    /// Passes over skipped lines, and the comments and blank lines at the top. A header line among
    /// them adds to `options`.
    pub(super) fn below_comments(text: &'a str, options: &mut ReadOptions) -> Result<Self, Error> {
        let mut source = Self { text, first_line: 1 };
        std::iter::from_fn(|| source.next_line()).take(options.skip_lines).for_each(drop);
        source.past_comments(options)
    }

    /// Passes over comments and empty lines. A line of spaces stays if it could be the first row.
    pub(super) fn past_comments(mut self, options: &mut ReadOptions) -> Result<Self, Error> {
        // Where semicolons part the cells, a row whose first cell is empty begins with one too.
        let mut texts = self.lines().map(|line| line.text.trim_start());
        let grid = texts.find(|text| !text.is_empty() && !text.starts_with(';'));
        let is_row = |text: &str| {
            text.split(';').all(|cell| cell.trim().chars().nth(1).is_none())
                && grid.is_some_and(|row| {
                    row.split(';').take(text.len() + 2).count() == text.split(';').count()
                })
        };
        let mut ahead = self;
        while let Some(line) = ahead.next_line() {
            let text = line.text.trim_start();
            if text.starts_with(';') && !is_row(text) {
                header::read(line, options)?;
            } else if !text.is_empty() {
                break;
            } else if !line.text.is_empty() {
                continue;
            }
            self = ahead;
        }
        Ok(self)
    }

    /// Where a part of this text begins in it.
    pub(super) fn offset_of(self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The line on which a part of this text begins.
    pub(super) fn line_of(self, part: &str) -> Line<'a> {
        let offset = self.offset_of(part);
        let begun = self.lines().take_while(|line| self.offset_of(line.text) <= offset);
        begun.last().unwrap_or(Line { text: self.text, number: self.first_line })
    }

    /// Makes an error point at where a part of this text begins.
    pub(super) fn point(self, error: Error, part: &str) -> Error {
        let line = self.line_of(part);
        line.point(error, (self.offset_of(part) - self.offset_of(line.text)).min(line.text.len()))
    }

    /// Where a part of this text begins, for a doubt.
    pub(super) fn place(self, part: &str) -> Place {
        let line = self.line_of(part);
        line.place((self.offset_of(part) - self.offset_of(line.text)).min(line.text.len()))
    }

    /// Takes the first line off. Lines end in LF, CRLF or CR.
    pub(crate) fn next_line(&mut self) -> Option<Line<'a>> {
        if self.text.is_empty() {
            return None;
        }
        let end = memchr::memchr2(b'\n', b'\r', self.text.as_bytes()).unwrap_or(self.text.len());
        let (text, rest) = self.text.split_at(end);
        let line = Line { text, number: self.first_line };
        self.text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest);
        self.first_line += 1;
        Some(line)
    }

    pub(crate) fn lines(mut self) -> impl Iterator<Item = Line<'a>> + Clone {
        std::iter::from_fn(move || self.next_line())
    }
}

impl Line<'_> {
    /// The character that starts at this byte of the line.
    pub(crate) fn place(self, byte: usize) -> Place {
        Place::Text { line: self.number, column: self.text[..byte].chars().count() + 1 }
    }

    /// Makes an error point at the character that starts at this byte of the line.
    pub(crate) fn point(self, error: Error, byte: usize) -> Error {
        error.at(self.number, self.text[..byte].chars().count() + 1, self.text)
    }
}
