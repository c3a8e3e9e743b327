/// A directed graph on the numbers from 0, packed for reading.
#[derive(Debug)]
pub(super) struct Graph {
    /// Where each node's edges begin in `heads`, and where the last node's end.
    firsts: Vec<usize>,
    heads: Vec<u32>,
}

impl Graph {
    /// Each node keeps its edges in the order given.
    pub(super) fn new(nodes: usize, edges: impl Iterator<Item = (u32, u32)> + Clone) -> Self {
        let mut firsts = vec![0; nodes + 2];
        edges.clone().for_each(|(from, _)| firsts[from as usize + 2] += 1);
        (1..firsts.len()).for_each(|node| firsts[node] += firsts[node - 1]);
        let mut heads = vec![0; firsts[nodes + 1]];
        for (from, to) in edges {
            heads[firsts[from as usize + 1]] = to;
            firsts[from as usize + 1] += 1;
        }
        firsts.pop();
        Self { firsts, heads }
    }

    pub(super) fn nodes(&self) -> usize {
        self.firsts.len() - 1
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.firsts[..]) + size_of_val(&self.heads[..])
    }

    #[inline]
    pub(super) fn next(&self, node: u32) -> &[u32] {
        &self.heads[self.firsts[node as usize]..self.firsts[node as usize + 1]]
    }

    pub(super) fn edges(&self) -> impl Iterator<Item = (u32, u32)> + Clone {
        (0..self.nodes() as u32).flat_map(|from| self.next(from).iter().map(move |&to| (from, to)))
    }

    pub(super) fn reversed(&self) -> Self {
        Self::new(self.nodes(), self.edges().map(|(from, to)| (to, from)))
    }

    /// The graph of the groups that the nodes fall into, with sorted edges and no loops.
    pub(super) fn grouped(&self, group: &[u32], groups: usize) -> Self {
        let edges = self.edges().map(|(from, to)| (group[from as usize], group[to as usize]));
        let mut edges: Vec<_> = edges.filter(|(from, to)| from != to).collect();
        edges.sort_unstable();
        edges.dedup();
        Self::new(groups, edges.into_iter())
    }

    /// Which nodes the seeds reach, entering only those that are `open`.
    pub(super) fn flood(&self, seeds: Vec<u32>, open: impl Fn(u32) -> bool) -> Vec<bool> {
        let (mut reached, mut pending) = (vec![false; self.nodes()], seeds);
        while let Some(node) = pending.pop() {
            if !std::mem::replace(&mut reached[node as usize], true) {
                pending.extend(self.next(node).iter().filter(|&&to| open(to)));
            }
        }
        reached
    }

    /// Each node's strongly connected component, and their number, by Kosaraju's two passes. A node
    /// that is not `mergeable` stays alone, and no way leads through it.
    pub(super) fn components(&self, mergeable: impl Fn(u32) -> bool) -> (Vec<u32>, usize) {
        let nodes = 0..self.nodes() as u32;
        let mut seen: Vec<bool> = nodes.clone().map(|node| !mergeable(node)).collect();
        let mut finished: Vec<u32> = nodes.clone().filter(|&node| !mergeable(node)).collect();
        let mut stack = Vec::new();
        for root in nodes {
            if !std::mem::replace(&mut seen[root as usize], true) {
                stack.push((root, self.next(root).iter()));
            }
            while let Some((node, rest)) = stack.last_mut() {
                if let Some(&to) = rest.find(|&&to| !seen[to as usize]) {
                    seen[to as usize] = true;
                    stack.push((to, self.next(to).iter()));
                } else {
                    finished.push(*node);
                    stack.pop();
                }
            }
        }
        let (reversed, mut component) = (self.reversed(), vec![u32::MAX; self.nodes()]);
        let (mut count, mut pending) = (0, Vec::new());
        for root in finished.into_iter().rev() {
            if component[root as usize] != u32::MAX {
                continue;
            }
            component[root as usize] = count;
            pending.extend(mergeable(root).then_some(root));
            while let Some(node) = pending.pop() {
                for &from in reversed.next(node) {
                    if mergeable(from) && component[from as usize] == u32::MAX {
                        component[from as usize] = count;
                        pending.push(from);
                    }
                }
            }
            count += 1;
        }
        (component, count as usize)
    }
}
