//! The cheapest way with many breaks, but too few to go straight. Trying every count of breaks in
//! every cell would take too long, so the limit is traded for a toll on each wall (a Lagrangian
//! relaxation). Whatever the toll, a player must still pay the cheapest tolled way from where they
//! stand, less the toll on the breaks they have left. At the right toll that bound is nearly exact.

use super::best_first::{self, Estimate, Goal, Label};
use super::inventories::Inventories;
use super::network::Network;
use crate::error::Error;
use crate::maze::{Cost, Model, Walk};
use crate::search::budget::Budget;
use crate::search::weighted::{self, Arrival, CostMap, Query, Terrain, Vertex};

/// The cheapest ways to an exit under one toll.
struct Tolled {
    toll: u64,
    costs: CostMap,
    /// Of the way from the best start, without its tolls and rounded down.
    cost: u64,
    breaks: u64,
}

/// Estimates by a toll too low to keep within the limit, and by one that is high enough.
pub(super) struct Tolls {
    bracket: [Tolled; 2],
    max_breaks: u64,
}

impl Tolls {
    /// Closes in on the toll at which the cheapest way just keeps within the limit. `None` where
    /// no toll is high enough.
    pub(super) fn new(
        terrain: &Terrain,
        starts: &[u32],
        exits: &[u32],
        max_breaks: u32,
        budget: Budget,
    ) -> Result<Option<Self>, Error> {
        let (mut backward, max_breaks) = (terrain.reversed()?, u64::from(max_breaks));
        starts.iter().for_each(|&start| backward.mark(start, Vertex::GOAL));
        let seeds: Vec<_> = exits.iter().copied().map(Arrival::fresh).collect();
        let mut measure = |toll: u64| {
            backward.price_walls(1 + toll as u16);
            let mut sweep = weighted::sweep(&backward, None, Cost::ZERO)?;
            budget.progress.begin(backward.cells() as u64);
            let query = Query { notes: Vertex::GOAL, ..Query::default() };
            let arrivals = sweep.run(&backward, &seeds, query, budget)?;
            let Some(&Arrival { cost, breaks, .. }) = arrivals.first() else { return Ok(None) };
            let (costs, breaks) = (sweep.into_costs()?.0, u64::from(breaks));
            Ok::<_, Error>(Some(Tolled { toll, costs, cost: cost.floor() - toll * breaks, breaks }))
        };
        let highest =
            (u64::from(u32::MAX) / terrain.cells() as u64 - 2).min(u64::from(u16::MAX) - 1);
        let high = measure(highest)?.filter(|high| high.breaks <= max_breaks);
        let Some((mut high, mut low)) = high.zip(measure(0)?) else { return Ok(None) };
        while low.breaks > max_breaks && high.breaks < max_breaks && low.toll + 1 < high.toll {
            // The toll at which the two ways would cost the same.
            let even = high.cost.saturating_sub(low.cost) / (low.breaks - high.breaks);
            match measure(even.clamp(low.toll + 1, high.toll - 1))? {
                Some(middle) if middle.breaks > max_breaks => low = middle,
                Some(middle) => high = middle,
                None => break,
            }
        }
        Ok(Some(Self { bracket: [low, high], max_breaks }))
    }

    /// The cheapest walk to a goal, in a model with nothing to carry.
    pub(super) fn search(
        mut self,
        model: &Model,
        terrain: Terrain,
        starts: &[u32],
        budget: Budget,
    ) -> Result<Option<Walk>, Error> {
        let mut network =
            Network::new(model, terrain, starts, Some(self.max_breaks as u32), &|_| true);
        best_first::search(&mut network, &mut Inventories::new(model), &mut self, budget)
    }
}

impl Goal for Tolls {
    const SPARES_BREAKS: bool = false;

    #[inline]
    fn heuristic(
        &mut self,
        label: &Label,
        _: Option<u32>,
        vertex: Vertex,
        _: &[u64],
    ) -> Result<Estimate, Error> {
        if vertex.is(Vertex::GOAL) {
            return Ok(Estimate::Reached);
        }
        let left = self.max_breaks - u64::from(label.breaks);
        let bounds = self.bracket.each_ref().map(|tolled| {
            let cost = tolled.costs.get(label.cell as usize)?;
            Some(cost.floor().saturating_sub(tolled.toll * left))
        });
        Ok(bounds[0].max(bounds[1]).map_or(Estimate::DeadEnd, Estimate::AtLeast))
    }
}
