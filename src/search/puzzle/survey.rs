//! Questions about all walks of a level at once: where they get to, and whether one gets stuck.

use super::best_first::{self, Aim, Label, Outlook};
use super::inventories::Inventories;
use super::layers::{Greed, Layers, NEVER};
use super::network::Network;
use super::regions::Regions;
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::maze::{Game, Walk};
use crate::search::budget::Budget;
use crate::search::weighted::{Terrain, Tile};

pub(crate) struct Survey<'a> {
    game: &'a Game<'a>,
    terrain: Terrain,
    regions: Regions<'a>,
    starts: Vec<u32>,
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

    /// Whether one move leads from the area into the region of `at`.
    pub(crate) fn borders(&self, at: Pos) -> bool {
        let before = self.survey.region(at).map(|region| self.survey.regions.back.next(region));
        before.is_some_and(|before| before.iter().any(|&region| self.has[region as usize]))
    }

    pub(crate) fn to_plane(&self) -> BitPlane {
        let maze = self.survey.game.maze();
        BitPlane::from_fn(maze.rows(), maze.cols(), |at| self.contains(at))
    }
}

impl<'a> Survey<'a> {
    /// A survey of the walks from the maze's starts. They end on winning at one of `exits`.
    pub(crate) fn new(game: &'a Game, exits: &[Pos], budget: Budget) -> Result<Self, Error> {
        let (maze, terrain) = (game.maze(), Terrain::new(game));
        let regions = Regions::new(game, &terrain, &super::cells(maze, exits), budget)?;
        Ok(Self { game, terrain, regions, starts: super::footholds(maze, maze.starts()) })
    }

    fn region(&self, at: Pos) -> Option<u32> {
        self.regions.of(self.terrain.cell(at))
    }

    fn regions_of(&self, cells: &[Pos]) -> Vec<u32> {
        cells.iter().filter_map(|&at| self.region(at)).collect()
    }

    fn explore(&self, starts: &[u32], greed: Greed, budget: Budget) -> Result<Layers<'_>, Error> {
        Layers::explore(self.game, &self.regions, starts, greed, budget)
    }

    /// Where some walk gets to.
    pub(crate) fn reach(&self, budget: Budget) -> Result<Area<'_>, Error> {
        let has = self.explore(&self.starts, Greed::Keys, budget)?.reached().to_vec();
        Ok(Area { survey: self, has })
    }

    /// Those of `cells` that no walk gets to.
    pub(crate) fn missed(&self, cells: &[Pos], budget: Budget) -> Result<Vec<Pos>, Error> {
        // A player who pulls levers at once is quick to follow, and mostly gets everywhere.
        let hasty = self.explore(&self.starts, Greed::All, budget)?;
        let mut area = Area { survey: self, has: hasty.reached().to_vec() };
        let open = self.onward_from(self.game.maze().starts(), None);
        if hasty.is_won() && cells.iter().any(|&at| open.contains(at) && !area.contains(at)) {
            area = self.reach(budget)?;
        }
        Ok(cells.iter().copied().filter(|&at| !area.contains(at)).collect())
    }

    /// Where one could go from `cells` with breaks to spare, and every door but `shut` open.
    pub(crate) fn onward_from(&self, cells: &[Pos], shut: Option<Pos>) -> Area<'_> {
        let shut = shut.and_then(|door| self.region(door));
        let has = self.regions.onward.flood(self.regions_of(cells), |region| Some(region) != shut);
        Area { survey: self, has }
    }

    /// From where open doors would lead to one of `cells`, without breaks and outside `avoided`.
    pub(crate) fn leading_to(&self, cells: &[Pos], avoided: &Area) -> Area<'_> {
        let open = |region| !avoided.has[region as usize] && !self.regions.get(region).is_wall;
        Area { survey: self, has: self.regions.back.flood(self.regions_of(cells), open) }
    }

    /// A walk of fewest steps after which a level that can be won no longer can.
    pub(crate) fn softlock(&self, budget: Budget) -> Result<Option<Walk>, Error> {
        if self.regions.can_undo_every_move() {
            return self.hopeless_start(budget);
        }
        let mut layers = self.explore(&self.starts, Greed::None, budget)?;
        let worst = layers.look_back(budget)?;
        let most_needed = worst.iter().copied().max().unwrap_or(0);
        if most_needed == 0 {
            return Ok(None);
        }
        let (maze, mut terrain) = (self.game.maze(), self.terrain.clone().in_steps());
        maze.exits().iter().for_each(|&exit| terrain.mark(terrain.cell(exit), Tile::FINISH));
        // A player is lost from the moment of entering a region, so only its first cells are goals.
        let region = |cell| self.regions.of(cell).unwrap_or(NEVER);
        for cell in 0..terrain.cells() as u32 {
            if worst.get(region(cell) as usize).is_some_and(|&need| need > 0)
                && (self.starts.binary_search(&cell).is_ok()
                    || terrain.moves_into(cell).any(|(from, _)| region(from) != region(cell)))
            {
                terrain.mark(cell, Tile::GOAL);
            }
        }
        let ration = maze.rules().breaks;
        let network = Network::new(self.game, terrain, &self.starts, Some(ration));
        // Legs spare breaks, but a player who gets stuck may have wasted them.
        let mut network =
            if ration > 0 { network.cell_by_cell() } else { network.with_goal_classes(&region) };
        let budget = budget.beside(layers.bytes());
        let mut inventories =
            std::mem::replace(&mut layers.inventories, Inventories::new(self.game));
        let mut aim = Stuck { survey: self, layers: &layers, ration, most_needed };
        budget.progress.begin(budget.max_states() as u64);
        best_first::search(&mut network, &mut inventories, &mut aim, budget)
    }

    /// The first start from which the level cannot be won, where it can be from another.
    fn hopeless_start(&self, budget: Budget) -> Result<Option<Walk>, Error> {
        let mut tried = vec![false; self.regions.len()];
        for &start in self.starts.iter().filter(|_| self.starts.len() > 1) {
            if let Some(region) = self.regions.of(start)
                && !std::mem::replace(&mut tried[region as usize], true)
                && !self.explore(&[start], Greed::All, budget)?.is_won()
            {
                return Ok(Some(Walk::new(self.terrain.position(start))));
            }
        }
        Ok(None)
    }
}

struct Stuck<'a> {
    survey: &'a Survey<'a>,
    layers: &'a Layers<'a>,
    ration: u32,
    most_needed: u32,
}

impl Aim for Stuck<'_> {
    const SPARES_BREAKS: bool = false;

    #[inline]
    fn judge(&mut self, label: &Label, _: Option<u32>, tile: Tile, bits: &[u64]) -> Outlook {
        if tile.is(Tile::FINISH) && self.survey.game.opens_exits(bits) {
            return Outlook::Hopeless;
        }
        let region = self.survey.regions.of(label.cell).expect("a player stands in a region");
        let (need, left) = (self.layers.need(label.inventory, region), self.ration - label.breaks);
        if need == NEVER || need > left {
            return Outlook::Met;
        }
        // Each step wastes at most one break.
        Outlook::Open((u64::from(left) + 1).saturating_sub(self.most_needed.into()))
    }
}
