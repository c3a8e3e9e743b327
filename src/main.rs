//! The `mazeway` command.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: mazeway::cli::Allocator = mazeway::cli::Allocator;

fn main() -> ExitCode {
    ExitCode::from(mazeway::cli::run(std::env::args_os()))
}
