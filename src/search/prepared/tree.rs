//! Trees of the cheapest routes from a subgoal that no hub serves yet.

use super::graph::{Arrival, Graph};
use super::labels::Labels;
use crate::search::jump::frontier::{Frontier, NONE};
use crate::search::jump::length::{Length, UNREACHED};

/// The work of visiting a node, where reading one of its label's entries or edges is 1.
pub(super) const WORK_PER_VISIT: u64 = 64;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Branch {
    pub node: u32,
    /// [`NONE`] for a root.
    pub parent: u32,
    /// Counts this branch and all below it, which follow it directly.
    pub size: u32,
    pub length: Length,
}

/// Runs `work` where a [`Nursery`] has two threads, if the graph is large enough to gain by them.
/// The pool is its own: the global one would be dead in a process that had forked, as Python's do.
pub(super) fn with_threads<R: Send>(graph: &Graph, work: impl FnOnce() -> R + Send) -> R {
    if graph.len() >= 1000 {
        #[cfg(feature = "threads")]
        if let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(2).build() {
            return pool.install(work);
        }
    }
    work()
}

/// Grows trees in two halves, at once under [`with_threads`]. The trees are the same either way.
#[derive(Default)]
pub(super) struct Nursery([Grower; 2]);

impl Nursery {
    /// The trees of these roots, which must not be hubs yet. In each half they lie end to end, each
    /// depth first with the largest child first.
    pub(super) fn grow(&mut self, graph: &Graph, labels: &Labels, roots: &[u32]) -> [&[Branch]; 2] {
        let ([first, second], halves) = (&mut self.0, roots.split_at(roots.len() / 2));
        let mut first = || first.grow_all(graph, labels, halves.0);
        let mut second = || second.grow_all(graph, labels, halves.1);
        #[cfg(feature = "threads")]
        if rayon::current_thread_index().is_some() {
            rayon::join(first, second);
            return self.branches();
        }
        first();
        second();
        self.branches()
    }

    fn branches(&self) -> [&[Branch]; 2] {
        self.0.each_ref().map(|grower| &grower.branches[..])
    }

    /// The work done so far: a clock that runs alike on every machine.
    pub(super) fn work(&self) -> u64 {
        self.0.iter().map(|grower| grower.work).sum()
    }
}

/// Aligned so that two threads never write to one cache line.
#[derive(Default)]
#[repr(align(128))]
struct Grower {
    branches: Vec<Branch>,
    /// One tree, in the order that the search settled it.
    settled: Vec<Branch>,
    frontier: Frontier<Arrival>,
    /// The root's label, by hub.
    from_root: Vec<Length>,
    largest_children: Vec<u32>,
    /// For each settled branch, its place in `branches` and that of its next small child.
    slots: Vec<[u32; 2]>,
    work: u64,
}

impl Grower {
    fn grow_all(&mut self, graph: &Graph, labels: &Labels, roots: &[u32]) {
        self.branches.clear();
        for &root in roots {
            self.search(graph, labels, root);
            self.arrange();
        }
    }

    fn search(&mut self, graph: &Graph, labels: &Labels, root: u32) {
        let Self { settled, frontier, from_root, work, .. } = self;
        from_root.resize(graph.len(), UNREACHED);
        labels.of(root).iter().for_each(|entry| from_root[entry.hub as usize] = entry.length);
        settled.clear();
        frontier.restart(graph.len(), 0);
        frontier.offer(root as usize, Arrival::fresh(root), 0, NONE, || 0);
        while let Some((_, visit)) = frontier.pop(UNREACHED) {
            let (node, length) = (visit.node.node(), visit.length);
            let list = labels.of(node);
            // The latest hubs are the nearest, and so the likeliest to serve.
            let serving = list.iter().rposition(|e| from_root[e.hub as usize] + e.length <= length);
            *work += WORK_PER_VISIT + (list.len() - serving.unwrap_or(0)) as u64;
            if serving.is_some() {
                continue;
            }
            let index = settled.len() as u32;
            settled.push(Branch { node, parent: visit.parent, size: 1, length });
            for edge in graph.onward(visit.node) {
                let key = edge.to.node() as usize;
                frontier.offer(key, edge.to, length + graph.length(edge), index, || 0);
            }
            *work += graph.edges(node).len() as u64;
        }
        labels.of(root).iter().for_each(|entry| from_root[entry.hub as usize] = UNREACHED);
    }

    /// Adds the settled tree to `branches`, depth first.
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
        let root_slot = branches.len() as u32;
        branches.resize(branches.len() + settled.len(), Branch::default());
        slots.clear();
        for (index, branch) in settled.iter().enumerate() {
            let is_largest = largest_children.get(branch.parent as usize) == Some(&(index as u32));
            let (slot, parent) = match slots.get_mut(branch.parent as usize) {
                None => (root_slot, NONE),
                Some(&mut [parent, _]) if is_largest => (parent + 1, parent),
                Some([parent, next]) => (std::mem::replace(next, *next + branch.size), *parent),
            };
            let largest = settled.get(largest_children[index] as usize);
            slots.push([slot, slot + 1 + largest.map_or(0, |child| child.size)]);
            branches[slot as usize] = Branch { parent, ..*branch };
        }
    }
}
