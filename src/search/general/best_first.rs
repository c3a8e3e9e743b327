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
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Link {
    parent: u32,
    action: u32,
}

/// The cost comes first, so that of equal priorities the one that has come farthest is taken.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    cost: Cost,
    /// Counted only where the fewest are wanted.
    turns: u32,
    node: Node,
    link: Link,
}

/// A state, with its meter taken out of its layer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Node {
    layer: u32,
    cell: u32,
    meter: u32,
}

/// The end from which all of a hub's jumps were tried, and how dearly that was reached.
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
    layers: Interner,
    /// Without a meter: by layer and 64 cells, which are settled. With one: by layer and cell, the
    /// least meter that is.
    settled: FxHashMap<(u32, u32), u64>,
    /// By layer and hub.
    hubs_used: FxHashMap<(u32, u32), HubUse>,
    links: Vec<Link>,
    frontier: Frontier<Offer>,
}

impl<'a> BestFirst<'a> {
    /// Passes over a state if one as cheap has less on its meter.
    pub(super) fn by_cost(model: &'a Model, budget: Budget<'a>) -> Self {
        let is_whole = !model.needs().intersects(Needs::ROOT_DIAGONALS | Needs::FEWEST_TURNS);
        let has_free_moves = model.needs().intersects(Needs::FREE_CELLS | Needs::MINIMISE);
        Self {
            model,
            budget,
            heuristic: None,
            counts_steps: false,
            meter: model.meter(),
            layers: Interner::new(model.blank().layer.len()),
            settled: FxHashMap::default(),
            hubs_used: FxHashMap::default(),
            links: Vec::new(),
            frontier: if is_whole && has_free_moves {
                Frontier::in_rounds()
            } else {
                Frontier::new(is_whole)
            },
        }
    }

    pub(super) fn by_steps(model: &'a Model, budget: Budget<'a>) -> Self {
        Self { counts_steps: true, frontier: Frontier::new(true), ..Self::by_cost(model, budget) }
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
        mut visit: impl FnMut(&State, Cost) -> Result<Next, Error>,
    ) -> Result<Option<Actions>, Error> {
        let (model, maze) = (self.model, self.model.maze());
        self.budget.progress.begin(self.budget.max_states() as u64);
        let (mut here, mut next) = (model.blank(), model.blank());
        let counts_turns = model.needs().contains(Needs::FEWEST_TURNS);
        self.layers.number(&here.layer);
        for mut state in model.beginnings() {
            let link = Link { parent: NO_PARENT, action: maze.index(state.at) as u32 };
            self.offer(&mut state, 0, (Cost::ZERO, 0), link);
        }
        while let Some(Offer { cost, turns, node, link }) = self.frontier.pop() {
            if !self.settle(node, link)? {
                continue;
            }
            here.set(maze.position(node.cell as usize), self.layers.get(node.layer));
            self.meter.set(&mut here.layer, node.meter);
            match visit(&here, cost)? {
                Next::Stop => return Ok(Some(self.actions_to_last())),
                Next::Skip => continue,
                Next::Expand => {}
            }
            let parent = self.links.len() as u32 - 1;
            let (all_jumps, last_jump) = self.jumps_to_try(here.at, node, (cost, turns));
            let jumps = model.jumps(here.at).take(if all_jumps { usize::MAX } else { 0 });
            for action in model.actions_but_jumps().chain(jumps.chain(last_jump).map(Action::Jump))
            {
                next.set(here.at, &here.layer);
                let (mut steps, mut turns, mut facing) =
                    (0, turns, model.facing().way(&here.layer));
                let price = model.play_watched(&mut next, action, |_, state| {
                    let before = std::mem::replace(&mut facing, model.facing().way(&state.layer));
                    turns += u32::from(counts_turns && before.is_some() && before != facing);
                    steps += 1;
                });
                if let Ok(price) = price {
                    let price = if self.counts_steps { Cost::from(steps) } else { price };
                    let link = Link { parent, action: self.code_of(action) };
                    self.offer(&mut next, node.layer, (cost + price, turns), link);
                }
            }
        }
        Ok(None)
    }

    /// Whether to try all the jumps from a cell, or else which one. Once they have been tried from
    /// an end of a hub that was reached as well, only that end is left.
    #[inline]
    fn jumps_to_try(&mut self, at: Pos, node: Node, price: (Cost, u32)) -> (bool, Option<Pos>) {
        let Some(hub) = self.model.portals().busy_hub(at) else { return (true, None) };
        match self.hubs_used.get(&(node.layer, hub)) {
            Some(used) if used.price <= price && used.meter <= node.meter => {
                (false, Some(used.end))
            }
            _ => {
                self.hubs_used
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
        let layer = self.layers.number_near(&state.layer, likely_layer);
        let node = Node { layer, cell: self.model.maze().index(state.at) as u32, meter };
        if !self.is_beaten(node) {
            let rest = self.heuristic.map_or(Cost::ZERO, |h| h.rest(state.at, Some(&state.layer)));
            self.frontier.push(cost + rest, turns, Offer { cost, turns, node, link });
        }
    }

    #[inline]
    fn has_meter(&self) -> bool {
        self.meter != Field::default()
    }

    #[inline]
    fn is_beaten(&self, Node { layer, cell, meter }: Node) -> bool {
        if self.has_meter() {
            self.settled.get(&(layer, cell)).is_some_and(|&least| least <= meter.into())
        } else {
            self.settled.get(&(layer, cell / 64)).is_some_and(|bits| bits >> (cell % 64) & 1 != 0)
        }
    }

    /// Whether the node is better in some way than all that were settled before it.
    #[inline]
    fn settle(&mut self, node: Node, link: Link) -> Result<bool, Error> {
        if self.is_beaten(node) {
            return Ok(false);
        } else if self.has_meter() {
            self.settled.insert((node.layer, node.cell), node.meter.into());
        } else {
            *self.settled.entry((node.layer, node.cell / 64)).or_default() |= 1 << (node.cell % 64);
        }
        push_sparingly(&mut self.links, link);
        let states = self.links.len();
        if states.is_multiple_of(STRIDE) || states > self.budget.max_states() {
            let lists = size_of_val(&self.links[..]) + self.frontier.bytes();
            self.budget.check(states, lists + map_bytes(&self.settled) + self.layers.bytes())?;
            self.budget.progress.advance(STRIDE as u64)?;
        }
        Ok(true)
    }

    fn actions_to_last(&self) -> Actions {
        let last = self.links.last().copied();
        let back = |link: &Link| self.links.get(link.parent as usize).copied();
        let mut choices: Vec<_> =
            std::iter::successors(last, back).map(|link| link.action).collect();
        let start = self.model.maze().position(choices.pop().expect("a beginning") as usize);
        let mut actions = Actions::new(start);
        actions.extend(choices.into_iter().rev().map(|code| match code {
            ..WAIT => Action::Step(Way(code as u8)),
            WAIT => Action::Wait,
            _ => Action::Jump(self.model.maze().position((code - FIRST_JUMP) as usize)),
        }));
        actions
    }
}
