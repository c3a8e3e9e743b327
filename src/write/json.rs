//! A solution as JSON, streamed, since a route may have millions of cells.

use std::fmt;
use std::io::{self, Write};

use crate::analysis::{Obstacle, Reason, Solution};
use crate::grid::Pos;
use crate::layout::Document;
use crate::maze::{Cell, Maze, Route, Rules};

/// Displays as `[row,col]`.
pub(crate) struct JsonPos(pub Pos);

impl fmt::Display for JsonPos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{},{}]", self.0.row, self.0.col)
    }
}

/// Displays as the value, or as `null`.
pub(crate) struct OrNull<T>(pub Option<T>);

impl<T: fmt::Display> fmt::Display for OrNull<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(value) => value.fmt(f),
            None => f.write_str("null"),
        }
    }
}

pub(crate) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Writes `[[row,col], …]`, a block at a time.
pub(crate) fn write_cells(out: &mut dyn Write, cells: impl Iterator<Item = Pos>) -> io::Result<()> {
    const BLOCK: usize = 64 << 10;
    let (mut block, mut digits) = (vec![b'['], itoa::Buffer::new());
    for (index, at) in cells.enumerate() {
        if index > 0 {
            block.extend_from_slice(b", ");
        }
        block.push(b'[');
        block.extend_from_slice(digits.format(at.row).as_bytes());
        block.push(b',');
        block.extend_from_slice(digits.format(at.col).as_bytes());
        block.push(b']');
        if block.len() >= BLOCK {
            out.write_all(&block)?;
            block.clear();
        }
    }
    block.push(b']');
    out.write_all(&block)
}

fn write_list<T>(
    out: &mut dyn Write,
    items: &[T],
    mut write_item: impl FnMut(&mut dyn Write, &T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, item) in items.iter().enumerate() {
        out.write_all(if index > 0 { b", " } else { b"" })?;
        write_item(out, item)?;
    }
    out.write_all(b"]")
}

fn write_rules(out: &mut dyn Write, rules: &Rules) -> io::Result<()> {
    let Rules { diagonal, diagonal_cost, corners, spend_keys, breaks } = rules;
    write!(out, r#"{{"diagonal": {diagonal}, "diagonal_cost": "{diagonal_cost}", "#)?;
    write!(out, r#""corners": "{corners}", "spend_keys": {spend_keys}, "breaks": {breaks}}}"#)
}

fn write_route(out: &mut dyn Write, maze: &Maze, route: Option<&Route>) -> io::Result<()> {
    let Some(route) = route else { return out.write_all(br#", "path": null, "events": []"#) };
    out.write_all(br#", "path": "#)?;
    write_cells(out, route.path())?;
    out.write_all(br#", "events": "#)?;
    write_list(out, route.events(), |out, event| {
        let (step, at, kind) = (event.step, JsonPos(event.at), event.kind);
        write!(out, r#"{{"step": {step}, "at": {at}, "kind": "{kind}""#)?;
        if let Some(Cell::Key(name) | Cell::Door(name) | Cell::Portal(name)) = maze.feature(at.0) {
            write!(out, r#", "name": {}"#, quoted(name))?;
        }
        out.write_all(b"}")
    })
}

/// Writes the object that says why there is no route.
pub(crate) fn write_reason(out: &mut dyn Write, reason: &Reason) -> io::Result<()> {
    let (kind, at) = (reason.kind(), OrNull(reason.at().map(JsonPos)));
    let message = quoted(&reason.to_string());
    write!(out, r#"{{"kind": "{kind}", "at": {at}, "message": {message}, "walls": "#)?;
    match reason.walls() {
        None => out.write_all(b"null")?,
        Some(walls) => write_list(out, walls, |out, wall| match *wall {
            Obstacle::Cell(at) => write!(out, "{}", JsonPos(at)),
            Obstacle::Between(a, b) => write!(out, "[{}, {}]", JsonPos(a), JsonPos(b)),
        })?,
    }
    out.write_all(b"}")
}

impl Document {
    /// Writes a solution of this maze as one line of JSON, as `--format json` does. The route is
    /// written as it is walked, so no copy of it is held.
    ///
    /// ```
    /// let document = mazeway::Document::read(b"S.E", &Default::default())?;
    /// let mut json = Vec::new();
    /// document.write_json(&document.maze().solve()?, &mut json)?;
    /// assert!(String::from_utf8(json)?.contains(r#""path": [[0,0], [0,1], [0,2]]"#));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_json(&self, solution: &Solution, mut out: impl Write) -> io::Result<()> {
        let out: &mut dyn Write = &mut out;
        let (solved, route) = (solution.is_solved(), solution.route());
        let (steps, cost) = (OrNull(route.map(Route::steps)), OrNull(route.map(Route::cost)));
        write!(out, r#"{{"version": 1, "solved": {solved}, "steps": {steps}, "cost": {cost}"#)?;
        let (optimal, engine) = (solution.is_optimal(), solution.engine());
        write!(out, r#", "optimal": {optimal}, "engine": "{engine}""#)?;
        if let Some(visited) = solution.visited() {
            write!(out, r#", "visited": {visited}"#)?;
        }
        out.write_all(br#", "rules": "#)?;
        write_rules(out, solution.rules())?;
        write_route(out, &self.maze, route.or(solution.nearest()))?;
        #[cfg(feature = "pictures")]
        if let Some(unit) = self.unit() {
            let pixels = route.or(solution.nearest()).and_then(|route| self.pixels(route));
            write!(out, r#", "unit": "{}", "pixels": "#, unit.name())?;
            match pixels {
                Some(line) => write_list(out, &line, |out, [x, y]| write!(out, "[{x},{y}]"))?,
                None => out.write_all(b"null")?,
            }
        }
        if let Some(nearest) = solution.nearest() {
            let (at, steps, cost) = (JsonPos(nearest.end()), nearest.steps(), nearest.cost());
            write!(out, r#", "nearest": {{"at": {at}, "steps": {steps}, "cost": {cost}}}"#)?;
        }
        if let Some(reason) = solution.reason() {
            out.write_all(br#", "reason": "#)?;
            write_reason(out, reason)?;
        }
        out.write_all(b"}\n")
    }
}
