//! The engine for many levers against the others, and `--good-enough`.

use std::time::Duration;

use mazeway::tuning::{Shortcuts, Tuning};
use mazeway::{Cell, Document, ErrorKind, Maze, Progress, ReadOptions, Solution, Solver};

use crate::dice::Dice;
use crate::level;

const LEGEND: &str =
    "--legend 'p=portal:p,h=hub:h,z=cost:0,w=lever+cost:7,i=ice,s=stairs,b=box,t=target'";

/// One cell in `walls` is a wall, and `things` lie on the rest.
pub fn strewn(dice: &mut Dice, (rows, cols): (usize, usize), walls: usize, things: &str) -> String {
    let mut cells: Vec<u8> =
        (0..rows * cols).map(|_| if dice.one_in(walls) { b'#' } else { b'.' }).collect();
    let mut free: Vec<usize> = (0..cells.len()).collect();
    things.bytes().for_each(|thing| cells[free.swap_remove(dice.below(free.len()))] = thing);
    cells.chunks(cols).map(|row| str::from_utf8(row).unwrap()).collect::<Vec<_>>().join("/")
}

fn random_level(dice: &mut Dice, levers: usize, size: (usize, usize)) -> (Maze, String) {
    let movement = dice.pick(&[
        "",
        "",
        "",
        "--diagonal",
        "--diagonal --diagonal-cost 1",
        "--movement hex",
        "--movement knight",
        "--movement '0,1 1,0 -1,-1'",
        "--wrap both",
        "--floors 2",
        "--minimise moves",
    ]);
    let arrows = if movement.contains("movement") { "" } else { "><v" };
    let ground = dice.pick(&["", "", "2359w", "zzz4", "pp", "hhh3", arrows]);
    let (ends, exit) = dice.pick(&[
        ("SE", ""),
        ("SSEE", ""),
        ("S", "--exit anywhere"),
        ("SS", "--exit anywhere"),
        ("S", "--exit start"),
    ]);
    let walls = dice.pick(&[4, 6, 20]);
    let rows = strewn(dice, size, walls, &format!("{ends}{ground}{}", "L".repeat(levers)));
    let flags = format!("{LEGEND} {movement} {exit}");
    (level(&rows, &flags), format!("{rows} {flags}"))
}

pub fn solve(maze: &Maze, off: Shortcuts) -> Solution {
    Solver::new(maze).tuning(Tuning { off, ..Tuning::default() }).solve().unwrap()
}

/// The cost of a solution's route, which is replayed to see that it wins.
pub fn winning_cost(maze: &Maze, solution: &Solution) -> Option<mazeway::Cost> {
    let route = solution.route()?;
    let verdict = maze.verify(route.path()).unwrap();
    assert!(verdict.is_complete(), "{maze}");
    Some(route.cost())
}

/// The whole engine, and each of its two proofs with no good tour to start from.
fn variants() -> [Shortcuts; 3] {
    let unaided = Shortcuts::PUZZLE | Shortcuts::LOCAL_SEARCH;
    [Shortcuts::PUZZLE, unaided | Shortcuts::CORRIDORS, unaided | Shortcuts::BRANCHING_FIRST]
}

#[test]
fn it_agrees_with_the_general_engine() {
    let (mut dice, mut solved) = (Dice::new(1), 0);
    for _ in 0..200 {
        let levers = dice.roll(4..=7);
        // Walls often cut a strip in two.
        let size = dice.pick(&[(6, 6), (6, 6), (2, 18)]);
        let (maze, name) = random_level(&mut dice, levers, size);
        let best = solve(&maze, Shortcuts::all()).route().map(|route| route.cost());
        solved += usize::from(best.is_some());
        for off in variants() {
            let solution = solve(&maze, off);
            assert_eq!(solution.engine(), "levers", "{name}");
            assert_eq!(winning_cost(&maze, &solution), best, "{name} without {off:?}");
        }
    }
    assert!((100..195).contains(&solved), "{solved}");
}

#[test]
fn it_collects_keys_that_open_no_door() {
    let (mut dice, mut solved) = (Dice::new(7), 0);
    for _ in 0..40 {
        let rows = strewn(&mut dice, (6, 6), 8, "SaaabbcDD");
        let maze = level(&rows, "--collect-keys --exit anywhere");
        let best = solve(&maze, Shortcuts::all()).route().map(|route| route.cost());
        let solution = solve(&maze, Shortcuts::empty());
        assert_eq!((solution.engine(), winning_cost(&maze, &solution)), ("levers", best), "{rows}");
        solved += usize::from(best.is_some());
    }
    assert!(solved > 20, "{solved}");
}

#[test]
fn its_two_proofs_agree_past_the_reach_of_the_others() {
    let (mut dice, mut proven) = (Dice::new(2), [0; 2]);
    let [whole, _, corridors] = variants();
    for _ in 0..30 {
        let (mut maze, name) = random_level(&mut dice, 24, (4, 14));
        // So few states leave the whole engine to its branching. A proof cut short must still hold.
        maze.rules_mut().good_enough = Some(Duration::MAX);
        let solutions = [whole, corridors].map(|off| {
            let tuning = Tuning { off, ..Tuning::default() };
            Solver::new(&maze).tuning(tuning).max_states(20_000).solve().unwrap()
        });
        for (one, proven) in solutions.iter().zip(&mut proven) {
            let mut costs = solutions.iter().map(|other| other.route().map(|route| route.cost()));
            assert!(costs.all(|cost| one.lower_bound() <= cost), "{name}");
            *proven += usize::from(one.is_optimal());
        }
    }
    assert!(proven.iter().all(|&count| count >= 8), "{proven:?}");
}

#[test]
fn a_full_room_takes_a_step_a_lever_and_one_more_where_parity_asks() {
    let room = |last: &str| {
        format!("S{0}/{1}{0}{last}", "L".repeat(9), format!("{}/", "L".repeat(10)).repeat(8))
    };
    let cost = |rows: String, flags| level(&rows, flags).solve().unwrap().route().unwrap().steps();
    assert_eq!(cost(room("L"), "--exit anywhere"), 99);
    assert_eq!(cost(room("L"), "--exit start"), 100);
    assert_eq!(cost(room("E"), ""), 100);
}

fn hurried(mut maze: Maze) -> Maze {
    maze.rules_mut().good_enough = Some(Duration::ZERO);
    maze
}

#[test]
fn a_hurried_answer_brackets_the_best() {
    let (mut dice, mut unproven) = (Dice::new(3), 0);
    for round in 0..80 {
        let (maze, name) = random_level(&mut dice, 22, (8, 9));
        let best = maze.solve().unwrap().route().map(|route| route.cost());
        let mut maze = maze;
        maze.rules_mut().good_enough = Some(Duration::MAX);
        let quick = Solver::new(&maze).max_states(20 * round).solve().unwrap();
        let cost = winning_cost(&maze, &quick);
        assert_eq!(cost.is_some(), best.is_some(), "{name}");
        assert!(quick.lower_bound() <= best && best <= cost, "{name}");
        assert_eq!(quick.is_optimal(), cost.is_some() && quick.lower_bound() == cost, "{name}");
        unproven += usize::from(cost.is_some() && !quick.is_optimal());
    }
    assert!(unproven >= 5, "{unproven}");
}

fn hall(levers: usize, more: &str) -> Maze {
    let things = format!("SE{more}{}", "L".repeat(levers));
    level(&strewn(&mut Dice::new(4), (60, 60), 1000, &things), LEGEND)
}

#[test]
fn hundreds_of_levers_get_a_route_only_when_asked() {
    let refusal = Solver::new(&hall(400, "")).max_states(100_000).solve().unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Limit);
    assert!(refusal.to_string().contains("400 levers"), "{refusal}");
    assert!(refusal.hint().unwrap().contains("--good-enough"));
    for (levers, more) in [(400, ""), (2100, ""), (40, "aA")] {
        let maze = hurried(hall(levers, more));
        let solution = maze.solve().unwrap();
        let (route, bound) = (solution.route().unwrap(), solution.lower_bound().unwrap());
        let pulled = route.events().iter().filter(|event| event.kind.to_string() == "lever");
        assert_eq!((pulled.count(), &[route.end()][..]), (levers, maze.exits()));
        assert!(!solution.is_optimal() && bound >= (levers as u64).into() && bound < route.cost());
        assert!(solution.summary(&maze).ends_with(&format!("no route costs under {bound}")));
        let mut json = Vec::new();
        let document = Document::read(maze.to_string().as_bytes(), &ReadOptions::default());
        document.unwrap().write_json(&solution, &mut json).unwrap();
        let fields = format!(r#""optimal": false, "lower_bound": {bound},"#);
        assert!(String::from_utf8(json).unwrap().contains(&fields));
    }
}

#[test]
fn check_and_verify_do_not_hurry() {
    let maze = hall(30, "");
    let best = maze.solve().unwrap();
    assert_eq!(best.lower_bound(), None);
    let (route, maze) = (best.route().unwrap(), hurried(maze));
    assert_eq!(maze.check().unwrap().cost(), Some(route.cost()));
    assert!(maze.verify(route.path()).unwrap().is_optimal());
}

#[test]
fn a_level_with_no_route_to_be_had_in_time_is_refused() {
    let mut maze = hurried(hall(30, ""));
    maze.set_cell((0, 0), Cell::Ice).unwrap();
    let refusal = maze.solve().unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Limit);
    assert!(refusal.to_string().contains("no route was found"), "{refusal}");
}

#[test]
fn a_cancel_is_not_taken_for_the_end_of_the_time() {
    let progress = Progress::new();
    progress.cancel();
    let stopped = Solver::new(&hurried(hall(100, ""))).progress(&progress).solve();
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Cancelled);
}
