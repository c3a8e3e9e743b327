//! Running the library for Python: without the GIL where that pays, and heeding Ctrl-C.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use mazeway::{Error, ErrorKind, Progress};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::keywords::spelled;

pyo3::import_exception!(mazeway._errors, MazeError);

const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

/// A bound on the states that some work visits, which decides how it is run.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Effort(u64);

impl Effort {
    /// Over sooner than the GIL could be handed to another thread and back.
    pub const SLIGHT: Self = Self(1 << 12);
    /// Over before anyone could press Ctrl-C.
    pub const BRIEF: Self = Self(1 << 17);
    pub const UNKNOWN: Self = Self(u64::MAX);

    pub fn of_size(size: usize) -> Self {
        Self(size as u64)
    }

    /// Each feature may double the states of a search, and each break adds as many again.
    pub fn of_search(maze: &mazeway::Maze) -> Self {
        let inventories = 1 << maze.features().len().min(32);
        let cells = (maze.rows() * maze.cols()) as u64;
        Self((cells * inventories).saturating_mul(1 + u64::from(maze.rules().breaks)))
    }
}

/// The library's error as a `MazeError`. `context` says which file, maze or query it is about.
pub fn raise(error: &Error, context: Option<String>) -> PyErr {
    let kind = match error.kind() {
        ErrorKind::Input => "input",
        ErrorKind::Limit => "limit",
        ErrorKind::Io => "io",
        _ => "usage",
    };
    let message = context.map(|about| format!("{about}: ")).unwrap_or_default() + &spelled(error);
    MazeError::new_err((message, kind, error.line(), error.column()))
}

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| raise(&error, None))
    }
}

/// Runs `work`. Long work goes to another thread, since only this one can see a Ctrl-C.
pub fn run<T: Send>(
    py: Python<'_>,
    effort: Effort,
    work: impl FnOnce(&Progress) -> PyResult<T> + Send,
) -> PyResult<T> {
    let progress = Progress::new();
    let guarded =
        || catch_unwind(AssertUnwindSafe(|| work(&progress))).unwrap_or_else(|_| Err(bug()));
    if effort <= Effort::SLIGHT {
        return guarded();
    } else if effort <= Effort::BRIEF {
        return py.detach(guarded);
    }
    let pool = pool()?;
    py.detach(|| {
        pool.in_place_scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            scope.spawn(move |_| drop(sender.send(guarded())));
            wait(&receiver, || progress.cancel())
        })
    })
}

/// Runs work that cannot be stopped. At a Ctrl-C it is left to finish alone, with its threads.
pub fn run_apart<T: Send + 'static>(
    py: Python<'_>,
    effort: Effort,
    work: impl FnOnce() -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    if effort <= Effort::BRIEF {
        return run(py, effort, |_| work());
    }
    let (sender, receiver) = mpsc::channel();
    pool()?.spawn(move || {
        drop(catch_unwind(AssertUnwindSafe(work)).map(|outcome| sender.send(outcome)));
    });
    let leave = || drop(POOL.lock().unwrap_or_else(PoisonError::into_inner).take());
    py.detach(move || wait(&receiver, leave))
}

fn wait<T>(receiver: &Receiver<PyResult<T>>, on_signal: impl Fn()) -> PyResult<T> {
    loop {
        match receiver.recv_timeout(SIGNAL_INTERVAL) {
            Ok(outcome) => return outcome,
            Err(RecvTimeoutError::Disconnected) => return Err(bug()),
            Err(RecvTimeoutError::Timeout) => {
                // While the interpreter shuts down, there are no signals to look for.
                let signalled = Python::try_attach(|py| py.check_signals());
                signalled.transpose().inspect_err(|_| on_signal())?;
            }
        }
    }
}

fn bug() -> PyErr {
    PyRuntimeError::new_err("mazeway failed, through no fault of its input; please report this")
}

static POOL: Mutex<Option<(u32, Arc<ThreadPool>)>> = Mutex::new(None);

/// This process's threads. A forked child inherits a pool without its threads, so it makes its own.
fn pool() -> PyResult<Arc<ThreadPool>> {
    let mut slot = POOL.lock().unwrap_or_else(PoisonError::into_inner);
    let process = std::process::id();
    if let Some((_, pool)) = slot.as_ref().filter(|(owner, _)| *owner == process) {
        return Ok(Arc::clone(pool));
    }
    let built = ThreadPoolBuilder::new().thread_name(|index| format!("mazeway-{index}")).build();
    let pool = Arc::new(built.map_err(|error| PyRuntimeError::new_err(error.to_string()))?);
    // Dropping the parent's pool would signal threads that are not there.
    std::mem::forget(slot.replace((process, Arc::clone(&pool))));
    Ok(pool)
}
