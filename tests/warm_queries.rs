//! Games ask for routes every frame, so a warm solver or router must leave the allocator alone.

use mazeway::{
    Cell, Corners, DiagonalCost, Direction, Journey, Maze, Minimise, Movement, Mover, Pos,
    Prepared, Rules, Solver, Trip, Wrap,
};

const SIDE: usize = 80;

type Change = fn(&mut Rules);

fn pillars() -> Maze {
    let is_wall = |at: Pos| at.row % 4 == 1 && (at.col + at.row) % 7 < 3;
    let mut maze = Maze::from_walls(SIDE, SIDE, is_wall).unwrap();
    maze.rules_mut().diagonal = true;
    maze
}

/// Runs every query twice, and counts the allocations of the second time round.
fn allocations_once_warm(mut ask: impl FnMut(Pos, Pos) -> bool) -> u64 {
    let mut ask_all = || {
        for col in 0..SIDE {
            assert!(ask(Pos::new(0, col), Pos::new(SIDE - 1, col * 13 % SIDE)));
        }
    };
    ask_all();
    allocation_counter::measure(ask_all).count_total
}

#[test]
fn a_solver_does_not_allocate_even_as_walls_change() {
    for diagonal in [false, true] {
        let mut maze = pillars();
        maze.rules_mut().diagonal = diagonal;
        let mut solver = Solver::new(&maze);
        let count = allocations_once_warm(|start, exit| {
            solver.set_cell((40, start.col), Cell::Wall).unwrap();
            let found = solver.route(start, exit).unwrap().is_some();
            solver.set_cell((40, start.col), Cell::Floor).unwrap();
            found
        });
        assert_eq!(count, 0);
    }
}

#[test]
fn a_router_does_not_allocate() {
    let mut router = Prepared::new(&pillars()).unwrap().router();
    assert_eq!(
        allocations_once_warm(|start, exit| router.route(start, exit).unwrap().is_some()),
        0
    );
}

/// The pillars, with patches of mud, and a few things in a corner that few routes come to.
fn terrain(things: &[Cell]) -> Maze {
    let mut maze = pillars();
    for at in (0..SIDE * SIDE).step_by(7).map(|index| Pos::new(index / SIDE, index % SIDE)) {
        maze.set_cell(at, Cell::Cost([2, 5, 3000][at.col % 3])).unwrap();
    }
    for (place, thing) in things.iter().enumerate() {
        maze.set_cell((20 + 30 * place, 3), thing.clone()).unwrap();
    }
    maze
}

#[test]
fn nor_does_a_solver_on_terrain_under_other_rules() {
    let changes: [Change; 8] = [
        |_| {},
        |rules| rules.diagonal = false,
        |rules| rules.corners = Corners::Both,
        |rules| rules.diagonal_cost = DiagonalCost::One,
        |rules| (rules.diagonal, rules.movement) = (false, Movement::Hex),
        |rules| (rules.diagonal, rules.movement) = (false, Movement::Knight),
        |rules| rules.wrap = Wrap::Both,
        |rules| (rules.diagonal, rules.floors) = (false, 2),
    ];
    let portals = [Cell::Portal("p".into()), Cell::Portal("p".into())];
    let mazes = [pillars(), terrain(&[]), terrain(&[Cell::Door("a".into())]), terrain(&portals)];
    for (change, maze) in changes.iter().flat_map(|it| mazes.iter().map(move |maze| (it, maze))) {
        let mut maze = maze.clone();
        change(maze.rules_mut());
        let mut solver = Solver::new(&maze);
        let count = allocations_once_warm(|start, exit| {
            solver.set_cell((40, start.col), Cell::Wall).unwrap();
            solver.route(start, exit).unwrap().is_some()
                && solver.set_cell((40, start.col), Cell::Floor).is_ok()
        });
        assert_eq!(count, 0, "{:?}", maze.rules());
    }
}

#[test]
fn nor_with_a_lever_a_fire_or_ice_everywhere() {
    for (thing, slide) in [(Cell::Lever, false), (Cell::Fire, false), (Cell::Floor, true)] {
        let mut maze = pillars();
        maze.set_cell((40, 3), thing).unwrap();
        (maze.rules_mut().diagonal, maze.rules_mut().slide) = (false, slide);
        let mut solver = Solver::new(&maze);
        assert_eq!(allocations_once_warm(|start, exit| solver.route(start, exit).is_ok()), 0);
    }
}

#[test]
fn nor_where_it_matters_what_the_player_did_on_the_way() {
    let (key, door) = (Cell::Key("a".into()), Cell::Door("a".into()));
    let boxes = vec![Cell::Box; 9];
    let levels: [(Vec<Cell>, Change); 12] = [
        (vec![Cell::Lever, Cell::Lever, Cell::Lever], |_| {}),
        (vec![Cell::Lever, Cell::Lever], |rules| (rules.diagonal, rules.within) = (true, 2)),
        (vec![Cell::Lever, Cell::Lever], |rules| rules.size = 2),
        (vec![key.clone(), door.clone()], |_| {}),
        (vec![key, door], |rules| rules.collect_keys = true),
        (vec![Cell::Switch("s".into()), Cell::Gate("s".into())], |_| {}),
        (vec![Cell::Ice, Cell::Conveyor(Direction::South)], |_| {}),
        (vec![Cell::Patrol(Direction::East), Cell::Timed(vec![true, false])], |_| {}),
        (boxes, |rules| rules.minimise = Minimise::Moves),
        (vec![], |rules| rules.breaks = 3),
        (vec![], |rules| rules.turn_cost = 100),
        (vec![], |rules| rules.fewest_turns = true),
    ];
    for (things, change) in levels {
        let mut maze = Maze::from_walls(300, 300, |at| at.row % 7 == 3 && at.col % 9 == 5).unwrap();
        for (place, thing) in things.into_iter().enumerate() {
            maze.set_cell((6, 2 * place + 1), thing).unwrap();
        }
        change(maze.rules_mut());
        let mut solver = Solver::new(&maze);
        solver.smooth(maze.rules().size > 1);
        let count = allocations_once_warm(|start, exit| {
            solver.route((4, start.col % 8), (7, exit.col % 8)).unwrap().is_some()
        });
        assert_eq!(count, 0, "{:?}", maze.features().next().ok_or(maze.rules()));
    }
}

#[test]
fn nor_does_a_trip() {
    let mut solver = Solver::new(&terrain(&[Cell::Lever, Cell::Door("a".into())]));
    let movers = [Mover::new().avoids(5).hold("a"), Mover::new().size(2).pays_for_walls(2)];
    let units = [Pos::new(30, 30), Pos::new(31, 60), Pos::new(SIDE - 1, 0)];
    let count = allocations_once_warm(|start, exit| {
        let trip = Trip::new(start).mover(&movers[start.col % 2]).blocked(&units).smooth(true);
        solver.reach(&trip.max_cost(6.0)).unwrap().route(start);
        solver.travel(&trip.to(exit).within(1).nearest(true)).unwrap();
        let mut is_over =
            solver.travel(&trip.to_any(&units).budget(50)).unwrap() != Journey::Unfinished;
        while !is_over {
            is_over = solver.resume(500).unwrap() != Journey::Unfinished;
        }
        true
    });
    assert_eq!(count, 0);
}

#[test]
fn a_query_gives_the_same_route_whatever_was_asked_before() {
    let mut maze = Maze::new(3, 3).unwrap();
    maze.rules_mut().turn_cost = 1;
    let mut solver = Solver::new(&maze);
    let mut moves = || solver.route((0, 1), (1, 2)).unwrap().unwrap().moves().unwrap();
    let first = moves();
    (0..4).for_each(|_| assert_eq!(moves(), first));
}
