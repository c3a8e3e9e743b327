use crate::{Cell, Document, Error, ErrorKind, Maze, Pos, ReadOptions, Scenario};

const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOT..\n";
const SCENARIO: &str = "version 1\n0\tmaps/a b.map\t4\t2\t0\t0\t3\t1\t4\n";

fn map() -> Maze {
    MAP.parse().unwrap()
}

#[track_caller]
fn assert_fails(error: Error, place: (usize, usize), words: &str) {
    assert_eq!((error.line(), error.column()), (Some(place.0), Some(place.1)), "{error}");
    assert!(error.message().contains(words), "{error}");
}

#[test]
fn a_map_has_its_terrain_diagonals_and_no_ends() {
    let walls = [(0, 3), (1, 0), (1, 1)];
    let mut expected = Maze::from_walls(2, 4, |at| walls.contains(&at.into())).unwrap();
    expected.rules_mut().diagonal = true;
    let spellings = [
        MAP.to_owned(),
        MAP.replace('\n', "\r\n"),
        MAP.replace('\n', " \n"),
        MAP.trim_end().to_owned(),
        MAP.replace(".GS@\nOT..", "bgs@\notB."),
        MAP.replace("height 2\nwidth 4", "width\t4\nheight  2"),
        format!("\u{feff}\n{MAP}\n\n"),
    ];
    for text in spellings {
        assert_eq!(text.parse::<Maze>().unwrap(), expected, "{text:?}");
    }
}

#[test]
fn options_override_the_rules_and_the_terrain() {
    let legend = "S=cost:3,G=start,T=exit".parse().unwrap();
    let options = ReadOptions { diagonal: Some(false), legend, ..ReadOptions::default() };
    let maze = Document::read(MAP.as_bytes(), &options).unwrap().into_maze();
    assert!(!maze.rules().diagonal);
    assert_eq!(maze.cell((0, 2)), Some(Cell::Cost(3)));
    assert_eq!((maze.starts(), maze.exits()), (&[Pos::new(0, 1)][..], &[Pos::new(1, 1)][..]));
}

#[test]
fn no_route_crosses_the_shore() {
    let steps = |starts: &[usize], exit: usize| {
        let starts = starts.iter().map(|&col| Pos::new(0, col)).collect();
        let options = ReadOptions { starts, exits: vec![Pos::new(0, exit)], ..Default::default() };
        let document = Document::read(b"type octile\nheight 1\nwidth 6\nmap\n..WWW.", &options)?;
        assert!(document.notes()[0].contains("water"));
        Ok::<_, Error>(document.maze().solve()?.route().map(|route| route.steps()))
    };
    assert_eq!((steps(&[0], 1), steps(&[2], 4)), (Ok(Some(1)), Ok(Some(2))));
    assert_eq!([steps(&[0], 2), steps(&[0], 5), steps(&[4], 5)], [Ok(None), Ok(None), Ok(None)]);
    assert_eq!(steps(&[0, 2], 1).unwrap_err().kind(), ErrorKind::Usage);
}

#[test]
fn a_broken_map_names_the_line() {
    for (from, to, place, words) in [
        ("octile", "hex", (1, 6), "not 'hex'"),
        ("height 2", "height -2", (2, 8), "not a size"),
        ("width 4", "height 4", (3, 1), "no place"),
        ("width 4\n", "", (3, 1), "no place"),
        ("width 4", "width 0", (4, 1), "no cells"),
        ("width 4", "width 70000", (4, 1), "limit of 65536"),
        (".GS@", ".GS", (5, 4), "has 3 cells, but the width is 4"),
        (".GS@", ".GS@.", (5, 5), "has 5 cells"),
        (".GS@", ".?S@", (5, 2), "'?' is not a terrain"),
        (".GS@", ".G█@", (5, 3), "'█' is not a terrain"),
        ("OT..\n", "", (5, 5), "cut off after 1 of its 2 rows"),
        ("OT..\n", "OT..\n\n....", (8, 1), "past its height of 2"),
    ] {
        assert_fails(MAP.replace(from, to).parse::<Maze>().unwrap_err(), place, words);
    }
}

#[test]
fn a_map_cut_off_anywhere_is_an_error_with_a_line() {
    for end in "type".len()..MAP.trim_end().len() {
        let error = MAP[..end].parse::<Maze>().unwrap_err();
        assert_eq!(error.line(), Some(MAP[..end].trim_end().lines().count()), "{error}");
    }
}

#[test]
fn a_scenario_reads_with_tabs_or_spaces() {
    let spaced = "version 1.0\r\n0 a.map 4 2 0 0 3 1 4.00\r\n\r\n";
    for text in [SCENARIO, spaced] {
        let scenario = Scenario::read(text.as_bytes(), &map()).unwrap();
        let [query] = scenario.queries() else { panic!("{scenario:?}") };
        let expected = (Pos::new(0, 0), Pos::new(1, 3), Some(4.0), 2);
        assert_eq!((query.start, query.exit, query.cost, query.line), expected);
    }
}

#[test]
fn a_scenario_without_a_version_may_lack_the_size() {
    for text in ["0 a.map 0 0 3 1 4", "0\ta b.map\t0\t0\t3\t1\t4", "0 a.map 4 2 0 0 3 1 4"] {
        let query = Scenario::read(text.as_bytes(), &map()).unwrap().queries()[0];
        assert_eq!((query.exit, query.cost, query.line), (Pos::new(1, 3), Some(4.0), 1), "{text}");
    }
    let short = Scenario::read(b"version 1\n0 a.map 0 0 3 1 4", &map());
    assert_fails(short.unwrap_err(), (2, 18), "has 7 fields");
}

#[test]
fn a_cost_of_zero_between_different_cells_means_no_route() {
    let text = "version 1\n0 a 4 2 0 0 3 0 0\n0 a 4 2 0 0 0 0 0\n0 a 4 2 0 0 2 0 2.011\n";
    let scenario = Scenario::read(text.as_bytes(), &map()).unwrap();
    let answers = [None, Some(0.into()), Some(2.into())];
    let agreement: Vec<_> = scenario
        .queries()
        .iter()
        .map(|query| answers.map(|cost| query.agrees_with(cost)))
        .collect();
    assert_eq!(agreement, [[true, false, false], [false, true, false], [false; 3]]);
}

#[test]
fn a_broken_scenario_names_the_line() {
    for (text, place, words) in [
        ("", (1, 1), "not a Moving AI scenario"),
        (MAP, (1, 1), "not a Moving AI scenario"),
        ("version 2", (1, 9), "not '2'"),
        ("version 1\n\n0 a 2 4 0 0 1 1 2", (3, 5), "map 2 wide and 4 high, but the map is 4 wide"),
        ("version 1\n0 a 4 2 4 0 1 1 2", (2, 9), "start at x 4, y 0 is outside"),
        ("version 1\n0 a 4 2 0 0 1 2 2", (2, 15), "goal at x 1, y 2 is outside"),
        ("version 1\n0 a 4 2 0 -1 1 1 2", (2, 11), "'-1' is not a whole number"),
        ("version 1\n0 a 4 2 0 0 1 1", (2, 16), "has 8 fields"),
        ("version 1\n0 a 4 4 2 0 0 1 1 2", (2, 20), "has 10 fields"),
        ("version 1\n0\ta b\t4\t2\t0\t0\t1\t1", (2, 18), "has 8 fields"),
        ("version 1\n0 a 4 2 0 0 1 1 NaN", (2, 17), "'NaN' is not a cost"),
        ("version 1\n0 a 4 2 0 0 1 1 inf", (2, 17), "'inf' is not a cost"),
    ] {
        assert_fails(Scenario::read(text.as_bytes(), &map()).unwrap_err(), place, words);
    }
}
