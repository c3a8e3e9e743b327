//! Turns Tiled's XML into the shape of its JSON, so that one reader serves both.
//!
//! Attributes stay strings. Entities other than XML's own are refused, so none can expand.

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use serde_json::{Map, Value};

use crate::error::Error;
use crate::read::source::Source;

const MAX_DEPTH: usize = 64;

type Element = (String, Map<String, Value>);

pub(super) fn parse(source: Source) -> Result<Value, Error> {
    let mut reader = quick_xml::Reader::from_str(source.text);
    let mut open: Vec<Element> = Vec::new();
    loop {
        let start = reader.buffer_position() as usize;
        let broken = |cause: &dyn std::fmt::Display| {
            let error = Error::input(format!("the map's XML is cut off or corrupt: {cause}"));
            let before = &source.text[..source.text.floor_char_boundary(start)];
            let Some(last) = (Source { text: before, ..source }).lines().last() else {
                return error;
            };
            let line = source.lines().find(|line| line.number == last.number).unwrap_or(last);
            line.point(error, last.text.len())
        };
        let closed = match reader.read_event().map_err(|cause| broken(&cause))? {
            Event::Start(_) if open.len() == MAX_DEPTH => {
                return Err(Error::limit("XML nested too deep", MAX_DEPTH + 1, MAX_DEPTH));
            }
            Event::Start(tag) => {
                open.push(element(&tag).map_err(|cause| broken(&cause))?);
                None
            }
            Event::Empty(tag) => Some(element(&tag).map_err(|cause| broken(&cause))?),
            Event::End(_) => open.pop(),
            Event::Text(text) => add_text(&mut open, text.as_ref()),
            Event::CData(text) => add_text(&mut open, text.as_ref()),
            Event::Eof => return Err(broken(&"it ends before its last tag is closed")),
            _ => None,
        };
        match (closed, open.last_mut()) {
            (Some(child), Some(parent)) => adopt(parent, child),
            (Some((_, root)), None) => return Ok(root.into()),
            (None, _) => {}
        }
    }
}

fn element(tag: &BytesStart) -> Result<Element, quick_xml::Error> {
    let mut fields = Map::new();
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
        fields.insert(attribute.key.as_ref().to_owned(), value.into());
    }
    Ok((tag.name().as_ref().to_owned(), fields))
}

fn add_text(open: &mut [Element], text: &str) -> Option<Element> {
    let (name, fields) = open.last_mut()?;
    if matches!(name.as_str(), "data" | "chunk")
        && !text.trim().is_empty()
        && let Value::String(data) = fields.entry("data").or_insert("".into())
    {
        *data += text;
    }
    None
}

fn adopt((parent_name, parent): &mut Element, (name, mut child): Element) {
    let (list, item) = match (parent_name.as_str(), name.as_str()) {
        (_, "data" | "properties") => return parent.append(&mut child),
        ("tile", "objectgroup" | "image") | ("tileset", "tileoffset" | "grid") => {
            parent.insert(name, child.into());
            return;
        }
        (_, "layer" | "objectgroup" | "group") => {
            child.insert("type".into(), if name == "layer" { "tilelayer" } else { &name }.into());
            ("layers", child.into())
        }
        ("data" | "chunk", "tile") => ("data", child.remove("gid").unwrap_or(0.into())),
        ("template", _) | ("object", _) => {
            parent.insert(name, child.into());
            return;
        }
        (_, "tile") => ("tiles", child.into()),
        (_, "chunk") => ("chunks", child.into()),
        (_, "object") => ("objects", child.into()),
        (_, "tileset") => ("tilesets", child.into()),
        (_, "property") => ("properties", child.into()),
        _ => return,
    };
    if let Value::Array(items) = parent.entry(list).or_insert(Value::Array(Vec::new())) {
        items.push(item);
    }
}
