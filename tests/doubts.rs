//! Doubts reach every command's user, and JSON keeps its form.
#![cfg(feature = "cli")]

mod common;

use common::{mazeway, mazeway_on};
use serde_json::{Value, json};

const SCENARIO: &str = "examples/mazes/harbour.map.scen";

fn doubts(stdout: &str) -> Value {
    serde_json::from_str::<Value>(stdout).unwrap()["doubts"].take()
}

#[test]
fn every_command_warns_lists_and_can_refuse() {
    for command in ["solve", "check", "distances", "read", "verify --moves RR"] {
        let run = |maze, flags| {
            mazeway_on(maze, format!("{command} --format json {flags}").split_whitespace())
        };
        let doubted = run("S.E.A", "");
        let doubt = &doubts(&doubted.stdout)[0];
        assert_eq!((&doubt["kind"], &doubt["at"]), (&json!("symbol"), &json!([0, 4])), "{command}");
        let message = doubt["message"].as_str().unwrap();
        assert_eq!((doubted.status, doubted.stderr), (0, format!("warning: <stdin>: {message}\n")));

        let refused = run("S.E.A", "--strict");
        assert!(
            refused.status == 2 && refused.stdout.is_empty() && refused.stderr.contains(message)
        );
        let ordinary = run("S.E.#", "--strict");
        assert_eq!((ordinary.status, doubts(&ordinary.stdout)), (0, json!([])));
    }
}

#[test]
fn rules_that_do_nothing_are_doubted_in_a_batch_too() {
    let map = "examples/mazes/harbour.map";
    let args = ["batch", map, SCENARIO, "--format=json", "--no-diagonal", "--corners=one"];
    assert_eq!(doubts(&mazeway(args).stdout)[0]["kind"], "rules");
    assert_eq!(mazeway(args.into_iter().chain(["--strict"])).status, 2);
}

#[test]
fn a_door_that_the_legend_names_is_warned_of_but_not_doubted() {
    let run = mazeway_on("S.E.A", ["solve", "--strict", "--legend", "A=door:red"]);
    assert!(run.status == 0 && run.stderr.starts_with("warning: "), "{}", run.stderr);
}

#[test]
fn only_numbers_in_a_list_are_packed() {
    let run = mazeway_on("S.#\n..E", ["distances", "--diagonal", "--format", "json"]);
    let fields =
        r#""rows": 2, "cols": 3, "doubts": [], "distances": [[0,1,-1], [1,1.414214,2.414214]]"#;
    assert_eq!(run.stdout, format!("{{\"version\": 1, {fields}}}\n"));
    let run = mazeway_on("+-+-+\n|S|E|\n+-+-+", ["solve", "--format", "json"]);
    assert!(run.stdout.contains(r#""walls": [[[0,0], [0,1]]], "#), "{}", run.stdout);
}

#[test]
fn check_owns_up_to_what_was_guessed() {
    let line = |maze| mazeway_on(maze, ["check"]).stdout;
    assert_eq!(line("S.E"), "<stdin>: sound: the best route costs 2\n");
    assert!(line("S.E.A").ends_with("; but the reading raised 1 doubt\n"));
    for inferred in ["...", "A.B", "+-+-+\n|   |\n+-+-+"] {
        assert!(line(inferred).ends_with("; but the legend or the ends were inferred\n"));
    }
}

#[test]
fn read_prints_text_that_needs_no_guesses_and_draws_it() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("seen.svg");
    let run = mazeway_on("--@\n@--", ["read", "--diagonal", "-o", picture.to_str().unwrap()]);
    assert_eq!((run.status, &*run.stdout), (0, "; mazeway 1: --diagonal\nS.#\n#.E\n"));
    let again = mazeway_on(&run.stdout, ["read"]);
    assert_eq!((again.stdout, &*again.stderr), (run.stdout, ""));
    assert!(std::fs::read_to_string(picture).unwrap().contains("<svg"));
}
