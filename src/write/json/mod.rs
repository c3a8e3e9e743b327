//! Answers as JSON: one object on one line, streamed, since a route may have millions of cells.

#[cfg(feature = "cli")]
mod reports;
mod solution;
mod spacing;
mod values;

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use self::values::DoubtJson;
use crate::layout::Doubt;

const BUFFER: usize = 64 << 10;

/// What every command's answer has around it.
#[derive(Serialize)]
struct Envelope<'a, A, B> {
    version: u32,
    #[serde(flatten)]
    answer: A,
    doubts: Vec<DoubtJson<'a>>,
    #[serde(flatten)]
    bulk: B,
}

/// Writes the fields of `answer` as one line, with the doubts about the maze that it is for.
pub(crate) fn write_line(
    out: &mut dyn Write,
    answer: impl Serialize,
    doubts: &[Doubt],
) -> io::Result<()> {
    write_with_bulk(out, answer, doubts, ())
}

/// The fields of `bulk` come last, where they bury nothing.
fn write_with_bulk(
    out: &mut dyn Write,
    answer: impl Serialize,
    doubts: &[Doubt],
    bulk: impl Serialize,
) -> io::Result<()> {
    // Serde writes a few bytes at a time, which must not each be a dynamic call.
    let mut out = BufWriter::with_capacity(BUFFER, out);
    let doubts = doubts.iter().map(DoubtJson::from).collect();
    let mut writer = serde_json::Serializer::with_formatter(&mut out, spacing::Spacing::default());
    Envelope { version: 1, answer, doubts, bulk }.serialize(&mut writer)?;
    out.write_all(b"\n")?;
    out.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
}
