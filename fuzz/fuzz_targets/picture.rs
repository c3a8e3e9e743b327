//! The finding of a maze among pixels. The bytes are the pixels, since a mutated PNG or JPEG would
//! seldom get past its decoder: a width, flags, and then a shade or a mark for each.
#![no_main]

use mazeway::InputFormat;
use mazeway_fuzz::{exercise, options, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [width @ 1..=255, choice, pixels @ ..] = bytes else { return };
    let (width, zoom) = (usize::from(*width), usize::from(choice >> 6) + 1);
    let rows = pixels.chunks_exact(width);
    let mut file = format!("P6 {} {} 255\n", width * zoom, rows.len() * zoom).into_bytes();
    for row in rows.flat_map(|row| std::iter::repeat_n(row, zoom)) {
        for &pixel in row.iter().flat_map(|pixel| std::iter::repeat_n(pixel, zoom)) {
            file.extend(match pixel {
                b'S' => [0, 200, 0],
                b'E' => [220, 0, 0],
                b'B' => [0, 0, 230],
                shade => [shade; 3],
            });
        }
    }
    let mut options = options(Some(InputFormat::Picture), *choice);
    (options.literal, options.follow_line) = (choice & 7 == 4, choice & 7 == 5);
    if choice & 8 != 0 {
        let middle = [width * zoom / 2, pixels.len() / width * zoom / 2].map(|part| part as u32);
        (options.start_px, options.exit_px) = (vec![[1, 1]], vec![middle]);
    }
    read(&file, &options).inspect(exercise);
});
