#![no_main]

use mazeway::{Document, InputFormat};
use mazeway_fuzz::{assert_printable, exercise, options};

// The input is the YAML, a zero byte, and the image.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let folder = tempfile::tempdir().expect("there is a folder for temporary files");
    for name in ["map.yaml", "map.pgm"] {
        let part = parts.next().unwrap_or_default();
        std::fs::write(folder.path().join(name), part).expect("the folder takes a file");
    }
    let mut options = options(Some(InputFormat::Ros), 0);
    let choices = [
        ("radius", "0.6"),
        ("unknown", "floor"),
        ("start-xy", "-0.75,0.25"),
        ("exit-xy", "0.75,0.25"),
    ];
    for (name, value) in &choices[bytes.len() % 3..] {
        options.set(name, value).expect("it is a setting");
    }
    let document = Document::load(folder.path().join("map.yaml"), &options);
    document.inspect_err(assert_printable).ok().inspect(exercise);
});
