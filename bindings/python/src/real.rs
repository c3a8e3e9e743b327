//! Routes through an array of real costs. The Python half gives it a border and numbers its cells.

use mazeway::real::CostArray;
use mazeway::{Error, Progress};
use numpy::{PyArray1, PyReadonlyArrayDyn, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::keywords::{Also, Keywords};
use crate::work::{Effort, OrRaise, run};

/// The maze's own copy, which nothing changes while the GIL is let go.
#[derive(FromPyObject)]
pub enum Costs<'py> {
    Single(PyReadonlyArrayDyn<'py, f32>),
    Double(PyReadonlyArrayDyn<'py, f64>),
}

fn ask<Cost: numpy::Element + Copy + Into<f64>, Answer: numpy::Element>(
    costs: &PyReadonlyArrayDyn<'_, Cost>,
    rules: &Bound<'_, PyDict>,
    question: impl FnOnce(&CostArray<Cost>, &Progress) -> Result<Vec<Answer>, Error> + Send,
) -> PyResult<Py<PyArray1<Answer>>> {
    let mut ruled = mazeway::Maze::new(1, 1).or_raise()?;
    Keywords::parse(rules, Also::Nothing)?.read.apply(&mut ruled).or_raise()?;
    let floor = *costs.shape().last_chunk().expect("it has two dimensions or three");
    let array = CostArray::new(costs.as_slice()?, floor, *ruled.rules()).or_raise()?;
    let (py, effort) = (rules.py(), Effort::of_size(costs.len()));
    let answer = run(py, effort, |progress| question(&array, progress).or_raise())?;
    Ok(PyArray1::from_vec(py, answer).unbind())
}

#[pyfunction]
pub fn real_route(
    costs: Costs<'_>,
    starts: Vec<usize>,
    exits: Vec<usize>,
    rules: &Bound<'_, PyDict>,
) -> PyResult<Py<PyArray1<u32>>> {
    match costs {
        Costs::Single(costs) => ask(&costs, rules, |it, by| it.route(&starts, &exits, by)),
        Costs::Double(costs) => ask(&costs, rules, |it, by| it.route(&starts, &exits, by)),
    }
}

#[pyfunction]
pub fn real_distances(
    costs: Costs<'_>,
    starts: Vec<usize>,
    most: f64,
    rules: &Bound<'_, PyDict>,
) -> PyResult<Py<PyArray1<f64>>> {
    match costs {
        Costs::Single(costs) => ask(&costs, rules, |it, by| it.distances(&starts, most, by)),
        Costs::Double(costs) => ask(&costs, rules, |it, by| it.distances(&starts, most, by)),
    }
}
