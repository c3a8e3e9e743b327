//! The budget of a search whose time goes into more than the states that it keeps.

use super::budget::Budget;
use crate::error::Error;

/// So many turns of an inner loop take about as long as a state of the general engine.
const STEPS_PER_STATE: u64 = 128;
const STEPS_BETWEEN_LOOKS: u64 = 1 << 13;

pub(super) struct Effort<'a> {
    budget: Budget<'a>,
    steps: u64,
    looked_at: u64,
    /// The memory that the search keeps now.
    pub bytes: usize,
}

impl<'a> Effort<'a> {
    pub(super) fn new(budget: Budget<'a>) -> Self {
        budget.progress.begin((budget.max_states() as u64).saturating_mul(STEPS_PER_STATE));
        Self { budget, steps: 0, looked_at: 0, bytes: 0 }
    }

    pub(super) fn steps(&self) -> u64 {
        self.steps
    }

    /// Fails unless there is room for so many bytes more.
    pub(super) fn reserve(&self, bytes: usize) -> Result<(), Error> {
        self.budget.check(0, self.bytes + bytes)
    }

    /// Counts turns of an inner loop, and fails once the search must stop.
    #[inline]
    pub(super) fn spend(&mut self, steps: usize) -> Result<(), Error> {
        self.steps += steps as u64;
        if self.steps - self.looked_at < STEPS_BETWEEN_LOOKS {
            return Ok(());
        }
        self.budget.progress.advance(self.steps - self.looked_at)?;
        self.looked_at = self.steps;
        let states = usize::try_from(self.steps / STEPS_PER_STATE).unwrap_or(usize::MAX);
        self.budget.check(states, self.bytes)
    }
}
