//! Reading a large grid in each of its usual spellings, beside reading the file's bytes alone.

use std::time::Duration;

use mazeway::{Document, Maze, ReadOptions};

use crate::grids;
use crate::timing::{millis, timed};

const ROUNDS: usize = 5;

pub fn run(side: usize) -> std::io::Result<()> {
    let text = String::from_utf8(grids::make("braided", side, 1)).expect("a grid is ASCII");
    let expected: Maze = text.parse().expect("a grid is a maze");
    let digits = |between: &str| {
        let digit = |symbol| if symbol == grids::WALL { "1" } else { "0" };
        let row = |row: &str| row.bytes().map(digit).collect::<Vec<_>>().join(between);
        text.lines().map(row).collect::<Vec<_>>().join("\n")
    };
    let spellings: [(&str, &dyn Fn() -> String); 8] = [
        ("`#` and `.`", &|| text.clone()),
        ("with CRLF", &|| text.replace('\n', "\r\n")),
        ("space as the floor", &|| text.replace('.', " ")),
        ("0 and 1", &|| digits("")),
        ("with spaces between", &|| digits(" ")),
        ("with commas and spaces", &|| digits(", ")),
        ("under a title", &|| format!("A maze!\n\n{text}")),
        ("a JSON array of numbers", &|| format!("[[{}]]", digits(",").replace('\n', "],["))),
    ];
    println!(
        "| {side}², best of {ROUNDS}, in ms | MB | `Document::load` | `std::fs::read` alone |"
    );
    println!("|---|---|---|---|");
    let file = tempfile::NamedTempFile::new()?;
    for (name, spell) in spellings {
        std::fs::write(&file, spell())?;
        let (mut loading, mut reading, mut bytes) = (Duration::MAX, Duration::MAX, 0);
        for _ in 0..ROUNDS {
            let (document, time) = timed(|| Document::load(&file, &ReadOptions::default()));
            assert!(document.expect(name).maze() == &expected, "{name} gives another maze");
            loading = loading.min(time);
            let (read, time) = timed(|| std::fs::read(&file));
            (reading, bytes) = (reading.min(time), read?.len());
        }
        let (loading, reading) = (millis(loading), millis(reading));
        println!("| {name} | {} | {loading:.1} | {reading:.1} |", bytes >> 20);
    }
    Ok(())
}
