//! What is generated from the flags: shell completions and the man page.

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::{Answer, Cli, Failure, output};
use crate::error::Error;

/// Print a script that completes commands and flags in a shell
#[derive(Debug, Args)]
pub(super) struct Completions {
    /// The shell to write it for
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self) -> Result<Answer, Failure> {
        // The generator panics if a write fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "mazeway", &mut script);
        output::print(|out| out.write_all(&script))?;
        Ok(Answer::Yes)
    }
}

/// Print a man page, in roff
#[derive(Debug, Args)]
pub(super) struct Man {
    /// The command whose page to print, in place of the overview
    command: Option<String>,
}

impl Man {
    pub(super) fn run(self) -> Result<Answer, Failure> {
        let mut whole = Cli::command().disable_help_subcommand(true);
        whole.build();
        let page = match &self.command {
            None => &whole,
            Some(name) => whole.find_subcommand(name).ok_or_else(|| {
                Error::usage(format!("there is no command '{name}'"))
                    .with_hint("mazeway --help lists them")
            })?,
        };
        output::print(|out| clap_mangen::Man::new(page.clone()).render(out))?;
        Ok(Answer::Yes)
    }
}
