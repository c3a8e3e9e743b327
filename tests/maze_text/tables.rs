//! Grids from spreadsheets, data frames and Markdown.

use crate::{assert_fails, assert_sure, with_legend};

const MAZE: &str = "S#.\n...\n##E\n";

#[test]
fn a_spreadsheet_s_title_and_empty_rows_are_passed_over() {
    for by in [",", ";", "\t"] {
        let sheet = |text: &str| text.replace(',', by);
        assert_sure(&sheet("My maze,,\n,,\n0,1,0\n0,0,0\n1,1,0\n,,"), MAZE, "title");
        assert_sure(&sheet("My maze,,\n,,\nS,#,\n,,\n#,#,E"), MAZE, "title");
        assert_sure(&sheet("S,#,.\n,,\n.,.,.\n#,#,E"), MAZE, "blank lines");
    }
}

#[test]
fn a_header_and_an_index_are_no_cells() {
    for (text, note) in [
        (",0,1,2\n0,0,1,0\n1,0,0,0\n2,1,1,0", "numbers of the rows"),
        (",A,B,C\n1,S,#,.\n2,.,.,.\n3,#,#,E", "numbers of the rows"),
        (",0,1,2\n0,S,#,\n1,,,\n2,#,#,E", "numbers of the rows"),
        ("   0  1  2\n0  0  1  0\n1  0  0  0\n2  1  1  0", "numbers of the rows"),
        ("\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",0,0,0\n\"3\",1,1,0", "numbers of the rows"),
        (",0,1,2,\n0.0,0.0,1E+00,0,\n1.0,0,0,0,\n2.0,1,1,0,", "numbers of the rows"),
        ("0,0,1,0\n1,0,0,0\n2,1,1,0", "numbers of the rows"),
        ("0,1,2\n0,1,0\n0,0,0\n1,1,0", "names of the columns"),
        ("col1;col2;col3\n0;1;0\n0;0;0\n1;1;0", "names of the columns"),
    ] {
        assert_sure(text, MAZE, note);
    }
    let costs = with_legend("0,1,2\n1,1,1\n2,1,1", "0=wall").unwrap().into_maze();
    assert_eq!((costs.rows(), costs.cols()), (3, 3));
}

#[test]
fn a_markdown_table_is_a_grid() {
    for (text, note) in [
        ("| S | # | . |\n|---|---|---|\n| . | . | . |\n| # | # | E |", ""),
        ("S | # | .\n:-: | :-: | :-:\n. | . | .\n# | # | E", ""),
        ("|   |   |   |\n|:--|:--|:--|\n| S | # |   |\n|   |   |   |\n| # | # | E |", "header"),
        ("| a | b | c |\n|-|-|-|\n| 0 | 1 | 0 |\n| 0 | 0 | 0 |\n| 1 | 1 | 0 |", "header"),
        ("|  | 0 | 1 | 2 |\n|-:|-:|-:|-:|\n|0|0|1|0|\n|1|0|0|0|\n|2|1|1|0|", "numbers of the rows"),
        ("## Cellar\n\n|S|#|.|\n|-|-|-|\n|.|.|.|\n|#|#|E|\n\nHave fun.", "below the table"),
    ] {
        assert_sure(text, MAZE, note);
    }
    assert_fails("|S|.|\n|-|-|\n|.|E|\n\n|S|E|", (5, 1), "more follows");
}
