//! The `-o` flag.

use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueHint};

use super::{Failure, output};
use crate::Drawing;
use crate::error::Error;

#[derive(Debug, Args)]
#[command(next_help_heading = None)]
pub(super) struct PictureFlag {
    /// Also draw the answer, as FILE.png or FILE.svg; solve animates it as FILE.gif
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

    /// Writes a still picture. `input` is the file that must not be overwritten.
    pub(super) fn draw(&self, drawing: &Drawing, input: Option<&Path>) -> Result<(), Failure> {
        output::write_file(&self.path, input, |out| match self.kind {
            Kind::Svg => out.write_all(drawing.to_svg().as_bytes()),
            _ => out.write_all(&drawing.to_png()),
        })
    }

    pub(super) fn animate(&self, gif: &[u8], input: Option<&Path>) -> Result<(), Failure> {
        output::write_file(&self.path, input, |out| out.write_all(gif))
    }
}
