//! An order of the junctions in which few at a time have roads to those still to come: a path
//! decomposition, by beam search.

use std::collections::BTreeSet;

use super::roads::Junction;
use crate::error::Error;
use crate::search::effort::Effort;

const BEAM: usize = 48;
/// About how many times more states a frontier has for each junction on it.
const GROWTH: f64 = 4.5;

#[derive(Clone)]
pub(super) struct Lineup {
    pub order: Vec<u16>,
    /// About how many states a search in this order has.
    pub states: f64,
    is_placed: Vec<bool>,
    /// The placed junctions with roads to others.
    frontier: Vec<usize>,
    /// A hash of the placed ones.
    mark: u64,
}

impl Lineup {
    /// `None` if it finds none whose frontier stays under `widest`.
    pub(super) fn find(
        junctions: &[Junction],
        widest: usize,
        effort: &mut Effort,
    ) -> Result<Option<Self>, Error> {
        let (count, is_placed) = (junctions.len(), vec![false; junctions.len()]);
        let empty = Self { order: vec![], states: 0.0, is_placed, frontier: vec![], mark: 0 };
        let firsts = (0..count).step_by(count.div_ceil(BEAM));
        let mut beam: Vec<Self> = firsts.map(|first| empty.with(first, junctions)).collect();
        for _ in 1..count {
            let mut offers = Vec::new();
            for lineup in &beam {
                let roads = lineup.frontier.iter().flat_map(|&at| &junctions[at].roads);
                for &(next, _) in roads.filter(|road| !lineup.is_placed[road.0]) {
                    let width = lineup.frontier_with(next, junctions).count();
                    // What lies ahead counts for more than what is spent.
                    let merit = lineup.states + 16.0 * GROWTH.powi(width as i32);
                    offers.extend((width < widest).then_some((width, merit, lineup, next)));
                }
            }
            effort.spend(64 * offers.len())?;
            offers.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
            let mut seen = BTreeSet::new();
            beam = (offers.into_iter())
                .filter(|&(.., lineup, next)| seen.insert(lineup.mark ^ mark_of(next)))
                .take(BEAM)
                .map(|(.., lineup, next)| lineup.with(next, junctions))
                .collect();
        }
        Ok(beam.into_iter().next())
    }

    fn frontier_with(&self, next: usize, junctions: &[Junction]) -> impl Iterator<Item = usize> {
        let is_to_come = move |&(to, _): &(usize, i64)| to != next && !self.is_placed[to];
        let all = self.frontier.iter().copied().chain([next]);
        all.filter(move |&at| junctions[at].roads.iter().any(is_to_come))
    }

    fn with(&self, next: usize, junctions: &[Junction]) -> Self {
        let mut longer = self.clone();
        longer.frontier = self.frontier_with(next, junctions).collect();
        longer.order.push(next as u16);
        longer.is_placed[next] = true;
        longer.states += GROWTH.powi(longer.frontier.len() as i32);
        longer.mark ^= mark_of(next);
        longer
    }
}

fn mark_of(junction: usize) -> u64 {
    let spread = (junction as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (spread ^ spread >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
