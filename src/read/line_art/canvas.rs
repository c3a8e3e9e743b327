//! Text as a terminal shows it, and the ways in which each character reaches out.

use unicode_width::UnicodeWidthChar;

use crate::error::Error;
use crate::grid::Pos;
use crate::layout::WIDE;
use crate::read::source::{Line, Source};
use crate::words::{mention, message};

pub(super) const EAST: u8 = 1;
pub(super) const SOUTH: u8 = 2;
pub(super) const WEST: u8 = 4;
pub(super) const NORTH: u8 = 8;
pub(super) const LEVEL: u8 = EAST | WEST;
pub(super) const UPRIGHT: u8 = NORTH | SOUTH;

/// The sides of its square that a character's strokes touch.
pub(super) fn arms(symbol: char) -> u8 {
    match symbol {
        '-' | '=' | '–' | '—' | '−' | '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '╼'
        | '╾' => LEVEL,
        '|' | '¦' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '╽' | '╿' => {
            UPRIGHT
        }
        '┌'..='┏' | '╒'..='╔' | '╭' => EAST | SOUTH,
        '┐'..='┓' | '╕'..='╗' | '╮' => WEST | SOUTH,
        '└'..='┗' | '╘'..='╚' | '╰' => EAST | NORTH,
        '┘'..='┛' | '╛'..='╝' | '╯' => WEST | NORTH,
        '├'..='┣' | '╞'..='╠' => UPRIGHT | EAST,
        '┤'..='┫' | '╡'..='╣' => UPRIGHT | WEST,
        '┬'..='┳' | '╤'..='╦' => LEVEL | SOUTH,
        '┴'..='┻' | '╧'..='╩' => LEVEL | NORTH,
        '┼'..='╋' | '╪'..='╬' => LEVEL | UPRIGHT,
        '╴' | '╸' => WEST,
        '╵' | '╹' => NORTH,
        '╶' | '╺' => EAST,
        '╷' | '╻' => SOUTH,
        _ => 0,
    }
}

/// A corner, junction or half-line of box drawing.
pub(super) fn is_junction(symbol: char) -> bool {
    !matches!(arms(symbol), 0 | LEVEL | UPRIGHT)
}

pub(super) struct Canvas<'a> {
    /// Each line of the file, and its characters by column.
    pub lines: Vec<(Line<'a>, Vec<char>)>,
}

/// How many columns a character takes when it begins in this one.
fn width(symbol: char, column: usize) -> usize {
    if symbol == '\t' { 8 - column % 8 } else { symbol.width().unwrap_or(1) }
}

impl<'a> Canvas<'a> {
    pub(super) fn of(source: Source<'a>) -> Self {
        let columns = |line: Line| {
            let mut columns = Vec::with_capacity(line.text.len());
            for symbol in line.text.trim_end().chars() {
                let end = columns.len() + width(symbol, columns.len());
                let (first, rest) =
                    if symbol.is_whitespace() { (' ', ' ') } else { (symbol, WIDE) };
                columns.push(first);
                columns.resize(end, rest);
            }
            columns
        };
        let lines = source.lines().filter(|line| !line.text.trim_start().starts_with("```"));
        let mut lines: Vec<_> = lines.map(|line| (line, columns(line))).collect();
        lines
            .truncate(lines.iter().rposition(|line| !line.1.is_empty()).map_or(0, |last| last + 1));
        Self { lines }
    }

    /// A space outside the text.
    pub(super) fn get(&self, at: Pos) -> char {
        self.lines.get(at.row).and_then(|line| line.1.get(at.col)).copied().unwrap_or(' ')
    }

    /// Every character that is not a space.
    pub(super) fn symbols(&self) -> impl Iterator<Item = (Pos, char)> + Clone {
        self.lines.iter().enumerate().flat_map(|(row, (_, columns))| {
            let inked = columns.iter().enumerate().filter(|&(_, &symbol)| symbol != ' ');
            inked.map(move |(col, &symbol)| (Pos::new(row, col), symbol))
        })
    }

    pub(super) fn point(&self, error: Error, at: Pos) -> Error {
        let Some((line, _)) = self.lines.get(at.row) else { return error };
        let mut column = 0;
        let byte = line.text.char_indices().find(|&(_, symbol)| {
            column += width(symbol, column);
            column > at.col
        });
        line.point(error, byte.map_or(line.text.len(), |(byte, _)| byte))
    }

    /// An error about the drawing's lines, at the place where they go wrong.
    pub(super) fn fault(&self, message: &str, at: Pos) -> Error {
        let hint = message!(
            "walls must line up in evenly spaced rows and columns; if each character is a \
                    cell, give {} and a {}",
            mention("input").with("text"),
            mention("legend")
        );
        self.point(Error::input(message).with_hint(hint), at)
    }
}
