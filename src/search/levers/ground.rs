//! The cells and the moves between them, laid out once for the many sweeps that measure the legs.

use crate::search::buckets::Buckets;

/// The length of a way that does not exist.
pub(super) const NEVER: i64 = i64::MAX;

pub(super) struct Ground {
    /// Where each cell's moves begin, and last where they all end.
    first_move: Vec<u32>,
    /// Each as the cell that it leads to, and its length.
    moves: Vec<(u32, u32)>,
    pub starts: Vec<u32>,
    pub levers: Vec<u32>,
    pub is_exit: Vec<bool>,
    /// Lengths are divided by 2 to this power for the queue, where near keys are cheap.
    coarseness: u32,
}

impl Ground {
    /// With those of one sweep, and without the moves.
    pub(super) const BYTES_PER_CELL: usize = 24;

    /// `unit` is the length of a move that costs 1.
    pub(super) fn new(starts: Vec<u32>, levers: Vec<u32>, unit: i64) -> Self {
        let (first_move, coarseness) = (vec![0], unit.ilog2());
        Self { first_move, moves: Vec::new(), starts, levers, is_exit: Vec::new(), coarseness }
    }

    pub(super) fn add_cell(&mut self, is_exit: bool, moves: &[(u32, u32)]) {
        self.moves.extend_from_slice(moves);
        self.first_move.push(self.moves.len() as u32);
        self.is_exit.push(is_exit);
    }

    /// Where the legs from a stop begin.
    pub(super) fn sources(&self, stop: usize) -> &[u32] {
        if stop == 0 { &self.starts } else { &self.levers[stop - 1..stop] }
    }

    pub(super) fn cells(&self) -> usize {
        self.is_exit.len()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.moves[..]) + Self::BYTES_PER_CELL * self.cells()
    }

    #[inline]
    fn moves_from(&self, cell: u32) -> &[(u32, u32)] {
        let cell = cell as usize;
        &self.moves[self.first_move[cell] as usize..self.first_move[cell + 1] as usize]
    }

    /// A route gets to the farthest lever, and makes a move into each that it does not start on.
    pub(super) fn plain_bound(&self) -> i64 {
        let (mut sweep, mut entries) = (Sweep::new(self), vec![u32::MAX; self.cells()]);
        sweep.run(&self.starts, |_| false);
        for (to, length) in self.moves.iter().copied().chain(self.starts.iter().map(|&at| (at, 0)))
        {
            entries[to as usize] = entries[to as usize].min(length);
        }
        let entering = self.levers.iter().map(|&lever| i64::from(entries[lever as usize])).sum();
        self.levers.iter().map(|&lever| sweep.length(lever)).fold(entering, i64::max)
    }

    /// The length of the shortest single move between two cells.
    pub(super) fn step(&self, from: u32, to: u32) -> Option<i64> {
        self.moves_from(from).iter().filter(|step| step.0 == to).map(|step| step.1.into()).min()
    }
}

/// Dijkstra's search, which takes time only for the cells that it gets to.
pub(super) struct Sweep<'a> {
    ground: &'a Ground,
    lengths: Vec<i64>,
    /// A source is its own parent.
    parents: Vec<u32>,
    touched: Vec<u32>,
}

impl<'a> Sweep<'a> {
    pub(super) fn new(ground: &'a Ground) -> Self {
        let cells = ground.cells();
        Self { ground, lengths: vec![NEVER; cells], parents: vec![0; cells], touched: Vec::new() }
    }

    /// Shows `is_last` the cells, nearest first and perhaps more than once. When it has said yes,
    /// the lengths of all that it was shown are made final, and the sweep ends.
    #[inline]
    pub(super) fn run(&mut self, sources: &[u32], mut is_last: impl FnMut(u32) -> bool) {
        self.touched.drain(..).for_each(|cell| self.lengths[cell as usize] = NEVER);
        let (mut queue, mut batch, mut last_key) = (Buckets::default(), Vec::new(), u64::MAX);
        for &source in sources {
            (self.lengths[source as usize], self.parents[source as usize]) = (0, source);
            self.touched.push(source);
            queue.push(0, source);
        }
        let key_of = |length: i64| length as u64 >> self.ground.coarseness;
        while let Some(key) = queue.take(&mut batch).filter(|&key| key <= last_key) {
            for &cell in &batch {
                let length = self.lengths[cell as usize];
                if key_of(length) < key {
                    continue;
                } else if is_last(cell) {
                    last_key = key;
                }
                for &(to, step) in self.ground.moves_from(cell) {
                    let (offer, known) = (length + i64::from(step), &mut self.lengths[to as usize]);
                    if offer < *known {
                        if std::mem::replace(known, offer) == NEVER {
                            self.touched.push(to);
                        }
                        self.parents[to as usize] = cell;
                        queue.push(key_of(offer), to);
                    }
                }
            }
        }
    }

    pub(super) fn reached(&self) -> usize {
        self.touched.len()
    }

    pub(super) fn length(&self, cell: u32) -> i64 {
        self.lengths[cell as usize]
    }

    /// The nearest of the wanted cells, after a sweep that ended no sooner than at one of them.
    pub(super) fn nearest(&self, is_wanted: impl Fn(u32) -> bool) -> Option<u32> {
        let wanted = self.touched.iter().copied().filter(|&cell| is_wanted(cell));
        wanted.min_by_key(|&cell| self.length(cell))
    }

    /// The cells from one that was reached back to its source.
    pub(super) fn way_back(&self, cell: u32) -> impl Iterator<Item = u32> {
        let parent = |&cell: &u32| Some(self.parents[cell as usize]).filter(|&other| other != cell);
        std::iter::successors(Some(cell), parent)
    }
}
