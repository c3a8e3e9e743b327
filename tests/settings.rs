//! Every row of the table of settings reaches every front.
#![cfg(feature = "cli")]

mod common;

use std::collections::{BTreeMap, BTreeSet};

use common::{mazeway, mazeway_on};
use mazeway::settings::{Kind, Questions, Role, Setting};
use mazeway::{Document, ErrorKind, Pos, ReadOptions};

const ROOM: &str = "S...\n....\n....\n...E\n";
const PYTHON_TYPES: &str = include_str!("../bindings/python/package/mazeway/_types.py");

/// A value that no rule has by default.
fn unusual(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Switch => Some("true"),
        Kind::Whole(..) | Kind::Real => Some("2"),
        Kind::Choice(names) => names().get(1).copied(),
        Kind::Names => Some("red,blue"),
        Kind::Offsets(_) => Some("-1,0 0,1 1,1"),
        Kind::Cells(words) => words.first().copied(),
        _ => None,
    }
}

#[test]
fn every_rule_is_a_flag_is_saved_and_is_compared_with_a_saved_route() {
    let folder = tempfile::tempdir().unwrap();
    let route = folder.path().join("route.json");
    let rules =
        |json: &str| serde_json::from_str::<serde_json::Value>(json).unwrap()["rules"].take();
    let usual = mazeway_on(ROOM, ["solve", "--format=json"]).stdout;
    std::fs::write(&route, &usual).unwrap();
    let mut tried = 0;
    for rule in Setting::all().filter(|row| row.is_rule()) {
        let Some(value) = unusual(rule.kind) else { continue };
        let mut options = ReadOptions::default();
        let maze = Document::read(ROOM.as_bytes(), options.set(rule.name, value).unwrap());
        let maze = maze.unwrap().into_maze();
        let saved = maze.to_string();
        assert_eq!(saved.parse(), Ok(maze), "{saved}");

        let flag = match rule.kind {
            Kind::Switch => format!("--{}", rule.name),
            _ => format!("--{}={value}", rule.name),
        };
        let by_flag = rules(&mazeway_on(ROOM, ["solve", "--format=json", &flag]).stdout);
        assert_ne!(by_flag, rules(&usual), "{flag}");
        assert_eq!(
            by_flag,
            rules(&mazeway_on(&saved, ["solve", "--format=json"]).stdout),
            "{flag}"
        );
        let graded = mazeway_on(&saved, ["verify", "--path", route.to_str().unwrap()]);
        assert!(graded.stderr.contains("the route was found with"), "{flag}: {}", graded.stderr);
        tried += 1;
    }
    assert!(tried >= 4);
}

#[test]
fn help_man_pages_and_completions_list_every_row() {
    let completions = mazeway(["completions", "fish"]).stdout;
    for (command, asked) in [("solve", Questions::SOLVE), ("distances", Questions::DISTANCES)] {
        let (help, man) = (mazeway([command, "--help"]).stdout, mazeway(["man", command]).stdout);
        for row in Setting::all() {
            let is_taken = row.is_for(asked) || !row.is_for(Questions::ALL);
            let flag = format!("--{}", row.name);
            let is_listed = help.lines().any(|line| line.split_whitespace().next() == Some(&flag));
            assert!(!row.help.is_empty() && is_listed == is_taken, "{command} {flag}");
            assert!(!is_taken || man.contains(&flag.replace('-', "\\-")), "{command} {flag}");
            assert!(completions.contains(&format!("-l {} ", row.name)), "{flag}");
        }
    }
}

#[test]
fn short_help_stays_short() {
    for command in ["solve", "check", "verify", "distances", "read", "generate", "stress", "batch"]
    {
        let help = mazeway([command, "-h"]).stdout;
        assert!(help.contains("--preset") && help.lines().count() <= 45, "{help}");
    }
}

#[test]
fn options_are_set_by_name_as_flags_are() {
    let mut options = ReadOptions::default();
    for (name, value) in [("exit", "0,1"), ("exit", "2,2"), ("breaks", "1"), ("breaks", "3")] {
        options.set(name, value).unwrap();
    }
    assert_eq!(options.exits, [Pos::new(0, 1), Pos::new(2, 2)]);
    assert_eq!(options.breaks, Some(3));
    assert_eq!(options.set("wall-tiles", "1-3,7").unwrap().wall_tiles, [1, 2, 3, 7]);
    for (name, value) in [("brakes", "1"), ("nearest", "true"), ("breaks", "-1"), ("exact", "yes")]
    {
        assert_eq!(options.set(name, value).unwrap_err().kind(), ErrorKind::Usage, "{name}");
    }
}

/// The fields of each of Python's classes, without those that it inherits, and their types.
fn python_classes() -> BTreeMap<&'static str, BTreeMap<&'static str, &'static str>> {
    let class = |text: &'static str| {
        let fields = text.lines().filter_map(|line| line.strip_prefix("    ")?.split_once(": "));
        (text.split('(').next().unwrap(), fields.collect())
    };
    PYTHON_TYPES.split("\nclass ").skip(1).map(class).collect()
}

#[test]
fn python_s_types_have_every_row_and_no_other() {
    let classes = python_classes();
    for row in Setting::all() {
        let keyword = row.keyword();
        let wanted = match (row.role, row.kind) {
            (Role::Reading, _) => Some("Reading"),
            (Role::Rule { .. }, Kind::Cells(_)) => Some("Level"),
            (Role::Rule { .. }, _) => Some("Rules"),
            (Role::Search { questions: Questions::ALL, .. }, _) => Some("Limits"),
            (Role::Search { .. }, _) => row.is_for(Questions::SOLVE).then_some("Search"),
        };
        let mut fitting = classes.iter().filter(|(name, _)| wanted.is_none_or(|w| w == **name));
        let annotation = fitting.find_map(|(_, fields)| fields.get(&*keyword));
        let annotation =
            annotation.unwrap_or_else(|| panic!("_types.py lacks {keyword} in {wanted:?}"));
        if let (Kind::Choice(names), true) = (row.kind, annotation.starts_with("Literal")) {
            let listed: BTreeSet<&str> = annotation.split('"').skip(1).step_by(2).collect();
            assert_eq!(listed, names().into_iter().collect(), "{keyword} in _types.py");
        }
    }
    for keyword in classes.values().flat_map(BTreeMap::keys) {
        assert!(Setting::find(keyword).is_some(), "{keyword} is no setting");
    }
}
