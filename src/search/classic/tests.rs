use super::*;
use crate::error::ErrorKind;
use crate::grid::{Direction, Pos};
use crate::maze::{Cell, Corners, DiagonalCost, Maze};
use crate::progress::Progress;
use crate::search::reference::{Dice, best_cost, winning_cost};
use crate::solver::Solver;

/// A small maze with a random few of the rules in play.
pub(crate) fn mixed_maze(dice: &mut Dice) -> Maze {
    let (rows, cols, walls) = (1 + dice.below(7), 2 + dice.below(7), dice.pick(&[0, 15, 30]));
    let mut maze = dice.maze(rows, cols, walls);
    let name = |dice: &mut Dice| dice.pick(&["a", "b"]).to_owned();
    for kind in 0..5 {
        for _ in 0..dice.pick(&[0, 0, 0, 0, 1, 3]) {
            let cells = match kind {
                0 => vec![Cell::Lever],
                1 => vec![Cell::NumberedLever(dice.below(4) as u32)],
                2 => vec![Cell::Key(name(dice)), Cell::Door(name(dice))],
                3 => vec![Cell::Cost(2 + dice.below(8) as u16); 3],
                _ => vec![Cell::OneWay(dice.pick(&Direction::STRAIGHT)); 2],
            };
            cells.into_iter().for_each(|cell| maze.set_cell(dice.pos(&maze), cell).unwrap());
        }
    }
    for portal in &["@", "$"][..dice.pick(&[0, 0, 1, 2])] {
        let ends = [dice.pos(&maze), dice.pos(&maze)];
        if ends[0] != ends[1] && ends.iter().all(|&at| maze.feature(at).is_none()) {
            ends.iter().for_each(|&at| maze.set_cell(at, Cell::Portal((*portal).into())).unwrap());
        }
    }
    let starts: Vec<Pos> = (0..dice.pick(&[1, 1, 3])).map(|_| dice.pos(&maze)).collect();
    let exits: Vec<Pos> = (0..dice.pick(&[1, 1, 1, 3, 60])).map(|_| dice.pos(&maze)).collect();
    maze.set_starts(starts).unwrap();
    maze.set_exits(exits).unwrap();
    if dice.below(6) == 0 {
        for _ in 0..rows * cols / 2 {
            let at = dice.pos(&maze);
            let _ = maze.set_wall_between(at, at.moved(dice.pick(&Direction::STRAIGHT), 1), true);
        }
        return maze;
    }
    let rules = maze.rules_mut();
    rules.diagonal = dice.below(3) == 0;
    rules.diagonal_cost = dice.pick(&[DiagonalCost::Sqrt2, DiagonalCost::One]);
    rules.corners = dice.pick(&[Corners::Never, Corners::One, Corners::Both]);
    rules.spend_keys = dice.below(2) == 0;
    rules.breaks = dice.pick(&[0, 0, 0, 0, 1, 2]);
    maze
}

fn run(maze: &Maze, algorithm: Algorithm, order: &str) -> Result<Finding, Error> {
    let model = Model::new(maze).unwrap();
    let budget = Budget::new(100_000, &Progress::UNWATCHED, Default::default());
    search(&model, algorithm, order.parse()?, budget, |_| {})
}

#[test]
fn every_algorithm_agrees_with_the_reference_or_refuses() {
    let mut dice = Dice::new(1);
    let mut solved = [0; 8];
    for _ in 0..6000 {
        let maze = mixed_maze(&mut dice);
        let best = best_cost(&maze);
        for &algorithm in &Algorithm::ALL[1..] {
            let Ok(finding) = run(&maze, algorithm, dice.pick(&["ESWN", "NESW", "WENS"])) else {
                use Algorithm::{Astar, Dijkstra, Greedy};
                assert!(![Astar, Dijkstra, Greedy].contains(&algorithm), "{maze:?}");
                continue;
            };
            let cost = finding.route.map(|route| winning_cost(&maze, &route.walk));
            assert_eq!(cost.is_some(), best.is_some(), "{algorithm} on {maze:?}");
            assert!(cost == best || !finding.optimal, "{algorithm} on {maze:?}");
            solved[algorithm as usize] += usize::from(cost.is_some());
        }
    }
    assert!(solved[1..].iter().all(|&count| count > 500), "{solved:?}");
}

/// The recursive method, as a textbook gives it.
fn recurse(marks: &mut [Vec<u8>], at: Pos, exit: Pos, order: Order) -> bool {
    if marks.get(at.row).and_then(|row| row.get(at.col)) != Some(&0) {
        return false;
    }
    marks[at.row][at.col] = 3;
    if at == exit || order.0.iter().any(|&way| recurse(marks, at.moved(way, 1), exit, order)) {
        return true;
    }
    marks[at.row][at.col] = 2;
    false
}

#[test]
fn backtracking_marks_as_the_recursive_method_does() {
    let mut dice = Dice::new(2);
    for _ in 0..3000 {
        let (rows, cols) = (1 + dice.below(12), 1 + dice.below(12));
        let maze = dice.maze(rows, cols, 28);
        let order: Order = dice.pick(&["ESWN", "NESW", "LURD", "SNWE"]).parse().unwrap();
        let mut expected: Vec<Vec<u8>> = (0..rows)
            .map(|row| (0..cols).map(|col| u8::from(!maze.is_floor(Pos::new(row, col)))).collect())
            .collect();
        let found = recurse(&mut expected, maze.starts()[0], maze.exits()[0], order);
        let marks = Solver::new(&maze).order(order).marks().unwrap();
        let got: Vec<Vec<u8>> = (0..rows).map(|row| marks.row(row).collect()).collect();
        assert_eq!(got, expected);
        assert_eq!(marks.solution().is_solved(), found);
        assert!(!marks.solution().is_optimal());
        let visited = expected.concat().iter().filter(|&&mark| mark >= 2).count();
        assert_eq!(marks.solution().visited(), Some(visited));
    }
}

fn open_maze(rows: usize, cols: usize, exit: (usize, usize)) -> Maze {
    let mut maze = Maze::new(rows, cols).unwrap();
    maze.set_starts([(0, 0)]).unwrap();
    maze.set_exits([exit]).unwrap();
    maze
}

#[test]
fn breadth_first_marks_on_queueing_and_stops_on_taking_the_target() {
    let marks = Solver::new(&open_maze(3, 3, (1, 0))).algorithm(Algorithm::Bfs).marks().unwrap();
    let rows: Vec<Vec<u8>> = (0..3).map(|row| marks.row(row).collect()).collect();
    assert_eq!(rows, [[3, 2, 2], [3, 2, 0], [0, 0, 0]]);
}

#[test]
fn a_route_of_ten_million_cells_needs_no_stack() {
    let side = 4501;
    let gap = |row: usize| if row % 4 == 1 { side - 1 } else { 0 };
    let mut maze =
        Maze::from_walls(side, side, |at| at.row % 2 == 1 && at.col != gap(at.row)).unwrap();
    maze.set_starts([(0, 0)]).unwrap();
    maze.set_exits([(side - 1, side - 1)]).unwrap();
    let walk = run(&maze, Algorithm::Backtrack, "ESWN").unwrap().route.unwrap().walk;
    assert_eq!(walk.steps() + 1, maze.floor().count());
    assert!(walk.steps() > 10_000_000);
}

#[test]
fn the_estimate_spares_astar_most_of_an_open_field() {
    let maze = open_maze(30, 30, (29, 29));
    assert_eq!(run(&maze, Algorithm::Dijkstra, "ESWN").unwrap().visited, 900);
    assert!(run(&maze, Algorithm::Astar, "ESWN").unwrap().visited < 120);
}

#[test]
fn searches_stop_at_the_state_limit_and_on_a_cancel() {
    let mut maze = open_maze(200, 200, (199, 199));
    for &algorithm in &[Algorithm::Bfs, Algorithm::Bidirectional, Algorithm::Dijkstra] {
        let progress = Progress::new();
        let mut solver = Solver::new(&maze);
        let stopped = solver.algorithm(algorithm).progress(&progress).trace(|_| progress.cancel());
        assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Cancelled);
    }
    (1..6).for_each(|col| maze.set_cell((9, col), Cell::Lever).unwrap());
    assert_eq!(run(&maze, Algorithm::Bfs, "ESWN").err().unwrap().kind(), ErrorKind::Limit);
}
