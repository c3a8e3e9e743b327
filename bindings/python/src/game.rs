//! A map that is edited and asked of frame by frame.

use std::sync::{Mutex, PoisonError};

use mazeway::{Cell, Error, Pos, Route, Trip};
use numpy::{PyArray1, PyArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::answers::{Number, Pair, Path, events, pair, path_array, smoothed};
use crate::argument::Argument;
use crate::maze::Maze;
use crate::work::{Effort, OrRaise, run};

fn position(name: &str, value: &Bound<'_, PyAny>) -> PyResult<Pos> {
    Argument { name, value }.position()
}

/// An array of rows and columns, with -1 for none.
fn cell_array(py: Python<'_>, cells: impl Iterator<Item = Option<Pos>>) -> PyResult<Path<'_>> {
    let numbers = cells.flat_map(|at| at.map_or([-1; 2], |at| [at.row as i32, at.col as i32]));
    let numbers = Vec::from_iter(numbers);
    let count = numbers.len() / 2;
    PyArray1::from_vec(py, numbers).reshape([count, 2])
}

#[pyclass(frozen, module = "mazeway._native")]
pub struct Mover(mazeway::Mover);

#[pymethods]
impl Mover {
    #[new]
    fn new(size: &Bound<'_, PyAny>, hold: Vec<String>, pays: &Bound<'_, PyDict>) -> PyResult<Self> {
        let number = |name, value: &Bound<'_, PyAny>| {
            Argument { name, value }.between(0, u16::MAX.into()).map(|number| number as u16)
        };
        let size = Argument { name: "size", value: size }.between(1, u32::MAX.into())? as u32;
        let mut mover =
            hold.into_iter().fold(mazeway::Mover::new().size(size), mazeway::Mover::hold);
        for (ground, cost) in pays {
            let cost = (!cost.is_none()).then(|| number("a cost", &cost)).transpose()?;
            mover = match (ground.eq("wall")?, cost) {
                (true, Some(cost)) => mover.pays_for_walls(cost),
                (true, None) => mover,
                (false, Some(cost)) => mover.pays(number("a kind of ground", &ground)?, cost),
                (false, None) => mover.avoids(number("a kind of ground", &ground)?),
            };
        }
        Ok(Self(mover))
    }
}

#[pyclass(frozen, module = "mazeway._native")]
pub struct Journey {
    status: &'static str,
    route: Option<Route>,
}

impl From<mazeway::Journey<'_>> for Journey {
    fn from(journey: mazeway::Journey<'_>) -> Self {
        let status = match journey {
            mazeway::Journey::Arrives(_) => "arrives",
            mazeway::Journey::StopsShort(_) => "stops-short",
            mazeway::Journey::Unfinished => "unfinished",
            _ => "no-route",
        };
        Self { status, route: journey.route().cloned() }
    }
}

#[pymethods]
impl Journey {
    fn status(&self) -> &'static str {
        self.status
    }

    fn steps(&self) -> Option<usize> {
        self.route.as_ref().map(Route::steps)
    }

    fn cost(&self) -> Option<Number> {
        self.route.as_ref().map(|route| route.cost().into())
    }

    fn path<'py>(&self, py: Python<'py>) -> PyResult<Option<Path<'py>>> {
        self.route.as_ref().map(|route| path_array(py, route)).transpose()
    }

    fn smoothed(&self) -> Option<Vec<Pair>> {
        smoothed(self.route.as_ref()?)
    }

    fn smoothed_jumps(&self) -> &[usize] {
        self.route.as_ref().map_or(&[], Route::smoothed_jumps)
    }

    fn events(&self) -> Vec<(usize, Pair, String)> {
        events(self.route.as_ref())
    }
}

/// A trip's keywords, with the lists that the trip borrows.
struct Plan {
    bare: Trip<'static>,
    mover: mazeway::Mover,
    blocked: Vec<Pos>,
}

impl Plan {
    fn parse(start: &Bound<'_, PyAny>, keywords: &Bound<'_, PyDict>) -> PyResult<Self> {
        let (mut bare, mut mover, mut blocked) =
            (Trip::new(position("start", start)?), mazeway::Mover::new(), Vec::new());
        for (name, value) in keywords.iter().filter(|(_, value)| !value.is_none()) {
            let name = name.cast::<PyString>()?.to_str()?;
            let argument = Argument { name, value: &value };
            match name {
                "mover" => {
                    let wrong = |_| PyTypeError::new_err("mover must be a mazeway.Mover");
                    let native = value.getattr("_native").map_err(wrong)?;
                    mover = native.cast::<Mover>()?.get().0.clone();
                }
                "blocked" => blocked = argument.positions()?,
                "within" => bare = bare.within(argument.between(0, u32::MAX.into())? as u32),
                "max_cost" => bare = bare.max_cost(value.extract()?),
                "budget" => bare = bare.budget(argument.count()?),
                "nearest" => bare = bare.nearest(argument.switch()?),
                "smooth" => bare = bare.smooth(argument.switch()?),
                _ => {
                    let message = format!("unexpected keyword argument '{name}'");
                    return Err(PyTypeError::new_err(message));
                }
            }
        }
        Ok(Self { bare, mover, blocked })
    }

    fn trip(&self) -> Trip<'_> {
        self.bare.mover(&self.mover).blocked(&self.blocked)
    }
}

#[pyclass(frozen, module = "mazeway._native")]
pub struct Solver {
    /// For its ends and its preset.
    blank: Maze,
    solver: Mutex<Box<mazeway::Solver>>,
}

impl Solver {
    /// Works on this thread, since a trip is over in the time of one search of the map. The GIL is
    /// let go first, so that a thread never holds it while it waits for the lock.
    fn ask<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut mazeway::Solver) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        run(py, Effort::BRIEF, |_| {
            work(&mut self.solver.lock().unwrap_or_else(PoisonError::into_inner)).or_raise()
        })
    }
}

#[pymethods]
impl Solver {
    #[new]
    fn new(maze: &Maze) -> Self {
        Self { blank: maze.clone(), solver: Mutex::new(Box::new(mazeway::Solver::new(&maze.maze))) }
    }

    fn maze(&self, py: Python<'_>) -> PyResult<Maze> {
        self.ask(py, |solver| Ok(self.blank.with_cells(solver.maze().clone())))
    }

    fn cell(&self, at: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
        let pos = position("the cell", at)?;
        self.ask(at.py(), |solver| Ok(solver.maze().cell(pos).map(|cell| cell.to_string())))
    }

    fn set_cell(&self, at: &Bound<'_, PyAny>, cell: &Bound<'_, PyAny>) -> PyResult<()> {
        let (pos, argument) = (position("the cell", at)?, Argument { name: "a cost", value: cell });
        let cell = match cell.is_instance_of::<PyString>() {
            true => argument.parsed()?,
            false => Cell::Cost(argument.between(1, u16::MAX.into())? as u16),
        };
        self.ask(at.py(), |solver| solver.set_cell(pos, cell))
    }

    fn line_of_sight(&self, start: &Bound<'_, PyAny>, end: &Bound<'_, PyAny>) -> PyResult<bool> {
        let (from, to) = (position("start", start)?, position("end", end)?);
        self.ask(start.py(), |solver| Ok(solver.maze().line_of_sight(from, to)))
    }

    fn travel(
        &self,
        start: &Bound<'_, PyAny>,
        to: &Bound<'_, PyAny>,
        keywords: &Bound<'_, PyDict>,
    ) -> PyResult<Journey> {
        let (plan, targets) =
            (Plan::parse(start, keywords)?, Argument { name: "to", value: to }.positions()?);
        self.ask(start.py(), |solver| solver.travel(&plan.trip().to_any(&targets)).map(Into::into))
    }

    fn resume(&self, cells: &Bound<'_, PyAny>) -> PyResult<Journey> {
        let work = Argument { name: "cells", value: cells }.count()?;
        self.ask(cells.py(), |solver| solver.resume(work).map(Into::into))
    }

    /// The cells, the one before each, and their costs.
    fn reach<'py>(
        &self,
        start: &Bound<'py, PyAny>,
        keywords: &Bound<'py, PyDict>,
    ) -> PyResult<(Path<'py>, Path<'py>, Bound<'py, PyAny>)> {
        let (py, plan) = (start.py(), Plan::parse(start, keywords)?);
        let found = self.ask(py, |solver| {
            let reach = solver.reach(&plan.trip())?;
            Ok(Vec::from_iter(
                reach.cells().iter().map(|&at| (at, reach.previous(at), reach.cost(at))),
            ))
        })?;
        Ok((
            cell_array(py, found.iter().map(|cell| Some(cell.0)))?,
            cell_array(py, found.iter().map(|cell| cell.1))?,
            self.blank.cost_array(py, found.iter().map(|cell| cell.2))?,
        ))
    }
}

#[pyclass(frozen, module = "mazeway._native")]
pub struct FlowField {
    pub level: Maze,
    pub field: mazeway::FlowField,
}

#[pymethods]
impl FlowField {
    fn next(&self, at: &Bound<'_, PyAny>) -> PyResult<Option<Pair>> {
        Ok(self.field.next(position("the cell", at)?).map(pair))
    }

    fn path<'py>(&self, start: &Bound<'py, PyAny>) -> PyResult<Path<'py>> {
        cell_array(start.py(), self.field.path(position("start", start)?).map(Some))
    }

    fn next_cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (rows, cols) = (self.level.maze.rows(), self.level.maze.cols());
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| self.field.next((row, col))));
        cell_array(py, cells)?.call_method1("reshape", (rows, cols, 2))
    }

    fn distances<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let distances = self.field.distances();
        let shape = (distances.rows(), distances.cols());
        self.level.cost_array(py, distances.iter())?.call_method1("reshape", shape)
    }
}
