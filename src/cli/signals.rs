//! Ctrl-C and its like, for commands that have something to put right before they end.

use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use signal_hook::consts::TERM_SIGNALS;

#[cfg(unix)]
const HANGUP: &[i32] = &[signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const HANGUP: &[i32] = &[];

/// From now on a signal only leaves its number here, unless it `may_end` the process at once.
pub(super) fn note_unless(may_end: &Arc<AtomicBool>) -> io::Result<Arc<AtomicUsize>> {
    let signal = Arc::new(AtomicUsize::new(0));
    for &number in TERM_SIGNALS.iter().chain(HANGUP) {
        signal_hook::flag::register_conditional_default(number, Arc::clone(may_end))?;
        signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
    }
    Ok(signal)
}

/// Dying of the signal, now that it is safe to, tells the caller what happened.
pub(super) fn obey(signal: &AtomicUsize) -> io::Result<()> {
    match signal.load(Relaxed) {
        0 => Ok(()),
        number => signal_hook::low_level::emulate_default_handler(number as i32),
    }
}
