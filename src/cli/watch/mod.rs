//! `mazeway watch`.

mod board;
mod screen;
mod session;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::{Args, ValueHint};

pub(super) use self::terminal::restore_terminal;
use super::bar::with_bar;
use super::flags::{Flags, ReadFlags};
use super::input::Input;
use super::{Answer, Failure, output};
use crate::Algorithm;
use crate::error::{Error, ErrorKind};
use crate::settings::Questions;
use session::Session;

const CONTROLS: &str = "\
Controls:
  space            play or pause            1-7, tab    switch algorithm
  left, right      one step                 + and -     speed
  page up, down    a tenth of the search    w a s d     scroll (or h j k l)
  home, end        first or last step       f, z        follow the search, zoom
  q, escape        quit";

/// Animate a textbook search in the terminal
#[derive(Debug, Args)]
#[command(after_help = CONTROLS)]
#[command(mut_arg("algorithm", |flag| flag.help("The search to begin with (default backtrack)")))]
pub(super) struct Watch {
    /// The maze; - or nothing reads standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// Steps a second (default: by the length of the search)
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    speed: Option<u32>,
    /// Wait at the first step
    #[arg(long)]
    paused: bool,
    #[command(flatten)]
    read: ReadFlags,
    #[command(flatten)]
    search: Flags<{ Questions::WATCH.0 }>,
}

impl Watch {
    pub(super) fn run(self) -> Result<Answer, Failure> {
        if !io::stdout().is_terminal() {
            let hint = "mazeway solve FILE -o search.gif saves the same animation";
            return Err(Error::usage("watch needs a terminal to draw on").with_hint(hint).into());
        }
        let input = Input::open(self.file.as_deref(), &self.read.options())?;
        let maze = input.document.maze();
        let usual = [Algorithm::Backtrack, Algorithm::Bfs].into_iter().find(|a| a.honours(maze));
        let mut solver = input.solver(&self.search)?;
        if solver.settings.algorithm == Algorithm::Auto {
            solver.algorithm(usual.unwrap_or(Algorithm::Astar));
        }
        let replay = with_bar("searching", |progress| solver.progress(progress).replay());
        let mut session = Session::new(replay.map_err(|error| input.blame(error))?, self.speed);
        session.playing = !self.paused;
        let board = board::Board::new(&input.document, output::wants_colour());
        terminal::run(&mut session, &board, &mut solver).map_err(|error| {
            Error::new(ErrorKind::Io, format!("cannot use the terminal: {error}"))
        })?;
        let solution = session.replay.solution();
        output::print(|out| writeln!(out, "{}", solution.summary(maze)))?;
        Ok(solution.is_solved().into())
    }
}
