//! An answer printed as a grid of symbols, with its floors side by side.

use std::fmt::Write;

use anstyle::Style;

use super::overlay::{GridPicture, REACHED, WALL, WITHIN_REACH};
use crate::grid::{Direction, Pos};
use crate::layout::Floors;

/// Up to here a cell is two characters wide, which makes it about square.
const MAX_SPACED_COLS: usize = 60;
/// Floors stand side by side, this far apart, for as long as the line is no wider than this.
const FLOOR_GAP: usize = 4;
const MAX_LINE: usize = 120;

impl GridPicture<'_> {
    /// What fills the room between a cell and the next one east.
    fn gap(&self, at: Pos, style: Style) -> (&str, Style) {
        let crossed = self.crosses(at, Direction::East);
        let joins = self.cell(at.moved(Direction::East, 1)).1 == style;
        match style {
            _ if crossed && !self.passages.in_arrows => ("─", self.route_style),
            WALL if joins => (" ", WALL),
            WITHIN_REACH if joins => (REACHED, WITHIN_REACH),
            _ => (" ", Style::new()),
        }
    }

    /// One row of one floor, as pieces that are each one column wide, or one symbol.
    fn row(&self, row: usize, floors: Floors) -> Vec<(&str, Style)> {
        let (cols, width) = (self.maze.cols(), self.symbols.width());
        let spaced = cols <= MAX_SPACED_COLS || width > 1 || floors.is_hex;
        let indent = if floors.is_shifted(row) { width.div_ceil(2) } else { 0 };
        let mut pieces = vec![(" ", Style::new()); indent];
        for at in (0..cols).map(|col| Pos::new(row, col)) {
            let (symbol, style) = self.cell(at);
            pieces.push((symbol, style));
            if spaced && at.col + 1 < cols {
                let room = 1 + width - symbol.chars().count();
                pieces.extend(std::iter::repeat_n(self.gap(at, style), room));
            }
        }
        pieces
    }

    pub(super) fn draw(&self, colour: bool) -> String {
        let floors = Floors::of(self.maze);
        let names = Vec::from_iter((0..floors.count).map(|floor| format!("floor {floor}")));
        let mut panels = Vec::new();
        for (floor, name) in names.iter().enumerate() {
            let heading = (floors.count > 1).then(|| vec![(name.as_str(), Style::new())]);
            let rows = floors.rows(floor).map(|row| self.row(row, floors));
            panels.push(Vec::from_iter(heading.into_iter().chain(rows)));
        }
        let width = |line: &Vec<(&str, Style)>| line.iter().map(|it| it.0.chars().count()).sum();
        let pitch: usize = panels.iter().flatten().map(width).max().unwrap_or(0) + FLOOR_GAP;
        let mut lines = Vec::new();
        for band in panels.chunks(((MAX_LINE + FLOOR_GAP) / pitch).max(1)) {
            lines.extend((!lines.is_empty()).then(Vec::new));
            for row in 0..band[0].len() {
                let mut line = Vec::new();
                for (place, panel) in band.iter().enumerate() {
                    let padding = place * pitch - width(&line);
                    line.extend(std::iter::repeat_n((" ", Style::new()), padding));
                    line.extend(&panel[row]);
                }
                lines.push(line);
            }
        }
        let mut text = String::new();
        for pieces in lines {
            for run in pieces.chunk_by(|a, b| a.1 == b.1) {
                let style = if colour { run[0].1 } else { Style::new() };
                let run: String = run.iter().map(|piece| piece.0).collect();
                write!(text, "{style}{run}{style:#}").expect("a string takes any text");
            }
            text.push('\n');
        }
        text
    }
}
