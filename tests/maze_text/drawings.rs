//! Line art without posts, and the labels beside a drawing.

use mazeway::{Generator, Maze, Pos};

use crate::{assert_doubts, assert_fails, read};

#[track_caller]
fn ends(drawing: &str) -> [(usize, usize); 2] {
    let document = read(drawing).unwrap_or_else(|error| panic!("{drawing}\n{error}"));
    assert_eq!(document.doubts(), [], "{drawing}");
    [document.maze().starts(), document.maze().exits()].map(|cells: &[Pos]| cells[0].into())
}

#[test]
fn a_drawing_reads_the_same_without_its_posts() {
    for seed in 0..40 {
        let mut generator = Generator::new(7 + 2 * (seed % 4), 9 + 2 * (seed % 3));
        let maze = generator.line_art(true).generate(seed as u64).unwrap();
        let wide = maze.to_string().replace('+', " ");
        let narrow = |line: &str| line.chars().step_by(2).chain(['\n']).collect::<String>();
        for drawing in [wide.lines().map(narrow).collect(), wide] {
            assert_eq!(drawing.parse::<Maze>().as_ref(), Ok(&maze), "{drawing}");
        }
    }
    assert_eq!(ends("2 3\n - - -\n|S . .|\n\n|. . F|\n - - -"), [(0, 0), (1, 2)]);
    assert_fails(" - -\n|S .|\n   -\n|. E|", (4, 5), "cut off");
    assert_fails(" - -\n|S .|\n   -\n |. E|\n - -", (4, 2), "out of line");
}

#[test]
fn labels_beside_the_border_are_the_ends() {
    let underscores = "      _____End\n     |     |\n     |__   |\nStart|__|__|";
    assert_eq!(ends(underscores), [(2, 0), (0, 1)]);
    let posts = |top: &str, left: &str, right: &str| {
        format!(
            "{top}\n      +--+--+\n      |     {right}\n      +  +--+\n{left:>7}     |\n      +--+--+"
        )
    };
    assert_eq!(ends(&posts("", "Start|", "|Home")), [(1, 0), (0, 1)]);
    assert_eq!(ends(&posts("", "in ->  ", "")), [(1, 0), (0, 1)]);
    assert_eq!(ends(&posts("          exit", "begin |", "|")), [(1, 0), (0, 1)]);
    assert_eq!(ends(&posts("From start to end", "|", "|")), [(0, 0), (1, 1)]);
    assert_doubts(&posts("", "Start|", "|"), "ends", "may mean other ends");
    assert_doubts(&posts("", "Here|", "|There"), "ends", "may mean other ends");
}
