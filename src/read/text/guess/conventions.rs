//! Legends that courses, games and programs share, each told by the very symbols that it uses.

use super::Guess;
use super::census::Census;
use crate::layout::Meaning;
use crate::maze::Cell;

const LEVER: Meaning = Meaning::Cell(Cell::Lever);

pub(super) fn recognise(census: &Census) -> Option<Guess> {
    [pac_man, so_long, booleans, grey_levels].into_iter().find_map(|convention| convention(census))
}

/// The guess that gives every symbol this meaning, unless one has none.
fn by(census: &Census, meaning: impl Fn(&str) -> Option<Meaning>) -> Option<Guess> {
    let mut guess = Guess::default();
    for symbol in census.tallies.iter().map(|tally| &*tally.symbol).filter(|&symbol| symbol != " ")
    {
        guess.legend.insert(symbol, meaning(symbol)?);
    }
    Some(guess)
}

/// The layouts of Berkeley's CS 188. Its search problems take no heed of ghosts or capsules.
fn pac_man(census: &Census) -> Option<Guess> {
    let has_dots = census.count(".") > 1;
    let guess = by(census, |symbol| match symbol {
        "%" => Some(Meaning::WALL),
        "P" => Some(Meaning::Start),
        "." => Some(if has_dots { LEVER } else { Meaning::Exit }),
        "o" | "G" | "1" | "2" | "3" | "4" => Some(Meaning::FLOOR),
        _ => None,
    });
    let name = "a Pac-Man layout, in which every dot is eaten and ghosts are no hindrance";
    let is_layout = census.border() == Some("%") && census.count("P") == 1;
    Some(Guess { convention: Some(name), ends_anywhere: has_dots, ..guess.filter(|_| is_layout)? })
}

/// The maps of so_long, a project of the 42 schools. Each student picks a letter for enemies.
fn so_long(census: &Census) -> Option<Guess> {
    let guess = by(census, |symbol| match symbol.as_bytes() {
        b"0" => Some(Meaning::FLOOR),
        b"P" => Some(Meaning::Start),
        b"E" => Some(Meaning::Exit),
        b"C" => Some(LEVER),
        [b'1' | b'A'..=b'Z'] => Some(Meaning::WALL),
        _ => None,
    });
    let name = "a so_long map, in which every C is collected and any other letter is an enemy";
    let is_map = census.border() == Some("1") && census.count("P") == 1 && census.count("E") > 0;
    Some(Guess { convention: Some(name), ..guess.filter(|_| is_map && census.count(" ") == 0)? })
}

fn booleans(census: &Census) -> Option<Guess> {
    matrix(census, "a matrix in which true is a wall, as 1 is", ["false", "true"])
}

fn grey_levels(census: &Census) -> Option<Guess> {
    matrix(census, "the shades of a picture, in which black is a wall", ["255", "0"])
}

fn matrix(census: &Census, name: &'static str, [floor, wall]: [&str; 2]) -> Option<Guess> {
    let guess = by(census, |symbol| match symbol.to_lowercase() {
        word if word == floor => Some(Meaning::FLOOR),
        word => (word == wall).then_some(Meaning::WALL),
    });
    Some(Guess {
        convention: Some(name),
        is_matrix: true,
        ..guess.filter(|_| census.count(" ") == 0)?
    })
}
