//! What is said when an array's ends are openings in its border, and not its corners.

use std::ffi::CString;

use mazeway::{Cell, Maze, Pos};
use pyo3::prelude::*;

pyo3::import_exception!(mazeway._errors, MazeWarning);

/// For the start and the exit, whether it was not given and is no corner.
#[derive(Clone, Copy, Default)]
pub struct Moved(pub [bool; 2]);

impl Moved {
    /// For a maze that has just been given its default ends.
    pub fn of(maze: &Maze) -> Self {
        let [first, .., last] = corners(maze);
        Self([maze.starts() != [first], maze.exits() != [last]])
    }

    pub fn unless(self, given: [bool; 2]) -> Self {
        Self([0, 1].map(|end| self.0[end] && !given[end]))
    }

    pub fn note(self, maze: &Maze) -> Option<String> {
        if self.0 == [false; 2] {
            return None;
        }
        let ends = [("start", maze.starts()), ("exit", maze.exits())].into_iter().zip(self.0);
        let moved = ends
            .filter(|end| end.1)
            .filter_map(|((name, cells), _)| Some(format!("the {name} is at {}", cells.first()?)));
        Some(format!(
            "a corner is a wall, so {}, by the openings in the border; give start and exit to choose",
            moved.collect::<Vec<_>>().join(" and ")
        ))
    }

    /// Openings are surely meant only where a wall runs round the maze.
    pub fn doubt(self, maze: &Maze) -> Option<String> {
        let note = self.note(maze)?;
        let (rows, cols) = (maze.rows(), maze.cols());
        let level = (0..cols).flat_map(|col| [Pos::new(0, col), Pos::new(rows - 1, col)]);
        let upright = (1..rows - 1).flat_map(|row| [Pos::new(row, 0), Pos::new(row, cols - 1)]);
        let (border, is_wall) =
            (level.chain(upright), |&at: &Pos| maze.cell(at) == Some(Cell::Wall));
        let is_walled = corners(maze).iter().all(is_wall)
            && border.clone().filter(is_wall).count() * 4 >= border.count() * 3;
        (!is_walled).then_some(note)
    }

    /// `about` goes before the words, to say which maze of many it is.
    pub fn warn(self, py: Python<'_>, maze: &Maze, about: impl Fn() -> String) -> PyResult<()> {
        let Some(doubt) = self.doubt(maze) else { return Ok(()) };
        PyErr::warn(py, &py.get_type::<MazeWarning>(), &CString::new(about() + &doubt)?, 2)
    }
}

fn corners(maze: &Maze) -> [Pos; 4] {
    let (row, col) = (maze.rows() - 1, maze.cols() - 1);
    [(0, 0), (0, col), (row, 0), (row, col)].map(Pos::from)
}
