//! A progress bar for work that proves long.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::progress::Progress;

const PATIENCE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);
const STEPS: u64 = 1000;

/// Runs `work`. If that takes long and standard error is a terminal, a bar shows there meanwhile.
pub(super) fn with_bar<T>(doing: &'static str, work: impl FnOnce(&Progress) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(&Progress::UNWATCHED);
    }
    let progress = &Progress::new();
    thread::scope(|scope| {
        // Dropping the sender, at the end of the work, wakes the bar's thread.
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            if ended.recv_timeout(PATIENCE) != Err(Timeout) {
                return;
            }
            let style = ProgressStyle::with_template("{msg} {bar:30} {percent:>3}% {elapsed}");
            let style = style.expect("the template is well formed");
            let bar = ProgressBar::new(STEPS).with_style(style).with_message(doing);
            while ended.recv_timeout(TICK) == Err(Timeout) {
                bar.set_position((progress.fraction() * STEPS as f64) as u64);
            }
            bar.finish_and_clear();
        });
        work(progress)
    })
}
