//! Messages name a setting only by a mention, which each front spells in its own way.

#[path = "common/sources.rs"]
mod sources;

use mazeway::Maze;
use mazeway::settings::{Setting, respell};
use sources::sources;

/// The command and its help speak of flags by right.
const OF_FLAGS: [&str; 2] = ["cli", "settings/table"];

/// The text from each occurrence of `mark` on, without the mark.
fn after<'a>(code: &'a str, mark: &'a str) -> impl Iterator<Item = &'a str> {
    code.match_indices(mark).map(|(at, _)| &code[at + mark.len()..])
}

#[test]
fn no_string_of_the_library_names_a_flag() {
    let is_exempt = |file: &std::path::Path| OF_FLAGS.iter().any(|top| file.starts_with(top));
    for (file, code) in sources().iter().filter(|(file, _)| !is_exempt(file)) {
        let flag = after(code, "--").find(|rest| rest.starts_with(char::is_lowercase));
        let flag = flag.and_then(|rest| rest.lines().next());
        assert_eq!(flag, None, "{} should use mention()", file.display());
    }
}

#[test]
fn every_setting_that_the_library_names_is_a_row() {
    let mut names = 0;
    for (file, code) in sources() {
        let marks = ["mention(\"", "Setting::row(\"", "options.get(\"", "is_on(\""];
        let typed =
            after(&code, "options.get::<").filter_map(|rest| Some(rest.split_once("(\"")?.1));
        for rest in marks.into_iter().flat_map(|mark| after(&code, mark)).chain(typed) {
            let name = rest.split('"').next().unwrap();
            assert!(Setting::all().any(|row| row.name == name), "{name} in {}", file.display());
            names += 1;
        }
    }
    assert!(names > 20);
}

#[test]
fn no_mention_is_flattened_by_format() {
    for (file, code) in sources() {
        for rest in after(&code, "format!(") {
            let mut depth = 1;
            let closes = |symbol| {
                depth += i32::from(symbol == '(') - i32::from(symbol == ')');
                depth == 0
            };
            let arguments = rest.split(closes).next().unwrap();
            assert!(!arguments.contains("mention(\""), "{} should use message!", file.display());
        }
    }
}

#[test]
fn a_front_spells_the_mentions_and_leaves_a_file_s_own_words() {
    let error = "--breaks 2,.\nS,.\n.,E".parse::<Maze>().unwrap_err();
    let spelled =
        respell(&error, |setting, value| format!("<{} {}>", setting.name, value.unwrap()));
    assert!(spelled.starts_with("line 1, column 1: '--breaks 2' is not"), "{spelled}");
    assert!(spelled.contains("\n  1 | --breaks 2,.\n"), "{spelled}");
    assert!(
        spelled.contains("<legend --breaks 2=wall>") && spelled.ends_with("use <skip-lines 1>")
    );
    assert!(error.to_string().ends_with("use --skip-lines 1"));
}
