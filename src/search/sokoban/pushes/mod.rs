//! A best-first search from push to push. The walks between pushes are not states.

mod trail;

use std::collections::BTreeMap;

use super::board::{Board, Square};
use super::layouts::Layouts;
use super::matching::Matching;
use super::patterns::Patterns;
use super::room::Room;
use crate::error::Error;
use crate::search::budget::push_sparingly;
use crate::search::effort::Effort;

const NONE: u32 = u32::MAX;

/// Which states come first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    /// A*, for the fewest moves.
    Moves,
    /// A*, for the fewest pushes.
    Pushes,
    /// Those that look nearest to a win, for any route.
    Greedy,
    /// Breadth first by pushes.
    Nearby,
    /// Breadth first by moves, lost states too.
    EveryWalk,
}

/// A state just after a push, or at a start.
#[derive(Clone, Copy)]
struct State {
    layout: u32,
    cost: u32,
    /// The place of the state before among the settled.
    parent: u32,
    player: Square,
    way: u8,
}

#[derive(Clone, Copy)]
struct Layout {
    /// The least pushes still to come, or `NONE` if it is lost.
    rest: u32,
    last_settled: u32,
}

pub(super) struct Search<'a> {
    board: &'a Board,
    order: Order,
    layouts: Layouts,
    known: Vec<Layout>,
    /// Each with the one before it of the same layout.
    settled: Vec<(State, u32)>,
    queue: BTreeMap<u32, Vec<State>>,
    queued: usize,
    /// That of the state in hand, under which no route still to be found can cost in an A*.
    pub priority: u32,
    pub room: Room<'a>,
    matchings: [Matching; 2],
    patterns: Option<Patterns>,
    /// The boxes of the state on offer.
    offered: Vec<Square>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        board: &'a Board,
        order: Order,
        (boxes, players): (&[Square], &[Square]),
        effort: &mut Effort,
    ) -> Result<Self, Error> {
        let mut search = Self {
            board,
            order,
            layouts: Layouts::new(board),
            known: Vec::new(),
            settled: Vec::new(),
            queue: BTreeMap::new(),
            queued: 0,
            priority: 0,
            room: Room::new(board),
            matchings: Default::default(),
            patterns: None,
            offered: Vec::new(),
        };
        search.room.arrange(boxes.iter().copied(), board.wall());
        let is_frozen =
            boxes.iter().any(|&at| board.freezes(at, boxes, &mut search.room.is_blocked));
        search.match_afresh(effort)?;
        let rest = search.matchings[0].pushes().filter(|_| !is_frozen).unwrap_or(NONE);
        search.known.push(Layout { rest, last_settled: NONE });
        let layout = search.layouts.number(boxes);
        for &player in players {
            search.offer(State { layout, cost: 0, parent: NONE, player, way: 0 });
        }
        Ok(search)
    }

    fn match_afresh(&mut self, effort: &mut Effort) -> Result<(), Error> {
        let boxes = &self.room.boxes;
        self.matchings[0].clear(boxes.len());
        (0..boxes.len()).try_for_each(|newcomer| {
            self.matchings[0].assign(self.board, boxes, newcomer);
            effort.spend(boxes.len() * boxes.len())
        })
    }

    #[inline]
    fn price_of_walk(&self, steps: u32) -> u32 {
        if matches!(self.order, Order::Moves | Order::EveryWalk) { steps } else { 0 }
    }

    /// The settled states with the boxes where they are in this one.
    #[inline]
    fn alike(&self, state: State) -> impl Iterator<Item = State> {
        let last = self.settled.get(self.known[state.layout as usize].last_settled as usize);
        std::iter::successors(last, |&&(_, before)| self.settled.get(before as usize))
            .map(|&(other, _)| other)
    }

    #[inline]
    fn offer(&mut self, state: State) {
        let rest = self.known[state.layout as usize].rest;
        if rest == NONE && self.order != Order::EveryWalk
            || self.alike(state).any(|other| other.player == state.player)
        {
            return;
        }
        let tabled = self.patterns.as_ref().map_or(Some(0), |patterns| {
            self.offered.clear();
            self.layouts.boxes(state.layout).for_each(|square| self.offered.push(square));
            patterns.rest(&self.offered, state.player)
        });
        let Some(rest) = tabled.map(|tabled| tabled.max(rest)) else { return };
        let priority = match self.order {
            Order::Moves | Order::Pushes => state.cost + rest,
            Order::Greedy => state.cost / 4 + rest,
            Order::Nearby | Order::EveryWalk => state.cost,
        };
        push_sparingly(self.queue.entry(priority).or_default(), state);
        self.queued += 1;
    }

    /// Tables groups of this many boxes, and judges the waiting states again.
    fn learn(&mut self, size: usize, effort: &mut Effort) -> Result<(), Error> {
        self.patterns = Some(Patterns::new(self.board, size, self.order == Order::Moves, effort)?);
        self.queued = 0;
        std::mem::take(&mut self.queue).into_values().flatten().try_for_each(|state| {
            self.offer(state);
            effort.spend(128)
        })
    }

    /// Takes the next state in hand, unless none is left. It passes over one that the player could
    /// walk to as cheaply from a settled one.
    pub(super) fn advance(&mut self, effort: &mut Effort) -> Result<bool, Error> {
        while let Some(mut first) = self.queue.first_entry() {
            let Some(state) = first.get_mut().pop() else {
                first.remove();
                continue;
            };
            (self.priority, self.queued) = (*first.key(), self.queued - 1);
            self.room.arrange(self.layouts.boxes(state.layout), state.player);
            effort.spend(128 + 6 * self.room.reached.len())?;
            let is_beaten = self.alike(state).any(|other| {
                self.room.steps_to(other.player).is_some_and(|steps| {
                    self.order == Order::Greedy
                        || other.cost + self.price_of_walk(steps) <= state.cost
                })
            });
            if !is_beaten {
                let last = &mut self.known[state.layout as usize].last_settled;
                let before = std::mem::replace(last, self.settled.len() as u32);
                push_sparingly(&mut self.settled, (state, before));
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    fn in_hand(&self) -> State {
        self.settled.last().expect("a state was taken").0
    }

    /// The least pushes that the state in hand still needs: 0 if it is won, and none if it is lost.
    #[inline]
    pub(super) fn rest(&self) -> Option<u32> {
        Some(self.known[self.in_hand().layout as usize].rest).filter(|&rest| rest != NONE)
    }

    /// Offers every push from the state in hand.
    pub(super) fn expand(&mut self, effort: &mut Effort) -> Result<(), Error> {
        let (board, cost, parent) =
            (self.board, self.in_hand().cost, self.settled.len() as u32 - 1);
        let boxes = self.room.boxes.len();
        self.match_afresh(effort)?;
        for (index, way) in (0..boxes).flat_map(|index| (0..4).map(move |way| (index, way))) {
            let player = self.room.boxes[index];
            let (behind, ahead) = (board.around(player)[way ^ 1], board.around(player)[way]);
            let is_free = !self.room.is_blocked[ahead as usize];
            let Some(steps) = self.room.steps_to(behind).filter(|_| is_free) else { continue };
            self.room.shift(index, ahead);
            if let Some(layout) = self.layout_after_push(index) {
                let cost = cost + self.price_of_walk(steps) + 1;
                self.offer(State { layout, cost, parent, player, way: way as u8 });
            }
            self.room.shift(index, player);
            effort.spend(128 + boxes * boxes)?;
        }
        Ok(())
    }

    /// The number of the room's layout, unless it is plainly lost and so of no use.
    #[inline]
    fn layout_after_push(&mut self, moved: usize) -> Option<u32> {
        let (board, Room { boxes, is_blocked, .. }) = (self.board, &mut self.room);
        let is_lost =
            board.is_fatal(boxes[moved]) || board.freezes(boxes[moved], boxes, is_blocked);
        if is_lost && self.order != Order::EveryWalk {
            return None;
        }
        let layout = self.layouts.number(boxes);
        if layout as usize == self.known.len() {
            let [before, after] = &mut self.matchings;
            after.mend(before, board, boxes, moved);
            let rest = after.pushes().filter(|_| !is_lost).unwrap_or(NONE);
            push_sparingly(&mut self.known, Layout { rest, last_settled: NONE });
        }
        Some(layout)
    }

    pub(super) fn bytes(&self) -> usize {
        let lists = size_of_val(&self.known[..]) + size_of_val(&self.settled[..]);
        let tables = self.board.bytes() + self.patterns.as_ref().map_or(0, Patterns::bytes);
        tables + self.layouts.bytes() + lists + 2 * self.queued * size_of::<State>()
    }

    /// Searches until the state in hand is won, or `is_enough`. False if no state is.
    pub(super) fn run(
        &mut self,
        effort: &mut Effort,
        mut is_enough: impl FnMut(&Self) -> bool,
    ) -> Result<bool, Error> {
        let (held, began, mut size) = (effort.bytes, effort.steps(), 2);
        let mut price = Patterns::price(self.board, size);
        while self.advance(effort)? {
            if self.rest() == Some(0) || is_enough(self) {
                return Ok(true);
            }
            effort.bytes = held + self.bytes();
            self.expand(effort)?;
            // A larger table is made once the search has cost a fair part of its price.
            if price.is_some_and(|price| effort.steps() - began > price / 2) {
                self.learn(size, effort)?;
                size += 1;
                price = Patterns::price(self.board, size);
            }
        }
        Ok(false)
    }
}
