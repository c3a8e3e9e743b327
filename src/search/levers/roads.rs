//! The tracks that some legs follow, as a small graph of two-way roads between junctions.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::ground::{Ground, Sweep};
use super::legs::Legs;
use crate::error::Error;
use crate::search::effort::Effort;

/// Tracks of more moves than this are too tangled to be of use.
const MOST_MOVES: usize = 50_000;
const MOST_JUNCTIONS: usize = 1500;

#[derive(Default)]
pub(super) struct Tracks {
    /// Each as its two cells, the lower first.
    moves: BTreeSet<(u32, u32)>,
    starts: BTreeSet<u32>,
    exits: BTreeSet<u32>,
}

#[derive(Default)]
pub(super) struct Junction {
    /// Its number among the legs' stops, if it is a lever.
    pub stop: Option<usize>,
    /// What it adds to a walk to start here and to end here, where one may.
    pub ends: [Option<i64>; 2],
    /// Each as the junction that it leads to, and its length there and back.
    pub roads: Vec<(usize, i64)>,
}

impl Tracks {
    /// Follows these legs, each from one stop to another. It gives up once they are too tangled.
    pub(super) fn of(
        ground: &Ground,
        legs: &BTreeSet<(usize, usize)>,
        effort: &mut Effort,
    ) -> Result<Self, Error> {
        let (mut tracks, mut sweep) = (Self::default(), Sweep::new(ground));
        for from in 0..=ground.levers.len() {
            let stops = || legs.range((from, 0)..(from + 1, 0)).map(|leg| leg.1);
            let levers = || stops().filter(|&to| to > 0).map(|to| ground.levers[to - 1]);
            let (mut sought, seeks_exit) =
                (FxHashSet::from_iter(levers()), legs.contains(&(from, 0)));
            let mut has_exit = !seeks_exit;
            sweep.run(ground.sources(from), |cell| {
                sought.remove(&cell);
                has_exit |= ground.is_exit[cell as usize];
                sought.is_empty() && has_exit
            });
            let exit = sweep.nearest(|cell| seeks_exit && ground.is_exit[cell as usize]);
            tracks.exits.extend(exit);
            let mut traced = FxHashSet::default();
            for end in levers().chain(exit) {
                let mut way = sweep.way_back(end).peekable();
                while let Some(cell) = way.next().filter(|&cell| traced.insert(cell)) {
                    match way.peek() {
                        Some(&next) => _ = tracks.moves.insert((cell.min(next), cell.max(next))),
                        None => tracks.starts.extend((from == 0).then_some(cell)),
                    }
                }
            }
            effort.spend(8 * sweep.reached() + 64 * traced.len())?;
            if tracks.moves.len() > MOST_MOVES {
                break;
            }
        }
        Ok(tracks)
    }

    /// A graph on which each walk is twice as long as on the ground. There is none if the direction
    /// of a walk matters for more than its ends.
    pub(super) fn junctions(&self, ground: &Ground, legs: &Legs) -> Option<Vec<Junction>> {
        if self.moves.len() > MOST_MOVES {
            return None;
        }
        // For each cell: a neighbour, the length there and back, and how much longer there is.
        let mut around: BTreeMap<u32, Vec<(u32, i64, i64)>> = BTreeMap::new();
        for &(a, b) in &self.moves {
            let (there, back) = (ground.step(a, b)?, ground.step(b, a)?);
            around.entry(a).or_default().push((b, there + back, there - back));
            around.entry(b).or_default().push((a, there + back, back - there));
        }
        let first = ground.levers[0];
        let (mut heights, mut pending) = (BTreeMap::from([(first, 0)]), vec![first]);
        while let Some(cell) = pending.pop() {
            for &(next, _, rise) in around.get(&cell)? {
                let height = heights[&cell] + rise;
                match heights.insert(next, height) {
                    None => pending.push(next),
                    Some(known) if known != height => return None,
                    Some(_) => {}
                }
            }
        }
        let stops: BTreeMap<u32, usize> = ground.levers.iter().copied().zip(1..).collect();
        // Else a leg is shorter backwards by some other way than its track.
        if stops.iter().any(|(cell, &stop)| heights[cell] != legs.heights[stop]) {
            return None;
        }
        let is_junction = |cell: &u32| {
            let is_end = self.starts.contains(cell) || self.exits.contains(cell);
            is_end || stops.contains_key(cell) || around[cell].len() != 2
        };
        let cells: Vec<u32> = around.keys().copied().filter(is_junction).collect();
        let follow = |mut from: u32, (mut to, mut length, _): (u32, i64, i64)| loop {
            if let Ok(junction) = cells.binary_search(&to) {
                return (junction, length);
            }
            let onward = around[&to][usize::from(around[&to][0].0 == from)];
            (from, to, length) = (to, onward.0, length + onward.1);
        };
        let junction = |cell: &u32| Junction {
            stop: stops.get(cell).copied(),
            ends: [
                self.starts.contains(cell).then(|| -heights[cell]),
                self.exits.contains(cell).then(|| heights[cell]),
            ],
            roads: (around[cell].iter().map(|&step| follow(*cell, step)))
                .filter(|&(to, _)| cells[to] != *cell)
                .collect(),
        };
        (cells.len() <= MOST_JUNCTIONS).then(|| cells.iter().map(junction).collect())
    }
}
