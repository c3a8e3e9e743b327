//! How much a search may keep before it is refused.

use std::cell::Cell;
use std::collections::HashMap;

use super::deadline::Deadline;
use super::tuning::Tuning;
use crate::error::{Error, ErrorKind};
use crate::grid::memory;
use crate::progress::Progress;
use crate::words::{mention, message};

/// The default limit on search states.
pub(crate) const MAX_STATES: usize = 50_000_000;

/// With the default limit this comes to 1.3 GB, which leaves room under 2 GB for tables to grow.
const BYTES_PER_STATE: u64 = 26;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget<'p> {
    max_states: usize,
    /// Kept by earlier stages of the same job.
    held_bytes: u64,
    deadline: Deadline,
    pub progress: &'p Progress,
    pub tuning: Tuning,
}

/// Whether work stopped at a limit, so that another way of doing it may yet succeed.
pub(crate) fn is_limit(error: &Error) -> bool {
    error.kind() == ErrorKind::Limit
}

impl<'p> Budget<'p> {
    pub(crate) fn new(max_states: usize, progress: &'p Progress, tuning: Tuning) -> Self {
        Self { max_states, held_bytes: 0, deadline: Deadline::Never, progress, tuning }
    }

    pub(crate) fn max_states(self) -> usize {
        self.max_states
    }

    /// What is left while `bytes` more stay in use.
    pub(crate) fn beside(self, bytes: usize) -> Self {
        Self { held_bytes: self.held_bytes + bytes as u64, ..self }
    }

    pub(crate) fn at_most(self, states: usize) -> Self {
        Self { max_states: self.max_states.min(states), ..self }
    }

    pub(crate) fn until(self, deadline: Deadline) -> Self {
        Self { deadline, ..self }
    }

    pub(crate) fn untimed(self) -> Self {
        self.until(Deadline::Never)
    }

    /// Tries work on at most `states` states, and gives `None` where that was too few.
    pub(crate) fn attempt<T>(
        self,
        states: usize,
        work: impl FnOnce(Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        match work(self.at_most(states)) {
            Err(error) if is_limit(&error) => Ok(None),
            result => result.map(Some),
        }
    }

    /// Fails if a search that keeps this much must stop, or was cancelled.
    #[inline]
    pub(crate) fn check(self, states: usize, bytes: usize) -> Result<(), Error> {
        let max_bytes = (self.max_states.max(MAX_STATES) as u64).saturating_mul(BYTES_PER_STATE);
        if states > self.max_states || self.held_bytes + bytes as u64 > max_bytes {
            return Err(self.refusal(states, max_bytes));
        }
        keep_room_to_grow(bytes)?;
        self.deadline.check(states)?;
        self.progress.check()
    }

    /// The same for a table of marks, which counts as the states that would fill as much memory.
    pub(crate) fn check_marks(self, bytes: usize) -> Result<(), Error> {
        self.check(bytes / BYTES_PER_STATE as usize, bytes)
    }

    #[cold]
    fn refusal(self, states: usize, max_bytes: u64) -> Error {
        let error = if states > self.max_states {
            Error::limit("too many search states", states, self.max_states)
        } else {
            let (megabytes, limit) = (max_bytes / 1_000_000, self.max_states);
            let message = format!(
                "too many search states: {states} large ones fill the {megabytes} MB \
                 allowed by the limit of {limit}"
            );
            Error::new(ErrorKind::Limit, message)
        };
        error.with_hint(message!(
            "raise {}, or use a smaller maze, or fewer things that multiply its states, such as keys, \
             levers and breaks",
            mention("max-states")
        ))
    }
}

/// A list or table that grows aborts the process if it finds no memory. So each time a search has
/// grown by a good step, the system is asked whether there is room for its next.
#[inline]
pub(crate) fn keep_room_to_grow(bytes: usize) -> Result<(), Error> {
    const STEP: usize = 8 << 20;
    thread_local!(static STEPS_ASKED_AT: Cell<usize> = const { Cell::new(0) });
    if bytes < STEP || STEPS_ASKED_AT.replace(bytes / STEP) == bytes / STEP {
        return Ok(());
    }
    memory::ensure_room(bytes / 4 * 3 + 4 * STEP).inspect_err(|_| STEPS_ASKED_AT.set(0))
}

/// What a hash map takes, and will while it moves to its next size.
pub(crate) fn map_bytes<K, V, S>(map: &HashMap<K, V, S>) -> usize {
    (map.capacity() + 2 * map.len()) * (size_of::<(K, V)>() + 1)
}

/// How far a full list of this length should grow. Doubling a large one would overshoot the budget.
#[inline]
pub(crate) fn growth(len: usize) -> usize {
    if len < 1 << 20 { len.max(16) } else { len / 8 }
}

/// Adds `more` zeros to a list that may take much of the budget.
pub(crate) fn lengthen<T: Clone + Default>(list: &mut Vec<T>, more: usize) -> Result<(), Error> {
    if list.capacity() < list.len() + more {
        memory::reserve(list, growth(list.len()).max(more))?;
    }
    list.resize(list.len() + more, T::default());
    Ok(())
}

/// Pushes onto a list that may take much of the budget.
#[inline]
pub(crate) fn push_sparingly<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        list.reserve_exact(growth(list.len()));
    }
    list.push(item);
}
