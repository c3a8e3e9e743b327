//! Results: on standard output, or in a file.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};

use super::Failure;
use crate::error::{Error, ErrorKind};

const BUFFER: usize = 64 << 10;

pub(super) fn choose_colour(choice: clap::ColorChoice) {
    match choice {
        clap::ColorChoice::Auto => ColorChoice::Auto,
        clap::ColorChoice::Always => ColorChoice::Always,
        clap::ColorChoice::Never => ColorChoice::Never,
    }
    .write_global();
}

/// Whether what goes to standard output should be coloured.
pub(super) fn wants_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// Writes to standard output through a buffer. Escape codes pass, so ask [`wants_colour`] first.
pub(super) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(BUFFER, AutoStream::always(io::stdout().lock()));
    printed(write(&mut out).and_then(|()| out.flush()))
}

/// A reader that has seen enough and closed the pipe is no failure. A full disk is.
pub(super) fn printed(outcome: io::Result<()>) -> Result<(), Failure> {
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::new(ErrorKind::Io, format!("cannot write the output: {error}")).into())
        }
        _ => Ok(()),
    }
}

/// Writes a file whole or not at all, and never over the file that the maze came from.
pub(super) fn write_file(
    path: &Path,
    input: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    // Following links keeps them, and finds the input under another name.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if input.and_then(|input| fs::canonicalize(input).ok()).as_ref() == Some(&target) {
        let error = Error::usage("the output would overwrite the input");
        return Err(Failure::in_file(path.display(), error.with_hint("give -o another name")));
    }
    replace(&target, write).map_err(|error| {
        let error = Error::new(ErrorKind::Io, format!("cannot write the file: {error}"));
        Failure::in_file(path.display(), error)
    })
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(BUFFER, file);
        write(&mut out).and_then(|()| out.flush())
    };
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe is written to; a rename would put a plain file in its place.
        return fill(&File::options().write(true).open(path)?);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let temporary = tempfile::Builder::new()
        .prefix(".mazeway-")
        .make_in(folder.unwrap_or(Path::new(".")), |name| File::create_new(name))?;
    fill(temporary.as_file())?;
    if let Some(existing) = existing {
        temporary.as_file().set_permissions(existing.permissions())?;
    }
    temporary.persist(path).map(drop).map_err(|failed| failed.error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_whole_or_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("picture.svg");
        write_file(&path, None, |out| out.write_all(b"first")).unwrap();
        let half = |out: &mut dyn Write| {
            out.write_all(&[0; 2 * BUFFER])?;
            Err(io::ErrorKind::StorageFull.into())
        };
        assert!(write_file(&path, None, half).is_err());
        let same = folder.path().join(".").join("picture.svg");
        assert!(write_file(&path, Some(&same), |out| out.write_all(b"second")).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"first");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
