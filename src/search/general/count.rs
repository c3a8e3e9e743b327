//! How many cheapest routes there are. The moves that lie on any form a graph without cycles,
//! unless some cost nothing, and its paths are counted in topological order.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::best_first::{BestFirst, Next};
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::maze::{Action, Cost, Model, State};
use crate::search::budget::{Budget, map_bytes};
use crate::search::heuristic::Heuristic;
use crate::search::interner::Interner;

/// The states that cost no more than the best route, each with its least cost.
struct Graph<'a> {
    model: &'a Model,
    layers: Interner,
    numbers: FxHashMap<(u32, Pos), u32>,
    nodes: Vec<(u32, Pos, Cost)>,
    state: State,
}

impl Graph<'_> {
    fn load(&mut self, node: u32) -> &mut State {
        let (layer, at, _) = self.nodes[node as usize];
        self.state.set(at, self.layers.get(layer));
        &mut self.state
    }

    fn find(&mut self) -> Option<u32> {
        self.numbers.get(&(self.layers.number(&self.state.layer), self.state.at)).copied()
    }

    /// The moves that lead on from a node at no more than the least cost. Play ends on winning.
    fn tight_moves(&mut self, node: u32) -> Vec<(u32, Action)> {
        let (model, (_, at, cost)) = (self.model, self.nodes[node as usize]);
        let mut moves: Vec<(u32, Action)> = Vec::new();
        if model.is_won(self.load(node)) {
            return moves;
        }
        for action in model.actions(at) {
            if let Ok(price) = model.play(self.load(node), action)
                && let Some(next) = self.find()
                && self.nodes[next as usize].2 == cost + price
            {
                // Between twins that are neighbours, a step and a jump are the same route.
                let is_twin = |&(other, by): &(u32, Action)| {
                    other == next && model.aim(at, by) == model.aim(at, action)
                };
                if !moves.iter().take(model.topology().ways().len()).any(is_twin) {
                    moves.push((next, action));
                }
            }
        }
        moves
    }
}

/// The number of routes that cost `best`, and the number of cells that lie on any.
pub(crate) fn count_routes(
    model: &Model,
    best: Cost,
    budget: Budget,
) -> Result<(BigUint, usize), Error> {
    let (maze, state) = (model.maze(), model.blank());
    let (layers, numbers) = (Interner::new(state.layer.len()), FxHashMap::default());
    let mut graph = Graph { model, layers, numbers, nodes: Vec::new(), state };
    let (heuristic, mut wins) = (Heuristic::new(model, maze.exits()), Vec::new());
    BestFirst::by_cost(model, budget).guided(&heuristic).with_every_state().run(
        |state, cost| {
            if cost + heuristic.rest(state.at, Some(&state.layer)) > best {
                return Ok(Next::Stop);
            }
            let (layer, node) = (graph.layers.number(&state.layer), graph.nodes.len() as u32);
            graph.numbers.insert((layer, state.at), node);
            graph.nodes.push((layer, state.at, cost));
            budget.check(
                graph.nodes.len(),
                map_bytes(&graph.numbers) + 4 * size_of_val(&graph.nodes[..]),
            )?;
            let is_won = model.is_won(state);
            wins.extend(is_won.then_some(node));
            Ok(if is_won || model.is_lost(&state.layer) { Next::Skip } else { Next::Expand })
        },
    )?;

    let count = graph.nodes.len();
    let mut into: Vec<(u32, u32)> = Vec::new();
    for node in 0..count as u32 {
        into.extend(graph.tight_moves(node).into_iter().map(|(next, _)| (next, node)));
        budget.check(count, 2 * size_of_val(&into[..]))?;
    }
    into.sort_unstable();
    let before = |node: u32| {
        let edges = &into[into.partition_point(|edge| edge.0 < node)..];
        edges.iter().take_while(move |edge| edge.0 == node).map(|edge| edge.1)
    };
    // For each node, how many of its moves lead on to a win.
    let (mut onward, mut pending) = (vec![0_u32; count], wins.clone());
    while let Some(node) = pending.pop() {
        for from in before(node) {
            onward[from as usize] += 1;
            pending.extend((onward[from as usize] == 1).then_some(from));
        }
    }

    let mut cells = BitPlane::empty(maze.rows(), maze.cols());
    let mut routes: FxHashMap<u32, BigUint> = wins.iter().map(|&win| (win, 1_u8.into())).collect();
    let (mut is_counted, mut total) = (vec![false; count], BigUint::ZERO);
    // First in, first out: then only a narrow band of these long numbers is held at a time.
    let mut ready = std::collections::VecDeque::from(wins);
    while let Some(node) = ready.pop_front() {
        budget.progress.check()?;
        let from_here = routes.remove(&node).expect("every move from it has been counted");
        is_counted[node as usize] = true;
        let at = graph.nodes[node as usize].1;
        cells.set(at, true);
        for (_, action) in
            graph.tight_moves(node).into_iter().filter(|&(next, _)| is_counted[next as usize])
        {
            let passed = |_, state: &State| cells.set(state.at, true);
            model.play_watched(graph.load(node), action, passed).expect("it was legal");
        }
        if maze.starts().binary_search(&at).is_ok()
            && model.begin(at).as_ref() == Some(graph.load(node))
        {
            total += &from_here;
        }
        for from in before(node) {
            *routes.entry(from).or_default() += &from_here;
            onward[from as usize] -= 1;
            ready.extend((onward[from as usize] == 0).then_some(from));
        }
    }
    match onward.iter().position(|&left| left > 0) {
        None => Ok((total, cells.count())),
        Some(_) => Err(Error::usage(
            "the cheapest routes are endless, since some can go round and round at no cost",
        )),
    }
}
