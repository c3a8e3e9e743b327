//! Line art in every style.

use mazeway::{Cell, Document, Generator, Pos};

use crate::plan::Plan;
use crate::{Dice, assert_refused, for_seeds, read, read_with, sample, steps};

/// Draws blocks with `width` characters and `height` lines inside each cell.
fn with_posts(
    blocks: &[Vec<bool>],
    post: Option<char>,
    width: usize,
    height: usize,
) -> Vec<String> {
    let boxes: Vec<char> = " ╶╷┌╴─┐┬╵└│├┘┴┤┼".chars().collect();
    let is_wall =
        |row: usize, col: usize| blocks.get(row).and_then(|line| line.get(col)) == Some(&true);
    let piece = |row: usize, col: usize| match (row % 2, col % 2, blocks[row][col]) {
        (0, 0, _) => {
            let around = [
                (row, col + 1),
                (row + 1, col),
                (row, col.wrapping_sub(1)),
                (row.wrapping_sub(1), col),
            ];
            let arms = around
                .iter()
                .rev()
                .fold(0, |arms, &(row, col)| arms * 2 + usize::from(is_wall(row, col)));
            post.unwrap_or(boxes[arms]).to_string()
        }
        (0, _, true) => (if post.is_some() { "-" } else { "─" }).repeat(width),
        (_, 0, true) => (if post.is_some() { "|" } else { "│" }).into(),
        (_, 0, false) => " ".into(),
        _ => " ".repeat(width),
    };
    let line = |row| (0..blocks[0].len()).map(|col| piece(row, col)).collect::<String>();
    (0..blocks.len())
        .flat_map(|row| vec![line(row); if row % 2 == 0 { 1 } else { height }])
        .collect()
}

fn with_underscores(blocks: &[Vec<bool>], width: usize, joint: &str) -> Vec<String> {
    let piece = |row: usize, col: usize| match col % 2 {
        0 if row > 0 && blocks[row - 1][col] => "|".into(),
        0 => joint.into(),
        _ => (if blocks[row][col] { "_" } else { " " }).repeat(width),
    };
    (0..blocks.len())
        .step_by(2)
        .map(|row| (0..blocks[0].len()).map(|col| piece(row, col)).collect())
        .collect()
}

/// As people paste it: indented, labelled, trimmed, with Windows line ends.
fn pasted(mut lines: Vec<String>, dice: &mut Dice) -> Vec<u8> {
    let indent = dice.pick(&[0, 0, 3, 9]);
    lines.iter_mut().for_each(|line| *line = " ".repeat(indent) + line);
    if dice.one_in(2) {
        let row = dice.roll(1..=lines.len() - 2);
        lines[row] += "  <- look, no way out";
        if indent == 9 {
            lines[row].replace_range(..8, "入口 -->");
        }
        lines.splice(..0, ["My go-to maze, no. 5".into(), "  Start".into(), "    v".into()]);
        lines.push("   End".into());
    }
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
    lines.join(dice.pick(&["\n", "\r\n"])).into_bytes()
}

fn random(style: impl Fn(&[Vec<bool>], &mut Dice) -> Vec<String>, name: &str) {
    for_seeds(name, 300, |dice| {
        let mut plan = Plan::square(dice.roll(4..=12), dice.roll(4..=12), dice);
        if dice.one_in(3) {
            plan.braid(dice);
        }
        let mut ends = [plan.open(dice).cell, plan.open(dice).cell];
        ends.sort_unstable();
        (pasted(style(&plan.blocks(), dice), dice), move |document: &Document| {
            document.to_text(&document.maze().solve().unwrap(), true);
            plan.compare(document, ends)
        })
    });
}

#[test]
fn posts_at_any_cell_size() {
    random(
        |blocks, dice| {
            with_posts(
                blocks,
                Some(dice.pick(&['+', '+', 'o', '.'])),
                dice.roll(1..=7),
                dice.roll(1..=3),
            )
        },
        "posts",
    );
}

#[test]
fn box_drawing_tall_or_compact() {
    random(|blocks, dice| with_posts(blocks, None, dice.roll(1..=5), dice.roll(0..=2)), "box");
}

#[test]
fn underscores_and_bars() {
    random(
        |blocks, dice| with_underscores(blocks, dice.roll(1..=3), dice.pick(&[" ", "_", "."])),
        "underscores",
    );
}

#[test]
fn a_maze_with_walls_between_cells_prints_and_reads_back_equal() {
    for seed in 0..60 {
        let mut generator = Generator::new(9 + 2 * (seed % 5), 11);
        let maze =
            generator.line_art(true).levers(seed % 3).keys(seed % 2).generate(seed as u64).unwrap();
        assert_eq!(maze.to_string().parse(), Ok(maze));
    }
    for (rows, cols) in [(1, 1), (1, 4), (4, 1), (2, 2)] {
        let mut maze = mazeway::Maze::new(rows, cols + 1).unwrap();
        maze.set_wall_between((0, 0), (0, 1), rows > 1).unwrap();
        maze.set_cell((0, 0), Cell::Cost(400)).unwrap();
        maze.set_cell((0, 1), Cell::Key("lone".into())).unwrap();
        assert_eq!(maze.to_string().parse(), Ok(maze));
    }
}

#[test]
fn micromouse_runs_from_the_bottom_left_to_the_centre() {
    let blocks = Plan::square(16, 16, &mut Dice::new(1)).blocks();
    let document = read(with_posts(&blocks, Some('o'), 3, 1).join("\n")).unwrap();
    assert_eq!(document.maze().starts(), [Pos::new(15, 0)]);
    assert_eq!(document.maze().exits(), [(7, 7), (7, 8), (8, 7), (8, 8)].map(Pos::from));
    assert!(document.notes()[0].contains("bottom-left"));
}

#[test]
fn marks_may_be_words_or_stand_in_the_border() {
    let document =
        read("+-----+-----+\n|START|     |\n+     +     +\n|           E\n+-----+-----+").unwrap();
    assert_eq!((steps(&document), document.notes()), (Some(2), &[][..]));
    assert_eq!(steps(&read("+---+---+\n| A   B |\n+---+---+").unwrap()), Some(1));
    let own = "+---+---+\n| M   N |\n+---+---+";
    assert_refused(read(own), "--legend 'M=start'");
    let document = read_with(own, |options| options.legend = "M=start,N=exit".parse().unwrap());
    assert_eq!(steps(&document.unwrap()), Some(1));
}

#[test]
fn the_route_goes_into_the_users_own_drawing() {
    let printed = |drawing: &str| {
        let document = read(drawing).unwrap();
        let text = document.to_text(&document.maze().solve().unwrap(), false);
        text[..text.trim_end().rfind('\n').unwrap()].to_owned()
    };
    assert_eq!(
        printed("in\n+   +---+\n|       | a label\n+---+   +\n|       |\n+   +---+"),
        "in\n+   +---+\n| S───╮ | a label\n+---+ │ +\n| E───╯ |\n+   +---+"
    );
    assert_eq!(printed("╷ ╶─┐\n├─╴ │\n╵ ╶─┘"), "╷ ╶─┐\n│S••│\n├─╴•│\n│E••│\n╵ ╶─┘");
    assert_eq!(printed("   _\n|_  |\n|  _|"), "   _\n|S̲─╮|\n|E─╯̲|");
    assert!(printed("+---+---+\n| S | E |\n+---+---+").contains("| S × E |"));
}

#[test]
fn a_damaged_drawing_is_refused_at_the_damage() {
    let good = String::from_utf8(sample("plus.txt")).unwrap();
    let damaged = |row: usize, change: &dyn Fn(&str) -> String| {
        let lines = good.lines().enumerate();
        read(
            lines
                .map(|(at, line)| if at == row { change(line) } else { format!("{line}\n") })
                .collect::<String>(),
        )
    };
    for (row, shift) in [(3, " "), (4, " "), (4, "  "), (5, "  ")] {
        let error = assert_refused(damaged(row, &|line| format!("{shift}{line}\n")), "out of line");
        assert_eq!(error.line(), Some(row + 1));
    }
    assert_refused(damaged(5, &|_| String::new()), "missing or doubled");
    assert_refused(damaged(5, &|line| format!("{line}\n{line}\n")), "missing or doubled");
    assert_refused(damaged(12, &|_| String::new()), "cut off");
    assert_refused(damaged(4, &|line| line.replacen("---", "-  ", 1) + "\n"), "partly drawn");
    let error = assert_refused(damaged(1, &|line| line.replacen("   ", " ? ", 1) + "\n"), "'?'");
    assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
}

#[test]
fn no_cut_or_changed_drawing_panics() {
    let underscores =
        with_underscores(&Plan::square(4, 5, &mut Dice::new(0)).blocks(), 1, "_").join("\n");
    let compact =
        with_posts(&Plan::square(4, 5, &mut Dice::new(0)).blocks(), None, 1, 0).join("\n");
    let samples =
        ["box.txt", "narrow.txt", "mouse.txt"].map(|name| String::from_utf8(sample(name)).unwrap());
    let (mut dice, mut solved) = (Dice::new(0), 0);
    for drawing in samples.into_iter().chain([underscores, compact]) {
        let symbols: Vec<char> = drawing.chars().collect();
        for end in 0..symbols.len() {
            let mut changed = symbols.clone();
            changed[end] =
                dice.pick(&['+', '-', '|', '_', '\n', '\t', '┼', '╴', 'S', ' ', '迷', '\u{301}']);
            for text in [&symbols[..end], &symbols[end..], &changed] {
                if let Ok(document) = read(String::from_iter(text))
                    && let Ok(solution) = document.maze().solve()
                {
                    solved += usize::from(!document.to_text(&solution, false).is_empty());
                }
            }
        }
    }
    assert!(solved > 100);
}
