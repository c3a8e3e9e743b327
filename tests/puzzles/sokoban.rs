//! The engine for boxes against the general one, and the preset.

use std::time::Duration;

use mazeway::tuning::{Shortcuts, Tuning};
use mazeway::{Document, Error, ErrorKind, Maze, Preset, ReadOptions, Solver};

use crate::dice::Dice;
use crate::level;
use crate::many_levers::{solve, strewn, winning_cost};

const LEGEND: &str = "--legend 'b=box,t=target,*=box+target,+=start+target'";

/// Boxes lie off the edge, where few levels could be won.
fn random_level(dice: &mut Dice) -> (Maze, String) {
    let things = dice.pick(&["Sbt", "Sbbtt", "Sbbtt", "+bbt", "Sbb*tt", "Sbbt", "SSbbtt", "Sbtt"]);
    let (cols, walls) = (dice.roll(3..=4), dice.pick(&[5, 12]));
    let inner = strewn(dice, (3, cols), walls, things);
    let mut edge = |cells| strewn(dice, (1, cells), 4, "");
    let mut rows = vec![edge(cols + 2)];
    rows.extend(inner.split('/').map(|row| format!("{}{row}{}", edge(1), edge(1))));
    rows.push(edge(cols + 2));
    let (rows, goal) = (rows.join("/"), dice.pick(&["", "--minimise pushes", "--minimise moves"]));
    (level(&rows, &format!("{LEGEND} {goal}")), format!("{rows} {goal}"))
}

#[test]
fn it_agrees_with_the_general_engine() {
    let (mut dice, mut solved) = (Dice::new(1), 0);
    for _ in 0..500 {
        let (maze, name) = random_level(&mut dice);
        let (fast, plain) = (solve(&maze, Shortcuts::empty()), solve(&maze, Shortcuts::all()));
        assert_eq!((fast.engine(), plain.engine()), ("sokoban", "general"));
        assert_eq!(winning_cost(&maze, &fast), plain.route().map(|route| route.cost()), "{name}");
        solved += usize::from(fast.is_solved());
    }
    assert!((100..450).contains(&solved), "{solved}");
}

#[test]
fn its_soft_locks_are_as_short_as_the_general_engine_finds() {
    let (mut dice, mut locked) = (Dice::new(2), 0);
    for _ in 0..200 {
        let (maze, name) = random_level(&mut dice);
        let [fast, plain] = [Shortcuts::empty(), Shortcuts::all()].map(|off| {
            let check = Solver::new(&maze).tuning(Tuning { off, ..Tuning::default() }).check();
            let check = check.unwrap();
            (check.cost(), check.softlock().map(|walk| walk.steps()), check.is_softlock_shortest())
        });
        assert_eq!(fast, plain, "{name}");
        locked += usize::from(fast.1.is_some());
    }
    assert!(locked > 30, "{locked}");
}

#[test]
fn what_lies_beyond_the_walls_stays_put() {
    let steps = |rows| level(rows, LEGEND).solve().unwrap().route().map(|route| route.steps());
    assert_eq!(steps("Sb.t#*#b"), Some(2));
    assert_eq!(steps("Sb.t#.bt"), None);
    assert_eq!(steps("S.#*"), Some(0));
}

#[test]
fn a_large_level_is_refused_but_still_checked_and_solved_without_proof() {
    let rows = "S.........../.b.b.b.b.b../............/..b.b.b.b.b./............/.tttttttttt.";
    let mut maze = level(rows, LEGEND);
    let refusal = Solver::new(&maze).max_states(200_000).solve().unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Limit);
    assert!(refusal.to_string().contains("10 boxes"), "{refusal}");

    let check = Solver::new(&maze).max_states(200_000).check().unwrap();
    assert!(check.is_solvable() && check.cost().is_none() && check.softlock().is_some());

    maze.rules_mut().good_enough = Some(Duration::ZERO);
    let solution = maze.solve().unwrap();
    let (bound, cost) = (solution.lower_bound().unwrap(), solution.route().unwrap().cost());
    assert!(!solution.is_optimal() && bound >= 30.into() && bound < cost);
}

fn read(text: &str, skip_lines: usize) -> Result<Document, Error> {
    let mut options = ReadOptions::default();
    (options.preset, options.skip_lines) = (Some(Preset::Sokoban), skip_lines);
    Document::read(text.as_bytes(), &options)
}

fn letters(document: &Document) -> String {
    Preset::Sokoban.moves(document.maze().solve().unwrap().route().unwrap()).unwrap()
}

#[test]
fn the_preset_reads_a_level_however_it_is_written() {
    let level = "  ####\n###  #\n#@ $.#\n#*####\n###";
    for text in [
        level.to_owned(),
        level.replace(' ', "-"),
        level.replace(' ', "_").replace('\n', "  \r\n"),
        format!("; 1\n\n{level}\nTitle: One\nAuthor: me@example.org\n"),
        format!("##########\n# Levels #\n##########\n\nLevel #1\n{level}\n\n-----\n; the end"),
        format!("# the first\n'One'\n{level}"),
    ] {
        let document = read(&text, 0).unwrap();
        assert_eq!((letters(&document).as_str(), document.notes()), ("rR", &[][..]), "{text}");
        let saved: Maze = document.maze().to_string().parse().unwrap();
        assert_eq!(saved.solve().unwrap().route().unwrap().steps(), 2);
        assert!(document.maze().verify_moves("rR").unwrap().is_optimal());
    }
    assert_eq!(letters(&read("#####\n#   #\n#+$ #\n#####", 0).unwrap()), "urrdL");
}

#[test]
fn the_preset_tells_of_further_levels_and_of_slips() {
    let collection = "; 1\n#@$.#\n\n; 2\n#.$ @#\n; 3\n#@*#";
    let first = read(collection, 0).unwrap();
    assert_eq!(letters(&first), "R");
    let doubt = first.doubts()[0].to_string();
    assert!(doubt.contains("3 levels") && doubt.contains("--skip-lines 4"), "{doubt}");
    assert_eq!(letters(&read(collection, 4).unwrap()), "lL");
    for (text, place) in [("#####\n#@$.#\n# x #\n#####", (3, 3)), ("#####\n#@$.#\n####x", (3, 5))] {
        let error = read(text, 0).unwrap_err();
        assert_eq!((error.line(), error.column()), (Some(place.0), Some(place.1)), "{error}");
    }
    assert!(read("Title: none", 0).unwrap_err().to_string().contains("no Sokoban level"));
}
