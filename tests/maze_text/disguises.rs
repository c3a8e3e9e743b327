//! The many forms in which one grid turns up.

use mazeway::{Document, ErrorKind, Maze};
use proptest::prelude::*;

use crate::{read, read_with, seeded};

const GRID: &str = "S.#L\n#..#\n..#E\n";
const MATRIX: &str = "0010\n1001\n0000\n";

/// The ways in which a clean grid turns up.
fn disguises(clean: &str) -> Vec<Vec<u8>> {
    let rows: Vec<&str> = clean.lines().collect();
    let (height, width) = (rows.len(), rows[0].chars().count());
    let each = |row: &dyn Fn(&str) -> String, by: &str| {
        rows.iter().map(|text| row(text)).collect::<Vec<_>>().join(by)
    };
    let cells = |row: &str, quote: &str, by: &str| {
        row.chars().map(|cell| format!("{quote}{cell}{quote}")).collect::<Vec<_>>().join(by)
    };
    let strings = |quote: &str, by| each(&|row| format!("{quote}{row}{quote}"), by);
    let lists = |open: &str, quote, close: &str, by| {
        each(&|row| format!("{open}{}{close}", cells(row, quote, ", ")), by)
    };
    let mut texts = vec![
        clean.trim_end().to_owned(),
        format!("\n \n{clean}\n\t\n\n"),
        each(&|row| format!("    {row}"), "\n"),
        each(&|row| format!("\t{row}  "), "\n"),
        each(&|row| format!("\u{a0}\u{a0}{row}\u{a0}"), "\n"),
        format!("{height} {width}\n{clean}"),
        format!("{height}\n{clean}"),
        format!("{height} {width}\n\n{}", each(&|row| cells(row, "", " "), "\n")),
        format!("Level 1\n\n{clean}"),
        format!("The first maze of all (easy):\n{height} {width}\n{clean}"),
        format!("; a comment\n\n;;; another\n{clean}"),
        format!("```\n{clean}```"),
        format!("Try this:\n\n~~~text\n; mazeway 1:\n{clean}~~~\nThanks!\n"),
        format!("```json\n[{}]\n```\n", strings("\"", ", ")),
        format!("maze = \"\"\"\\\n{clean}\"\"\"\n"),
        format!("const maze = `\n{}`;", clean.trim_end()),
        format!("[{}]", strings("\"", ",")),
        format!("[\n  {}\n]", strings("\"", ",\n  ")),
        format!("{{\"maze\": [{}]}}", lists("[", "\"", "]", ",")),
        format!("[“{}”]", rows.join("”,\u{a0}“")),
        format!(
            "import sys\n# the maze [2]\nmaps: list[str] = [  # rows\n{},\n]\n",
            strings("'", ",\n")
        ),
        format!("maze = ({},)\nprint(solve(maze))", strings("'", ", ")),
        format!("maze = [{}]", each(&|row| format!("list(\"{row}\")"), ", ")),
        format!("const maze: string[][] = [{}]; // done", lists("[", "'", "]", ",\n")),
        format!("String[] maps = new String[]{{{}}};", strings("\"", ", ")),
        format!("char[][] m = {{{}}};", each(&|row| format!("\"{row}\".toCharArray()"), ",")),
        format!("#define N 9\nchar m[N][9] = {{ /* rows */\n{}\n}};", lists("{", "'", "}", ",\n")),
        format!("std::vector<std::string> maze{{{}}};", strings("\"", ", ")),
        format!("let maze: [&str; {height}] = [{}];", strings("\"", ", ")),
        format!("[{}]", lists("[", "", "]", ", ")),
        strings("\"", ",\n"),
        each(&|row| cells(row, "\"", ","), "\n"),
    ];
    for by in [" ", "  ", "\u{a0}", "\t", ",", ", ", ";", " ; "] {
        texts.push(each(&|row| cells(row, "", by), "\n"));
        texts.push(each(&|row| format!(" {}{by}", cells(row, "", by)), "\n"));
    }
    if clean.starts_with('0') {
        texts.extend([
            format!("int maze[{height}][{width}] = {{{}}};", lists("{", "", "}", ",\n")),
            format!("int[][] maze = new int[][] {{{}}};", lists("new int[]{", "", "}", ",")),
            format!("int m[] = {{\n{}\n}};", lists("", "", "", ",\n")),
            format!("Input: grid = [{}]\nOutput: 4", lists("[", "", "]", ",")),
            format!("np.array([{}], dtype=int)", lists("[", "", "]", ",\n")),
            format!("[{}]", each(&|row| format!("[{}.]", cells(row, "", ". ")), "\n ")),
            format!("[{}]", each(&|row| format!("\"{}\"", cells(row, "", " ")), ", ")),
            format!("({})", lists("(", "", ")", ", ")),
            lists("[", "", "]", "\n"),
            format!("Matrix\n{clean}"),
        ]);
    }
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let encodings = |text: &String| -> [Vec<u8>; 7] {
        let (windows, marked) = (text.replace('\n', "\r\n"), format!("\u{feff}{text}"));
        [
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&format!("\r\n{windows}"), u16::to_le_bytes),
            text.replace('\n', "\r").into(),
            windows.into(),
            marked.into(),
            text.clone().into(),
        ]
    };
    texts.iter().flat_map(encodings).collect()
}

#[track_caller]
fn assert_disguises_read_alike(clean: &str) {
    let expected: Maze = clean.parse().unwrap();
    for bytes in disguises(clean) {
        let text = String::from_utf8_lossy(&bytes);
        let document = read(&bytes).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert!(document.maze() == &expected, "{text:?} gave\n{}", document.maze());
    }
}

#[test]
fn every_disguise_reads_as_the_clean_file() {
    for clean in [GRID, MATRIX, "SOOOL\nXXXXO\nOOOOE\n", "S█.\na9A\n>.E\n"] {
        assert_disguises_read_alike(clean);
    }
}

#[test]
fn every_small_matrix_is_read_as_it_stands() {
    for (rows, cols) in (1..=3).flat_map(|rows| (1..=3).map(move |cols| (rows, cols))) {
        for (bits, between) in
            (0..1 << (rows * cols)).flat_map(|bits| ["", " ", ","].map(|by| (bits, by)))
        {
            let bit = |row: usize, col: usize| bits >> (row * cols + col) & 1usize;
            let line = |row| {
                (0..cols).map(|col| ["0", "1"][bit(row, col)]).collect::<Vec<_>>().join(between)
            };
            let text = (0..rows).map(line).collect::<Vec<_>>().join("\n");
            let maze =
                read_with(&text, |options| options.no_default_ends = true).map(Document::into_maze);
            assert_eq!(maze, Maze::from_walls(rows, cols, |at| bit(at.row, at.col) == 1), "{text}");
        }
    }
}

#[test]
fn text_cut_off_at_any_byte_is_read_or_refused() {
    for bytes in [GRID, MATRIX].into_iter().flat_map(disguises) {
        for length in 0..bytes.len() {
            match read(&bytes[..length]) {
                Ok(document) => {
                    assert_eq!(document.maze().to_string().parse().as_ref(), Ok(document.maze()))
                }
                Err(error) => assert_eq!(error.kind(), ErrorKind::Input, "{error}"),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn random_grids_read_alike_in_every_disguise(
        cols in prop::sample::select(vec![4, 7, 8, 9, 63, 64, 65, 130]),
        walls in prop::collection::vec(any::<bool>(), 4 * 130),
        symbols in prop::sample::select(vec![['.', '#'], ['0', '1']]),
    ) {
        let cell = |index: usize| symbols[usize::from(index > 0 && walls[index])];
        let row = |row: usize| (0..cols).map(|col| cell(row * cols + col)).collect::<String>() + "\n";
        assert_disguises_read_alike(&(0..4).map(row).collect::<String>());
    }
}

#[test]
fn typescript_exports_and_a_capital_header_are_understood() {
    let read = |text: &str| text.parse::<Maze>().unwrap();
    assert_eq!(read("export default [[0,1],[0,0]];"), read("S#\n.E"));
    assert_eq!(read("export const m = [[0,1],[0,0]] as const;"), read("S#\n.E"));
    assert!(read("; Mazeway 1: --diagonal\nS.\n.E").rules().diagonal);
    let error = "Maze 3\n#########\n#S     E#\n#########".parse::<Maze>().unwrap_err();
    assert!(error.hint().unwrap().ends_with("if line 1 is a title, use --skip-lines 1"));
}
