//! A level reduced to its stops (the levers, keys and doors) and the legs between them. A leg passes
//! no other stop, so it is the same whatever the player carries, and is searched for only once.

use rustc_hash::FxHashMap;

use crate::error::Error;
use crate::maze::mechanics::Item;
use crate::maze::{Cost, Model, Walk};
use crate::search::budget::Budget;
use crate::search::weighted::{self, Arrival, Query, Sweep, Terrain, Until, Vertex};

/// Stands for all starts at once.
pub(super) const ORIGIN: u32 = u32::MAX;

/// Legs may number the square of the stops.
const MAX_STOPS: usize = 2048;

/// A way to a stop or a goal; where the level is not reduced, a single move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub to: Arrival,
    pub stop: Option<u32>,
}

pub(super) struct Network<'a> {
    pub model: &'a Model,
    pub terrain: Terrain,
    /// In reading order.
    pub stops: Vec<(u32, &'a Item)>,
    /// How many walls a walk may enter, if that is enforced.
    pub max_breaks: Option<u32>,
    starts: Vec<Arrival>,
    /// `None` where the level is searched cell by cell.
    sweep: Option<Box<dyn Sweep>>,
    /// Goals of one class are alike, so legs lead only to the nearest.
    goal_class: &'a dyn Fn(u32) -> u32,
    /// By the cell they leave, and the marks at which they end.
    legs: FxHashMap<(u32, u8), Vec<Link>>,
    leg_count: usize,
}

impl<'a> Network<'a> {
    /// A network of single moves, in which only the `tracked` items count. The goals are already
    /// marked on the terrain.
    pub(super) fn new(
        model: &'a Model,
        mut terrain: Terrain,
        starts: &[u32],
        max_breaks: Option<u32>,
        tracked: &dyn Fn(&Item) -> bool,
    ) -> Self {
        super::shut_keyless_doors(model, &mut terrain);
        let stops: Vec<_> = (model.items().iter())
            .filter(|(_, item)| !item.is_keyless_door() && tracked(item))
            .map(|(at, item)| (terrain.cell(*at), item))
            .collect();
        stops.iter().for_each(|&(cell, _)| terrain.mark(cell, Vertex::STOP));
        if !terrain.has_breaks() {
            terrain.close_dead_ends();
        }
        Self {
            model,
            sweep: None,
            terrain,
            stops,
            max_breaks,
            starts: starts.iter().copied().map(Arrival::fresh).collect(),
            goal_class: &|_| 0,
            legs: FxHashMap::default(),
            leg_count: 0,
        }
    }

    /// Joins the stops by legs, unless a few kinds of key lie about in such numbers that a sweep
    /// from each stop would cost more than one for each inventory.
    pub(super) fn reduced_if_worthwhile(mut self) -> Result<Self, Error> {
        let inventories = 1 << self.model.inventory_bits().min(16);
        if self.stops.len() <= MAX_STOPS.min(16 * inventories) {
            self.sweep = Some(weighted::sweep(&self.terrain, self.max_breaks, Cost::ZERO)?);
        }
        Ok(self)
    }

    pub(super) fn with_goal_classes(self, goal_class: &'a dyn Fn(u32) -> u32) -> Self {
        Self { goal_class, ..self }
    }

    pub(super) fn is_reduced(&self) -> bool {
        self.sweep.is_some()
    }

    /// The legs, and as much again twice over for the tables made from them.
    pub(super) fn bytes(&self) -> usize {
        3 * self.leg_count * size_of::<Link>()
    }

    #[inline]
    fn link(&self, to: Arrival) -> Link {
        let stop = (self.terrain.vertex(to.cell).is(Vertex::STOP))
            .then(|| self.stops.partition_point(|&(cell, _)| cell < to.cell) as u32);
        Link { to, stop }
    }

    /// Replaces `links` by the ways on from a cell. They do not pass cells that have `ends`.
    pub(super) fn links(
        &mut self,
        from: u32,
        ends: u8,
        budget: Budget,
        links: &mut Vec<Link>,
    ) -> Result<(), Error> {
        links.clear();
        if let Some(legs) = self.legs.get(&(from, ends)) {
            links.extend_from_slice(legs);
        } else if self.is_reduced() {
            let mut fewest_breaks = FxHashMap::default();
            for to in self.sweep_from(from, ends, Until::Exhausted, budget)? {
                let link = self.link(to);
                if link.stop.is_none() {
                    let fewest =
                        fewest_breaks.entry((self.goal_class)(to.cell)).or_insert(u32::MAX);
                    if to.breaks >= *fewest {
                        continue;
                    }
                    *fewest = to.breaks;
                }
                links.extend((to.cell != from).then_some(link));
            }
            self.leg_count += links.len();
            self.legs.insert((from, ends), links.clone());
            budget.check(self.leg_count, self.bytes())?;
        } else if from == ORIGIN {
            links.extend(self.starts.iter().map(|&start| self.link(start)));
        } else {
            self.terrain.each_move(from, |cell, vertex, slanted| {
                links.push(self.link(Arrival {
                    cost: vertex.price(slanted),
                    breaks: vertex.breaks(),
                    cell,
                }));
            });
        }
        Ok(())
    }

    fn sweep_from(
        &mut self,
        from: u32,
        ends: u8,
        until: Until,
        budget: Budget,
    ) -> Result<Vec<Arrival>, Error> {
        let query = Query { ends: ends | Vertex::STOP, notes: Vertex::STOP | Vertex::GOAL, until };
        // A start on a stop is an arrival there, and what lies beyond belongs to that stop's legs.
        let (mut arrivals, seeds): (Vec<_>, Vec<_>) = match from {
            ORIGIN => {
                self.starts.iter().partition(|start| self.terrain.vertex(start.cell).is(query.ends))
            }
            _ => (Vec::new(), vec![Arrival::fresh(from)]),
        };
        let budget = budget.beside(self.bytes());
        let sweep = self.sweep.as_mut().expect("the level is reduced");
        arrivals.extend(sweep.run(&self.terrain, &seeds, query, budget)?);
        Ok(arrivals)
    }

    /// The walk along these links from the origin, each given with the `ends` it was found under.
    pub(super) fn walk(&mut self, hops: &[(Arrival, u8)], budget: Budget) -> Result<Walk, Error> {
        let (mut cells, mut from) = (Vec::new(), ORIGIN);
        for &(to, ends) in hops {
            if self.is_reduced() && to.cost != Cost::ZERO {
                // Finding the few legs of the answer again is cheaper than keeping all of them.
                self.sweep_from(from, ends, Until::Cell(to.cell, to.breaks), budget)?;
                cells.pop();
                cells.extend(self.sweep.iter().flat_map(|sweep| sweep.trace(&self.terrain, to)));
            } else {
                cells.push(to.cell);
            }
            from = to.cell;
        }
        Ok(self.terrain.walk(&cells))
    }
}
