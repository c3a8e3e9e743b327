//! The standard symbols, and legends.

use mazeway::{Cell, Direction, ErrorKind, Maze};

use crate::{assert_fails, assert_reads, with_legend};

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
    for wrong in
        ["*", "*=lava", "w=cost:-1", "w=cost:65536", "k=key:", "1=lever:x", "a=wall,a=exit"]
    {
        assert_eq!(wrong.parse::<mazeway::Legend>().unwrap_err().kind(), ErrorKind::Usage);
    }
}
