//! The native half of the Python package. The Python half, in `package/`, is what users see.

mod answers;
mod argument;
mod batch;
mod default_ends;
mod game;
mod judges;
mod keywords;
mod maze;
mod reading;
mod real;
mod work;

use pyo3::prelude::*;

/// For the command, which the package has too.
#[global_allocator]
static ALLOCATOR: mazeway::cli::Allocator = mazeway::cli::Allocator;

/// Python aligns its objects to 16 bytes, and an engine's scratch memory may ask for more: box it.
const _: () = assert!(
    align_of::<(
        maze::Maze,
        batch::Prepared,
        answers::Solution,
        answers::Check,
        answers::Verdict,
        game::Solver
    )>() <= 16
);

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use super::answers::{Check, Solution, Verdict};
    #[pymodule_export]
    use super::batch::{Prepared, solve_mazes, solve_queries};
    #[pymodule_export]
    use super::game::{FlowField, Journey, Mover, Solver};
    #[pymodule_export]
    use super::judges::{generate_input, judge, load_cases, presets, read_cases, stress};
    #[pymodule_export]
    use super::keywords::search_keywords;
    #[pymodule_export]
    use super::maze::Maze;
    #[pymodule_export]
    use super::real::{real_distances, real_route};
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command, and gives its exit status.
    #[pyfunction]
    fn run(py: Python<'_>, args: Vec<OsString>) -> u8 {
        py.detach(|| mazeway::cli::run(args))
    }
}
