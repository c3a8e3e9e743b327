//! Results on standard output.

use std::io::{self, BufWriter, Write};

use anstream::{AutoStream, ColorChoice};

use super::Failure;
use crate::error::{Error, ErrorKind};

pub(super) const BUFFER: usize = 64 << 10;

pub(super) fn set_colour(choice: clap::ColorChoice) {
    match choice {
        clap::ColorChoice::Always => ColorChoice::Always,
        clap::ColorChoice::Never => ColorChoice::Never,
        clap::ColorChoice::Auto => ColorChoice::Auto,
    }
    .write_global();
}

/// Whether what goes to standard output should be coloured.
pub(super) fn wants_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// Writes to standard output through a buffer. Escape codes pass, so ask [`wants_colour`] first.
/// A reader that has seen enough and closed the pipe is no failure. A full disk is.
pub(super) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let outcome = standard_output().and_then(|out| {
        let mut out = BufWriter::with_capacity(BUFFER, out);
        write(&mut out).and_then(|()| out.flush())
    });
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::new(ErrorKind::Io, format!("cannot write the output: {error}")).into())
        }
        _ => Ok(()),
    }
}

/// Rust's own handle says that all is well when the output is not open for writing.
#[cfg(unix)]
fn standard_output() -> io::Result<impl Write> {
    std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(std::fs::File::from)
}

#[cfg(not(unix))]
fn standard_output() -> io::Result<impl Write> {
    Ok(AutoStream::always(io::stdout().lock()))
}
