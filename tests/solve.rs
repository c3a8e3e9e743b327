//! `mazeway solve`, run as a process.
#![cfg(feature = "cli")]

mod common;

use std::process::Stdio;

use common::{command, mazeway, mazeway_on};
use serde_json::{Value, json};

const LEVER: &str = "examples/mazes/lever.txt";
const BACKTRACKING: &str = "examples/mazes/backtracking.txt";

fn solve(flags: &str, maze: &str) -> common::Run {
    mazeway_on(maze, ["solve"].into_iter().chain(flags.split_whitespace()))
}

fn solve_json(flags: &str, maze: &str) -> Value {
    serde_json::from_str(&solve(&format!("--format json {flags}"), maze).stdout).unwrap()
}

#[test]
fn every_listed_case_has_its_cost_in_every_format() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("cases/routes.json")).unwrap();
    for case in cases {
        let words =
            |key: &str| -> Vec<String> { serde_json::from_value(case[key].clone()).unwrap() };
        let (flags, maze, cost) =
            (words("flags").join(" "), words("rows").join("\n"), &case["cost"]);
        let status = i32::from(cost.is_null());
        let number = solve(&format!("--format number {flags}"), &maze);
        let expected = if cost.is_null() { "-1\n".to_owned() } else { format!("{cost}\n") };
        assert_eq!((number.status, number.stdout), (status, expected), "{case}");
        let json = solve_json(&flags, &case["rows"].to_string());
        assert_eq!((&json["cost"], &json["solved"]), (cost, &json!(status == 0)), "{case}");
        let text = solve(&flags, &maze);
        assert_eq!(
            (text.status, text.stdout.contains("no route")),
            (status, status == 1),
            "{case}"
        );
    }
}

#[test]
fn the_lever_maze_in_each_format() {
    let printed = |format| mazeway(["solve", LEVER, "--format", format]).stdout;
    let picture = "S───────L\n# # # # │\n╭───────╯\n│ # # # #\n╰───────E\n";
    assert_eq!(
        printed("text"),
        format!("{picture}16 steps: start (0,0) → lever (0,4) → exit (4,4)\n")
    );
    assert_eq!(printed("number"), "16\n");
    assert_eq!(printed("moves"), "RRRRDDLLLLDDRRRR\n");
    let json: Value = serde_json::from_str(&printed("json")).unwrap();
    assert_eq!(
        (&json["version"], &json["steps"], &json["optimal"]),
        (&json!(1), &json!(16), &json!(true))
    );
    assert_eq!(json["path"].as_array().unwrap().len(), 17);
    assert_eq!(json["events"], json!([{"step": 4, "at": [0, 4], "kind": "lever"}]));
    let rules = json!({
        "diagonal": false, "diagonal_cost": "sqrt2", "corners": "never", "spend_keys": false, "breaks": 0
    });
    assert_eq!(json["rules"], rules);
}

#[test]
fn marks_are_those_of_the_recursive_method() {
    let marks = |order| mazeway(["solve", BACKTRACKING, "--format", "marks", "--order", order]);
    let matrix = |row_4, row_5| {
        let top = "3 2 2 2 2 2 2 1\n3 1 1 2 1 1 2 1\n3 2 2 1 2 2 2 1\n3 1 2 2 1 1 2 2";
        format!("{top}\n{row_4}\n{row_5}\n3 3 3 1 3 3 3 1\n0 1 1 1 0 1 3 3\n")
    };
    assert_eq!(marks("ESWN").stdout, matrix("3 1 1 1 0 0 1 1", "3 1 3 3 3 1 0 1"));
    assert_eq!(marks("NESW").stdout, matrix("3 1 1 1 2 2 1 1", "3 1 3 3 3 1 2 1"));
    assert!(marks("ESWN").stderr.contains("start (0,0), exit (7,7)"));
    assert!(marks("ESWN").stderr.contains("not proven shortest"));
    let closed = solve("--format marks", "0 0 1\n1 1 0");
    assert_eq!((closed.status, &*closed.stdout), (1, "2 2 1\n1 1 0\n"));
}

#[test]
fn no_route_shows_what_can_be_reached_and_the_walls_to_remove() {
    let maze = "LOOXS\nOOOXO\nOOOXX\nEOOOO";
    let text = solve("", maze).stdout;
    let picture =
        "L . . × S\n. . . # ░\n. . . # #\nE . . . .\n░ can be reached   × wall to remove\n";
    assert_eq!(text.matches('×').count(), 2, "{text}");
    assert!(text.replace('×', "#").starts_with(&picture.replace('×', "#")), "{text}");
    let json = solve_json("", maze);
    assert_eq!([&json["steps"], &json["cost"], &json["path"]], [&Value::Null; 3]);
    assert_eq!(
        (&json["reason"]["kind"], &json["reason"]["at"]),
        (&json!("lever-unreachable"), &json!([0, 0]))
    );
    assert_eq!(json["reason"]["walls"].as_array().unwrap().len(), 1);
    let number = solve("--format number", maze);
    assert!(number.status == 1 && number.stderr.contains("lever"), "{}", number.stderr);
    assert_eq!(solve("--format moves", maze).stdout, "");
}

#[test]
fn the_nearest_route_is_no_solution() {
    let json = solve_json("--nearest", "S..#E");
    assert_eq!((&json["solved"], &json["path"]), (&json!(false), &json!([[0, 0], [0, 1], [0, 2]])));
    assert_eq!(json["nearest"], json!({"at": [0, 2], "steps": 2, "cost": 2}));
    let moves = solve("--nearest --format moves", "S..#E");
    assert_eq!((moves.status, &*moves.stdout), (1, "RR\n"));
    assert!(solve("--nearest", "S..#E").stdout.starts_with("S───• × E\n"));
}

#[test]
fn the_picture_shows_every_kind_of_step() {
    let text = |flags, maze| solve(flags, maze).stdout;
    assert_eq!(
        text("--diagonal", "S..\n...\n..E"),
        "S . .\n. ↘ .\n. . E\n2 steps, cost 2.828427: start (0,0) → exit (2,2)\n"
    );
    assert_eq!(
        text("--breaks 1", "S#E"),
        "S─×─E\n× wall broken\n2 steps: start (0,0) → break (0,1) → exit (0,2)\n"
    );
    assert_eq!(
        text("--legend k=key:red,D=door:red", "S.k\n#D#\n#@#\n###\nE.@"),
        "S─┬─k\n# D #\n# @ #\n# # #\nE───@\nD door:red   k key:red\n8 steps: start (0,0) → \
         key red (0,2) → door red (1,1) → portal @ to (4,2) → exit (4,0)\n"
    );
    assert_eq!(
        text("", &format!("S{}E", ".".repeat(300))),
        "301 steps: start (0,0) → exit (0,301)\n"
    );
    for (flags, maze) in [("--format moves --diagonal", "S.\n.E"), ("--format moves", "S@#@E")] {
        let refused = solve(flags, maze);
        assert!(
            refused.status == 2 && refused.stdout.is_empty() && refused.stderr.contains("json")
        );
    }
}

#[test]
fn colour_only_adds_to_the_picture() {
    let run = |variables: &[&str], flags: &[&str]| {
        let mut command = command(["solve", LEVER]);
        let output = command.args(flags).envs(variables.iter().map(|name| (name, "1"))).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let (plain, coloured) = (run(&[], &[]), run(&[], &["--color", "always"]));
    assert!(coloured.contains('\x1b') && !plain.contains('\x1b'));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
    assert_eq!(run(&["CLICOLOR_FORCE"], &[]), coloured);
    assert_eq!(run(&["CLICOLOR_FORCE", "NO_COLOR"], &[]), plain);
}

#[test]
fn each_preset_counts_as_its_judge_does() {
    let cases = [
        ("programmers-159993", r#"["SOL", "XXO", "EOO"]"#, "6"),
        ("programmers-1844", "[[1,0,1],[1,1,1],[0,0,1]]", "5"),
        ("programmers-1844", "[[1,1],[1,0]]", "-1"),
        ("boj-2178", "2 4\n1101\n0111", "5"),
        ("boj-2206", "3 3\n010\n110\n000", "5"),
        ("boj-2206", "1 1\n0", "1"),
        ("boj-2206", "1 4\n0110", "-1"),
        ("boj-1194", "2 6\ne0.E.1\nb#####", "6"),
        ("boj-1194", "1 3\n0F1", "-1"),
        ("leetcode-1091", "grid = [[0,1,1],[1,0,1],[1,1,0]]", "3"),
        ("leetcode-1091", "[[1,0,1],[1,0,1],[1,0,1]]", "-1"),
        ("leetcode-1091", "[[0]]", "1"),
        ("cses-1193", "2 3\nA#B\n...", "4"),
    ];
    for (preset, maze, count) in cases {
        let run = solve(&format!("--format number --preset {preset}"), maze);
        assert_eq!(run.stdout.trim(), count, "{preset} {maze}: {}", run.stderr);
    }
    assert_eq!(solve("--format number", "; mazeway 1: --preset boj-2206\n010").stdout, "3\n");
    assert_eq!(solve("--format number --preset boj-2206 --breaks 0", "010").stdout, "-1\n");
}

#[test]
fn flags_override_the_marks_and_the_header() {
    let number = |flags: &str, maze| solve(&format!("--format number {flags}"), maze).stdout;
    assert_eq!(number("--start 0,1 --start 0,5 --exit 0,3 --exit 0,6", "S.....E"), "1\n");
    assert_eq!(number("--start 0,0", "a.SAE"), "4\n");
    assert_eq!(number("", "; mazeway 1: --diagonal --diagonal-cost 1\nS.\n.E"), "1\n");
    assert_eq!(number("--no-diagonal", "; mazeway 1: --diagonal\nS.\n.E"), "2\n");
    assert_eq!(number("--legend -=floor --legend *=wall", "S*E\n---"), "4\n");
    assert_eq!(number("--skip-lines 1 --exact", "Maze\nS E"), "2\n");
    for start in ["0,1", "0,3"] {
        assert_eq!(
            solve_json(&format!("--start {start}"), "S#aAE")["reason"]["kind"],
            "start-blocked"
        );
    }
    assert!(solve("--corners one", "S.E").stderr.contains("without --diagonal"));
}

#[test]
fn an_error_names_the_file_and_points_into_it() {
    let run = solve("", "S..\n.*E\n");
    let expected = "error: <stdin>: line 2, column 2: '*' is not a symbol of the legend\n  2 | .*E\n    |  ^\n\
                    help: say what it is, as with --legend '*=wall' or --legend '*=floor'\n";
    assert_eq!((run.status, &*run.stdout, &*run.stderr), (2, "", expected));
    for (flags, maze, words) in [
        ("absent.txt", "", "absent.txt: cannot read"),
        ("examples", "", "examples: cannot read"),
        ("-", "", "no maze"),
        ("", "S..", "no exit"),
        ("--exit 0,3", "S..", "outside"),
        ("--start 1", "S.E", "not a position"),
        ("--format xml", "S.E", "json"),
    ] {
        let run = solve(flags, maze);
        assert!(
            run.status == 2 && run.stdout.is_empty() && run.stderr.contains(words),
            "{}",
            run.stderr
        );
    }
}

fn long_corridors() -> tempfile::NamedTempFile {
    let (open, wall) = (".".repeat(600), "#".repeat(599));
    let text = format!("{open}\n{wall}.\n{open}\n.{wall}\n").repeat(150) + &open;
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    file
}

#[test]
fn a_big_file_reads_alike_by_name_by_redirection_and_by_pipe() {
    let file = long_corridors();
    let text = std::fs::read_to_string(&file).unwrap();
    let by_name = || mazeway(["solve", file.path().to_str().unwrap(), "--format", "json"]).stdout;
    let named = by_name();
    let json: Value = serde_json::from_str(&named).unwrap();
    assert_eq!(json["path"].as_array().unwrap().len(), 301 * 600 + 300);
    let redirected = command(["solve", "--format", "json"]).stdin(file.reopen().unwrap()).output();
    assert!(redirected.unwrap().stdout == named.as_bytes());
    assert!(solve("--format json", &text).stdout == named);
    // A blemish in the last row sends the whole file to the general reader.
    std::fs::write(&file, text + " \n").unwrap();
    assert!(by_name() == named);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let file = long_corridors();
    let mut command = command(["solve", "--format", "json", "--start", "0,0", "--exit", "600,599"]);
    let mut child =
        command.arg(file.path()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for args in [&["solve", LEVER][..], &["--help"], &["man"], &["completions", "bash"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = command(args).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{args:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
    }
}

#[test]
fn completions_and_man_pages_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(mazeway(["completions", shell]).stdout.contains("spend-keys"), "{shell}");
    }
    assert!(mazeway(["man"]).stdout.contains(".TH mazeway"));
    assert!(mazeway(["man", "solve"]).stdout.contains(r"spend\-keys"));
    assert_eq!(mazeway(["man", "unravel"]).status, 2);
}

#[test]
fn marks_are_refused_where_walls_lie_between_cells() {
    let run = mazeway(["solve", "tests/cases/drawn/plus.txt", "--format", "marks"]);
    assert_eq!((run.status, run.stdout.as_str()), (2, ""));
    assert!(run.stderr.contains("between cells"), "{}", run.stderr);
}

#[test]
fn a_key_that_is_spelt_as_its_door_is_refused() {
    let run = mazeway(["solve", "examples/mazes/collect.txt", "--hold", "A"]);
    assert!(run.status == 2 && run.stderr.contains("that door's key is 'a'"), "{}", run.stderr);
}

#[test]
fn smoothed_waypoints_are_not_called_optimal() {
    let run = mazeway(["solve", "examples/mazes/lever.txt", "--smooth", "--format", "json"]);
    let smoothed = r#""smoothed": {"waypoints": [[0,0], [0,4], [2,4], [2,0], [4,0], [4,4]], "jumps": [], "length": 16"#;
    let (_, rest) = run.stdout.split_once(smoothed).expect(&run.stdout);
    assert!(rest.split('}').next().unwrap().ends_with(r#""optimal": false"#));
}
