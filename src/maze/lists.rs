//! The rules that cannot be copied bit for bit, and so live beside [`Rules`](super::Rules).

use std::sync::Arc;

use super::{Maze, Movement};
use crate::error::Error;

/// A flood keeps the way into each cell in six bits, and floors take two ways.
const MAX_OFFSETS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Lists {
    pub offsets: Vec<(isize, isize)>,
    pub held: Vec<String>,
    pub spent: Vec<String>,
}

static NO_LISTS: Lists = Lists { offsets: Vec::new(), held: Vec::new(), spent: Vec::new() };

impl Maze {
    /// The leaps of [`Movement::Offsets`], each as rows down and columns right.
    pub fn offsets(&self) -> &[(isize, isize)] {
        &self.lists().offsets
    }

    /// Makes these leaps the only moves, or with none, goes back to square moves. A leap looks only
    /// at the cell that it lands on. There may be 60.
    ///
    /// ```
    /// let mut maze: mazeway::Maze = "S#.#E".parse()?;
    /// maze.set_offsets([(0, 2)])?;
    /// assert_eq!(maze.solve()?.route().unwrap().steps(), 2);
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn set_offsets(
        &mut self,
        given: impl IntoIterator<Item = (isize, isize)>,
    ) -> Result<(), Error> {
        let mut offsets = Vec::new();
        for offset @ (rows, cols) in given {
            if offset == (0, 0) {
                return Err(Error::usage("the offset 0,0 is no move"));
            } else if rows.unsigned_abs().max(cols.unsigned_abs()) > 1 << 16 {
                return Err(Error::usage(format!(
                    "the offset {rows},{cols} is longer than any maze"
                )));
            } else if !offsets.contains(&offset) {
                offsets.push(offset);
            }
            if offsets.len() > MAX_OFFSETS {
                return Err(Error::limit("too many offsets", offsets.len(), MAX_OFFSETS));
            }
        }
        self.rules_mut().movement =
            if offsets.is_empty() { Movement::Square } else { Movement::Offsets };
        self.edit_lists(|lists| lists.offsets = offsets);
        Ok(())
    }

    /// The names of the keys that are held at the start, sorted.
    pub fn hold(&self) -> &[String] {
        &self.lists().held
    }

    /// Replaces the keys that are held at the start. A name that is given twice is two keys.
    ///
    /// ```
    /// let mut maze: mazeway::Maze = "SAE#a".parse()?;
    /// maze.set_hold(["a"]);
    /// assert!(maze.solve()?.is_solved());
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn set_hold(&mut self, names: impl IntoIterator<Item: Into<String>>) {
        self.edit_lists(|lists| lists.held = sorted(names));
    }

    /// The only kinds of key that are used up, sorted. If there are none,
    /// [`Rules::spend_keys`](super::Rules::spend_keys) speaks for every kind.
    pub fn spend(&self) -> &[String] {
        &self.lists().spent
    }

    /// Replaces the only kinds of key that are used up.
    pub fn set_spend(&mut self, names: impl IntoIterator<Item: Into<String>>) {
        let mut names = sorted(names);
        names.dedup();
        self.edit_lists(|lists| lists.spent = names);
    }

    /// Whether opening a door of this name uses up a key.
    pub(crate) fn spends(&self, name: &str) -> bool {
        match self.spend() {
            [] => self.rules().spend_keys,
            names => names.iter().any(|spent| spent == name),
        }
    }

    #[inline]
    pub(super) fn lists(&self) -> &Lists {
        self.lists.as_deref().unwrap_or(&NO_LISTS)
    }

    fn edit_lists(&mut self, edit: impl FnOnce(&mut Lists)) {
        let mut lists = self.lists().clone();
        edit(&mut lists);
        self.lists = (lists != NO_LISTS).then(|| Arc::new(lists));
    }
}

fn sorted(names: impl IntoIterator<Item: Into<String>>) -> Vec<String> {
    let mut names: Vec<String> = names.into_iter().map(Into::into).collect();
    names.sort_unstable();
    names
}
