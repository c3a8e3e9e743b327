//! The playground: engine, page and tests.

use std::process::Command;
use std::{fs, thread};

use anyhow::{Result, ensure};

use crate::shell::{is_installed, output_folder, repository, run};
use crate::wasm;

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub test: bool,
    pub install_chromium: bool,
}

pub fn build(options: Options) -> Result<()> {
    ensure!(is_installed(NPM), "the playground needs Node.js 20.19 or later, with npm on the path");
    fs::create_dir_all(output_folder())?;
    // Downloads wait on the network, so they overlap with compiling.
    thread::scope(|scope| {
        let downloads = scope.spawn(|| {
            install_packages()?;
            if options.install_chromium { install_chromium() } else { Ok(()) }
        });
        wasm::build_engine().and(downloads.join().expect("installing does not panic"))
    })?;
    npm(&["run", "--silent", "build"])?;
    if options.test {
        npm(&["run", "--silent", "lint"])?;
        npm(&["test", "--silent"])?;
    }
    Ok(())
}

fn npm(arguments: &[&str]) -> Result<()> {
    run(Command::new(NPM).current_dir(repository().join("playground")).args(arguments))
}

/// Installs afresh only when the lock file has changed.
fn install_packages() -> Result<()> {
    let folder = repository().join("playground");
    let wanted = fs::read(folder.join("package-lock.json"))?;
    let receipt = folder.join("node_modules").join(".installed-lock.json");
    if fs::read(&receipt).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    npm(&["ci", "--no-audit", "--no-fund", "--ignore-scripts"])?;
    Ok(fs::write(receipt, wanted)?)
}

fn install_chromium() -> Result<()> {
    if is_installed("chromium") {
        return Ok(());
    }
    let apt_get = |arguments: &[&str]| {
        run(Command::new("apt-get").env("DEBIAN_FRONTEND", "noninteractive").args(arguments))
    };
    apt_get(&["update", "-qq"])?;
    apt_get(&["install", "-qq", "--no-install-recommends", "chromium", "fonts-liberation"])
}
