//! Dijkstra's search and A* over the states of any model. Only what is reached takes memory.

use rustc_hash::FxHashMap;

use super::frontier::Frontier;
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Action, Actions, Cost, Field, Model, Needs, State, Way};
use crate::search::budget::{Budget, map_bytes, push_sparingly};
use crate::search::heuristic::Heuristic;
use crate::search::interner::Interner;

const NO_PARENT: u32 = u32::MAX;
/// An action's code is its way's number, or this, or more by the number of the cell it jumps to.
const WAIT: u32 = 255;
const FIRST_JUMP: u32 = 256;
/// How many states are settled between looks at the budget.
const STRIDE: usize = 1 << 10;

/// What to do with a state whose cost is final.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    Expand,
    Skip,
    Stop,
}

/// How a state was reached: from which settled one, and by which of its actions. For a beginning,
/// the action is its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Link {
    parent: u32,
    action: u32,
}

/// The cost comes first, so that of equal priorities the one that has come farthest is taken.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    cost: Cost,
    /// Counted only where the fewest are wanted.
    turns: u32,
    node: Node,
    link: Link,
}

/// A state, with its meter taken out of its layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Node {
    layer: u32,
    cell: u32,
    meter: u32,
}

/// The end from which all of a hub's jumps were tried, and how dearly that was reached.
#[derive(Clone, Debug)]
struct HubUse {
    end: Pos,
    price: (Cost, u32),
    meter: u32,
}

pub(super) struct BestFirst<'a> {
    model: &'a Model,
    budget: Budget<'a>,
    heuristic: Option<&'a Heuristic>,
    /// Whether a move costs its number of steps, whatever the ground costs.
    counts_steps: bool,
    meter: Field,
    tables: Tables,
}

/// All the memory of a search.
#[derive(Clone, Debug)]
pub(super) struct Tables {
    layers: Interner,
    /// Without a meter: by layer and 64 cells, which are settled. With one: by layer and cell, the
    /// least meter that is.
    settled: FxHashMap<(u32, u32), u64>,
    /// By layer and hub.
    hubs_used: FxHashMap<(u32, u32), HubUse>,
    links: Vec<Link>,
    frontier: Frontier<Offer>,
    /// Room for the state that is expanded and for a successor, which a search takes out.
    states: Option<[State; 2]>,
}

impl Tables {
    fn new(model: &Model, frontier: Frontier<Offer>) -> Self {
        let (settled, hubs_used, links) = Default::default();
        let layers = Interner::new(model.blank().layer.len());
        Self { layers, settled, hubs_used, links, frontier, states: None }
    }

    /// For many searches by cost.
    pub(super) fn to_keep(model: &Model) -> Self {
        Self::new(model, Frontier::of_a_heap(goes_in_rounds(model)))
    }

    fn clear(&mut self) {
        self.layers.clear();
        self.settled.clear();
        self.hubs_used.clear();
        self.links.clear();
        self.frontier.clear();
    }
}

/// Under these, costs are not whole or their ties are to be broken.
const NEEDS_A_HEAP: Needs = Needs::ROOT_DIAGONALS.union(Needs::FEWEST_TURNS);

/// Whether to go breadth first among equal costs, so that free moves are not wasted.
fn goes_in_rounds(model: &Model) -> bool {
    let needs = model.needs();
    needs.intersects(Needs::FREE_CELLS | Needs::MINIMISE) && !needs.intersects(NEEDS_A_HEAP)
}

impl<'a> BestFirst<'a> {
    /// Passes over a state if one as cheap has less on its meter.
    pub(super) fn by_cost(model: &'a Model, budget: Budget<'a>) -> Self {
        let frontier = match model.needs().intersects(NEEDS_A_HEAP) {
            true => Frontier::of_a_heap(false),
            false => Frontier::of_buckets(goes_in_rounds(model)),
        };
        Self::in_tables(model, budget, Tables::new(model, frontier))
    }

    /// The same, in tables that are new or were given back by [`into_tables`](Self::into_tables).
    pub(super) fn in_tables(model: &'a Model, budget: Budget<'a>, tables: Tables) -> Self {
        Self { model, budget, heuristic: None, counts_steps: false, meter: model.meter(), tables }
    }

    pub(super) fn into_tables(mut self) -> Tables {
        self.tables.clear();
        self.tables
    }

    pub(super) fn by_steps(model: &'a Model, budget: Budget<'a>) -> Self {
        let tables = Tables::new(model, Frontier::of_buckets(false));
        Self { counts_steps: true, ..Self::in_tables(model, budget, tables) }
    }

    pub(super) fn guided(self, heuristic: &'a Heuristic) -> Self {
        Self { heuristic: Some(heuristic), ..self }
    }

    /// Visits the states of a wasteful player too.
    pub(super) fn with_every_state(self) -> Self {
        Self { meter: Field::default(), ..self }
    }

    /// Shows `visit` each state as its cost becomes final, and gives the actions that lead to the
    /// one where it stops.
    pub(super) fn run(
        mut self,
        visit: impl FnMut(&State, Cost) -> Result<Next, Error>,
    ) -> Result<Option<Actions>, Error> {
        let mut actions = Actions::default();
        Ok(self.run_into(&mut actions, visit)?.then_some(actions))
    }

    /// The same, but it writes those actions and says whether it stopped.
    pub(super) fn run_into(
        &mut self,
        actions: &mut Actions,
        visit: impl FnMut(&State, Cost) -> Result<Next, Error>,
    ) -> Result<bool, Error> {
        let blanks = || [self.model.blank(), self.model.blank()];
        let mut states = self.tables.states.take().unwrap_or_else(blanks);
        let stopped = self.search(&mut states, visit);
        self.tables.states = Some(states);
        stopped.inspect(|&stopped| _ = stopped.then(|| self.trace_last(actions)))
    }

    fn search(
        &mut self,
        [here, next]: &mut [State; 2],
        mut visit: impl FnMut(&State, Cost) -> Result<Next, Error>,
    ) -> Result<bool, Error> {
        let (model, maze) = (self.model, self.model.maze());
        self.budget.progress.begin(self.budget.max_states() as u64);
        let counts_turns = model.needs().contains(Needs::FEWEST_TURNS);
        // Ties go by the numbers of layers, so what an earlier search left must not get one.
        here.layer.fill(0);
        self.tables.layers.number(&here.layer);
        for &start in maze.starts() {
            if model.put_down_in(next, start).is_ok() {
                let link = Link { parent: NO_PARENT, action: maze.index(start) as u32 };
                self.offer(next, 0, (Cost::ZERO, 0), link);
            }
        }
        while let Some(Offer { cost, turns, node, link }) = self.tables.frontier.pop() {
            if !self.settle(node, link)? {
                continue;
            }
            here.set(maze.position(node.cell as usize), self.tables.layers.get(node.layer));
            self.meter.set(&mut here.layer, node.meter);
            match visit(here, cost)? {
                Next::Stop => return Ok(true),
                Next::Skip => continue,
                Next::Expand => {}
            }
            let parent = self.tables.links.len() as u32 - 1;
            let (all_jumps, last_jump) = self.jumps_to_try(here.at, node, (cost, turns));
            let jumps = model.jumps(here.at).take(if all_jumps { usize::MAX } else { 0 });
            for action in model.actions_but_jumps().chain(jumps.chain(last_jump).map(Action::Jump))
            {
                next.set(here.at, &here.layer);
                let (mut steps, mut turns, mut facing) =
                    (0, turns, model.facing().way(&here.layer));
                let price = model.play_watched(next, action, |_, state| {
                    turns += u32::from(
                        counts_turns && model.facing().has_turned(&mut facing, &state.layer),
                    );
                    steps += 1;
                });
                if let Ok(price) = price {
                    let price = if self.counts_steps { Cost::from(steps) } else { price };
                    let link = Link { parent, action: self.code_of(action) };
                    self.offer(next, node.layer, (cost + price, turns), link);
                }
            }
        }
        Ok(false)
    }

    /// Whether to try all the jumps from a cell, or else which one. Once they have been tried from
    /// an end of a hub that was reached as well, only that end is left.
    #[inline]
    fn jumps_to_try(&mut self, at: Pos, node: Node, price: (Cost, u32)) -> (bool, Option<Pos>) {
        let Some(hub) = self.model.portals().busy_hub(at) else { return (true, None) };
        match self.tables.hubs_used.get(&(node.layer, hub)) {
            Some(used) if used.price <= price && used.meter <= node.meter => {
                (false, Some(used.end))
            }
            _ => {
                self.tables
                    .hubs_used
                    .insert((node.layer, hub), HubUse { end: at, price, meter: node.meter });
                (true, None)
            }
        }
    }

    #[inline]
    fn code_of(&self, action: Action) -> u32 {
        match action {
            Action::Step(way) => way.0.into(),
            Action::Wait => WAIT,
            Action::Jump(to) => FIRST_JUMP + self.model.maze().index(to) as u32,
        }
    }

    #[inline]
    fn offer(
        &mut self,
        state: &mut State,
        likely_layer: u32,
        (cost, turns): (Cost, u32),
        link: Link,
    ) {
        let meter = self.meter.get(&state.layer);
        self.meter.set(&mut state.layer, 0);
        let layer = self.tables.layers.number_near(&state.layer, likely_layer);
        let node = Node { layer, cell: self.model.maze().index(state.at) as u32, meter };
        if !self.is_beaten(node) {
            let rest = self.heuristic.map_or(Cost::ZERO, |h| h.rest(state.at, Some(&state.layer)));
            self.tables.frontier.push(cost + rest, turns, Offer { cost, turns, node, link });
        }
    }

    #[inline]
    fn has_meter(&self) -> bool {
        self.meter != Field::default()
    }

    #[inline]
    fn is_beaten(&self, Node { layer, cell, meter }: Node) -> bool {
        if self.has_meter() {
            self.tables.settled.get(&(layer, cell)).is_some_and(|&least| least <= meter.into())
        } else {
            self.tables
                .settled
                .get(&(layer, cell / 64))
                .is_some_and(|bits| bits >> (cell % 64) & 1 != 0)
        }
    }

    /// Whether the node is better in some way than all that were settled before it.
    #[inline]
    fn settle(&mut self, node: Node, link: Link) -> Result<bool, Error> {
        if self.is_beaten(node) {
            return Ok(false);
        } else if self.has_meter() {
            self.tables.settled.insert((node.layer, node.cell), node.meter.into());
        } else {
            *self.tables.settled.entry((node.layer, node.cell / 64)).or_default() |=
                1 << (node.cell % 64);
        }
        push_sparingly(&mut self.tables.links, link);
        let states = self.tables.links.len();
        if states.is_multiple_of(STRIDE) || states > self.budget.max_states() {
            let lists = size_of_val(&self.tables.links[..]) + self.tables.frontier.bytes();
            self.budget.check(
                states,
                lists + map_bytes(&self.tables.settled) + self.tables.layers.bytes(),
            )?;
            self.budget.progress.advance(STRIDE as u64)?;
        }
        Ok(true)
    }

    /// Writes the actions that lead to the state that was settled last.
    fn trace_last(&self, actions: &mut Actions) {
        let (maze, links) = (self.model.maze(), &self.tables.links);
        actions.restart(Pos::default());
        for link in std::iter::successors(links.last(), |link| links.get(link.parent as usize)) {
            match link.action {
                cell if link.parent == NO_PARENT => {
                    actions.reverse_from(maze.position(cell as usize))
                }
                way @ ..WAIT => actions.push(Action::Step(Way(way as u8))),
                WAIT => actions.push(Action::Wait),
                code => actions.push(Action::Jump(maze.position((code - FIRST_JUMP) as usize))),
            }
        }
    }
}
