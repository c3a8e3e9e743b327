//! Keyword arguments, which are named as the command's flags are.

use std::str::FromStr;

use mazeway::{Algorithm, Error, Order, Pos, Progress, ReadOptions, Solver};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::work::{MazeError, OrRaise};

/// The keywords that a call takes beyond the ends and the rules.
#[derive(Clone, Copy, PartialEq)]
pub enum Also {
    Nothing,
    Reading,
    Limits,
    Search,
}

#[derive(Default)]
pub struct Keywords {
    pub read: ReadOptions,
    pub search: Search,
}

#[derive(Clone, Copy, Default)]
pub struct Search {
    algorithm: Algorithm,
    order: Order,
    nearest: bool,
    max_states: Option<usize>,
}

impl Search {
    pub fn solver(self, maze: &mazeway::Maze, progress: &Progress) -> Solver {
        let mut solver = Solver::new(maze);
        solver.algorithm(self.algorithm).order(self.order).nearest(self.nearest).progress(progress);
        if let Some(max_states) = self.max_states {
            solver.max_states(max_states);
        }
        solver
    }
}

impl Keywords {
    /// A keyword whose value is `None` counts as not given.
    pub fn parse(keywords: &Bound<'_, PyDict>, also: Also) -> PyResult<Self> {
        let mut parsed = Self::default();
        let Self { read, search } = &mut parsed;
        for (name, value) in keywords.iter().filter(|(_, value)| !value.is_none()) {
            let argument = Argument { name: name.cast::<PyString>()?.to_str()?, value: &value };
            match (argument.name, also) {
                ("start", _) => {
                    read.starts = argument.pairs(|row, col| Some(Pos::new(row, col)))?
                }
                ("exit", _) => read.exits = argument.pairs(|row, col| Some(Pos::new(row, col)))?,
                ("diagonal", _) => read.diagonal = Some(argument.switch()?),
                ("diagonal_cost", _) => read.diagonal_cost = Some(argument.parsed()?),
                ("corners", _) => read.corners = Some(argument.parsed()?),
                ("spend_keys", _) => read.spend_keys = Some(argument.switch()?),
                ("breaks", _) => read.breaks = Some(argument.whole()?),
                ("algorithm", Also::Search) => search.algorithm = argument.parsed()?,
                ("order", Also::Search) => search.order = argument.parsed()?,
                ("nearest", Also::Search) => search.nearest = argument.switch()?,
                ("max_states", Also::Search | Also::Limits) => {
                    search.max_states = Some(argument.whole()?)
                }
                (_, Also::Reading) => argument.set_reading(read)?,
                _ => return Err(argument.unexpected()),
            }
        }
        Ok(parsed)
    }
}

pub struct Argument<'a, 'py> {
    pub name: &'a str,
    pub value: &'a Bound<'py, PyAny>,
}

impl Argument<'_, '_> {
    fn set_reading(&self, read: &mut ReadOptions) -> PyResult<()> {
        let pixel = |x: usize, y: usize| Some([x.try_into().ok()?, y.try_into().ok()?]);
        match self.name {
            "input" => read.input = Some(self.parsed()?),
            "legend" => read.legend = self.legend()?.parse().or_raise()?,
            "preset" => read.preset = Some(self.parsed()?),
            "skip_lines" => read.skip_lines = self.whole()?,
            "exact" => read.exact = self.switch()?,
            "no_default_ends" => read.no_default_ends = self.switch()?,
            "start_px" => read.start_px = self.pairs(pixel)?,
            "exit_px" => read.exit_px = self.pairs(pixel)?,
            "threshold" => read.threshold = Some(self.whole()?),
            "wall_layer" => read.wall_layers = self.some("a name", |name| name.extract().ok())?,
            "floor_tiles" => read.floor_tiles = self.some("a tile", |tile| tile.extract().ok())?,
            "wall_tiles" => read.wall_tiles = self.some("a tile", |tile| tile.extract().ok())?,
            "invert" => read.invert = self.switch()?,
            _ => return Err(self.unexpected()),
        }
        Ok(())
    }

    fn unexpected(&self) -> PyErr {
        PyTypeError::new_err(format!("unexpected keyword argument '{}'", self.name))
    }

    fn wrong(&self, wanted: &str) -> PyErr {
        let shown: String = format!("{:?}", self.value).chars().take(60).collect();
        MazeError::new_err((format!("{} must be {wanted}, not {shown}", self.name), "usage"))
    }

    pub fn switch(&self) -> PyResult<bool> {
        let number = || self.value.extract::<u8>().ok().filter(|&n| n < 2).map(|n| n == 1);
        self.value.extract().ok().or_else(number).ok_or_else(|| self.wrong("True or False"))
    }

    pub fn whole<T: TryFrom<u64>>(&self) -> PyResult<T> {
        let number = self.value.extract::<u64>().ok().and_then(|number| number.try_into().ok());
        let bits = 8 * size_of::<T>();
        number.ok_or_else(|| self.wrong(&format!("a whole number from 0 to 2**{bits} - 1")))
    }

    pub fn parsed<T: FromStr<Err = Error>>(&self) -> PyResult<T> {
        self.value.str()?.to_str()?.parse().or_raise()
    }

    /// A legend as the flag takes it, from that text or from a dict.
    fn legend(&self) -> PyResult<String> {
        match self.value.cast::<PyDict>() {
            Ok(entries) => {
                Ok(entries.iter().map(|(symbol, meaning)| format!("{symbol}={meaning},")).collect())
            }
            Err(_) => self.value.extract().map_err(|_| self.wrong("a string or a dict")),
        }
    }

    pub fn position(&self) -> PyResult<Pos> {
        pair(self.value).map(Pos::from).ok_or_else(|| self.wrong("a (row, col), counted from 0"))
    }

    fn pairs<T>(&self, make: impl Fn(usize, usize) -> Option<T>) -> PyResult<Vec<T>> {
        let wanted = "a pair of whole numbers counted from 0";
        self.some(wanted, |value| pair(value).and_then(|(a, b)| make(a, b)))
    }

    /// One value, or any number of them but none.
    fn some<T>(
        &self,
        wanted: &str,
        one: impl Fn(&Bound<'_, PyAny>) -> Option<T>,
    ) -> PyResult<Vec<T>> {
        let many = || self.value.try_iter().ok()?.map(|item| one(&item.ok()?)).collect();
        let all = one(self.value).map(|only| vec![only]).or_else(many);
        let wrong = || self.wrong(&format!("{wanted}, or a list of them"));
        all.filter(|all| !all.is_empty()).ok_or_else(wrong)
    }
}

fn pair(value: &Bound<'_, PyAny>) -> Option<(usize, usize)> {
    value.extract().ok().or_else(|| value.extract::<[usize; 2]>().ok().map(Into::into))
}
