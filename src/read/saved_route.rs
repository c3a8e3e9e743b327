//! A route in JSON: what `solve --format json` prints, or a bare list of cells.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use super::source::decode;
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::Maze;
use crate::settings::{self, Setting};

pub(crate) struct SavedRoute {
    pub cells: Vec<Pos>,
    /// Null unless the file says under which rules the route was found.
    rules: Value,
}

impl SavedRoute {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Error> {
        let text = decode(bytes)?;
        let (mut path, mut rules) = (&text[..], Value::Null);
        if text.trim_start().starts_with('{') {
            let fields: BTreeMap<String, &RawValue> =
                serde_json::from_str(&text).map_err(|error| misread(&text, &text, &error))?;
            path = fields.get("path").map_or("null", |path| path.get());
            if path == "null" {
                return Err(Error::input("the JSON has no path to grade"));
            }
            let given = fields.get("rules").and_then(|rules| rules.get().parse().ok());
            rules = given.unwrap_or_default();
        }
        let cells: Vec<[i64; 2]> =
            serde_json::from_str(path).map_err(|error| misread(&text, path, &error))?;
        // A step off the top or left edge is an illegal step like any other, and no bad input.
        let place = |number: i64| usize::try_from(number).unwrap_or(usize::MAX);
        let cells = cells.into_iter().map(|[row, col]| Pos::new(place(row), place(col))).collect();
        Ok(Self { cells, rules })
    }

    /// The first rule in which the route's differ from this maze's, as "with" or "without" a flag.
    pub(crate) fn differing_rule(&self, maze: &Maze) -> Option<String> {
        let saved = self.rules.as_object()?;
        Setting::all().find_map(|setting| {
            let ours = setting.value_on(maze)?;
            match saved.get(&setting.keyword()) {
                Some(theirs) => {
                    let theirs = setting.kind.parse_json(theirs);
                    let theirs = theirs.unwrap_or_else(|_| settings::Value::shown("…"));
                    (theirs != ours).then(|| format!("with {}", setting.flag(&theirs)))
                }
                // JSON leaves out the other rules where they have their default.
                None => (!setting.is_always_stated && setting.is_unusual(&ours))
                    .then(|| format!("without {}", setting.flag(&ours))),
            }
        })
    }
}

/// Points at the place in `text` of an error in `part`, which is a slice of it.
fn misread(text: &str, part: &str, error: &serde_json::Error) -> Error {
    let earlier_lines = part.split_inclusive('\n').take(error.line().saturating_sub(1));
    let in_part = earlier_lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let offset = part.as_ptr().addr() - text.as_ptr().addr() + in_part;
    let before = &text[..text.floor_char_boundary(offset)];
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let (line, column) =
        (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1);
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&message[..], |(cause, _)| cause);
    Error::input(format!("this is not a route in JSON: {cause}"))
        .at(line, column, text[line_start..].lines().next().unwrap_or_default())
        .with_hint("give the JSON that solve prints, or a list such as [[0,0], [0,1]]")
}
