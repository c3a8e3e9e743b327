//! The streaming reader against the general one. What users see is tested in `tests/maze_text.rs`.

use std::io::BufReader;

use crate::error::Error;
use crate::layout::Document;
use crate::maze::Maze;
use crate::read::file::clean_grid;
use crate::read::{ReadOptions, finish, read_text};
use crate::search::reference::Dice;

fn outcome(read: Result<Document, Error>) -> Result<(Maze, Vec<String>), Error> {
    read.map(|document| (document.maze, document.notes))
}

fn general(bytes: &[u8], options: &ReadOptions) -> Result<(Maze, Vec<String>), Error> {
    let mut options = options.clone().with_preset_spelled_out();
    outcome(read_text(bytes, None, &mut options).and_then(|mut cases| {
        let (document, options) = cases.remove(0);
        finish(document, options, 0)
    }))
}

fn wide_text(dice: &mut Dice) -> String {
    let (rows, cols) = (2 + dice.below(6), dice.pick(&[64, 65, 100, 127, 128, 129, 200]));
    let symbols = dice.pick(&["#.", "XO", "01", "# ", "#.SE", "#..23L>", "#.aA", "#█. ", "1119"]);
    let symbols: Vec<String> = symbols.chars().map(String::from).collect();
    let separator = dice.pick(&["", "", "", " ", ",", ", ", "\t", ";"]);
    let line_break = dice.pick(&["\n", "\r\n"]);
    let mut lines: Vec<String> = (0..rows)
        .map(|_| (0..cols).map(|_| dice.pick(&symbols)).collect::<Vec<_>>().join(separator))
        .collect();
    match dice.below(8) {
        0 => lines.insert(0, format!("{rows} {cols}")),
        1 => lines.insert(0, "; mazeway 1: --diagonal --legend '#=floor'".into()),
        2 => lines[0].insert(0, '\u{feff}'),
        _ => {}
    }
    lines.join(line_break) + &line_break.repeat(dice.below(3))
}

#[test]
fn the_streaming_reader_agrees_with_the_general_one_or_gives_up() {
    let (mut dice, mut streamed) = (Dice::new(2), 0);
    for _ in 0..12_000 {
        let mut bytes = wide_text(&mut dice).into_bytes();
        for _ in 0..dice.pick(&[0, 0, 1, 1, 2]) {
            let at = dice.below(bytes.len());
            let at = dice.pick(&[at, at, 0, 1, bytes.len() - 1]);
            let byte = dice.pick(b" \t\r\n,;[\"`.01S?\xff\0");
            match dice.below(3) {
                0 => bytes[at] = byte,
                1 => bytes.insert(at, byte),
                _ => drop(bytes.remove(at)),
            }
        }
        let legend = dice.pick(&["", "", "", "1=floor,0=wall", " =wall", ",=wall", "?=floor"]);
        let (legend, exact) = (legend.parse().unwrap(), dice.below(8) == 0);
        let options = ReadOptions { legend, exact, ..ReadOptions::default() };
        // A small buffer makes rows straddle its end.
        let reader = BufReader::with_capacity(700 + dice.below(900), &bytes[..]);
        if let Some(read) = clean_grid(reader, bytes.len() as u64, &options) {
            streamed += 1;
            let text = String::from_utf8_lossy(&bytes);
            assert!(
                outcome(read.and_then(crate::read::only)) == general(&bytes, &options),
                "{options:?}\n{text}"
            );
        }
    }
    assert!(streamed > 3000, "only {streamed} were streamed");
}

#[test]
fn the_usual_big_files_are_streamed() {
    let row = |symbols: &str, separator| {
        let cells: Vec<String> = symbols.chars().cycle().take(99).map(String::from).collect();
        cells.join(separator)
    };
    let kinds = [("S.#E", ""), ("# ##", ""), ("01", ""), ("01", " "), ("01", ","), ("01", ", ")];
    for (symbols, separator) in kinds {
        for (top, line_break) in [("", "\n"), ("", "\r\n"), ("\u{feff}", "\n"), ("3 99\n", "\n")] {
            let text = top.to_owned() + &(row(symbols, separator) + line_break).repeat(3);
            let read = clean_grid(text.as_bytes(), text.len() as u64, &ReadOptions::default());
            assert_eq!(read.expect(&text).unwrap()[0].maze.cols(), 99);
        }
    }
}
