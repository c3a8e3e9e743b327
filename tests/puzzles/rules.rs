//! Each rule, on a level small enough to work out by eye.

use mazeway::{Cell, ErrorKind, EventKind, Maze, Pos};

use crate::level;

#[track_caller]
fn assert_costs(cases: &[(&str, &str, &str)]) {
    for &(rows, flags, expected) in cases {
        let solution = level(rows, flags).solve().unwrap();
        let cost = solution.route().map_or("none".to_owned(), |route| route.cost().to_string());
        assert_eq!(cost, expected, "{rows} {flags}");
    }
}

#[test]
fn a_cell_costs_what_it_says_and_the_start_is_free() {
    assert_costs(&[
        ("S7E", "", "8"),
        ("9.3", "--start 0,0 --exit 0,2", "4"),
        ("S9/9E", "--diagonal", "1.414214"),
        ("S#/#3", "--exit 1,1 --diagonal --corners both", "4.242641"),
        ("S#/#3", "--exit 1,1 --diagonal --corners both --diagonal-cost 1", "3"),
        ("SwwE", "--legend w=cost:65535", "131071"),
        ("S.", "--exit 0,0", "0"),
    ]);
}

#[test]
fn a_door_is_a_corner_even_when_open_and_other_cells_are_not() {
    assert_costs(&[
        ("SaA/#.E", "--diagonal", "3"),
        ("SaA/#.E", "--diagonal --corners one", "2.414214"),
        ("SaA/##E", "--diagonal --corners one", "3"),
        ("SaA/##E", "--diagonal --corners both", "2.414214"),
        ("S</^E", "--diagonal", "1.414214"),
        ("S#/#E", "--diagonal --breaks 1", "2"),
    ]);
}

#[test]
fn a_one_way_cell_is_entered_along_its_arrow_and_left_anyhow() {
    assert_costs(&[
        ("S>E", "", "2"),
        ("S<E", "", "none"),
        ("S>#/#E#", "", "2"),
        ("S##/#>E", "--diagonal --corners both", "none"),
        ("S>#/##E", "--diagonal --corners both", "2.414214"),
        ("ES>L", "", "none"),
        ("E>.", "--start 0,1", "1"),
        ("S^E", "--breaks 5", "none"),
    ]);
}

#[test]
fn a_jump_is_optional_and_costs_one() {
    assert_costs(&[
        ("S@#@E", "", "3"),
        ("S@.E#@", "", "3"),
        ("S@#@$#$E", "", "5"),
        ("S@#/##@/##E", "--diagonal --corners both", "3"),
        ("ES@#@L", "", "7"),
    ]);
}

#[test]
fn keys_last_or_are_spent_once_on_each_door() {
    assert_costs(&[
        ("SaAAE", "", "4"),
        ("SaAAE", "--spend-keys", "none"),
        ("SaaAAE", "--spend-keys", "5"),
        ("LAaSE#A", "--spend-keys", "7"),
        ("SaBbAE", "", "none"),
        ("aAE", "--start 0,0", "2"),
        ("aAE", "--start 0,1", "none"),
        ("Sa.A", "--exit 0,3", "3"),
        ("S.Aa", "--exit 0,2", "none"),
        ("SAEa", "--breaks 3", "none"),
    ]);
}

#[test]
fn levers_count_in_any_order_or_in_rising_order() {
    const NUMBERED: &str = "--legend 1=lever:1,2=lever:2,3=lever:30";
    assert_costs(&[
        ("L.E", "--start 0,0", "2"),
        ("S.L", "--exit 0,2", "2"),
        ("S123E", NUMBERED, "4"),
        ("S321E", NUMBERED, "8"),
        ("1S21E", NUMBERED, "7"),
        ("SL21E", NUMBERED, "6"),
        ("2.1E", &format!("{NUMBERED} --start 0,0"), "7"),
    ]);
}

#[test]
fn each_entry_of_a_wall_is_a_break_and_the_wall_stays() {
    assert_costs(&[
        ("S#E", "--breaks 1", "2"),
        ("S##E", "--breaks 1", "none"),
        ("S##E", "--breaks 2", "3"),
        ("ES#L", "--breaks 1", "none"),
        ("ES#L", "--breaks 2", "5"),
        ("S.#", "--exit 0,2 --breaks 1", "2"),
        ("#.E", "--start 0,0 --breaks 1", "none"),
        ("S###E", "--breaks 4294967295", "4"),
    ]);
}

#[test]
fn events_happen_the_first_time_they_count() {
    let solution = level("L#@#@.AaSE", "--breaks 2").solve().unwrap();
    let events = solution.route().unwrap().events().iter();
    let events: Vec<_> = events.map(|event| (event.step, event.at.col, event.kind)).collect();
    use EventKind::*;
    let expected = [
        (1, 7, Key),
        (2, 6, Door),
        (5, 2, Portal),
        (6, 1, Break),
        (7, 0, Lever),
        (8, 1, Break),
        (10, 4, Portal),
    ];
    assert_eq!(events, expected);
}

#[test]
fn play_ends_on_winning() {
    let missed = |rows| level(rows, "").check().unwrap().unreachable().to_vec();
    assert_eq!(missed("ASE.a"), [Pos::new(0, 4)]);
    assert_eq!(missed("ASLEa"), [Pos::new(0, 4)]);
    assert_eq!(missed("ALSEa"), []);
    assert_eq!(missed("SE.E"), [Pos::new(0, 3)]);
    assert!(level("SE>.", "").check().unwrap().is_sound());
    assert_eq!(level("LSE>.", "").check().unwrap().softlock().unwrap().moves().unwrap(), "RRR");
}

#[test]
fn a_verdict_says_why() {
    for (rows, flags, moves, expected) in [
        ("S.E", "", "r, r", "valid: no route costs less than its 2"),
        ("S.E", "", "RLRR", "not cheapest: it costs 4, and the best route 2"),
        ("S.E", "", "", "incomplete: it ends at (0,0), which is not an exit"),
        (
            "SEL",
            "",
            "R",
            "incomplete: it ends at the exit (0,1), but the lever at (0,2) is not pulled",
        ),
        ("S.E", "", "RU", "illegal: step 2, from (0,1), leaves the maze"),
        (
            "S##E",
            "--breaks 1",
            "RR",
            "illegal: step 2, from (0,1), enters the wall at (0,2) with no break left",
        ),
        (
            "S<E",
            "",
            "R",
            "illegal: step 1, from (0,0), enters (0,1), which can be entered only by moving left",
        ),
        ("aSAE", "", "RR", "illegal: step 1, from (0,1), enters door A at (0,2) without its key"),
        (
            "SaAAE",
            "--spend-keys",
            "RRR",
            "illegal: step 3, from (0,2), enters door A at (0,3) with no key to spend",
        ),
        ("S#E.S", "", "LL", "valid: no route costs less than its 2"),
    ] {
        assert_eq!(level(rows, flags).verify_moves(moves).unwrap().to_string(), expected);
    }
    let error = level("S.E", "").verify_moves("RxR").unwrap_err();
    assert_eq!(
        (error.kind(), error.message()),
        (ErrorKind::Input, "character 2 of the moves is 'x'")
    );
    for path in [vec![], vec![(0, 1), (0, 2)], vec![(usize::MAX, 7)]] {
        assert_eq!(level("S.E", "").verify(path).unwrap().failed_step(), Some(0));
    }
}

#[test]
fn a_flow_field_names_the_free_cell_that_it_refuses() {
    let mut maze: Maze = "S..E".parse().unwrap();
    maze.set_cell((0, 2), Cell::Cost(0)).unwrap();
    let refusal = maze.flow_field().unwrap_err();
    assert_eq!(refusal.message(), "a flow field cannot honour the cell of cost 0 at (0,2)");
}
