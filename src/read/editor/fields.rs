//! The fields of an editor's JSON.

use serde_json::Value;

use crate::error::Error;
use crate::grid::memory::ensure_room;

/// Fails unless there is memory for the tree of this JSON or XML, which may be 30 times its size.
pub(in crate::read) fn ensure_room_for_tree(text: &str) -> Result<(), Error> {
    /// The first node of a map.
    const TABLE: usize = 640;
    /// In a list that may have grown to twice its length.
    const ITEM: usize = 2 * size_of::<Value>();
    let is_xml = text.trim_start().starts_with('<');
    let marks = if is_xml { [(b'<', TABLE), (b'=', ITEM)] } else { [(b'{', TABLE), (b',', ITEM)] };
    let sizes = marks.map(|(mark, size)| {
        memchr::memchr_iter(mark, text.as_bytes()).count().saturating_mul(size)
    });
    ensure_room(sizes.into_iter().fold(text.len(), usize::saturating_add))
}

/// Empty if it is not there.
pub(in crate::read) fn text<'a>(node: &'a Value, name: &str) -> &'a str {
    node[name].as_str().unwrap_or_default()
}

/// Empty if it is not there.
pub(in crate::read) fn list<'a>(node: &'a Value, name: &str) -> &'a [Value] {
    node[name].as_array().map_or(&[], Vec::as_slice)
}

/// 0 if it is not there.
pub(in crate::read) fn number(node: &Value, name: &str) -> Result<f64, Error> {
    let value = &node[name];
    as_number(value).or(value.is_null().then_some(0.0)).ok_or_else(|| {
        let value = value.to_string();
        Error::input(format!("'{name}' in the map should be a number, not {value:.40}"))
    })
}

pub(in crate::read) fn pair(node: &Value, names: [&str; 2]) -> Result<[f64; 2], Error> {
    Ok([number(node, names[0])?, number(node, names[1])?])
}

/// XML has its numbers in strings.
pub(in crate::read) fn as_number(value: &Value) -> Option<f64> {
    let parsed = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    parsed.filter(|number| number.is_finite())
}

/// A string as it is, nothing for null, and anything else as JSON.
pub(in crate::read) fn as_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
