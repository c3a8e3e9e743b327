//! Chooses the order of hubs, on which the size of the labels depends.
//!
//! The next hub is the subgoal on the most cheapest routes that no hub serves yet, as judged from a
//! sample of trees (after Delling, Goldberg, Pajor and Werneck, 2014). That finds the doors of rooms,
//! the bridges of a city and the centre of a maze without being told of any of them.

use std::collections::BinaryHeap;

use super::graph::Graph;
use super::labels::Labels;
use super::tree::{Branch, Nursery, WORK_PER_VISIT};
use crate::error::Error;
use crate::progress::Progress;
use crate::search::jump::frontier::NONE;

/// A sample holds about this many branches for each subgoal.
const SAMPLE_DEPTH: usize = 8;
/// The memory for each subgoal that the sample, the nursery and an empty label take.
const BYTES_PER_NODE: usize = 512;
/// On plane maps, a round and those after it add about this many times the entries that it promises.
const ROUNDS_TO_COME: u64 = 4;
/// The work allowed for each byte of the budget. That of a 512×512 map lasts a few seconds.
const WORK_PER_BYTE: u64 = 8;

/// Labels the whole graph, or gives up as soon as it is plain that this would take more than
/// `budget` bytes, or time out of proportion to them.
pub(super) fn label(
    graph: &Graph,
    budget: usize,
    progress: &Progress,
) -> Result<Option<Labels>, Error> {
    let nodes = graph.len();
    let Some(spare) = budget.checked_sub(nodes.saturating_mul(BYTES_PER_NODE)) else {
        return Ok(None);
    };
    let (most_entries, most_work) =
        (spare / Labels::BYTES_PER_ENTRY, WORK_PER_BYTE * budget as u64);
    let (mut labels, mut nursery) = (Labels::new(nodes), Nursery::default());
    let (mut waiting, mut is_hub) = (scattered(nodes), vec![false; nodes]);
    let (mut sample, mut tree_size) = (Sample::default(), nodes);
    // Each halving of the trees takes about as long as the last.
    let halvings = |size: usize| (64.0 * (size.max(1) as f64).log2()) as u64;
    progress.begin(halvings(nodes));

    while !waiting.is_empty() {
        // Trees grown together cannot prune each other, so together they cover little of the map.
        let together = 2 * (nodes / (64 * tree_size)).max(1);
        let mut roots = 0;
        sample.branches.clear();
        for batch in waiting.chunks(together) {
            progress.check()?;
            nursery.grow(graph, &labels, batch).into_iter().for_each(|trees| sample.add(trees));
            roots += batch.len();
            if sample.branches.len() >= SAMPLE_DEPTH * nodes {
                break;
            }
        }
        waiting.rotate_left(roots);
        let size_now = tree_size.min(sample.branches.len() / roots);
        progress.advance(halvings(tree_size) - halvings(size_now))?;
        tree_size = size_now;

        let hubs = sample.choose_hubs(nodes);
        let expected =
            labels.entries() as u64 + ROUNDS_TO_COME * hubs.len() as u64 * tree_size as u64;
        if expected > most_entries as u64 || expected_work(expected, nodes) > most_work {
            return Ok(None);
        }
        for batch in hubs.chunks(together) {
            progress.check()?;
            for trees in nursery.grow(graph, &labels, batch) {
                labels.add_hubs(graph, trees);
            }
            if labels.entries() > most_entries || nursery.work() > most_work {
                return Ok(None);
            }
        }
        hubs.iter().for_each(|&hub| is_hub[hub as usize] = true);
        waiting.retain(|&node| !is_hub[node as usize]);
    }
    Ok(Some(labels))
}

/// Each entry costs a few visits, counting the samples', and each visit reads much of a label.
fn expected_work(entries: u64, nodes: usize) -> u64 {
    entries.saturating_mul(3 * (WORK_PER_VISIT + entries / nodes as u64))
}

/// All nodes, in a fixed order in which any stretch is spread over the whole map.
fn scattered(nodes: usize) -> Vec<u32> {
    let mut order: Vec<u32> = (0..nodes as u32).collect();
    order.sort_unstable_by_key(|node| node.wrapping_mul(0x9e37_79b9));
    order
}

#[derive(Clone, Copy)]
struct SampledBranch {
    node: u32,
    parent: u32,
    /// How many routes from the root pass here and are not served yet.
    unserved: u32,
}

/// Trees, end to end.
#[derive(Default)]
struct Sample {
    branches: Vec<SampledBranch>,
    /// Indexes into `branches`, grouped by node, and where each node's group starts.
    by_node: Vec<u32>,
    groups: Vec<u32>,
}

impl Sample {
    fn add(&mut self, trees: &[Branch]) {
        let first = self.branches.len() as u32;
        self.branches.extend(trees.iter().map(|branch| SampledBranch {
            node: branch.node,
            parent: if branch.parent == NONE { NONE } else { first + branch.parent },
            unserved: branch.size,
        }));
    }

    /// Picks greedily until half the sample is served; what is left would be too thin to judge by.
    fn choose_hubs(&mut self, nodes: usize) -> Vec<u32> {
        self.group_by_node(nodes);
        let mut queue: BinaryHeap<_> =
            (0..nodes as u32).map(|node| (self.merit(node), node)).collect();
        let (mut hubs, mut served) = (Vec::new(), 0);
        while let Some((merit_then, node)) = queue.pop() {
            // Merits only fall, so one that has not changed is still the greatest.
            let merit = self.merit(node);
            if merit < merit_then {
                queue.push((merit, node));
                continue;
            }
            if merit == (0, 0) || 2 * served >= self.branches.len() {
                break;
            }
            hubs.push(node);
            served += self.group(node).map(|i| self.serve(self.by_node[i] as usize)).sum::<usize>();
        }
        hubs
    }

    fn group_by_node(&mut self, nodes: usize) {
        self.groups.clear();
        self.groups.resize(nodes + 1, 0);
        self.branches.iter().for_each(|branch| self.groups[branch.node as usize] += 1);
        (0..nodes).for_each(|node| self.groups[node + 1] += self.groups[node]);
        self.by_node.resize(self.branches.len(), 0);
        for (index, branch) in self.branches.iter().enumerate() {
            self.groups[branch.node as usize] -= 1;
            self.by_node[self.groups[branch.node as usize] as usize] = index as u32;
        }
    }

    fn group(&self, node: u32) -> std::ops::Range<usize> {
        self.groups[node as usize] as usize..self.groups[node as usize + 1] as usize
    }

    /// The routes through a node, first without its best tree: any node near a root looks good there.
    fn merit(&self, node: u32) -> (u32, u32) {
        let counts = self.by_node[self.group(node)].iter();
        let counts = counts.map(|&index| self.branches[index as usize].unserved);
        let (sum, most) = counts.fold((0, 0), |(sum, most), count| (sum + count, count.max(most)));
        (sum - most, sum)
    }

    /// Strikes out the routes through one branch, and counts them.
    fn serve(&mut self, top: usize) -> usize {
        let SampledBranch { mut parent, unserved, .. } = self.branches[top];
        if unserved == 0 {
            return 0;
        }
        while let Some(above) = self.branches.get_mut(parent as usize) {
            above.unserved -= unserved;
            parent = above.parent;
        }
        let mut left = unserved;
        for branch in &mut self.branches[top..] {
            left -= u32::from(std::mem::take(&mut branch.unserved) != 0);
            if left == 0 {
                break;
            }
        }
        unserved as usize
    }
}
