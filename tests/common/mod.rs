//! Running the command as a process, from the repository's root.
// Each test file uses some of this.
#![allow(dead_code)]

use std::ffi::OsStr;
use std::io::Write;
use std::process::{Command, Stdio};

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// The command, with no say in its colour left to the environment.
pub fn command(args: impl IntoIterator<Item: AsRef<OsStr>>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazeway"));
    command.args(args).env_remove("NO_COLOR").env_remove("CLICOLOR").env_remove("CLICOLOR_FORCE");
    command
}

pub fn mazeway(args: impl IntoIterator<Item: AsRef<OsStr>>) -> Run {
    mazeway_on("", args)
}

/// Runs it with `input` piped in.
pub fn mazeway_on(input: &str, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Run {
    let mut command = command(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The command may end without reading it.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().expect("the command was killed by a signal");
    Run { status, stdout: text(output.stdout), stderr: text(output.stderr) }
}
