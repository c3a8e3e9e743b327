//! Trees of the cheapest routes from one subgoal that no hub serves yet.

use super::graph::Graph;
use super::labels::Labels;
use crate::search::jump::frontier::{Frontier, NONE};
use crate::search::jump::length::{Length, UNREACHED};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Branch {
    pub node: u32,
    pub parent: u32,
    /// Counts this branch and all below it, which follow it directly.
    pub size: u32,
    pub length: Length,
}

/// The tree last grown, and the memory to grow the next.
#[derive(Default)]
pub(super) struct Tree {
    branches: Vec<Branch>,
    /// The same, in the order that the search settled them.
    settled: Vec<Branch>,
    frontier: Frontier<u32>,
    from_root: Vec<Length>,
    largest_children: Vec<u32>,
    /// For each settled branch, its place in `branches` and that of its next small child.
    slots: Vec<[u32; 2]>,
    /// Edges and label entries read so far: a clock that runs alike on every machine.
    pub work: u64,
}

impl Tree {
    /// Depth first, with the largest child first.
    pub(super) fn branches(&self) -> &[Branch] {
        &self.branches
    }

    /// `root` must not be a hub yet.
    pub(super) fn grow(&mut self, graph: &Graph, labels: &Labels, root: u32) {
        let Self { settled, frontier, from_root, .. } = self;
        from_root.resize(graph.len(), UNREACHED);
        labels.of(root).iter().for_each(|entry| from_root[entry.hub as usize] = entry.length);
        settled.clear();
        frontier.restart(graph.len(), 0);
        frontier.offer(root as usize, root, 0, NONE, || 0);
        while let Some((_, visit)) = frontier.pop(UNREACHED) {
            let (node, length, list) = (visit.node, visit.length, labels.of(visit.node));
            // The latest hubs are the nearest, and so the likeliest to serve.
            let serving = list.iter().rposition(|e| from_root[e.hub as usize] + e.length <= length);
            self.work += (list.len() - serving.unwrap_or(0)) as u64;
            if serving.is_some() {
                continue;
            }
            let index = settled.len() as u32;
            settled.push(Branch { node, parent: visit.parent, size: 1, length });
            for &edge in graph.edges(node) {
                frontier.offer(edge.to as usize, edge.to, length + graph.length(edge), index, || 0);
            }
            self.work += 4 * graph.edges(node).len() as u64;
        }
        labels.of(root).iter().for_each(|entry| from_root[entry.hub as usize] = UNREACHED);
        self.arrange();
    }

    fn arrange(&mut self) {
        let Self { branches, settled, largest_children, slots, .. } = self;
        largest_children.clear();
        largest_children.resize(settled.len(), NONE);
        for child in (1..settled.len()).rev() {
            let Branch { parent, size, .. } = settled[child];
            settled[parent as usize].size += size;
            let largest = &mut largest_children[parent as usize];
            if settled.get(*largest as usize).is_none_or(|rival| rival.size < size) {
                *largest = child as u32;
            }
        }
        slots.clear();
        branches.resize(settled.len(), Branch::default());
        for (index, branch) in settled.iter().enumerate() {
            let (slot, parent) = match slots.get_mut(branch.parent as usize) {
                None => (0, NONE),
                Some(&mut [parent, _])
                    if largest_children[branch.parent as usize] == index as u32 =>
                {
                    (parent + 1, parent)
                }
                Some([parent, next]) => (std::mem::replace(next, *next + branch.size), *parent),
            };
            let largest = settled.get(largest_children[index] as usize);
            slots.push([slot, slot + 1 + largest.map_or(0, |child| child.size)]);
            branches[slot as usize] = Branch { parent, ..*branch };
        }
    }
}
