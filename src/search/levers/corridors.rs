//! The best walk where the roads are narrow, by dynamic programming on their [`Frontier`]. A walk is
//! a connected choice of roads, each taken once or twice, that is even at every junction but its
//! ends (after Ratliff and Rosenthal). Its time does not grow with ties, nor much with the levers.

use rustc_hash::FxHashMap;

use super::frontier::{Frontier, SLOTS};
use super::lineup::Lineup;
use super::roads::Junction;
use crate::error::Error;
use crate::search::effort::Effort;

/// The most states of one stage.
const MOST_STATES: usize = 1 << 21;

enum Stage {
    /// Chooses how often a road is taken.
    Road { between: [usize; 2], length: i64 },
    /// Chooses which ends of the walk are at a junction whose roads are all chosen. The `due` ends
    /// have no later chance.
    Leave { junction: usize, due: u32 },
}

pub(super) struct Corridors {
    junctions: Vec<Junction>,
    slots: Vec<usize>,
    stages: Vec<Stage>,
    /// About how much effort it will take.
    pub steps: u64,
}

impl Corridors {
    /// `None` if the roads are too wide.
    pub(super) fn plan(
        junctions: Vec<Junction>,
        effort: &mut Effort,
    ) -> Result<Option<Self>, Error> {
        let Some(lineup) = Lineup::find(&junctions, SLOTS - 1, effort)? else { return Ok(None) };
        let order = lineup.order.iter().map(|&at| usize::from(at));
        // One lever stays to the last, and all that is chosen must be joined to it.
        let anchor = order.clone().rfind(|&at| junctions[at].stop.is_some()).expect("a lever");
        let mut unchosen: Vec<usize> = junctions.iter().map(|at| at.roads.len()).collect();
        let (mut slots, mut free) = (vec![SLOTS; junctions.len()], Vec::from_iter(0..SLOTS));
        let mut stages = Vec::new();
        for next in order {
            slots[next] = free.pop().expect("the lineup is narrow");
            for &(other, length) in junctions[next].roads.iter().filter(|to| slots[to.0] < SLOTS) {
                stages.push(Stage::Road { between: [next, other], length });
                for junction in [other, next] {
                    unchosen[junction] -= 1;
                    if unchosen[junction] == 0 && junction != anchor {
                        stages.push(Stage::Leave { junction, due: 0 });
                        free.push(slots[junction]);
                    }
                }
            }
        }
        stages.push(Stage::Leave { junction: anchor, due: 0 });
        let mut later = 0;
        for stage in stages.iter_mut().rev() {
            if let Stage::Leave { junction, due } = stage {
                *due = 3 & !later;
                later |= ends_allowed(&junctions[*junction]);
            }
        }
        Ok(Some(Self { junctions, slots, stages, steps: (lineup.states * 128.0) as u64 }))
    }

    /// The stops in their best order, unless the states are too many after all.
    pub(super) fn best_tour(&self, effort: &mut Effort) -> Result<Option<Vec<usize>>, Error> {
        let (mut states, held) = (vec![(Frontier::default(), 0)], effort.bytes);
        // For each stage and state: four times the state that it came from, plus the choice made.
        let mut history: Vec<Vec<u32>> = Vec::new();
        let mut places: FxHashMap<Frontier, u32> = FxHashMap::default();
        for (number, stage) in self.stages.iter().enumerate() {
            let (mut next, mut origins) = (Vec::<(Frontier, i64)>::new(), Vec::new());
            places.clear();
            places.shrink_to(4 * states.len());
            for (from, &(frontier, length)) in states.iter().enumerate() {
                let is_last = number + 1 == self.stages.len();
                self.choose(stage, frontier, is_last, |choice, frontier, more| {
                    let place = *places.entry(frontier).or_insert(next.len() as u32) as usize;
                    let (state, origin) = ((frontier, length + more), 4 * from as u32 + choice);
                    if place == next.len() {
                        next.push(state);
                        origins.push(origin);
                    } else if state.1 < next[place].1 {
                        (next[place], origins[place]) = (state, origin);
                    }
                });
                effort.spend(32)?;
            }
            if next.len() > MOST_STATES {
                effort.bytes = held;
                return Ok(None);
            }
            origins.shrink_to_fit();
            effort.bytes += size_of_val(&origins[..]);
            history.push(origins);
            states = next;
        }
        Ok((!states.is_empty()).then(|| self.tour_of(&history)))
    }

    /// Offers each choice, with the frontier after it and the length that it adds.
    #[inline]
    fn choose(
        &self,
        stage: &Stage,
        frontier: Frontier,
        is_last: bool,
        mut offer: impl FnMut(u32, Frontier, i64),
    ) {
        match *stage {
            Stage::Road { between, length } => {
                let levers = between.into_iter().filter(|&at| self.junctions[at].stop.is_some());
                let frontier = levers.fold(frontier, |now, at| now.visiting(self.slots[at]));
                let [a, b] = between.map(|at| self.slots[at]);
                let joined = frontier.joining(a, b);
                offer(0, frontier, 0);
                offer(1, joined.flipping(a).flipping(b), length);
                offer(2, joined, 2 * length);
            }
            Stage::Leave { junction, due } => {
                let (slot, junction) = (self.slots[junction], &self.junctions[junction]);
                let Some(rest) = frontier.without(slot).or(is_last.then(Frontier::default)) else {
                    return;
                };
                let may_end = if frontier.is_visited(slot) { ends_allowed(junction) } else { 0 };
                for ends in if frontier.is_odd(slot) { [1, 2] } else { [0, 3] } {
                    let (placed, open) = (frontier.ends() | ends, may_end & !frontier.ends());
                    if ends & !open == 0 && due & !placed == 0 {
                        let chosen = (0..2).filter(|end| ends >> end & 1 != 0);
                        let more = chosen.filter_map(|end| junction.ends[end]).sum();
                        offer(ends, rest.with_ends(placed), more);
                    }
                }
            }
        }
    }

    /// Walks the chosen roads by Hierholzer's method.
    fn tour_of(&self, history: &[Vec<u32>]) -> Vec<usize> {
        let (mut roads, mut trail) = (vec![Vec::new(); self.junctions.len()], Vec::new());
        let mut state = 0;
        for (stage, origins) in self.stages.iter().zip(history).rev() {
            let choice = origins[state] as usize % 4;
            state = origins[state] as usize / 4;
            match *stage {
                Stage::Road { between: [a, b], .. } => {
                    roads[a].extend(std::iter::repeat_n(b, choice));
                    roads[b].extend(std::iter::repeat_n(a, choice));
                }
                // From the end, since the method gives a walk backwards.
                Stage::Leave { junction, .. } => trail.extend((choice >= 2).then_some(junction)),
            }
        }
        let mut tour = vec![0];
        while let Some(&at) = trail.last() {
            if let Some(next) = roads[at].pop() {
                let back = roads[next].iter().position(|&to| to == at).expect("roads are two-way");
                roads[next].swap_remove(back);
                trail.push(next);
            } else {
                tour.extend(self.junctions[at].stop.filter(|stop| !tour.contains(stop)));
                trail.pop();
            }
        }
        tour
    }
}

fn ends_allowed(junction: &Junction) -> u32 {
    u32::from(junction.ends[0].is_some()) | u32::from(junction.ends[1].is_some()) << 1
}
