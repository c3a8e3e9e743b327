//! Cheapest ways with a limit on breaks. Labels are settled in order of cost, so a cell is worth
//! another visit only by a way that has broken fewer walls than every one before it.

use super::weight::Weight;
use super::{Arrival, Buckets, CostMap, Query, Sweep, Terrain, Touched};
use crate::error::Error;
use crate::grid::memory;
use crate::search::budget::{Budget, push_sparingly};

const NO_PARENT: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Offer<W> {
    weight: W,
    breaks: u32,
    cell: u32,
    parent: u32,
}

pub(super) struct Pareto<W> {
    max_breaks: u32,
    /// For each cell, the least cost, and the fewest breaks of any label settled there.
    best: Vec<(W, u32)>,
    touched: Touched,
    /// The cell and parent of every settled label.
    labels: Vec<(u32, u32)>,
    noted: Vec<(Arrival, u32)>,
}

impl<W: Weight> Pareto<W> {
    const UNSEEN: (W, u32) = (W::NEVER, u32::MAX);

    pub(super) fn new(cells: usize, max_breaks: u32) -> Result<Self, Error> {
        let (best, touched) = (memory::filled(Self::UNSEEN, cells)?, Touched::new(cells));
        Ok(Self { max_breaks, best, touched, labels: Vec::new(), noted: Vec::new() })
    }
}

impl<W: Weight> Sweep for Pareto<W> {
    fn run(
        &mut self,
        terrain: &Terrain,
        seeds: &[Arrival],
        query: Query,
        budget: Budget,
    ) -> Result<Vec<Arrival>, Error> {
        let Self { max_breaks, best, touched, labels, noted } = self;
        touched.reset(best, Self::UNSEEN);
        labels.clear();
        noted.clear();
        let (mut queue, mut batch) = (Buckets::default(), Vec::new());
        for seed @ &Arrival { breaks, cell, .. } in seeds {
            let weight = W::of(seed);
            queue.push(weight.whole(), Offer { weight, breaks, cell, parent: NO_PARENT });
        }
        let (mut answered, mut waiting) = (false, seeds.len());
        while !answered && queue.take(&mut batch).is_some() {
            waiting -= batch.len();
            batch.sort_by_key(|offer| (offer.weight, offer.breaks));
            for &Offer { weight, breaks, cell, parent } in &batch {
                let (least, fewest) = &mut best[cell as usize];
                if breaks >= *fewest {
                    continue;
                }
                (*least, *fewest) = (weight.min(*least), breaks);
                touched.note(cell);
                let (label, vertex) = (labels.len() as u32, terrain.vertex(cell));
                push_sparingly(labels, (cell, parent));
                if vertex.is(query.notes) {
                    noted.push((Arrival { cost: weight.cost(), breaks, cell }, label));
                    answered |= query.is_answered_by(vertex, cell, breaks);
                }
                if vertex.is(query.ends) && parent != NO_PARENT {
                    continue;
                }
                terrain.each_move(cell, |to, paid, slanted| {
                    let breaks = breaks + paid.breaks();
                    if breaks <= *max_breaks && breaks < best[to as usize].1 {
                        let weight = weight.plus(paid, slanted);
                        queue.push(
                            weight.whole(),
                            Offer { weight, breaks, cell: to, parent: label },
                        );
                        waiting += 1;
                    }
                });
            }
            let bytes = size_of_val(&labels[..]) + 2 * waiting * size_of::<Offer<W>>();
            budget.check(labels.len(), bytes + size_of_val(&noted[..]))?;
            budget.progress.advance(batch.len() as u64 / (u64::from(*max_breaks) + 1))?;
        }
        noted.sort_unstable();
        Ok(noted.iter().map(|&(arrival, _)| arrival).collect())
    }

    fn trace(&self, _: &Terrain, arrival: Arrival) -> Vec<u32> {
        let mut label = self.noted[self.noted.partition_point(|noted| noted.0 < arrival)].1;
        let mut cells = Vec::new();
        while label != NO_PARENT {
            let (cell, parent) = self.labels[label as usize];
            cells.push(cell);
            label = parent;
        }
        cells.reverse();
        cells
    }

    fn into_costs(self: Box<Self>) -> Result<(CostMap, u32), Error> {
        let least = memory::collected(self.best.iter().map(|&(least, _)| least))?;
        Ok((W::into_map(least)?, self.max_breaks))
    }
}
