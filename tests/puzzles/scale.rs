//! Levels that are large in one odd direction, the limits, and cancelling.

use mazeway::{Cell, Direction, ErrorKind, Maze, Pos, Progress, ReasonKind, Solver};

use crate::levels::Dice;

fn corridor(cells: impl IntoIterator<Item = Cell>) -> Maze {
    let cells: Vec<_> = cells.into_iter().collect();
    let mut maze = Maze::new(1, cells.len() + 2).unwrap();
    (1..).zip(cells).for_each(|(col, cell)| maze.set_cell((0, col), cell).unwrap());
    with_corner_ends(maze)
}

fn with_corner_ends(mut maze: Maze) -> Maze {
    maze.set_starts([(0, 0)]).unwrap();
    maze.set_exits([(maze.rows() - 1, maze.cols() - 1)]).unwrap();
    maze
}

fn key(name: usize) -> Cell {
    Cell::Key(name.to_string())
}

fn door(name: usize) -> Cell {
    Cell::Door(name.to_string())
}

fn steps(maze: &Maze) -> usize {
    maze.solve().unwrap().route().unwrap().steps()
}

/// A room with `keys` strewn about it, and then a passage through `doors` to the exit.
fn vault(keys: usize, doors: impl ExactSizeIterator<Item = Cell>) -> Maze {
    let mut maze =
        Maze::from_walls(30, 31 + doors.len(), |at| at.col >= 30 && at.row < 29).unwrap();
    let mut free: Vec<_> = (1..900).map(|cell| Pos::new(cell / 30, cell % 30)).collect();
    let mut dice = Dice::new(keys as u64);
    (0..keys).for_each(|name| {
        maze.set_cell(free.swap_remove(dice.below(free.len())), key(name)).unwrap()
    });
    (30..).zip(doors).for_each(|(col, door)| maze.set_cell((29, col), door).unwrap());
    with_corner_ends(maze)
}

#[test]
fn hundreds_of_keys_and_doors_in_a_chain() {
    for spend_keys in [false, true] {
        let mut maze =
            corridor((0..300).flat_map(|name| [key(name), key(name), door(name), door(name)]));
        maze.rules_mut().spend_keys = spend_keys;
        let check = maze.check().unwrap();
        assert_eq!((check.cost(), check.is_sound()), (Some(1201.into()), true));
        assert_eq!(maze.distances().unwrap().max(), Some(1201.into()));
        maze.set_cell((0, 1197), Cell::Floor).unwrap();
        let reason = maze.solve().unwrap().reason().map(|reason| (reason.kind(), reason.at()));
        assert_eq!(reason, spend_keys.then_some((ReasonKind::OutOfKeys, Some(Pos::new(0, 1200)))));
    }
}

#[test]
fn keys_that_do_not_matter_are_not_tried_in_every_order() {
    let maze = vault(100, [door(7)].into_iter());
    let mut hall =
        Maze::from_walls(131, 32, |at| maze.cell(at).is_none_or(|cell| cell == Cell::Wall))
            .unwrap();
    crate::oracle::positions(&maze)
        .for_each(|at| hall.set_cell(at, maze.cell(at).unwrap()).unwrap());
    // The other doors lead nowhere, one after another.
    (0..100).for_each(|name| hall.set_cell((30 + name, 0), door(name)).unwrap());
    hall.set_starts([(0, 0)]).unwrap();
    hall.set_exits([(29, 31)]).unwrap();
    let check = hall.check().unwrap();
    assert_eq!((check.cost(), check.is_sound()), (Some(60.into()), true));
}

#[test]
fn one_missing_key_among_a_hundred_is_found_without_trying_their_orders() {
    let solution = vault(100, (0..101).map(door)).solve().unwrap();
    assert_eq!(solution.reason().unwrap().at(), Some(Pos::new(29, 130)));
    assert_eq!(solution.reason().unwrap().reachable().unwrap().count(), 1000);
}

#[test]
fn a_thousand_numbered_levers() {
    let maze = corridor((0..1000).rev().map(Cell::NumberedLever));
    assert_eq!(steps(&maze), 1000 + 999 + 1000);
    assert!(maze.check().unwrap().is_sound());
    let locked = (0..200).rev().map(Cell::NumberedLever).chain([key(0), door(0)]);
    assert_eq!(steps(&corridor(locked)), 200 + 199 + 202);
}

#[test]
fn free_levers_have_no_limit_of_their_own() {
    // Every lever lies on the one way round the ring, and the exit beside the start.
    let mut ring = Maze::from_walls(3, 40, |at| at.row == 1 && (1..39).contains(&at.col)).unwrap();
    (0..20).for_each(|lever| ring.set_cell((lever % 2 * 2, 2 * lever + 1), Cell::Lever).unwrap());
    ring.set_starts([(0, 0)]).unwrap();
    ring.set_exits([(1, 0)]).unwrap();
    assert_eq!(steps(&ring), 81);
    ring.set_cell((0, 2), Cell::Lever).unwrap();
    assert_eq!(steps(&ring), 81);
}

/// A hall strewn with `count` levers, then a passage of these cells to the exit.
fn hall(count: usize, passage: &[Cell]) -> Maze {
    let mut maze = vault(0, passage.iter().cloned());
    let mut dice = Dice::new(1);
    for _ in 0..count {
        maze.set_cell((1 + dice.below(27), dice.below(30)), Cell::Lever).unwrap();
    }
    maze
}

#[test]
fn a_check_needs_no_best_order_of_hundreds_of_levers() {
    let check = |maze: &Maze| Solver::new(maze).max_states(100_000).check().unwrap();
    let mut maze = hall(200, &[Cell::Floor, Cell::OneWay(Direction::East)]);
    let trap = check(&maze);
    assert_eq!((trap.is_solvable(), trap.cost()), (true, None));
    assert_eq!((trap.softlock().unwrap().steps(), trap.is_softlock_shortest()), (61, true));
    assert!(!trap.solution().is_optimal());

    // This key lies beyond the exit, and is reached by sparing a lever.
    maze.set_cell((29, 31), key(0)).unwrap();
    maze.set_exits([(29, 30)]).unwrap();
    let sound = check(&maze);
    assert_eq!(sound.to_string(), "sound: it can be won, but the best order is out of reach");
    let svg = mazeway::Drawing::new(&maze).check(&sound).to_svg();
    assert!(svg.contains("A route that wins") && svg.contains("best order is out of reach"));

    maze.set_cell((0, 32), Cell::Lever).unwrap();
    assert_eq!(check(&maze).solution().reason().unwrap().at(), Some(Pos::new(0, 32)));
}

#[test]
fn keys_that_every_winner_needs_are_not_branched_on_before_a_one_way_cell() {
    let doors: Vec<_> = (0..40).map(door).chain([Cell::OneWay(Direction::East)]).collect();
    let check = Solver::new(&vault(40, doors.into_iter())).max_states(100_000).check().unwrap();
    assert!(check.is_sound() && check.cost().is_none());
}

#[test]
fn twelve_spent_keys_are_checked_in_few_states() {
    let mut maze: Maze = include_str!("../cases/twelve-spent-keys.txt").parse().unwrap();
    maze.rules_mut().spend_keys = true;
    let check = Solver::new(&maze).max_states(5_000_000).check().unwrap();
    assert_eq!(check.to_string(), "sound: the best route costs 108");
}

#[test]
fn a_cost_that_is_reset_gives_the_fast_engines_back() {
    for (diagonal, engine) in [(false, "flood"), (true, "jump")] {
        let mut maze = with_corner_ends(Maze::new(40, 40).unwrap());
        maze.rules_mut().diagonal = diagonal;
        let mut solver = Solver::new(&maze);
        for cell in [Cell::Cost(5), Cell::OneWay(Direction::East), key(0)] {
            solver.set_cell((5, 5), cell).unwrap();
            assert_ne!(solver.solve().unwrap().engine(), engine);
            solver.set_cell((5, 5), Cell::Floor).unwrap();
            assert_eq!(solver.solve().unwrap().engine(), engine);
        }
    }
}

#[test]
fn thousands_of_one_way_cells_and_portals() {
    let portal = |name: usize| Cell::Portal(name.to_string());
    let hop = |name| [Cell::OneWay(Direction::East), portal(name), Cell::Wall, portal(name)];
    let mut maze = corridor([key(0)].into_iter().chain((0..5000).flat_map(hop)).chain([door(0)]));
    assert_eq!(maze.check().unwrap().to_string(), "sound: the best route costs 15003");
    // Now the key lies behind the start, and the first arrow is the point of no return.
    maze.set_cell((0, 0), key(0)).unwrap();
    maze.set_cell((0, 1), Cell::Floor).unwrap();
    maze.set_starts([(0, 1)]).unwrap();
    assert_eq!(maze.check().unwrap().softlock().unwrap().steps(), 2);
}

#[test]
fn a_huge_number_of_breaks() {
    let mut dice = Dice::new(1);
    let mut maze = with_corner_ends(
        Maze::from_walls(300, 300, |at| (at.row + at.col) % 598 > 0 && dice.below(2) == 0).unwrap(),
    );
    maze.rules_mut().breaks = u32::MAX;
    assert_eq!(steps(&maze), 598);
    assert_eq!(maze.distances().unwrap().max(), Some(598.into()));
    // With a few breaks to spare there are many ways, and only the tolls keep the states few.
    maze.rules_mut().breaks = 0;
    let fewest = maze.solve().unwrap().reason().unwrap().walls().unwrap().len() as u32;
    let costs = [fewest - 1, fewest, fewest + 10].map(|breaks| {
        maze.rules_mut().breaks = breaks;
        let limit = if breaks > fewest { 200_000 } else { 5_000_000 };
        Solver::new(&maze).max_states(limit).solve().unwrap().route().map(|route| route.steps())
    });
    assert!(costs[0].is_none() && costs[1] > costs[2] && costs[2] >= Some(598), "{costs:?}");
    let mut thick = corridor(vec![Cell::Wall; 3]);
    thick.rules_mut().breaks = 100_000;
    assert_eq!(thick.check().unwrap().softlock().unwrap().steps(), 99_999);
}

#[test]
fn costs_past_four_billion_stay_exact() {
    let dear = || std::iter::repeat_n(Cell::Cost(65_535), 30_000);
    let mut maze =
        corridor(dear().chain([Cell::Lever, Cell::Lever]).chain(dear()).chain([Cell::Lever]));
    maze.set_exits([(0, 0)]).unwrap();
    let there = 60_000 * 65_535 + 3;
    assert_eq!(maze.solve().unwrap().route().unwrap().cost(), (2 * there).into());
}

#[test]
fn past_the_state_limit_there_is_a_refusal_and_no_guess() {
    let maze = vault(30, (0..30).map(door));
    let mut solver = Solver::new(&maze);
    solver.max_states(5000);
    for error in [
        solver.solve().unwrap_err(),
        solver.distances().unwrap_err(),
        solver.verify_moves("R").unwrap_err(),
    ] {
        assert_eq!(error.kind(), ErrorKind::Limit);
        assert!(error.message().ends_with("is past the limit of 5000"), "{error}");
    }
}

#[test]
fn a_search_under_way_can_be_cancelled() {
    let (maze, progress) = (vault(60, (0..60).map(door)), Progress::new());
    std::thread::scope(|scope| {
        let search = scope.spawn(|| Solver::new(&maze).progress(&progress).solve());
        while progress.fraction() == 0.0 && !search.is_finished() {
            std::thread::yield_now();
        }
        progress.cancel();
        assert_eq!(search.join().unwrap().unwrap_err().kind(), ErrorKind::Cancelled);
    });
    let mut solver = Solver::new(&corridor([key(0), door(0)]));
    solver.progress(&progress);
    let errors = [
        solver.check().err(),
        solver.distances().err(),
        solver.flow_field().err(),
        solver.verify_moves("R").err(),
    ];
    assert_eq!(
        errors.map(|error| error.map(|error| error.kind())),
        [Some(ErrorKind::Cancelled); 4]
    );
}
