#![no_main]

use mazeway::InputFormat;
use mazeway_fuzz::{exercise, options, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut options = options(Some(InputFormat::Tiled), 0);
    match bytes.len() % 4 {
        0 => options.wall_layers.push("walls".into()),
        1 => options.floor_tiles.push(1),
        2 => options.wall_tiles.push(1),
        _ => {}
    }
    read(bytes, &options).inspect(exercise);
});
