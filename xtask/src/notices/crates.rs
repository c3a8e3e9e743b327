//! Which crates a product links and where their files are, as Cargo has it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use crate::shell::repository;

pub struct Crate {
    pub name: String,
    /// An SPDX expression.
    pub licence: String,
    pub features: Vec<String>,
    pub folder: PathBuf,
}

/// The folder of every crate in the lock file, by name and version.
pub struct Sources(BTreeMap<(String, String), PathBuf>);

impl Sources {
    pub fn find() -> Result<Self> {
        let metadata: Value = serde_json::from_str(&cargo(&["metadata", "--format-version=1"])?)?;
        let entry = |package: &Value| {
            let field = |name: &str| package[name].as_str().map(str::to_owned);
            let folder = Path::new(&field("manifest_path")?).parent()?.to_owned();
            Some(((field("name")?, field("version")?), folder))
        };
        let folders =
            metadata["packages"].as_array().and_then(|all| all.iter().map(entry).collect());
        folders.map(Self).context("`cargo metadata` has changed its form")
    }

    /// Macros and build scripts only run during the build, so they are left out.
    pub fn linked(&self, selection: &[&str]) -> Result<Vec<Crate>> {
        let tree =
            ["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--format={p}|{l}|{f}|"];
        let listing = cargo(&[&tree, selection].concat())?;
        let mut crates = Vec::new();
        for line in BTreeSet::from_iter(listing.lines().map(|line| line.trim_end_matches(" (*)"))) {
            let (package, licence, features) = match Vec::from_iter(line.split('|'))[..] {
                [""] => continue,
                [package, licence, features, ""] => (package, licence, features),
                _ => bail!("`cargo tree` has changed its form: {line}"),
            };
            let mut words = package.split(' ');
            let name = words.next().unwrap_or_default().to_owned();
            let version = words.next().unwrap_or_default().trim_start_matches('v').to_owned();
            let folder = self.0.get(&(name.clone(), version)).context(package.to_owned())?.clone();
            // The bindings are part of mazeway, whose licence is at the root.
            if !name.starts_with("mazeway-") {
                let features = features.split(',').map(str::to_owned).collect();
                crates.push(Crate { name, licence: licence.to_owned(), features, folder });
            }
        }
        Ok(crates)
    }

    /// The text of `CRATE/PATH`.
    pub fn read(&self, file: &str) -> Result<String> {
        let (name, path) = file.split_once('/').context("a file must follow its crate")?;
        let found = self.0.iter().find(|((known, _), _)| known == name);
        let (_, folder) = found.with_context(|| format!("no crate is called {name}"))?;
        fs::read_to_string(folder.join(path)).with_context(|| format!("could not read {file}"))
    }
}

/// The files and folders in a folder, in order, each with its name in lower case.
pub fn entries(folder: &Path) -> Result<BTreeMap<String, PathBuf>> {
    let named =
        |entry: fs::DirEntry| (entry.file_name().to_string_lossy().to_lowercase(), entry.path());
    fs::read_dir(folder)?.map(|entry| Ok(named(entry?))).collect()
}

fn cargo(arguments: &[&str]) -> Result<String> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(repository()).args(arguments).args(["--locked", "--quiet", "--color=never"]);
    let output = cargo.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "`cargo {}` failed", arguments.join(" "));
    Ok(String::from_utf8(output.stdout)?)
}
