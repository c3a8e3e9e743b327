//! Takes over the terminal, runs the clock and the keys, and gives the terminal back.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyEvent};
use ratatui::DefaultTerminal;

use super::board::Board;
use super::screen;
use super::session::{Request, Session};
use crate::cli::signals;
use crate::{Progress, Solver};

const FRAME: Duration = Duration::from_millis(33);

static IS_TAKEN_OVER: AtomicBool = AtomicBool::new(false);

/// Gives the terminal back, if it is still taken over.
pub(in crate::cli) fn restore_terminal() {
    if IS_TAKEN_OVER.swap(false, Relaxed) {
        // If this fails, the terminal is gone.
        let _ = ratatui::try_restore();
    }
}

/// Restores the terminal when dropped. On a panic, ratatui's hook does so before the message prints.
struct Restorer;

impl Drop for Restorer {
    fn drop(&mut self) {
        restore_terminal();
    }
}

pub(super) fn run(session: &mut Session, board: &Board, solver: &mut Solver) -> io::Result<()> {
    let signal = signals::note_unless(&Arc::default())?;
    IS_TAKEN_OVER.store(true, Relaxed);
    let restorer = Restorer;
    let outcome = ratatui::try_init()
        .and_then(|terminal| Console { terminal, board, signal: &signal }.play(session, solver));
    drop(restorer);
    signals::obey(&signal).and(outcome)
}

struct Console<'a> {
    terminal: DefaultTerminal,
    board: &'a Board<'a>,
    signal: &'a AtomicUsize,
}

impl Console<'_> {
    fn play(&mut self, session: &mut Session, solver: &mut Solver) -> io::Result<()> {
        let (mut clock, mut stale) = (Instant::now(), true);
        while self.signal.load(Relaxed) == 0 {
            if stale {
                self.draw(session)?;
            }
            let event = next_event()?;
            stale = session.playing || event.is_some();
            session.pass(std::mem::replace(&mut clock, Instant::now()).elapsed());
            match event.and_then(pressed).and_then(|key| session.press(key)) {
                Some(Request::Quit) => break,
                Some(Request::Switch(algorithm)) => {
                    if !self.switch(session, solver.algorithm(algorithm))? {
                        break;
                    }
                    clock = Instant::now();
                }
                None => {}
            }
        }
        Ok(())
    }

    fn draw(&mut self, session: &mut Session) -> io::Result<()> {
        self.terminal.draw(|frame| screen::draw(frame, session, self.board)).map(drop)
    }

    /// Records a search on another thread, so that a long one can be quit. False if it was.
    fn switch(&mut self, session: &mut Session, solver: &mut Solver) -> io::Result<bool> {
        let progress = Progress::new();
        thread::scope(|scope| {
            let (sender, recorded) = mpsc::channel();
            let solver = solver.progress(&progress);
            scope.spawn(move || sender.send(solver.replay()).is_ok());
            let mut wait = || loop {
                match recorded.recv_timeout(3 * FRAME) {
                    Ok(replay) => {
                        session.switch(replay);
                        return Ok(true);
                    }
                    Err(RecvTimeoutError::Disconnected) => return Ok(false),
                    Err(_) => session.notice = Some("Searching… (q quits)".into()),
                }
                self.draw(session)?;
                let quits = next_event()?.and_then(pressed).is_some_and(Session::quits);
                if quits || self.signal.load(Relaxed) != 0 {
                    return Ok(false);
                }
            };
            let outcome = wait();
            progress.cancel();
            outcome
        })
    }
}

/// Waits at most a frame. Keys come from the terminal itself, even when standard input is a pipe.
fn next_event() -> io::Result<Option<Event>> {
    event::poll(FRAME)?.then(event::read).transpose()
}

fn pressed(event: Event) -> Option<KeyEvent> {
    event.as_key_event().filter(|key| !key.is_release())
}
