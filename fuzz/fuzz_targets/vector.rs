//! SVG drawings and PDFs, as they are painted and then read.
#![no_main]

use mazeway::InputFormat;
use mazeway_fuzz::{exercise, options, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"%PDF-") || bytes.starts_with(b"<") {
        read(bytes, &options(Some(InputFormat::Picture), 0)).inspect(exercise);
    }
});
