//! Line art, pictures, and the maps of editors and robots, read through the public interface.

#![cfg(feature = "cli")]

mod arrows;
mod camera;
mod canvas;
mod contents;
#[path = "../common/dice.rs"]
mod dice;
mod files;
mod grids;
mod hard;
mod ldtk;
mod line_art;
mod outlines;
mod photos;
mod plan;
mod ros;
mod samples;
mod shapes;
mod tiled;
mod tiled_geometry;
mod tiled_marks;
#[cfg(feature = "vector")]
mod vector;

use dice::Dice;
use mazeway::{Cell, Document, DoubtKind, Error, ReadOptions};

/// Reads the file that each seed makes and judges the result. Files that fail are kept to look at.
/// `MAZEWAY_ROUNDS=20` tries twenty times as many.
fn for_seeds<Judge: FnOnce(&Document) -> Result<(), String>>(
    name: &str,
    count: u64,
    make: impl Fn(&mut Dice) -> (Vec<u8>, Judge),
) {
    let rounds = std::env::var("MAZEWAY_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let mut failures = Vec::new();
    for seed in 0..count * rounds {
        let (file, judge) = make(&mut Dice::new(seed));
        let verdict = read(&file).map_err(|error| error.to_string()).and_then(|document| {
            judge(&document).map_err(|fault| format!("{fault}: {:?}", document.notes()))
        });
        if let Err(fault) = verdict {
            std::fs::write(format!("{}/{name}-{seed}", env!("CARGO_TARGET_TMPDIR")), file).unwrap();
            failures.push(format!("{name}-{seed}: {fault}"));
        }
    }
    assert!(
        failures.is_empty(),
        "{} of {} failed:\n{}",
        failures.len(),
        count * rounds,
        failures.join("\n")
    );
}

fn ensure(holds: bool, fault: impl Into<String>) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}

fn read(file: impl AsRef<[u8]>) -> Result<Document, Error> {
    read_with(file, |_| {})
}

fn read_with(
    file: impl AsRef<[u8]>,
    set: impl FnOnce(&mut ReadOptions),
) -> Result<Document, Error> {
    let mut options = ReadOptions::default();
    set(&mut options);
    Document::read(file.as_ref(), &options)
}

fn options(settings: &[(&str, &str)]) -> ReadOptions {
    let mut options = ReadOptions::default();
    for (name, value) in settings {
        options.set(name, value).unwrap();
    }
    options
}

fn read_set(file: impl AsRef<[u8]>, settings: &[(&str, &str)]) -> Result<Document, Error> {
    Document::read(file.as_ref(), &options(settings))
}

/// `#` and `.`, with a space between rows.
fn walls(document: &Document) -> String {
    let maze = document.maze();
    let symbol = |at| if maze.cell(at) == Some(Cell::Wall) { '#' } else { '.' };
    let row = |row| (0..maze.cols()).map(|col| symbol((row, col))).collect();
    (0..maze.rows()).map(row).collect::<Vec<String>>().join(" ")
}

fn doubts(document: &Document) -> Vec<DoubtKind> {
    document.doubts().iter().map(mazeway::Doubt::kind).collect()
}

fn steps(document: &Document) -> Option<usize> {
    document.maze().solve().unwrap().route().map(mazeway::Route::steps)
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/cases/drawn/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[track_caller]
fn assert_refused(result: Result<Document, Error>, words: &str) -> Error {
    let error = result.map(|document| document.notes().to_vec()).expect_err(words);
    assert!(error.to_string().contains(words), "expected '{words}' in: {error}");
    error
}
