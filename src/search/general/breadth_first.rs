//! Breadth-first search where every move costs 1, at a bit a state.
//!
//! Most steps leave a layer as it was, so the frontier spreads over a table of steps with no
//! branch and no question to the model. Beside anything that reads or changes the layer the table
//! is blank, and there the model plays every move.

use rustc_hash::FxHashMap;

use super::kernel::{BATCH, Fresh, Seen, take_steps};
use super::trail::{Entry, NONE, Trail, Waypoint};
use crate::error::Error;
use crate::grid::{Pos, memory};
use crate::maze::{Action, Actions, Cell, Model, Needs, State, Way};
use crate::search::budget::Budget;
use crate::search::interner::{BARRED, Interner, UNASKED};
use crate::search::numbering::Numbering;
use crate::search::steps::{self, Steps};

pub(super) const SERVES: Needs =
    steps::SERVES.difference(Needs::COSTS.union(Needs::ROOT_DIAGONALS));

/// The most moves between checkpoints, which then take under a bit a state.
const WIDEST_GAP: u64 = 128;
const NARROW_GAP: u64 = 16;
/// How many states are visited between looks at the budget.
const STRIDE: u64 = 1 << 16;
/// A frontier with room for more entries than this has outgrown a core's own cache.
const CACHED: usize = 1 << 13;

pub(super) struct BreadthFirst<'a> {
    model: &'a Model,
    budget: Budget<'a>,
    steps: Steps,
    layers: Interner,
    seen: Seen,
    /// For each layer, the one that a step into a bare wall leads to.
    through_wall: Vec<u32>,
    frontier: Vec<Entry>,
    next: Vec<Entry>,
    depth: u32,
    trail: Trail,
    /// By layer and hub, the end from which its jumps were tried.
    hubs_used: FxHashMap<(u32, u32), Pos>,
    /// The first winning state, with its parent's checkpoint.
    won: Option<(Waypoint, u32)>,
    visited: u64,
    unchecked: u64,
    state: State,
    fresh: Box<Fresh>,
}

impl<'a> BreadthFirst<'a> {
    pub(super) fn new(model: &'a Model, budget: Budget<'a>) -> Result<Self, Error> {
        let (maze, topology) = (model.maze(), model.topology());
        let mut steps = Steps::numbered(model, Numbering::in_strips(maze.rows(), maze.cols()))?;
        // There may be too many one-way cells to ask about each.
        let asked = maze.features().filter(|(_, cell)| !matches!(cell, Cell::OneWay(_)));
        let eventful = asked.map(|(at, _)| at).filter(|&at| !model.is_inert(at));
        for at in eventful.chain(maze.exits().iter().copied()) {
            let around = topology.ways().filter_map(|way| topology.origin(at, way));
            around.for_each(|from| steps.remove(from, !0));
        }
        model.portals().cells().for_each(|at| steps.remove(at, !0));
        let state = model.blank();
        let mut search = Self {
            model,
            budget,
            seen: Seen::new(&steps.numbering),
            steps,
            layers: Interner::new(state.layer.len()),
            through_wall: Vec::new(),
            frontier: Vec::new(),
            next: Vec::new(),
            depth: 0,
            trail: Trail::default(),
            hubs_used: FxHashMap::default(),
            won: None,
            visited: 0,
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
            search.arrive(layer, NONE)?;
        }
        search.turn_over();
        Ok(search)
    }

    pub(super) fn visited(&self) -> u64 {
        self.visited
    }

    /// The fewest moves to each cell in any layer, or `u32::MAX` where that is more than `most`.
    pub(super) fn distances(&mut self, most: f64) -> Result<Vec<u32>, Error> {
        let maze = self.model.maze();
        let mut distances = memory::filled(u32::MAX, maze.rows() * maze.cols())?;
        let may_break = !self.steps.breaking.is_empty();
        let mut left = if may_break { distances.len() } else { maze.floor().count() };
        // A bit a cell stays in the cache, where the distances do not.
        let mut measured = Seen::new(&self.steps.numbering);
        measured.add_layer()?;
        while !self.frontier.is_empty() && f64::from(self.depth) <= most && left > 0 {
            for &entry in &self.frontier {
                if measured.insert(Entry { layer: 0, ..entry }) {
                    distances[maze.index(self.steps.numbering.position(entry.cell))] = self.depth;
                    left -= 1;
                }
            }
            self.advance()?;
        }
        Ok(distances)
    }

    /// The fewest actions that win.
    pub(super) fn shortest(&mut self) -> Result<Option<Actions>, Error> {
        let mut last_kept = None;
        while self.won.is_none() && !self.frontier.is_empty() {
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
            self.trail.keep(self.depth, &mut self.frontier);
        }
    }

    /// The same route with more waypoints. What the search of one gap sees is too near the start to
    /// lie on a later one, so no marks are cleared in between.
    fn fill_gaps(&mut self, route: &[Waypoint]) -> Result<Vec<Waypoint>, Error> {
        self.seen.clear();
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
            self.next.push(Entry { cell: from.cell, layer: from.layer, checkpoint: NONE });
            self.turn_over();
            self.depth = from.depth;
            // A break cannot be taken back, so none past those of the gap's end is of use.
            let beyond = std::mem::replace(&mut self.through_wall[to.layer as usize], BARRED);
            let mut last_kept = None;
            while self.depth < to.depth {
                self.keep_if_due(&mut last_kept, (to.depth - from.depth).isqrt());
                self.advance()?;
            }
            self.through_wall[to.layer as usize] = beyond;
            let arrival =
                self.frontier.iter().find(|it| (it.cell, it.layer) == (to.cell, to.layer));
            self.trail.retrace(arrival.expect("it was reached before").checkpoint, &mut filled);
        }
        filled.extend(route.last());
        Ok(filled)
    }

    fn actions_along(&mut self, route: &[Waypoint]) -> Actions {
        let (model, state) = (self.model, &mut self.state);
        let numbering = &self.steps.numbering;
        let place = |waypoint: Waypoint| numbering.position(waypoint.cell);
        let mut actions = Actions::new(place(route[0]));
        actions.extend(route.windows(2).map(|pair| {
            let (from, to) = (pair[0], pair[1]);
            let ways = self.steps.all(from.cell as usize);
            let is_step = |&way: &u8| {
                ways >> way & 1 != 0 && numbering.step(from.cell, way.into()) == to.cell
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

    /// Moves the frontier on by one.
    #[inline]
    fn advance(&mut self) -> Result<(), Error> {
        self.depth += 1;
        let frontier = std::mem::take(&mut self.frontier);
        for batch in frontier.chunks(BATCH) {
            self.expand(batch)?;
            self.visited += batch.len() as u64;
            self.unchecked += batch.len() as u64;
            if self.unchecked > STRIDE {
                self.check_budget()?;
            }
        }
        self.frontier = frontier;
        self.turn_over();
        Ok(())
    }

    /// Makes what was queued the frontier.
    #[inline]
    fn turn_over(&mut self) {
        self.frontier.clear();
        std::mem::swap(&mut self.frontier, &mut self.next);
    }

    #[inline]
    fn expand(&mut self, batch: &[Entry]) -> Result<(), Error> {
        let any_blank = self.spread::<false>(batch);
        if !self.steps.breaking.is_empty() {
            for &entry in batch {
                if self.through_wall[entry.layer as usize] == UNASKED {
                    self.ask_about_walls(entry)?;
                }
            }
            self.spread::<true>(batch);
        }
        for &entry in batch.iter().take_while(|_| any_blank) {
            if self.steps.all(entry.cell as usize) == 0 {
                self.play_all(entry)?;
            }
        }
        Ok(())
    }

    /// Takes the table's steps onto floor or `INTO_WALLS`, and says whether some entry had none.
    #[inline]
    fn spread<const INTO_WALLS: bool>(&mut self, batch: &[Entry]) -> bool {
        let Self { steps, through_wall, seen, fresh, .. } = self;
        let (open, breaking, through_wall) =
            (&steps.open[..], &steps.breaking[..], &through_wall[..]);
        let moves = move |Entry { cell, layer, .. }| match INTO_WALLS {
            false => (open[cell as usize], layer),
            true => match through_wall[layer as usize] {
                BARRED | UNASKED => (0, layer),
                beyond => (breaking[cell as usize], beyond),
            },
        };
        if self.next.capacity() > CACHED {
            seen.prefetch(batch, moves);
        }
        let (count, any_blank) = match self.model.topology().ways().len() {
            4 => take_steps::<4>(batch, moves, &steps.numbering, seen, fresh),
            _ => take_steps::<8>(batch, moves, &steps.numbering, seen, fresh),
        };
        // In a corridor, a call to copy memory would cost more than the steps.
        match fresh.first_chunk::<4>().filter(|_| count <= 4) {
            Some(few) => {
                self.next.extend_from_slice(few);
                self.next.truncate(self.next.len() + count - few.len());
            }
            None => self.next.extend_from_slice(&fresh[..count]),
        }
        any_blank
    }

    /// All bare walls do the same to a layer, so the model is asked about the first that is met.
    #[cold]
    fn ask_about_walls(&mut self, entry: Entry) -> Result<(), Error> {
        let ways = self.steps.breaking[entry.cell as usize];
        if ways != 0 {
            self.state.set(self.steps.numbering.position(entry.cell), self.layers.get(entry.layer));
            let step = Action::Step(Way(ways.trailing_zeros() as u8));
            self.through_wall[entry.layer as usize] = match self.model.play(&mut self.state, step) {
                Ok(_) => {
                    let beyond = self.layers.number(&self.state.layer);
                    self.open_layer(beyond).map(|()| beyond)?
                }
                Err(_) => BARRED,
            };
        }
        Ok(())
    }

    #[inline(never)]
    fn play_all(&mut self, entry: Entry) -> Result<(), Error> {
        let (model, at, layer) =
            (self.model, self.steps.numbering.position(entry.cell), entry.layer);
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
        self.open_layer(layer)?;
        let cell = self.steps.numbering.number(self.state.at) as u32;
        let entry = Entry { cell, layer, checkpoint };
        if self.seen.insert(entry) {
            self.next.push(entry);
            if self.won.is_none() && self.model.is_won(&self.state) {
                self.won = Some((Waypoint { depth: self.depth, layer, cell }, checkpoint));
            }
        }
        Ok(())
    }

    /// Gives a layer its marks, if it has only just been numbered.
    #[inline]
    fn open_layer(&mut self, layer: u32) -> Result<(), Error> {
        if layer as usize == self.through_wall.len() {
            self.through_wall.push(UNASKED);
            self.check_budget()?;
            self.seen.add_layer()?;
        }
        Ok(())
    }

    fn check_budget(&mut self) -> Result<(), Error> {
        let bytes = self.through_wall.len() * (size_of::<u32>() + self.seen.bytes_a_layer())
            + 2 * self.next.capacity() * size_of::<Entry>()
            + self.trail.bytes()
            + self.layers.bytes();
        self.budget.beside(self.steps.bytes()).check_marks(bytes)?;
        self.budget.progress.advance(std::mem::take(&mut self.unchecked))
    }
}
