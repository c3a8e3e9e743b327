//! The search for mazes of narrow, winding corridors. There a visit to a bitboard gains a node or two,
//! and it is some times faster to take the nodes one by one.

use super::bitboard::{Boards, Lines, transposed};
use super::pair::{Rounds, both};
use super::wave::{Successors, Wave};
use crate::error::Error;
use crate::grid::Pos;
use crate::progress::Progress;

#[derive(Clone, Debug, Default)]
pub(super) struct Waves {
    /// From the starts, and from the exits.
    pub ends: [Wave; 2],
}

impl Waves {
    /// Puts a wave at each end; `None` for a search that waves cannot do.
    pub(super) fn begin(
        &mut self,
        bitboards: &[Lines],
        boards: Boards,
        sources: &[Vec<Pos>; 2],
    ) -> Option<Successors> {
        let table = Successors::new(boards)?;
        let [forward, backward] = &mut self.ends;
        forward.reset(bitboards, &table, &sources[0]);
        backward.reset(bitboards, &table, &sources[1]);
        (!self.ends[0].touches(&self.ends[1])).then_some(table)
    }

    /// The place in the waves' bytes of a node on a shortest route.
    pub(super) fn meet(
        &mut self,
        bitboards: &[Lines],
        table: &Successors,
        progress: &Progress,
    ) -> Result<Option<usize>, Error> {
        let [forward, backward] = &mut self.ends;
        let mut rounds = Rounds::new(64, 1 << 14, 1 << 16);
        loop {
            let round = rounds.grow();
            both(
                round.is_long,
                || forward.advance(bitboards, table, round.visits),
                || backward.advance(bitboards, table, round.visits),
            );
            progress.advance(2 * round.visits as u64)?;
            if forward.touches(backward) {
                return Ok(forward.rerun_to(backward, bitboards, table));
            }
            if forward.is_exhausted() || backward.is_exhausted() {
                return Ok(None);
            }
        }
    }
}

/// The node that has this place in the waves' bytes.
pub(super) fn node_at(boards: Boards, place: usize) -> Pos {
    boards.node(place / 64, 1 << transposed(place % 64))
}
