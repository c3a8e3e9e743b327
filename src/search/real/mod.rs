//! Cheapest routes through an array of real costs, on one floor or many.
//!
//! A move costs the cell that it enters, so of the straight moves into a cell, that from the first
//! neighbour to be settled is the best, and likewise of the diagonal ones. Dijkstra's search then
//! queues a cell once for each kind, and needs a bit or two a cell and no distance.
//!
//! Cells are settled in batches, whose reads of memory overlap and take no branch. Where a new key
//! comes before the end of its batch, the rest of the batch is undone.

mod bits;
mod queue;
#[cfg(test)]
mod tests;

use std::f64::consts::SQRT_2;

use bits::{Bits, prefetch};
use queue::{Entry, Queue};

use crate::error::Error;
use crate::grid::memory;
use crate::maze::{Corners, DiagonalCost, Rules};
use crate::progress::Progress;

const BATCH: usize = 128;
/// The ways are four on a floor, two between floors, and four diagonals.
const STRAIGHT: usize = 6;
const WAYS: usize = 10;
/// The two straight ways that make up each diagonal.
const SIDES: [[usize; 2]; 4] = [[0, 2], [0, 3], [1, 2], [1, 3]];

/// The cost of entering each cell, in row order. None is negative or NaN, and a wall is infinite.
pub struct CostArray<'a, T> {
    costs: &'a [T],
    strides: [usize; WAYS],
    has_floors: bool,
    rules: Rules,
}

impl<'a, T: Copy + Into<f64>> CostArray<'a, T> {
    /// Each floor has a border of walls. If there is more than one floor, the first and last are all
    /// wall. Of the `rules`, only those of diagonals count.
    pub fn new(costs: &'a [T], [rows, cols]: [usize; 2], rules: Rules) -> Result<Self, Error> {
        if u32::try_from(costs.len()).is_err() {
            return Err(Error::limit("too many cells, with their border", costs.len(), u32::MAX));
        }
        let mut strides = [0; WAYS];
        for (axis, stride) in [1, cols, rows * cols].into_iter().enumerate() {
            (strides[2 * axis], strides[2 * axis + 1]) = (stride.wrapping_neg(), stride);
        }
        for (way, [a, b]) in (STRAIGHT..).zip(SIDES) {
            strides[way] = strides[a].wrapping_add(strides[b]);
        }
        Ok(Self { costs, strides, has_floors: costs.len() > rows * cols, rules })
    }

    /// The cells of a cheapest route from any start to any exit, or none.
    pub fn route(
        &self,
        starts: &[usize],
        exits: &[usize],
        progress: &Progress,
    ) -> Result<Vec<u32>, Error> {
        let mut is_exit = Bits::new(self.costs.len())?;
        exits.iter().for_each(|&exit| _ = is_exit.claim(exit));
        // The cells that led on to others, in order, and the way into each.
        let mut cells = memory::zeroed::<u32>(self.costs.len())?;
        let mut ways = memory::zeroed::<u8>(self.costs.len())?;
        let mut count = 0;
        let is_found = self.search(starts, progress, |entry, leads_on| {
            (cells[count], ways[count]) = (entry.cell, entry.way as u8);
            let is_last = is_exit.get(entry.cell as usize);
            count += usize::from(leads_on | is_last);
            is_last
        })?;
        let mut wanted = is_found.then(|| cells[count - 1] as usize);
        let mut path = Vec::new();
        for (&cell, &way) in cells[..count].iter().zip(&ways[..count]).rev() {
            if wanted == Some(cell as usize) {
                path.push(cell);
                wanted =
                    self.strides.get(usize::from(way)).map(|&by| (cell as usize).wrapping_sub(by));
            }
        }
        path.reverse();
        Ok(path)
    }

    /// The cost from the nearest start to each cell, or -1 if there is none up to `most`.
    pub fn distances(
        &self,
        starts: &[usize],
        most: f64,
        progress: &Progress,
    ) -> Result<Vec<f64>, Error> {
        let mut distances = memory::filled(-1.0, self.costs.len())?;
        self.search(starts, progress, |entry, _| {
            let distance = &mut distances[entry.cell as usize];
            if *distance < 0.0 && entry.key() <= most {
                *distance = entry.key();
            }
            entry.key() > most
        })?;
        Ok(distances)
    }

    fn cost(&self, cell: usize) -> f64 {
        self.costs[cell].into()
    }

    /// Nearly the most that a move costs, from a sample that leaves out rare, dear cells.
    fn span(&self) -> f64 {
        let count = self.costs.len() as u64;
        let sample = (0..count.min(256)).map(|at| self.cost((at * 1_000_003 % count) as usize));
        let mut sample: Vec<f64> = sample.filter(|cost| cost.is_normal()).collect();
        sample.sort_unstable_by(f64::total_cmp);
        1.7 * sample.get(sample.len() * 9 / 10).unwrap_or(&1.0)
    }

    /// Shows `settle` each cell by its distance, and whether it queued any other, until that returns
    /// true. A cell may come a second time, and then queues none.
    fn search(
        &self,
        starts: &[usize],
        progress: &Progress,
        mut settle: impl FnMut(Entry, bool) -> bool,
    ) -> Result<bool, Error> {
        let count = self.costs.len();
        // Whether each cell was queued by a straight move, and after those, by a diagonal one.
        let mut queued = Bits::new(2 * count)?;
        let mut queue = Queue::new(self.span());
        for &start in starts.iter().filter(|&&at| self.cost(at).is_finite() && queued.claim(at)) {
            queue.push(Entry { bits: 0, cell: start as u32, way: WAYS as u32 });
        }
        let length = if self.rules.diagonal_cost == DiagonalCost::One { 1.0 } else { SQRT_2 };
        let lengths: [f64; 16] =
            std::array::from_fn(|way| if way < STRAIGHT { 1.0 } else { length });
        let mut fresh = [Entry::default(); BATCH * WAYS];
        // Where the cells that each of a batch has found begin in `fresh`.
        let mut firsts = [0; BATCH + 1];
        let (mut most, mut unreported) = (BATCH, 0);
        progress.begin(count as u64);
        loop {
            let batch = queue.peek(most);
            let Some(last) = batch.last() else { return Ok(false) };
            let mut found = 0;
            for (index, &entry) in batch.iter().enumerate() {
                if self.has_floors
                    && let Some(soon) = batch.get(index + 6)
                {
                    for &by in &self.strides[1..STRAIGHT] {
                        queued.prefetch((soon.cell as usize).wrapping_add(by));
                    }
                }
                let first = found;
                found = self.expand(entry, &mut queued, &mut fresh, found);
                firsts[index + 1] = found;
                // Most cells find one or two others, and a loop over just those would be a branch.
                let last = found.saturating_sub(1);
                for at in [first.min(last), last] {
                    prefetch(self.costs, fresh[at].cell as usize);
                }
            }
            let mut least = u64::MAX;
            for entry in &mut fresh[..found] {
                let cost = self.cost(entry.cell as usize) * lengths[entry.way as usize % 16];
                entry.bits = (entry.key() + cost).to_bits();
                least = least.min(entry.bits);
            }
            let kept = match least < last.bits {
                true => batch.partition_point(|entry| entry.bits <= least),
                false => batch.len(),
            };
            most = if kept < batch.len() { kept + 1 } else { BATCH.min(2 * most) };
            for (index, &entry) in batch[..kept].iter().enumerate() {
                if settle(entry, firsts[index] < firsts[index + 1]) {
                    return Ok(true);
                }
            }
            queue.take(kept);
            for entry in &fresh[firsts[kept]..found] {
                queued.clear(entry.cell as usize + entry.way as usize / STRAIGHT * count);
            }
            for &entry in fresh[..firsts[kept]].iter().filter(|it| it.key() < f64::INFINITY) {
                queue.push(entry);
            }
            unreported += kept as u64;
            if unreported > 1 << 16 {
                progress.advance(std::mem::take(&mut unreported))?;
            }
        }
    }

    /// Adds the neighbours that are not yet queued to the `found` that are in `fresh`, with the key
    /// of `from`. Returns how many there then are.
    #[inline(always)]
    fn expand(
        &self,
        from: Entry,
        queued: &mut Bits,
        fresh: &mut [Entry; BATCH * WAYS],
        mut found: usize,
    ) -> usize {
        let beside = |way: usize| (from.cell as usize).wrapping_add(self.strides[way]);
        let mut offer = |way: usize, is_new: bool| {
            fresh[found] = Entry { cell: beside(way) as u32, way: way as u32, ..from };
            found += usize::from(is_new);
        };
        (0..4).for_each(|way| offer(way, queued.claim(beside(way))));
        if self.has_floors {
            (4..STRAIGHT).for_each(|way| offer(way, queued.claim(beside(way))));
        }
        if self.rules.diagonal {
            let allowed = match self.rules.corners {
                Corners::Never => 0,
                Corners::One => 1,
                Corners::Both => 2,
            };
            for (way, sides) in (STRAIGHT..).zip(SIDES) {
                let walls = sides.iter().filter(|&&side| self.cost(beside(side)).is_infinite());
                if !queued.get(beside(way)) && walls.count() <= allowed {
                    offer(way, queued.claim(self.costs.len() + beside(way)));
                }
            }
        }
        found
    }
}
