//! Keyword arguments. They are the rows of the library's table of settings.

use std::fmt::Display;

use mazeway::ReadOptions;
use mazeway::settings::{self, Given, Kind, Questions, Role, Setting, Value};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::answers::pair;
use crate::argument::Argument;

/// The keywords that a call takes beyond the ends and the rules.
#[derive(Clone, Copy)]
pub enum Also {
    Nothing,
    Reading,
    Search(Questions),
}

#[derive(Default)]
pub struct Keywords {
    pub read: ReadOptions,
    pub search: Given,
}

impl Keywords {
    /// A keyword whose value is `None` counts as not given.
    pub fn parse(keywords: &Bound<'_, PyDict>, also: Also) -> PyResult<Self> {
        let mut parsed = Self::default();
        for (name, value) in keywords.iter().filter(|(_, value)| !value.is_none()) {
            let name = name.cast::<PyString>()?.to_str()?;
            let value = |setting: &Setting| Argument { name, value: &value }.of_kind(setting.kind);
            match (Setting::find(name), also) {
                (Some(setting @ Setting { role: Role::Rule { .. }, .. }), _)
                | (Some(setting @ Setting { role: Role::Reading, .. }), Also::Reading) => {
                    parsed.read.put(setting, value(setting)?);
                }
                (Some(setting), Also::Search(asked)) if setting.is_for(asked) => {
                    parsed.search.put(setting, Some(value(setting)?));
                }
                _ => {
                    let message = format!("unexpected keyword argument '{name}'");
                    return Err(PyTypeError::new_err(message));
                }
            }
        }
        Ok(parsed)
    }
}

/// The keywords that go to the search, not to the maze.
#[pyfunction]
pub fn search_keywords() -> Vec<String> {
    Setting::all().filter(|row| row.is_for(Questions::ALL)).map(Setting::keyword).collect()
}

/// A maze's ends and rules, as the keywords that would set them.
pub fn of_maze<'py>(py: Python<'py>, maze: &mazeway::Maze) -> PyResult<Bound<'py, PyDict>> {
    let ends = Setting::all().filter(|setting| matches!(setting.kind, Kind::Cells(_)));
    let ends = ends.filter_map(|setting| Some((setting, setting.value_on(maze)?)));
    let keywords = PyDict::new(py);
    for (setting, value) in ends.chain(settings::stated_rules(maze)) {
        keywords.set_item(setting.keyword(), to_python(py, value)?)?;
    }
    Ok(keywords)
}

pub fn to_python(py: Python<'_>, value: Value) -> PyResult<Py<PyAny>> {
    match value {
        Value::Unset => Ok(py.None()),
        Value::Cells(cells) if cells.is_empty() => Ok(py.None()),
        Value::Cells(cells) => cells.into_iter().map(pair).collect::<Vec<_>>().into_py_any(py),
        Value::Switch(on) => on.into_py_any(py),
        Value::Whole(number) => number.into_py_any(py),
        Value::Real(number) => number.into_py_any(py),
        Value::Text(_) | Value::Legend(_) => value.to_string().into_py_any(py),
        Value::Names(names) => names.into_py_any(py),
        Value::Numbers(numbers) => numbers.into_py_any(py),
        Value::Offsets(offsets) => offsets.into_py_any(py),
        Value::Pixels(pixels) => pixels.into_py_any(py),
        Value::Points(points) => points.into_py_any(py),
    }
}

/// One of the library's messages, with the settings that it mentions as keywords.
pub fn spelled(message: &dyn Display) -> String {
    settings::respell(message, |setting, value| {
        let keyword = setting.keyword();
        match (setting.kind, value) {
            (Kind::Switch, _) => format!("{keyword}=True"),
            (_, None) => keyword,
            (Kind::Whole(..) | Kind::Real, Some(number)) => format!("{keyword}={number}"),
            (Kind::Numbers, Some(numbers)) => format!("{keyword}=[{numbers}]"),
            (Kind::Cells(_) | Kind::Pixels | Kind::Points, Some(pair)) if pair.contains(',') => {
                format!("{keyword}=({})", pair.replace(',', ", "))
            }
            (_, Some(text)) => {
                format!("{keyword}=\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
            }
        }
    })
}
