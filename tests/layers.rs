//! Holds the layout to the architecture: imports point down only.

use std::path::{Path, PathBuf};

/// From the bottom up. A module may use only those in lower layers, and itself.
const LAYERS: [&[&str]; 10] = [
    &["words"],
    &["error"],
    &["grid", "progress"],
    &["maze"],
    &["search", "layout"],
    &["solver", "read"],
    &["analysis"],
    &["replay", "generate"],
    &["write"],
    &["cli"],
];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|modules| modules.contains(&module))
}

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn imports_point_down() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut imports = 0;
    for file in sources(&root).iter().filter(|file| !file.ends_with("tests.rs")) {
        let top = file.strip_prefix(&root).unwrap().iter().next().unwrap();
        let module = Path::new(top).file_stem().unwrap().to_str().unwrap();
        if ["lib", "main", "manual", "cli"].contains(&module) {
            continue;
        }
        let own = layer(module).unwrap_or_else(|| panic!("{module} is in no layer"));
        let text = std::fs::read_to_string(file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        for path in lines.flat_map(|line| line.split("crate::").skip(1)) {
            let used = path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            let is_below = used == module || layer(used).is_some_and(|layer| layer < own);
            assert!(is_below, "{} uses crate::{path}", file.display());
            imports += 1;
        }
    }
    assert!(imports > 100);
}
