//! Which lines are rows, and where their cells lie.

use crate::{assert_doubts, assert_fails, assert_reads, assert_sure, read, read_with, with_legend};

#[test]
fn a_row_or_a_size_that_does_not_fit_is_named() {
    assert_fails("S..\n..\n..E", (2, 3), "this row has 2 cells, but the others have 3");
    assert_fails("S...\n...\n..E", (1, 4), "--skip-lines 1");
    assert_fails("S..\n..E\n\nS..\n..E", (3, 1), "blank line");
    assert_fails("0 0 0\n0 0\n0 0 0", (2, 4), "2 cells");
    assert_fails("0,0,0\n0,,0\n0,0,0", (2, 3), "empty");
    assert_fails("S23\n45\n67E", (2, 3), "2 cells");
    assert_fails("[[0,0],[0],[0,0]]", (1, 10), "1 cell,");
    assert_fails("S. \n..E\n...", (1, 3), "--exact");
    assert_fails("3 3\nS..\n..E", (1, 1), "says 3 rows and 3 columns, but the grid below is 2×3");
    assert_fails("3 2\nS..\n..E", (1, 1), "rows come before columns");
    assert_fails("5\n000\n000", (1, 1), "says 5 rows");
    assert_fails("2 3\nS.\n..E", (2, 3), "this row has 2 cells");
    assert_fails("3\n[[0,0],[0,0]]", (1, 1), "says 3 rows");
    assert_fails("Level 1\nS..\n..E", (1, 4), "--skip-lines 1");
}

#[test]
fn where_space_is_the_floor_it_counts() {
    assert_reads("S# \n  E", "S#.\n..E\n", "");
    assert_reads("S#\n  E", "S#.\n..E\n", "padded");
    assert_reads("  S#E\n     \n", "S#E\n...\n", "indentation of 2");
    assert_reads("# ## \n#    \n#### ", "#S##\n#..E\n####\n", "beyond the border");
    assert_reads("### \n#S  \n### \n#E  \n### ", "###.\n#S..\n###.\n#E..\n###.\n", "");
    assert_reads("S#E\n   \n###", "S#E\n...\n###\n", "");
    assert_reads("S#\u{a0}\n\u{a0}\u{a0}E", "S#.\n..E\n", "");
    assert_reads("S,#,\n, ,E", "S#.\n..E\n", "");
    assert_reads("S\t#\t\n\t\tE", "S#.\n..E\n", "");
    assert_reads("S # E\n# # #", "S#E\n###\n", "--exact");
    let exact = |text| read_with(text, |options| options.exact = true).unwrap().maze().to_string();
    assert_eq!(exact("S # E\n# # #"), "S.#.E\n#.#.#\n");
    assert_eq!(exact(" S. \n .E \n"), ".S..\n..E.\n");
    assert_eq!(exact("2\nS\nE"), "; mazeway 1: --exact\n2\nS\nE\n");
}

#[test]
fn a_first_line_is_skipped_only_for_a_reason() {
    assert_reads("One\n\nS.E", "S.E\n", "line 1 ('One') was skipped as a title");
    assert_sure("SLE\n\nS.E", "SLE\nS.E\n", "blank lines");
    assert_sure("  *  \nS ** \n    E", "..#..\nS.##.\n....E\n", "*=wall");
    assert_sure("Maze: easy\nMade by: me\n\nS.E", "S.E\n", "line 2 ('Made by: me')");
    assert!(read("about 0\t0\t1\n1\t0\t1\n0\t0\t0").is_err());
    assert_reads("1.\n\nS#\n E", "S#\n.E\n", "title");
    assert_doubts("k = 1\nS.E", "skipped", "seems to set something");
    assert_reads("Maze!\nS.E", "S.E\n", "skipped as a title");
    assert_fails("S?E\n...", (1, 2), "'?'");
    assert_reads("2 2\nS 2\n1 E", "S2\n.E\n", "size line");
    assert_reads("3 2\nS 2\n1 E", "; mazeway 1: --exact\n32\nS2\n.E\n", "taken as a row");
    assert_eq!(read("1\n0").unwrap().maze().rows(), 2);
    assert_eq!(read("10".to_owned() + &"\n00".repeat(10)).unwrap().maze().rows(), 11);
    let skipped = read_with("Level one\n9 9\nS.E", |options| options.skip_lines = 2).unwrap();
    assert_eq!(skipped.maze().to_string(), "S.E\n");
}

#[test]
fn blank_lines_between_rows_are_no_rows() {
    assert_sure("0,0,1\n\n1,0,1\n0,0,0", "S.#\n#.#\n..E\n", "blank lines");
    assert_sure("S..\n\n##.\n\nE..\n", "S..\n##.\nE..\n", "blank lines");
    assert_sure("####\n\n#S #\n\n# E#\n\n####", "####\n#S.#\n#.E#\n####\n", "blank lines");
    assert_doubts("S.\n..\n\n..\n.E", "skipped", "may part two mazes");
    assert_doubts("####\n#S #\n\n# E#\n####", "skipped", "line 3 is empty");
    assert_doubts("S#E\n\n###", "walls", "read as a row of floor");
    assert_fails("S..\n   \n..E", (2, 1), "blank line");
}

#[test]
fn a_rectangle_with_packed_rows_is_not_separated() {
    let maze = with_legend("#####\n# # #\n#   #\n# # #\n#SXE#", "X=floor").unwrap().into_maze();
    assert_eq!(maze.to_string(), "#####\n#.#.#\n#...#\n#.#.#\n#S.E#\n");
}

#[test]
fn blank_lines_may_part_floors() {
    let header = "; mazeway 1: --floors 2\n";
    for floors in ["S.\n#.\n\n##\nE.", "S \n# \n\n\n##\nE "] {
        assert_sure(&format!("{header}{floors}"), &format!("{header}S.\n#.\n\n##\nE.\n"), "");
    }
    assert_fails(&format!("{header}S.\n#.\n..\n\nE."), (6, 1), "this floor has 1 row");
}
