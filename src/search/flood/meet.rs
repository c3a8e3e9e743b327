//! Floods from both ends in rounds, and finds where a shortest route passes from one to the other.

use std::ops::ControlFlow;

use super::bitboard::{Bitboard, Boards};
use super::front::{Front, Heading, Patch, reached, stamp, stamped};
use super::pair::{Round, Rounds, both};
use crate::grid::Pos;

/// A node that both floods have reached, and its level in each.
#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting {
    pub bitboard: usize,
    pub bit: u64,
    pub levels: [u32; 2],
}

impl Meeting {
    fn total(&self) -> u32 {
        self.levels[0] + self.levels[1]
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Fronts {
    /// From the starts, and from the exits.
    pub ends: [Front; 2],
    /// The parts of each one's log that the other has reached too.
    shared: [Vec<Patch>; 2],
    best: Option<Meeting>,
}

impl Fronts {
    /// Puts a flood at each end.
    pub(super) fn begin(&mut self, boards: Boards, sources: &[Vec<Pos>; 2]) -> Rounds {
        let heading = match [&sources[0][..], &sources[1][..]] {
            [[start], [exit]] => Heading::between(*start, *exit),
            _ => Heading::Outward,
        };
        self.ends[0].reset(boards, heading, &sources[0]);
        self.ends[1].reset(boards, heading.reversed(), &sources[1]);
        self.best = None;
        // The first round takes in every source.
        Rounds::new(sources[0].len().max(sources[1].len()).max(24), 1 << 12, 1 << 15)
    }

    /// Floods one round. Once the search is over, it breaks with the meeting, if there is one.
    pub(super) fn advance<T: Bitboard>(
        &mut self,
        bitboards: &[T],
        boards: Boards,
        round: &Round,
    ) -> ControlFlow<Option<Meeting>> {
        let [forward, backward] = &mut self.ends;
        both(
            round.is_long,
            || forward.advance(bitboards, boards, round.visits),
            || backward.advance(bitboards, boards, round.visits),
        );
        if self.best.is_some() || self.may_overlap() {
            self.improve();
        }
        // A route that neither has seen whole has a paid step between their complete levels.
        let unseen = (self.ends[0].level + self.ends[1].level).saturating_sub(1);
        let is_over = self.ends.iter().any(Front::is_exhausted)
            || self.best.is_some_and(|best| best.total() <= unseen);
        if is_over { ControlFlow::Break(self.best) } else { ControlFlow::Continue(()) }
    }

    /// A test on the edge of a flood, which in a maze is far shorter than its log. From a shared node,
    /// the way to the exits either leaves the forward flood at a waiting node or lies wholly in it.
    fn may_overlap(&self) -> bool {
        let [forward, backward] = &self.ends;
        let waiting = forward.waiting();
        let touches = |patches: &[Patch], other: &Front| {
            patches
                .iter()
                .any(|patch| patch.bits & reached(other.labels[patch.bitboard as usize]) != 0)
        };
        waiting[0].len() + waiting[1].len() + backward.sources.len() > 2 * forward.log().len()
            || waiting.iter().any(|patches| touches(patches, backward))
            || touches(&backward.sources, forward)
    }

    /// Weighs every node that became shared in the last round.
    fn improve(&mut self) {
        let best = &mut self.best;
        let mut weigh = |bitboard: u32, bits: u64, levels: [u32; 2]| {
            let meeting =
                Meeting { bitboard: bitboard as usize, bit: bits & bits.wrapping_neg(), levels };
            if bits != 0 && best.is_none_or(|best| meeting.total() < best.total()) {
                *best = Some(meeting);
            }
        };
        for (end, shared) in self.shared.iter_mut().enumerate() {
            let other = &self.ends[1 - end].labels;
            shared.clear();
            shared.extend(self.ends[end].log().iter().filter_map(|patch| {
                let bits = patch.bits & reached(other[patch.bitboard as usize]);
                (bits != 0).then_some(Patch { bits, ..*patch })
            }));
            shared.sort_unstable_by_key(|patch| (patch.bitboard, patch.bits));
        }
        for end in 0..2 {
            let (other, theirs) = (&self.ends[1 - end], &self.shared[1 - end]);
            for patch in &self.shared[end] {
                let levels =
                    |level: u32| if end == 0 { [patch.level, level] } else { [level, patch.level] };
                let mut older = patch.bits;
                let same_bitboard =
                    &theirs[theirs.partition_point(|their| their.bitboard < patch.bitboard)..];
                for their in
                    same_bitboard.iter().take_while(|their| their.bitboard == patch.bitboard)
                {
                    weigh(patch.bitboard, patch.bits & their.bits, levels(their.level));
                    older &= !their.bits;
                }
                // A route enters what the other had already reached on one of its last two levels.
                // Deeper nodes with the same label are overrated here, so they never win.
                for level in other.earlier_level.saturating_sub(1)..=other.earlier_level {
                    let on_level = stamped(other.labels[patch.bitboard as usize], stamp(level));
                    weigh(patch.bitboard, older & on_level, levels(level));
                }
            }
        }
    }
}
