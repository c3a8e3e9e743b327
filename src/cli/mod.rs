//! The `mazeway` command: arguments in, results out. It is no part of the library's promise.

mod allocator;
mod bar;
mod batch;
mod check;
mod distances;
mod failure;
mod flags;
mod generate;
mod input;
mod licenses;
mod manual;
mod output;
mod picture;
mod presets;
mod read;
mod save;
mod signals;
mod solve;
mod stress;
mod verify;
mod watch;

use std::ffi::OsString;
use std::io::Write;

pub use allocator::Allocator;
use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};
use failure::Failure;

use crate::error::printable;

const AFTER_HELP: &str = "\
Examples:
  mazeway solve maze.txt
  mazeway solve maze.txt --diagonal --format json
  echo 'S.E.L' | mazeway solve --format number

Exit status: 0 yes (solved, sound, valid), 1 no, 2 an error or a limit.";

/// The provably best way through a maze or grid puzzle, or the reason there is none.
#[derive(Debug, Parser)]
#[command(name = "mazeway", bin_name = "mazeway", version, max_term_width = 100)]
#[command(after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Colour always, never or auto (which honours NO_COLOR)
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 900)]
    #[arg(hide_default_value = true, hide_possible_values = true)]
    color: ColorChoice,
}

// Building the flags of every command would take longer than most mazes do.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Verify(verify::Verify),
    Distances(distances::Distances),
    Read(read::Read),
    Generate(generate::Generate),
    Presets(presets::Presets),
    Stress(stress::Stress),
    Batch(batch::Batch),
    Watch(watch::Watch),
    Completions(manual::Completions),
    Man(manual::Man),
    Licenses(licenses::Licenses),
}

impl Command {
    fn run(self) -> Result<Answer, Failure> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Distances(command) => command.run(),
            Self::Read(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Presets(command) => command.run(),
            Self::Stress(command) => command.run(),
            Self::Batch(command) => command.run(),
            Self::Watch(command) => command.run(),
            Self::Completions(command) => command.run(),
            Self::Man(command) => command.run(),
            Self::Licenses(command) => command.run(),
        }
    }
}

/// What a command that ran to its end found. The discriminant is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Answer {
    Yes = 0,
    No = 1,
    /// Something failed and has been reported, and the command went on with the rest.
    Trouble = 2,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

/// Runs the command and gives its exit status. The first argument is the program's name.
pub fn run(args: impl IntoIterator<Item: Into<OsString> + Clone>) -> u8 {
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    let parsed = parse(&args);
    output::set_colour(parsed.as_ref().map_or_else(|_| colour_among(&args), |cli| cli.color));
    let answer = match parsed {
        Ok(cli) => allocator::guard(|| cli.command.run()),
        Err(mistake) if mistake.use_stderr() => {
            // The message quotes an argument, which must not steer the terminal.
            let shown = args.iter().map(|arg| printable(&arg.to_string_lossy()).into());
            let mistake = parse(&Vec::from_iter(shown)).err().unwrap_or(mistake);
            // With standard error gone, the status is all that can be told.
            let _ = write!(anstream::stderr(), "{}", mistake.render().ansi());
            Ok(Answer::Trouble)
        }
        Err(help) => output::print(|out| match output::wants_colour() {
            true => write!(out, "{}", help.render().ansi()),
            false => write!(out, "{}", help.render()),
        })
        .map(|()| Answer::Yes),
    };
    answer.unwrap_or_else(|failure| failure.report()) as u8
}

fn parse(args: &[OsString]) -> Result<Cli, clap::Error> {
    let mut command = Cli::command();
    // The list of commands describes only those that are built.
    if args.get(1).is_none_or(|name| command.find_subcommand(name).is_none()) {
        command.build();
    }
    let mut matches = command.try_get_matches_from_mut(args)?;
    Cli::from_arg_matches_mut(&mut matches).map_err(|error| error.format(&mut command))
}

/// Help and usage errors end the parsing, so their `--color` has to be looked for.
fn colour_among(args: &[OsString]) -> ColorChoice {
    let own = args.split(|arg| arg == "--").next().unwrap_or_default();
    let given = own.iter().enumerate().rev().find_map(|(index, arg)| {
        match arg.to_str()?.strip_prefix("--color")? {
            "" => own.get(index + 1)?.to_str(),
            joined => joined.strip_prefix('='),
        }
    });
    given.and_then(|when| when.parse().ok()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn no_two_flags_clash() {
        super::Cli::command().debug_assert();
    }
}
