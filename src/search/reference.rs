//! The plain search that the engines are tested against, and seeded mazes to test them on.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::grid::Pos;
use crate::maze::{Actions, Cost, Maze, Model, Route, State, Walk};

/// The least cost of winning.
pub(crate) fn best_cost(maze: &Maze) -> Option<Cost> {
    let model = Model::new(maze).unwrap();
    by_cost(&model).find(|(_, state)| model.is_won(state)).map(|(cost, _)| cost)
}

/// The least cost of each cell, in reading order.
pub(crate) fn least_costs(model: &Model) -> Vec<Option<Cost>> {
    let mut costs = vec![None; model.maze().rows() * model.maze().cols()];
    by_cost(model).for_each(|(cost, it)| _ = costs[model.maze().index(it.at)].get_or_insert(cost));
    costs
}

/// Every state with its least cost, the cheapest first, by Dijkstra's search over whole states.
fn by_cost(model: &Model) -> impl Iterator<Item = (Cost, State)> {
    let begun = model.maze().starts().iter().filter_map(|&start| model.begin(start));
    let mut queue: BinaryHeap<_> = begun.map(|s| Reverse((Cost::ZERO, s.at, s.layer))).collect();
    let mut settled = HashSet::new();
    std::iter::from_fn(move || {
        let (cost, state) = std::iter::from_fn(|| queue.pop())
            .map(|Reverse((cost, at, layer))| (cost, State { at, layer }))
            .find(|(_, state)| settled.insert(state.clone()))?;
        for action in model.actions(state.at) {
            let mut next = state.clone();
            if let Ok(price) = model.play(&mut next, action) {
                queue.push(Reverse((cost + price, next.at, next.layer)));
            }
        }
        Some((cost, state))
    })
}

/// The cost of a walk, after asserting that it leaves from a start, is legal and wins.
#[track_caller]
pub(crate) fn winning_cost(maze: &Maze, walk: &Walk) -> Cost {
    let model = Model::new(maze).unwrap();
    assert!(maze.starts().contains(&walk.start()), "{} is no start", walk.start());
    let (route, last) = Route::play(&model, &Actions::of(walk)).expect("the walk is legal");
    assert_eq!(last.at, walk.end());
    assert!(model.is_won(&last), "the walk ends at {} without winning", last.at);
    route.cost()
}

pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub(crate) fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    pub(crate) fn pos(&mut self, maze: &Maze) -> Pos {
        Pos::new(self.below(maze.rows()), self.below(maze.cols()))
    }

    /// Scattered walls, and one start and one exit that may lie on them.
    pub(crate) fn maze(&mut self, rows: usize, cols: usize, wall_percent: usize) -> Maze {
        let mut maze = Maze::from_walls(rows, cols, |_| self.below(100) < wall_percent).unwrap();
        maze.set_starts([self.pos(&maze)]).unwrap();
        maze.set_exits([self.pos(&maze)]).unwrap();
        maze
    }
}
