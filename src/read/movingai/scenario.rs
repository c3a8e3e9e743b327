//! Scenario files: one query a line, under a version line unless they are of the oldest form.

use super::words;
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Cost, Maze};
use crate::read::source::{self, Line, Source};

const ROW: &str = "a row is: bucket, map, width, height, start x, start y, goal x, goal y, cost";
/// The files round their costs, some to two decimals.
const TOLERANCE: f64 = 0.01;

/// The queries of a Moving AI scenario file.
///
/// ```
/// use mazeway::{Maze, Scenario, Solver};
///
/// let maze: Maze = "type octile\nheight 2\nwidth 3\nmap\n..@\n...".parse()?;
/// let scenario = Scenario::read(b"version 1\n0 a.map 3 2 0 0 2 1 2.41421", &maze)?;
/// let mut solver = Solver::new(&maze);
/// for query in scenario.queries() {
///     let route = solver.route(query.start, query.exit)?;
///     assert!(query.agrees_with(route.map(|route| route.cost())));
/// }
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    queries: Vec<Query>,
}

/// One row of a [`Scenario`].
///
/// ```
/// use mazeway::{Maze, Pos, Scenario};
///
/// let scenario = Scenario::read(b"version 1\n0 a.map 3 1 0 0 2 0 2", &Maze::new(1, 3)?)?;
/// let query = &scenario.queries()[0];
/// assert!(query.exit == Pos::new(0, 2) && query.agrees_with(Some(2.into())));
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Query {
    /// Where the route begins.
    pub start: Pos,
    /// Where it ends.
    pub exit: Pos,
    /// The least cost under Moving AI's rules, as the file rounds it; `None` for no route.
    pub cost: Option<f64>,
    /// The row's line in the file, from 1.
    pub line: usize,
}

impl Scenario {
    /// Reads a scenario file, and checks each row's size and ends against `maze`.
    pub fn read(bytes: &[u8], maze: &Maze) -> Result<Self, Error> {
        let text = source::decode(bytes)?;
        let source = Source { text: &text, first_line: 1 };
        let lines = source.lines().filter(|line| !line.text.trim().is_empty());
        let has_version =
            has_version(lines.clone().next().unwrap_or(Line { text: "", number: 1 }))?;
        let lines = lines.skip(usize::from(has_version));
        Ok(Self {
            queries: lines
                .map(|line| read_query(line, maze, has_version))
                .collect::<Result<_, _>>()?,
        })
    }

    /// The queries, in the file's order.
    pub fn queries(&self) -> &[Query] {
        &self.queries
    }
}

impl Query {
    /// Whether an answer is within 0.01 of the file's, or both say that there is no route.
    pub fn agrees_with(&self, found: Option<Cost>) -> bool {
        match (self.cost, found) {
            (Some(stated), Some(found)) => (stated - found.to_f64()).abs() <= TOLERANCE,
            (stated, found) => stated.is_none() && found.is_none(),
        }
    }
}

fn has_version(line: Line) -> Result<bool, Error> {
    match words(line).take(3).collect::<Vec<_>>()[..] {
        [(_, "version"), (_, "1" | "1.0")] => Ok(true),
        [(_, bucket), _, _] if bucket.parse::<usize>().is_ok() => Ok(false),
        [(_, "version"), (byte, version)] => {
            let message = format!("only scenarios of version 1 can be read, not '{version}'");
            Err(line.point(Error::input(message), byte))
        }
        _ => Err(line
            .point(Error::input("this is not a Moving AI scenario"), 0)
            .with_hint("a scenario starts with 'version 1', or with its first row")),
    }
}

/// Without a version, a row may lack the size of its map.
fn read_query(line: Line, maze: &Maze, has_version: bool) -> Result<Query, Error> {
    let fields: Vec<(usize, &str)> = words(line).collect();
    let fail = |message: String, (byte, _): (usize, &str)| line.point(Error::input(message), byte);
    // Where tabs part the fields, the map's name may hold spaces.
    let name = line.text.trim().split('\t').nth(1).filter(|_| line.text.matches('\t').count() > 2);
    let count = fields.len() - name.map_or(0, |name| name.split_whitespace().skip(1).count());
    let (true, &[bucket, .., start_x, start_y, goal_x, goal_y, cost]) =
        (count == 9 || count == 7 && !has_version, &fields[..])
    else {
        let wanted = if has_version { "9" } else { "9, or 7 without the size" };
        let message = format!("this row has {count} fields, and should have {wanted}");
        return Err(fail(message, (line.text.len(), "")).with_hint(ROW));
    };
    let whole = |field: (usize, &str)| {
        let error = || fail(format!("'{}' is not a whole number", field.1), field).with_hint(ROW);
        field.1.parse::<usize>().map_err(|_| error())
    };
    whole(bucket)?;

    let (cols, rows) = (maze.cols(), maze.rows());
    if let (9, &[.., width, height, _, _, _, _, _]) = (count, &fields[..])
        && (whole(width)?, whole(height)?) != (cols, rows)
    {
        let message = format!(
            "this row is for a map {} wide and {} high, but the map is {cols} wide and {rows} high",
            width.1, height.1
        );
        return Err(fail(message, width));
    }
    let point = |role: &str, x: (usize, &str), y: (usize, &str)| {
        let at = Pos::new(whole(y)?, whole(x)?);
        if maze.contains(at) {
            return Ok(at);
        }
        let message = format!("the {role} at x {}, y {} is outside the map", at.col, at.row);
        Err(fail(message, if at.col >= cols { x } else { y }).with_hint(format!(
            "x runs from 0 to {}, and y from 0 to {}",
            cols - 1,
            rows - 1
        )))
    };
    let (start, exit) = (point("start", start_x, start_y)?, point("goal", goal_x, goal_y)?);
    let cost = match cost.1.parse::<f64>() {
        Ok(-1.0) => None,
        Ok(0.0) if start != exit => None,
        Ok(stated @ 0.0..=f64::MAX) => Some(stated),
        _ => return Err(fail(format!("'{}' is not a cost", cost.1), cost).with_hint(ROW)),
    };
    Ok(Query { start, exit, cost, line: line.number })
}
