//! What every textbook search needs: the moves from a node, a mark on each node, and an observer.

use rustc_hash::FxHashMap;

use super::plan::{Leg, Plan};
use super::{Node, Order, SearchEvent, SearchEventKind};
use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos};
use crate::maze::{Cost, Game, Inventory, Move, Walk};
use crate::progress::Progress;

/// A node's one byte: zero until it is reached, then the way that led to it, and flags.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Mark(u8);

impl Mark {
    /// Where a search sets out, and also a filled dead end: no way leads back from either.
    pub(super) const ROOT: Self = Self(15);
    const BACKWARD: u8 = 16;

    /// Reached by the way with this place in the order.
    pub(super) fn by(way: usize) -> Self {
        Self(way as u8 + 1)
    }

    pub(super) fn on_side(self, backward: bool) -> Self {
        Self(self.0 | if backward { Self::BACKWARD } else { 0 })
    }

    pub(super) fn is_set(self) -> bool {
        self.0 != 0
    }

    pub(super) fn is_backward(self) -> bool {
        self.0 & Self::BACKWARD != 0
    }

    fn way(self) -> Option<usize> {
        Some(usize::from(self.0 & 15)).filter(|&way| way != 15)?.checked_sub(1)
    }
}

/// The marks of layers past the first are kept in squares of this side, as they are needed.
const PATCH: usize = 4;
const MARKS_BETWEEN_REPORTS: usize = 4096;

pub(super) struct Space<'a, O> {
    pub game: &'a Game<'a>,
    pub leg: Leg<'a>,
    pub carries: bool,
    /// The moves, in the order they are tried.
    pub ways: Vec<Move>,
    pub progress: &'a Progress,
    first_layer: Vec<Mark>,
    patches: FxHashMap<Node, [Mark; PATCH * PATCH]>,
    inventories: Vec<Inventory>,
    layers: FxHashMap<Inventory, u32>,
    /// For a node reached by a move that changed the inventory, the layer that the move left.
    left_layers: FxHashMap<Node, u32>,
    seen: BitPlane,
    marked: usize,
    max_states: usize,
    observer: O,
}

impl<'a, O: FnMut(SearchEvent)> Space<'a, O> {
    pub(super) fn new(
        game: &'a Game<'a>,
        plan: &Plan,
        order: Order,
        max_states: usize,
        progress: &'a Progress,
        observer: O,
    ) -> Self {
        let maze = game.maze();
        // A diagonal takes the turn of the straight direction just anticlockwise of it.
        let turn = |way: &Move| match *way {
            Move::Step(direction) => {
                let straight = Direction::STRAIGHT[direction as usize % 4];
                (u8::from(direction.is_diagonal()), order.0.iter().position(|&d| d == straight))
            }
            Move::Jump => (2, None),
        };
        let mut ways: Vec<Move> = game.moves().collect();
        ways.sort_by_key(turn);
        Self {
            game,
            leg: Leg::default(),
            carries: plan.carries,
            ways,
            progress,
            first_layer: Vec::new(),
            patches: FxHashMap::default(),
            inventories: Vec::new(),
            layers: FxHashMap::default(),
            left_layers: FxHashMap::default(),
            seen: BitPlane::empty(maze.rows(), maze.cols()),
            marked: 0,
            max_states: if plan.carries { max_states } else { usize::MAX },
            observer,
        }
    }

    pub(super) fn begin_leg(&mut self, leg: Leg<'a>) {
        let maze = self.game.maze();
        self.leg = leg;
        self.first_layer.clear();
        self.first_layer.resize(maze.rows() * maze.cols(), Mark::default());
        self.progress
            .begin(if self.carries { self.max_states } else { maze.floor().count() } as u64);
        self.report(SearchEvent::new(SearchEventKind::Leg, Node::new(0, leg.to[0]), None));
    }

    pub(super) fn give_up_leg(&mut self) {
        let target = Node::new(0, self.leg.to[0]);
        self.report(SearchEvent::new(SearchEventKind::Exhausted, target, None));
    }

    #[inline]
    pub(super) fn report(&mut self, event: SearchEvent) {
        (self.observer)(event);
    }

    pub(super) fn visited(&self) -> usize {
        self.seen.count()
    }

    /// The nodes that the leg may set out from.
    pub(super) fn roots(&mut self) -> Vec<Node> {
        let game = self.game;
        (self.leg.from.iter().filter_map(|&start| game.begin(start)))
            .map(|state| {
                Node::new(if self.carries { self.layer_of(state.inventory) } else { 0 }, state.at)
            })
            .collect()
    }

    fn layer_of(&mut self, inventory: Inventory) -> u32 {
        *self.layers.entry(inventory).or_insert_with_key(|inventory| {
            self.inventories.push(inventory.clone());
            self.inventories.len() as u32 - 1
        })
    }

    /// What the player has at a node, in a search that keeps track of it.
    pub(super) fn inventory(&self, node: Node) -> Option<&Inventory> {
        self.inventories.get(node.layer as usize)
    }

    #[inline]
    pub(super) fn is_target(&self, node: Node) -> bool {
        self.leg.to.binary_search(&node.at()).is_ok()
            && self.inventory(node).is_none_or(|inventory| self.game.all_pulled(inventory))
    }

    /// Where a way leads from a node, and its cost.
    #[inline]
    pub(super) fn ahead(&mut self, node: Node, way: usize) -> Option<(Node, Cost)> {
        let maze = self.game.maze();
        let (to, cost) = self.game.destination(node.at(), self.ways[way]).ok()?;
        let mut layer = node.layer;
        if self.carries && (!maze.is_floor(to) || maze.feature(to).is_some()) {
            let mut inventory = self.inventories[layer as usize].clone();
            self.game.enter(&mut inventory, to).ok()?;
            layer = self.layer_of(inventory);
        }
        Some((Node::new(layer, to), cost))
    }

    /// The cell from which a way leads to this one, for a search that carries nothing.
    #[inline]
    pub(super) fn behind(&self, node: Node, way: usize) -> Option<Node> {
        let from = self.beside(node.at(), way, true)?;
        let legal =
            self.game.maze().is_floor(from) && self.game.destination(from, self.ways[way]).is_ok();
        legal.then(|| Node::new(0, from))
    }

    /// One move along or against a way, legal or not.
    #[inline]
    fn beside(&self, at: Pos, way: usize, against: bool) -> Option<Pos> {
        match self.ways[way] {
            Move::Step(direction) if against => Some(at.moved(direction.opposite(), 1)),
            Move::Step(direction) => Some(at.moved(direction, 1)),
            Move::Jump => self.game.twin(at),
        }
    }

    #[inline]
    pub(super) fn mark(&self, node: Node) -> Mark {
        if node.layer == 0 {
            return self.first_layer[self.game.maze().index(node.at())];
        }
        let (patch, place) = patch_of(node);
        self.patches.get(&patch).map_or(Mark::default(), |marks| marks[place])
    }

    /// Marks a node as reached from `parent`, perhaps in place of an earlier way to it.
    #[inline]
    pub(super) fn reach(&mut self, node: Node, parent: Node, mark: Mark) -> Result<(), Error> {
        let slot = if node.layer == 0 {
            &mut self.first_layer[self.game.maze().index(node.at())]
        } else {
            let (patch, place) = patch_of(node);
            &mut self.patches.entry(patch).or_default()[place]
        };
        let again = std::mem::replace(slot, mark).is_set();
        if parent.layer != node.layer {
            self.left_layers.insert(node, parent.layer);
        } else if again {
            self.left_layers.remove(&node);
        }
        if again {
            return Ok(());
        }
        self.seen.set(node.at(), true);
        self.marked += 1;
        if self.marked > self.max_states {
            return Err(Error::limit("too many search states", self.marked, self.max_states)
                .with_hint("raise --max-states, or use --algorithm auto, which needs far fewer"));
        }
        if self.marked.is_multiple_of(MARKS_BETWEEN_REPORTS) {
            self.progress.advance(MARKS_BETWEEN_REPORTS as u64)?;
        }
        Ok(())
    }

    /// The node from which this one was reached, and by which way.
    #[inline]
    pub(super) fn parent(&self, node: Node) -> Option<(Node, usize)> {
        let mark = self.mark(node);
        let way = mark.way()?;
        let at = self.beside(node.at(), way, !mark.is_backward())?;
        let layer = self.left_layers.get(&node).copied().unwrap_or(node.layer);
        Some((Node::new(layer, at), way))
    }

    /// Follows the marks from a node to the root it was reached from, and gives that walk.
    pub(super) fn retrace(&mut self, mut node: Node, aloud: bool) -> Walk {
        let backward = self.mark(node).is_backward();
        let mut walk = Walk::new(node.at());
        loop {
            let parent = self.parent(node);
            if aloud {
                let from = parent.map(|(parent, _)| parent);
                let event = SearchEvent::new(SearchEventKind::Retrace, node, from);
                self.report(SearchEvent { backward, ..event });
            }
            let Some((parent, way)) = parent else { return walk };
            let way = match self.ways[way] {
                Move::Step(direction) if !backward => Move::Step(direction.opposite()),
                way => way,
            };
            walk.push(way, parent.at());
            node = parent;
        }
    }

    /// Ends a leg at its target, and gives the walk to there.
    pub(super) fn arrive(&mut self, target: Node, retrace_aloud: bool) -> Walk {
        self.report(SearchEvent::new(SearchEventKind::Arrive, target, None));
        let mut walk = self.retrace(target, retrace_aloud);
        walk.reverse();
        walk
    }
}

#[inline]
fn patch_of(node: Node) -> (Node, usize) {
    let Pos { row, col } = node.at();
    (Node::new(node.layer, Pos::new(row / PATCH, col / PATCH)), row % PATCH * PATCH + col % PATCH)
}
