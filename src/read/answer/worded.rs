//! An answer in a judge's own words. As to a judge, any white space is as good as any other.

use super::{Claim, Figure};
use crate::grid::Direction;
use crate::layout::{Judging, Part};
use crate::maze::{Maze, Needs};

/// What the text begins with, and the text after that.
pub(crate) fn read<'a>(text: &'a str, judging: &Judging, maze: &Maze) -> Option<(Claim, &'a str)> {
    [false, true].into_iter().find_map(|is_solved| {
        let mut claim = Claim { denies: !is_solved, is_worded: true, ..Claim::default() };
        let mut rest = text.trim_start();
        for part in judging.wording(is_solved).0 {
            rest = match part {
                Part::Text(words) => past_words(rest, &words)?,
                Part::Case => rest.strip_prefix(&(judging.earlier_cases + 1).to_string())?,
                Part::Count => {
                    let (number, rest) =
                        number(rest, maze.needs().contains(Needs::ROOT_DIAGONALS))?;
                    claim.figures.push(Figure { text: number.to_owned(), is_of_cells: false });
                    rest
                }
                Part::Moves => {
                    let moves: Vec<_> = rest.chars().map_while(step).collect();
                    let rest = &rest[moves.len()..];
                    claim.moves = Some(moves);
                    rest
                }
            };
        }
        let taken = &text[..text.len() - rest.len()];
        let ends_there = rest.is_empty()
            || rest.starts_with(char::is_whitespace)
            || taken.ends_with(char::is_whitespace);
        ends_there.then_some((claim, rest))
    })
}

fn step(letter: char) -> Option<super::Step> {
    let ways = [Direction::North, Direction::South, Direction::West, Direction::East];
    "UDLR.".find(letter).map(|index| ways.get(index).copied())
}

fn past_words<'a>(mut text: &'a str, words: &str) -> Option<&'a str> {
    for (index, word) in words.split(char::is_whitespace).enumerate() {
        if index > 0 {
            text = text.trim_start();
        }
        text = text.strip_prefix(word)?;
    }
    Some(text)
}

fn number(text: &str, has_decimals: bool) -> Option<(&str, &str)> {
    let rest = text.trim_start_matches(|it: char| {
        it.is_ascii_digit() || it == '-' || it == '.' && has_decimals
    });
    let number = text[..text.len() - rest.len()].trim_end_matches('.');
    number.parse::<f64>().ok().map(|_| text.split_at(number.len()))
}
