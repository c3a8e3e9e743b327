use super::{Flood, on_one_thread};
use crate::generate::{Generator, GeneratorAlgorithm};
use crate::grid::vector::portably;
use crate::grid::{Direction, Pos};
use crate::maze::{Cell, Maze, Walk};
use crate::progress::Progress;
use crate::search::reference::{Dice, best_cost, winning_cost};

const EDGE_SIZES: [usize; 13] = [1, 2, 3, 7, 8, 9, 15, 17, 63, 64, 65, 127, 130];

#[track_caller]
fn assert_agrees(flood: &mut Flood, maze: &Maze) {
    let mut walk = Walk::default();
    let found = flood.search(maze, maze.starts(), maze.exits(), &Progress::UNWATCHED, &mut walk);
    assert_eq!(found.unwrap().then(|| winning_cost(maze, &walk)), best_cost(maze), "{maze}");
}

fn scatter_ends(dice: &mut Dice, maze: &mut Maze, most: usize) {
    let mut ends = |maze: &Maze| (0..=dice.below(most)).map(|_| dice.pos(maze)).collect::<Vec<_>>();
    maze.set_starts(ends(maze)).unwrap();
    maze.set_exits(ends(maze)).unwrap();
}

/// Posts at one of the four phases, and about as many open gaps as it takes to get across.
fn lattice(dice: &mut Dice, rows: usize, cols: usize) -> Maze {
    let (down, right, gaps_shut) = (dice.below(2), dice.below(2), dice.pick(&[10, 35, 45]));
    Maze::from_walls(rows, cols, |at| match (at.row % 2 == down, at.col % 2 == right) {
        (true, true) => true,
        (false, false) => dice.below(100) < 2,
        _ => dice.below(100) < gaps_shut,
    })
    .unwrap()
}

#[test]
fn agrees_on_every_grid_up_to_four_by_four() {
    let (mut flood, mut dice) = (Flood::default(), Dice::new(1));
    for (rows, cols) in (0..16).map(|size| (size / 4 + 1, size % 4 + 1)) {
        for walls in 0..1u32 << (rows * cols) {
            let mut maze =
                Maze::from_walls(rows, cols, |at| walls >> (at.row * cols + at.col) & 1 != 0)
                    .unwrap();
            maze.set_starts([(0, 0)]).unwrap();
            maze.set_exits([(rows - 1, cols - 1)]).unwrap();
            assert_agrees(&mut flood, &maze);
            scatter_ends(&mut dice, &mut maze, 1);
            assert_agrees(&mut flood, &maze);
        }
    }
}

#[test]
fn agrees_around_word_and_bitboard_edges() {
    let (mut flood, mut dice) = (Flood::default(), Dice::new(2));
    for rows in EDGE_SIZES {
        for cols in EDGE_SIZES {
            for (wall_percent, most_ends) in [(0, 1), (10, 1), (30, 1), (38, 1), (38, 1), (38, 4)] {
                let mut maze = dice.maze(rows, cols, wall_percent);
                scatter_ends(&mut dice, &mut maze, most_ends);
                assert_agrees(&mut flood, &maze);
                let mut maze = lattice(&mut dice, rows, cols);
                scatter_ends(&mut dice, &mut maze, most_ends);
                assert_agrees(&mut flood, &maze);
            }
        }
    }
}

#[test]
fn agrees_where_walls_lie_between_cells() {
    let (mut flood, mut dice) = (Flood::default(), Dice::new(3));
    for round in 0..400 {
        let (rows, cols) = (dice.pick(&EDGE_SIZES), dice.pick(&EDGE_SIZES));
        let mut maze = dice.maze(rows, cols, 3);
        for _ in 0..rows * cols {
            let at = dice.pos(&maze);
            let beside = at.moved(dice.pick(&Direction::STRAIGHT), 1);
            if maze.contains(beside) {
                maze.set_wall_between(at, beside, true).unwrap();
            }
        }
        scatter_ends(&mut dice, &mut maze, 1 + round % 2 * 2);
        assert_agrees(&mut flood, &maze);
    }
}

#[test]
fn agrees_on_near_ends_in_a_large_maze() {
    let (mut flood, mut dice) = (Flood::default(), Dice::new(4));
    for round in 0..12 {
        let mut maze =
            if round % 2 == 0 { dice.maze(300, 420, 37) } else { lattice(&mut dice, 300, 420) };
        for _ in 0..25 {
            let start = dice.pos(&maze);
            let exit =
                (start.row.saturating_sub(dice.below(30)), (start.col + dice.below(30)).min(419));
            maze.set_starts([start]).unwrap();
            maze.set_exits([exit]).unwrap();
            assert_agrees(&mut flood, &maze);
        }
    }
}

#[test]
fn a_long_route_inside_the_window_does_not_hide_a_shorter_one_outside() {
    // A wall between the ends, with a way round 20 rows up and a winding one close by.
    let mut maze =
        Maze::from_walls(400, 400, |at| at.col == 200 && at.row != 180 && at.row != 210).unwrap();
    for col in 201..255 {
        maze.set_cell((209, col), Cell::Wall).unwrap();
    }
    maze.set_starts([Pos::new(200, 199)]).unwrap();
    maze.set_exits([Pos::new(200, 201)]).unwrap();
    assert_eq!(best_cost(&maze), Some(42.into()));
    assert_agrees(&mut Flood::default(), &maze);
}

#[test]
fn agrees_in_narrow_corridors() {
    let mut dice = Dice::new(5);
    let mut waves_ran = 0;
    for seed in 0..240 {
        let algorithm = dice.pick(&[GeneratorAlgorithm::Backtracker, GeneratorAlgorithm::Kruskal]);
        let (rows, cols) = (101 + 2 * dice.below(20), 121 + 2 * dice.below(10));
        let braid = dice.pick(&[0.0, 0.1, 0.5]);
        let mut maze =
            Generator::new(rows, cols).algorithm(algorithm).braid(braid).generate(seed).unwrap();
        for _ in 0..dice.below(6) {
            maze.set_cell(dice.pos(&maze), Cell::Wall).unwrap();
        }
        if seed % 3 > 0 {
            // Ends on junction cells, and then on the gaps beside them.
            let right = dice.below(2);
            let mut ends = |top: usize| -> Vec<(usize, usize)> {
                let count = 1 + dice.below(3);
                (0..count)
                    .map(|_| (top + 2 * dice.below(8), 1 + right + 2 * dice.below(cols / 2 - 1)))
                    .collect()
            };
            maze.set_starts(ends(1)).unwrap();
            maze.set_exits(ends(rows - 16)).unwrap();
        }
        let mut flood = Flood::default();
        assert_agrees(&mut flood, &maze);
        waves_ran += usize::from(flood.searcher.waves.ends[0].reached > 0);
    }
    assert!(waves_ran > 80, "only {waves_ran} mazes tested the waves");
}

#[test]
fn large_searches_give_one_route_with_or_without_vectors_and_threads() {
    let mut scattered = Dice::new(6).maze(900, 900, 0);
    let mut dice = Dice::new(7);
    for _ in 0..380_000 {
        scattered.set_cell((1 + dice.below(898), dice.below(900)), Cell::Wall).unwrap();
    }
    scattered.set_starts([(0, 0)]).unwrap();
    scattered.set_exits([(899, 899)]).unwrap();
    for maze in [scattered, Generator::new(1101, 1101).braid(0.3).generate(1).unwrap()] {
        assert_agrees(&mut Flood::default(), &maze);
        let route = || maze.solve().unwrap().route().unwrap().clone();
        assert_eq!(route(), on_one_thread(|| portably(route)));
    }
}
