//! The levels of a project's file, one after another.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::project::{MAX_BYTES, Project};
use crate::error::Error;
use crate::layout::Document;
use crate::read::{InputFormat, sniff, source, unreadable};

impl Document {
    /// The levels of an LDtk project, as the `level` setting takes them. Other files have none.
    ///
    /// ```
    /// use mazeway::{Document, ReadOptions};
    ///
    /// let path = "examples/mazes/tower.ldtk";
    /// for name in Document::level_names(path)? {
    ///     let level = Document::load(path, ReadOptions::default().set("level", &name)?)?;
    ///     assert!(level.maze().solve()?.is_solved());
    /// }
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn level_names(path: impl AsRef<Path>) -> Result<Vec<String>, Error> {
        project_text(path.as_ref())?.map_or(Ok(Vec::new()), |text| Ok(Project::of(&text)?.names()))
    }
}

/// `None` if the file is of another kind.
pub(crate) fn project_text(path: &Path) -> Result<Option<String>, Error> {
    // What is taken from a pipe would be lost to the reader that comes next.
    if !std::fs::metadata(path).map_err(unreadable)?.is_file() {
        return Ok(None);
    }
    let (mut file, mut bytes) = (File::open(path).map_err(unreadable)?, Vec::new());
    file.by_ref().take(4096).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.iter().find(|byte| byte.is_ascii_graphic()) != Some(&b'{') {
        return Ok(None);
    }
    file.take(MAX_BYTES).read_to_end(&mut bytes).map_err(unreadable)?;
    let text = source::decode(&bytes)?;
    Ok((sniff::made_by_a_program(&text) == Some(InputFormat::Ldtk)).then(|| text.into_owned()))
}

/// Each level with its name, as loading it would give it, but with the project parsed only once.
#[cfg(feature = "cli")]
pub(crate) fn each_level<'a>(
    text: &'a str,
    path: &'a Path,
    options: &crate::read::ReadOptions,
) -> Result<impl ExactSizeIterator<Item = (String, Result<Document, Error>)> + use<'a>, Error> {
    use crate::read::{finish_chosen, only};
    let options = options.clone().with_preset_spelled_out();
    options.check_suits(InputFormat::Ldtk)?;
    let project = Project::of(text)?;
    let definitions = project.definitions(Some(path))?;
    Ok(project.names().into_iter().enumerate().map(move |(index, name)| {
        let document = super::read_level(&project, index, &definitions, Some(path), &options);
        let cases = document.map(|document| vec![(document, options.clone())]);
        (name, cases.and_then(|cases| finish_chosen(cases, &options)).and_then(only))
    }))
}
