use super::landmarks::Landmarks;
use super::{Guide, Index, Scratch, ranking, reduce, tree};
use crate::grid::Pos;
use crate::maze::{Cell, Maze, Route, Walk};
use crate::progress::Progress;
use crate::search::jump::tests::{assert_best, every_grid, landscape, serpent};
use crate::search::reference::Dice;
use crate::{ErrorKind, Prepared, Solver};

/// Checks both guides, under four moves and eight.
fn assert_all_best(mut maze: Maze, queries: &[[Pos; 2]]) {
    for diagonal in [false, true] {
        maze.rules_mut().diagonal = diagonal;
        let prepared = Prepared::new(&maze).unwrap();
        assert_eq!(prepared.engine(), "hub-labels");
        let mut router = prepared.router();

        let unwatched = &Progress::UNWATCHED;
        let (graph, joins) =
            reduce(maze.floor(), diagonal, usize::MAX, unwatched).unwrap().unwrap();
        let guide = Guide::Landmarks(Landmarks::new(&graph, unwatched).unwrap());
        let (by_landmarks, mut scratch) = (Index { graph, joins, guide }, Scratch::default());

        for &[start, exit] in queries {
            let cost = router.cost(start, exit).unwrap();
            let route = router.route(start, exit).unwrap();
            assert_eq!(route.map(Route::cost), cost);
            assert_best(&maze, &[start], &[exit], route);
            if maze.is_floor(start) && maze.is_floor(exit) {
                let mut walk = Walk::default();
                assert_eq!(by_landmarks.query([start, exit], &mut scratch, Some(&mut walk)), cost);
                let route = cost.map(|_| Route::plain(walk, maze.rules()));
                assert_best(&maze, &[start], &[exit], route.as_ref());
            }
        }
    }
}

#[test]
fn every_small_grid_matches_the_reference() {
    let queries = [[(0, 0), (2, 3)], [(2, 1), (0, 2)], [(1, 3), (1, 0)], [(1, 1), (1, 1)]];
    every_grid(3, 4).for_each(|maze| assert_all_best(maze, &queries.map(|q| q.map(Pos::from))));
}

#[test]
fn random_maps_match_the_reference() {
    let mut dice = Dice::new(4);
    for _ in 0..120 {
        let maze = landscape(&mut dice);
        let queries = [(); 8].map(|()| [dice.pos(&maze), dice.pos(&maze)]);
        assert_all_best(maze, &queries);
    }
}

#[test]
fn a_long_winding_route_matches_the_reference() {
    assert_all_best(serpent(&mut Dice::new(6)), &[[Pos::new(0, 0), Pos::new(118, 0)]]);
}

#[test]
fn the_longest_side_fits() {
    let mut maze = Maze::new(3, 65_536).unwrap();
    for at in [(0, 1), (1, 1), (1, 65_534), (2, 65_534)] {
        maze.set_cell(at, Cell::Wall).unwrap();
    }
    assert_all_best(maze, &[[Pos::new(0, 0), Pos::new(2, 65_535)]]);
}

#[test]
fn less_memory_means_a_lighter_method_and_the_same_answers() {
    let mut dice = Dice::new(5);
    let mut maze = dice.maze(100, 100, 10);
    maze.rules_mut().diagonal = true;
    let mut solver = Solver::new(&maze);
    for (budget, engine) in [(64 << 20, "hub-labels"), (3 << 20, "landmarks"), (1 << 16, "online")]
    {
        let prepared = Prepared::within(&maze, budget, &Progress::UNWATCHED).unwrap();
        assert_eq!(prepared.engine(), engine);
        assert_eq!(prepared.fallback().is_some(), engine == "online");
        assert!(prepared.bytes() <= budget);
        let mut router = prepared.router();
        for _ in 0..2000 {
            let (start, exit) = (dice.pos(&maze), dice.pos(&maze));
            let expected = solver.route(start, exit).unwrap().map(Route::cost);
            assert_eq!(router.cost(start, exit).unwrap(), expected);
        }
    }
}

#[test]
fn threads_do_not_change_the_labels() {
    let (maze, unwatched) = (Dice::new(7).maze(80, 80, 25), &Progress::UNWATCHED);
    let (graph, _) = reduce(maze.floor(), true, usize::MAX, unwatched).unwrap().unwrap();
    assert!(graph.len() > 2000);
    let label = || format!("{:?}", ranking::label(&graph, 64 << 20, unwatched).unwrap().unwrap());
    assert!(label() == tree::with_threads(&graph, label));
}

#[test]
fn rules_that_the_index_does_not_serve_fall_back_and_say_so() {
    type Change = fn(&mut Maze);
    let changes: [(Change, &str); 3] = [
        (|maze| maze.rules_mut().breaks = 1, "serves only"),
        (|maze| maze.set_cell((1, 1), Cell::Lever).unwrap(), "serves only"),
        (
            |maze| {
                maze.rules_mut().diagonal = false;
                maze.set_wall_between((0, 0), (1, 0), true).unwrap();
            },
            "between cells",
        ),
    ];
    for (change, reason) in changes {
        let mut maze: Maze = "S#E\n...\n...".parse().unwrap();
        maze.rules_mut().diagonal = true;
        change(&mut maze);
        let prepared = Prepared::new(&maze).unwrap();
        assert!(prepared.fallback().unwrap().contains(reason));
        let (start, exit) = (Pos::new(0, 0), Pos::new(2, 2));
        assert_best(&maze, &[start], &[exit], prepared.router().route(start, exit).unwrap());
    }
}

#[test]
fn a_point_outside_and_a_cancel_are_errors() {
    let maze: Maze = "S.E".parse().unwrap();
    let outside = Prepared::new(&maze).unwrap().router().cost((0, 0), (0, 3));
    assert_eq!(outside.unwrap_err().kind(), ErrorKind::Usage);
    let progress = Progress::new();
    progress.cancel();
    assert_eq!(Prepared::with_progress(&maze, &progress).unwrap_err().kind(), ErrorKind::Cancelled);
}
