//! Checks, verdicts and distances, as text and as JSON.

use std::fmt;
use std::io::{self, Write};

use super::Overlay;
use super::json::{OrNull, quoted, write_cells, write_reason};
use super::text::itinerary;
use crate::analysis::{Check, Distances, Verdict};
use crate::error::printable;
use crate::grid::Pos;
use crate::layout::Document;
use crate::maze::{Cell, Cost, Maze, Route};

/// A check's line names this many unreachable things at the most.
const MAX_NAMED: usize = 8;

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (maze, cost) = (&self.maze, OrNull(self.cost()));
        match (self.solution().reason(), self.softlock()) {
            (Some(reason), _) => write!(f, "no route: {reason}")?,
            (None, Some(walk)) => write!(f, "soft-lock {}", stuck(maze, walk))?,
            (None, None) => write!(f, "sound: the best route costs {cost}")?,
        }
        let missed = self.unreachable();
        let mut names: Vec<_> = missed.iter().take(MAX_NAMED).map(|&at| prize(maze, at)).collect();
        names.extend(
            (missed.len() > MAX_NAMED).then(|| format!("{} more", missed.len() - MAX_NAMED)),
        );
        if !names.is_empty() {
            write!(f, "; never reached: {}", printable(&names.join(", ")))?;
        }
        Ok(())
    }
}

fn stuck(maze: &Maze, walk: &Route) -> String {
    match walk.steps() {
        0 => format!("from the outset: the start at {} cannot win", walk.start()),
        _ => format!("after {}", itinerary(maze, walk, "stuck at")),
    }
}

fn prize(maze: &Maze, at: Pos) -> String {
    match maze.feature(at) {
        Some(Cell::Key(name)) => format!("key {name} {at}"),
        Some(cell) if cell.is_lever() => format!("lever {at}"),
        _ => format!("exit {at}"),
    }
}

impl Check {
    /// Writes one line of JSON. With many files, each names its `file`.
    pub(crate) fn write_json(&self, file: Option<&str>, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(br#"{"version": 1, "#)?;
        if let Some(file) = file {
            write!(out, r#""file": {}, "#, quoted(file))?;
        }
        let (solvable, cost) = (self.is_solvable(), OrNull(self.cost()));
        write!(out, r#""solvable": {solvable}, "cost": {cost}, "softlock": "#)?;
        match self.softlock() {
            None => out.write_all(b"null")?,
            Some(walk) => {
                write!(out, r#"{{"steps": {}, "path": "#, walk.steps())?;
                write_cells(out, walk.path())?;
                out.write_all(b"}")?;
            }
        }
        out.write_all(br#", "unreachable": "#)?;
        write_cells(out, self.unreachable().iter().copied())?;
        if let Some(reason) = self.solution().reason() {
            out.write_all(br#", "reason": "#)?;
            write_reason(out, reason)?;
        }
        out.write_all(b"}\n")
    }
}

impl Verdict {
    pub(crate) fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let (legal, complete, optimal) = (self.is_legal(), self.is_complete(), self.is_optimal());
        write!(out, r#"{{"version": 1, "legal": {legal}, "complete": {complete}, "#)?;
        let (cost, best) = (OrNull(self.cost()), OrNull(self.best()));
        write!(out, r#""optimal": {optimal}, "cost": {cost}, "best": {best}, "#)?;
        let (step, message) = (OrNull(self.failed_step()), quoted(&self.to_string()));
        writeln!(out, r#""failed_step": {step}, "message": {message}}}"#)
    }
}

impl Document {
    /// A picture of what is wrong with a level, if something is and the maze is small enough.
    pub(crate) fn draw_flaw(&self, check: &Check, colour: bool) -> Option<String> {
        (self.is_readable() && !check.is_sound()).then(|| match check.softlock() {
            None => self.draw_text(&Overlay::of(check.solution()), colour),
            route => {
                self.draw_text(&Overlay { route, falls_short: true, ..Overlay::default() }, colour)
            }
        })
    }
}

impl Distances {
    /// Writes a row of costs a line, space-separated, with -1 where there is none.
    pub(crate) fn write_matrix(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_rows(out, " ", "\n")?;
        out.write_all(b"\n")
    }

    pub(crate) fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let (rows, cols) = (self.rows(), self.cols());
        write!(out, r#"{{"version": 1, "rows": {rows}, "cols": {cols}, "distances": [["#)?;
        self.write_rows(out, ",", "], [")?;
        out.write_all(b"]]}\n")
    }

    fn write_rows(&self, out: &mut dyn Write, cell_gap: &str, row_gap: &str) -> io::Result<()> {
        let (mut line, mut digits, mut costs) = (Vec::new(), itoa::Buffer::new(), self.iter());
        for row in 0..self.rows() {
            line.clear();
            line.extend_from_slice(if row > 0 { row_gap.as_bytes() } else { b"" });
            for cost in costs.by_ref().take(self.cols()) {
                match cost {
                    None => line.extend_from_slice(b"-1"),
                    Some(cost) if cost == Cost::from(cost.straight()) => {
                        line.extend_from_slice(digits.format(cost.straight()).as_bytes());
                    }
                    Some(cost) => write!(line, "{cost}")?,
                }
                line.extend_from_slice(cell_gap.as_bytes());
            }
            out.write_all(&line[..line.len() - cell_gap.len()])?;
        }
        Ok(())
    }
}
