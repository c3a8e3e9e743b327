//! What only the command prints: numbers, matrices, and checks, verdicts and distances as JSON.

use std::io::{self, Write};

use super::Overlay;
use super::json::{OrNull, quoted, write_cells, write_reason};
use crate::analysis::{Check, Distances, Solution, Verdict};
use crate::layout::Document;
use crate::maze::{Cost, Route};
use crate::replay::Marks;

/// Writes the marks as a matrix, space-separated.
pub(crate) fn write_marks(out: &mut dyn Write, marks: &Marks, rows: usize) -> io::Result<()> {
    let mut line = Vec::new();
    (0..rows).try_for_each(|row| {
        line.clear();
        line.extend(marks.row(row).flat_map(|mark| [b'0' + mark, b' ']));
        line.pop();
        line.push(b'\n');
        out.write_all(&line)
    })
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
    /// The cost, or what the preset's judge counts; -1 for no route.
    pub(crate) fn number(&self, solution: &Solution) -> String {
        let count = |route: &Route| self.preset.map_or(route.cost(), |preset| preset.count(route));
        solution.route().map_or("-1".to_owned(), |route| count(route).to_string())
    }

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
