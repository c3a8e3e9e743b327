//! A level reduced to what leads where. A region is a largest set of cells among which a player can
//! go back and forth with nothing happening, so its cells are all winnable or all lost. Each lever,
//! key, door, exit and breakable wall is a region to itself.

use super::graph::Graph;
use crate::error::Error;
use crate::grid::memory;
use crate::maze::mechanics::Item;
use crate::maze::{Cell, Model};
use crate::search::budget::Budget;
use crate::search::weighted::{Terrain, Vertex};

const NOWHERE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Region<'a> {
    pub item: Option<&'a Item>,
    pub is_exit: bool,
    pub is_wall: bool,
}

impl Region<'_> {
    fn is_uneventful(&self) -> bool {
        self.item.is_none() && !self.is_exit && !self.is_wall
    }
}

pub(super) struct Regions<'a> {
    of_cell: Vec<u32>,
    regions: Vec<Region<'a>>,
    pub onward: Graph,
    pub back: Graph,
}

impl<'a> Regions<'a> {
    pub(super) fn new(
        model: &'a Model,
        terrain: &Terrain,
        exits: &[u32],
        budget: Budget,
    ) -> Result<Self, Error> {
        let (mut of_cell, mut patches) = (memory::filled(NOWHERE, terrain.cells())?, Vec::new());
        let mut alone = Vec::new();
        let mut set_apart = |cell: u32, describe: &dyn Fn(&mut Region<'a>)| {
            if of_cell[cell as usize] == NOWHERE {
                of_cell[cell as usize] = patches.len() as u32;
                patches.push(Region::default());
                alone.push(cell);
            }
            describe(&mut patches[of_cell[cell as usize] as usize]);
        };
        for (at, item) in model.items() {
            set_apart(terrain.cell(*at), &|region| region.item = Some(item));
        }
        for (at, _) in model.maze().features().filter(|(_, cell)| matches!(cell, Cell::OneWay(_))) {
            set_apart(terrain.cell(at), &|_| {});
        }
        exits.iter().for_each(|&exit| set_apart(exit, &|region| region.is_exit = true));
        let cells = 0..terrain.cells() as u32;
        let is_wall = |cell: &u32| terrain.vertex(*cell).is(Vertex::WALL);
        if terrain.has_breaks() {
            let walls = cells.clone().filter(is_wall);
            let count = walls.clone().count();
            budget.check(count, count.saturating_mul(160))?;
            walls.for_each(|wall| set_apart(wall, &|region| region.is_wall = true));
        }

        // Every move between the other cells can be undone, so a plain fill groups them.
        budget.progress.begin(terrain.cells() as u64);
        let (mut edges, mut pending, mut filled) = (Vec::new(), Vec::new(), 0_u32);
        for seed in cells.filter(|cell| !is_wall(cell)) {
            if of_cell[seed as usize] != NOWHERE {
                continue;
            }
            let patch = patches.len() as u32;
            patches.push(Region::default());
            of_cell[seed as usize] = patch;
            pending.push(seed);
            while let Some(cell) = pending.pop() {
                terrain.each_move(cell, |to, _, _| match of_cell[to as usize] {
                    NOWHERE => {
                        of_cell[to as usize] = patch;
                        pending.push(to);
                    }
                    other if other != patch => edges.push((patch, other)),
                    _ => {}
                });
                filled += 1;
                if filled % (1 << 16) == 0 {
                    budget.check(0, 160 * patches.len() + 2 * size_of_val(&pending[..]))?;
                    budget.progress.advance(1 << 16)?;
                }
            }
        }
        for (patch, &cell) in (0..).zip(&alone) {
            terrain.each_move(cell, |to, _, _| edges.push((patch, of_cell[to as usize])));
        }

        let graph = Graph::new(patches.len(), edges.iter().copied());
        drop(edges);
        let (group, count) = graph.components(|patch| patches[patch as usize].is_uneventful());
        let mut regions = vec![Region::default(); count];
        group.iter().zip(patches).for_each(|(&region, patch)| regions[region as usize] = patch);
        for patch in of_cell.iter_mut().filter(|patch| **patch != NOWHERE) {
            *patch = group[*patch as usize];
        }
        let onward = graph.grouped(&group, count);
        Ok(Self { of_cell, regions, back: onward.reversed(), onward })
    }

    pub(super) fn len(&self) -> usize {
        self.regions.len()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.regions[..]) + 2 * self.onward.bytes()
    }

    /// `None` for a wall that cannot be broken.
    #[inline]
    pub(super) fn of(&self, cell: u32) -> Option<u32> {
        Some(self.of_cell[cell as usize]).filter(|&region| region != NOWHERE)
    }

    #[inline]
    pub(super) fn get(&self, region: u32) -> Region<'a> {
        self.regions[region as usize]
    }

    pub(super) fn some_cell_of_each(&self) -> Vec<u32> {
        let mut cells = vec![0; self.len()];
        let placed = (0..).zip(&self.of_cell).filter(|&(_, &region)| region != NOWHERE);
        placed.for_each(|(cell, &region)| cells[region as usize] = cell);
        cells
    }

    /// The moves after which there may be no walking back, unless through some other door.
    pub(super) fn drops(&self) -> impl Iterator<Item = (u32, u32)> {
        let is_door = |region| self.get(region).item.is_some_and(Item::is_door);
        let (group, count) = self.onward.components(|region| !is_door(region));
        let zones = self.onward.grouped(&group, count);
        self.onward.edges().filter(move |&(from, to)| {
            let (from, to) = (group[from as usize], group[to as usize]);
            from != to && zones.next(to).binary_search(&from).is_err()
        })
    }

    /// For each region, whether a move into it may be one that cannot be undone. Only such a move
    /// can lose a level.
    pub(super) fn brinks(&self) -> Vec<bool> {
        // Even a step out of a wall takes a break to undo.
        if self.regions.iter().any(|region| region.is_wall) {
            return vec![true; self.len()];
        }
        let spends = |region: &Region| region.item.is_some_and(Item::spends_a_key);
        let mut brinks: Vec<bool> = self.regions.iter().map(spends).collect();
        self.drops().for_each(|(_, to)| brinks[to as usize] = true);
        brinks
    }
}
