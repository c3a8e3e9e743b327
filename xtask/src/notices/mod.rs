//! The files in `notices/`: the licences of all that is built into each product.

mod bundled;
mod crates;
mod licence;
mod page;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::shell::repository;
use crates::Sources;

struct Product {
    file: &'static str,
    title: &'static str,
    /// What `cargo tree` needs to list its crates.
    selection: &'static [&'static str],
}

const PRODUCTS: [Product; 2] = [
    // The wheel holds the command, and that must print what the wheel adds.
    Product {
        file: "native.txt",
        title: "the mazeway command and Python package",
        selection: &[
            "--package=mazeway-python",
            "--target=x86_64-unknown-linux-gnu",
            "--target=aarch64-unknown-linux-gnu",
            "--target=aarch64-apple-darwin",
            "--target=x86_64-pc-windows-msvc",
        ],
    },
    Product {
        file: "web.txt",
        title: "the mazeway JavaScript package and playground",
        selection: &["--package=mazeway-js", "--features=full", "--target=wasm32-unknown-unknown"],
    },
];

/// One part of a product, and the terms on which it is there.
struct Notice {
    part: String,
    licence: &'static str,
    /// What is this part's own, such as its copyright lines.
    credit: String,
    /// What it may share with other parts.
    terms: String,
}

pub fn write() -> Result<()> {
    for (file, text) in files()? {
        let partial = file.with_extension("part");
        fs::write(&partial, text)?;
        fs::rename(partial, file)?;
    }
    Ok(())
}

pub fn check() -> Result<()> {
    for (file, text) in files()? {
        let is_current = fs::read_to_string(&file).is_ok_and(|saved| saved == text);
        ensure!(is_current, "{} is stale: run `cargo xtask notices`", file.display());
    }
    println!("the notices are current");
    Ok(())
}

fn files() -> Result<Vec<(PathBuf, String)>> {
    let sources = Sources::find()?;
    let file = |product: &Product| {
        let mut notices = bundled::in_standard_library(&sources)?;
        for used in sources.linked(product.selection)? {
            let context = || format!("the crate in {}", used.folder.display());
            notices.push(licence::of_crate(&used).with_context(context)?);
            notices.extend(bundled::in_crate(&used, &sources).with_context(context)?);
        }
        Ok((repository().join("notices").join(product.file), page::render(product.title, notices)))
    };
    PRODUCTS.iter().map(file).collect()
}
