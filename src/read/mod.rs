//! From the bytes of a file to a maze.
//!
//! Each reader gives a [`Document`] with the ends and rules that the file itself has. Those in the
//! [`ReadOptions`] are put in their place here, once for every format.

mod allowance;
pub(crate) mod answer;
#[cfg(feature = "tiled")]
mod editor;
mod end_names;
mod fence;
mod fields;
pub(crate) mod file;
mod header;
mod judge;
#[cfg(feature = "tiled")]
pub(crate) mod ldtk;
mod line_art;
#[cfg(any(feature = "tiled", feature = "ros"))]
mod linked;
mod movingai;
mod openings;
mod options;
#[cfg(feature = "pictures")]
mod picture;
#[cfg(feature = "ros")]
mod ros;
#[cfg(feature = "cli")]
mod saved_route;
mod sniff;
mod source;
mod strangers;
mod text;
#[cfg(feature = "tiled")]
mod tiled;

use std::borrow::Cow;
use std::path::Path;
use std::str::FromStr;

pub use movingai::{Query, Scenario};
pub use options::ReadOptions;
#[cfg(feature = "cli")]
pub(crate) use saved_route::SavedRoute;
use source::Source;
#[cfg(feature = "cli")]
pub(crate) use source::decode;
use text::judged::Case;

use crate::error::{Error, ErrorKind};
pub use crate::layout::InputFormat;
use crate::layout::{Document, Judging, Notes};
use crate::lean::{self, IS_LEAN};
use crate::maze::Maze;
use crate::words::{counted, mention, message};

impl Document {
    /// Reads a maze of any [`InputFormat`].
    ///
    /// A maze whose ends are neither marked nor to be inferred is read without them, and solving it
    /// is the error.
    ///
    /// ```
    /// use mazeway::{Document, ReadOptions};
    ///
    /// let document = Document::read(b"0 1\n0 0\n", &ReadOptions::default())?;
    /// assert_eq!(document.maze().solve()?.route().unwrap().steps(), 2);
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Self, Error> {
        Self::read_cases(bytes, options).and_then(only)
    }

    /// Reads each maze of a judge's input. There are several only with the `cases` setting, or with
    /// a preset that has it.
    pub fn read_cases(bytes: &[u8], options: &ReadOptions) -> Result<Vec<Self>, Error> {
        read(bytes.into(), None, options)
    }

    /// Reads a maze of any [`InputFormat`] from a file.
    ///
    /// ```
    /// let document = mazeway::Document::load("examples/mazes/lever.txt", &Default::default())?;
    /// assert_eq!(document.maze().rows(), 5);
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn load(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Self, Error> {
        Self::load_cases(path, options).and_then(only)
    }

    /// Reads each maze of a judge's input from a file. See [`read_cases`](Self::read_cases).
    pub fn load_cases(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Vec<Self>, Error> {
        let path = path.as_ref();
        file::from_file(std::fs::File::open(path).map_err(unreadable)?, Some(path), options)
    }
}

/// A symbol of maze text, and its meaning as a legend would write it.
type Symbol = (String, Option<String>);

impl ReadOptions {
    /// The symbols of maze text, in the order met, for a user to settle. Other formats have none.
    #[doc(hidden)]
    pub fn symbols_in(&self, bytes: &[u8]) -> Result<Vec<Symbol>, Error> {
        let (text, mut options) = (source::decode(bytes)?, self.clone().with_preset_spelled_out());
        let source = unwrapped(&text, &mut options, &mut Notes::default())?;
        match options.input.unwrap_or_else(|| text_format(source, &options)) {
            InputFormat::Text => text::symbols(source, &mut options),
            _ => Ok(Vec::new()),
        }
    }
}

/// The maze of a file that should hold just one.
pub(crate) fn only(cases: Vec<Document>) -> Result<Document, Error> {
    <[Document; 1]>::try_from(cases).map(|[only]| only).map_err(|cases| {
        Error::usage(format!("the file holds {} mazes", cases.len()))
            .with_hint(message!("choose one, as with {}", mention("case").with(1)))
    })
}

impl FromStr for Maze {
    type Err = Error;

    /// Reads maze text as [`Document::read`] does, and drops the notes.
    fn from_str(text: &str) -> Result<Self, Error> {
        Document::read(text.as_bytes(), &ReadOptions::default()).map(Document::into_maze)
    }
}

pub(crate) fn unreadable(error: std::io::Error) -> Error {
    Error::new(ErrorKind::Io, format!("cannot read the file: {error}"))
}

/// `path` is where the files that a map refers to are looked for.
fn read(
    bytes: Cow<[u8]>,
    path: Option<&Path>,
    options: &ReadOptions,
) -> Result<Vec<Document>, Error> {
    if !IS_LEAN && let Some(read) = file::clean_grid(&bytes[..], bytes.len() as u64, options) {
        return read;
    }
    let mut options = options.clone().with_preset_spelled_out();
    let cases = match options.input.or_else(|| whole_file_format(&bytes)) {
        #[cfg(feature = "pictures")]
        Some(InputFormat::Picture) => vec![(picture::read(bytes, &mut options)?, options.clone())],
        #[cfg(not(feature = "pictures"))]
        Some(InputFormat::Picture) => return Err(not_built(InputFormat::Picture)),
        _ => read_text(&bytes, path, &mut options)?,
    };
    finish_chosen(cases, &options)
}

/// Every maze, or the one that the `case` setting names.
fn finish_chosen(cases: Vec<Case>, options: &ReadOptions) -> Result<Vec<Document>, Error> {
    let chosen: Option<usize> = options.get("case");
    if let Some(number) = chosen.filter(|&number| number > cases.len()) {
        let (case, held) = (mention("case").with(number), counted(cases.len(), "maze"));
        return Err(Error::usage(message!("{case} is past the end of a file that holds {held}")));
    }
    let wanted = cases.into_iter().enumerate().filter(|it| chosen.is_none_or(|n| n == it.0 + 1));
    wanted.map(|(index, (document, options))| finish(document, options, index)).collect()
}

/// Tells the formats whose readers take the file as it is.
fn whole_file_format(bytes: &[u8]) -> Option<InputFormat> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
        | [b'B', b'M', _, _, _, _, _, _, _, _, _, _, 0, 0, ..]
        | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..]
        | [b'P', b'1'..=b'7', b' ' | b'\t' | b'\r' | b'\n', ..]
        // TIFF, HEIC and AVIF get the picture reader's advice to convert them.
        | [b'I', b'I', 42, 0, ..]
        | [b'M', b'M', 0, 42, ..]
        | [0, 0, _, _, b'f', b't', b'y', b'p', ..] => Some(InputFormat::Picture),
        _ => is_vector(bytes).then_some(InputFormat::Picture),
    }
}

/// Whether it is a PDF, or XML whose first element is `svg`.
fn is_vector(bytes: &[u8]) -> bool {
    let mut rest = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    while let [b'<', b'?' | b'!', tag @ ..] = rest {
        let end: &[u8] = if tag.starts_with(b"--") { b"-->" } else { b"" };
        let past = memchr::memmem::find(tag, end).map_or(&[][..], |at| &tag[at..]);
        rest = memchr::memchr(b'<', past).map_or(&[], |at| &past[at..]);
    }
    bytes.starts_with(b"%PDF-") || rest.starts_with(b"<svg")
}

/// Reads the formats that may come in any encoding and under a header line, which adds to `options`.
#[cfg_attr(not(any(feature = "tiled", feature = "ros")), expect(unused_variables))]
fn read_text(
    bytes: &[u8],
    path: Option<&Path>,
    options: &mut ReadOptions,
) -> Result<Vec<Case>, Error> {
    let text = source::decode(bytes)?;
    let mut notes = Notes::default();
    let source = unwrapped(&text, options, &mut notes)?;
    let format = format_of_text(source, options);
    if format == InputFormat::Text && options.has_judges_form() {
        options.input = Some(format);
    }
    if options.input.is_none()
        && !options.exact
        && matches!(format, InputFormat::Text | InputFormat::LineArt)
    {
        strangers::refuse(source)?;
    }
    options.check_suits(format)?;
    let document = match format {
        InputFormat::Text => None,
        InputFormat::Sokoban => Some(text::read(source, options)?),
        InputFormat::MovingAi if !IS_LEAN => Some(movingai::read(source, options)?),
        InputFormat::LineArt if !IS_LEAN => Some(line_art::read(source, options)?),
        #[cfg(feature = "tiled")]
        InputFormat::Tiled => Some(tiled::read(source, path, options)?),
        #[cfg(feature = "tiled")]
        InputFormat::Ldtk => Some(ldtk::read(source, path, options)?),
        #[cfg(feature = "ros")]
        InputFormat::Ros => Some(ros::read(source, path, options)?),
        format => return Err(not_built(format)),
    };
    let mut cases = match document {
        Some(document) => vec![(document, options.clone())],
        None if IS_LEAN => vec![(text::read(source, options)?, options.clone())],
        None => text::judged::read(source, options)?,
    };
    if let Some((first, _)) = cases.first_mut() {
        notes.append(std::mem::take(&mut first.noted));
        first.noted = notes;
    }
    Ok(cases)
}

/// The text below its comments, and inside its fence if it has one.
fn unwrapped<'t>(
    text: &'t str,
    options: &mut ReadOptions,
    notes: &mut Notes,
) -> Result<Source<'t>, Error> {
    let source = Source::below_comments(text, options)?;
    if !options.exact
        && let Some(fenced) = fence::inside(source, &options.legend, notes)?
    {
        return fenced.past_comments(options);
    }
    Ok(source)
}

/// The format that is given, or else the one that the text shows.
fn format_of_text(source: Source, options: &ReadOptions) -> InputFormat {
    // Numbers and several grids would mislead what tells the formats of text apart.
    let is_judges = || {
        options.has_judges_form()
            && sniff::made_by_a_program(source.text).is_none()
            && !movingai::is_map(source)
    };
    let told = || if is_judges() { InputFormat::Text } else { text_format(source, options) };
    options.input.unwrap_or_else(told)
}

/// Tells the formats of text apart. It must be quick on a huge grid, so it looks only at the top.
fn text_format(source: Source, options: &ReadOptions) -> InputFormat {
    if movingai::is_map(source) {
        return InputFormat::MovingAi;
    }
    if let Some(format) = sniff::made_by_a_program(source.text) {
        return format;
    }
    #[cfg(feature = "tiled")]
    if tiled::is_csv(source, options) {
        return InputFormat::Tiled;
    }
    let is_drawn = line_art::is_line_art(source, options) && !text::is_table(source);
    if is_drawn { InputFormat::LineArt } else { InputFormat::Text }
}

fn not_built(format: InputFormat) -> Error {
    let error = Error::usage(format!("this build of mazeway cannot read the {format} format"));
    error.with_hint(if IS_LEAN { lean::REMEDY } else { "the mazeway command reads it" })
}

/// `index` is the maze's place among those of its file.
fn finish(mut document: Document, options: ReadOptions, index: usize) -> Result<Document, Error> {
    options.check_fields_are_met()?;
    if !IS_LEAN && options.is_on("pair-ends") && (options.starts.is_empty() || !options.has_exit())
    {
        judge::pair_ends(&mut document.maze)?;
    }
    options.apply(&mut document.maze)?;
    document.judging = Judging { earlier_cases: index, ..options.judging() };
    if !IS_LEAN && document.judging.is_to_farthest {
        judge::end_at_farthest(&mut document.maze)?;
    }
    document.judging.check(&document.maze)?;
    if options.get("strict") == Some(true) {
        document.noted.refuse_doubts()?;
    }
    document.notes = document.noted.messages().iter().map(ToString::to_string).collect();
    document.legend = options.legend;
    document.preset = options.preset;
    Ok(document)
}
