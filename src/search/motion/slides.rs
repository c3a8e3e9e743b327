//! A maze that is all ice: a search from both ends, over the cells where a slide can stop. A slide
//! finds its wall 64 cells at a time, along the rows of the floor or of its transpose.
//!
//! Both sides count only detours, that is what a slide costs beyond what it gains on the exit. A
//! cheapest route turns at every stop: had it come by the same line, it could have gone straight on.

use rustc_hash::FxHashMap;

use super::{BACKWARD, FORWARD, NONE, STRIDE};
use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos};
use crate::maze::{Action, Actions, Maze, Minimise, Needs};
use crate::search::budget::Budget;
use crate::search::members;
use crate::search::ring::Ring;

const SERVES: Needs = Needs::SLIDE.union(Needs::MINIMISE);
const LONGEST_DETOUR: u32 = u32::MAX / 2;

#[inline]
pub(super) fn serves(maze: &Maze) -> bool {
    let needs = maze.needs();
    needs.are_within(SERVES)
        && needs.contains(Needs::SLIDE)
        && maze.rules().minimise != Minimise::Pushes
}

/// A cell, and the number in its queue of the one that it was found from.
#[derive(Clone, Copy, Debug)]
struct Node {
    row: u16,
    col: u16,
    /// Whether the line to try next is its column, and not its row.
    is_upright: bool,
    parent: u32,
    detour: u32,
}

impl Node {
    #[inline]
    fn at(self) -> Pos {
        Pos::new(self.row.into(), self.col.into())
    }
}

#[derive(Clone, Debug)]
struct Side {
    queue: Ring<Node>,
    settled: BitPlane,
}

#[derive(Clone, Debug)]
pub(super) struct Slides {
    columns: BitPlane,
    sides: [Side; 2],
    /// For the cells that the backward search settled, the best of the forward one's offers.
    contacts: FxHashMap<Pos, u32>,
}

/// The first and the last place of the run of set bits that holds `place`.
#[inline]
fn run_around(line: &[u64], place: usize) -> (usize, usize) {
    let (mut word, mut walls) = (place / 64, !line[place / 64] & !(!0 << (place % 64)));
    while walls == 0 && word > 0 {
        word -= 1;
        walls = !line[word];
    }
    let first = 64 * word + 64 - walls.leading_zeros() as usize;
    (word, walls) = (place / 64, !line[place / 64] & !0 << (place % 64));
    while walls == 0 && word + 1 < line.len() {
        word += 1;
        walls = !line[word];
    }
    (first, 64 * word + walls.trailing_zeros() as usize - 1)
}

/// What one search is about.
#[derive(Clone, Copy)]
struct Course<'a> {
    /// The floor by rows, and by columns.
    planes: [&'a BitPlane; 2],
    exit: Pos,
    counts_steps: bool,
    /// The detour of the start that is farthest off. Starts are settled out of turn.
    last_start: u64,
}

impl Course<'_> {
    #[inline]
    fn estimate(self, at: Pos) -> u32 {
        if self.counts_steps { (at.gaps(self.exit).0 + at.gaps(self.exit).1) as u32 } else { 0 }
    }

    /// Offers where the slides along a node's line stop; or backward, where those that stop at it
    /// can have set out from.
    #[inline(always)]
    fn expand<const SIDE: usize>(self, side: &mut Side, number: u32, node: Node) {
        let (at, plane) = (node.at(), self.planes[usize::from(node.is_upright)]);
        let (line, place) = if node.is_upright { (at.col, at.row) } else { (at.row, at.col) };
        let goal = if node.is_upright { self.exit.row } else { self.exit.col };
        let mut offer = |other: usize| {
            let to = if node.is_upright { Pos::new(other, line) } else { Pos::new(line, other) };
            if side.settled.get(to) {
                return;
            }
            let (from, end) = if SIDE == FORWARD { (place, other) } else { (other, place) };
            let lost = from.abs_diff(end) + end.abs_diff(goal) - from.abs_diff(goal);
            let detour = node.detour + if self.counts_steps { lost as u32 } else { 1 };
            let (row, col, is_upright) = (to.row as u16, to.col as u16, !node.is_upright);
            side.queue.push(detour.into(), Node { row, col, is_upright, parent: number, detour });
        };
        let (first, last) = run_around(plane.row(line), place);
        if SIDE == FORWARD {
            offer(first);
            offer(last);
        } else if place == first || place == last {
            let beside =
                |line: usize, word| if line < plane.rows() { plane.row(line)[word] } else { 0 };
            for word in first / 64..=last / 64 {
                // A slide across this line stops on it where one side is open and the other is not.
                let stops = beside(line.wrapping_sub(1), word) ^ beside(line + 1, word);
                let from_first = !0 << first.saturating_sub(64 * word);
                let to_last = !0 >> (64 * word + 63).saturating_sub(last);
                members(stops & from_first & to_last).for_each(|bit| offer(64 * word + bit));
            }
        }
    }

    /// Settles an end, and tries both of its lines.
    fn set_out<const SIDE: usize>(self, side: &mut Side, at: Pos, detour: u32) {
        let (row, col, number) = (at.row as u16, at.col as u16, side.queue.items().len() as u32);
        let node = Node { row, col, is_upright: false, parent: NONE, detour };
        side.queue.push(detour.into(), node);
        side.settled.set(at, true);
        self.expand::<SIDE>(side, number, node);
        self.expand::<SIDE>(side, number, Node { is_upright: true, ..node });
    }

    /// Expands one node, unless the search is over.
    #[inline(always)]
    fn advance<const SIDE: usize>(self, sides: &mut [Side; 2]) -> bool {
        let Some((number, node)) = sides[SIDE].queue.pop(u64::MAX) else { return false };
        if sides[SIDE].settled.get(node.at()) {
            return true;
        } else if sides[1 - SIDE].settled.get(node.at())
            && sides[FORWARD].queue.key() >= self.last_start
        {
            sides[SIDE].settled.set(node.at(), true);
            return false;
        }
        sides[SIDE].settled.set(node.at(), true);
        self.expand::<SIDE>(&mut sides[SIDE], number, node);
        true
    }
}

impl Slides {
    pub(super) fn new(floor: &BitPlane) -> Self {
        let side = |_| Side {
            queue: Ring::default(),
            settled: BitPlane::empty(floor.rows(), floor.cols()),
        };
        Self {
            columns: floor.transposed(),
            sides: [0, 1].map(side),
            contacts: FxHashMap::default(),
        }
    }

    pub(super) fn set_floor(&mut self, at: Pos, is_floor: bool) {
        self.columns.set(Pos::new(at.col, at.row), is_floor);
    }

    /// Writes the cheapest actions, and gives their cost if there are any.
    pub(super) fn search(
        &mut self,
        maze: &Maze,
        starts: &[Pos],
        exit: Pos,
        budget: Budget,
        actions: &mut Actions,
    ) -> Result<Option<u64>, Error> {
        let Self { columns, sides, .. } = self;
        let counts_steps = !maze.needs().contains(Needs::MINIMISE);
        let mut course =
            Course { planes: [maze.floor(), columns], exit, counts_steps, last_start: 0 };
        let starts = starts.iter().copied().filter(|&start| maze.is_floor(start));
        let Some(direct) = starts.clone().map(|start| course.estimate(start)).min() else {
            return Ok(None);
        };
        let farthest = starts.clone().map(|start| course.estimate(start)).fold(direct, u32::max);
        course.last_start = (farthest - direct).into();
        for Side { queue, settled } in &mut *sides {
            queue.items().for_each(|node| settled.set(node.at(), false));
            queue.restart(0);
        }
        if !maze.is_floor(exit) {
            return Ok(None);
        }
        starts.clone().for_each(|start| sides[FORWARD].settled.set(start, true));
        for start in starts {
            course.set_out::<FORWARD>(&mut sides[FORWARD], start, course.estimate(start) - direct);
        }
        course.set_out::<BACKWARD>(&mut sides[BACKWARD], exit, 0);
        budget.progress.begin((maze.rows() * maze.cols()) as u64);
        let mut is_over = sides[FORWARD].settled.get(exit);
        while !is_over {
            is_over = !(0..STRIDE)
                .all(|_| course.advance::<FORWARD>(sides) && course.advance::<BACKWARD>(sides));
            let states = sides[FORWARD].queue.items().len() + sides[BACKWARD].queue.items().len();
            budget.check(states, 2 * states * size_of::<Node>())?;
            budget.progress.advance(2 * STRIDE as u64)?;
            let detour = sides[FORWARD].queue.key().max(sides[BACKWARD].queue.key());
            if detour > LONGEST_DETOUR.into() {
                return Err(Error::limit("too long a detour", detour, LONGEST_DETOUR));
            }
        }
        Ok(self.join(actions).map(|detour| detour + u64::from(direct)))
    }

    /// Writes the best route through a cell that one side offered and the other settled, and gives
    /// its detour.
    fn join(&mut self, actions: &mut Actions) -> Option<u64> {
        let Self { sides: [forward, backward], contacts, .. } = self;
        let detour_of = |number| forward.queue.get(number).map_or(0, |node: Node| node.detour);
        contacts.clear();
        for (number, node) in (0..).zip(forward.queue.items()) {
            if backward.settled.get(node.at()) {
                let best = contacts.entry(node.at()).or_insert(number);
                *best = if node.detour < detour_of(*best) { number } else { *best };
                forward.settled.set(node.at(), true);
            }
        }
        let met =
            (0..).zip(backward.queue.items()).filter(|(_, node)| forward.settled.get(node.at()));
        let routes = met.filter_map(|(second, node)| {
            let first = *contacts.get(&node.at())?;
            Some((u64::from(detour_of(first)) + u64::from(node.detour), first, second))
        });
        let (detour, first, second) = routes.min()?;
        let slide =
            |from: Pos, to: Pos| Direction::toward(from, to).map(|way| Action::Step(way.into()));
        let mut node = forward.queue.get(first)?;
        actions.restart(node.at());
        while let Some(before) = forward.queue.get(node.parent) {
            actions.extend(slide(before.at(), node.at()));
            node = before;
        }
        actions.reverse_from(node.at());
        node = backward.queue.get(second)?;
        while let Some(after) = backward.queue.get(node.parent) {
            actions.extend(slide(node.at(), after.at()));
            node = after;
        }
        Some(detour)
    }
}
