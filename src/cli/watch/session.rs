//! What is being watched, and what the keys and the clock do to it.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::error::Error;
use crate::{Algorithm, Replay};

pub(super) const ALGORITHMS: &[Algorithm] = Algorithm::ALL.split_at(1).1;
/// Unless a speed is given, a search is played in about this many seconds.
const RUNNING_TIME: usize = 30;
const SPEEDS: std::ops::RangeInclusive<u32> = 1..=1 << 24;

pub(super) struct Session {
    pub replay: Replay,
    pub playing: bool,
    /// In steps a second.
    pub speed: u32,
    /// The part of a step that time has paid for.
    owed: f64,
    pub view: View,
    /// Shown in place of the sentence until the next key.
    pub notice: Option<String>,
    /// The algorithm last asked for, which may have refused.
    asked: Algorithm,
}

/// Which part of the maze is on the screen. The board keeps it within bounds.
#[derive(Default)]
pub(super) struct View {
    /// The row and column of the top-left tile.
    pub corner: [usize; 2],
    /// How many rows and columns fitted last time.
    pub extent: [usize; 2],
    pub follows: bool,
    /// How long it stays put before it follows again. A wide wave would otherwise make it flicker.
    pub rest: Duration,
    /// `None` until the board has seen whether the maze fits.
    pub zoomed_out: Option<bool>,
}

/// What a key asks for that a session cannot do itself.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Request {
    Quit,
    Switch(Algorithm),
}

impl Session {
    pub(super) fn new(replay: Replay, speed: Option<u32>) -> Self {
        let fitting = (replay.last_step() / RUNNING_TIME).max(4).next_power_of_two() as u32;
        Self {
            asked: replay.algorithm(),
            replay,
            playing: true,
            speed: speed.unwrap_or(fitting),
            owed: 0.0,
            view: View { follows: true, ..View::default() },
            notice: None,
        }
    }

    pub(super) fn has_ended(&self) -> bool {
        self.replay.step() == self.replay.last_step()
    }

    pub(super) fn pass(&mut self, time: Duration) {
        self.view.rest = self.view.rest.saturating_sub(time);
        if self.playing {
            self.owed += time.as_secs_f64() * f64::from(self.speed);
            self.replay.seek(self.replay.step().saturating_add(self.owed as usize));
            self.owed = self.owed.fract();
            self.playing = !self.has_ended();
        }
        if !self.playing {
            self.view.rest = Duration::ZERO;
        }
    }

    pub(super) fn quits(key: KeyEvent) -> bool {
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        matches!(
            (key.code, control),
            (KeyCode::Char('q') | KeyCode::Esc, _) | (KeyCode::Char('c' | 'd'), true)
        )
    }

    pub(super) fn press(&mut self, key: KeyEvent) -> Option<Request> {
        use KeyCode::*;
        (self.notice, self.view.rest) = (None, Duration::ZERO);
        let (step, tenth) = (self.replay.step(), self.replay.last_step().div_ceil(10));
        let turn = ALGORITHMS.iter().position(|&known| known == self.asked).unwrap_or(0);
        match key.code {
            _ if Self::quits(key) => return Some(Request::Quit),
            Tab => return self.ask((turn + 1) % ALGORITHMS.len()),
            BackTab => return self.ask((turn + ALGORITHMS.len() - 1) % ALGORITHMS.len()),
            Char(digit @ '1'..='9') => return self.ask(digit as usize - '1' as usize),
            Char(' ') | Enter => {
                if self.has_ended() {
                    self.replay.seek(0);
                }
                self.playing = !self.playing;
            }
            Right | Char('.') => self.stop_at(step + 1),
            Left | Char(',') => self.stop_at(step.saturating_sub(1)),
            PageDown => self.stop_at(step + tenth),
            PageUp => self.stop_at(step.saturating_sub(tenth)),
            Home => self.stop_at(0),
            End => self.stop_at(usize::MAX),
            Char('+' | '=') | Up => self.set_speed(self.speed.saturating_mul(2)),
            Char('-') | Down => self.set_speed(self.speed / 2),
            Char('w' | 'k') => self.view.scroll(0, -1),
            Char('s' | 'j') => self.view.scroll(0, 1),
            Char('a' | 'h') => self.view.scroll(1, -1),
            Char('d' | 'l') => self.view.scroll(1, 1),
            Char('f') => self.view.follows = !self.view.follows,
            Char('z') => self.view.zoomed_out = self.view.zoomed_out.map(|zoomed| !zoomed),
            _ => {}
        }
        None
    }

    fn ask(&mut self, turn: usize) -> Option<Request> {
        self.asked = *ALGORITHMS.get(turn)?;
        Some(Request::Switch(self.asked))
    }

    /// Takes up another algorithm's search from its first step, or says why there is none.
    pub(super) fn switch(&mut self, recorded: Result<Replay, Error>) {
        match recorded {
            Ok(replay) => {
                self.playing |= self.has_ended();
                (self.replay, self.notice) = (replay, None);
            }
            Err(error) => self.notice = Some(error.message().to_owned()),
        }
    }

    fn stop_at(&mut self, step: usize) {
        self.playing = false;
        self.replay.seek(step);
    }

    fn set_speed(&mut self, speed: u32) {
        self.speed = speed.clamp(*SPEEDS.start(), *SPEEDS.end());
    }
}

impl View {
    fn scroll(&mut self, axis: usize, sign: isize) {
        let stride = (self.extent[axis] / 4).max(1) as isize;
        self.corner[axis] = self.corner[axis].saturating_add_signed(sign * stride);
        self.follows = false;
    }
}
