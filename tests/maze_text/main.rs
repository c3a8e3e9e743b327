//! Maze text as people bring it, and the errors for text that is no maze or not clearly one.

mod arrays;
mod disguises;
mod drawings;
mod ends;
mod guesses;
mod refusals;
mod round_trip;
mod rows;
mod symbols;
mod tables;

use mazeway::{Document, Error, ReadOptions};
use proptest::prelude::*;

fn read(text: impl AsRef<[u8]>) -> Result<Document, Error> {
    Document::read(text.as_ref(), &ReadOptions::default())
}

fn read_with(text: &str, set: impl FnOnce(&mut ReadOptions)) -> Result<Document, Error> {
    let mut options = ReadOptions::default();
    set(&mut options);
    Document::read(text.as_bytes(), &options)
}

fn with_legend(text: &str, legend: &str) -> Result<Document, Error> {
    read_with(text, |options| options.legend = legend.parse().unwrap())
}

#[track_caller]
fn assert_reads(text: &str, canonical: &str, note: &str) {
    let document = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!(document.maze().to_string(), canonical, "{text:?}");
    let notes = document.notes().join("\n");
    assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{text:?}: {notes}");
}

#[track_caller]
fn assert_fails(text: &str, (line, column): (usize, usize), words: &str) {
    let Err(error) = read(text) else { panic!("{text:?} was read") };
    assert_eq!((error.line(), error.column()), (Some(line), Some(column)), "{text:?}: {error}");
    assert!(error.to_string().contains(words), "{text:?}: {error}");
}

/// As [`assert_reads`], and with no doubt.
#[track_caller]
fn assert_sure(text: &str, canonical: &str, note: &str) {
    assert_reads(text, canonical, note);
    assert_eq!(read(text).unwrap().doubts(), [], "{text:?}");
}

#[track_caller]
fn assert_doubts(text: &str, kind: &str, words: &str) {
    let document = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let [doubt] = document.doubts() else { panic!("{text:?}: {:?}", document.notes()) };
    assert!(
        doubt.kind().to_string() == kind && doubt.message().contains(words),
        "{text:?}: {doubt}"
    );
    assert!(doubt.place().is_some(), "{text:?}");
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
