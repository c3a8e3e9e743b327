//! Dijkstra's search over whole states, for any mix of rules.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Cost, Game, Move, State, Walk};

pub(crate) fn search(
    game: &Game,
    starts: &[Pos],
    max_states: usize,
) -> Result<Option<Walk>, Error> {
    let mut nodes: Vec<(State, Option<(usize, Move)>)> =
        starts.iter().filter_map(|&start| Some((game.begin(start)?, None))).collect();
    let mut queue: BinaryHeap<_> = (0..nodes.len()).map(|id| Reverse((Cost::ZERO, id))).collect();
    let mut settled = HashSet::new();
    while let Some(Reverse((cost, mut id))) = queue.pop() {
        let state = nodes[id].0.clone();
        if game.is_won(&state) {
            let mut moves = Vec::new();
            while let Some((parent, way)) = nodes[id].1 {
                moves.push((way, nodes[id].0.at));
                id = parent;
            }
            let mut walk = Walk::new(nodes[id].0.at);
            moves.into_iter().rev().for_each(|(way, to)| walk.push(way, to));
            return Ok(Some(walk));
        }
        if !settled.insert(state.clone()) {
            continue;
        }
        if settled.len() > max_states {
            return Err(Error::limit("too many search states", settled.len(), max_states));
        }
        for way in game.moves() {
            let mut next = state.clone();
            if let Ok(price) = game.play(&mut next, way) {
                queue.push(Reverse((cost + price, nodes.len())));
                nodes.push((next, Some((id, way))));
            }
        }
    }
    Ok(None)
}
