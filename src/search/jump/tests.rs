use super::lanes::Lanes;
use crate::grid::{Direction, Pos};
use crate::maze::{Cell, Maze, Route};
use crate::search::reference::{Dice, best_cost, winning_cost};
use crate::solver::Solver;

/// Sizes on both sides of a window's and a word's edge.
const SIDES: [usize; 12] = [1, 2, 5, 9, 30, 31, 32, 33, 62, 63, 65, 97];

/// Scattered walls with blocks and slanting bars on top, so that both short and long scans occur.
pub(crate) fn landscape(dice: &mut Dice) -> Maze {
    let (rows, cols) = (dice.pick(&SIDES), dice.pick(&SIDES));
    let wall_percent = dice.pick(&[0, 0, 1, 3, 10, 25, 40]);
    let mut maze = dice.maze(rows, cols, wall_percent);
    for _ in 0..dice.below(8) {
        let (corner, direction) = (dice.pos(&maze), dice.pick(&Direction::ALL));
        let (length, thickness) = (dice.below(50), 1 + dice.below(4));
        for (along, across) in (0..length).flat_map(|a| (0..thickness).map(move |b| (a, b))) {
            let at = corner.moved(direction, along).moved(Direction::East, across);
            if maze.contains(at) {
                maze.set_cell(at, Cell::Wall).unwrap();
            }
        }
    }
    maze.rules_mut().diagonal = true;
    maze
}

/// Every way of walling a grid of this size, with eight moves.
pub(crate) fn every_grid(rows: usize, cols: usize) -> impl Iterator<Item = Maze> {
    (0..1 << (rows * cols)).map(move |walls: u32| {
        let is_wall = |at: Pos| walls >> (at.row * cols + at.col) & 1 != 0;
        let mut maze = Maze::from_walls(rows, cols, is_wall).unwrap();
        maze.rules_mut().diagonal = true;
        maze
    })
}

/// Asserts that the route is legal and as cheap as the reference's, or that there is none.
#[track_caller]
pub(crate) fn assert_best(maze: &Maze, starts: &[Pos], exits: &[Pos], route: Option<&Route>) {
    let mut level = maze.clone();
    level.set_starts(starts.iter().copied()).unwrap();
    level.set_exits(exits.iter().copied()).unwrap();
    assert_eq!(route.map(Route::cost), best_cost(&level), "{starts:?} to {exits:?} in\n{level}");
    if let Some(route) = route {
        assert_eq!(winning_cost(&level, &route.walk), route.cost());
    }
}

#[test]
fn lanes_see_what_the_floor_holds() {
    let mut dice = Dice::new(1);
    for _ in 0..40 {
        let maze = landscape(&mut dice);
        let lanes = Lanes::new(maze.floor());
        for at in maze.floor().ones() {
            for (spot, direction) in lanes.spots(at).into_iter().zip(Direction::STRAIGHT) {
                let clear = (1..).take_while(|&steps| maze.is_floor(at.moved(direction, steps)));
                assert_eq!(lanes.clearance(spot, usize::MAX), clear.count());
                assert_eq!((lanes.pos(spot), lanes.cell(spot)), (at, maze.index(at)));
                assert_eq!(lanes.pos(lanes.turn_left(spot)), at);
                assert_eq!(lanes.pos(lanes.turn_right(spot)), at);
            }
        }
    }
}

#[test]
fn every_small_grid_matches_the_reference() {
    for maze in every_grid(3, 4) {
        let mut solver = Solver::new(&maze);
        for (start, exit) in
            [((0, 0), (2, 3)), ((2, 1), (0, 2)), ((1, 3), (1, 0)), ((1, 1), (1, 1))]
        {
            assert_best(&maze, &[start.into()], &[exit.into()], solver.route(start, exit).unwrap());
        }
    }
}

#[test]
fn routes_stay_best_while_walls_come_and_go() {
    let mut dice = Dice::new(2);
    for _ in 0..300 {
        let mut maze = landscape(&mut dice);
        let mut solver = Solver::new(&maze);
        for _ in 0..8 {
            let (start, exit) = (dice.pos(&maze), dice.pos(&maze));
            let route = solver.route(start, exit).unwrap();
            assert_best(&maze, &[start], &[exit], route);
            let on_route = route.and_then(|route| route.path().nth(route.steps() / 2));
            let opened = (0..4).map(|_| (dice.pos(&maze), Cell::Floor)).collect::<Vec<_>>();
            for (at, cell) in opened.into_iter().chain(on_route.map(|at| (at, Cell::Wall))) {
                maze.set_cell(at, cell.clone()).unwrap();
                solver.set_cell(at, cell).unwrap();
            }
        }
    }
}

#[test]
fn the_best_of_several_starts_and_exits_is_used() {
    let mut dice = Dice::new(3);
    for _ in 0..400 {
        let mut maze = landscape(&mut dice);
        let [starts, exits] =
            [(); 2].map(|()| (0..=dice.below(4)).map(|_| dice.pos(&maze)).collect::<Vec<_>>());
        maze.set_starts(starts).unwrap();
        maze.set_exits(exits).unwrap();
        let mut solver = Solver::new(&maze);
        let outcome = solver.search(maze.starts(), maze.exits()).unwrap();
        assert_eq!(outcome.engine, "jump");
        assert_best(&maze, maze.starts(), maze.exits(), outcome.found.then_some(&solver.route));
    }
}

/// A corridor three cells wide that winds from the top to the bottom, with a few walls in it.
pub(crate) fn serpent(dice: &mut Dice) -> Maze {
    let parts = |at: Pos| {
        at.row % 4 == 3 && !(at.col < 3 && at.row % 8 == 3 || at.col > 146 && at.row % 8 == 7)
    };
    let mut maze = Maze::from_walls(119, 150, |at| {
        parts(at) || at.col % 5 == 4 && at.row % 2 == 0 && dice.below(3) == 0
    })
    .unwrap();
    maze.rules_mut().diagonal = true;
    maze
}

#[test]
fn a_route_may_be_far_longer_than_the_frontier_has_buckets_for() {
    let maze = serpent(&mut Dice::new(6));
    let (mut solver, corners) = (Solver::new(&maze), [Pos::new(0, 0), Pos::new(118, 0)]);
    for [start, exit] in [corners, [corners[1], corners[0]]] {
        let route = solver.route(start, exit).unwrap();
        assert!(route.unwrap().steps() > 4000);
        assert_best(&maze, &[start], &[exit], route);
    }
}

#[test]
fn the_longest_side_fits() {
    for (rows, cols) in [(3, 65_536), (65_536, 3)] {
        let mut maze = Maze::new(rows, cols).unwrap();
        maze.set_cell((rows - 2, cols - 2), Cell::Wall).unwrap();
        maze.rules_mut().diagonal = true;
        let corners = [Pos::new(0, 0), Pos::new(rows - 1, cols - 1)];
        for [start, exit] in [corners, [corners[1], corners[0]]] {
            assert_best(&maze, &[start], &[exit], Solver::new(&maze).route(start, exit).unwrap());
        }
    }
}
