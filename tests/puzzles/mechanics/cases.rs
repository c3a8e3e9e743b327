//! Small levels with known answers, through the command; and the words of reasons and refusals.

use serde_json::Value;

use crate::common::mazeway_on;
use crate::level;

#[test]
fn the_table_of_cases() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../cases/mechanics.json")).unwrap();
    for case in cases {
        let words =
            |field: &str| case[field].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
        let rows = words("rows").collect::<Vec<_>>().join("\n");
        for command in ["solve", "check"] {
            let run =
                mazeway_on(&rows, [command, "--format", "json"].into_iter().chain(words("flags")));
            let found: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
            assert_eq!(found["cost"], case["cost"], "{command} {case}");
        }
    }
}

#[test]
fn reasons_name_the_mechanic_and_its_place() {
    for (rows, flags, kind, words) in [
        ("bS.t", "--legend b=box,t=target", "boxes", "the box at (0,0) can never reach a target"),
        ("Sb.tt", "--legend b=box,t=target", "boxes", "the level has 1 box for 2 targets"),
        (
            "Sbb./###E",
            "--legend b=box",
            "boxes",
            "the box at (0,1) is in the way, and no pushes clear it",
        ),
        ("S.E.F", "--legend F=fire", "harm", "the fire gets to every exit first"),
        (
            "S*E",
            "--legend *=timed:1",
            "harm",
            "no timing gets a player through the timed cell at (0,1) and on to a win",
        ),
        (
            "S..gE",
            "--legend g=patrol:left",
            "harm",
            "no timing gets a player past the guard who starts at (0,3)",
        ),
        (
            "SgE",
            "--legend g=gate:x",
            "gate",
            "gate x at (0,1) is in the way, and the maze has no switch or plate for it",
        ),
        (
            "S.E..",
            "--slide",
            "forced",
            "a player can get to (0,2), but cannot come to rest there and win",
        ),
        (
            "S~~~./##E##",
            "--legend ~=ice",
            "forced",
            "the ice at (0,2) carries a player off, so that (1,2) is never reached",
        ),
        (
            "S*E#o",
            "--legend *=warp:x,o=landing:x",
            "forced",
            "the warp at (0,1) carries a player off, so that (0,2) is never reached",
        ),
        (
            "S.##E",
            "--within 2",
            "exit-unreachable",
            "no cell within 2 moves of the exit at (0,4) can be reached",
        ),
        ("###/#S#/###", "--exit border", "exit-blocked", "every cell of the border is a wall"),
        (
            "S#a",
            "--collect-keys --exit anywhere --legend a=key:a",
            "lever-unreachable",
            "the key at (0,2) cannot be reached",
        ),
        (
            "S#E./..../....",
            "--size 2",
            "start-blocked",
            "the start at (0,0) has no room for the player",
        ),
    ] {
        let solution = level(rows, flags).solve().unwrap();
        let reason = solution.reason().expect(rows);
        assert_eq!((&*reason.kind().to_string(), &*reason.to_string()), (kind, words));
    }
}

#[test]
fn a_mix_that_is_not_defined_is_refused_by_name() {
    for (rows, flags, words) in [
        (
            "S~E",
            "--legend ~=ice --diagonal",
            "the ice at (0,1) is not defined together with --diagonal",
        ),
        ("S.E", "--slide --wrap both", "--slide is not defined together with --wrap both"),
        (
            "SbE",
            "--legend b=box --size 2",
            "the box at (0,1) is not defined together with --size 2",
        ),
        (
            "S.E",
            "--movement knight --turn-cost 2",
            "--turn-cost 2 is not defined together with the leaps of --movement",
        ),
        (
            "S.E",
            "--movement hex --diagonal",
            "--diagonal is not defined together with --movement hex",
        ),
        ("S.E", "--facing NE", "no move goes the way of --facing NE"),
        ("S/./E", "--floors 2", "3 rows do not make 2 floors of equal height"),
        ("S*E", "--legend *=warp:x", "warp x at (0,1) has no landing"),
    ] {
        assert_eq!(level(rows, flags).solve().unwrap_err().message(), words);
    }
}

#[test]
fn letters_are_the_chosen_moves_alone() {
    let moves = |rows, flags| level(rows, flags).solve().unwrap().route().unwrap().moves().unwrap();
    assert_eq!(moves("S..#/..../..E./..#.", "--slide"), "RD");
    assert_eq!(moves("S*E", "--legend *=timed:1110"), "..RR");
    assert_eq!(moves("S......E", "--wrap horizontal"), "L");
    let verdict = level("S*E", "--legend *=timed:1110").verify_moves(".RR").unwrap();
    assert_eq!(
        verdict.to_string(),
        "illegal: step 2, from (0,0), is on the timed cell at (0,1) when it harms"
    );
    let verdict = level("S~~E", "--legend ~=ice").verify([(0, 0), (0, 1), (0, 0)]).unwrap();
    assert_eq!(verdict.to_string(), "illegal: step 2, from (0,1), is forced on to (0,2)");
}

#[test]
fn a_box_in_a_corner_is_a_soft_lock() {
    let check = level("..../.Sb./..t./....", "--legend b=box,t=target").check().unwrap();
    assert_eq!(check.softlock().unwrap().moves().unwrap(), "R");
}

#[test]
fn routes_are_counted_past_any_machine_word() {
    let rows = format!(
        "S{}/{}{}E",
        ".".repeat(99),
        format!("{}/", ".".repeat(100)).repeat(98),
        ".".repeat(99)
    );
    let solution = level(&rows, "--count-routes").solve().unwrap();
    let routes = "22750883079422934966181954039568885395604168260154104734000";
    assert_eq!((solution.routes(), solution.route_cells()), (Some(routes), Some(10_000)));
}

#[test]
fn distances_stop_at_a_cost_or_give_the_greatest() {
    assert_eq!(mazeway_on("S.3.", ["distances", "--max-cost", "4"]).stdout, "0 1 4 -1\n");
    assert_eq!(mazeway_on("S.3.", ["distances", "--farthest"]).stdout, "5\n");
    assert_eq!(mazeway_on("S.#.", ["distances", "--farthest"]).stdout, "-1\n");
}
