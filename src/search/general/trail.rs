//! How a search of one bit a state finds its way back. Now and then it keeps its whole frontier as
//! a checkpoint, and each later state remembers the checkpoint that it descends from (after Zhou
//! and Hansen's sparse-memory search). The gaps are filled by searching them again.

/// A cell on the frontier.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    pub cell: u32,
    /// Its latest ancestor in the trail.
    pub checkpoint: u32,
}

impl Entry {
    pub(super) fn root(cell: u32) -> Self {
        Self { cell, checkpoint: NONE }
    }
}

const NONE: u32 = u32::MAX;

/// A state on the route.
#[derive(Clone, Copy, Debug)]
pub(super) struct Waypoint {
    pub depth: u32,
    pub layer: u32,
    pub cell: u32,
}

#[derive(Debug, Default)]
pub(super) struct Trail {
    entries: Vec<Entry>,
    /// Where the entries of one depth and layer begin, then that depth and layer.
    runs: Vec<(u32, u32, u32)>,
}

impl Trail {
    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.entries[..]) + size_of_val(&self.runs[..])
    }

    pub(super) fn clear(&mut self) {
        self.entries.clear();
        self.runs.clear();
    }

    /// Makes a checkpoint of each entry of one layer's frontier.
    #[inline]
    pub(super) fn keep(&mut self, depth: u32, layer: u32, frontier: &mut [Entry]) {
        let first = self.entries.len() as u32;
        self.runs.push((first, depth, layer));
        self.entries.extend_from_slice(frontier);
        frontier.iter_mut().zip(first..).for_each(|(entry, index)| entry.checkpoint = index);
    }

    /// Adds a checkpoint and those before it to `route`, the earliest first.
    pub(super) fn retrace(&self, mut checkpoint: u32, route: &mut Vec<Waypoint>) {
        let (before, mut run) = (route.len(), self.runs.len());
        while checkpoint != NONE {
            run =
                self.runs[..run].iter().rposition(|run| run.0 <= checkpoint).expect("it was kept");
            let ((_, depth, layer), entry) = (self.runs[run], self.entries[checkpoint as usize]);
            route.push(Waypoint { depth, layer, cell: entry.cell });
            checkpoint = entry.checkpoint;
        }
        route[before..].reverse();
    }
}
