//! Results in a file, which is written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex};

use super::output::BUFFER;
use super::{Failure, signals};
use crate::error::{Error, ErrorKind};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// The file that is being written, for an end that drops nothing.
static TEMPORARY: Mutex<Option<PathBuf>> = Mutex::new(None);

/// Where a maze came from.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    Nowhere,
    StandardInput,
    File(&'a Path),
}

/// It never writes over the `source`.
pub(super) fn write_file(
    path: &Path,
    source: Source,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    if source.is_at(path) {
        let error = Error::usage("the output would overwrite the input");
        return Err(Failure::in_file(path.display(), error.with_hint("give -o another name")));
    }
    replace(path, write).map_err(|error| {
        let error = Error::new(ErrorKind::Io, format!("cannot write the file: {error}"));
        Failure::in_file(path.display(), error)
    })
}

impl Source<'_> {
    fn is_at(self, path: &Path) -> bool {
        match self {
            Self::File(input) => fs::canonicalize(input)
                .is_ok_and(|input| fs::canonicalize(path).is_ok_and(|path| path == input)),
            #[cfg(unix)]
            Self::StandardInput => {
                use std::os::fd::AsFd;
                use std::os::unix::fs::MetadataExt;
                let input = io::stdin().as_fd().try_clone_to_owned().map(File::from);
                let both = input.and_then(|input| Ok((input.metadata()?, fs::metadata(path)?)));
                both.is_ok_and(|(a, b)| a.is_file() && (a.dev(), a.ino()) == (b.dev(), b.ino()))
            }
            _ => false,
        }
    }
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let fill = |file: &File, signal: &AtomicUsize| {
        let mut out = BufWriter::with_capacity(BUFFER, UntilSignal(file, signal));
        write(&mut out).and_then(|()| out.flush())
    };
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe is written to; a rename would put a plain file in its place.
        return fill(&File::options().write(true).open(path)?, &AtomicUsize::new(0));
    } else if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let target = behind_links(path)?;
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
    // A signal waits until the temporary is gone.
    let may_end = Arc::new(AtomicBool::new(false));
    let signal = signals::note_unless(&may_end)?;
    let outcome = (tempfile::Builder::new().prefix(".mazeway-"))
        .make_in(folder.unwrap_or(Path::new(".")), |name| File::create_new(name))
        .and_then(|temporary| {
            note_temporary(Some(temporary.path().to_owned()));
            fill(temporary.as_file(), &signal)?;
            if let Some(existing) = existing {
                temporary.as_file().set_permissions(existing.permissions())?;
            }
            temporary.persist(&target).map(drop).map_err(|failed| failed.error)
        });
    note_temporary(None);
    may_end.store(true, Relaxed);
    signals::obey(&signal).and(outcome)
}

fn note_temporary(path: Option<PathBuf>) {
    if let Ok(mut temporary) = TEMPORARY.lock() {
        *temporary = path;
    }
}

/// For a process that must end in the middle of a write.
pub(super) fn discard_temporary() {
    if let Ok(Some(path)) = TEMPORARY.lock().as_deref() {
        let _ = fs::remove_file(path);
    }
}

/// What a path names once its links are followed, though nothing may be there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// Fails once a signal has come.
struct UntilSignal<'a>(&'a File, &'a AtomicUsize);

impl Write for UntilSignal<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.1.load(Relaxed) {
            0 => self.0.write(bytes),
            _ => Err(io::Error::other("it was interrupted")),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_whole_or_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("picture.svg");
        write_file(&path, Source::Nowhere, |out| out.write_all(b"first")).unwrap();
        let half = |out: &mut dyn Write| {
            out.write_all(&[0; 2 * BUFFER])?;
            Err(io::ErrorKind::StorageFull.into())
        };
        assert!(write_file(&path, Source::Nowhere, half).is_err());
        let short_of_memory = |_: &mut dyn Write| {
            discard_temporary();
            assert_eq!(fs::read_dir(&folder)?.count(), 1);
            Ok(())
        };
        assert!(write_file(&path, Source::Nowhere, short_of_memory).is_err());
        let same = folder.path().join(".").join("picture.svg");
        assert!(write_file(&path, Source::File(&same), |out| out.write_all(b"second")).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"first");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
