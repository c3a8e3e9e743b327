//! What every target asks of a reader: a clear error, or a maze that behaves.

use mazeway::{Document, Drawing, Error, InputFormat, Maze, ReadOptions, Solver};

/// Larger mazes are only read, to keep each run short.
const MOST_CELLS: usize = 2500;

/// Options for one format; the bits of `choice` turn on its flags.
pub fn options(format: Option<InputFormat>, choice: u8) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.input = format;
    options.exact = choice & 7 == 1;
    options.invert = choice & 7 == 2;
    options.skip_lines = usize::from(choice & 7 == 3);
    options
}

pub fn read(bytes: &[u8], options: &ReadOptions) -> Option<Document> {
    Document::read(bytes, options).inspect_err(assert_printable).ok()
}

/// Solves, grades, draws and saves a document.
pub fn exercise(document: &Document) {
    let maze = document.maze();
    if maze.rows() * maze.cols() > MOST_CELLS {
        return;
    }
    let saved = maze.to_string();
    assert_eq!(saved.parse::<Maze>().as_ref(), Ok(maze), "saved as\n{saved}");

    let mut solver = Solver::new(maze);
    let Ok(solution) = solver.max_states(2000).solve().inspect_err(assert_printable) else {
        return;
    };
    if let Some(route) = solution.route()
        && let Ok(verdict) = solver.verify(route.path())
    {
        assert!(verdict.is_legal() && verdict.is_complete() && verdict.is_optimal(), "{verdict}");
    }
    assert!(!document.to_text(&solution, false).contains('\x1b'));
    document.write_json(&solution, std::io::sink()).expect("a sink takes anything");
    if maze.rows() * maze.cols() <= 100 && document.unit().is_none() {
        drop(Drawing::of(document).solution(&solution).to_svg());
    }
}

pub fn assert_printable(error: &Error) {
    let shown = error.to_string();
    assert!(!shown.is_empty() && !shown.chars().any(|c| c.is_control() && c != '\n'), "{shown:?}");
}
