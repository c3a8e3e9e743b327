//! How much a search may keep before it is refused.

use crate::error::{Error, ErrorKind};
use crate::progress::Progress;

/// The default limit on search states.
pub(crate) const MAX_STATES: usize = 50_000_000;

/// With the default limit this comes to 1.3 GB, which leaves room under 2 GB for tables to grow.
const BYTES_PER_STATE: u64 = 26;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget<'p> {
    max_states: usize,
    /// Kept by earlier stages of the same job.
    held_bytes: u64,
    pub progress: &'p Progress,
}

impl<'p> Budget<'p> {
    pub(crate) fn new(max_states: usize, progress: &'p Progress) -> Self {
        Self { max_states, held_bytes: 0, progress }
    }

    pub(crate) fn max_states(self) -> usize {
        self.max_states
    }

    /// What is left while `bytes` more stay in use.
    pub(crate) fn beside(self, bytes: usize) -> Self {
        Self { held_bytes: self.held_bytes + bytes as u64, ..self }
    }

    /// Tries work on at most `states` states, and gives `None` where that was too few.
    pub(crate) fn attempt<T>(
        self,
        states: usize,
        work: impl FnOnce(Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        match work(Self { max_states: self.max_states.min(states), ..self }) {
            Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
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
        self.progress.check()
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
        error.with_hint("raise --max-states, or use fewer keys, levers or breaks")
    }
}

/// How far a full list of this length should grow. Doubling a large one would overshoot the budget.
#[inline]
pub(crate) fn growth(len: usize) -> usize {
    if len < 1 << 20 { len.max(16) } else { len / 8 }
}

/// Pushes onto a list that may take much of the budget.
#[inline]
pub(crate) fn push_sparingly<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        list.reserve_exact(growth(list.len()));
    }
    list.push(item);
}
