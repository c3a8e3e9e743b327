//! One search over loaded bitboards: from the two ends to a meeting, and from there to a walk.

use std::ops::ControlFlow;

use super::bitboard::{Bitboard, Boards};
use super::corridors::{Waves, node_at};
use super::meet::{Fronts, Meeting};
use super::pair::both;
use super::trace::steps_back;
use super::window::Nodes;
use crate::error::Error;
use crate::grid::{Direction, Pos};
use crate::maze::Walk;
use crate::progress::Progress;

/// How many visits the floods get to show how much a visit gains.
const TRIAL_VISITS: usize = 1000;
/// A visit to a bitboard takes about as long as a wave takes over this many nodes.
const NODES_PER_VISIT: usize = 5;
/// After this many nodes, the two halves of a route may be long enough for a thread each.
const LONG_SEARCH: usize = 1 << 18;

#[derive(Clone, Debug, Default)]
pub(super) struct Searcher {
    /// The nodes that stand for the starts and for the exits.
    pub sources: [Vec<Pos>; 2],
    fronts: Fronts,
    pub waves: Waves,
    second_half: Walk,
    pub effort: usize,
}

impl Searcher {
    pub(super) fn run<T: Bitboard>(
        &mut self,
        bitboards: &[T],
        nodes: &Nodes,
        ends: &[Vec<Pos>; 2],
        progress: &Progress,
        walk: &mut Walk,
    ) -> Result<Finding, Error> {
        let Self { sources, fronts, waves, second_half, effort } = self;
        let (boards, pitch) = (Boards::new(nodes.rows, nodes.cols), nodes.pitch);
        let halves = Halves { first: walk, second: second_half, ends };
        let apart = |reached: usize| Finding::Apart { reach: (reached + 1) * pitch };
        let (mut visits, mut reached, mut lines) = (0, 0, T::as_lines(bitboards));
        progress.begin((nodes.rows * nodes.cols) as u64);
        let mut rounds = fronts.begin(boards, sources);
        loop {
            let round = rounds.grow();
            let flow = fronts.advance(bitboards, boards, &round);
            let gained = fronts.ends[0].gained + fronts.ends[1].gained;
            (visits, reached) = (visits + 2 * round.visits, reached + gained);
            *effort = effort.saturating_add(2 * round.visits * NODES_PER_VISIT);
            progress.advance(gained as u64)?;
            if let ControlFlow::Break(meeting) = flow {
                let Some(Meeting { bitboard, bit, .. }) = meeting else {
                    let shut_in = fronts.ends.iter().filter(|front| front.is_exhausted());
                    return Ok(apart(shut_in.map(|front| front.reached).min().unwrap_or(reached)));
                };
                let back =
                    |end: usize| steps_back(&fronts.ends[end], bitboards, boards, (bitboard, bit));
                return Ok(halves.join(nodes, boards.node(bitboard, bit), reached, back));
            }

            let is_narrow = visits > TRIAL_VISITS && reached < NODES_PER_VISIT * visits;
            if let Some(lines) = lines.take_if(|_| is_narrow)
                && let Some(table) = waves.begin(lines, boards, sources)
            {
                let meeting = waves.meet(lines, &table, progress)?;
                let reached = waves.ends[0].reached + waves.ends[1].reached;
                *effort = effort.saturating_add(reached);
                let Some(place) = meeting else { return Ok(apart(reached)) };
                let back = |end: usize| waves.ends[end].steps_back(boards, place);
                return Ok(halves.join(nodes, node_at(boards, place), reached, back));
            }
        }
    }
}

/// What a search within one window shows.
pub(super) enum Finding {
    /// The walk holds the shortest route within the window.
    Route,
    /// One end is shut in, and nothing that it reaches is more than `reach` cells from it.
    Apart { reach: usize },
}

struct Halves<'a> {
    first: &'a mut Walk,
    second: &'a mut Walk,
    ends: &'a [Vec<Pos>; 2],
}

impl Halves<'_> {
    /// Leaves the whole route in `first`. `back` gives the steps from the meeting to one end's sources.
    fn join<Steps: Iterator<Item = Direction>>(
        self,
        nodes: &Nodes,
        meeting: Pos,
        reached: usize,
        back: impl Fn(usize) -> Steps + Sync,
    ) -> Finding {
        let trace = |end: usize, walk: &mut Walk| {
            // On this thread's own stack, so that the two share no cache line.
            let mut half = std::mem::take(walk);
            half.restart(nodes.cell(meeting));
            half.push_steps(back(end), nodes.pitch);
            step_onto(&self.ends[end], &mut half);
            *walk = half;
        };
        let trace_first = || {
            trace(0, self.first);
            self.first.reverse();
        };
        both(reached > LONG_SEARCH, trace_first, || trace(1, self.second));
        self.first.append(self.second);
        Finding::Route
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
