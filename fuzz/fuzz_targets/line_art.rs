#![no_main]

use mazeway::InputFormat;
use mazeway_fuzz::{exercise, options, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes, &options(Some(InputFormat::LineArt), 0)).inspect(exercise);
});
