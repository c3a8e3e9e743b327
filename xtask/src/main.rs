//! Builds that need more than cargo. Run `cargo xtask` for the list.

mod notices;
mod shell;
mod wasm;
mod web;

use std::process::ExitCode;

const USAGE: &str = "\
usage: cargo xtask npm|playground [OPTIONS]
       cargo xtask notices [--check]

  npm                  build target/npm/mazeway-VERSION.tgz
  playground           build that, and from it target/playground/index.html
  notices              write the files in notices/, or with --check fail if they are stale

  --test               then lint and test what was built, in Node, Chromium and Firefox
  --benchmark          then time the package against EasyStar, PathFinding.js and l1-path-finder
  --install-browsers   first install those browsers with apt-get if they are missing (needs root)";

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let outcome = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["notices"] => notices::write(),
        ["notices", "--check"] => notices::check(),
        _ if let Some(options) = parse(arguments.iter().cloned()) => web::build(options),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn parse(mut arguments: impl Iterator<Item = String>) -> Option<web::Options> {
    let task = arguments.next().filter(|task| task == "npm" || task == "playground")?;
    let mut options = web::Options { playground: task == "playground", ..Default::default() };
    for flag in arguments {
        match flag.as_str() {
            "--test" => options.test = true,
            "--benchmark" => options.benchmark = true,
            "--install-browsers" => options.install_browsers = true,
            _ => return None,
        }
    }
    Some(options)
}
