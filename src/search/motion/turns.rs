//! Four moves with a cost for turning: A* over cells and facings, which runs down each corridor
//! without stopping. No cheapest route turns back, so only junctions offer a choice.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::paged::Paged;
use super::{NONE, STRIDE};
use crate::error::Error;
use crate::maze::{Action, Actions, Model, Needs, Way};
use crate::search::budget::Budget;
use crate::search::members;
use crate::search::steps::Steps;
use crate::search::tuning::Shortcuts;

const SERVES: Needs = Needs::TURN_COST.union(Needs::FENCES);
/// The facing of a player whose first step turns for free.
const ANY: u8 = 4;

pub(crate) fn serves(model: &Model, budget: Budget) -> bool {
    budget.tuning.allows(Shortcuts::MOTION)
        && model.needs().are_within(SERVES)
        && model.needs().contains(Needs::TURN_COST)
        && model.maze().exits().len() == 1
}

/// Standing on a cell, having left the last settled node by `left_by`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Node {
    cell: u32,
    facing: u8,
    left_by: u8,
    parent: u32,
}

/// A node under its cost and estimate together, which alone order it: the least is the greatest.
#[derive(PartialEq, Eq)]
struct Offer(u64, Node);

impl Ord for Offer {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.cmp(&self.0)
    }
}

impl PartialOrd for Offer {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

struct Corridors {
    steps: Steps,
    exit: u32,
}

impl Corridors {
    /// Takes a step and follows the corridor, showing `watch` the way of each step. Gives the
    /// junction or exit that it comes to, and the facing there; `None` for a dead end.
    #[inline]
    fn follow(&self, from: u32, mut way: u8, mut watch: impl FnMut(u8)) -> Option<(u32, u8)> {
        let mut cell = from;
        loop {
            watch(way);
            cell = cell.wrapping_add(self.steps.numbering.offsets()[usize::from(way & 3)]);
            let onward = self.steps.open[cell as usize] & !(1 << (way ^ 2));
            if cell == self.exit || cell == from || !onward.is_power_of_two() {
                return (cell == self.exit || onward != 0).then_some((cell, way));
            }
            way = onward.trailing_zeros() as u8;
        }
    }
}

pub(crate) fn search(model: &Model, budget: Budget) -> Result<Option<Actions>, Error> {
    let (maze, exit) = (model.maze(), model.maze().exits()[0]);
    let corridors = Corridors { steps: Steps::new(model)?, exit: maze.index(exit) as u32 };
    let toll = u64::from(maze.rules().turn_cost);
    let estimate = |cell: u32| {
        let (rows, cols) = maze.position(cell as usize).gaps(exit);
        (rows + cols) as u64 + toll * u64::from(rows > 0 && cols > 0)
    };
    let mut queue = BinaryHeap::new();
    for state in model.beginnings() {
        let (cell, facing) = (
            maze.index(state.at) as u32,
            model.facing().way(&state.layer).map_or(ANY, |way| way.0),
        );
        queue.push(Offer(estimate(cell), Node { cell, facing, left_by: ANY, parent: NONE }));
    }
    // For each junction and way, one more than the least cost of setting out by it. Most cells are
    // no junction, so a cell holds only its place in the list, counted from 1.
    let mut least: Vec<[u64; 4]> = Vec::new();
    let mut places = Paged::<u32>::new(maze.rows(), maze.cols())?;
    let mut settled: Vec<Node> = Vec::new();
    budget.progress.begin(maze.floor().count() as u64);
    while let Some(Offer(bound, node)) = queue.pop() {
        let cost = bound - estimate(node.cell);
        let (at, parent) = (maze.position(node.cell as usize), settled.len() as u32);
        settled.push(node);
        if at == exit {
            return Ok(Some(actions_to_last(model, &corridors, &settled)));
        } else if settled.len().is_multiple_of(STRIDE) {
            let lists =
                size_of_val(&least[..]) + size_of_val(&settled[..]) + size_of_val(queue.as_slice());
            budget.check(settled.len(), places.bytes() + 2 * lists)?;
            budget.progress.advance(STRIDE as u64)?;
        }
        let back = if node.parent == NONE { 0 } else { 1 << (node.facing ^ 2) };
        let place = places.at(at.row, at.col);
        if *place == 0 {
            least.push([0; 4]);
            *place = least.len() as u32;
        }
        let leaving = &mut least[*place as usize - 1];
        for way in members(u64::from(corridors.steps.open[node.cell as usize] & !back)) {
            let notches = [0, 1, 2, 1][way.wrapping_sub(node.facing.into()) % 4]
                * u64::from(node.facing != ANY);
            let (mut total, mut facing) = (cost + toll * notches, way as u8);
            if leaving[way].wrapping_sub(1) <= total {
                continue;
            }
            leaving[way] = total + 1;
            let pay =
                |way| total += 1 + toll * u64::from(std::mem::replace(&mut facing, way) != way);
            if let Some((cell, facing)) = corridors.follow(node.cell, way as u8, pay) {
                queue.push(Offer(
                    total + estimate(cell),
                    Node { cell, facing, left_by: way as u8, parent },
                ));
            }
        }
    }
    Ok(None)
}

fn actions_to_last(model: &Model, corridors: &Corridors, settled: &[Node]) -> Actions {
    let back = |node: &&Node| settled.get(node.parent as usize);
    let mut nodes: Vec<&Node> = std::iter::successors(settled.last(), back).collect();
    nodes.reverse();
    let mut actions = Actions::new(model.maze().position(nodes[0].cell as usize));
    for pair in nodes.windows(2) {
        corridors.follow(pair[0].cell, pair[1].left_by, |way| actions.push(Action::Step(Way(way))));
    }
    actions
}
