//! `mazeway batch`, as a process.
#![cfg(feature = "cli")]

mod common;

use std::fmt::Write;
use std::path::PathBuf;

use common::{Run, mazeway, mazeway_on};
use serde_json::{Value, json};

const MAP: &str = "examples/mazes/harbour.map";
const SCENARIO: &str = "examples/mazes/harbour.map.scen";
const ENGINES: [&[&str]; 2] = [&[], &["--prepare"]];

fn batch(scenario: &str, flags: &[&str]) -> Run {
    mazeway_on(scenario, ["batch", MAP, "-"].iter().chain(flags))
}

fn example() -> String {
    std::fs::read_to_string(SCENARIO).unwrap()
}

#[test]
fn both_engines_answer_on_land_and_on_water() {
    for engine in ENGINES {
        let run = batch(&example(), engine);
        assert_eq!((run.status, &*run.stdout), (0, "3\n24.242641\n10\n-1\n11.242641\n"));
        assert!(run.stderr.contains("5 queries, 0 mismatches, "), "{}", run.stderr);
    }
}

#[test]
fn json_is_one_object_with_the_summary() {
    let run = batch(&example(), &["--prepare", "--format", "json"]);
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((&report["costs"][0], &report["costs"][3]), (&json!(3), &json!(-1)));
    assert_eq!((&report["compared"], &report["mismatches"]), (&json!(true), &json!(0)));
    assert_eq!(report["engine"], "hub-labels");
    assert!(report["prepare_seconds"].is_f64() && report["mean_query_us"].is_f64());

    let empty = batch("version 1\n", &["--format", "json"]);
    let report: Value = serde_json::from_str(&empty.stdout).unwrap();
    assert_eq!((empty.status, &report["costs"]), (0, &json!([])));
}

#[test]
fn a_cost_that_differs_from_the_files_fails_and_names_the_line() {
    let scenario = "version 1\n0 m 20 8 0 0 3 0 3.009\n0 m 20 8 0 0 3 0 3.02\n0 m 20 8 0 0 3 0 0\n";
    for engine in ENGINES {
        let run = batch(scenario, engine);
        assert_eq!((run.status, &*run.stdout), (1, "3\n3\n3\n"));
        assert!(run.stderr.contains("line 3: from (0,0) to (0,3) the file says 3.02, but it is 3"));
        assert!(run.stderr.contains("line 4: ") && run.stderr.contains("2 mismatches"));
    }
}

#[test]
fn other_rules_are_not_held_to_the_files_costs() {
    let scenario = "version 1\n0 m 20 8 0 0 1 1 1.41421\n";
    for (flags, cost, falls_back) in [
        (["--no-diagonal", "--prepare"], "2\n", false),
        (["--diagonal-cost=1", "--prepare"], "1\n", false),
        (["--breaks=1", "--prepare"], "1.414214\n", true),
    ] {
        let run = batch(scenario, &flags);
        assert_eq!((run.status, &*run.stdout), (0, cost));
        assert!(run.stderr.contains("not compared"));
        assert_eq!(run.stderr.contains("searched online"), falls_back);
    }
}

#[test]
fn any_number_of_threads_keeps_the_order() {
    let (mut scenario, mut expected) = ("version 1\n".to_owned(), String::new());
    for steps in (0..2000).map(|row| row * row % 1009 % 14) {
        writeln!(scenario, "0 m 20 8 6 4 {} 4 {steps}", 6 + steps).unwrap();
        writeln!(expected, "{steps}").unwrap();
    }
    for threads in ["1", "2", "7", "1000000"] {
        let run = batch(&scenario, &["--threads", threads]);
        assert_eq!((run.status, &run.stdout), (0, &expected));
    }
}

#[test]
fn bad_input_names_its_file_and_line_and_prints_no_costs() {
    let cut_map = &std::fs::read_to_string(MAP).unwrap()[..70];
    for (run, words) in [
        (
            batch("version 1\n0 m 8 20 0 0 1 1 1\n", &[]),
            "<stdin>: line 2, column 5: this row is for",
        ),
        (batch(&(example() + "0 m 20 8 0 0 20 1 1"), &[]), "<stdin>: line 7, column 14: the goal"),
        (mazeway_on(cut_map, ["batch", "-", SCENARIO]), "line 6, column 16: the map is cut off"),
        (mazeway(["batch", MAP, "absent.scen"]), "absent.scen: cannot read"),
        (mazeway(["batch", "-", "-"]), "cannot both"),
        (batch(&example(), &["--start", "0,0"]), "from the scenario"),
        (batch(&example(), &["--threads", "0"]), "--threads"),
    ] {
        assert_eq!((run.status, &*run.stdout), (2, ""));
        assert!(run.stderr.contains(words), "{}", run.stderr);
    }
}

#[test]
#[ignore = "needs MAZEWAY_DATA"]
fn every_row_of_the_public_benchmarks_matches() {
    let folder = PathBuf::from(std::env::var_os("MAZEWAY_DATA").unwrap()).join("movingai");
    let files: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    let ending = |ending| files.iter().filter(move |file| file.extension().unwrap() == ending);
    assert_ne!(ending("scen").count(), 0);
    for scenario in ending("scen").map(|path| path.to_str().unwrap()) {
        let is_its_map =
            |map: &&PathBuf| scenario.starts_with(map.with_extension("").to_str().unwrap());
        let map = ending("map").find(is_its_map).unwrap().to_str().unwrap();
        let [online, prepared] =
            ENGINES.map(|flags| mazeway(["batch", map, scenario].iter().chain(flags)));
        for run in [&online, &prepared] {
            assert!(run.status == 0 && run.stderr.contains(" 0 mismatches"), "{}", run.stderr);
        }
        assert!(online.stdout == prepared.stdout, "the engines differ on {scenario}");
    }
}
