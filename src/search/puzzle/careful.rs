//! Whether a careful player can win from a state, and by which errands. What can be fetched without
//! loss is fetched at once, so only real choices are branched on.

use rustc_hash::FxHashMap;

use super::errands::{Errands, NEVER};
use super::inventories::Inventories;
use super::survey::Survey;
use crate::error::Error;
use crate::maze::mechanics::Effect;
use crate::maze::{Cost, Walk};
use crate::search::budget::{Budget, map_bytes};
use crate::search::weighted::{self, Arrival, Query, Until, Vertex};

/// A state of play over regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spot {
    pub region: u32,
    pub inventory: u32,
    pub breaks: u32,
}

pub(super) struct CarefulPlayer<'a> {
    pub errands: Errands<'a>,
    budget: Budget<'a>,
    /// For each state tried, the next on a way that wins. At an exit that is the state itself.
    onward: FxHashMap<Spot, Option<Spot>>,
    row: Vec<u32>,
    /// Regions flooded, which is what the budget counts.
    work: usize,
}

impl<'a> CarefulPlayer<'a> {
    pub(super) fn new(survey: &'a Survey, budget: Budget<'a>) -> Self {
        let errands = Errands::new(survey.model, &survey.regions);
        Self { errands, budget, onward: FxHashMap::default(), row: Vec::new(), work: 0 }
    }

    /// Inventories only grow, so this depth-first search meets no cycle.
    pub(super) fn can_win(&mut self, from: Spot) -> Result<bool, Error> {
        let (mut path, mut spot) = (Vec::<(Spot, Vec<Spot>)>::new(), from);
        loop {
            match self.onward.get(&spot) {
                Some(Some(_)) => break,
                Some(None) => {}
                None => {
                    let choices = self.choices(spot)?;
                    path.push((spot, choices));
                }
            }
            spot = loop {
                let Some((last, untried)) = path.last_mut() else { return Ok(false) };
                match untried.pop() {
                    Some(next) => break next,
                    None => self.onward.insert(*last, None),
                };
                path.pop();
            };
        }
        for (before, _) in path.into_iter().rev() {
            self.onward.insert(before, Some(std::mem::replace(&mut spot, before)));
        }
        Ok(true)
    }

    /// The states worth going on to, the nearest last: an exit alone, if one is in reach.
    fn choices(&mut self, spot: Spot) -> Result<Vec<Spot>, Error> {
        let Self { errands, row, .. } = self;
        let (entrance, mut next) = ([(spot.region, spot.breaks)], Vec::new());
        errands.won = false;
        self.work += errands.flood(spot.inventory, &entrance, row, &mut next);
        self.budget.check(self.work, map_bytes(&self.onward) + errands.inventories.bytes())?;
        if errands.won {
            let mut exits =
                (0..).zip(&*row).filter(|&(region, _)| errands.regions.get(region).is_exit);
            let (region, &breaks) =
                exits.find(|&(_, &used)| used != NEVER).expect("it was reached");
            let exit = Spot { region, breaks, ..spot };
            self.onward.insert(exit, Some(exit));
            return Ok(vec![exit]);
        }
        errands.keep_one_if_free(spot.inventory, &entrance, &mut next, |_, item| !item.is_door());
        let spots = next.into_iter().rev().filter_map(|(region, breaks)| {
            Some(Spot { region, inventory: errands.after(spot.inventory, region)?, breaks })
        });
        Ok(spots.collect())
    }

    /// The states from one that [can win](Self::can_win) to an exit.
    fn itinerary(&self, from: Spot) -> Vec<Spot> {
        let next = |spot: &Spot| self.onward[spot].filter(|next| next != spot);
        std::iter::successors(Some(from), next).collect()
    }
}

impl Survey<'_> {
    /// The state of a player who is put down at `start` with this inventory.
    pub(super) fn first_spot(
        &self,
        errands: &mut Errands,
        start: u32,
        inventory: u32,
    ) -> Option<Spot> {
        let region = self.regions.of(start)?;
        Some(Spot { region, inventory: errands.after(inventory, region)?, breaks: 0 })
    }

    /// The first start from which the level can be won, and the state there.
    fn winning_start(&self, player: &mut CarefulPlayer) -> Result<Option<(u32, Spot)>, Error> {
        for &start in &self.starts {
            if let Some(spot) = self.first_spot(&mut player.errands, start, Inventories::EMPTY)
                && player.can_win(spot)?
            {
                return Ok(Some((start, spot)));
            }
        }
        Ok(None)
    }

    pub(crate) fn can_be_won(&self, budget: Budget) -> Result<bool, Error> {
        Ok(self.winning_start(&mut CarefulPlayer::new(self, budget))?.is_some())
    }

    /// Some walk that wins, however long.
    pub(crate) fn any_win(&self, budget: Budget) -> Result<Option<Walk>, Error> {
        let mut player = CarefulPlayer::new(self, budget);
        let Some((start, spot)) = self.winning_start(&mut player)? else { return Ok(None) };
        self.walk_along(start, &player.itinerary(spot), &player.errands, budget).map(Some)
    }

    /// A walk from `start` through these states, each of which one flood from the last reaches.
    pub(super) fn walk_along(
        &self,
        start: u32,
        itinerary: &[Spot],
        errands: &Errands,
        budget: Budget,
    ) -> Result<Walk, Error> {
        let (maze, mut terrain) = (self.model.maze(), self.terrain.try_clone()?);
        maze.exits().iter().for_each(|&exit| terrain.mark(terrain.cell(exit), Vertex::FINISH));
        let mut sweep = weighted::sweep(&terrain, Some(maze.rules().breaks), Cost::ZERO)?;
        let (some_cells, mut cells) = (self.regions.some_cell_of_each(), vec![start]);
        for pair in itinerary.windows(2).filter(|pair| pair[0].region != pair[1].region) {
            for (at, item) in self.model.items() {
                match item.effect(errands.inventories.bits(pair[0].inventory)) {
                    Effect::Nothing => terrain.unmark(terrain.cell(*at), Vertex::STOP),
                    _ => terrain.mark(terrain.cell(*at), Vertex::STOP),
                }
            }
            let (to, breaks) =
                (some_cells[pair[1].region as usize], pair[1].breaks - pair[0].breaks);
            let ends =
                Vertex::STOP | if errands.wins(pair[0].inventory) { Vertex::FINISH } else { 0 };
            let query = Query { ends, notes: Vertex::GOAL, until: Until::Cell(to, breaks) };
            terrain.mark(to, Vertex::GOAL);
            let from = Arrival::fresh(cells.pop().expect("the walk has begun"));
            let arrivals = sweep.run(&terrain, &[from], query, budget)?;
            terrain.unmark(to, Vertex::GOAL);
            let arrival = arrivals.into_iter().find(|arrival| arrival.breaks <= breaks);
            cells.extend(sweep.trace(&terrain, arrival.expect("the flood got there")));
        }
        Ok(terrain.walk(&cells))
    }
}
