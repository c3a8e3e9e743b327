//! Separated cells where the floor is nothing at all, as spreadsheets and `' '.join(row)` write it.

use mazeway::{Generator, Maze};

#[test]
fn every_separator_gives_the_packed_maze() {
    let mut mazes =
        vec!["...\nS#E\n###".to_owned(), "###\nS#E\n...".into(), "S#E\n...\n###".into()];
    mazes.push(".#..\n#S.E\n####".into());
    mazes.extend((0..20).map(|seed| Generator::new(11, 71).generate(seed).unwrap().to_string()));
    for clean in mazes {
        for (separator, floor) in [(",", ""), (";", ""), ("\t", ""), (" ", " ")] {
            let cell = |symbol: char| if symbol == '.' { floor.into() } else { symbol.to_string() };
            let row = |row: &str| row.chars().map(cell).collect::<Vec<_>>().join(separator) + "\n";
            let text: String = clean.lines().map(row).collect();
            assert_eq!(text.parse::<Maze>(), clean.parse(), "{text:?}");
        }
    }
}

#[test]
fn a_comment_above_semicolons_is_still_a_comment() {
    assert_eq!("; one;two\nS;#;E\n;;".parse::<Maze>(), "S#E\n...".parse());
    assert_eq!(";\nS.E".parse::<Maze>(), "S.E".parse());
}
