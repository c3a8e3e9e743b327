//! Fire, timed cells and guards: what harms a player at one tick and not at another.

use rustc_hash::FxHashMap;

use super::{Entry, Mechanic, Setup};
use crate::error::Error;
use crate::grid::{Direction, Pos, memory};
use crate::maze::{Cell, Field, Maze, Needs, Refusal};

/// No search gets as far as this many ticks, so a longer period need never come round.
const LONGEST_PERIOD: u64 = 1 << 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hazard {
    Fire,
    Timed,
    /// The guard who starts here.
    Guard(Pos),
}

/// Walks to and fro along a stretch of one row or column.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Guard {
    pub post: Pos,
    /// The end of the stretch that it starts by walking away from.
    first: Pos,
    direction: Direction,
    steps_from_first: usize,
    /// The steps from one end to the other.
    length: usize,
}

impl Guard {
    fn new(maze: &Maze, post: Pos, direction: Direction) -> Self {
        let room =
            |way| std::iter::successors(Some(post), |&at| maze.open_side(at, way)).count() - 1;
        let (behind, ahead) = (room(direction.opposite()), room(direction));
        let first = post.moved(direction.opposite(), behind);
        Self { post, first, direction, steps_from_first: behind, length: behind + ahead }
    }

    fn period(&self) -> usize {
        (2 * self.length).max(1)
    }

    /// Whether its stretch holds this cell.
    pub(crate) fn passes(&self, at: Pos) -> bool {
        let ((rows, cols), last) =
            (self.first.gaps(at), self.first.moved(self.direction, self.length));
        rows + cols + last.gaps(at).0 + last.gaps(at).1 == self.length
    }

    pub(crate) fn at(&self, tick: u32) -> Pos {
        let walked = (self.steps_from_first + tick as usize) % self.period();
        self.first.moved(self.direction, walked.min(2 * self.length - walked))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Hazards {
    cols: usize,
    /// For each cell, the first tick at which it burns; empty with no fire.
    ignition: Vec<u32>,
    /// The ticks so far, until the fire has spread as far as it can.
    clock: Field,
    burnt_out: u32,
    timed: FxHashMap<Pos, Vec<bool>>,
    /// By the row, and by the column, that they walk along.
    guards: [FxHashMap<usize, Vec<Guard>>; 2],
    /// The ticks so far, counted round the period in which timed cells and guards all repeat.
    phase: Field,
    period: u32,
}

impl Hazards {
    pub(super) fn new(setup: &mut Setup) -> Result<Self, Error> {
        let maze = setup.maze;
        let (mut all, mut period) = (Self { cols: maze.cols(), ..Self::default() }, 1);
        let mut repeats_every =
            |ticks: usize| period = lcm(period, ticks as u64).min(LONGEST_PERIOD);
        for (at, cell) in setup.cells(Needs::TIMED) {
            if let Cell::Timed(digits) = cell {
                repeats_every(digits.len());
                all.timed.insert(at, digits.clone());
            }
        }
        for (at, cell) in setup.cells(Needs::PATROLS) {
            if let Cell::Patrol(direction) = *cell {
                let (guard, upright) = (Guard::new(maze, at, direction), direction.offset().0 != 0);
                repeats_every(guard.period());
                let line = if upright { at.col } else { at.row };
                all.guards[usize::from(upright)].entry(line).or_default().push(guard);
            }
        }
        let fires = setup.cells(Needs::FIRE).filter(|(_, cell)| **cell == Cell::Fire);
        all.spread_fire(maze, fires.map(|(at, _)| at).collect())?;
        all.period = period as u32;
        all.clock = setup.packing.field(all.burnt_out);
        all.phase = setup.packing.field(all.period - 1);
        Ok(all)
    }

    fn spread_fire(&mut self, maze: &Maze, mut front: Vec<Pos>) -> Result<(), Error> {
        if !front.is_empty() {
            self.ignition = memory::filled(u32::MAX, maze.rows() * maze.cols())?;
        }
        front.iter().for_each(|&at| self.ignition[maze.index(at)] = 0);
        while !front.is_empty() {
            let tick = self.ignition[maze.index(front[0])];
            let around = front
                .iter()
                .flat_map(|&at| Direction::STRAIGHT.map(|side| maze.open_side(at, side)));
            let catches = |&at: &Pos| {
                let first = &mut self.ignition[maze.index(at)];
                *first == u32::MAX && std::mem::replace(first, tick + 1) == u32::MAX
            };
            (front, self.burnt_out) = (around.flatten().filter(catches).collect(), tick);
        }
        Ok(())
    }

    /// Whether there is anything to wait for.
    #[inline]
    pub(crate) fn come_and_go(&self) -> bool {
        !self.timed.is_empty() || self.guards.iter().any(|lines| !lines.is_empty())
    }

    /// With fire, the part of a layer that says how late it is.
    pub(crate) fn clock(&self) -> Option<Field> {
        (self.burnt_out > 0).then_some(self.clock)
    }

    /// Takes the time out of a layer.
    pub(crate) fn rewind(&self, layer: &mut [u64]) {
        self.clock.set(layer, 0);
        self.phase.set(layer, 0);
    }

    #[inline]
    pub(crate) fn burns(&self, at: Pos, tick: u32) -> bool {
        self.ignition.get(at.row * self.cols + at.col).is_some_and(|&first| first <= tick)
    }

    #[inline]
    pub(crate) fn is_armed(&self, at: Pos, tick: u32) -> bool {
        self.timed.get(&at).is_some_and(|digits| digits[tick as usize % digits.len()])
    }

    /// The guards whose row or column this cell is in.
    pub(crate) fn guards_in_line(&self, at: Pos) -> impl Iterator<Item = &Guard> {
        [self.guards[0].get(&at.row), self.guards[1].get(&at.col)].into_iter().flatten().flatten()
    }

    /// Lets a tick pass, in which the player went from `from` to `to`.
    #[inline]
    pub(crate) fn tick(&self, layer: &mut [u64], from: Pos, to: Pos) -> Result<(), Refusal> {
        if self.period == 1 && self.ignition.is_empty() && !self.come_and_go() {
            return Ok(());
        }
        let before = self.phase.get(layer);
        self.clock.set(layer, self.burnt_out.min(self.clock.get(layer) + 1));
        self.phase.set(layer, (before + 1) % self.period);
        let swaps = |guard: &&Guard| guard.at(before) == to && guard.at(before + 1) == from;
        match self.guards_in_line(to).find(swaps) {
            Some(guard) => Err(Refusal::Harm(Hazard::Guard(guard.post), to)),
            None => self.spare(layer, to),
        }
    }

    /// Refuses to let a player be at `at` at the time in this layer, if that is harm.
    #[inline]
    pub(crate) fn spare(&self, layer: &[u64], at: Pos) -> Result<(), Refusal> {
        let phase = self.phase.get(layer);
        let hazard = if self.burns(at, self.clock.get(layer)) {
            Hazard::Fire
        } else if self.is_armed(at, phase) {
            Hazard::Timed
        } else if let Some(guard) = self.guards_in_line(at).find(|guard| guard.at(phase) == at) {
            Hazard::Guard(guard.post)
        } else {
            return Ok(());
        };
        Err(Refusal::Harm(hazard, at))
    }
}

fn lcm(a: u64, b: u64) -> u64 {
    let (mut divisor, mut rest) = (a, b);
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    a / divisor * b
}

impl Mechanic for Hazards {
    #[inline]
    fn is_inert(&self, _: &Entry) -> bool {
        self.ignition.is_empty() && !self.come_and_go()
    }
}
