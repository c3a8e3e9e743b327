//! Legends that are worked out, and the signs that one may be wrong.

use mazeway::{Maze, Pos};

use crate::{assert_doubts, assert_fails, assert_sure, read, read_with, with_legend};

const ROOM: &str = "######\n#S..##\n#.#.E#\n######\n";

/// A maze in other symbols for wall, floor, start and exit.
fn spelled(maze: &str, symbols: [&str; 4], between: &str) -> String {
    let symbol = |standard| symbols["#.SE".find(standard).unwrap()];
    let row = |row: &str| row.chars().map(symbol).collect::<Vec<_>>().join(between) + "\n";
    maze.lines().map(row).collect()
}

#[test]
fn the_border_is_the_wall_and_lone_symbols_are_the_ends() {
    let wide = mazeway::Generator::new(9, 71).generate(1).unwrap().to_string();
    for symbols in [
        ["#", " ", "A", "B"],
        ["#", ".", "S", "F"],
        ["#", "_", "@", "$"],
        ["#", "0", "S", "E"],
        ["*", " ", "S", "E"],
        ["%", " ", "P", "."],
        ["W", ".", "S", "E"],
        ["+", "~", "!", "?"],
        ["1", "0", "S", "E"],
        ["1", "0", "2", "3"],
        ["1", "0", "P", "E"],
        ["⬛", "⬜", "🟩", "🟥"],
        ["⬛\u{fe0f}", "⬜\u{fe0f}", "🐭", "🧀"],
    ] {
        for maze in [ROOM, &wide] {
            let separators: &[&str] = if symbols[1] == " " { &[""] } else { &["", " ", ","] };
            for between in separators {
                assert_sure(&spelled(maze, symbols, between), maze, "--legend '");
            }
        }
    }
}

#[test]
fn the_stated_legend_gives_the_same_maze() {
    let text = spelled(ROOM, ["+", "~", "B", "A"], "");
    let document = read(&text).unwrap();
    let legend = document.notes()[0].split('\'').nth(1).unwrap();
    assert_eq!(legend, "+=wall,A=start,B=exit,~=floor");
    assert_eq!(with_legend(&text, legend).unwrap().maze(), document.maze());
}

#[test]
fn some_symbols_need_no_border() {
    assert_sure("--@\n@--", "S.#\n#.E\n", "-=floor,@=wall");
    assert_sure("--@ \n@@- \n--- ", "S.#\n##.\n..E\n", "-=floor,@=wall");
    assert_sure("S *  \n ** E", "S.#..\n.##.E\n", "*=wall");
    assert_sure("A..B", "S..E\n", "A=start,B=exit");
    assert_sure("[[False, True], [False, False]]", "S#\n.E\n", "true is a wall");
    assert_sure("false,true\nfalse,false", "S#\n.E\n", "true is a wall");
    assert_sure("255 0\n255 255", "S#\n.E\n", "0=wall,255=floor");
}

#[test]
fn a_pac_man_layout_ends_at_its_last_dot() {
    let layout = "%%%%%%%\n%. P .% \n% %G% %\n%.o   %\n%%%%%%%";
    let maze = "; mazeway 1: --exit anywhere\n#######\n#L.S.L#\n#.#.#.#\n#L....#\n#######\n";
    assert_sure(layout, maze, "Pac-Man");
    assert_eq!(read(layout).unwrap().maze().solve().unwrap().route().unwrap().steps(), 8);
}

#[test]
fn a_so_long_map_is_collected_and_then_left() {
    let map = "1111111\n1C0PG01\n1000E01\n1111111";
    assert_sure(map, "#######\n#L.S#.#\n#...E.#\n#######\n", "so_long");
}

#[test]
fn what_the_standard_legend_fits_is_not_guessed_at() {
    assert_sure("Sa.A.E", "Sa.A.E\n", "");
    assert_doubts("S.A.E", "symbol", "has no key");
    let given = read_with("A..B.", |options| {
        (options.starts, options.exits) = (vec![Pos::new(0, 1)], vec![Pos::new(0, 2)]);
    });
    assert_eq!(given.unwrap().maze().to_string(), "; mazeway 1: --exact\nASEB.\n");
    let mut unfinished: Maze = "S.A.E".parse().unwrap();
    unfinished.set_exits(None::<Pos>).unwrap();
    assert_eq!(unfinished.to_string().parse(), Ok(unfinished));
}

#[test]
fn an_unclear_grid_gets_the_likeliest_legend_whole() {
    let three_marks = "*****\n*A?B*\n*   *\n*****";
    assert_fails(
        three_marks,
        (1, 1),
        "likeliest reading is --legend '*=wall,?=floor,A=start,B=exit'",
    );
    assert_fails("A0100\n0010B", (1, 2), "--legend '0=floor,1=wall,A=start,B=exit'");
    assert_fails("0000\n0S10\n01E0\n0000", (1, 1), "--legend '0=floor,1=wall'");
    assert_fails("1,1,1,1\n1,NaN,inf,1\n1,0,0,1\n1,1,1,1", (2, 3), "--legend 'NaN=wall'");
    assert_doubts("#####\n#S.?#\n#####", "ends", "'?' at (1,3) was taken for an end");
}

#[test]
fn a_matrix_in_which_1_may_be_the_floor_is_doubted() {
    let inverted = "0000000\n1110110\n0010100\n0111110\n0000010";
    assert_doubts(inverted, "walls", "if 1 is the floor");
    assert_doubts("1011\n1110\n0011", "walls", "if 1 is the floor");
    assert_eq!(with_legend(inverted, "0=floor,1=wall").unwrap().doubts(), []);
    for ordinary in [
        "00000\n11110\n00000\n01111\n00000",
        "00000\n01110\n01110\n01110\n00000",
        "10111\n10001\n11101\n10001\n10111",
    ] {
        assert_eq!(read(ordinary).unwrap().doubts(), [], "{ordinary}");
    }
}
