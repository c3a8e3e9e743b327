#![no_main]

use mazeway::InputFormat;
use mazeway_fuzz::{exercise, options, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut options = options(Some(InputFormat::Ldtk), 0);
    let choices = [("wall-layer", "Collisions"), ("floor-tiles", "1"), ("wall-property", "Solid")];
    for (name, value) in choices.get(bytes.len() % 8).into_iter().chain(&[("level", "Cellar")]) {
        options.set(name, value).expect("it is a setting");
    }
    read(bytes, &options).inspect(exercise);
});
