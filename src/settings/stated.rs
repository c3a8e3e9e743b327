//! The rules of a maze, as the settings that would give them.

use std::sync::LazyLock;

use super::{Setting, Value};
use crate::maze::Maze;

static BLANK: LazyLock<Maze> = LazyLock::new(|| Maze::new(1, 1).expect("one cell is a maze"));

impl Setting {
    /// Whether this value of a rule differs from its default. An end counts only as a word.
    pub(crate) fn is_unusual(&self, value: &Value) -> bool {
        !matches!(value, Value::Cells(_)) && self.value_on(&BLANK).as_ref() != Some(value)
    }
}

fn rules(maze: &Maze) -> impl Iterator<Item = (&'static Setting, Value)> {
    Setting::all().filter_map(|setting| Some((setting, setting.value_on(maze)?)))
}

/// The rules that differ from the default, as a header line has them.
pub(crate) fn unusual_rules(maze: &Maze) -> impl Iterator<Item = (&'static Setting, Value)> {
    rules(maze).filter(|(setting, value)| setting.is_unusual(value))
}

/// The rules as JSON has them: those that differ from the default, and those that it always had.
pub fn stated_rules(maze: &Maze) -> impl Iterator<Item = (&'static Setting, Value)> {
    rules(maze).filter(|(setting, value)| setting.is_always_stated || setting.is_unusual(value))
}
