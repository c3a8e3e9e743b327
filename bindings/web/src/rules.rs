//! A maze's rules as the page holds them: those of JSON's `rules`, named in camel case.

use mazeway::settings::{Setting, stated_rules};
use mazeway::{Maze, ReadOptions};
use serde_json::{Map, Value};

use crate::Result;
use crate::wording::Failure;

pub type Rules = Map<String, Value>;

/// The rules that the page has a control for. Any other would act unseen, or be drawn wrongly.
const SHOWN: [&str; 5] = ["diagonal", "diagonal-cost", "corners", "spend-keys", "breaks"];

pub fn of(maze: &Maze) -> Result<Rules> {
    let mut rules = Rules::new();
    for (setting, value) in stated_rules(maze) {
        if !SHOWN.contains(&setting.name) {
            return Err(Failure::beyond_the_page(&format!(
                "a level with {}",
                setting.flag(&value)
            )));
        }
        rules.insert(camel_case(setting), serde_json::to_value(value)?);
    }
    Ok(rules)
}

pub fn apply(rules: &Rules, maze: &mut Maze) -> Result<()> {
    let mut options = ReadOptions::default();
    for (name, json) in rules {
        let setting = Setting::all().find(|row| row.is_rule() && camel_case(row) == *name);
        let setting = setting.ok_or_else(|| Failure(format!("there is no rule '{name}'")))?;
        options.put(setting, setting.kind.parse_json(json)?);
    }
    Ok(options.apply(maze)?)
}

fn camel_case(setting: &Setting) -> String {
    let mut words = setting.name.split('-');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}
