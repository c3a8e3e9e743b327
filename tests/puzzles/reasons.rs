//! The words and the cell of each reason.

use mazeway::{Obstacle, Pos};

use crate::level;

#[track_caller]
fn assert_reason(rows: &str, flags: &str, kind: &str, col: Option<usize>, words: &str) {
    let solution = level(rows, flags).solve().unwrap();
    let reason = solution.reason().unwrap();
    assert_eq!(reason.to_string(), words);
    assert_eq!(
        (&reason.kind().to_string()[..], reason.at()),
        (kind, col.map(|col| Pos::new(0, col)))
    );
}

#[test]
fn blocked_and_cut_off() {
    for (rows, flags, kind, col, words) in [
        ("aAE", "--start 0,1", "start-blocked", 1, "the start at (0,1) is on a door"),
        (
            "S##",
            "--exit 0,2 --exit 0,1",
            "exit-blocked",
            1,
            "all 2 exits are blocked; the first, at (0,1), is on a wall",
        ),
        ("E#SL#L", "", "lever-unreachable", 5, "the lever at (0,5) cannot be reached"),
        ("E#S#E", "", "exit-unreachable", 0, "none of the 2 exits can be reached"),
        (
            "SaA##E",
            "--breaks 1",
            "exit-unreachable",
            5,
            "the exit at (0,5) cannot be reached with 1 break, even with every door open",
        ),
    ] {
        assert_reason(rows, flags, kind, Some(col), words);
    }
}

#[test]
fn locked_names_a_door_that_is_in_the_way() {
    for (rows, col, words) in [
        ("BSAabE", 2, "its only key, at (0,3), is behind it"),
        (
            "baBSAE",
            4,
            "its only key, at (0,1), is behind door B at (0,2); in turn, its only key, at (0,0), is behind it",
        ),
        ("a#SAE", 3, "its only key, at (0,0), is cut off even with every door open"),
        ("S.AE", 2, "the maze has no key for it"),
        ("SAaaE", 1, "none of its 2 keys can be reached; the first, at (0,2), is behind it"),
        (
            "a<SAE",
            3,
            "no walk that fetches its key, at (0,0), can go on to the exit at (0,4), because the one-way cell at (0,1) can be entered only by moving left",
        ),
        ("EBAS", 2, "the maze has no key for it"),
        ("E.B.ba.A.S", 7, "its only key, at (0,5), is behind it"),
        ("S.A.ab.B.E", 2, "its only key, at (0,4), is behind it"),
    ] {
        let words = format!("door A at (0,{col}) is in the way, and {words}");
        assert_reason(rows, "", "locked", Some(col), &words);
    }
}

#[test]
fn a_long_chain_of_doors_is_told_by_its_ends() {
    let words = "door A at (0,7) is in the way, and its only key, at (2,0), is behind door B at (1,0); \
        2 more doors lead back to door F at (1,6), and the maze has no key for it";
    assert_reason("S......AE/B#C#D#F##/a#b#c#d##", "", "locked", Some(7), words);
}

#[test]
fn a_one_way_cell_that_cuts_the_way_is_named() {
    let blames =
        |at| format!("because the one-way cell at {at} can be entered only by moving left");
    let reason = |rows| level(rows, "").solve().unwrap().reason().unwrap().to_string();
    assert_eq!(reason("S.<E"), format!("the exit at (0,3) cannot be reached, {}", blames("(0,2)")));
    // The first can be walked round, so it is not to blame.
    assert!(reason("S<..<E/...###").ends_with(&blames("(0,4)")));
    assert!(reason("EAS<a").ends_with(&blames("(0,3)")));
    assert_eq!(reason("S<#E"), "the exit at (0,3) cannot be reached");
}

#[test]
fn the_remedy_says_what_removing_the_walls_achieves() {
    let remedy = |rows| {
        let solution = level(rows, "").solve().unwrap();
        let reason = solution.reason().unwrap();
        (reason.walls_give_route(), reason.remedy().unwrap_or_default().to_owned())
    };
    assert_eq!(remedy("S.#L.E"), (Some(true), "removing 1 wall gives a route".to_owned()));
    let words = "removing 1 wall opens a way to the lever at (0,3), but not yet a route: \
        the exit at (0,7) cannot be reached";
    assert_eq!(remedy("S.#L#.#E"), (Some(false), words.to_owned()));
    assert_eq!(remedy("S#AaE").0, Some(false));
    assert_eq!(remedy("SAaE"), (None, String::new()));
}

#[test]
fn a_door_with_a_way_round_is_not_in_the_way() {
    let solution = level("EB.AS/...##", "").solve().unwrap();
    assert_eq!(solution.reason().unwrap().at(), Some(Pos::new(0, 3)));
}

#[test]
fn out_of_keys_and_stranded() {
    let words = "the level could be won if keys lasted, but they run out at door A at (0,4) (1 key for 2 doors)";
    assert_reason("SaA.A.E", "--spend-keys", "out-of-keys", Some(4), words);
    for (rows, flags, col, words) in [
        (
            "L<S>LE",
            "",
            Some(0),
            ": no way leads from the lever at (0,0) to an exit, because the one-way cell at (0,1) can be entered only by moving left",
        ),
        ("SL#SE", "", Some(1), ": no way leads from the lever at (0,1) to an exit"),
        (
            "EL<S>LE",
            "",
            Some(1),
            ": no way joins the lever at (0,1) and the lever at (0,5), because the one-way cell at (0,2) can be entered only by moving left",
        ),
        (
            "S2>1E",
            "--legend 1=lever:1,2=lever:2",
            Some(3),
            ": no way leads from lever 1 at (0,3) to lever 2 at (0,1), because the one-way cell at (0,2) can be entered only by moving right",
        ),
        ("L#SE", "--breaks 1", None, " with 1 break"),
    ] {
        let words = format!("every lever and an exit can be reached, but not in one walk{words}");
        assert_reason(rows, flags, "stranded", col, &words);
    }
}

#[test]
fn walls_are_the_fewest_and_none_where_none_would_do() {
    let walls = |rows, flags| {
        level(rows, flags).solve().unwrap().reason().unwrap().walls().map(<[_]>::to_vec)
    };
    assert_eq!(walls("S###E/..#..", ""), Some(vec![Obstacle::Cell(Pos::new(1, 2))]));
    assert_eq!(walls("S##E", "--breaks 1"), Some(vec![Obstacle::Cell(Pos::new(0, 2))]));
    assert_eq!(walls("S#<E", ""), None);
    assert_eq!(walls("SAaE", ""), None);
}
