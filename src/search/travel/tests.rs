use crate::grid::Direction::{self, East, North};
use crate::grid::Pos;
use crate::maze::{Cell, Corners, DiagonalCost, Maze, Model, Movement, Route, Wrap};
use crate::search::reference::{Dice, best_cost};
use crate::{Prepared, Solver};

fn any_cell(dice: &mut Dice, is_plain_grid: bool) -> Cell {
    let name = dice.pick(&["a", "b"]).to_owned();
    match dice.below(if is_plain_grid { 24 } else { 22 }) {
        0..4 => Cell::Wall,
        4..8 => Cell::Floor,
        8..13 => Cell::Cost(dice.pick(&[2, 2, 3, 5, 9, 3000, 65_535])),
        13 => Cell::Key(name),
        14 => Cell::Door(name),
        15 => Cell::OneWay(dice.pick(&Direction::STRAIGHT)),
        16 | 17 => Cell::Hub(name),
        18 => Cell::Stairs,
        19 => Cell::Joined(vec![Cell::Cost(dice.pick(&[0, 4])), Cell::Door(name)]),
        20 => dice.pick(&[Cell::Gate(name.clone()), Cell::Switch(name)]),
        21 => Cell::Timed(vec![false, true]),
        22 => Cell::Ice,
        _ => Cell::Conveyor(dice.pick(&[East, North])),
    }
}

fn set_any_rules(maze: &mut Maze, dice: &mut Dice) {
    let rules = maze.rules_mut();
    match dice.below(6) {
        0 | 1 => rules.diagonal = true,
        2 => rules.movement = dice.pick(&[Movement::Hex, Movement::Knight]),
        _ => {}
    }
    rules.corners = dice.pick(&[Corners::Never, Corners::One, Corners::Both]);
    rules.diagonal_cost = dice.pick(&[DiagonalCost::Sqrt2, DiagonalCost::Sqrt2, DiagonalCost::One]);
    rules.wrap = if dice.below(6) == 0 { Wrap::Both } else { Wrap::None };
    (rules.floors, rules.size) = (dice.pick(&[1, 1, 1, 1, 2]), dice.pick(&[1, 1, 1, 1, 2]));
    (rules.within, rules.spend_keys) = (dice.pick(&[0, 0, 0, 1, 3]), dice.below(3) == 0);
    maze.set_hold(dice.pick(&[None, Some("a")]));
}

#[track_caller]
fn assert_best(maze: &Maze, [start, exit]: [Pos; 2], route: Option<&Route>) {
    let mut level = maze.clone();
    level.set_starts([start]).unwrap();
    level.set_exits([exit]).unwrap();
    assert_eq!(route.map(Route::cost), best_cost(&level), "{level}");
    if let Some(route) = route {
        let model = Model::new(&level).unwrap();
        let (replayed, last) = Route::play(&model, &route.actions()).unwrap();
        assert!(*route == replayed && route.start() == start && model.is_won(&last), "{level}");
    }
}

#[test]
fn the_players_routes_are_cheapest_as_the_maze_changes() {
    let (mut dice, mut served) = (Dice::new(1), 0);
    for round in 0..1200 {
        // The large ones span several blocks of a chart.
        let large = dice.pick(&[(4, 140), (70, 5)]);
        let small = (2 + 2 * dice.below(5), 1 + dice.below(12));
        let ((rows, cols), walls) = (if round % 10 == 0 { large } else { small }, dice.below(20));
        let mut maze = dice.maze(rows, cols, walls);
        set_any_rules(&mut maze, &mut dice);
        for _ in 0..dice.pick(&[0, 0, 0, rows * cols / 3]) {
            let (at, mut fenced) = (dice.pos(&maze), maze.clone());
            let _ = fenced.set_wall_between(at, at.moved(dice.pick(&[East, North]), 1), true);
            maze = if fenced.check_rules().is_ok() { fenced } else { maze };
        }
        let mut icy = maze.clone();
        icy.set_cell((0, 0), Cell::Ice).unwrap();
        let mut solver = Solver::new(&maze);
        for _ in 0..6 {
            for _ in 0..dice.below(6) {
                let cell = any_cell(&mut dice, icy.check_rules().is_ok());
                solver.set_cell(dice.pos(&maze), cell).unwrap();
            }
            let ends = [dice.pos(&maze), dice.pos(&maze)];
            let solution = solver.solve_between(ends[0], ends[1]).unwrap();
            assert_best(solver.maze(), ends, solution.route());
            served += usize::from(solution.is_solved() && solution.engine() == "terrain");
        }
    }
    assert!(served > 2000, "{served}");
}

#[test]
fn landmarks_never_mislead() {
    let mut dice = Dice::new(2);
    for _ in 0..60 {
        let (rows, cols, walls) = (10 + dice.below(30), 30 + dice.below(30), dice.below(35));
        let mut maze = dice.maze(rows, cols, walls);
        let dearest = dice.pick(&[2, 9, 65_535]);
        for _ in 0..rows * cols / 3 {
            maze.set_cell(dice.pos(&maze), Cell::Cost(2 + dice.below(dearest - 1) as u16)).unwrap();
        }
        let (portal, name) = (|| Cell::Portal("p".into()), || "a".to_owned());
        let things =
            [Cell::OneWay(East), Cell::Key(name()), Cell::Door(name()), portal(), portal()];
        for (row, thing) in things.into_iter().enumerate().take(dice.pick(&[0, 3, 5])) {
            maze.set_cell((2 * row, dice.below(cols)), thing).unwrap();
        }
        let rules = maze.rules_mut();
        (rules.diagonal, rules.corners) =
            (dice.below(3) > 0, dice.pick(&[Corners::Never, Corners::Both]));
        rules.diagonal_cost =
            dice.pick(&[DiagonalCost::Sqrt2, DiagonalCost::Sqrt2, DiagonalCost::One]);
        let prepared = Prepared::new(&maze).unwrap();
        assert_eq!(prepared.engine(), "landmarks");
        let mut router = prepared.router();
        for _ in 0..12 {
            let ends = [dice.pos(&maze), dice.pos(&maze)];
            assert_best(&maze, ends, router.route(ends[0], ends[1]).unwrap());
        }
    }
}

#[test]
fn a_route_too_dear_for_a_chart_goes_to_another_engine() {
    let mut maze = Maze::from_costs(1, 65_536, &[65_535; 65_536]).unwrap();
    for diagonal in [false, true] {
        maze.rules_mut().diagonal = diagonal;
        let mut solver = Solver::new(&maze);
        assert_eq!(
            solver.route((0, 0), (0, 65_535)).unwrap().unwrap().cost(),
            (65_535 * 65_535).into()
        );
        let refusal = solver.travel(&crate::Trip::new((0, 0)).to((0, 65_535))).unwrap_err();
        assert_eq!(refusal.kind(), crate::ErrorKind::Limit);
    }
}
