//! The maze that a command works on, from a file or from standard input.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::Failure;
use super::failure::note;
use super::flags::Flags;
use super::save::Source;
use crate::error::Error;
use crate::layout::Notes;
use crate::read::{file, ldtk, only};
use crate::write::json;
use crate::{Document, DoubtKind, ReadOptions, Solver};

/// A maze that has been read, and the name to call it by.
pub(super) struct Input {
    pub document: Document,
    pub name: String,
    /// The level that was chosen from a project.
    pub level: Option<String>,
    /// The name with that level.
    pub title: String,
    /// `None` for standard input.
    pub path: Option<PathBuf>,
    strict: bool,
}

impl Input {
    /// Reads the file, or standard input for `-` or no file, and shows the reader's notes.
    pub(super) fn open(file: Option<&Path>, options: &ReadOptions) -> Result<Self, Failure> {
        let just_one = |cases| only(cases).map(|only| vec![only]);
        Ok(Self::open_some(file, options, just_one)?.remove(0))
    }

    /// The same for each maze of a judge's input.
    pub(super) fn open_cases(
        file: Option<&Path>,
        options: &ReadOptions,
    ) -> Result<Vec<Self>, Failure> {
        Self::open_some(file, options, Ok)
    }

    fn open_some(
        file: Option<&Path>,
        options: &ReadOptions,
        choose: fn(Vec<Document>) -> Result<Vec<Document>, Error>,
    ) -> Result<Vec<Self>, Failure> {
        if file.is_none() && io::stdin().is_terminal() {
            let hint = "name a file, pipe a maze in, or give - to type one";
            return Err(Error::usage("no maze was given").with_hint(hint).into());
        }
        let path = file.filter(|&file| file != Path::new("-"));
        let cases = match path {
            Some(path) => Document::load_cases(path, options),
            None => read_piped(options),
        };
        Self::introduce(cases.and_then(choose), path, options.get("level"), options)
    }

    /// The same for each level of a project, which is read only when its turn comes.
    pub(super) fn open_levels<'a>(
        file: &'a Path,
        text: &'a str,
        options: &'a ReadOptions,
    ) -> Result<impl ExactSizeIterator<Item = Result<Self, Failure>>, Error> {
        Ok(ldtk::each_level(text, file, options)?.map(move |(level, document)| {
            let just_one = document.map(|only| vec![only]);
            Ok(Self::introduce(just_one, Some(file), Some(level), options)?.remove(0))
        }))
    }

    /// Names what was read, and shows the reader's notes.
    fn introduce(
        cases: Result<Vec<Document>, Error>,
        path: Option<&Path>,
        level: Option<String>,
        options: &ReadOptions,
    ) -> Result<Vec<Self>, Failure> {
        let name = path.map_or("<stdin>".to_owned(), |path| path.display().to_string());
        let title = level.iter().fold(name.clone(), |name, level| format!("{name}, {level}"));
        let cases = cases.map_err(|error| Failure::in_file(&title, error))?;
        let are_several = cases.len() > 1;
        let open = |document: Document| {
            let number = document.judging.earlier_cases + 1;
            let mut input = Self {
                document,
                name: name.clone(),
                level: level.clone(),
                title: if are_several { format!("{title}, case {number}") } else { title.clone() },
                path: path.map(Path::to_owned),
                strict: options.is_on("strict"),
            };
            input.document.notes().iter().for_each(|text| input.note(text));
            let shapes_diagonals = options.corners.is_some() || options.diagonal_cost.is_some();
            if shapes_diagonals && !input.document.maze().rules().diagonal {
                input.doubt_rules("--corners and --diagonal-cost do nothing without --diagonal")?;
            }
            Ok(input)
        };
        cases.into_iter().map(open).collect()
    }

    /// A solver of this maze, with the search flags.
    pub(super) fn solver<const FOR: u8>(&self, flags: &Flags<FOR>) -> Result<Solver, Failure> {
        flags.solver(self.document.maze()).map_err(|error| self.blame(error))
    }

    /// Doubts the rules, as a reader doubts the file.
    pub(super) fn doubt_rules(&mut self, doubt: &str) -> Result<(), Failure> {
        self.document.noted.doubt(DoubtKind::Rules, None, doubt);
        if self.strict {
            self.document.noted.refuse_doubts().map_err(|error| self.blame(error))?;
        }
        self.note(&format!("{}{doubt}", Notes::WARNING));
        Ok(())
    }

    /// Writes an answer about this maze as a line of JSON.
    pub(super) fn write_json(&self, out: &mut dyn Write, answer: impl Serialize) -> io::Result<()> {
        json::write_line(out, answer, self.document.doubts())
    }

    pub(super) fn source(&self) -> Source<'_> {
        self.path.as_deref().map_or(Source::StandardInput, Source::File)
    }

    /// Puts this file's name to an error.
    pub(super) fn blame(&self, error: Error) -> Failure {
        Failure::in_file(&self.title, error)
    }

    pub(super) fn note(&self, text: &str) {
        note(Some(&self.title), text);
    }
}

fn read_piped(options: &ReadOptions) -> Result<Vec<Document>, Error> {
    // Standard input may be a file, which need not be held whole.
    #[cfg(unix)]
    if let Ok(handle) = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned() {
        return file::from_file(handle.into(), None, options);
    }
    file::from_stream(io::stdin().lock(), 0, None, options)
}
