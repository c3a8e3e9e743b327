//! Games ask for routes every frame, so a warm solver or router must leave the allocator alone.

use mazeway::{Cell, Maze, Pos, Prepared, Solver};

const SIDE: usize = 80;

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
