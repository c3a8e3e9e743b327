//! The moment at which a search must stop. A browser's WebAssembly has no clock, so there the time
//! is taken as a number of states.

use std::time::{Duration, Instant};

use crate::error::{Error, ErrorKind};

const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));
/// About what the engines get through.
const STATES_PER_SECOND: f64 = 2e6;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Deadline {
    #[default]
    Never,
    At(Instant),
    AfterStates(usize),
}

impl Deadline {
    pub(crate) fn after(time: Duration) -> Self {
        if HAS_CLOCK {
            Instant::now().checked_add(time).map_or(Self::Never, Self::At)
        } else {
            Self::AfterStates(Self::states_in(time))
        }
    }

    pub(crate) fn states_in(time: Duration) -> usize {
        (time.as_secs_f64() * STATES_PER_SECOND) as usize
    }

    /// Fails if a search that has got through these states is out of time.
    #[inline]
    pub(super) fn check(self, states: usize) -> Result<(), Error> {
        let has_passed = match self {
            Self::Never => false,
            Self::At(moment) => Instant::now() > moment,
            Self::AfterStates(most) => states > most,
        };
        if has_passed { Err(Error::new(ErrorKind::Limit, "the time ran out")) } else { Ok(()) }
    }
}
