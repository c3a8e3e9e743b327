//! Breadth-first search where every move costs 1, at a bit a state.
//!
//! Most steps leave a layer as it was, so a layer's frontier spreads over a table of steps with no
//! branch and no question to the model. Beside anything that reads or changes the layer the table
//! is blank, and there the model plays every move.

use rustc_hash::FxHashMap;

use super::kernel::{BATCH, Fresh, take_steps};
use super::trail::{Entry, Trail, Waypoint};
use crate::error::Error;
use crate::grid::{Pos, memory};
use crate::maze::{Action, Actions, Model, Needs, State, Way};
use crate::search::budget::Budget;
use crate::search::interner::Interner;
use crate::search::steps::{self, Steps};

pub(super) const SERVES: Needs =
    steps::SERVES.difference(Needs::COSTS.union(Needs::ROOT_DIAGONALS));

/// The most moves between checkpoints, which then take half a bit a state.
const WIDEST_GAP: u64 = 128;
const NARROW_GAP: u64 = 16;
/// How many states are visited between looks at the budget.
const STRIDE: u64 = 1 << 16;

/// What is kept for one layer.
#[derive(Default)]
struct Sheet {
    seen: Vec<u64>,
    frontier: Vec<Entry>,
    next: Vec<Entry>,
    /// Once it is known: the layer that a step into a bare wall leads to, if that is legal.
    through_wall: Option<Option<u32>>,
}

pub(super) struct BreadthFirst<'a> {
    model: &'a Model,
    budget: Budget<'a>,
    steps: Steps,
    layers: Interner,
    sheets: Vec<Sheet>,
    /// The layers that have a frontier, and those that will at the next depth.
    active: Vec<u32>,
    upcoming: Vec<u32>,
    depth: u32,
    trail: Trail,
    /// By layer and hub, the end from which its jumps were tried.
    hubs_used: FxHashMap<(u32, u32), Pos>,
    /// The first winning state, with its parent's checkpoint.
    won: Option<(Waypoint, u32)>,
    visited: u64,
    /// Entries in the frontiers.
    waiting: usize,
    unchecked: u64,
    state: State,
    fresh: Box<Fresh>,
}

impl<'a> BreadthFirst<'a> {
    pub(super) fn new(model: &'a Model, budget: Budget<'a>) -> Result<Self, Error> {
        let (maze, topology, mut steps) = (model.maze(), model.topology(), Steps::new(model)?);
        let eventful = maze.features().map(|(at, _)| at).filter(|&at| !model.is_inert(at));
        for at in eventful.chain(maze.exits().iter().copied()) {
            let around = topology.ways().filter_map(|way| topology.origin(at, way));
            around.for_each(|from| steps.remove(maze.index(from), !0));
        }
        model.portals().cells().for_each(|at| steps.remove(maze.index(at), !0));
        let state = model.blank();
        let mut search = Self {
            model,
            budget,
            steps,
            layers: Interner::new(state.layer.len()),
            sheets: Vec::new(),
            active: Vec::new(),
            upcoming: Vec::new(),
            depth: 0,
            trail: Trail::default(),
            hubs_used: FxHashMap::default(),
            won: None,
            visited: 0,
            waiting: 0,
            unchecked: 0,
            state,
            fresh: Box::new([Entry::default(); _]),
        };
        let inventories = 1_u64 << model.inventory_bits().min(16);
        let layers = inventories * (1 + u64::from(maze.rules().breaks.min(1 << 16)));
        budget.progress.begin(layers.saturating_mul(search.steps.open.len() as u64));
        for state in model.beginnings() {
            search.state = state;
            let layer = search.layers.number(&search.state.layer);
            search.arrive(layer, Entry::root(0).checkpoint)?;
        }
        search.turn_over();
        Ok(search)
    }

    pub(super) fn visited(&self) -> u64 {
        self.visited
    }

    /// The fewest moves to each cell in any layer, or `u32::MAX` where that is more than `most`.
    pub(super) fn distances(&mut self, most: f64) -> Result<Vec<u32>, Error> {
        let mut distances = memory::filled(u32::MAX, self.steps.open.len())?;
        while !self.active.is_empty() && f64::from(self.depth) <= most {
            for entry in self.active.iter().flat_map(|&layer| &self.sheets[layer as usize].frontier)
            {
                let least = &mut distances[entry.cell as usize];
                *least = self.depth.min(*least);
            }
            self.advance()?;
        }
        Ok(distances)
    }

    /// The fewest actions that win.
    pub(super) fn shortest(&mut self) -> Result<Option<Actions>, Error> {
        let mut last_kept = None;
        while self.won.is_none() && !self.active.is_empty() {
            // A gap is searched twice, so it is no wider than keeps the trail small.
            let affordable = (NARROW_GAP + (self.visited >> 17)).min(WIDEST_GAP) as u32;
            self.keep_if_due(&mut last_kept, (self.depth / 4).min(affordable));
            self.advance()?;
        }
        let Some((end, checkpoint)) = self.won else { return Ok(None) };
        let mut route = Vec::new();
        self.trail.retrace(checkpoint, &mut route);
        route.push(end);
        while route.len() <= end.depth as usize {
            route = self.fill_gaps(&route)?;
        }
        Ok(Some(self.actions_along(&route)))
    }

    /// Keeps every frontier while the trail is short, and then one every `gap` moves.
    #[inline]
    fn keep_if_due(&mut self, last_kept: &mut Option<u32>, gap: u32) {
        let is_short = self.trail.len() < self.budget.tuning.patience / 4;
        if is_short || last_kept.is_none_or(|last| self.depth - last >= gap) {
            *last_kept = Some(self.depth);
            for &layer in &self.active {
                self.trail.keep(self.depth, layer, &mut self.sheets[layer as usize].frontier);
            }
        }
    }

    /// The same route with more waypoints. What the search of one gap sees is too near the start to
    /// lie on a later one, so no marks are cleared in between.
    fn fill_gaps(&mut self, route: &[Waypoint]) -> Result<Vec<Waypoint>, Error> {
        self.sheets.iter_mut().for_each(|sheet| sheet.seen.fill(0));
        self.trail = Trail::default();
        self.hubs_used.clear();
        let mut filled = Vec::new();
        for pair in route.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            if to.depth - from.depth == 1 {
                filled.push(from);
                continue;
            }
            self.trail.clear();
            self.enqueue(from.layer, &[Entry::root(from.cell)]);
            self.turn_over();
            self.depth = from.depth;
            let mut last_kept = None;
            while self.depth < to.depth {
                self.keep_if_due(&mut last_kept, (to.depth - from.depth).isqrt());
                self.advance()?;
            }
            let frontier = &self.sheets[to.layer as usize].frontier;
            let arrival = frontier.iter().find(|entry| entry.cell == to.cell);
            self.trail.retrace(arrival.expect("it was reached before").checkpoint, &mut filled);
        }
        filled.extend(route.last());
        Ok(filled)
    }

    fn actions_along(&mut self, route: &[Waypoint]) -> Actions {
        let (model, state) = (self.model, &mut self.state);
        let place = |waypoint: Waypoint| model.maze().position(waypoint.cell as usize);
        let mut actions = Actions::new(place(route[0]));
        actions.extend(route.windows(2).map(|pair| {
            let (from, to) = (pair[0], pair[1]);
            let ways = self.steps.all(from.cell as usize);
            let is_step = |&way: &u8| {
                ways >> way & 1 != 0
                    && from.cell.wrapping_add(self.steps.offsets[usize::from(way)]) == to.cell
            };
            let mut leads_there = |&action: &Action| {
                state.set(place(from), self.layers.get(from.layer));
                model.play(state, action).is_ok()
                    && state.at == place(to)
                    && state.layer[..] == *self.layers.get(to.layer)
            };
            ((0..8).find(is_step).map(|way| Action::Step(Way(way))))
                .or_else(|| model.actions(place(from)).find(&mut leads_there))
                .expect("one move joins the two")
        }));
        actions
    }

    /// Moves every frontier on by one.
    fn advance(&mut self) -> Result<(), Error> {
        self.depth += 1;
        for index in 0..self.active.len() {
            let layer = self.active[index];
            let frontier = std::mem::take(&mut self.sheets[layer as usize].frontier);
            for batch in frontier.chunks(BATCH) {
                self.expand(layer, batch)?;
            }
            self.visited += frontier.len() as u64;
            self.unchecked += frontier.len() as u64;
            self.sheets[layer as usize].frontier = frontier;
            if self.unchecked > STRIDE {
                self.check_budget()?;
            }
        }
        self.turn_over();
        Ok(())
    }

    /// Makes what was queued the frontier.
    #[inline]
    fn turn_over(&mut self) {
        for layer in self.active.drain(..) {
            let sheet = &mut self.sheets[layer as usize];
            self.waiting -= sheet.frontier.len();
            sheet.frontier.clear();
            if sheet.next.is_empty() {
                (sheet.frontier, sheet.next) = Default::default();
            }
        }
        std::mem::swap(&mut self.active, &mut self.upcoming);
        for &layer in &self.active {
            let sheet = &mut self.sheets[layer as usize];
            std::mem::swap(&mut sheet.frontier, &mut sheet.next);
        }
    }

    #[inline]
    fn expand(&mut self, layer: u32, batch: &[Entry]) -> Result<(), Error> {
        let any_blank = self.spread(batch, layer, false);
        if !self.steps.breaking.is_empty()
            && let Some(beyond) = self.through_wall(layer, batch)?
        {
            self.spread(batch, beyond, true);
        }
        if any_blank {
            for &entry in batch {
                if self.steps.all(entry.cell as usize) == 0 {
                    self.play_all(layer, entry)?;
                }
            }
        }
        Ok(())
    }

    /// Takes the table's steps into `layer`, and says whether some entry had none.
    #[inline]
    fn spread(&mut self, batch: &[Entry], layer: u32, breaking: bool) -> bool {
        let masks = if breaking { &self.steps.breaking } else { &self.steps.open };
        let (offsets, seen) = (&self.steps.offsets, &mut self.sheets[layer as usize].seen);
        let (count, any_blank) = match self.model.topology().ways().len() {
            4 => take_steps::<4>(batch, masks, offsets, seen, &mut self.fresh),
            _ => take_steps::<8>(batch, masks, offsets, seen, &mut self.fresh),
        };
        let next = &mut self.sheets[layer as usize].next;
        if next.is_empty() && count > 0 {
            self.upcoming.push(layer);
        }
        next.extend_from_slice(&self.fresh[..count]);
        self.waiting += count;
        any_blank
    }

    /// All bare walls do the same to a layer, so the model is asked about the first that is met.
    fn through_wall(&mut self, layer: u32, batch: &[Entry]) -> Result<Option<u32>, Error> {
        if let Some(known) = self.sheets[layer as usize].through_wall {
            return Ok(known);
        }
        let ways = |entry: &Entry| self.steps.breaking[entry.cell as usize];
        let Some(entry) = batch.iter().find(|entry| ways(entry) != 0) else { return Ok(None) };
        let step = Action::Step(Way(ways(entry).trailing_zeros() as u8));
        self.state.set(self.position(entry.cell), self.layers.get(layer));
        let legal = self.model.play(&mut self.state, step).is_ok();
        let beyond = legal.then(|| self.layers.number(&self.state.layer));
        beyond.map(|beyond| self.open_sheet(beyond)).transpose()?;
        self.sheets[layer as usize].through_wall = Some(beyond);
        Ok(beyond)
    }

    #[inline(never)]
    fn play_all(&mut self, layer: u32, entry: Entry) -> Result<(), Error> {
        let (model, at) = (self.model, self.position(entry.cell));
        // From the first end of a hub to be reached, all the others are; it alone is left to jump to.
        let hub = model
            .portals()
            .busy_hub(at)
            .map(|hub| *self.hubs_used.entry((layer, hub)).or_insert(at));
        let first = hub.filter(|&first| first != at);
        let jumps = model.jumps(at).take(if first.is_some() { 0 } else { usize::MAX }).chain(first);
        for action in model.actions_but_jumps().chain(jumps.map(Action::Jump)) {
            self.state.set(at, self.layers.get(layer));
            if model.play(&mut self.state, action).is_ok() {
                let next = self.layers.number_near(&self.state.layer, layer);
                self.arrive(next, entry.checkpoint)?;
            }
        }
        Ok(())
    }

    /// Queues `self.state`, whose layer has this number, unless it has been seen.
    #[inline]
    fn arrive(&mut self, layer: u32, checkpoint: u32) -> Result<(), Error> {
        self.open_sheet(layer)?;
        let cell = self.model.maze().index(self.state.at) as u32;
        let (word, bit) =
            (&mut self.sheets[layer as usize].seen[cell as usize / 64], 1 << (cell % 64));
        if *word & bit == 0 {
            *word |= bit;
            self.enqueue(layer, &[Entry { cell, checkpoint }]);
            if self.won.is_none() && self.model.is_won(&self.state) {
                self.won = Some((Waypoint { depth: self.depth, layer, cell }, checkpoint));
            }
        }
        Ok(())
    }

    #[inline]
    fn enqueue(&mut self, layer: u32, entries: &[Entry]) {
        let next = &mut self.sheets[layer as usize].next;
        if next.is_empty() {
            self.upcoming.push(layer);
        }
        next.extend_from_slice(entries);
        self.waiting += entries.len();
    }

    /// Gives a layer its sheet, if it has only just been numbered.
    #[inline]
    fn open_sheet(&mut self, layer: u32) -> Result<(), Error> {
        if layer as usize == self.sheets.len() {
            let seen = memory::zeroed(self.steps.open.len().div_ceil(64))?;
            self.sheets.push(Sheet { seen, ..Sheet::default() });
            self.check_budget()?;
        }
        Ok(())
    }

    fn check_budget(&mut self) -> Result<(), Error> {
        let sheet = size_of::<Sheet>() + self.steps.open.len().div_ceil(64) * 8;
        let bytes = self.sheets.len() * sheet
            + 2 * self.waiting * size_of::<Entry>()
            + self.trail.bytes()
            + self.layers.bytes();
        self.budget.beside(self.steps.bytes()).check_marks(bytes)?;
        self.budget.progress.advance(std::mem::take(&mut self.unchecked))
    }

    fn position(&self, cell: u32) -> Pos {
        self.model.maze().position(cell as usize)
    }
}
