//! Chooses the order of hubs, on which the size of the labels depends.
//!
//! The next hub is the subgoal on the most cheapest routes that no hub serves yet, as judged from a
//! sample of trees (after Delling, Goldberg, Pajor and Werneck, 2014). That finds the doors of rooms,
//! the bridges of a city and the centre of a maze without being told of any of them.

use std::collections::BinaryHeap;

use super::graph::Graph;
use super::labels::Labels;
use super::tree::Tree;
use crate::error::Error;
use crate::progress::Progress;
use crate::search::jump::frontier::NONE;

/// A sample holds about this many branches for each subgoal.
const SAMPLE_DEPTH: usize = 16;
/// On plane maps, the rounds to come add at least about this many times the entries of this one.
const ROUNDS_TO_COME: u64 = 4;
/// Reading a label entry takes about a nanosecond.
const WORK_PER_BYTE: u64 = 24;

/// Labels the whole graph, or gives up as soon as it is plain that they would pass `budget` bytes
/// or take time out of proportion to it.
pub(super) fn label(
    graph: &Graph,
    budget: usize,
    progress: &Progress,
) -> Result<Option<Labels>, Error> {
    let fixed = graph.len() as u64 * (SAMPLE_DEPTH as u64 * 16 + 192);
    let Some(spare) = (budget as u64).checked_sub(fixed) else { return Ok(None) };
    let most_entries = spare as usize / Labels::BYTES_PER_ENTRY;
    let (mut labels, mut tree) = (Labels::new(graph.len()), Tree::default());
    let mut waiting = scattered(graph.len());
    let (mut is_hub, mut sample) = (vec![false; graph.len()], Sample::default());
    // Each round takes about as long as the last, and the trees shrink by a steady factor.
    let halvings = |size: usize| (64.0 * (size.max(1) as f64).log2()) as u64;
    let mut halvings_left = halvings(graph.len());
    progress.begin(halvings_left);

    while !waiting.is_empty() {
        sample.branches.clear();
        let mut roots = 0;
        while roots < waiting.len() && sample.branches.len() < SAMPLE_DEPTH * graph.len() {
            progress.check()?;
            tree.grow(graph, &labels, waiting[roots]);
            sample.add(&tree);
            roots += 1;
        }
        waiting.rotate_left(roots);
        let tree_size = sample.branches.len() / roots;
        let hubs = sample.choose_hubs(graph.len());
        if (labels.entries() as u64 + ROUNDS_TO_COME * hubs.len() as u64 * tree_size as u64)
            > most_entries as u64
        {
            return Ok(None);
        }
        for hub in hubs {
            progress.check()?;
            tree.grow(graph, &labels, hub);
            labels.add_hub(graph, &tree);
            is_hub[hub as usize] = true;
            if labels.entries() > most_entries || tree.work > WORK_PER_BYTE * budget as u64 {
                return Ok(None);
            }
        }
        waiting.retain(|&node| !is_hub[node as usize]);
        let done = halvings_left.saturating_sub(halvings(tree_size / 2));
        halvings_left -= done;
        progress.advance(done)?;
    }
    Ok(Some(labels))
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
    fn add(&mut self, tree: &Tree) {
        let first = self.branches.len() as u32;
        self.branches.extend(tree.branches().iter().map(|branch| SampledBranch {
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
