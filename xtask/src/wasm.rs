//! The engine as WebAssembly, and a compiler that can make it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{is_installed, output_folder, output_of, repository, run};

const TARGET: &str = "wasm32-unknown-unknown";
/// The oldest Rust we support for which conda-forge has the target.
const CONDA_RUST: &str = "1.96.0";

/// Compiles `bindings/web` and writes the module, its JavaScript and its types to `engine/`.
pub fn build_engine() -> Result<()> {
    let build_folder = output_folder().join("build");
    run(cargo_with_target()?
        .current_dir(repository())
        .args(["build", "--package", "mazeway-web", "--profile", "web", "--target", TARGET])
        .arg("--target-dir")
        .arg(&build_folder))?;
    Bindgen::new()
        .input_path(build_folder.join(TARGET).join("web").join("mazeway_web.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(output_folder().join("engine"))
        .context("could not generate the JavaScript bindings")
}

/// Prefers the user's own toolchain, then asks rustup, then fetches a private one.
fn cargo_with_target() -> Result<Command> {
    let own_cargo = || Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    if has_target(Path::new("rustc")) {
        return Ok(own_cargo());
    }
    let prefix = output_folder().join("rust");
    let programs = programs_in(&prefix);
    let rustc = programs.join("rustc");
    if !has_target(&rustc) {
        eprintln!("Rust's {TARGET} target is missing; asking rustup for it");
        if output_of(Command::new("rustup").args(["target", "add", TARGET])).is_some()
            && has_target(Path::new("rustc"))
        {
            return Ok(own_cargo());
        }
        eprintln!("rustup could not add it; trying conda-forge");
        install_from_conda_forge(&prefix)?;
    }
    // Last on the path: it supplies the linkers that this rustc names, and hides nothing.
    let path = env::var_os("PATH").unwrap_or_default();
    let mut cargo = own_cargo();
    cargo.env("PATH", env::join_paths(env::split_paths(&path).chain([programs]))?);
    cargo.env("RUSTC", rustc);
    Ok(cargo)
}

fn has_target(rustc: &Path) -> bool {
    output_of(Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]))
        .is_some_and(|folder| Path::new(&folder).is_dir())
}

fn programs_in(prefix: &Path) -> PathBuf {
    if cfg!(windows) { prefix.join("Library").join("bin") } else { prefix.join("bin") }
}

fn install_from_conda_forge(prefix: &Path) -> Result<()> {
    ensure!(
        is_installed("micromamba"),
        "the playground needs Rust's {TARGET} target: run `rustup target add {TARGET}`, or \
         install micromamba and this command will fetch a toolchain that has it"
    );
    run(Command::new("micromamba")
        .args(["create", "--quiet", "--yes", "--channel", "conda-forge", "--prefix"])
        .arg(prefix)
        .args([format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")]))
}
