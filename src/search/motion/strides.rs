//! Hexes, a knight's leaps and floors: a search from both ends that counts only detours.
//!
//! A step's detour is 1 less what it gains on an empty board, so 0, 1 or 2, and the route of least
//! detour is the shortest. From the start, the search dives at the exit through steps that have
//! none. From the exit it spreads evenly, which soon proves what detour that end forces and gives
//! the dive a broad target. A* alone would first fill all the ground that has no detour.
//!
//! Before that, a bare dive looks for a route of no detour at all, which needs next to no memory.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::paged::Paged;
use super::{BACKWARD, FORWARD, STRIDE};
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::maze::{Action, Actions, Gait, Maze, Movement, Needs, Topology, Way};
use crate::search::budget::Budget;
use crate::search::tuning::Shortcuts;

const SERVES: Needs = Needs::of(&[Needs::HEX, Needs::LEAPS, Needs::FLOORS]);
/// A label is one more than a detour, above a byte for the way that it was reached by.
const MOST_DETOUR: u32 = (1 << 24) - 4;

#[inline]
pub(super) fn serves(maze: &Maze) -> bool {
    let needs = maze.needs();
    needs.are_within(SERVES) && !needs.is_empty() && maze.rules().movement != Movement::Offsets
}

/// A floor, and a row and a column on it; or how far two such are apart.
type Place = [i32; 3];

fn place_of(at: Pos, floor_height: usize) -> Place {
    [at.row / floor_height, at.row % floor_height, at.col].map(|part| part as i32)
}

/// Scratch memory.
#[derive(Clone, Debug, Default)]
pub(super) struct Strides {
    labels: Option<Paged<[u32; 2]>>,
    fronts: [Front; 2],
    /// The places that a dive has passed with the way out of each, and those that led nowhere.
    trail: Vec<(Place, u8)>,
    dead_ends: FxHashSet<Place>,
}

impl Strides {
    /// Writes the fewest moves between two ends, and says if there are any.
    pub(super) fn search(
        &mut self,
        maze: &Maze,
        topology: &Topology,
        ends: [Pos; 2],
        budget: Budget,
        actions: &mut Actions,
    ) -> Result<bool, Error> {
        if !ends.iter().all(|&end| maze.is_floor(end)) {
            return Ok(false);
        }
        let halves = |[_, row, col]: Place| 2 * col + (row & 1);
        match maze.rules().movement {
            Movement::Hex => Board::new(maze, topology, ends, |at: Place, to: Place| {
                let rows = (at[1] - to[1]).abs();
                rows + ((halves(at) - halves(to)).abs() - rows).max(0) / 2
            })
            .search(self, budget, actions),
            Movement::Knight => Board::new(maze, topology, ends, |at: Place, to: Place| {
                let (rows, cols) = (at[1].abs_diff(to[1]), at[2].abs_diff(to[2]));
                let leaps = rows.max(cols).div_ceil(2).max((rows + cols).div_ceil(3));
                // Each leap changes the colour of the square.
                (leaps + (leaps + rows + cols) % 2) as i32
            })
            .search(self, budget, actions),
            _ => Board::new(maze, topology, ends, |at: Place, to: Place| {
                (at[1] - to[1]).abs() + (at[2] - to[2]).abs()
            })
            .search(self, budget, actions),
        }
    }
}

#[derive(Clone, Debug, Default)]
struct Front {
    /// The places at this detour and the next two, each under its detour modulo 3.
    queues: [VecDeque<Place>; 3],
    detour: u32,
}

struct Board<'a, F> {
    topology: &'a Topology,
    floor: &'a BitPlane,
    /// How many floors there are, and their rows and columns.
    extent: Place,
    ends: [Place; 2],
    /// By side and by the parity of the row, where each way leads.
    steps: [[SmallVec<[Place; 10]>; 2]; 2],
    /// The moves between two cells of an empty floor, or a bound on them.
    across: F,
}

impl<'a, F: Fn(Place, Place) -> i32> Board<'a, F> {
    fn new(maze: &'a Maze, topology: &'a Topology, ends: [Pos; 2], across: F) -> Self {
        let height = maze.floor_height();
        let steps = |sign: isize, parity: usize| {
            let step = |way| match *topology.stride(way) {
                stride if stride.gait == Gait::Climb => [stride.down.signum(), 0, 0],
                // Backward, what counts is the parity of the row that the step came from.
                stride => [
                    0,
                    stride.down,
                    stride.right[(parity + usize::from(sign < 0) * stride.down.unsigned_abs()) % 2],
                ],
            };
            topology.ways().map(|way| step(way).map(|part| (sign * part) as i32)).collect()
        };
        Self {
            topology,
            floor: maze.floor(),
            extent: [maze.rows() / height, height, maze.cols()].map(|len| len as i32),
            ends: ends.map(|at| place_of(at, height)),
            steps: [1, -1].map(|sign| [0, 1].map(|parity| steps(sign, parity))),
            across,
        }
    }

    #[inline]
    fn position(&self, [floor, row, col]: Place) -> Pos {
        Pos::new((floor * self.extent[1] + row) as usize, col as usize)
    }

    #[inline]
    fn estimate(&self, at: Place) -> i32 {
        (self.across)(at, self.ends[BACKWARD]) + (at[0] - self.ends[BACKWARD][0]).abs()
    }

    /// Going on as the crow flies keeps the most ways of no detour open.
    #[inline]
    fn remoteness(&self, at: Place) -> i64 {
        (0..3).map(|axis| i64::from(at[axis] - self.ends[BACKWARD][axis]).pow(2)).sum()
    }

    /// Each way from a place that leads to floor, with where.
    #[inline]
    fn around<const SIDE: usize>(&self, at: Place) -> impl Iterator<Item = (u8, Place)> {
        let steps = self.steps[SIDE][at[1] as usize % 2].iter();
        (0..).zip(steps.map(move |step| std::array::from_fn(|axis| at[axis] + step[axis]))).filter(
            |&(_, to): &(u8, Place)| {
                (0..3).all(|axis| (to[axis] as u32) < self.extent[axis] as u32)
                    && self.floor.get(self.position(to))
            },
        )
    }

    /// Whether a depth-first search soon finds a route of no detour. It is left in the trail.
    fn dive(&self, Strides { trail, dead_ends, .. }: &mut Strides) -> bool {
        let mut at = self.ends[FORWARD];
        let patience = self.estimate(at) as usize / 4 + 8;
        trail.clear();
        dead_ends.clear();
        while at != self.ends[BACKWARD] && dead_ends.len() < patience {
            let rest = self.estimate(at) - 1;
            let onward = (self.around::<FORWARD>(at))
                .filter(|(_, to)| self.estimate(*to) == rest && !dead_ends.contains(to));
            if let Some((way, to)) = onward.min_by_key(|&(_, to)| self.remoteness(to)) {
                trail.push((std::mem::replace(&mut at, to), way));
            } else if let Some((before, _)) = trail.pop() {
                dead_ends.insert(std::mem::replace(&mut at, before));
            } else {
                break;
            }
        }
        at == self.ends[BACKWARD]
    }

    fn search(
        &self,
        scratch: &mut Strides,
        budget: Budget,
        actions: &mut Actions,
    ) -> Result<bool, Error> {
        if budget.tuning.allows(Shortcuts::DIVE) && self.dive(scratch) {
            actions.restart(self.position(self.ends[FORWARD]));
            actions.extend(scratch.trail.iter().map(|&(_, way)| Action::Step(Way(way))));
            return Ok(true);
        }
        let [floors, rows, cols] = self.extent.map(|len| len as usize);
        let labels = match scratch.labels.take() {
            Some(labels) => labels,
            None if floors == 1 => Paged::new(rows, cols)?,
            None => Paged::new(8 * floors.div_ceil(4) * rows.div_ceil(4), 8 * cols.div_ceil(4))?,
        };
        let labels = scratch.labels.insert(labels);
        labels.clear();
        for Front { queues, detour } in &mut scratch.fronts {
            queues.iter_mut().for_each(VecDeque::clear);
            *detour = 0;
        }
        Search { board: self, labels, fronts: &mut scratch.fronts, best: None }.run(budget, actions)
    }
}

struct Search<'a, F> {
    board: &'a Board<'a, F>,
    labels: &'a mut Paged<[u32; 2]>,
    fronts: &'a mut [Front; 2],
    /// The least detour of a route so far, and where its halves meet.
    best: Option<(u32, Place)>,
}

impl<F: Fn(Place, Place) -> i32> Search<'_, F> {
    #[inline]
    fn labels_at(&mut self, place: Place) -> &mut [u32; 2] {
        let [floor, row, col] = place.map(|part| part as usize);
        if self.board.extent[0] == 1 {
            return self.labels.at(row, col);
        }
        // A page holds a cube of 4×4×4, so that a climb seldom needs a new one.
        let band = floor / 4 * (self.board.extent[1] as usize).div_ceil(4) + row / 4;
        self.labels.at(8 * band + 2 * (row % 4) + floor % 2, 2 * col + floor / 2 % 2)
    }

    fn run(mut self, budget: Budget, actions: &mut Actions) -> Result<bool, Error> {
        let Board { ends, floor, .. } = *self.board;
        self.offer::<FORWARD>(ends[FORWARD], 0, 0);
        self.offer::<BACKWARD>(ends[BACKWARD], 0, 0);
        budget.progress.begin((floor.rows() * floor.cols()) as u64);
        while (0..STRIDE).all(|_| self.advance::<FORWARD>() && self.advance::<BACKWARD>()) {
            budget.check_marks(self.labels.bytes())?;
            budget.progress.advance(2 * STRIDE as u64)?;
            if self.fronts.iter().any(|front| front.detour > MOST_DETOUR - STRIDE as u32 * 2) {
                return Err(Error::limit(
                    "too long a detour",
                    self.fronts[FORWARD].detour,
                    MOST_DETOUR,
                ));
            }
        }
        Ok(self.best.map(|(_, meeting)| self.write_through(meeting, actions)).is_some())
    }

    /// Expands one place, unless the search is over.
    #[inline]
    fn advance<const SIDE: usize>(&mut self) -> bool {
        let front = &mut self.fronts[SIDE];
        let Some(ahead) =
            (0..3).find(|ahead| !front.queues[(front.detour + ahead) as usize % 3].is_empty())
        else {
            return false;
        };
        front.detour += ahead;
        let (detour, queue) = (front.detour, &mut front.queues[front.detour as usize % 3]);
        let at = if SIDE == FORWARD { queue.pop_back() } else { queue.pop_front() }
            .expect("it is not empty");
        if self.best.is_some_and(|(best, _)| {
            best <= self.fronts[FORWARD].detour + self.fronts[BACKWARD].detour
        }) {
            return false;
        } else if self.labels_at(at)[SIDE] >> 8 != detour + 1 {
            return true;
        }
        let (board, before) = (self.board, self.fronts[SIDE].queues[detour as usize % 3].len());
        let here = board.estimate(at);
        for (way, to) in board.around::<SIDE>(at) {
            let gained = (here - board.estimate(to)) * if SIDE == FORWARD { 1 } else { -1 };
            self.offer::<SIDE>(to, detour + (1 - gained) as u32, way.into());
        }
        if SIDE == FORWARD {
            let queue = &mut self.fronts[SIDE].queues[detour as usize % 3];
            let squared = |&index: &usize| board.remoteness(queue[index]);
            if let Some(nearest) = (before..queue.len()).min_by_key(squared) {
                queue.swap(nearest, queue.len() - 1);
            }
        }
        true
    }

    #[inline]
    fn offer<const SIDE: usize>(&mut self, to: Place, detour: u32, way: u32) {
        let labels = self.labels_at(to);
        if (labels[SIDE] >> 8).wrapping_sub(1) <= detour {
            return;
        }
        labels[SIDE] = (detour + 1) << 8 | way;
        if let Some(other) = (labels[1 - SIDE] >> 8).checked_sub(1)
            && self.best.is_none_or(|(best, _)| detour + other < best)
        {
            self.best = Some((detour + other, to));
        }
        self.fronts[SIDE].queues[detour as usize % 3].push_back(to);
    }

    fn write_through(&mut self, meeting: Place, actions: &mut Actions) {
        let board = self.board;
        let (topology, ends) = (board.topology, board.ends.map(|end| board.position(end)));
        actions.restart(ends[FORWARD]);
        for side in [FORWARD, BACKWARD] {
            let mut at = board.position(meeting);
            while at != ends[side] {
                let way = Way(self.labels_at(place_of(at, board.extent[1] as usize))[side] as u8);
                actions.push(Action::Step(way));
                let next = if side == FORWARD {
                    topology.origin(at, way)
                } else {
                    topology.neighbour(at, way)
                };
                at = next.expect("the step was taken");
            }
            if side == FORWARD {
                actions.reverse_from(at);
            }
        }
    }
}
