//! What a search has to show, even if it was stopped short of a proof.

use super::budget::is_limit;
use crate::error::{Error, ErrorKind};
use crate::maze::{Actions, Cost};
use crate::words::{mention, message};

pub(crate) enum Answer {
    /// The cheapest actions that win, or that none do.
    Proven(Option<Actions>),
    Stopped {
        best: Option<Actions>,
        /// No route costs less.
        bound: Cost,
        refusal: Error,
    },
}

impl Answer {
    /// The answer of a search for `what` that met this error, unless that is more than a limit.
    pub(super) fn stopped(
        error: Error,
        what: &str,
        best: Option<Actions>,
        bound: Cost,
    ) -> Result<Self, Error> {
        if !is_limit(&error) {
            return Err(error);
        }
        let message = format!("{what} is out of reach: {}", error.message());
        let refusal = Error::new(ErrorKind::Limit, message).with_hint(message!(
            "raise {}, or take a route without proof with {}",
            mention("max-states"),
            mention("good-enough").with(10)
        ));
        Ok(Self::Stopped { best, bound, refusal })
    }

    pub(crate) fn proven(self) -> Result<Option<Actions>, Error> {
        match self {
            Self::Proven(actions) => Ok(actions),
            Self::Stopped { refusal, .. } => Err(refusal),
        }
    }
}
