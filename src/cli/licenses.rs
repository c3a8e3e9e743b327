//! `mazeway licenses`.

use clap::Args;

use super::{Answer, Failure, output};

/// `cargo xtask notices` writes this.
const NOTICES: &str = include_str!("../../notices/native.txt");

/// Print the licences of mazeway and of all that is built into it
#[derive(Debug, Args)]
pub(super) struct Licenses {}

impl Licenses {
    pub(super) fn run(self) -> Result<Answer, Failure> {
        output::print(|out| out.write_all(NOTICES.as_bytes()))?;
        Ok(Answer::Yes)
    }
}
