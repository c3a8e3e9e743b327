//! One search: A* from its starts, which can stop after any cell and go on later.

use rustc_hash::FxHashMap;

use super::chart::{CLEAR, Chart, EVENTFUL, EXPANDED, Node, TARGET, barring, is_regular};
use super::guide::{Area, Guide};
use super::kernel::{Pause, Spot, expand};
use super::landmarks::Sights;
use super::length::Length;
use super::links::Links;
use super::{Ground, Status};
use crate::error::{Error, ErrorKind};
use crate::grid::Pos;
use crate::maze::{Action, Actions, Cell, Gait, Maze, Needs, Topology, Way};
use crate::progress::Progress;
use crate::search::ring::Ring;

/// A node's `entry` is one more than a way's number, or one of these.
pub(super) const START: u8 = u8::MAX;
const JUMP: u8 = START - 1;
/// How many cells are expanded between looks at the memory and for a cancel.
const STRIDE: usize = 1 << 15;

#[derive(Clone, Debug)]
pub(super) struct Search<L> {
    /// The one in use is first, and the one longest out of use is last.
    pub charts: Vec<Chart<L>>,
    pub links: Links,
    pub queue: Ring<Spot>,
    pub guide: Guide,
    /// The cells that are marked as targets, and those that are walled up with what they were.
    pub marked: Vec<Pos>,
    pub blocked: Vec<(usize, Node<L>)>,
    /// For a target that cannot be stood on: from which place on the marked cells stand in for it,
    /// and where those were looked for.
    pub stand_ins: Option<(usize, Area)>,
    /// No route may be longer.
    pub most: u64,
    /// The cells that were jumped to, with where from.
    take_offs: FxHashMap<Pos, Pos>,
    /// The least length from which a hub's jumps were tried.
    hubs_used: FxHashMap<u32, u64>,
    best: Option<(u64, Pos)>,
    /// Whether the player has come to a key, and to a door that is locked.
    met: [bool; 2],
}

impl<L> Default for Search<L> {
    fn default() -> Self {
        Self {
            charts: Vec::new(),
            links: Links::default(),
            queue: Ring::default(),
            guide: Guide::default(),
            marked: Vec::new(),
            blocked: Vec::new(),
            stand_ins: None,
            most: u64::MAX,
            take_offs: FxHashMap::default(),
            hubs_used: FxHashMap::default(),
            best: None,
            met: [false; 2],
        }
    }
}

impl<L: Length> Search<L> {
    /// Wipes the search off its chart, at the cost of the cells that it touched.
    #[cfg_attr(mazeway_lean, optimize(speed))]
    pub(super) fn release(&mut self) {
        let Some(Chart { frame, nodes, .. }) = self.charts.first_mut() else { return };
        let (frame, nodes) = (*frame, &mut nodes[..]);
        for spot in self.queue.items() {
            let node = &mut nodes[frame.index(spot.at())];
            (node.length, node.entry, node.flags) = (L::UNREACHED, 0, node.flags & !EXPANDED);
        }
        self.marked.drain(..).for_each(|at| nodes[frame.index(at)].flags &= !TARGET);
        self.blocked.drain(..).rev().for_each(|(index, node)| nodes[index] = node);
        if self.queue.items().len() > 0 {
            self.queue.restart(0);
            self.take_offs.clear();
            self.hubs_used.clear();
        }
        (self.best, self.met, self.stand_ins) = (None, [false; 2], None);
    }

    /// Expands at most `work` more cells.
    pub(super) fn run(
        &mut self,
        ground: Ground,
        mut work: usize,
        progress: &Progress,
    ) -> Result<Status, Error> {
        loop {
            let mut burst = work.min(STRIDE);
            work -= burst;
            if let Some(status) = self.run_burst(ground, &mut burst) {
                let is_cut_short = status == Status::Exhausted
                    && self.most > L::LONGEST
                    && self.queue.next_key().is_some();
                return if is_cut_short { Err(too_dear::<L>()) } else { Ok(status) };
            } else if work == 0 {
                return Ok(Status::Unfinished);
            }
            self.queue.check_room()?;
            progress.advance(STRIDE as u64)?;
        }
    }

    fn run_burst(&mut self, ground: Ground, work: &mut usize) -> Option<Status> {
        loop {
            let last_key = match self.best {
                Some(_) => self.queue.key(),
                None => self.most.min(L::LONGEST) >> L::BUCKET_BITS,
            };
            let pause = if is_regular(ground.needs) && self.best.is_none() {
                self.expand_quickly(ground, last_key, work)
            } else if *work == 0 {
                Pause::Tired
            } else {
                self.queue.pop(last_key).map_or(Pause::Drained, |(_, spot)| Pause::At(spot.at()))
            };
            match pause {
                Pause::Tired => return None,
                Pause::Drained => {
                    return Some(self.best.map_or(Status::Exhausted, |best| Status::At(best.1)));
                }
                Pause::At(at) if self.charts[0].drawn(at).flags & EXPANDED != 0 => {}
                Pause::At(at) => {
                    *work -= 1;
                    if let Some(status) = self.visit(ground, at) {
                        return Some(status);
                    }
                }
            }
        }
    }

    #[inline]
    fn sights<'g>(&self, ground: Ground<'g>) -> Option<Sights<'g>> {
        Some(ground.landmarks?.sights(self.guide.bearings?))
    }

    fn expand_quickly(&mut self, ground: Ground, last_key: u64, work: &mut usize) -> Pause {
        let limits = (last_key, ground.maze.rules().corners as u8);
        if L::BUCKET_BITS > 0 || ground.needs.intersects(Needs::DIAGONALS) {
            self.expand_by::<true>(ground, limits, work)
        } else {
            self.expand_by::<false>(ground, limits, work)
        }
    }

    #[inline]
    fn expand_by<const DIAGONAL: bool>(
        &mut self,
        ground: Ground,
        limits: (u64, u8),
        work: &mut usize,
    ) -> Pause {
        let (sights, Self { charts, queue, guide, .. }) = (self.sights(ground), self);
        let (chart, aim) = (&mut charts[0], guide.aim);
        match sights {
            Some(sights) => expand::<L, DIAGONAL>(
                chart,
                queue,
                limits,
                work,
                #[inline(always)]
                move |at| aim.rest::<L, DIAGONAL>(at).max(sights.rest(at)),
            ),
            None if guide.is_simple() => {
                let rest = move |at| aim.rest::<L, DIAGONAL>(at);
                expand::<L, DIAGONAL>(chart, queue, limits, work, rest)
            }
            None => {
                let rest = |at| guide.rest::<L>(at, ground.topology);
                expand::<L, DIAGONAL>(chart, queue, limits, work, rest)
            }
        }
    }

    #[inline]
    pub(super) fn rest(&self, ground: Ground, at: Pos) -> u64 {
        let sighted = self.sights(ground).map(|it| it.rest(at));
        self.guide.rest::<L>(at, ground.topology).max(sighted.unwrap_or(0))
    }

    /// Expands one cell under any rules, and says if that ends the search.
    fn visit(&mut self, ground: Ground, at: Pos) -> Option<Status> {
        let node = self.charts[0].node(ground.maze, at);
        node.flags |= EXPANDED;
        let (length, flags) = (node.length.get(), node.flags);
        if length > self.most || self.best.is_some_and(|it| length + self.rest(ground, at) >= it.0)
        {
            return None;
        }
        if flags & EVENTFUL != 0 && self.charts[0].mover.is_none() {
            let Some(is_passable) = self.meet(ground.maze, at) else {
                return Some(Status::Declined);
            };
            if !is_passable {
                return None;
            }
        }
        if flags & TARGET != 0 {
            self.best = Some((length, at));
            // Where a bucket holds many lengths, the rest of it may yet do better.
            return (L::BUCKET_BITS == 0).then_some(Status::At(at));
        }
        if is_regular(ground.needs) && !self.charts[0].blocks.is_surrounded(at) {
            self.charts[0].surround(ground.maze, at);
        }
        ground.topology.ways().for_each(|way| self.step(ground, at, length, way));
        if flags & EVENTFUL != 0 {
            self.jump(ground, at, length);
        }
        None
    }

    /// Whether the player can go on from a cell. `None` once it may matter what they did on the way,
    /// which a search of cells alone cannot know. Keys matter only if a locked door is met too.
    fn meet(&mut self, maze: &Maze, at: Pos) -> Option<bool> {
        let mut is_passable = true;
        for piece in maze.pieces_at(at) {
            match piece {
                Cell::Key(_) => self.met[0] = true,
                Cell::Door(name) if !maze.hold().contains(name) => {
                    (self.met[1], is_passable) = (true, false);
                }
                Cell::Door(name) if !maze.spends(name) => {}
                Cell::Cost(_) | Cell::OneWay(_) | Cell::Stairs | Cell::Portal(_) | Cell::Hub(_) => {
                }
                _ => return None,
            }
        }
        (self.met != [true; 2]).then_some(is_passable)
    }

    fn step(&mut self, ground: Ground, from: Pos, here: u64, way: Way) {
        let (Ground { maze, topology, needs, .. }, chart) = (ground, &mut self.charts[0]);
        let Some(to) = topology.neighbour(from, way) else { return };
        let (node, stride) = (*chart.node(maze, to), topology.stride(way));
        let stretch = if stride.gait == Gait::Diagonal { L::DIAGONAL } else { L::STRAIGHT };
        let length = here + u64::from(node.price) * stretch;
        let has_stairs = |at| maze.pieces_at(at).contains(&Cell::Stairs);
        let is_open = length < node.length.get()
            && node.flags & barring(stride.direction) == 0
            && !topology.is_fenced(maze, from, to, way)
            && topology
                .clears_past(maze, from, to, way, |at| chart.node(maze, at).flags & CLEAR == 0)
                .is_ok()
            && (stride.gait != Gait::Climb
                || !needs.contains(Needs::STAIRS)
                || has_stairs(from) && has_stairs(to));
        if is_open {
            self.reach(ground, to, length, 1 + way.0);
        }
    }

    fn jump(&mut self, ground: Ground, from: Pos, here: u64) {
        if let Some(hub) = self.links.portals.busy_hub(from) {
            let least = self.hubs_used.entry(hub).or_insert(u64::MAX);
            if std::mem::replace(least, here.min(*least)) <= here {
                return;
            }
        }
        let links = std::mem::take(&mut self.links);
        for to in links.portals.jumps(from) {
            if here + L::STRAIGHT < self.charts[0].node(ground.maze, to).length.get() {
                self.take_offs.insert(to, from);
                self.reach(ground, to, here + L::STRAIGHT, JUMP);
            }
        }
        self.links = links;
    }

    #[inline]
    pub(super) fn reach(&mut self, ground: Ground, at: Pos, length: u64, entry: u8) {
        let node = self.charts[0].node(ground.maze, at);
        (node.length, node.entry, node.flags) = (L::new(length), entry, node.flags & !EXPANDED);
        self.queue.push((length + self.rest(ground, at)) >> L::BUCKET_BITS, at.into());
    }

    /// The length of the way to a cell, if the search has found the best and it is short enough.
    #[inline]
    pub(super) fn length_to(&self, at: Pos) -> Option<u64> {
        let node = self.charts[0].blocks.is_drawn(at).then(|| self.charts[0].drawn(at))?;
        Some(node.length.get()).filter(|&length| node.flags & EXPANDED != 0 && length <= self.most)
    }

    /// How a cell that has a length was entered, and from where, unless it is a start.
    #[inline(always)]
    pub(super) fn step_back(&self, topology: &Topology, at: Pos) -> Option<(Action, Pos)> {
        match self.charts[0].drawn(at).entry {
            START => None,
            JUMP => Some((Action::Jump(at), self.take_offs[&at])),
            entry => Some((Action::Step(Way(entry - 1)), topology.origin(at, Way(entry - 1))?)),
        }
    }

    /// Writes the way to a cell that has a length.
    #[cfg_attr(mazeway_lean, optimize(speed))]
    pub(super) fn trace(&self, topology: &Topology, mut at: Pos, actions: &mut Actions) {
        actions.restart(at);
        while let Some((action, from)) = self.step_back(topology, at) {
            actions.push(action);
            at = from;
        }
        actions.reverse_from(at);
    }
}

fn too_dear<L: Length>() -> Error {
    let most = L::LONGEST / L::STRAIGHT;
    Error::new(ErrorKind::Limit, format!("a trip may cost at most {most}, and this one costs more"))
}
