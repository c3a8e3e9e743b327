//! The `-o` flag.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueHint};

use super::Failure;
use super::save::{Source, write_file};
use crate::Drawing;
use crate::error::Error;

#[derive(Debug, Args)]
#[command(next_help_heading = None)]
pub(super) struct PictureFlag {
    /// Also draw the answer, as FILE.png or FILE.svg
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(value_parser = PathBufValueParser::new().try_map(PictureFile::new))]
    output: Option<PictureFile>,
}

impl PictureFlag {
    pub(super) fn file(&self) -> Option<&PictureFile> {
        self.output.as_ref()
    }

    /// The file, for a command that has no search to animate.
    pub(super) fn still(&self) -> Result<Option<&PictureFile>, Failure> {
        self.file().map(PictureFile::still).transpose()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Png,
    Svg,
    Gif,
}

/// Where a picture is to go. The name's ending gives its kind.
#[derive(Clone, Debug)]
pub(super) struct PictureFile {
    path: PathBuf,
    kind: Kind,
}

impl PictureFile {
    pub(super) fn new(path: PathBuf) -> Result<Self, Error> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let kind = match ending.to_str() {
            Some("png") => Kind::Png,
            Some("svg") => Kind::Svg,
            Some("gif") => Kind::Gif,
            _ => return Err(Error::usage("a picture's name ends in .png, .svg or .gif")),
        };
        Ok(Self { path, kind })
    }

    pub(super) fn is_animated(&self) -> bool {
        self.kind == Kind::Gif
    }

    pub(super) fn is_png(&self) -> bool {
        self.kind == Kind::Png
    }

    pub(super) fn still(&self) -> Result<&Self, Failure> {
        if self.is_animated() {
            let error = Error::usage("a GIF animates a search, and only solve makes one");
            return Err(Failure::in_file(self.path.display(), error.with_hint("use .png or .svg")));
        }
        Ok(self)
    }

    /// Writes a still picture, but never over the `source`.
    pub(super) fn draw(&self, drawing: &Drawing, source: Source) -> Result<(), Failure> {
        let file = if self.kind == Kind::Svg { drawing.to_svg().into() } else { drawing.to_png() };
        self.save(&file, source)
    }

    pub(super) fn save(&self, file: &[u8], source: Source) -> Result<(), Failure> {
        write_file(&self.path, source, |out| out.write_all(file))
    }
}
