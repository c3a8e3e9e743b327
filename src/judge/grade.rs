//! What a solution did with an input, and what is wrong with that.

use super::form::Solved;
use super::problem::Problem;
use crate::analysis::read_answer;
use crate::error::{Error, ErrorKind};
use crate::read::answer::{Claim, worded};
use crate::solver::Solver;

/// What a solution did with one input.
#[derive(Clone, Debug)]
pub enum Reply {
    /// A program's output.
    Printed(String),
    /// A function's result, as text.
    Returned(String),
    /// It gave no answer.
    Failed {
        /// Such as "it ran for more than 2 s".
        how: String,
        /// What it had to say.
        output: String,
    },
}

impl Reply {
    pub(super) fn into_text(self) -> String {
        let (Self::Printed(text) | Self::Returned(text) | Self::Failed { output: text, .. }) = self;
        text
    }
}

/// What is wrong, and with which of the mazes.
pub(super) type Fault = (String, usize);

impl Problem {
    pub(super) fn fault(&self, cases: &[Solved], reply: &Reply) -> Result<Option<Fault>, Error> {
        let mut rest = match reply {
            Reply::Failed { how, .. } => return Ok(Some((how.clone(), 0))),
            Reply::Printed(text) | Reply::Returned(text) => text.trim(),
        };
        if rest.is_empty() && self.is_strict {
            return Ok(Some(("it gave no answer".to_owned(), 0)));
        }
        for (index, Solved { document, .. }) in cases.iter().enumerate() {
            let (judging, maze) = (&document.judging, document.maze());
            let claim = if self.is_strict && matches!(reply, Reply::Printed(_)) {
                let read = worded::read(rest, judging, maze).map(|(claim, after)| {
                    rest = after;
                    claim
                });
                read.ok_or_else(|| Error::input("its output is not in the judge's form"))
            } else {
                let line = rest.split_once('\n').filter(|_| index + 1 < cases.len());
                let (answer, after) = line.unwrap_or((rest, ""));
                rest = after.trim_start();
                read_answer(answer, judging, maze)
                    .and_then(|claim| self.check_denial(claim, answer))
            };
            match claim.and_then(|claim| Solver::new(maze).verify_claim(&claim, judging)) {
                Ok(verdict) if verdict.is_accepted() => {}
                Ok(verdict) => return Ok(Some((verdict.to_string(), index))),
                Err(error) if error.kind() == ErrorKind::Input => {
                    return Ok(Some((error.message().to_owned(), index)));
                }
                Err(error) => return Err(error),
            }
        }
        Ok((!rest.trim().is_empty()).then(|| ("it prints more after its answer".to_owned(), 0)))
    }

    /// A judge that wants -1 takes nothing else for it.
    fn check_denial(&self, claim: Claim, answer: &str) -> Result<Claim, Error> {
        let wants_minus_one = self.is_strict && self.options.judging().unsolved.is_none();
        match claim.denies && wants_minus_one && answer != "-1" {
            true => Err(Error::input("the judge takes only -1 for no route")),
            false => Ok(claim),
        }
    }
}
