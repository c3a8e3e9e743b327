//! Questions about all walks of a level at once: where they get to.

use super::layers::{Greed, Layers};
use super::regions::Regions;
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::maze::{Bits, Layer, Model};
use crate::search::budget::Budget;
use crate::search::weighted::Terrain;

pub(crate) struct Survey<'a> {
    pub(super) model: &'a Model,
    pub(super) terrain: Terrain,
    pub(super) regions: Regions<'a>,
    pub(super) starts: Vec<u32>,
}

/// A set of cells, kept by region.
pub(crate) struct Area<'s> {
    survey: &'s Survey<'s>,
    has: Vec<bool>,
}

impl Area<'_> {
    pub(crate) fn contains(&self, at: Pos) -> bool {
        self.survey.region(at).is_some_and(|region| self.has[region as usize])
    }
}

impl<'a> Survey<'a> {
    /// A survey of the walks from the maze's starts. They end on winning at one of `exits`.
    pub(crate) fn new(model: &'a Model, exits: &[Pos], budget: Budget) -> Result<Self, Error> {
        let (maze, terrain) = (model.maze(), Terrain::new(model)?);
        let regions = Regions::new(model, &terrain, &super::cells(maze, exits), budget)?;
        Ok(Self { model, terrain, regions, starts: super::open_cells(maze, maze.starts()) })
    }

    pub(super) fn region(&self, at: Pos) -> Option<u32> {
        self.regions.of(self.terrain.cell(at))
    }

    /// `held` is an inventory to set out with.
    pub(super) fn explore(
        &self,
        greed: Greed,
        held: Option<&[u64]>,
        budget: Budget,
    ) -> Result<Layers<'_>, Error> {
        Layers::explore(self.model, &self.regions, &self.starts, held, greed, budget)
    }

    /// Where some walk gets to, in a model without levers.
    pub(crate) fn reach(&self, budget: Budget) -> Result<BitPlane, Error> {
        let area =
            Area { survey: self, has: self.explore(Greed::Keys, None, budget)?.into_reached() };
        let maze = self.model.maze();
        Ok(BitPlane::from_fn(maze.rows(), maze.cols(), |at| area.contains(at)))
    }

    /// Those of `cells` that no walk gets to.
    pub(crate) fn missed(&self, cells: &[Pos], budget: Budget) -> Result<Vec<Pos>, Error> {
        let mut missed = cells.to_vec();
        let strike_out = |missed: &mut Vec<Pos>, layers: Layers| {
            let area = Area { survey: self, has: layers.into_reached() };
            missed.retain(|&at| !area.contains(at));
        };
        // A player who pulls levers at once is quick to follow, and mostly gets everywhere.
        let hasty = self.explore(Greed::All, None, budget)?;
        let (is_won, open) = (hasty.is_won(), self.onward_from(self.model.maze().starts()));
        strike_out(&mut missed, hasty);
        // To get past an exit it is enough to spare one lever, so the others may count as pulled.
        let levers = self.model.levers().iter().map(|(_, lever)| lever);
        let free: Vec<_> = levers.filter(|lever| lever.is_free).map(|lever| lever.bit).collect();
        for spared in free.iter().map(Some).chain([None]) {
            if !is_won || !missed.iter().any(|&at| open.contains(at)) {
                break;
            }
            let mut held = Layer::from_elem(0, self.model.inventory_bits().div_ceil(64).max(1));
            let pulled = free.iter().filter(|&bit| Some(bit) != spared);
            pulled.for_each(|&bit| Bits::one(bit).set(&mut held));
            strike_out(&mut missed, self.explore(Greed::Keys, Some(&held), budget)?);
        }
        Ok(missed)
    }

    /// Where one could go from `cells` with breaks to spare and every door open.
    pub(crate) fn onward_from(&self, cells: &[Pos]) -> Area<'_> {
        let seeds = cells.iter().filter_map(|&at| self.region(at)).collect();
        Area { survey: self, has: self.regions.onward.flood(seeds, |_| true) }
    }
}
