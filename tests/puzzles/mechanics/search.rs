//! Every state of a level, by plain searches.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazeway::Pos;
use rustc_hash::FxHashMap;

use super::oracle::{Played, State, World};
use crate::oracle::Price;

/// A level with more states is passed over.
const MOST_STATES: usize = 1200;

pub struct Graph {
    pub states: Vec<State>,
    pub is_won: Vec<bool>,
    /// For each state, where its moves lead.
    pub moves: Vec<Vec<(usize, Played)>>,
    /// The first so many states are the beginnings.
    pub beginnings: usize,
}

impl Graph {
    pub fn new(world: &World) -> Option<Self> {
        let mut states = world.beginnings();
        let mut index: FxHashMap<State, usize> = states.iter().cloned().zip(0..).collect();
        let (beginnings, mut moves) = (states.len(), Vec::new());
        while let Some(state) = states.get(moves.len()) {
            let played = world.moves(state);
            let mut number = |played: Played| {
                let next = *index.entry(played.state.clone()).or_insert(states.len());
                states.extend((next == states.len()).then(|| played.state.clone()));
                (next, played)
            };
            moves.push(played.into_iter().map(&mut number).collect());
            (states.len() <= MOST_STATES).then_some(())?;
        }
        let is_won = states.iter().map(|state| world.is_won(state)).collect();
        Some(Self { states, is_won, moves, beginnings })
    }

    /// The moves from a state, where play may end on winning.
    pub fn onward(&self, state: usize, ends: bool) -> &[(usize, Played)] {
        if ends && self.is_won[state] { &[] } else { &self.moves[state] }
    }

    /// For each state that is reached, the least of a measure, and then of turns.
    pub fn least(
        &self,
        ends: bool,
        measure: impl Fn(&Played) -> Price,
    ) -> Vec<Option<(Price, usize)>> {
        let mut least = vec![None; self.states.len()];
        let mut queue: BinaryHeap<_> =
            (0..self.beginnings).map(|id| Reverse((Price(0, 0), 0, id))).collect();
        while let Some(Reverse((price, turns, id))) = queue.pop() {
            if least[id].is_none() {
                least[id] = Some((price, turns));
                let offer = |(next, played): &(usize, Played)| {
                    Reverse((price.plus(measure(played)), turns + played.turns, *next))
                };
                queue.extend(self.onward(id, ends).iter().map(offer));
            }
        }
        least
    }

    pub fn best(&self) -> Option<(Price, usize)> {
        self.least(true, |played| played.price)
            .into_iter()
            .zip(&self.is_won)
            .filter_map(|(least, &won)| least.filter(|_| won))
            .min()
    }

    /// Which states lead to a win by moves that are `allowed`.
    pub fn winnable(&self, allowed: impl Fn(usize, usize, &Played) -> bool) -> Vec<bool> {
        let mut winnable = self.is_won.clone();
        loop {
            let wins = |&id: &usize| {
                !winnable[id]
                    && self.moves[id]
                        .iter()
                        .any(|(next, played)| winnable[*next] && allowed(id, *next, played))
            };
            let more: Vec<usize> = (0..self.states.len()).filter(wins).collect();
            if more.is_empty() {
                return winnable;
            }
            more.into_iter().for_each(|id| winnable[id] = true);
        }
    }

    /// Each way to take a path as moves: its last state and its price.
    pub fn readings(&self, path: &[Pos]) -> Vec<(usize, Price)> {
        let mut at_step = vec![FxHashMap::<usize, Price>::default(); path.len()];
        at_step[0].extend(
            (0..self.beginnings)
                .filter(|&id| self.states[id].at == path[0])
                .map(|id| (id, Price(0, 0))),
        );
        for step in 0..path.len() - 1 {
            for (id, price) in at_step[step].clone() {
                for (next, played) in self.moves[id]
                    .iter()
                    .filter(|(_, played)| path[step + 1..].starts_with(&played.cells))
                {
                    let total = price.plus(played.price);
                    let least = at_step[step + played.cells.len()].entry(*next).or_insert(total);
                    *least = total.min(*least);
                }
            }
        }
        at_step.pop().unwrap().into_iter().collect()
    }

    /// The least price at which a path wins.
    pub fn winning_price(&self, path: &[Pos]) -> Option<Price> {
        self.readings(path)
            .into_iter()
            .filter(|&(id, _)| self.is_won[id])
            .map(|(_, price)| price)
            .min()
    }
}
