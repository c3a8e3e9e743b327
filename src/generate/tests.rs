use super::*;
use crate::error::ErrorKind;
use crate::maze::Cell;
use crate::search::reference::{self, best_cost};
use crate::solver::Solver;

const PERFECT: &[GeneratorAlgorithm] = GeneratorAlgorithm::ALL.split_at(6).0;

fn exits_of(maze: &Maze, at: Pos) -> usize {
    Direction::STRAIGHT.iter().filter(|&&side| maze.is_floor(at.moved(side, 1))).count()
}

#[track_caller]
fn assert_connected(maze: &Maze) {
    let mut open = Maze::from_floor(maze.floor().clone()).unwrap();
    open.set_starts([(1, 1)]).unwrap();
    open.set_exits([(0, 0)]).unwrap();
    let marks = Solver::new(&open).marks().unwrap();
    assert_eq!(marks.solution().visited(), Some(maze.floor().count()), "\n{maze}");
}

#[test]
fn perfect_mazes_are_trees_that_fill_the_grid() {
    let mut dice = reference::Dice::new(1);
    for seed in 0..600 {
        let (rows, cols) = (3 + dice.below(20), 5 + dice.below(70));
        let (rows, cols) = dice.pick(&[(rows, cols), (cols, rows)]);
        let maze = Generator::new(rows, cols).algorithm(dice.pick(PERFECT)).generate(seed).unwrap();
        assert_eq!((maze.rows(), maze.cols()), (rows, cols));
        assert_eq!(maze.floor().count(), 2 * ((rows - 1) / 2) * ((cols - 1) / 2) - 1);
        assert_connected(&maze);
    }
}

#[test]
fn wilson_gives_each_maze_as_often() {
    let mut counts = std::collections::HashMap::new();
    for seed in 0..6000 {
        let maze = Generator::new(5, 7).algorithm(GeneratorAlgorithm::Wilson).generate(seed);
        *counts.entry(maze.unwrap().to_string()).or_insert(0) += 1;
    }
    // Two rows of three rooms have 15 spanning trees.
    assert_eq!(counts.len(), 15);
    assert!(counts.values().all(|count| (330..470).contains(count)), "{counts:?}");
}

#[test]
fn braiding_removes_its_share_of_dead_ends() {
    for &algorithm in PERFECT {
        let dead_ends = [0.0, 0.5, 1.0].map(|braid| {
            let maze =
                Generator::new(61, 61).algorithm(algorithm).braid(braid).generate(1).unwrap();
            maze.floor().ones().filter(|&at| exits_of(&maze, at) == 1).count()
        });
        assert!((dead_ends[0] / 4..dead_ends[0] * 2 / 3).contains(&dead_ends[1]), "{dead_ends:?}");
        assert_eq!(dead_ends[2], 0);
    }
}

#[test]
fn noise_has_about_its_density_of_walls() {
    for density in [0.0, 0.15, 0.3] {
        let mut generator = Generator::new(102, 102);
        let maze =
            generator.algorithm(GeneratorAlgorithm::Noise).density(density).generate(1).unwrap();
        assert!((1.0 - maze.floor().count() as f64 / 1e4 - density).abs() < 0.03, "{density}");
    }
}

#[test]
fn levels_can_be_won_need_every_key_and_never_trap() {
    let (mut dice, mut made) = (reference::Dice::new(2), 0);
    for seed in 0..700 {
        let (algorithm, keys, levers) =
            (dice.pick(GeneratorAlgorithm::ALL), dice.below(5), dice.below(4));
        let mut generator = Generator::new(3 + dice.below(24), 5 + dice.below(24));
        if PERFECT.contains(&algorithm) {
            generator.braid(dice.pick(&[0.0, 0.4, 1.0]));
        }
        let level = match generator.algorithm(algorithm).keys(keys).levers(levers).generate(seed) {
            Ok(level) => level,
            Err(error) => {
                assert!(error.message().contains("too small"), "{error}");
                continue;
            }
        };
        made += 1;
        assert_connected(&level);
        assert_eq!(level.features().len(), 2 * keys + levers);
        let check = level.check().unwrap();
        assert!(check.is_sound() && check.unreachable().is_empty(), "{check}\n{level}");
        assert_eq!(check.cost(), best_cost(&level));
        assert_eq!(level.to_string().parse().as_ref(), Ok(&level));
        for (at, _) in level.features().filter(|(_, cell)| matches!(cell, Cell::Key(_))) {
            let mut without = level.clone();
            without.set_cell(at, Cell::Floor).unwrap();
            assert_eq!(best_cost(&without), None, "\n{level}");
        }
    }
    assert!(made > 600);
}

#[test]
fn line_art_is_the_same_maze_at_half_the_size() {
    for &algorithm in PERFECT {
        let mut generator = Generator::new(15, 23);
        let blocks =
            generator.algorithm(algorithm).braid(0.3).keys(3).levers(2).generate(5).unwrap();
        let lines = generator.line_art(true).generate(5).unwrap();
        assert_eq!(lines.features().len(), 8);
        assert_eq!(lines.to_string().parse().as_ref(), Ok(&lines));
        for room in lines.floor().ones() {
            assert_eq!(lines.cell(room), blocks.cell(cell_of(room)));
            for side in Direction::STRAIGHT {
                let open = blocks.is_floor(cell_of(room).moved(side, 1));
                assert_eq!(lines.open_side(room, side).is_some(), open);
            }
        }
    }
}

#[test]
fn what_cannot_be_made_is_refused() {
    let kind = |generator: &Generator| generator.generate(0).unwrap_err().kind();
    let usual = || Generator::new(11, 11);
    assert_eq!(kind(&Generator::new(4, 4)), ErrorKind::Usage);
    assert_eq!(kind(&Generator::new(70_000, 9)), ErrorKind::Limit);
    assert_eq!(kind(usual().braid(f64::NAN)), ErrorKind::Usage);
    assert_eq!(kind(usual().keys(20)), ErrorKind::Limit);
    assert_eq!(kind(usual().levers(21)), ErrorKind::Limit);
    assert_eq!(kind(usual().algorithm(GeneratorAlgorithm::Caves).line_art(true)), ErrorKind::Usage);
    assert_eq!(kind(Generator::new(3, 5).levers(2)), ErrorKind::Usage);
}

/// These digests are a promise to users. A change that alters one is a fault in that change.
#[test]
fn seeds_keep_their_mazes() {
    let digests: Vec<(&str, u64)> = (GeneratorAlgorithm::ALL.iter())
        .map(|&algorithm| {
            let mut text = String::new();
            for (rows, cols, seed) in [(3, 9, 0), (21, 31, 1), (70, 133, u64::MAX)] {
                let mut generator = Generator::new(rows, cols);
                text += &generator.algorithm(algorithm).generate(seed).unwrap().to_string();
                generator.braid(if PERFECT.contains(&algorithm) { 0.3 } else { 0.0 });
                text += &generator.keys(rows / 5).levers(2).generate(seed).unwrap().to_string();
            }
            let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            (algorithm.name(), text.bytes().fold(0xcbf2_9ce4_8422_2325, fnv))
        })
        .collect();
    assert_eq!(
        digests,
        [
            ("backtracker", 1580754377051567740),
            ("kruskal", 16720404504708979994),
            ("prim", 5973396848430009162),
            ("wilson", 14948266239441652026),
            ("eller", 17862982090089171447),
            ("division", 3590420781083267033),
            ("caves", 4999373738101505513),
            ("noise", 6645414397854915750)
        ]
    );
}
