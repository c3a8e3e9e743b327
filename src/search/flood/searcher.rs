//! One search over loaded tiles: from the two ends to a meeting, and from there to a walk.

use std::ops::ControlFlow;

use super::corridors::{Waves, node_at};
use super::meet::Fronts;
use super::pair::both;
use super::tile::{Tile, Tiling};
use super::trace::trace;
use super::window::Nodes;
use crate::error::Error;
use crate::grid::{Direction, Pos};
use crate::maze::Walk;
use crate::progress::Progress;

/// How many visits the floods get to show how much a visit gains.
const TRIAL_VISITS: usize = if cfg!(test) { 40 } else { 2000 };
/// A visit to a tile takes about as long as a wave takes over this many nodes.
const NODES_PER_VISIT: usize = 5;
/// After this many nodes, the two halves of a route may be long enough for a thread each.
const LONG_SEARCH: usize = 1 << 18;

#[derive(Clone, Debug, Default)]
pub(super) struct Searcher {
    /// The nodes that stand for the starts and for the exits.
    pub sources: [Vec<Pos>; 2],
    fronts: Fronts,
    waves: Waves,
    second_half: Walk,
}

impl Searcher {
    pub(super) fn run<T: Tile>(
        &mut self,
        tiles: &[T],
        nodes: &Nodes,
        ends: &[Vec<Pos>; 2],
        progress: &Progress,
        walk: &mut Walk,
    ) -> Result<bool, Error> {
        let Self { sources, fronts, waves, second_half } = self;
        let tiling = Tiling::new(nodes.rows, nodes.cols);
        let halves = Halves { first: walk, second: second_half, ends };
        let (mut visits, mut gained, mut lines) = (0, 0, T::as_lines(tiles));
        progress.begin((nodes.rows * nodes.cols) as u64);
        let mut rounds = fronts.begin(tiling, sources);
        loop {
            let round = rounds.grow();
            if let ControlFlow::Break(meeting) = fronts.advance(tiles, tiling, &round) {
                let Some(meeting) = meeting else { return Ok(false) };
                let (tile, bit) = (meeting.tile, meeting.bit);
                halves.join(
                    nodes.cell(tiling.node(tile, bit)),
                    gained > LONG_SEARCH,
                    |end, half| {
                        trace(&fronts.ends[end], tiles, tiling, (tile, bit), nodes.pitch, half);
                    },
                );
                return Ok(true);
            }
            let gain = fronts.ends[0].gained + fronts.ends[1].gained;
            progress.advance(gain as u64)?;
            (visits, gained) = (visits + 2 * round.visits, gained + gain);

            if let Some(lines) =
                lines.take_if(|_| visits > TRIAL_VISITS && gained < NODES_PER_VISIT * visits)
                && let Some(table) = waves.begin(lines, tiling, sources)
            {
                let Some(place) = waves.meet(lines, &table, progress)? else { return Ok(false) };
                halves.join(
                    nodes.cell(node_at(tiling, place)),
                    waves.visits > LONG_SEARCH,
                    |end, half| {
                        waves.ends[end].trace(tiling, place, nodes.pitch, half);
                    },
                );
                return Ok(true);
            }
        }
    }
}

struct Halves<'a> {
    first: &'a mut Walk,
    second: &'a mut Walk,
    ends: &'a [Vec<Pos>; 2],
}

impl Halves<'_> {
    /// Leaves the whole route in `first`. `trace` leads from the meeting to a source of one end.
    fn join(self, meeting: Pos, is_long: bool, trace: impl Fn(usize, &mut Walk) + Sync) {
        let half = |end: usize, walk: &mut Walk| {
            // On this thread's own stack, so that the two share no cache line.
            let mut half = std::mem::take(walk);
            half.restart(meeting);
            trace(end, &mut half);
            step_onto(&self.ends[end], &mut half);
            *walk = half;
        };
        let first_half = || {
            half(0, self.first);
            self.first.reverse();
        };
        both(is_long, first_half, || half(1, self.second));
        self.first.append(self.second);
    }
}

/// Adds the last step of a walk that has come to the node beside an end.
fn step_onto(ends: &[Pos], walk: &mut Walk) {
    let is_end = |at: Pos| ends.binary_search(&at).is_ok();
    if !is_end(walk.end())
        && let Some(way) =
            Direction::STRAIGHT.into_iter().find(|&way| is_end(walk.end().moved(way, 1)))
    {
        walk.push_run(way, 1);
    }
}
