//! The `mazeway` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(mazeway::cli::run(std::env::args_os()))
}
