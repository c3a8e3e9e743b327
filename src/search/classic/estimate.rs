//! A lower bound on the cost still to come, under any mix of rules.
//!
//! It is the cost on a board with no walls, where every cell costs 1 and every portal leads to every
//! other. That board allows whatever the real one does, at no more cost, so the bound never
//! overshoots and never drops by more than a move costs.

use crate::grid::Pos;
use crate::maze::{Cell, Cost, Game, Inventory, Maze, Rules};

/// Past this many, cells are measured by their bounding box, and levers are left out.
const FEW: usize = 24;

pub(super) struct Estimate {
    rules: Rules,
    portals: Places,
    end: Target,
    /// Each lever, with the bound from it to the end.
    levers: Vec<(Pos, Target, Cost)>,
}

/// Rectangles, each as its top-left and bottom-right cell.
struct Places(Vec<(Pos, Pos)>);

struct Target {
    places: Places,
    /// The bound for a jump and the walk after it.
    from_portal: Option<Cost>,
}

impl Estimate {
    pub(super) fn new(maze: &Maze, ends: &[Pos]) -> Self {
        let rules = *maze.rules();
        let cells = |wanted: fn(&Cell) -> bool| -> Vec<Pos> {
            maze.features().filter(|(_, cell)| wanted(cell)).map(|(at, _)| at).collect()
        };
        let portals = cells(|cell| matches!(cell, Cell::Portal(_)));
        let target = |cells: &[Pos]| {
            let places = Places::new(cells);
            let walks = portals.iter().filter_map(|&portal| places.distance(portal, &rules));
            Target { from_portal: walks.min().map(|walk| walk + Cost::from(1)), places }
        };
        let mut estimate =
            Self { rules, portals: Places::new(&portals), end: target(ends), levers: Vec::new() };
        estimate.levers = (cells(Cell::is_lever).into_iter().take(FEW))
            .map(|at| (at, target(&[at]), estimate.between(at, &estimate.end)))
            .collect();
        estimate
    }

    /// With an inventory, the bound allows for the longest detour to a lever not yet pulled.
    pub(super) fn rest(&self, game: &Game, at: Pos, inventory: Option<&Inventory>) -> Cost {
        let direct = self.between(at, &self.end);
        let Some(inventory) = inventory else { return direct };
        (self.levers.iter())
            .filter(|(lever, ..)| !game.is_pulled(inventory, *lever))
            .map(|(_, lever, onward)| self.between(at, lever) + *onward)
            .fold(direct, Cost::max)
    }

    fn between(&self, at: Pos, target: &Target) -> Cost {
        let on_foot = target.places.distance(at, &self.rules).unwrap_or_default();
        match self.portals.distance(at, &self.rules).zip(target.from_portal) {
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

    fn distance(&self, at: Pos, rules: &Rules) -> Option<Cost> {
        let distances = self.0.iter().map(|(low, high)| {
            let row = at.row.clamp(low.row, high.row);
            let (rows, cols) = at.gaps(Pos::new(row, at.col.clamp(low.col, high.col)));
            let diagonal = if rules.diagonal { rows.min(cols) } else { 0 };
            rules.price((rows + cols - 2 * diagonal) as u64, diagonal as u64)
        });
        distances.min()
    }
}
