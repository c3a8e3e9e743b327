//! The shortest way between each two levers. Stop 0 stands for both ends: legs from it leave the
//! nearest start, and legs to it go to the nearest exit.

use super::ground::{Ground, NEVER, Sweep};
use crate::error::Error;
use crate::search::effort::Effort;

pub(super) struct Legs {
    pub stops: usize,
    lengths: Vec<i64>,
    /// Whether a stretch of levers is as long one way as the other.
    pub is_symmetric: bool,
    /// If so, how much longer the way from the first lever to each stop is than the way back.
    pub heights: Vec<i64>,
}

impl Legs {
    pub(super) fn measure(ground: &Ground, effort: &mut Effort) -> Result<Self, Error> {
        let stops = ground.levers.len() + 1;
        let mut sweep = Sweep::new(ground);
        let (mut lengths, mut is_sought) = (Vec::new(), vec![false; ground.cells()]);
        for from in 0..stops {
            ground.levers.iter().for_each(|&lever| is_sought[lever as usize] = true);
            let (mut left, mut has_exit) = (stops - 1, from == 0);
            sweep.run(ground.sources(from), |cell| {
                left -= usize::from(std::mem::take(&mut is_sought[cell as usize]));
                has_exit |= ground.is_exit[cell as usize];
                left == 0 && has_exit
            });
            let exit = sweep.nearest(|cell| from > 0 && ground.is_exit[cell as usize]);
            lengths.push(exit.map_or(NEVER, |exit| sweep.length(exit)));
            lengths.extend(ground.levers.iter().map(|&lever| sweep.length(lever)));
            effort.spend(4 * sweep.reached())?;
        }
        Ok(Self { stops, lengths, is_symmetric: false, heights: Vec::new() })
    }

    #[inline]
    pub(super) fn get(&self, from: usize, to: usize) -> i64 {
        self.lengths[from * self.stops + to]
    }

    pub(super) fn longest(&self) -> i64 {
        self.lengths.iter().copied().filter(|&length| length != NEVER).max().unwrap_or(0)
    }

    /// The length of a tour, which begins with stop 0.
    pub(super) fn total(&self, tour: &[usize]) -> i64 {
        let next = tour.iter().cycle().skip(1);
        let legs = tour.iter().zip(next).map(|(&from, &to)| self.get(from, to));
        legs.map(|leg| (leg != NEVER).then_some(leg)).sum::<Option<i64>>().unwrap_or(NEVER)
    }

    /// Some tour, unless there is none. Past a one-way cell fewer levers are in reach, so those that
    /// reach the most must come first; among them it takes the nearest.
    pub(super) fn first_tour(&self) -> Option<Vec<usize>> {
        let cut_off = |from| (1..self.stops).filter(|&to| self.get(from, to) == NEVER).count();
        let ranks: Vec<usize> = (0..self.stops).map(cut_off).collect();
        let mut tour: Vec<usize> = (0..self.stops).collect();
        for place in 1..self.stops {
            let key = |&other: &usize| (ranks[tour[other]], self.get(tour[place - 1], tour[other]));
            let next = (place..self.stops).min_by_key(key)?;
            tour.swap(place, next);
        }
        (self.total(&tour) != NEVER).then_some(tour)
    }

    /// Legs by which every tour is twice as long, and which are symmetric if they can be. A move
    /// costs the cell that it enters, so a leg and its reverse mostly differ only by their ends:
    /// along a tour those differences cancel.
    pub(super) fn doubled(&self) -> Self {
        let stops = self.stops;
        let pairs = || (0..stops).flat_map(|from| (0..stops).map(move |to| (from, to)));
        let between_levers = || pairs().filter(|&(from, to)| from > 0 && to > 0);
        let height = |stop| if stop == 0 { 0 } else { self.get(1, stop) - self.get(stop, 1) };
        let is_symmetric = between_levers().all(|(from, to)| self.get(from, to) != NEVER)
            && between_levers()
                .all(|(a, b)| self.get(a, b) - self.get(b, a) == height(b) - height(a));
        let double = |(from, to)| match self.get(from, to) {
            NEVER => NEVER,
            length if is_symmetric => 2 * length + height(from) - height(to),
            length => 2 * length,
        };
        let heights = (0..stops).filter(|_| is_symmetric).map(height).collect();
        Self { stops, lengths: pairs().map(double).collect(), is_symmetric, heights }
    }

    /// A number by multiples of which all tours differ. It finds the parity of a square grid.
    pub(super) fn grain(&self) -> i64 {
        let gcd = |mut a: i64, mut b: i64| {
            while b != 0 {
                (a, b) = (b, a % b);
            }
            a.abs()
        };
        if self.lengths[1..].contains(&NEVER) {
            return self.lengths.iter().copied().filter(|&leg| leg != NEVER).fold(0, gcd).max(1);
        }
        // A tour is a constant, less one saving for each of its legs between levers.
        let others = |from| (1..self.stops).filter(move |&to| to != from);
        let saving = |from, to| self.get(from, 0) + self.get(0, to) - self.get(from, to);
        let mut savings =
            (1..self.stops).flat_map(|from| others(from).map(move |to| saving(from, to)));
        let first = savings.next().unwrap_or(0);
        savings.map(|saving| saving - first).fold(0, gcd).max(1)
    }
}
