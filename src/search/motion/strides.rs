//! Hexes, a knight's leaps and floors: a search from both ends that counts only detours.
//!
//! A step's detour is 1 less what it gains on an empty board, so 0, 1 or 2, and the route of least
//! detour is the shortest. From the start, the search dives at the exit through steps that have
//! none. From the exit it spreads evenly, which soon proves what detour that end forces and gives
//! the dive a broad target. A* alone would first fill all the ground that has no detour.

use std::collections::VecDeque;

use super::STRIDE;
use super::paged::Paged;
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::maze::{Action, Actions, Gait, Model, Movement, Needs, Way};
use crate::search::budget::Budget;

const SERVES: Needs = Needs::of(&[Needs::HEX, Needs::LEAPS, Needs::FLOORS]);
const FORWARD: usize = 0;
const BACKWARD: usize = 1;
/// A label is one more than a detour, above a byte for the way that it was reached by.
const MOST_DETOUR: u32 = (1 << 24) - 4;

pub(super) fn serves(model: &Model) -> bool {
    let (maze, needs) = (model.maze(), model.needs());
    needs.are_within(SERVES)
        && !needs.is_empty()
        && maze.rules().movement != Movement::Offsets
        && maze.starts().len() == 1
}

/// A floor, and a row and a column on it; or how far two such are apart.
type Place = [i32; 3];

fn place_of(at: Pos, floor_height: usize) -> Place {
    [at.row / floor_height, at.row % floor_height, at.col].map(|part| part as i32)
}

pub(super) fn search(model: &Model, budget: Budget) -> Result<Option<Actions>, Error> {
    let halves = |[_, row, col]: Place| 2 * col + (row & 1);
    match model.maze().rules().movement {
        Movement::Hex => Search::new(model, |at: Place, to: Place| {
            let rows = (at[1] - to[1]).abs();
            rows + ((halves(at) - halves(to)).abs() - rows).max(0) / 2
        })?
        .run(budget),
        Movement::Knight => Search::new(model, |at: Place, to: Place| {
            let (rows, cols) = (at[1].abs_diff(to[1]), at[2].abs_diff(to[2]));
            let leaps = rows.max(cols).div_ceil(2).max((rows + cols).div_ceil(3));
            // Each leap changes the colour of the square.
            (leaps + (leaps + rows + cols) % 2) as i32
        })?
        .run(budget),
        _ => Search::new(model, |at: Place, to: Place| {
            (at[1] - to[1]).abs() + (at[2] - to[2]).abs()
        })?
        .run(budget),
    }
}

#[derive(Default)]
struct Front {
    /// The places at this detour and the next two, each under its detour modulo 3.
    queues: [VecDeque<Place>; 3],
    detour: u32,
}

struct Search<'a, F> {
    model: &'a Model,
    floor: &'a BitPlane,
    /// How many floors there are, and their rows and columns.
    extent: Place,
    ends: [Place; 2],
    /// By side and by the parity of the row, where each way leads.
    steps: [[Vec<Place>; 2]; 2],
    /// The moves between two cells of an empty floor, or a bound on them.
    across: F,
    labels: Paged<[u32; 2]>,
    fronts: [Front; 2],
    /// The least detour of a route so far, and where its halves meet.
    best: Option<(u32, Place)>,
}

impl<'a, F: Fn(Place, Place) -> i32> Search<'a, F> {
    fn new(model: &'a Model, across: F) -> Result<Self, Error> {
        let (maze, topology) = (model.maze(), model.topology());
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
        Ok(Self {
            model,
            floor: maze.floor(),
            extent: [maze.rows() / height, height, maze.cols()].map(|len| len as i32),
            ends: [maze.starts()[0], maze.exits()[0]].map(|at| place_of(at, height)),
            steps: [1, -1].map(|sign| [0, 1].map(|parity| steps(sign, parity))),
            across,
            labels: match maze.rows() / height {
                1 => Paged::new(maze.rows(), maze.cols())?,
                floors => Paged::new(
                    8 * floors.div_ceil(4) * height.div_ceil(4),
                    8 * maze.cols().div_ceil(4),
                )?,
            },
            fronts: Default::default(),
            best: None,
        })
    }

    #[inline]
    fn position(&self, [floor, row, col]: Place) -> Pos {
        Pos::new((floor * self.extent[1] + row) as usize, col as usize)
    }

    #[inline]
    fn labels_at(&mut self, place: Place) -> &mut [u32; 2] {
        let [floor, row, col] = place.map(|part| part as usize);
        if self.extent[0] == 1 {
            return self.labels.at(row, col);
        }
        // A page holds a cube of 4×4×4, so that a climb seldom needs a new one.
        let band = floor / 4 * (self.extent[1] as usize).div_ceil(4) + row / 4;
        self.labels.at(8 * band + 2 * (row % 4) + floor % 2, 2 * col + floor / 2 % 2)
    }

    #[inline]
    fn estimate(&self, at: Place) -> i32 {
        (self.across)(at, self.ends[BACKWARD]) + (at[0] - self.ends[BACKWARD][0]).abs()
    }

    fn run(mut self, budget: Budget) -> Result<Option<Actions>, Error> {
        if !self.ends.iter().all(|&end| self.floor.get(self.position(end))) {
            return Ok(None);
        }
        self.offer::<FORWARD>(self.ends[FORWARD], 0, 0);
        self.offer::<BACKWARD>(self.ends[BACKWARD], 0, 0);
        budget.progress.begin((self.floor.rows() * self.floor.cols()) as u64);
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
        Ok(self.best.map(|(_, meeting)| self.actions_through(meeting)))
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
        let (here, before, parity) = (
            self.estimate(at),
            self.fronts[SIDE].queues[detour as usize % 3].len(),
            at[1] as usize % 2,
        );
        for way in 0..self.steps[SIDE][parity].len() {
            let step = self.steps[SIDE][parity][way];
            let to: Place = std::array::from_fn(|axis| at[axis] + step[axis]);
            if (0..3).all(|axis| (to[axis] as u32) < self.extent[axis] as u32)
                && self.floor.get(self.position(to))
            {
                let gained = if SIDE == FORWARD {
                    here - self.estimate(to)
                } else {
                    self.estimate(to) - here
                };
                self.offer::<SIDE>(to, detour + (1 - gained) as u32, way as u32);
            }
        }
        if SIDE == FORWARD {
            // Going on as the crow flies keeps the most ways of no detour open.
            let (queue, exit) =
                (&mut self.fronts[SIDE].queues[detour as usize % 3], self.ends[BACKWARD]);
            let squared = |index: &usize| {
                (0..3).map(|axis| i64::from(queue[*index][axis] - exit[axis]).pow(2)).sum::<i64>()
            };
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

    fn actions_through(&mut self, meeting: Place) -> Actions {
        let (topology, ends) = (self.model.topology(), self.ends.map(|end| self.position(end)));
        let mut actions = Actions::default();
        for side in [FORWARD, BACKWARD] {
            let mut at = self.position(meeting);
            while at != ends[side] {
                let way = Way(self.labels_at(place_of(at, self.extent[1] as usize))[side] as u8);
                actions.push(Action::Step(way));
                let next = if side == FORWARD {
                    topology.origin(at, way)
                } else {
                    topology.neighbour(at, way)
                };
                at = next.expect("the step was taken");
            }
            if side == FORWARD {
                actions = actions.reversed_from(at);
            }
        }
        actions
    }
}
