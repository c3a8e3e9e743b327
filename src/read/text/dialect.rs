//! How a row of text falls into cells.

use smallvec::SmallVec;

use super::tokens::{self, Token, Tokens};
use crate::layout::{Legend, Meaning};

/// How many rows are looked at, to tell the dialect.
const SAMPLE: usize = 64;
/// Asks for the character before it in colour, and is no cell.
const AS_EMOJI: char = '\u{fe0f}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialect {
    /// Each character is a cell.
    Packed,
    /// Runs of white space part the cells.
    Spaced,
    /// Every second character is a cell, and may be a space, which is the floor.
    Strided,
    /// One comma, semicolon, tab or bar parts the cells. An empty one is floor only where space is.
    Delimited { by: u8, empty_is_floor: bool },
    /// The inside of a string, with its escapes.
    Quoted,
    /// The inside of a list.
    Listed,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    pub text: &'a str,
    pub dialect: Dialect,
}

/// The bytes from each cell to the next, in a row of one-byte cells that are evenly spaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pitch {
    One,
    /// This separator lies between.
    Two(u8),
    /// This separator and a space lie between.
    Three(u8),
}

/// Web pages turn spaces into these.
pub(super) fn is_space(symbol: char) -> bool {
    matches!(symbol, ' ' | '\u{a0}' | '\u{2007}' | '\u{202f}')
}

fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&symbol| symbol != AS_EMOJI)
}

impl<'a> Row<'a> {
    /// Visits each cell's symbol, and the text that it is written as.
    pub(super) fn each_cell(&self, mut visit: impl FnMut(&str, &'a str)) {
        let text = self.text;
        let mut visit_char = |symbol: char, place| {
            let symbol = if is_space(symbol) { ' ' } else { symbol };
            visit(symbol.encode_utf8(&mut [0; 4]), place);
        };
        match self.dialect {
            Dialect::Packed => {
                let symbols = text.char_indices().filter(|&(_, c)| c != AS_EMOJI);
                symbols.for_each(|(at, c)| visit_char(c, &text[at..]));
            }
            Dialect::Strided => {
                text.char_indices().step_by(2).for_each(|(at, c)| visit_char(c, &text[at..]));
            }
            Dialect::Quoted => {
                let symbols = tokens::unescaped(text).filter(|&(c, _)| c != AS_EMOJI);
                symbols.for_each(|(c, place)| visit_char(c, place));
            }
            Dialect::Spaced => text.split_whitespace().for_each(|word| visit(whole(word), word)),
            Dialect::Delimited { .. } if text.is_empty() => {}
            Dialect::Delimited { by, empty_is_floor } => {
                for piece in text.split(char::from(by)) {
                    match piece.trim() {
                        "" if empty_is_floor || !piece.is_empty() => visit(" ", piece),
                        word => visit(whole(word), word),
                    }
                }
            }
            Dialect::Listed => {
                let mut symbol = String::new();
                for token in Tokens::new(text) {
                    match token {
                        Token::Word(word) => visit(whole(word), word),
                        Token::Text(inside) => {
                            symbol.clear();
                            let plain = |(c, _)| if is_space(c) { ' ' } else { c };
                            symbol.extend(tokens::unescaped(inside).map(plain));
                            visit(&symbol, inside);
                        }
                        _ => {}
                    }
                }
            }
        }
    }

    pub(super) fn width(&self) -> usize {
        if self.dialect == Dialect::Packed && self.text.is_ascii() {
            return self.text.len();
        }
        let mut width = 0;
        self.each_cell(|_, _| width += 1);
        width
    }

    /// Whether it holds only 0 and 1.
    pub(super) fn is_binary(&self) -> bool {
        let mut binary = true;
        self.each_cell(|symbol, _| binary &= matches!(symbol, "0" | "1"));
        binary
    }

    /// The pitch that the row has if its length is to be believed.
    pub(super) fn pitch(&self, cols: usize) -> Option<Pitch> {
        let separator = match self.dialect {
            Dialect::Packed | Dialect::Quoted => {
                return (self.text.len() == cols).then_some(Pitch::One);
            }
            Dialect::Spaced => *self.text.as_bytes().get(1).filter(|byte| b" \t".contains(byte))?,
            Dialect::Strided => return None,
            Dialect::Delimited { by, .. } => by,
            Dialect::Listed => b',',
        };
        match self.text.len() {
            length if length + 1 == 2 * cols => Some(Pitch::Two(separator)),
            length if length + 2 == 3 * cols => Some(Pitch::Three(separator)),
            _ => None,
        }
    }
}

/// A whole number without the `.0` or `e+00` that an array of floats gives it.
pub(super) fn whole(word: &str) -> &str {
    let bare = word.strip_suffix("e+00").or(word.strip_suffix("E+00")).unwrap_or(word);
    let (whole, fraction) = bare.split_once('.').unwrap_or((bare, ""));
    if fraction.bytes().all(|byte| byte == b'0') && is_number(whole) { whole } else { word }
}

pub(super) fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether anything but space stands for floor. In a matrix, either digit might.
pub(super) fn has_floor(rows: &[&str], legend: &Legend) -> bool {
    let is_floor = |&byte: &u8| {
        byte == b'0' || byte == b'1' || legend.meaning(byte.into()) == Some(Meaning::FLOOR)
    };
    let standard: Vec<u8> = b".Oo01".iter().copied().filter(is_floor).collect();
    let named = legend.entries().filter(|&(s, meaning)| s != " " && *meaning == Meaning::FLOOR);
    let named: Vec<&str> = named.map(|(symbol, _)| symbol).collect();
    rows.iter().any(|row| {
        standard.iter().any(|&byte| memchr::memchr(byte, row.as_bytes()).is_some())
            || named.iter().any(|symbol| row.contains(symbol))
    })
}

impl Dialect {
    /// Goes by most of the first rows, so that a slip in one is an error in that row.
    pub(super) fn of(rows: &[&str], legend: &Legend, has_floor: bool) -> Self {
        let sample = rows.iter().map(|row| row.trim_matches(is_space)).filter(|r| !r.is_empty());
        let sample: SmallVec<[&str; 16]> = sample.take(SAMPLE).collect();
        let most = |test: &dyn Fn(&str) -> bool| {
            2 * sample.iter().filter(|row| test(row)).count() > sample.len()
        };
        for by in [',', ';'] {
            if legend.meaning(by).is_none() && most(&|row| row.contains(by)) {
                return Self::Delimited { by: by as u8, empty_is_floor: !has_floor };
            }
        }
        let has_inner_tab = || sample.iter().any(|row| row.trim().contains('\t'));
        if !has_floor && most(&|row| row.contains('\t')) && has_inner_tab() {
            return Self::Delimited { by: b'\t', empty_is_floor: true };
        }
        let is_spaced = if legend.named(" ").is_some() {
            false
        } else if has_floor {
            most(&|row| is_spaced_out(row, legend)) && !is_rectangle(&sample, legend)
        } else {
            // Space may be the floor, so nothing short of a perfect pattern will do.
            let width = sample.first().map_or(0, |row| symbols(row).count());
            let fits = |row: &&str| alternates(row) && symbols(row).count() == width;
            let numbers = |row: &str| row.split_whitespace().all(is_number);
            width > 1 && sample.iter().all(fits) && has_one_indentation(rows)
                || most(&|row| numbers(row) && is_spaced_out(row, legend))
        };
        if is_spaced {
            Self::Spaced
        } else if !has_floor && legend.named(" ").is_none() && is_strided(rows) {
            Self::Strided
        } else {
            Self::Packed
        }
    }
}

/// Whether every second column is empty, and some row fills the others. Taken as floor, those
/// columns would lead through every wall.
pub(super) fn is_strided(rows: &[&str]) -> bool {
    let filled = || rows.iter().filter(|row| !row.trim().is_empty());
    let shared = filled().map(|row| indentation(row)).min().unwrap_or(0);
    filled().all(|row| row.chars().skip(shared + 1).step_by(2).all(is_space))
        && filled().nth(1).is_some()
        && filled().any(|row| row.trim().chars().nth(4).is_some() && alternates(row.trim()))
}

/// Whether rows are all as long, though some are packed and the others have their spaces unevenly.
fn is_rectangle(rows: &[&str], legend: &Legend) -> bool {
    let is_even =
        |measure: fn(&str) -> usize| rows.iter().all(|row| measure(row) == measure(rows[0]));
    is_even(|row| row.chars().count())
        && !is_even(|row| row.split_whitespace().count())
        && rows.iter().any(|row| !row.contains(is_space) && !is_spaced_out(row, legend))
}

fn is_spaced_out(row: &str, legend: &Legend) -> bool {
    let is_cell = |word: &str| {
        symbols(word).nth(1).is_none() || is_number(whole(word)) || legend.named(word).is_some()
    };
    let words = || row.split_whitespace();
    // A long first word settles it, and spares a walk along a huge packed row.
    memchr::memchr3(b' ', b'\t', 0xc2, row.as_bytes()).is_some()
        && words().take(SAMPLE).all(is_cell)
        && words().nth(1).is_some()
}

/// Whether every second character is a space, and no other.
pub(super) fn alternates(row: &str) -> bool {
    symbols(row).enumerate().all(|(index, symbol)| is_space(symbol) == (index % 2 == 1))
}

fn has_one_indentation(rows: &[&str]) -> bool {
    let mut depths = rows.iter().map(|row| indentation(row));
    let first = depths.next();
    depths.all(|depth| Some(depth) == first)
}

/// The characters of white space that a line begins with.
pub(super) fn indentation(line: &str) -> usize {
    line.chars().take_while(|symbol| symbol.is_whitespace()).count()
}
