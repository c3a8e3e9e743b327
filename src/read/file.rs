//! Files and pipes, and the short cut for a big clean grid.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use super::allowance::{Allowance, MAX_BYTES, UNCHECKED, check_length};
use super::text::clean::{BUFFER, Shape};
use super::{InputFormat, ReadOptions, Source, finish, text_format, unreadable, whole_file_format};
use crate::error::Error;
use crate::grid::memory::expecting_refusal;
use crate::layout::Document;

pub(crate) fn from_file(
    mut file: File,
    path: Option<&Path>,
    options: &ReadOptions,
) -> Result<Vec<Document>, Error> {
    let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
    let Some((size, start)) = size.zip(file.stream_position().ok()) else {
        return from_stream(file, 0, path, options);
    };
    let length = size.saturating_sub(start);
    check_length("a maze", length, MAX_BYTES)?;
    if length > BUFFER as u64 {
        if let Some(read) = clean_grid(BufReader::with_capacity(BUFFER, &file), length, options) {
            return read;
        }
        file.seek(SeekFrom::Start(start)).map_err(unreadable)?;
    }
    from_stream(file, length, path, options)
}

/// `expected` is the length of the stream, or 0 if that is not known.
pub(crate) fn from_stream(
    mut stream: impl Read,
    expected: u64,
    path: Option<&Path>,
    options: &ReadOptions,
) -> Result<Vec<Document>, Error> {
    let mut bytes = Vec::new();
    reserve(&mut bytes, expected.min(UNCHECKED as u64))?;
    // No format begins with this many zeros, and the error needs no more of them.
    if fill(&mut stream, &mut bytes, BUFFER)?
        && bytes.iter().any(|&byte| byte != 0)
        && fill(&mut stream, &mut bytes, UNCHECKED - BUFFER)?
    {
        let mut allowance = Allowance::of(&bytes, options)?;
        bytes.chunks(BUFFER).try_for_each(|piece| allowance.count(piece))?;
        allowance.check_length(expected)?;
        let (mut has_more, left) = (true, expected.saturating_sub(UNCHECKED as u64));
        // Without room for all of it, what follows may still show a better reason to refuse it.
        let _ = reserve(&mut bytes, left + BUFFER as u64);
        while has_more {
            let counted = bytes.len();
            has_more = fill_sparingly(&mut stream, &mut bytes)?;
            allowance.count(&bytes[counted..])?;
            allowance.check_length(bytes.len() as u64)?;
        }
    }
    super::read(bytes.into(), path, options)
}

/// Reads a file that is no maze, or else standard input. `what` names it if it has too many bytes.
#[cfg(feature = "cli")]
pub(crate) fn read_at_most(path: Option<&Path>, most: u64, what: &str) -> Result<Vec<u8>, Error> {
    let mut stream: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path).map_err(unreadable)?),
        None => Box::new(std::io::stdin().lock()),
    };
    let (mut bytes, mut has_more) = (Vec::new(), true);
    while has_more {
        has_more = fill_sparingly(&mut stream, &mut bytes)?;
        check_length(what, bytes.len() as u64, most.min(MAX_BYTES))?;
    }
    Ok(bytes)
}

/// Adds `count` bytes, and tells if there were that many.
fn fill(stream: impl Read, bytes: &mut Vec<u8>, count: usize) -> Result<bool, Error> {
    Ok(stream.take(count as u64).read_to_end(bytes).map_err(unreadable)? == count)
}

/// Adds one buffer. Room grows by a quarter, since doubling would ask for twice any limit.
fn fill_sparingly(stream: impl Read, bytes: &mut Vec<u8>) -> Result<bool, Error> {
    if bytes.capacity() - bytes.len() < BUFFER {
        reserve(bytes, (bytes.len() / 4).max(BUFFER) as u64)?;
    }
    fill(stream, bytes, BUFFER)
}

fn reserve(bytes: &mut Vec<u8>, more: u64) -> Result<(), Error> {
    let more = usize::try_from(more).unwrap_or(usize::MAX);
    expecting_refusal(|| bytes.try_reserve_exact(more)).map_err(|error| unreadable(error.into()))
}

/// What the general readers would give, if this is a wide grid with nothing odd about it.
pub(super) fn clean_grid(
    mut reader: impl BufRead,
    length: u64,
    options: &ReadOptions,
) -> Option<Result<Vec<Document>, Error>> {
    let bytes = reader.fill_buf().ok()?;
    let bytes = &bytes[..bytes.len().min(BUFFER)];
    let top = str::from_utf8(&bytes[..=memchr::memrchr(b'\n', bytes)?]).ok()?;
    let mut options = options.clone().with_preset_spelled_out();
    let source =
        Source::below_comments(top.strip_prefix('\u{feff}').unwrap_or(top), &mut options).ok()?;
    let shape = Shape::of(top, source, &options).filter(|_| !options.has_judges_form())?;
    let format = options.input.or_else(|| whole_file_format(bytes));
    if format.unwrap_or_else(|| text_format(source, &options)) != InputFormat::Text {
        return None;
    }
    options.check_suits(InputFormat::Text).ok()?;
    let document = shape.read(reader, length, &options)?;
    Some(document.and_then(|document| finish(document, options, 0)).map(|only| vec![only]))
}
