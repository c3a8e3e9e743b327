//! Any maze as text that reads back equal.

use std::collections::HashSet;
use std::fmt::{self, Write};

use super::Symbols;
use crate::grid::Pos;
use crate::layout::{Floors, Legend, LineArt};
use crate::maze::{Cell, Maze};
use crate::settings::{Setting, Value, unusual_rules};

/// A maze's symbols with its ends marked, and the header line for what symbols cannot say.
pub(crate) struct MazeText<'a> {
    maze: &'a Maze,
    symbols: Symbols<'a>,
    marks_starts: bool,
    marks_exits: bool,
}

impl<'a> MazeText<'a> {
    pub(crate) fn new(maze: &'a Maze) -> Self {
        let symbols = Symbols::new(maze, &Legend::default());
        let on_floor = |&at: &Pos| symbols.of_cell(at) == ".";
        let marks_starts = maze.starts().iter().all(|at| on_floor(at) && !maze.is_exit(*at));
        let marks_exits = maze.exits().iter().all(on_floor);
        Self { maze, symbols, marks_starts, marks_exits }
    }

    pub(crate) fn symbol(&self, at: Pos) -> &str {
        if self.marks_starts && self.maze.starts().binary_search(&at).is_ok() {
            "S"
        } else if self.marks_exits && self.maze.is_exit(at) {
            "E"
        } else {
            self.symbols.of_cell(at)
        }
    }

    /// Writes the header line, if the maze needs one.
    pub(crate) fn write_header(&self, out: &mut impl Write) -> fmt::Result {
        let maze = self.maze;
        let mut flags: Vec<String> =
            unusual_rules(maze).map(|(rule, value)| rule.flag(&value)).collect();
        let mut add = |name, value: Value| flags.push(Setting::row(name).flag(&value));
        for (name, marked, ends) in
            [("start", self.marks_starts, maze.starts()), ("exit", self.marks_exits, maze.exits())]
        {
            ends.iter().filter(|_| !marked).for_each(|&end| add(name, vec![end].into()));
        }
        // A door without a key could pass for a missing end.
        let has_door = || maze.features().any(|(_, cell)| matches!(cell, Cell::Door(_)));
        let missing = [maze.starts(), maze.exits()].iter().filter(|ends| ends.is_empty()).count();
        if missing == 2 || missing == 1 && has_door() {
            add("no-default-ends", true.into());
        }
        if self.could_be_misread() {
            add("exact", true.into());
        }
        if !self.symbols.legend().is_empty() {
            add("legend", self.symbols.legend().clone().into());
        }
        if flags.is_empty() { Ok(()) } else { writeln!(out, "; mazeway 1: {}", flags.join(" ")) }
    }

    /// A first row of digits alone could pass for a size line, and a border of doors for a wall.
    fn could_be_misread(&self) -> bool {
        let is_digit = |col| self.symbol(Pos::new(0, col)).starts_with(|c: char| c.is_numeric());
        let has_door_in_corner = matches!(self.maze.feature(Pos::new(0, 0)), Some(Cell::Door(_)));
        self.maze.fences().is_none()
            && self.symbols.width() == 1
            && (has_door_in_corner || (0..self.maze.cols()).all(is_digit))
    }

    fn write_grid(&self, out: &mut impl Write) -> fmt::Result {
        let separator = if self.symbols.width() > 1 { "," } else { "" };
        let maze = self.maze;
        let ends = maze.starts().iter().chain(maze.exits()).copied();
        let marked: HashSet<usize> =
            maze.features().map(|(at, _)| at).chain(ends).map(|at| at.row).collect();
        let (mut line, floors) = (String::new(), Floors::of(maze));
        for row in 0..self.maze.rows() {
            if row > 0 && row.is_multiple_of(floors.height) {
                writeln!(out)?;
            }
            line.clear();
            if separator.is_empty() && maze.costs().is_none() && !marked.contains(&row) {
                // Most rows of a big maze are wall and floor alone, and need no look-ups.
                let words = maze.floor().row(row).iter();
                let symbols = |word: &u64| -> [u8; 64] {
                    std::array::from_fn(|bit| b"#."[(word >> bit & 1) as usize])
                };
                let plain: Vec<[u8; 64]> = words.map(symbols).collect();
                writeln!(out, "{}", String::from_utf8_lossy(&plain.as_flattened()[..maze.cols()]))?;
                continue;
            }
            for col in 0..self.maze.cols() {
                line += self.symbol(Pos::new(row, col));
                line += separator;
            }
            writeln!(out, "{line}")?;
        }
        Ok(())
    }
}

/// Maze text that parses back to an equal maze, under a header line where one is needed.
///
/// ```
/// let mut maze: mazeway::Maze = "SOX\nOOG".parse()?;
/// maze.rules_mut().diagonal = true;
/// assert_eq!(maze.to_string(), "; mazeway 1: --diagonal\nS.#\n..E\n");
/// assert_eq!(maze.to_string().parse(), Ok(maze));
/// # Ok::<(), mazeway::Error>(())
/// ```
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = MazeText::new(self);
        text.write_header(f)?;
        if self.fences().is_none() {
            return text.write_grid(f);
        }
        let art = LineArt::of(self, text.symbols.width(), |at| text.symbol(at));
        art.lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
