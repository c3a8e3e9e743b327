//! Maze text, with its header line and legend, and the telling of formats by content.
#![no_main]

use mazeway_fuzz::{exercise, options, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes, &options(None, bytes.len() as u8)).inspect(exercise);
});
