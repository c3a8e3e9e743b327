#![no_main]

use mazeway::Format;
use mazeway_fuzz::{exercise, options, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes, &options(Some(Format::LineArt), 0)).inspect(exercise);
});
