//! The smallest job, and how each engine's time grows with its maze.

use std::io::Write;
use std::time::Duration;

use mazeway::{
    Algorithm, Cell, Document, Generator, GeneratorAlgorithm, Maze, ReadOptions, Solver,
};

use crate::grids::{self, Rng};
use crate::timing::{mazeway, millis, timed, timed_process};

const LEVER: &str = "SOOOL\nXXXXO\nOOOOO\nOXXXX\nOOOOE\n";

/// Odd sides whose squares are ten times apart.
const LARGE: [usize; 2] = [1297, 4097];
const SMALL: [usize; 2] = [513, 1621];

pub fn run() -> std::io::Result<()> {
    smallest()?;
    println!("| Job | Sides | Smaller, ms | Larger, ms | Ratio |\n|---|---|--:|--:|--:|");
    let solve = |maze: &Maze| assert!(maze.solve().expect("an answer").is_solved());
    let read =
        |bytes: &Vec<u8>| drop(Document::read(bytes, &ReadOptions::default()).expect("a maze"));
    row("read text", LARGE, |side| grids::make("braided", side, 1), read);
    row("generate", LARGE, |side| side, |&side| drop(Generator::new(side, side).generate(1)));
    row("four moves, `braided`", LARGE, |side| grid("braided", side), solve);
    row("four moves, `rooms`", LARGE, |side| grid("rooms", side), solve);
    row("eight moves, `braided`", SMALL, |side| with_diagonals(grid("braided", side)), solve);
    row("costs 1 to 9", SMALL, weighted, solve);
    row("one break", SMALL, |side| with_a_break(grid("braided", side)), solve);
    row("8 levers", SMALL, |side| level(side, 8, 0), solve);
    row("8 keys", SMALL, |side| level(side, 0, 8), solve);
    row(
        "`check`, 8 keys",
        SMALL,
        |side| level(side, 0, 8),
        |maze| assert!(maze.check().expect("a check").is_sound()),
    );
    row(
        "`distances`",
        SMALL,
        |side| grid("braided", side),
        |maze| assert!(maze.distances().expect("costs").max().is_some()),
    );
    for algorithm in [Algorithm::Backtrack, Algorithm::Bfs, Algorithm::Astar] {
        row(
            &format!("`{algorithm}`, `braided`"),
            SMALL,
            |side| grid("braided", side),
            |maze| {
                assert!(
                    Solver::new(maze).algorithm(algorithm).solve().expect("an answer").is_solved()
                );
            },
        );
    }
    Ok(())
}

fn smallest() -> std::io::Result<()> {
    let maze: Maze = LEVER.parse().expect("a maze");
    let solve = |maze: &Maze| {
        assert_eq!(maze.solve().expect("an answer").route().map(|route| route.steps()), Some(16))
    };
    let call = median(10_001, || timed(|| solve(&maze)).1);
    let from_text = median(10_001, || timed(|| solve(&LEVER.parse().expect("a maze"))).1);
    let mut file = tempfile::NamedTempFile::new()?;
    file.write_all(LEVER.as_bytes())?;
    let process = median(101, || {
        let (output, time) = timed_process(mazeway().arg("solve").arg(file.path()));
        assert!(output.status.success());
        time
    });
    let [call, from_text] = [call, from_text].map(|time| millis(time) * 1e3);
    let process = millis(process);
    println!(
        "5×5 with a lever: {call:.1} µs a call, {from_text:.1} µs from text, {process:.1} ms a process\n"
    );
    Ok(())
}

fn row<T>(job: &str, sides: [usize; 2], make: impl Fn(usize) -> T, work: impl Fn(&T)) {
    let [small, large] =
        sides.map(make).map(|input| millis(median(3, || timed(|| work(&input)).1)));
    println!(
        "| {job} | {}, {} | {small:.1} | {large:.1} | {:.1} |",
        sides[0],
        sides[1],
        large / small
    );
}

fn median(runs: usize, run: impl Fn() -> Duration) -> Duration {
    let mut times: Vec<Duration> = (0..runs).map(|_| run()).collect();
    times.sort_unstable();
    times[runs / 2]
}

fn grid(kind: &str, side: usize) -> Maze {
    String::from_utf8_lossy(&grids::make(kind, side, 1)).parse().expect("a maze")
}

fn level(side: usize, levers: usize, keys: usize) -> Maze {
    let mut generator = Generator::new(side, side);
    generator
        .algorithm(GeneratorAlgorithm::Kruskal)
        .levers(levers)
        .keys(keys)
        .generate(1)
        .expect("a level")
}

fn with_diagonals(mut maze: Maze) -> Maze {
    maze.rules_mut().diagonal = true;
    maze
}

fn with_a_break(mut maze: Maze) -> Maze {
    maze.rules_mut().breaks = 1;
    maze
}

fn weighted(side: usize) -> Maze {
    let (mut maze, mut rng) = (Maze::new(side, side).expect("a size"), Rng(1));
    for index in 0..side * side {
        maze.set_cell((index / side, index % side), Cell::Cost(1 + rng.below(9) as u16))
            .expect("a cell");
    }
    maze.set_default_ends();
    maze
}
