//! Tells the formats of editors and robots by how their text begins.

use super::InputFormat;

/// It must be quick on a huge grid, so only JSON is searched past the top.
pub(super) fn made_by_a_program(text: &str) -> Option<InputFormat> {
    let text = text.trim_start();
    let top = &text[..text.floor_char_boundary(4096)];
    let is_object = top.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    let has =
        |keys: &[&str]| is_object && keys.iter().any(|key| text.contains(&format!("\"{key}\"")));
    let has_in_yaml = |key: &str| {
        let mut after = top.match_indices(key).map(|(start, _)| &top[start + key.len()..]);
        after.any(|rest| rest.trim_start_matches(['"', '\'', ' ']).starts_with(':'))
    };
    if has(&["layerInstances", "LDtk Project JSON"]) || has(&["jsonVersion"]) && has(&["defs"]) {
        Some(InputFormat::Ldtk)
    } else if top.starts_with('<') && top.contains("<map ")
        || has(&["layers", "tilewidth", "compressionlevel"])
    {
        Some(InputFormat::Tiled)
    } else {
        let others = ["resolution", "occupied_thresh", "free_thresh"];
        (has_in_yaml("image") && others.into_iter().any(has_in_yaml)).then_some(InputFormat::Ros)
    }
}
