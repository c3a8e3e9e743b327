//! Maze text as people bring it, and the errors for text that is no maze or not clearly one.

use mazeway::{Cell, Direction, Document, Error, ErrorKind, Maze, Pos, ReadOptions};
use proptest::prelude::*;

const GRID: &str = "S.#L\n#..#\n..#E\n";
const MATRIX: &str = "0010\n1001\n0000\n";

fn read(text: impl AsRef<[u8]>) -> Result<Document, Error> {
    Document::read(text.as_ref(), &ReadOptions::default())
}

fn read_with(text: &str, set: impl FnOnce(&mut ReadOptions)) -> Result<Document, Error> {
    let mut options = ReadOptions::default();
    set(&mut options);
    Document::read(text.as_bytes(), &options)
}

fn with_legend(text: &str, legend: &str) -> Result<Document, Error> {
    read_with(text, |options| options.legend = legend.parse().unwrap())
}

#[track_caller]
fn assert_reads(text: &str, canonical: &str, note: &str) {
    let document = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!(document.maze().to_string(), canonical, "{text:?}");
    let notes = document.notes().join("\n");
    assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{text:?}: {notes}");
}

#[track_caller]
fn assert_fails(text: &str, (line, column): (usize, usize), words: &str) {
    let Err(error) = read(text) else { panic!("{text:?} was read") };
    assert_eq!((error.line(), error.column()), (Some(line), Some(column)), "{text:?}: {error}");
    assert!(error.to_string().contains(words), "{text:?}: {error}");
}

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

#[test]
fn each_symbol_has_its_meaning() {
    let maze: Maze = "S#X█.O L19><^v@@aAE".parse().unwrap();
    let way = Cell::OneWay;
    let (key, door, portal) =
        (Cell::Key("a".into()), Cell::Door("a".into()), Cell::Portal("@".into()));
    let mut expected = vec![Cell::Floor, Cell::Wall, Cell::Wall, Cell::Wall];
    expected.extend([
        Cell::Floor,
        Cell::Floor,
        Cell::Floor,
        Cell::Lever,
        Cell::Floor,
        Cell::Cost(9),
    ]);
    expected
        .extend([Direction::East, Direction::West, Direction::North, Direction::South].map(way));
    expected.extend([portal.clone(), portal, key, door, Cell::Floor]);
    assert_eq!((0..19).map(|col| maze.cell((0, col)).unwrap()).collect::<Vec<_>>(), expected);
    assert_reads("soxlg", "S.#LE\n", "");
    assert_reads("S.S\ne.e", "S.S\nE.E\n", "");
    assert_reads("111\nS2E", "...\nS2E\n", "");
    assert_reads("S.A.E", "S.A.E\n", "warning: door A at (0,2) has no key");
}

#[test]
fn a_doubtful_symbol_is_an_error_with_the_legend_that_settles_it() {
    let doubts = [
        ("S..\n.*E", (2, 2), "*=wall"),
        ("S.V.E", (1, 3), "V=wall"),
        ("S.s.E", (1, 3), "S=start,s=start"),
        ("S.x\nX.E", (2, 1), "x=wall,X=wall"),
        ("S.G.E", (1, 5), "G=exit,E=exit"),
        ("S.g.G", (1, 5), "g=exit,G=exit"),
        ("S.w.E", (1, 3), "w=wall"),
        ("S.1.E", (1, 3), "1=wall"),
        ("S 0 1\n0 0 E", (1, 3), "0=floor,1=wall"),
        ("0 1 0\n0 2 0", (1, 1), "0=wall"),
        ("S.@.E", (1, 3), "@=wall"),
        ("S@@@E", (1, 4), "@=wall"),
        ("S,12,.\n.,.,E", (1, 3), "12=wall"),
        ("[[\"S\", \"🧱\"],\n [\".\", \"E\"]]", (1, 9), "🧱=wall"),
    ];
    for (text, place, legend) in doubts {
        assert_fails(text, place, &format!("--legend '{legend}'"));
        with_legend(text, legend).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    }
    assert!(with_legend("S01E", "0=floor").is_err());
    assert_fails("S\u{200b}.E", (1, 2), "U+200B");
}

#[test]
fn a_legend_gives_every_meaning() {
    let legend =
        "*=wall, A=start,B=exit,w=cost:40,k=key:red,D=door:red,,=lever,==lever:2,p=portal:x,u=up";
    let document = with_legend("A*wkD,=ppuB", legend).unwrap();
    let header = "; mazeway 1: --legend '2=lever:2,R=door:red,a=portal:x,b=cost:40,r=key:red'";
    assert_eq!(document.maze().to_string(), format!("{header}\nS#brRL2aa^E\n"));
    let costs = with_legend("1 250\n-1 7", "numbers=cost,-1=wall").unwrap().into_maze();
    assert_eq!([costs.cell((0, 1)), costs.cell((1, 0))], [Some(Cell::Cost(250)), Some(Cell::Wall)]);
    for wrong in ["*", "*=lava", "w=cost:0", "w=cost:65536", "k=key:", "1=lever:x", "a=wall,a=exit"]
    {
        assert_eq!(wrong.parse::<mazeway::Legend>().unwrap_err().kind(), ErrorKind::Usage);
    }
}

#[test]
fn a_row_or_a_size_that_does_not_fit_is_named() {
    assert_fails("S..\n..\n..E", (2, 3), "this row has 2 cells, but the others have 3");
    assert_fails("S...\n...\n..E", (1, 4), "--skip-lines 1");
    assert_fails("S..\n...\n\n..E", (3, 1), "blank line");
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
fn a_broken_array_is_named() {
    assert_fails("[[0,0],\n [0,0]", (1, 1), "never closed");
    assert_fails("[\"S.\", \".E]", (1, 8), "never closed");
    assert_fails("[[0,0},[0,0]]", (1, 6), "not of the kind");
    assert_fails("[[0,0],0,[0,0]]", (1, 8), "no row");
    assert_fails("[[[0],[0]],[[0],[0]]]", (1, 12), "two dimensions");
    assert_fails("a = [[0,0]]\nb = [[0,1]]", (2, 1), "more follows");
    assert_fails("[1] is a title\nS.E", (1, 5), "more follows");
    assert_fails("```\nS.E\n", (1, 1), "never closed");
    assert_fails("```\nS.E\n```\n```\nE.S\n```", (4, 1), "--skip-lines 3");
}

#[test]
fn where_space_is_the_floor_it_counts() {
    assert_reads("S# \n  E", "S#.\n..E\n", "");
    assert_reads("S#\n  E", "S#.\n..E\n", "padded");
    assert_reads("  S#E\n     \n", "S#E\n...\n", "indentation of 2");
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
    assert_reads("SLE\n\nS.E", "S.E\n", "line 1 ('SLE') was skipped as a title");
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
fn ends_are_inferred_and_stated() {
    assert_reads("..\n#.", "S.\n#E\n", "start (0,0), exit (1,1)");
    assert_reads("#.##\n#...\n####", "#S##\n#..E\n####\n", "openings");
    assert_reads("..##\n...#\n##.#", "SS##\nS..#\n##E#\n", "start (0,0) to (1,0), exit (2,2)");
    assert_reads(".#.#", "S#E#\n", "openings");
    assert_reads("101\n101\n101", "#S#\n#.#\n#E#\n", "--legend 1=floor,0=wall");
    let blocked = read("10\n00").unwrap();
    assert!(blocked.notes().join("\n").contains("--legend 1=floor,0=wall"));
    assert_eq!(
        blocked.maze().solve().unwrap().reason().unwrap().kind().to_string(),
        "start-blocked"
    );
    let closed = read("###\n#.#\n###").unwrap();
    assert!(closed.notes()[0].contains("--start and --exit"));
    assert_eq!(closed.maze().solve().unwrap_err().kind(), ErrorKind::Usage);
    assert!(read("S..").unwrap().maze().solve().unwrap_err().message().contains("no exit"));
    let moved = read_with("S.E.", |options| options.exits = vec![Pos::new(0, 3)]).unwrap();
    assert_eq!(moved.maze().to_string(), "S..E\n");
    assert!(read_with("S.E", |options| options.starts = vec![Pos::new(1, 0)]).is_err());
}

#[test]
fn a_header_line_carries_settings_that_options_override() {
    let text =
        "Title\n\n; mazeway 1: --spend-keys --breaks=2 --legend ‘*=wall,~=wall’ --exit 0,3\nS*~.";
    assert_reads(text, "; mazeway 1: --spend-keys --breaks 2\nS##E\n", "title");
    let overridden = read_with(text, |options| {
        (options.spend_keys, options.breaks) = (Some(false), Some(0));
        options.legend = "~=floor".parse().unwrap();
        options.exits = vec![Pos::new(0, 2)];
    });
    assert_eq!(overridden.unwrap().maze().to_string(), "S#E.\n");
    assert_reads("; mazeway is a solver\nS.E", "S.E\n", "");
    assert_fails("; mazeway 2: --diagonal\nS.E", (1, 11), "version 2");
    assert_fails("; mazeway: --diagonal\nS.E", (1, 10), "; mazeway 1:");
    assert_fails("; mazeway 1: --diagonal -o x.png\nS.E", (1, 25), "'-o' cannot stand");
    assert_fails("; mazeway 1: --breaks\nS.E", (1, 14), "needs a value");
    assert_fails("; mazeway 1: --legend '*=wall\nS.E", (1, 14), "never closed");
}

#[test]
fn limits_name_the_limit_and_the_value() {
    let nested = |depth| format!("{}0,0{}", "[".repeat(depth), "]".repeat(depth));
    let cases = [
        (".".repeat(65_537), "65537 is past the limit of 65536"),
        (".\n".repeat(65_537), "65537 is past the limit of 65536"),
        (".\n".repeat(200_000), "200000 is past the limit of 65536"),
        (format!("{}\n", ".".repeat(64)).repeat(65_537), "65537 is past the limit of 65536"),
        (format!("[{}]", "[0],".repeat(200_000)), "200000 is past the limit of 65536"),
        (format!("{}\n{}", "#".repeat(60_000), "# #\n".repeat(59_999)), "3600000000 is past"),
        ("99999 99999\n00\n00".to_owned(), "99999 is past the limit of 65536"),
        (nested(9), "9 is past the limit of 8"),
        (nested(100_000), "100000 is past the limit of 8"),
    ];
    for (text, words) in cases {
        let error = read(text).unwrap_err();
        assert!(error.kind() == ErrorKind::Limit && error.message().contains(words), "{error}");
    }
    assert_eq!(read(nested(8)).unwrap().maze().cols(), 2);
    assert_eq!(read(".".repeat(65_536)).unwrap().maze().cols(), 65_536);
    assert_eq!(read(".\n".repeat(65_536)).unwrap().maze().rows(), 65_536);
}

#[test]
fn what_is_not_text_is_refused() {
    for empty in ["", " \n\n", "; only a comment", "[]", "[[]]", "[\"\"]"] {
        assert!(read(empty).unwrap_err().message().contains("no maze"), "{empty:?}");
    }
    let error = read(b"S..\n.\xe9E").unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
    assert!(!read("S\x1b[31mE").unwrap_err().to_string().contains('\x1b'));
}

#[test]
fn a_maze_with_more_kinds_of_cell_than_symbols_reads_back() {
    for cols in [1, 20] {
        let mut maze = Maze::new(300 / cols, cols).unwrap();
        for index in 0..300 {
            maze.set_cell((index / cols, index % cols), Cell::Cost(2 + index as u16)).unwrap();
        }
        assert_eq!(maze.to_string().parse(), Ok(maze));
    }
}

fn any_cell() -> impl Strategy<Value = Cell> {
    let name = || prop_oneof!["[a-e@$]", "red|Red|S|v", "[ ,'\"\\\\=:\n’\u{a0}u{}é]{0,4}"];
    prop_oneof![
        4 => Just(Cell::Floor),
        4 => Just(Cell::Wall),
        1 => Just(Cell::Lever),
        1 => Just(Cell::OneWay(Direction::South)),
        3 => prop_oneof![2..12u16, 2..=u16::MAX].prop_map(Cell::Cost),
        1 => (0..12u32).prop_map(Cell::NumberedLever),
        1 => name().prop_map(Cell::Key),
        1 => name().prop_map(Cell::Door),
        1 => name().prop_map(Cell::Portal),
    ]
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_maze_reads_back_equal(
        cells in prop::collection::vec(any_cell(), 1..20),
        cols in 1..5usize,
        ends in [prop::collection::vec(0..20usize, 0..3), prop::collection::vec(0..20usize, 0..3)],
        (diagonal, spend_keys, breaks) in (any::<bool>(), any::<bool>(), 0..2u32),
        corners in "never|one|both",
        diagonal_cost in "1|sqrt2",
    ) {
        let at = |index: usize| (index % cells.len() / cols, index % cells.len() % cols);
        let mut maze = Maze::new(cells.len().div_ceil(cols), cols)?;
        for (index, cell) in cells.iter().enumerate() {
            maze.set_cell(at(index), cell.clone())?;
        }
        maze.set_starts(ends[0].iter().copied().map(at))?;
        maze.set_exits(ends[1].iter().copied().map(at))?;
        let rules = maze.rules_mut();
        (rules.diagonal, rules.spend_keys, rules.breaks) = (diagonal, spend_keys, breaks);
        (rules.corners, rules.diagonal_cost) = (corners.parse()?, diagonal_cost.parse()?);
        prop_assert_eq!(maze.to_string().parse(), Ok(maze.clone()), "{}", maze);
    }

    #[test]
    fn any_jumble_is_read_or_refused_at_a_place_in_it(
        text in "([\\[\\]{}(),;\"'“\\\\#./*= \t\r\n012SE█\u{a0}]|```|//|; mazeway 1: --){0,24}",
        exact in any::<bool>(),
    ) {
        if let Err(error) = read_with(&text, |options| options.exact = exact) {
            prop_assert!(error.line().unwrap_or(1) <= 1 + text.matches(['\r', '\n']).count());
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
