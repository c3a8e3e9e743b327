//! Ends the command with an error where a lack of memory would abort it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::{Answer, save, watch};
use crate::grid::memory;

/// A program that only links the command in is not ours to end.
static IS_RUNNING: AtomicBool = AtomicBool::new(false);

/// The system's allocator, for a program that may [`run`](super::run) the command.
#[derive(Debug)]
pub struct Allocator;

// SAFETY: every call is passed on to `System` as it came, and nothing here unwinds.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        checked(unsafe { System.alloc(layout) }, layout.size())
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        checked(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        checked(unsafe { System.realloc(block, layout, size) }, size)
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Runs the command, which ends with status 2 if it is refused memory that it cannot do without.
pub(super) fn guard<T>(command: impl FnOnce() -> T) -> T {
    IS_RUNNING.store(true, Relaxed);
    let outcome = command();
    IS_RUNNING.store(false, Relaxed);
    outcome
}

#[inline]
fn checked(block: *mut u8, bytes: usize) -> *mut u8 {
    if block.is_null() {
        refused(bytes);
    }
    block
}

#[cold]
fn refused(bytes: usize) {
    /// Other threads that run short wait here for the end.
    static ENDING: Mutex<()> = Mutex::new(());
    if !IS_RUNNING.load(Relaxed) || memory::is_refusal_expected() {
        return;
    }
    // A second refusal on this thread must not come back for the lock.
    memory::expecting_refusal(|| {
        let _ending = ENDING.lock();
        save::discard_temporary();
        watch::restore_terminal();
        let _ = writeln!(io::stderr(), "error: {}", memory::Shortage(bytes));
        std::process::exit(Answer::Trouble as i32)
    })
}
