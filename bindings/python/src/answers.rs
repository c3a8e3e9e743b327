//! What the library found, handed to Python a field at a time.

use mazeway::{Cost, Obstacle, Pos, Route};
use numpy::{PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::keywords::spelled;
use crate::maze::Maze;
use crate::work::{Effort, OrRaise, run};

pub type Pair = (usize, usize);
pub type Path<'py> = Bound<'py, PyArray2<i32>>;

pub fn pair(at: Pos) -> Pair {
    at.into()
}

/// An `int` where the cost is whole, and else a `float`.
#[derive(IntoPyObject)]
pub enum Number {
    Whole(u64),
    Real(f64),
}

impl From<Cost> for Number {
    fn from(cost: Cost) -> Self {
        if cost.diagonal() == 0 { Self::Whole(cost.straight()) } else { Self::Real(cost.to_f64()) }
    }
}

#[derive(IntoPyObject)]
enum Wall {
    Cell(Pair),
    Between((Pair, Pair)),
}

/// NumPy allocates it, since it asks for huge pages and a long route has millions of cells.
pub fn path_array<'py>(py: Python<'py>, route: &Route) -> PyResult<Path<'py>> {
    let array = PyArray2::zeros(py, [route.steps() + 1, 2], false);
    let mut borrowed = array.readwrite();
    let (cells, _) = borrowed.as_slice_mut()?.as_chunks_mut::<2>();
    route.path().enumerate().for_each(|(index, at)| cells[index] = [at.row as i32, at.col as i32]);
    Ok(array)
}

pub fn smoothed(route: &Route) -> Option<Vec<Pair>> {
    Some(route.smoothed()?.iter().copied().map(pair).collect())
}

pub fn events(route: Option<&Route>) -> Vec<(usize, Pair, String)> {
    let events = route.map_or(&[][..], Route::events);
    events.iter().map(|event| (event.step, pair(event.at), event.kind.to_string())).collect()
}

#[pyclass(frozen, module = "mazeway._native")]
pub struct Solution {
    pub level: Maze,
    pub solution: mazeway::Solution,
}

impl Solution {
    fn route_or_nearest(&self) -> Option<&Route> {
        self.solution.route().or(self.solution.nearest())
    }
}

#[pymethods]
impl Solution {
    fn settings<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.level.settings(py)
    }

    fn solved(&self) -> bool {
        self.solution.is_solved()
    }

    fn steps(&self) -> Option<usize> {
        self.solution.route().map(Route::steps)
    }

    fn cost(&self) -> Option<Number> {
        self.solution.route().map(|route| route.cost().into())
    }

    fn number(&self) -> Option<Number> {
        self.solution.route().map(|route| self.level.to_document().count(route).into())
    }

    fn optimal(&self) -> bool {
        self.solution.is_optimal()
    }

    fn lower_bound(&self) -> Option<Number> {
        self.solution.lower_bound().map(Into::into)
    }

    fn engine(&self) -> &'static str {
        self.solution.engine()
    }

    fn visited(&self) -> Option<usize> {
        self.solution.visited()
    }

    fn turns(&self) -> Option<usize> {
        self.solution.route()?.turns()
    }

    #[pyo3(name = "_routes")]
    fn routes(&self) -> Option<&str> {
        self.solution.routes()
    }

    fn route_cells(&self) -> Option<usize> {
        self.solution.route_cells()
    }

    fn path<'py>(&self, py: Python<'py>) -> PyResult<Option<Path<'py>>> {
        self.route_or_nearest().map(|route| path_array(py, route)).transpose()
    }

    fn smoothed(&self) -> Option<Vec<Pair>> {
        smoothed(self.route_or_nearest()?)
    }

    fn smoothed_jumps(&self) -> &[usize] {
        self.route_or_nearest().map_or(&[], Route::smoothed_jumps)
    }

    fn moves(&self) -> PyResult<Option<String>> {
        let spell =
            |route: &Route| self.level.preset.map_or_else(|| route.moves(), |it| it.moves(route));
        self.route_or_nearest().map(spell).transpose().or_raise()
    }

    fn pixels(&self) -> Option<Vec<(u32, u32)>> {
        let line = self.level.to_document().pixels(self.route_or_nearest()?)?;
        Some(line.into_iter().map(Into::into).collect())
    }

    fn metres(&self) -> Option<f64> {
        self.level.to_document().metres(self.solution.route()?)
    }

    fn waypoints(&self) -> Option<Vec<(f64, f64)>> {
        let line = self.level.to_document().waypoints(self.route_or_nearest()?)?;
        Some(line.into_iter().map(Into::into).collect())
    }

    #[pyo3(name = "_events")]
    fn events(&self) -> Vec<(usize, Pair, String)> {
        events(self.route_or_nearest())
    }

    #[pyo3(name = "_reason")]
    fn reason(&self) -> Option<(String, Option<Pair>, String)> {
        let reason = self.solution.reason()?;
        Some((reason.kind().to_string(), reason.at().map(pair), spelled(reason)))
    }

    fn remedy(&self, py: Python<'_>) -> PyResult<(Option<String>, Option<bool>)> {
        let Some(reason) = self.solution.reason() else { return Ok((None, None)) };
        let effort = Effort::of_search(&self.level.maze);
        run(py, effort, |_| Ok((reason.remedy().map(str::to_owned), reason.walls_give_route())))
    }

    fn walls(&self, py: Python<'_>) -> PyResult<Option<Vec<Wall>>> {
        let effort = Effort::of_search(&self.level.maze);
        let walls = run(py, effort, |_| Ok(self.solution.reason().and_then(|why| why.walls())))?;
        let wall = |obstacle: &Obstacle| match *obstacle {
            Obstacle::Cell(at) => Some(Wall::Cell(pair(at))),
            Obstacle::Between(a, b) => Some(Wall::Between((pair(a), pair(b)))),
            _ => None,
        };
        Ok(walls.map(|walls| walls.iter().filter_map(wall).collect()))
    }

    fn summary(&self) -> String {
        self.solution.summary(&self.level.maze)
    }

    fn text(&self, py: Python<'_>, colour: bool) -> PyResult<String> {
        let effort = Effort::of_search(&self.level.maze);
        run(py, effort, |_| Ok(self.level.to_document().to_text(&self.solution, colour)))
    }

    fn picture(&self, py: Python<'_>, png: bool) -> PyResult<Vec<u8>> {
        Maze::draw(py, &self.level, png, self.solution.clone(), |drawing, it| drawing.solution(it))
    }
}

#[pyclass(frozen, module = "mazeway._native")]
pub struct Check {
    pub level: Maze,
    pub check: mazeway::Check,
}

#[pymethods]
impl Check {
    fn settings<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.level.settings(py)
    }

    fn sound(&self) -> bool {
        self.check.is_sound()
    }

    fn solvable(&self) -> bool {
        self.check.is_solvable()
    }

    fn cost(&self) -> Option<Number> {
        self.check.cost().map(Number::from)
    }

    fn softlock<'py>(&self, py: Python<'py>) -> PyResult<Option<Path<'py>>> {
        self.check.softlock().map(|route| path_array(py, route)).transpose()
    }

    fn softlock_shortest(&self) -> bool {
        self.check.is_softlock_shortest()
    }

    fn unreachable(&self) -> Vec<Pair> {
        self.check.unreachable().iter().copied().map(pair).collect()
    }

    fn summary(&self) -> String {
        let document = self.level.document.as_ref().filter(|_| self.check.is_sound());
        spelled(&self.check) + &document.map(|document| document.caveat()).unwrap_or_default()
    }

    fn picture(&self, py: Python<'_>, png: bool) -> PyResult<Vec<u8>> {
        Maze::draw(py, &self.level, png, self.check.clone(), |drawing, it| drawing.check(it))
    }
}

#[pyclass(frozen, module = "mazeway._native")]
pub struct Verdict {
    pub level: Maze,
    pub verdict: mazeway::Verdict,
}

#[pymethods]
impl Verdict {
    fn settings<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.level.settings(py)
    }

    fn legal(&self) -> bool {
        self.verdict.is_legal()
    }

    fn complete(&self) -> bool {
        self.verdict.is_complete()
    }

    fn optimal(&self) -> bool {
        self.verdict.is_optimal()
    }

    fn cost(&self) -> Option<Number> {
        self.verdict.cost().map(Number::from)
    }

    fn best(&self) -> Option<Number> {
        self.verdict.best().map(Number::from)
    }

    fn accepted(&self) -> bool {
        self.verdict.is_accepted()
    }

    fn path<'py>(&self, py: Python<'py>) -> PyResult<Option<Path<'py>>> {
        self.verdict.route().map(|route| path_array(py, route)).transpose()
    }

    fn failed_step(&self) -> Option<usize> {
        self.verdict.failed_step()
    }

    fn summary(&self) -> String {
        spelled(&self.verdict)
    }

    fn to_solution(&self) -> Option<Solution> {
        let solution = self.verdict.to_solution(&self.level.maze)?;
        Some(Solution { level: self.level.clone(), solution })
    }

    /// A route that wins is drawn; for any other, the maze alone.
    fn picture(&self, py: Python<'_>, png: bool) -> PyResult<Vec<u8>> {
        match self.to_solution() {
            Some(solution) => solution.picture(py, png),
            None => Maze::draw(py, &self.level, png, (), |drawing, ()| drawing),
        }
    }
}
