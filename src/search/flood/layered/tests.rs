use super::*;
use crate::grid::vector::portably;
use crate::grid::{BitPlane, Direction, Pos};
use crate::maze::{Cell, Maze, Route};
use crate::progress::Progress;
use crate::search::budget::MAX_STATES;
use crate::search::reference::{Dice, best_cost, least_costs, winning_cost};
use crate::search::tuning::Tuning;

/// A level of a few bitboards each way, with all that the flood serves.
fn level(dice: &mut Dice) -> Maze {
    let (rows, cols, walls) = (1 + dice.below(27), 2 + dice.below(27), dice.pick(&[0, 10, 30, 40]));
    let mut maze = dice.maze(rows, cols, walls);
    for _ in 0..dice.pick(&[0, 3, 30]) {
        maze.set_cell(dice.pos(&maze), Cell::OneWay(dice.pick(&Direction::STRAIGHT))).unwrap();
    }
    for _ in 0..dice.below(6) {
        let name = dice.pick(&["a", "b"]).to_owned();
        let things = [Cell::Key(name.clone()), Cell::Door(name), Cell::Lever];
        maze.set_cell(dice.pos(&maze), dice.pick(&things)).unwrap();
    }
    for name in ["p", "q"].into_iter().take(dice.pick(&[0, 0, 1, 2])) {
        let ends = [dice.pos(&maze), dice.pos(&maze)];
        if ends[0] != ends[1] && ends.iter().all(|&at| !maze.has_feature(at)) {
            ends.iter().for_each(|&at| maze.set_cell(at, Cell::Portal(name.into())).unwrap());
        }
    }
    maze.rules_mut().spend_keys = dice.below(4) == 0;
    let several = [dice.pos(&maze), dice.pos(&maze), dice.pos(&maze)];
    match dice.below(4) {
        0 => maze.set_starts(several).unwrap(),
        1 => maze.set_exits(several).unwrap(),
        _ => {}
    }
    match dice.below(4) {
        0 => maze.rules_mut().breaks = 1 + dice.below(3) as u32,
        1 => {
            for _ in 0..rows * cols / 3 {
                let at = dice.pos(&maze);
                let beside = at.moved(dice.pick(&Direction::STRAIGHT), 1);
                if maze.contains(beside) {
                    maze.set_wall_between(at, beside, true).unwrap();
                }
            }
        }
        _ => {}
    }
    maze
}

#[test]
fn routes_and_reach_are_those_of_a_plain_search() {
    let (mut dice, progress) = (Dice::new(1), Progress::UNWATCHED);
    let budget = Budget::new(MAX_STATES, &progress, Tuning::default());
    let (mut routes, mut dead_ends) = (0, 0);
    for round in 0..1500 {
        let maze = level(&mut dice);
        let model = Model::new(&maze).unwrap();
        let search = || serves(&model, budget).then(|| cheapest(&model, budget).unwrap()).flatten();
        if let Some(actions) = if round % 4 == 0 { portably(search) } else { search() } {
            let cost = actions.map(|it| winning_cost(&maze, &Route::found(&model, &it).walk));
            assert_eq!(cost, best_cost(&maze), "{maze}");
            *(if cost.is_some() { &mut routes } else { &mut dead_ends }) += 1;
        }

        assert!(serves_reach(&model, budget));
        let costs = least_costs(&Model::without(&maze, Needs::ALL_BUT_GROUND).unwrap());
        let is_reached = |at: Pos| costs[maze.index(at)].is_some();
        let expected = BitPlane::from_fn(maze.rows(), maze.cols(), is_reached);
        assert_eq!(reach(&model, maze.starts(), &progress).unwrap(), expected, "{maze}");
    }
    assert!(routes > 300 && dead_ends > 100, "{routes} and {dead_ends}");
}
