//! A route in JSON: what `solve --format json` prints, or a bare list of cells.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use super::source::decode;
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::Rules;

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

    /// The first flag with which the route was found, and that these rules do not have.
    pub(crate) fn differing_rule(&self, rules: &Rules) -> Option<String> {
        let Rules { diagonal, diagonal_cost, corners, spend_keys, breaks } = *rules;
        let ours = [
            ("diagonal", Value::from(diagonal)),
            ("diagonal_cost", diagonal_cost.to_string().into()),
            ("corners", corners.to_string().into()),
            ("spend_keys", spend_keys.into()),
            ("breaks", breaks.into()),
        ];
        ours.into_iter().find_map(|(name, ours)| {
            let flag = name.replace('_', "-");
            Some(match self.rules.get(name).filter(|&theirs| *theirs != ours)? {
                Value::Bool(true) => format!("--{flag}"),
                Value::Bool(false) => format!("--no-{flag}"),
                Value::String(value) => format!("--{flag} {value}"),
                value => format!("--{flag} {value}"),
            })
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
