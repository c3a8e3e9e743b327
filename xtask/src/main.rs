//! Builds that need more than cargo. Run `cargo xtask` for the list.

mod playground;
mod shell;
mod wasm;

use std::process::ExitCode;

const USAGE: &str = "\
usage: cargo xtask playground [--test] [--install-chromium]

Builds target/playground/index.html.
  --test               then lint the page and drive it in headless Chromium
  --install-chromium   first install Chromium with apt-get if it is missing (needs root)";

fn main() -> ExitCode {
    let Some(options) = parse(std::env::args().skip(1)) else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    match playground::build(options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn parse(mut arguments: impl Iterator<Item = String>) -> Option<playground::Options> {
    arguments.next().filter(|task| task == "playground")?;
    let mut options = playground::Options::default();
    for flag in arguments {
        match flag.as_str() {
            "--test" => options.test = true,
            "--install-chromium" => options.install_chromium = true,
            _ => return None,
        }
    }
    Some(options)
}
