//! `check`, `verify` and `distances` as processes.

use serde_json::{Value, json};

use crate::common::{mazeway, mazeway_on};

const SOUND: &str = "examples/mazes/dungeon.txt";
const TRAP: &str = "examples/mazes/wasted-key.txt";

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn check_agrees_with_the_table_of_routes() {
    for case in parsed(include_str!("../cases/routes.json")).as_array().unwrap() {
        let words =
            |field: &str| case[field].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
        let rows = words("rows").collect::<Vec<_>>().join("\n");
        let run =
            mazeway_on(&rows, ["check", "--format", "json"].into_iter().chain(words("flags")));
        let (found, stuck) = (parsed(&run.stdout), case["softlock"] == true);
        assert_eq!(
            (&found["cost"], found["softlock"].is_object()),
            (&case["cost"], stuck),
            "{case}"
        );
        assert_eq!(run.status, i32::from(stuck || case["cost"].is_null()), "{case}");
    }
}

#[test]
fn check_gives_a_line_a_file_and_the_worst_status() {
    assert_eq!(mazeway(["check", SOUND, SOUND]).status, 0);
    let run = mazeway(["check", TRAP, SOUND]);
    let lines: Vec<_> = run.stdout.lines().map(|line| line.split(' ').nth(1).unwrap()).collect();
    assert_eq!((run.status, lines), (1, vec!["soft-lock", "sound:"]));
    assert_eq!(mazeway(["check", TRAP, "--no-spend-keys"]).status, 0);

    let run = mazeway(["check", "no-such-level.txt", TRAP, SOUND, "--format", "json"]);
    let files: Vec<_> = run.stdout.lines().map(|line| parsed(line)["file"].clone()).collect();
    assert_eq!((run.status, files), (2, vec![json!(TRAP), json!(SOUND)]));
    assert!(run.stderr.starts_with("error: no-such-level.txt: "), "{}", run.stderr);
}

#[test]
fn verify_passes_what_solve_prints() {
    let route =
        mazeway(["solve", SOUND, "--diagonal", "--corners", "one", "--format", "json"]).stdout;
    let verify = ["verify", SOUND, "--path", "-", "--format", "json"];
    let run = mazeway_on(&route, verify.into_iter().chain(["--diagonal", "--corners", "one"]));
    assert_eq!((run.status, &parsed(&run.stdout)["best"]), (0, &parsed(&route)["cost"]));

    let run = mazeway_on(&route, verify);
    assert_eq!((run.status, &parsed(&run.stdout)["legal"]), (1, &json!(false)));
    assert!(run.stderr.contains("found with --diagonal"), "{}", run.stderr);

    let moves = mazeway(["solve", TRAP, "--format", "moves"]).stdout;
    assert_eq!(mazeway_on(&moves, ["verify", TRAP, "--moves", "-"]).status, 0);
}

#[test]
fn verify_tells_a_bad_route_from_a_bad_file() {
    let grade = |path| mazeway_on(path, ["verify", "examples/mazes/lever.txt", "--path", "-"]);
    assert_eq!(grade("[[0,0], [-1,0]]").stdout, "illegal: step 1, from (0,0), leaves the maze\n");
    for (path, complaint) in [
        ("{\"solved\": false, \"path\": null}", "the JSON has no path to grade"),
        ("{\n \"path\": [[0,0], [0,1.5]]}", "line 2, column 23: this is not a route"),
        ("[[0,0], [0,1,2]]", "line 1, column 14: this is not a route"),
        ("", "line 1, column 1: this is not a route"),
    ] {
        let run = grade(path);
        assert!(run.status == 2 && run.stderr.contains(complaint), "{}", run.stderr);
    }
    assert_eq!(mazeway_on("S.E", ["verify", "--path", "-"]).status, 2);
}

#[test]
fn distances_need_only_starts() {
    assert_eq!(mazeway_on("S.#.\n...S", ["distances"]).stdout, "0 1 -1 1\n1 2 1 0\n");
    let run = mazeway_on("S.\n..", ["distances", "--diagonal", "--format", "json"]);
    assert!(run.stdout.ends_with("\"distances\": [[0,1], [1,1.414214]]}\n"), "{}", run.stdout);
    assert_eq!(mazeway_on("#.E", ["distances", "--start", "0,0"]).status, 1);
}
