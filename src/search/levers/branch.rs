//! Branch and bound on the edges of a tour, lowest bound first.

use std::collections::{BTreeMap, BTreeSet};

use super::case::Case;
use super::ground::NEVER;
use super::legs::Legs;
use super::order::Best;
use super::spanning::{ENDS, Edge};
use crate::error::Error;
use crate::search::effort::Effort;

/// How the penalties move: so many rounds at a time, from the first pace down to the last.
struct Schedule {
    rounds: u32,
    first_pace: f64,
    last_pace: f64,
}

const WHOLE: Schedule = Schedule { rounds: 60, first_pace: 2.0, last_pace: 0.004 };
const PART: Schedule = Schedule { rounds: 20, first_pace: 1.0, last_pace: 0.2 };
/// So many edges are tried both ways, and the one that lifts the bounds most is branched on.
const TRIALS: usize = 5;

pub(super) struct BranchAndBound<'a> {
    legs: &'a Legs,
    /// Lengths are multiplied by this, so that penalties can be fine and yet whole.
    scale: i64,
    /// By bound, and then by age.
    open: BTreeMap<(i64, usize), Case>,
    opened: usize,
}

impl<'a> BranchAndBound<'a> {
    /// Where legs are not symmetric, a lever is two nodes with a forced edge between them, one to
    /// arrive at and one to leave (Jonker and Volgenant's transformation).
    pub(super) fn new(legs: &'a Legs, best: &Best, effort: &mut Effort) -> Self {
        let (levers, longest) = (legs.stops - 1, legs.longest().max(best.length).max(1));
        let scale = ((1 << 36) / longest).max(1);
        let apart = if legs.is_symmetric { 0 } else { levers };
        let leaving = |stop| if stop == 0 { 0 } else { stop + 1 + apart };
        let edge = |from, to, length: i64, is_forced| {
            let nodes = [leaving(from) as u16, to as u16 + 1];
            Edge { nodes, is_forced, length: length * scale }
        };
        let mut edges = Vec::new();
        for (from, to) in (0..=levers).flat_map(|from| (0..=levers).map(move |to| (from, to))) {
            let is_repeat = legs.is_symmetric && 0 < to && to < from;
            if from != to && !is_repeat && legs.get(from, to) != NEVER {
                edges.push(edge(from, to, legs.get(from, to), false));
            } else if from == to && from > 0 && !legs.is_symmetric {
                edges.push(edge(from, to, 0, true));
            }
        }
        // These keep the ends leaves of every tree.
        let mut penalties = vec![0; ENDS + levers + apart];
        penalties[..ENDS].fill(4 * longest * scale);
        let whole = Case { edges, penalties, bound: 0, pace: WHOLE.first_pace, depth: 0 };
        let mut search = Self { legs, scale, open: BTreeMap::new(), opened: 0 };
        search.keep(whole, effort);
        search
    }

    fn keep(&mut self, case: Case, effort: &mut Effort) {
        self.opened += 1;
        effort.bytes += case.bytes();
        self.open.insert((case.bound, self.opened), case);
    }

    /// The symmetric legs that a better tour may yet have, each one way only, and those of the best.
    pub(super) fn legs_in_play(&self, best: &Best) -> BTreeSet<(usize, usize)> {
        let (stops, mut is_in_play) = (self.legs.stops, vec![false; self.legs.stops.pow(2)]);
        let edges = self.open.values().flat_map(|case| &case.edges);
        let open = edges.map(|edge| edge.nodes.map(|node| usize::from(node).saturating_sub(1)));
        let next = best.tour.iter().cycle().skip(1);
        for [from, to] in open.chain(best.tour.iter().zip(next).map(|(&from, &to)| [from, to])) {
            let (from, to) = if 0 < to && to < from { (to, from) } else { (from, to) };
            is_in_play[from * stops + to] = true;
        }
        (0..stops * stops)
            .filter(|&leg| is_in_play[leg])
            .map(|leg| (leg / stops, leg % stops))
            .collect()
    }

    /// The most that a better tour can be long, and the length of the best.
    fn limits(&self, best: &Best) -> (i64, i64) {
        (best.next_below() * self.scale, best.length * self.scale)
    }

    /// Works a little on the case of lowest bound, and raises the bound of `best` to match.
    pub(super) fn advance(&mut self, best: &mut Best, effort: &mut Effort) -> Result<(), Error> {
        let lowest = self.open.pop_first().filter(|(_, case)| case.bound <= self.limits(best).0);
        let Some((_, mut case)) = lowest else {
            best.raise_bound(best.length);
            return Ok(());
        };
        effort.bytes -= case.bytes();
        let (schedule, before) = (if case.depth == 0 { WHOLE } else { PART }, case.bound);
        let ascent = self.ascend(&mut case, schedule.rounds, best, effort);
        let others = self.open.first_key_value().map_or(NEVER, |(key, _)| key.0);
        best.raise_bound((case.bound.min(others).max(0) as u64).div_ceil(self.scale as u64) as i64);
        let (uses, (most, goal)) = (ascent?, self.limits(best));
        if case.bound > most {
            return Ok(());
        } else if case.pace < schedule.last_pace {
            return self.branch(&case, &uses, schedule.rounds, best, effort);
        } else if case.bound - before <= (goal - before) / 16 {
            case.pace /= 2.0;
        }
        case.thin(most, effort)?;
        self.keep(case, effort);
        Ok(())
    }

    /// Raises a case's bound, and gives how many of its trees had each edge.
    fn ascend(
        &self,
        case: &mut Case,
        rounds: u32,
        best: &mut Best,
        effort: &mut Effort,
    ) -> Result<Vec<u32>, Error> {
        let ascent = case.ascend(rounds, self.limits(best), effort)?;
        if let Some(path) = ascent.path {
            let arrivals = path.into_iter().filter(|node| (ENDS..=self.legs.stops).contains(node));
            let tour: Vec<usize> = [0].into_iter().chain(arrivals.map(|node| node - 1)).collect();
            best.offer(&tour, self.legs.total(&tour));
            case.bound = NEVER;
        }
        Ok(ascent.uses)
    }

    /// Splits a case on an edge that about half of its trees had.
    fn branch(
        &mut self,
        case: &Case,
        uses: &[u32],
        rounds: u32,
        best: &mut Best,
        effort: &mut Effort,
    ) -> Result<(), Error> {
        let mut free: Vec<usize> = (0..uses.len()).filter(|&e| !case.edges[e].is_forced).collect();
        free.sort_by_key(|&edge| (2 * uses[edge]).abs_diff(rounds));
        let mut chosen: Option<(f64, [Case; 2])> = None;
        for &edge in free.iter().take(TRIALS) {
            let mut parts = [true, false].map(|used| case.deciding(edge, used, PART.first_pace));
            for part in &mut parts {
                self.ascend(part, PART.rounds, best, effort)?;
            }
            let (most, goal) = self.limits(best);
            let share = |part: &Case| {
                (part.bound.min(goal) - case.bound) as f64 / (goal - case.bound).max(1) as f64
            };
            let is_decided = parts.iter().any(|part| part.bound > most);
            let merit: f64 = parts.iter().map(|part| share(part) + 0.01).product();
            if is_decided || chosen.as_ref().is_none_or(|(most, _)| merit > *most) {
                chosen = Some((merit, parts));
            }
            if is_decided {
                break;
            }
        }
        let most = self.limits(best).0;
        let parts = chosen.into_iter().flat_map(|(_, parts)| parts);
        parts.filter(|part| part.bound <= most).for_each(|part| self.keep(part, effort));
        Ok(())
    }
}
