//! What an editor says of a tile, an object or a layer.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::Value;

use super::fields::{as_number, as_text};
use super::words::{Solidity, Words};

/// Nothing that is told apart by its name has a longer one. The bound keeps inheriting cheap.
const MAX_TEXT: usize = 256;

#[derive(Clone, Debug, Default)]
pub(in crate::read) struct Traits {
    pub class: String,
    pub name: String,
    /// By their names without case or punctuation.
    properties: BTreeMap<Rc<str>, Rc<Property>>,
}

#[derive(Clone, Debug)]
pub(super) struct Property {
    pub name: String,
    pub value: Value,
}

fn clipped(text: &str) -> String {
    text[..text.floor_char_boundary(MAX_TEXT)].to_owned()
}

impl Property {
    /// Older files have only strings, and some designers write 1.
    pub(super) fn truth(&self) -> Option<bool> {
        match as_text(&self.value).trim().to_lowercase().as_str() {
            "true" | "yes" | "1" => Some(true),
            "false" | "no" | "0" => Some(false),
            _ => None,
        }
    }
}

impl Traits {
    pub(in crate::read) fn new(class: &str, name: &str) -> Self {
        Self { class: clipped(class), name: clipped(name), properties: BTreeMap::new() }
    }

    /// Does nothing if it has that property already, or if the value is a list or a table.
    pub(in crate::read) fn add(&mut self, name: &str, value: &Value) {
        let value = match value {
            Value::Array(_) | Value::Object(_) => return,
            Value::String(text) => clipped(text).into(),
            plain => plain.clone(),
        };
        let name = clipped(name);
        let key = Words::of(&name).joined().into();
        self.properties.entry(key).or_insert(Rc::new(Property { name, value }));
    }

    /// Takes from a template or a tile whatever is not said here.
    pub(in crate::read) fn inherit(&mut self, from: &Self) {
        for (own, theirs) in [(&mut self.class, &from.class), (&mut self.name, &from.name)] {
            if own.is_empty() {
                own.clone_from(theirs);
            }
        }
        for (key, property) in &from.properties {
            self.properties.entry(key.clone()).or_insert(property.clone());
        }
    }

    pub(super) fn properties(&self) -> impl Iterator<Item = &Property> {
        self.properties.values().map(Rc::as_ref)
    }

    /// The work of reading it, as so many cells.
    pub(in crate::read) fn weight(&self) -> u64 {
        self.properties.len() as u64
    }

    /// The first of these that it has. They are in lower case, without punctuation.
    pub(super) fn property(&self, keys: &[&str]) -> Option<&Property> {
        keys.iter().find_map(|&key| self.properties.get(key)).map(Rc::as_ref)
    }

    /// Its class, or else its name.
    pub(in crate::read) fn title(&self) -> &str {
        if self.class.is_empty() { &self.name } else { &self.class }
    }

    /// Whether it has the property that the user chose, as `NAME` or `NAME=VALUE`.
    pub(in crate::read) fn matches(&self, choice: &str) -> bool {
        let (name, wanted) = choice.split_once('=').unwrap_or((choice, "true"));
        self.property(&[&Words::of(name).joined()]).is_some_and(|found| {
            as_text(&found.value).eq_ignore_ascii_case(wanted.trim())
                || wanted.trim().parse().is_ok_and(|wanted: bool| found.truth() == Some(wanted))
                || wanted.trim().parse().is_ok_and(|wanted| as_number(&found.value) == Some(wanted))
        })
    }

    /// Whether its properties or its class make it a wall, and the name of the one that says so.
    pub(in crate::read) fn solidity(&self) -> Option<(bool, &str)> {
        let verdicts = self.properties().filter_map(|property| {
            let for_wall = Words::of(&property.name).value_for_wall()?;
            // A bare `solid`, with no value, is how old versions of Tiled were told.
            let truth = property.truth().or((property.value == "").then_some(true))?;
            Some((truth == for_wall, property.name.as_str()))
        });
        verdicts.max_by_key(|&(is_wall, _)| is_wall).or_else(|| {
            let is_wall = Words::of(&self.class).solidity()? <= Solidity::Wall;
            is_wall.then_some((true, self.class.as_str()))
        })
    }

    /// Whether it is there to be touched or climbed, and not to stop anyone.
    pub(in crate::read) fn is_sensor(&self) -> bool {
        let property = self.property(&["sensor", "issensor", "trigger", "istrigger"]);
        property.is_some_and(|property| property.truth() == Some(true))
            || Words::of(self.title()).has(&["sensor", "trigger", "ladder"])
    }

    /// The name of a property that shuts only some of its sides.
    pub(in crate::read) fn shut_side(&self) -> Option<&str> {
        self.switched_on().find(|name| Words::of(name).shuts_a_side())
    }

    /// The names of the properties that are true.
    pub(in crate::read) fn switched_on(&self) -> impl Iterator<Item = &str> {
        let on = self.properties().filter(|property| property.truth() == Some(true));
        on.map(|property| property.name.as_str())
    }
}
