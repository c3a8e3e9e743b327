//! Finds one level of a project, without building the JSON of the others.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::Value;
use serde_json::value::RawValue;

use crate::error::Error;
use crate::read::editor::fields::{ensure_room_for_tree, text};
use crate::read::editor::listed;
use crate::read::linked::Folder;
use crate::read::source;
use crate::words::{counted, mention, message};

/// For a project, and again for a level in a file of its own.
pub(super) const MAX_BYTES: u64 = crate::read::allowance::MAX_LDTK;

type Fields<'a> = BTreeMap<String, &'a RawValue>;

pub(super) struct Project<'a> {
    root: Fields<'a>,
    levels: Vec<Entry<'a>>,
}

struct Entry<'a> {
    world: String,
    identifier: String,
    iid: String,
    json: &'a RawValue,
}

fn corrupt(cause: serde_json::Error) -> Error {
    Error::input(format!("the project's JSON is cut off or corrupt: {cause}"))
}

fn tree(json: &RawValue) -> Result<Value, Error> {
    ensure_room_for_tree(json.get())?;
    serde_json::from_str(json.get()).map_err(corrupt)
}

fn value(fields: &Fields, name: &str) -> Result<Value, Error> {
    fields.get(name).map_or(Ok(Value::Null), |json| tree(json))
}

fn string(fields: &Fields, name: &str) -> Result<String, Error> {
    Ok(value(fields, name)?.as_str().unwrap_or_default().into())
}

fn items<'a>(fields: &Fields<'a>, name: &str) -> Result<Vec<&'a RawValue>, Error> {
    let items: Option<Vec<_>> = fields
        .get(name)
        .map_or(Ok(None), |json| serde_json::from_str(json.get()))
        .map_err(corrupt)?;
    Ok(items.unwrap_or_default())
}

fn fields(json: &RawValue) -> Result<Fields<'_>, Error> {
    serde_json::from_str(json.get()).map_err(corrupt)
}

impl<'a> Project<'a> {
    /// A level's own file is a project of that one level.
    pub(super) fn of(text: &'a str) -> Result<Self, Error> {
        if text.len() as u64 > MAX_BYTES {
            return Err(Error::limit("too many bytes in an LDtk project", text.len(), MAX_BYTES));
        }
        let whole: &RawValue = serde_json::from_str(text).map_err(corrupt)?;
        let root = fields(whole)?;
        let own =
            if root.contains_key("layerInstances") { vec![whole] } else { items(&root, "levels")? };
        let mut worlds = vec![(String::new(), own)];
        for world in items(&root, "worlds")? {
            let world = fields(world)?;
            worlds.push((
                format!("{:.256}", string(&world, "identifier")?),
                items(&world, "levels")?,
            ));
        }
        let mut levels = Vec::new();
        for (world, jsons) in worlds {
            for json in jsons {
                let level = fields(json)?;
                let (identifier, iid) = (string(&level, "identifier")?, string(&level, "iid")?);
                levels.push(Entry { world: world.clone(), identifier, iid, json });
            }
        }
        if levels.is_empty() {
            return Err(Error::input("this is not an LDtk project: it has no levels"));
        }
        Ok(Self { root, levels })
    }

    /// Each level's name, behind its world's where there are several worlds.
    pub(super) fn names(&self) -> Vec<String> {
        let has_worlds = self.levels.iter().any(|level| level.world != self.levels[0].world);
        let name = |level: &Entry| match has_worlds {
            true => format!("{}/{}", level.world, level.identifier),
            false => level.identifier.clone(),
        };
        self.levels.iter().map(name).collect()
    }

    /// The definitions of layers and tilesets. A level's own file lies in a folder that is named
    /// as its project is.
    pub(super) fn definitions(&self, path: Option<&Path>) -> Result<Value, Error> {
        let beside = || {
            let folder = std::path::absolute(path?).ok()?.parent()?.to_owned();
            let mut name = folder.file_name()?.to_owned();
            name.push(".ldtk");
            let bytes =
                Folder::beside(Some(&folder), MAX_BYTES).read(name.as_ref(), &["ldtk"]).ok()?;
            value(&serde_json::from_str(&source::decode(&bytes).ok()?).ok()?, "defs").ok()
        };
        match self.root.contains_key("layerInstances") {
            true => Ok(beside().unwrap_or_default()),
            false => value(&self.root, "defs"),
        }
    }

    pub(super) fn has_several_levels(&self) -> bool {
        self.levels.len() > 1
    }

    pub(super) fn level(&self, index: usize, path: Option<&Path>) -> Result<Value, Error> {
        let level = tree(self.levels[index].json)?;
        let file = text(&level, "externalRelPath");
        if level["layerInstances"].is_array() || file.is_empty() {
            return Ok(level);
        }
        let unread = |cause| Error::input(format!("cannot read the level's file {file}: {cause}"));
        let bytes = Folder::beside(path, MAX_BYTES)
            .read(file.as_ref(), &["ldtkl", "json"])
            .map_err(unread)?;
        let text = source::decode(&bytes).map_err(|error| unread(error.message().into()))?;
        ensure_room_for_tree(&text)?;
        serde_json::from_str(&text)
            .map_err(|cause| unread(format!("it is cut off or corrupt: {cause}")))
    }

    /// The index of the level with this name, or of the only one.
    pub(super) fn choose(&self, name: Option<&str>) -> Result<usize, Error> {
        let called = |is_same: fn(&str, &str) -> bool| {
            let is_called = |&index: &usize| {
                let level = &self.levels[index];
                let full = format!("{}/{}", level.world, level.identifier);
                name.is_none_or(|name| {
                    [&level.identifier, &level.iid, &full].iter().any(|own| is_same(own, name))
                })
            };
            (0..self.levels.len()).filter(is_called).collect::<Vec<_>>()
        };
        let exact = called(|a, b| a == b);
        let found = if exact.is_empty() { called(str::eq_ignore_ascii_case) } else { exact };
        let problem = match (&found[..], name) {
            (&[index], _) => return Ok(index),
            ([], Some(name)) => format!("the project has no level '{name}'; it has"),
            (_, Some(name)) => format!("more than one level is called '{name}'; the project has"),
            (_, None) => format!("the project has {}:", counted(found.len(), "level")),
        };
        Err(Error::usage(format!("{problem} {}", listed(self.names())))
            .with_hint(message!("choose one with {}", mention("level").with("NAME"))))
    }
}
