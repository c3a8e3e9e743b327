//! A lower bound on the cost still to come, for A* on any model.
//!
//! It is the cost on a board with no walls, where every cell costs 1 and every portal leads to every
//! other. That board allows whatever the real one does, at no more cost, so the bound never
//! overshoots and never drops by more than a move costs.

use crate::grid::Pos;
use crate::maze::{Bits, Cost, Model, Needs, Topology};

/// The rules that cannot make a route cheaper than on that board. Under any other, the bound is 0.
const SERVES: Needs = Needs::of(&[
    super::steps::SERVES,
    Needs::TOPOLOGIES,
    Needs::STAIRS,
    Needs::OBSTACLES,
    Needs::WARPS,
    Needs::TURN_COST,
    Needs::FEWEST_TURNS,
    Needs::ROUND_TRIP,
]);

/// Past this many, cells are measured by their bounding box, and levers are left out.
const FEW: usize = 24;

pub(super) struct Heuristic {
    topology: Topology,
    portals: Places,
    end: Target,
    /// Each lever's bit and place, with the bound from there to the end.
    levers: Vec<(usize, Target, Cost)>,
}

/// Rectangles, each as its top-left and bottom-right cell.
struct Places(Vec<(Pos, Pos)>);

struct Target {
    places: Places,
    /// The bound for a jump and the walk after it.
    from_portal: Option<Cost>,
}

impl Heuristic {
    pub(super) fn new(model: &Model, ends: &[Pos]) -> Self {
        let topology = model.topology();
        let warps = model.warps().iter().flat_map(|(warp, landing)| [warp, landing]);
        let portals: Vec<Pos> = model.portals().cells().chain(warps).collect();
        let can_measure = |cells: &[Pos]| topology.is_flat() || cells.len() <= FEW;
        let serves = model.needs().are_within(SERVES) && can_measure(&portals);
        let target = |cells: &[Pos]| {
            let places = Places::new(if serves && can_measure(cells) { cells } else { &[] });
            let walks = portals.iter().filter_map(|&portal| places.distance(portal, topology));
            Target { from_portal: walks.min().map(|walk| walk + Cost::from(1)), places }
        };
        let (portals, end) = (Places::new(&portals), target(ends));
        let mut heuristic = Self { topology: topology.clone(), portals, end, levers: Vec::new() };
        let mut levers: Vec<_> = model.levers().iter().map(|(at, lever)| (at, lever.bit)).collect();
        levers.sort_unstable();
        heuristic.levers = (levers.into_iter().take(FEW))
            .map(|(at, bit)| (bit, target(&[at]), heuristic.between(at, &heuristic.end)))
            .collect();
        heuristic
    }

    /// With a layer, the bound allows for the longest detour to a lever not yet pulled.
    #[inline]
    pub(super) fn rest(&self, at: Pos, layer: Option<&[u64]>) -> Cost {
        let direct = self.between(at, &self.end);
        let Some(layer) = layer else { return direct };
        (self.levers.iter())
            .filter(|&&(bit, ..)| !Bits::has(layer, bit))
            .map(|(_, lever, onward)| self.between(at, lever) + *onward)
            .fold(direct, Cost::max)
    }

    fn between(&self, at: Pos, target: &Target) -> Cost {
        let on_foot = target.places.distance(at, &self.topology).unwrap_or_default();
        match self.portals.distance(at, &self.topology).zip(target.from_portal) {
            Some((before, after)) => on_foot.min(before + after),
            None => on_foot,
        }
    }
}

impl Places {
    fn new(cells: &[Pos]) -> Self {
        let each = cells.iter().map(|&at| (at, at));
        if cells.len() <= FEW {
            return Self(each.collect());
        }
        let bounds = each.reduce(|(low, high), (at, _)| {
            let low = Pos::new(low.row.min(at.row), low.col.min(at.col));
            (low, Pos::new(high.row.max(at.row), high.col.max(at.col)))
        });
        Self(Vec::from_iter(bounds))
    }

    fn distance(&self, at: Pos, topology: &Topology) -> Option<Cost> {
        let distances = self.0.iter().map(|(low, high)| {
            let row = at.row.clamp(low.row, high.row);
            topology.least_cost(at, Pos::new(row, at.col.clamp(low.col, high.col)))
        });
        distances.min()
    }
}
