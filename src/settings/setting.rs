//! One row of the table.

use super::{Kind, Value, table};
use crate::error::Error;
use crate::layout::InputFormat;
use crate::lean::{IS_LEAN, REMEDY};
use crate::maze::Maze;
use crate::solver::Solver;

/// Something that a user can set, in every front.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// The flag without its dashes.
    pub name: &'static str,
    /// What it takes.
    pub kind: Kind,
    /// What it acts on.
    pub role: Role,
    /// What stands for its value in help.
    pub placeholder: &'static str,
    /// A line for short help, and perhaps more paragraphs for long help.
    pub help: &'static str,
    /// The part of help that lists it.
    pub heading: &'static str,
    /// Short help lists it.
    pub is_common: bool,
    /// A header line may set it.
    pub is_in_header: bool,
    /// JSON states it even where it has its default.
    pub is_always_stated: bool,
    /// Unless empty, it is refused for a file of any other format.
    pub formats: &'static [InputFormat],
}

/// What a setting acts on.
#[derive(Clone, Copy, Debug)]
pub enum Role {
    /// A reader asks for it by name.
    Reading,
    /// It is an end or a rule, and is set once the maze is read. A reader may ask for it too.
    Rule {
        /// Its value on this maze.
        get: fn(&Maze) -> Value,
        /// Sets it, if it suits this maze.
        set: fn(&mut Maze, &Value) -> Result<(), Error>,
    },
    /// It is set on the solver.
    Search {
        /// The questions that take it.
        questions: Questions,
        /// Sets it.
        set: fn(&mut Solver, &Value) -> Result<(), Error>,
    },
}

/// A set of the things that a solver can be asked, a bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Questions(pub u8);

#[expect(missing_docs, reason = "each is the command of its name")]
impl Questions {
    pub const SOLVE: Self = Self(1);
    pub const CHECK: Self = Self(2);
    pub const VERIFY: Self = Self(4);
    pub const DISTANCES: Self = Self(8);
    pub const WATCH: Self = Self(16);
    pub const ALL: Self = Self(u8::MAX);

    /// Those in either set.
    pub const fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }
}

impl Setting {
    /// Every row, in the order of help. Rules are set in this order too.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        table::PARTS.into_iter().flatten()
    }

    /// The row for a flag's name, or for a keyword, which has `_` in place of `-`.
    pub fn find(name: &str) -> Option<&'static Self> {
        let is_same = |(own, other): (u8, u8)| own == other || (own, other) == (b'-', b'_');
        Self::all().find(|row| {
            row.name.len() == name.len() && row.name.bytes().zip(name.bytes()).all(is_same)
        })
    }

    /// The row that the library itself names.
    pub(crate) fn row(name: &str) -> &'static Self {
        Self::find(name).unwrap_or_else(|| panic!("'{name}' is no row of the table of settings"))
    }

    /// Its name in Python and in JSON.
    pub fn keyword(&self) -> String {
        self.name.replace('-', "_")
    }

    /// Whether it is an end or a rule.
    pub fn is_rule(&self) -> bool {
        matches!(self.role, Role::Rule { .. })
    }

    /// Whether it is a search setting that one of these questions takes.
    pub fn is_for(&self, asked: Questions) -> bool {
        matches!(self.role, Role::Search { questions, .. } if questions.0 & asked.0 != 0)
    }

    /// Whether it has a second flag, with `no-` before its name, to undo what a file says.
    pub fn can_be_negated(&self) -> bool {
        self.is_rule() && matches!(self.kind, Kind::Switch)
    }

    /// Its value on a maze, if it is an end or a rule.
    pub fn value_on(&self, maze: &Maze) -> Option<Value> {
        if let Role::Rule { get, .. } = self.role { Some(get(maze)) } else { None }
    }

    /// The words that give it this value, in a header line or a shell.
    pub fn flag(&self, value: &Value) -> String {
        let is_bare = |symbol: char| symbol.is_ascii_alphanumeric() || ",.-_".contains(symbol);
        let (name, text) = (self.name, value.to_string());
        match value {
            Value::Switch(on) => format!("--{}{name}", if *on { "" } else { "no-" }),
            _ if !text.is_empty() && text.chars().all(is_bare) => format!("--{name} {text}"),
            _ => format!("--{name} '{text}'"),
        }
    }
}

/// The words in which rows are written.
impl Setting {
    /// A setting for readers, unless [`rule`](Self::rule) or [`search`](Self::search) follows.
    pub(super) const fn new(name: &'static str, kind: Kind, placeholder: &'static str) -> Self {
        Self {
            name,
            kind,
            role: Role::Reading,
            placeholder,
            help: "",
            heading: "Reading",
            is_common: false,
            is_in_header: false,
            is_always_stated: false,
            formats: &[],
        }
    }

    pub(super) const fn switch(name: &'static str) -> Self {
        Self::new(name, Kind::Switch, "")
    }

    pub(super) const fn help(self, help: &'static str) -> Self {
        if IS_LEAN { self } else { Self { help, ..self } }
    }

    /// A lean build refuses any value.
    pub(super) const fn unless_lean(self) -> Self {
        fn refuse(_: &str) -> Result<(), Error> {
            Err(Error::usage("this build of mazeway reads no judge's input").with_hint(REMEDY))
        }
        if IS_LEAN { Self { kind: Kind::Text(refuse), ..self } } else { self }
    }

    pub(super) const fn rule(
        self,
        get: fn(&Maze) -> Value,
        set: fn(&mut Maze, &Value) -> Result<(), Error>,
    ) -> Self {
        Self { role: Role::Rule { get, set }, ..self }.in_header()
    }

    pub(super) const fn search(
        self,
        questions: Questions,
        set: fn(&mut Solver, &Value) -> Result<(), Error>,
    ) -> Self {
        Self { role: Role::Search { questions, set }, ..self }.under("Search")
    }

    pub(super) const fn under(self, heading: &'static str) -> Self {
        Self { heading, ..self }
    }

    pub(super) const fn only_for(self, formats: &'static [InputFormat]) -> Self {
        Self { formats, ..self }
    }

    pub(super) const fn common(self) -> Self {
        Self { is_common: true, ..self }
    }

    pub(super) const fn in_header(self) -> Self {
        Self { is_in_header: true, ..self }
    }

    pub(super) const fn always_stated(self) -> Self {
        Self { is_always_stated: true, ..self }
    }
}
