//! The flood as a whole: keys in order, and the model's say wherever a move changes the layer.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::front::{Front, Patch};
use super::passages::Passages;
use super::potential::Potential;
use crate::error::Error;
use crate::grid::{Direction, Pos, vectorised};
use crate::maze::{Action, Actions, Model, State};
use crate::search::budget::Budget;
use crate::search::interner::{BARRED, Interner, UNASKED};
use crate::search::members;

/// How many patches are visited between looks at the budget.
const STRIDE: usize = 1 << 12;
/// Where a visit gains fewer cells, a search of one state at a time is quicker.
const LEAST_GAIN: usize = 3;

/// A state that the model has led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    key: u64,
    layer: u32,
    at: Pos,
    /// The step that led here, and the layer that it left.
    way: Direction,
    former_layer: u32,
    is_won: bool,
}

pub(super) struct Search<'a> {
    model: &'a Model,
    budget: Budget<'a>,
    passages: &'a Passages,
    potential: Potential,
    layers: Interner,
    front: Front,
    /// For each layer, the one from which a step into a bare wall leads to it.
    before_wall: Vec<u32>,
    /// Where an eventful cell changed the layer, from which.
    former_layers: FxHashMap<(u32, Pos), u32>,
    arrivals: BinaryHeap<Reverse<Arrival>>,
    /// The nearest win, with its distance.
    win: Option<(u64, Arrival)>,
    state: State,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        model: &'a Model,
        passages: &'a Passages,
        potential: Potential,
        budget: Budget<'a>,
    ) -> Result<Self, Error> {
        let state = model.blank();
        let mut search = Self {
            model,
            budget: budget.beside(passages.bytes()),
            passages,
            potential,
            layers: Interner::new(state.layer.len()),
            front: Front::new(passages.boards),
            before_wall: Vec::new(),
            former_layers: FxHashMap::default(),
            arrivals: BinaryHeap::new(),
            win: None,
            state,
        };
        let layers = (1 + u64::from(model.maze().rules().breaks)) << model.inventory_bits();
        budget.progress.begin(layers.saturating_mul(4 * passages.boards.len as u64));
        for start in model.beginnings() {
            search.state = start;
            let layer = search.layers.number(&search.state.layer);
            let arrival = search.arrival(0, Direction::East, layer)?;
            search.arrivals.push(Reverse(arrival));
        }
        Ok(search)
    }

    /// Floods until no exit can be reached sooner than the nearest win. It gives `false` where the
    /// ground proves too narrow.
    pub(super) fn run(&mut self) -> Result<bool, Error> {
        let exits = self.model.maze().exits().iter();
        let highest_potential = exits.map(|&exit| self.potential.at(exit)).fold(0, u64::max);
        let mut checked = 0;
        while self.win.is_none_or(|(distance, _)| self.front.key < distance + highest_potential) {
            if self.front.has_finished_key() {
                self.admit_arrivals();
            }
            if self.front.has_finished_key() {
                if !self.front.turn_over() {
                    let Some(Reverse(next)) = self.arrivals.peek() else { break };
                    self.front.key = next.key;
                }
                continue;
            }
            let Self { front, passages, .. } = self;
            let question = vectorised(
                #[inline(always)]
                || front.advance(passages),
            );
            question.map(|patch| self.consult(patch)).transpose()?;
            let Front { visits, reached, .. } = self.front;
            if visits - checked > STRIDE {
                self.check_budget()?;
                self.budget.progress.advance((visits - checked) as u64)?;
                checked = visits;
                if reached < LEAST_GAIN * visits {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Hands the flood those arrivals whose key has come.
    fn admit_arrivals(&mut self) {
        let (now, mut last) = (self.front.key, None);
        while let Some(&Reverse(arrival)) = self.arrivals.peek().filter(|it| it.0.key <= now) {
            self.arrivals.pop();
            let Arrival { key, layer, at, former_layer, .. } = arrival;
            let place = self.passages.boards.locate(at);
            // Arrivals at one state come in a row.
            if last.replace((layer, at)) == Some((layer, at)) || self.front.has_seen(layer, place) {
                continue;
            } else if layer != former_layer {
                self.former_layers.insert((layer, at), former_layer);
            }
            self.front.offer(layer, place, arrival.way);
            let distance = key - self.potential.at(at);
            if arrival.is_won && self.win.is_none_or(|win| distance < win.0) {
                self.win = Some((distance, arrival));
            }
        }
    }

    /// Has the model play the moves from a patch that the table leaves out.
    #[inline(never)]
    fn consult(&mut self, patch: Patch) -> Result<(), Error> {
        let (passages, key) = (self.passages, self.front.key);
        let (layer, board) = (patch.layer, patch.board as usize);
        if !passages.into_walls.is_empty() && self.front.through_wall[layer as usize] == UNASKED {
            self.ask_about_walls(patch)?;
        }
        for bit in members(patch.cells & passages.all[board].watched) {
            let at = passages.boards.node(board, 1 << bit);
            let distance = key - self.potential.at(at) + 1;
            for way in Direction::STRAIGHT {
                if passages.eventful.get(at.moved(way, 1))
                    && let Some(arrival) = self.play(at, layer, way, distance)?
                    && !self.front.has_seen(arrival.layer, passages.boards.locate(arrival.at))
                {
                    self.arrivals.push(Reverse(arrival));
                }
            }
        }
        Ok(())
    }

    fn play(
        &mut self,
        at: Pos,
        layer: u32,
        way: Direction,
        distance: u64,
    ) -> Result<Option<Arrival>, Error> {
        self.state.set(at, self.layers.get(layer));
        let is_legal = self.model.play(&mut self.state, Action::Step(way.into())).is_ok();
        is_legal.then(|| self.arrival(distance, way, layer)).transpose()
    }

    /// The arrival at `self.state`. A layer gets its marks when it is first numbered.
    fn arrival(
        &mut self,
        distance: u64,
        way: Direction,
        former_layer: u32,
    ) -> Result<Arrival, Error> {
        let (at, layer) = (self.state.at, self.layers.number_near(&self.state.layer, former_layer));
        if layer as usize == self.before_wall.len() {
            self.before_wall.push(UNASKED);
            self.front.add_layer()?;
            self.check_budget()?;
        }
        let (key, is_won) = (distance + self.potential.at(at), self.model.is_won(&self.state));
        Ok(Arrival { key, layer, at, way, former_layer, is_won })
    }

    /// All bare walls do the same to a layer, so the model is asked about the first that is met.
    #[cold]
    fn ask_about_walls(
        &mut self,
        patch @ Patch { cells, board, layer, .. }: Patch,
    ) -> Result<(), Error> {
        let steps = self.passages.into_walls[board as usize];
        let leads_into_wall = |&way: &Direction| steps[way as usize] & cells != 0;
        let Some(way) = Direction::STRAIGHT.into_iter().find(leads_into_wall) else {
            return Ok(());
        };
        let at = self.passages.boards.node(board as usize, steps[way as usize] & cells);
        let beyond = self.play(at, layer, way, 0)?;
        self.front.through_wall[layer as usize] = beyond.map_or(BARRED, |beyond| beyond.layer);
        if let Some(beyond) = beyond {
            self.before_wall[beyond.layer as usize] = layer;
            self.front.break_walls(patch, self.passages);
        }
        Ok(())
    }

    fn check_budget(&self) -> Result<(), Error> {
        self.budget.check_marks(self.front.bytes() + self.arrivals.len() * size_of::<Arrival>())
    }

    /// The steps to the nearest win, if there is one.
    pub(super) fn route(&self) -> Option<Actions> {
        let (distance, Arrival { mut layer, mut at, .. }) = self.win?;
        let (maze, mut actions) = (self.model.maze(), Actions::default());
        for _ in 0..distance {
            let way = self.front.way_into(layer, self.passages.boards.locate(at));
            if self.passages.eventful.get(at) {
                layer = self.former_layers.get(&(layer, at)).copied().unwrap_or(layer);
            } else if !maze.is_floor(at) {
                layer = self.before_wall[layer as usize];
            }
            actions.push(Action::Step(way.into()));
            at = at.moved(way.opposite(), 1);
        }
        Some(actions.reversed_from(at))
    }
}
