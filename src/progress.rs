//! Watching and stopping long work from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::error::{Error, ErrorKind};

/// A handle on long work. One clone goes to the work; another reads how far it is, or stops it.
///
/// ```
/// use mazeway::{ErrorKind, Maze, Progress, Solver};
///
/// let maze: Maze = "S.E".parse()?;
/// let progress = Progress::new();
/// progress.cancel();
/// let stopped = Solver::new(&maze).progress(&progress).solve();
/// assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Cancelled);
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Progress(Option<Arc<Counters>>);

#[derive(Debug, Default)]
struct Counters {
    cancelled: AtomicBool,
    done: AtomicU64,
    total: AtomicU64,
}

impl Progress {
    /// For work that nobody watches: it costs no allocation.
    pub(crate) const UNWATCHED: Self = Self(None);

    /// A handle on work that has not begun.
    pub fn new() -> Self {
        Self(Some(Arc::default()))
    }

    /// Makes the work, and any later work given this handle, end soon with
    /// [`ErrorKind::Cancelled`].
    pub fn cancel(&self) {
        if let Some(counters) = &self.0 {
            counters.cancelled.store(true, Relaxed);
        }
    }

    /// How much of the current stage is done, from 0 to 1. A search may end well before 1.
    pub fn fraction(&self) -> f64 {
        self.0.as_ref().map_or(0.0, |counters| {
            let total = counters.total.load(Relaxed).max(1);
            counters.done.load(Relaxed).min(total) as f64 / total as f64
        })
    }

    /// Starts a stage of at most `total` units of work.
    pub(crate) fn begin(&self, total: u64) {
        if let Some(counters) = &self.0 {
            counters.done.store(0, Relaxed);
            counters.total.store(total, Relaxed);
        }
    }

    /// Counts finished work and heeds a cancel. Long loops call it every few milliseconds.
    pub(crate) fn advance(&self, units: u64) -> Result<(), Error> {
        if let Some(counters) = &self.0 {
            counters.done.fetch_add(units, Relaxed);
        }
        self.check()
    }

    /// Fails once the work has been cancelled.
    #[inline]
    pub(crate) fn check(&self) -> Result<(), Error> {
        match &self.0 {
            Some(counters) if counters.cancelled.load(Relaxed) => {
                Err(Error::new(ErrorKind::Cancelled, "the work was cancelled"))
            }
            _ => Ok(()),
        }
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self::new()
    }
}
