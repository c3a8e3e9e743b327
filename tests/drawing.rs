//! `-o`, `generate` and `watch`, as processes.
#![cfg(feature = "cli")]

mod common;

use std::fs;

use common::{mazeway, mazeway_on};

const LEVER: &str = "examples/mazes/lever.txt";

fn words<'a>(line: &'a str, file: &'a std::path::Path) -> Vec<&'a str> {
    line.split(' ').map(|word| if word == "FILE" { file.to_str().unwrap() } else { word }).collect()
}

#[test]
fn a_picture_is_of_the_kind_named_and_leaves_the_answer_alone() {
    let folder = tempfile::tempdir().unwrap();
    for (command, name, signature) in [
        ("solve", "a.png", &b"\x89PNG"[..]),
        ("solve --algorithm astar --format json", "b.SVG", b"<svg "),
        ("solve --format marks", "c.gif", b"GIF89a"),
        ("solve --diagonal", "d.gif", b"GIF89a"),
        ("check", "e.png", b"\x89PNG"),
        ("distances", "f.svg", b"<svg "),
    ] {
        let file = folder.path().join(name);
        let drawn = mazeway(words(&format!("{command} {LEVER} -o FILE"), &file));
        assert_eq!(drawn.status, 0, "{}", drawn.stderr);
        assert_eq!(drawn.stdout, mazeway(words(&format!("{command} {LEVER}"), &file)).stdout);
        assert!(fs::read(file).unwrap().starts_with(signature), "{name}");
    }
    let file = folder.path().join("none.svg");
    assert_eq!(mazeway_on("S#E", words("solve -o FILE", &file)).status, 1);
    assert!(fs::read_to_string(file).unwrap().contains("No route"));
}

#[test]
fn a_gif_plays_the_route_where_things_move_unless_a_search_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.gif");
    let gif = |flags: &str| {
        let run = mazeway(words(&format!("solve examples/mazes/plate.txt{flags} -o FILE"), &file));
        assert!(run.stderr.is_empty(), "{}", run.stderr);
        fs::read(&file).unwrap()
    };
    let maze: mazeway::Maze = include_str!("../examples/mazes/plate.txt").parse().unwrap();
    let played = maze.solve().unwrap().to_gif(&maze).unwrap();
    assert!(gif("") == played && gif(" --algorithm bfs") != played);
    assert!(gif(" --legend b=wall").starts_with(b"GIF89a"));
}

#[test]
fn what_cannot_be_drawn_is_refused_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for (line, name, complaint) in [
        (format!("solve {LEVER}"), "a.jpg", ".png, .svg or .gif"),
        (format!("solve {LEVER}"), "missing/a.png", "cannot write"),
        (format!("check {LEVER}"), "a.gif", "only solve"),
        (format!("check {LEVER} {LEVER}"), "a.png", "one level"),
        ("generate --rows 3 --cols 5".into(), "a.png", "read back"),
        ("generate --keys 1".into(), "a.png", "only walls, floor and ends"),
        ("generate --algorithm caves --format line-art".into(), "a.txt", "cannot hold caves"),
    ] {
        let run = mazeway(words(&format!("{line} -o FILE"), &folder.path().join(name)));
        assert!(run.status == 2 && run.stderr.contains(complaint), "{line}: {}", run.stderr);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn the_input_is_never_drawn_over() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("maze.png");
    fs::copy("examples/mazes/round.png", &file).unwrap();
    assert_eq!(mazeway(words("solve FILE -o FILE", &file)).status, 2);
    assert_eq!(fs::read(file).unwrap(), fs::read("examples/mazes/round.png").unwrap());
}

#[test]
fn every_form_of_a_generated_maze_has_the_same_route() {
    let folder = tempfile::tempdir().unwrap();
    for size in ["--rows 7 --cols 7", "--rows 31 --cols 45"] {
        let moves =
            [("text", "a.txt"), ("text", "a.png"), ("line-art", "b.txt"), ("line-art", "b.png")]
                .map(|(format, name)| {
                    let file = folder.path().join(name);
                    mazeway(words(
                        &format!("generate {size} --seed 4 --format {format} -o FILE"),
                        &file,
                    ));
                    let run = mazeway(words("solve FILE --format moves", &file));
                    assert_eq!(run.status, 0, "{size} {name}: {}", run.stderr);
                    run.stdout.trim().to_owned()
                });
        let halved: String = moves[0].chars().step_by(2).collect();
        assert_eq!(moves[1..], [moves[0].clone(), halved.clone(), halved], "{size}");
    }
}

#[test]
fn a_chosen_seed_is_stated_and_makes_the_maze_again() {
    let first = mazeway(["generate"]);
    let seed = first.stderr.split(' ').find(|word| word.parse::<u64>().is_ok()).unwrap();
    let again = mazeway(["generate", "--seed", seed]);
    assert_eq!((again.stdout, again.stderr), (first.stdout.clone(), String::new()));
}

#[test]
fn watch_without_a_terminal_says_what_to_do() {
    let run = mazeway(["watch", LEVER]);
    assert_eq!((run.status, run.stdout.as_str()), (2, ""));
    assert!(run.stderr.contains("needs a terminal") && run.stderr.contains("search.gif"));
}
