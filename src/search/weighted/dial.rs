//! Dijkstra's search on Dial's buckets. No step costs less than 1, so cells whose costs round down
//! alike cannot improve each other and need no order, even where costs hold √2.

use super::weight::Weight;
use super::{Arrival, Buckets, CostMap, Query, Sweep, Terrain, Touched};
use crate::error::Error;
use crate::grid::memory;
use crate::search::budget::Budget;

/// How many cells are settled between looks at the progress handle.
const STRIDE: usize = 1 << 14;

pub(super) struct Dial<W> {
    best: Vec<W>,
    touched: Touched,
    queue: Buckets<u32>,
    ends: u8,
}

impl<W: Weight> Dial<W> {
    pub(super) fn new(cells: usize) -> Result<Self, Error> {
        let (best, touched) = (memory::filled(W::NEVER, cells)?, Touched::new(cells));
        Ok(Self { best, touched, queue: Buckets::default(), ends: 0 })
    }

    #[inline(always)]
    fn expand(&mut self, terrain: &Terrain, cell: u32, here: W) {
        let (best, queue) = (&mut self.best[..], &mut self.queue);
        terrain.each_move(cell, |to, paid, slanted| {
            let offer = here.plus(paid, slanted);
            if offer < best[to as usize] {
                best[to as usize] = offer;
                queue.push(offer.whole(), to);
            }
        });
    }
}

impl<W: Weight> Sweep for Dial<W> {
    fn run(
        &mut self,
        terrain: &Terrain,
        seeds: &[Arrival],
        query: Query,
        budget: Budget,
    ) -> Result<Vec<Arrival>, Error> {
        let mut batch = Vec::new();
        while self.queue.take(&mut batch).is_some() {
            batch.iter().for_each(|&cell| self.touched.note(cell));
        }
        self.touched.reset(&mut self.best, W::NEVER);
        self.ends = query.ends;
        for seed in seeds {
            let best = &mut self.best[seed.cell as usize];
            *best = W::of(seed).min(*best);
            self.queue.push(best.whole(), seed.cell);
        }
        for seed in seeds.iter().filter(|seed| terrain.vertex(seed.cell).is(query.ends)) {
            self.expand(terrain, seed.cell, W::of(seed));
        }
        let (mut arrivals, mut answered, mut unreported) = (Vec::new(), false, 0);
        while !answered && let Some(key) = self.queue.take(&mut batch) {
            for &cell in &batch {
                let (here, vertex) = (self.best[cell as usize], terrain.vertex(cell));
                if here.whole() != key {
                    continue;
                }
                self.touched.note(cell);
                if vertex.is(query.notes) {
                    arrivals.push(Arrival { cost: here.cost(), breaks: here.breaks(), cell });
                    answered |= query.is_answered_by(vertex, cell, 0);
                }
                if !vertex.is(query.ends) {
                    self.expand(terrain, cell, here);
                }
            }
            unreported += batch.len();
            if unreported > STRIDE {
                budget.progress.advance(std::mem::take(&mut unreported) as u64)?;
            }
        }
        arrivals.sort_unstable();
        arrivals.dedup();
        budget.progress.advance(unreported as u64).map(|()| arrivals)
    }

    /// No parents are kept: the cell before is one whose weight explains this one's.
    fn trace(&self, terrain: &Terrain, arrival: Arrival) -> Vec<u32> {
        let mut cells = vec![arrival.cell];
        let mut cell = arrival.cell;
        while self.best[cell as usize].whole() > 0 {
            let (here, vertex) = (self.best[cell as usize], terrain.vertex(cell));
            let before = terrain.moves_into(cell).find(|&(from, slanted)| {
                let there = self.best[from as usize];
                there < here
                    && there.plus(vertex, slanted) == here
                    && (there.whole() == 0 || !terrain.vertex(from).is(self.ends))
            });
            cell = before.expect("a settled cell was entered from another").0;
            cells.push(cell);
        }
        cells.reverse();
        cells
    }

    fn into_costs(self: Box<Self>) -> Result<(CostMap, u32), Error> {
        let breaks = self.best.iter().map(|weight| weight.breaks()).max().unwrap_or(0);
        Ok((W::into_map(self.best)?, breaks))
    }
}
