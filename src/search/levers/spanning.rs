//! Held and Karp's bound, for paths. A path through all nodes is a spanning tree, so none is shorter
//! than the least tree. A penalty on each node's edges changes all paths alike but not all trees, and
//! the penalties are moved so as to make the least tree more like a path.

use super::ground::NEVER;

/// The two nodes that a path ends at come first.
pub(super) const ENDS: usize = 2;
/// Taken off a forced edge, so that it is the first choice.
const FORCED: i64 = 1 << 60;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub nodes: [u16; 2],
    pub is_forced: bool,
    pub length: i64,
}

#[inline]
pub(super) fn degree_on_path(node: usize) -> i32 {
    if node < ENDS { 1 } else { 2 }
}

/// The least spanning tree of some edges, under any penalties.
pub(super) struct Tree<'a> {
    edges: &'a [Edge],
    /// For each node in turn, its edges: the other node, the edge's number and its length.
    links: Vec<(u32, u32, i64)>,
    first_link: Vec<usize>,
    keys: Vec<i64>,
    fringe: Vec<usize>,
    /// For each node but the root, its parent and the edge to it.
    pub parents: Vec<(u32, u32)>,
    /// Parents come before their children.
    order: Vec<usize>,
    /// How many more edges each node has than it would on a path.
    pub excess: Vec<i32>,
    /// The work of the last growth.
    pub steps: usize,
}

impl<'a> Tree<'a> {
    pub(super) fn new(edges: &'a [Edge], nodes: usize) -> Self {
        let mut first_link = vec![0; nodes + 1];
        edges.iter().flat_map(|edge| edge.nodes).for_each(|node| first_link[node as usize] += 1);
        (0..nodes).for_each(|node| first_link[node + 1] += first_link[node]);
        let mut links = vec![(0, 0, 0); 2 * edges.len()];
        for (number, &Edge { nodes: [a, b], is_forced, length }) in edges.iter().enumerate() {
            for (from, to) in [(a as usize, b), (b as usize, a)] {
                first_link[from] -= 1;
                links[first_link[from]] =
                    (to.into(), number as u32, length - i64::from(is_forced) * FORCED);
            }
        }
        let (keys, parents, excess) = (vec![0; nodes], vec![(0, 0); nodes], vec![0; nodes]);
        let (fringe, order) = (Vec::new(), Vec::new());
        Self { edges, links, first_link, keys, fringe, parents, order, excess, steps: 0 }
    }

    /// Prim's algorithm. It gives the bound on a path, which is `NEVER` if the nodes lie apart.
    pub(super) fn grow(&mut self, penalties: &[i64]) -> i64 {
        self.keys.fill(NEVER);
        self.order.clear();
        self.fringe.push(0);
        self.steps = self.links.len() + 16 * self.keys.len();
        while let Some(place) = (0..self.fringe.len()).min_by_key(|&at| self.keys[self.fringe[at]])
        {
            self.steps += self.fringe.len();
            let node = self.fringe.swap_remove(place);
            self.keys[node] = i64::MIN;
            self.order.push(node);
            for &(to, edge, length) in &self.links[self.first_link[node]..self.first_link[node + 1]]
            {
                let (to, key) = (to as usize, length + penalties[node] + penalties[to as usize]);
                if key < self.keys[to] {
                    if std::mem::replace(&mut self.keys[to], key) == NEVER {
                        self.fringe.push(to);
                    }
                    self.parents[to] = (node as u32, edge);
                }
            }
        }
        if self.order.len() < self.keys.len() {
            return NEVER;
        }
        self.excess.iter_mut().enumerate().for_each(|(node, own)| *own = -degree_on_path(node));
        let mut length = 0;
        for (node, &(parent, edge)) in self.parents.iter().enumerate().skip(1) {
            self.excess[node] += 1;
            self.excess[parent as usize] += 1;
            length += self.edges[edge as usize].length;
        }
        let fines = self.excess.iter().zip(penalties);
        length + fines.map(|(&excess, penalty)| i64::from(excess) * penalty).sum::<i64>()
    }

    /// The nodes from end to end, if the tree is a path.
    pub(super) fn as_path(&self) -> Option<&[usize]> {
        self.excess.iter().all(|&excess| excess == 0).then_some(&self.order)
    }

    /// The edges that some tree has which is at most `slack` longer than this one. Another edge
    /// can come in only for a free one on the way between its nodes.
    pub(super) fn edges_within(&self, slack: i64, penalties: &[i64]) -> Vec<Edge> {
        let nodes = self.order.len();
        let fined = |edge: &Edge| {
            edge.length + penalties[edge.nodes[0] as usize] + penalties[edge.nodes[1] as usize]
        };
        let mut dearest = vec![-FORCED; nodes * nodes];
        for (place, &node) in self.order.iter().enumerate().skip(1) {
            let (parent, edge) = (self.parents[node].0 as usize, self.parents[node].1 as usize);
            let own = if self.edges[edge].is_forced { -FORCED } else { fined(&self.edges[edge]) };
            for &other in &self.order[..place] {
                let most = dearest[parent * nodes + other].max(own);
                (dearest[node * nodes + other], dearest[other * nodes + node]) = (most, most);
            }
        }
        let replaced =
            |edge: &Edge| dearest[edge.nodes[0] as usize * nodes + edge.nodes[1] as usize];
        let is_kept = |edge: &&Edge| edge.is_forced || fined(edge) - replaced(edge) <= slack;
        self.edges.iter().filter(is_kept).copied().collect()
    }
}
