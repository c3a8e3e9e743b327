//! The templates and tilesets that a map refers to, from which an object may inherit its class.

use std::collections::HashMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde_json::Value;

use super::text;
use super::tiles::NUMBER_BITS;
use crate::read::source::{self, Source};

const MAX_FILES: usize = 256;
/// For all of them together.
const MAX_BYTES: u64 = 32 << 20;
const ENDINGS: [&str; 6] = ["tsx", "tsj", "tx", "tj", "json", "xml"];

/// What a tile passes on to the objects that show it.
#[derive(Default)]
pub(super) struct Inherited {
    pub class: String,
    pub alignment: String,
}

pub(super) struct Linked<'a> {
    /// `None` for a map that did not come from a file, which may then open none.
    folder: Option<&'a Path>,
    files: HashMap<PathBuf, Option<Rc<Value>>>,
    bytes_left: u64,
    pub notes: Vec<String>,
}

impl<'a> Linked<'a> {
    pub(super) fn beside(map: Option<&'a Path>) -> Self {
        let folder = map.and_then(Path::parent);
        Self { folder, files: HashMap::new(), bytes_left: MAX_BYTES, notes: Vec::new() }
    }

    /// `path` is relative to the map. A file that cannot be had is noted, once.
    pub(super) fn file(&mut self, path: PathBuf) -> Option<Rc<Value>> {
        if !self.files.contains_key(&path) && self.files.len() <= MAX_FILES {
            let loaded = self.load(&path).inspect_err(|cause| {
                let path = path.display();
                self.notes.push(format!("warning: objects inherit nothing from {path}: {cause}"));
            });
            self.files.insert(path.clone(), loaded.ok().map(Rc::new));
        }
        self.files.get(&path)?.clone()
    }

    fn load(&mut self, path: &Path) -> Result<Value, String> {
        let path = self.folder.ok_or("the map was not read from a file")?.join(path);
        if self.files.len() == MAX_FILES {
            return Err(format!("it and the rest are past the limit of {MAX_FILES} files"));
        }
        // Two leading slashes would have Windows call on another machine.
        let is_remote =
            path.as_os_str().as_encoded_bytes().iter().take(2).all(|byte| b"/\\".contains(byte));
        if is_remote || !ENDINGS.iter().any(|ending| path.extension() == Some(ending.as_ref())) {
            return Err("it is not named as a local file of Tiled's".into());
        }
        // Opening a pipe or a device could wait for ever.
        let metadata = fs::metadata(&path).map_err(|cause| cause.to_string())?;
        if !metadata.is_file() {
            return Err("it is not an ordinary file".into());
        }
        let size = metadata.len();
        self.bytes_left = self.bytes_left.checked_sub(size).ok_or_else(|| {
            format!("its {size} bytes are past the limit of {MAX_BYTES} for all linked files")
        })?;
        let mut bytes = Vec::new();
        let read = fs::File::open(&path).and_then(|file| file.take(size).read_to_end(&mut bytes));
        read.map_err(|cause| cause.to_string())?;
        let text = source::decode(&bytes).ok();
        let parsed = text.and_then(|text| super::parse(Source { text: &text, first_line: 1 }).ok());
        parsed.ok_or("it is cut off or corrupt".into())
    }

    /// `tilesets` are those of a file in `folder`, which is relative to the map.
    pub(super) fn tile(&mut self, tilesets: &[Value], folder: &Path, tile: u32) -> Inherited {
        let tile = f64::from(tile & NUMBER_BITS);
        let first = |tileset: &Value| super::number(tileset, "firstgid").unwrap_or(0.0);
        let after = tilesets.partition_point(|tileset| first(tileset) <= tile);
        let Some(entry) = tilesets[..after].last() else { return Inherited::default() };
        let source = text(entry, "source");
        let file = if source.is_empty() { None } else { self.file(folder.join(source)) };
        let tileset = file.as_deref().unwrap_or(entry);
        let id = |tile: &Value| super::number(tile, "id").unwrap_or(0.0);
        let (tiles, wanted) = (super::list(tileset, "tiles"), tile - first(entry));
        let own = tiles.iter().find(|tile| id(tile) == wanted);
        Inherited {
            class: own.map_or("", super::objects::class_of).into(),
            alignment: text(tileset, "objectalignment").into(),
        }
    }
}
