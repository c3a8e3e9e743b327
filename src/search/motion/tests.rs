use crate::grid::Direction;
use crate::maze::{Cell, Maze, Minimise, Model, Movement, Route};
use crate::search::reference::{Dice, best_cost};
use crate::search::tuning::{Shortcuts, Tuning};

/// Solves seeded mazes under some rules, and holds each route to the reference and to `verify`.
#[track_caller]
fn assert_agrees(engine: &str, set_rules: impl Fn(&mut Maze, &mut Dice)) {
    let (mut dice, mut solved) = (Dice::new(1), 0);
    for round in 0..1500 {
        let (rows, cols) = if round % 30 == 0 {
            dice.pick(&[(12, 130), (132, 9), (6, 64)])
        } else {
            (6 * (1 + dice.below(3)), 1 + dice.below(18))
        };
        let walls = dice.pick(&[0, 10, 20, 35]);
        let mut maze = dice.maze(rows, cols, walls);
        set_rules(&mut maze, &mut dice);
        let tuning =
            Tuning { off: dice.pick(&[Shortcuts::empty(), Shortcuts::DIVE]), ..Tuning::default() };
        let mut solver = crate::Solver::new(&maze);
        // An earlier search must leave nothing behind.
        solver.tuning(tuning).route(dice.pos(&maze), dice.pos(&maze)).unwrap();
        let solution = solver.solve().unwrap();
        assert_eq!(solution.engine(), engine);
        assert_eq!(solution.route().map(|route| route.cost()), best_cost(&maze), "{maze}");
        if let Some(route) = solution.route() {
            assert!(maze.verify(route.path()).unwrap().is_optimal(), "{maze}");
            assert_eq!(route, &Route::found(&Model::new(&maze).unwrap(), &route.actions()));
            solved += 1;
        }
    }
    assert!(solved > 150, "{solved}");
}

fn fence_some(maze: &mut Maze, dice: &mut Dice) {
    for _ in 0..dice.pick(&[0, 0, maze.rows() * maze.cols() / 2]) {
        let at = dice.pos(maze);
        let _ = maze.set_wall_between(at, at.moved(dice.pick(&Direction::STRAIGHT), 1), true);
    }
}

#[test]
fn hexes_leaps_and_floors() {
    assert_agrees("strides", |maze, dice| {
        let rules = maze.rules_mut();
        rules.movement = dice.pick(&[Movement::Square, Movement::Hex, Movement::Knight]);
        rules.floors =
            dice.pick(&[2, 3, 6, 1, 1][..if rules.movement == Movement::Square { 3 } else { 5 }]);
    });
}

#[test]
fn turns() {
    assert_agrees("turns", |maze, dice| {
        fence_some(maze, dice);
        maze.set_starts([maze.starts()[0], dice.pos(maze)].into_iter().take(dice.pick(&[1, 2])))
            .unwrap();
        maze.rules_mut().turn_cost = dice.pick(&[1, 3, 1000, u32::MAX]);
        maze.rules_mut().facing = dice.pick(&[None, Some(Direction::East), Some(Direction::North)]);
    });
}

#[test]
fn slides() {
    assert_agrees("slides", |maze, dice| {
        maze.set_starts([maze.starts()[0], dice.pos(maze)].into_iter().take(dice.pick(&[1, 2])))
            .unwrap();
        maze.rules_mut().slide = true;
        maze.rules_mut().minimise = dice.pick(&[Minimise::Cost, Minimise::Moves]);
    });
}

#[test]
fn fires() {
    assert_agrees("flood", |maze, dice| {
        fence_some(maze, dice);
        (0..1 + dice.below(2)).for_each(|_| maze.set_cell(dice.pos(maze), Cell::Fire).unwrap());
    });
}
