//! Maze text, with its header line and legend, and the telling of formats by content; then the same
//! bytes as a judge's input, and as an answer.
#![no_main]

use mazeway::{Document, Preset, ReadOptions};
use mazeway_fuzz::{assert_printable, exercise, options, read};

const FORMS: [&str; 6] = [
    "; mazeway 1: --cases",
    "; mazeway 1: --fields 'cases / cols rows breaks'",
    "; mazeway 1: --fields 'floors rows cols / grid / start-floor start exit from-1'",
    "; mazeway 1: --fields 'breaks / matrix / start _'",
    "; mazeway 1: --fields 'n=side grid=grid k=breaks from=start' --cases",
    "; mazeway 1: --fields 'rows within' --to-farthest",
];
const LEVELS: [&str; 3] = [
    "S.a#@\n.>A.L\n@#..E",
    "; mazeway 1: --diagonal --floors 2\nS.\n.#\n\n..\n#E",
    "; mazeway 1: --preset cses-1194 --legend t=timed:01\n###\n#At\n#..",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes, &options(None, bytes.len() as u8)).inspect(exercise);

    // The last byte chooses, so that a sample needs nothing before it.
    let Some((&choice, text)) = bytes.split_last() else { return };
    let choice = usize::from(choice) % (Preset::ALL.len() + FORMS.len());
    let mut options = ReadOptions::default();
    options.preset = Preset::ALL.get(choice).copied();
    let header = choice.checked_sub(Preset::ALL.len()).map_or("", |form| FORMS[form]);
    let input = [header.as_bytes(), b"\n", text].concat();
    let cases = Document::read_cases(&input, &options).inspect_err(assert_printable);
    cases.unwrap_or_default().iter().take(3).for_each(exercise);

    let level = LEVELS[choice % LEVELS.len()].as_bytes();
    let level = Document::read(level, &ReadOptions::default()).expect("the level is well formed");
    let verdict = level.verify_answer(&String::from_utf8_lossy(text)).inspect_err(assert_printable);
    assert!(!verdict.is_ok_and(|verdict| verdict.to_string().contains(char::is_control)));
});
