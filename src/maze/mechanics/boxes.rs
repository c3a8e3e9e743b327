//! Boxes and targets. A chosen step into a box pushes it one cell, and every target needs a box.

use super::{Entry, Mechanic, Setup};
use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos};
use crate::maze::{Cell, Field, Maze, Needs, Refusal};

#[derive(Clone, Debug, Default)]
pub(crate) struct Boxes {
    /// Each box's cell, in reading order: boxes are alike, so which is where does not matter.
    places: Vec<Field>,
    at_start: Vec<Pos>,
    targets: Vec<Pos>,
    cols: usize,
    /// The cells that a box may be pushed onto, gates among them.
    ground: BitPlane,
    /// The cells from which a box with the level to itself could be pushed to a target.
    live: BitPlane,
}

impl Boxes {
    pub(super) fn new(setup: &mut Setup) -> Result<Self, Error> {
        let maze = setup.maze;
        let cells = |wanted: Cell| -> Vec<Pos> {
            setup
                .cells(Needs::BOXES)
                .filter(|(_, cell)| **cell == wanted)
                .map(|(at, _)| at)
                .collect()
        };
        let (at_start, targets) = (cells(Cell::Box), cells(Cell::Target));
        if at_start.is_empty() && targets.is_empty() {
            return Ok(Self::default());
        }
        let mut ground = maze.floor().clone();
        maze.features()
            .filter(|(_, cell)| !takes_a_box(cell))
            .for_each(|(at, _)| ground.set(at, false));
        let last = (maze.rows() * maze.cols() - 1) as u32;
        let places = at_start.iter().map(|_| setup.packing.field(last)).collect();
        let live = live_cells(maze, &ground, &targets);
        Ok(Self { places, at_start, targets, cols: maze.cols(), ground, live })
    }

    /// Where the boxes are, in reading order.
    pub(crate) fn positions(&self, layer: &[u64]) -> impl Iterator<Item = Pos> {
        let cells = self.places.iter().map(|place| place.get(layer) as usize);
        cells.map(|cell| Pos::new(cell / self.cols, cell % self.cols))
    }

    pub(crate) fn targets(&self) -> &[Pos] {
        &self.targets
    }

    /// Whether a box here could ever be pushed to a target, were no other in its way.
    #[inline]
    pub(crate) fn is_live(&self, at: Pos) -> bool {
        self.live.get(at)
    }

    #[inline]
    pub(crate) fn is_at(&self, layer: &[u64], at: Pos) -> bool {
        self.index_at(layer, at).is_some()
    }

    #[inline]
    fn index_at(&self, layer: &[u64], at: Pos) -> Option<usize> {
        self.places.binary_search_by_key(&self.cell(at), |place| place.get(layer)).ok()
    }

    #[inline]
    fn cell(&self, at: Pos) -> u32 {
        (at.row * self.cols + at.col) as u32
    }

    /// Where an entry would push a box to, unless it is of a kind that pushes none.
    fn pushed_to(entry: &Entry) -> Option<Pos> {
        let way = entry.way.filter(|_| !entry.is_forced)?;
        entry.model.topology().neighbour(entry.to, way)
    }
}

fn takes_a_box(cell: &Cell) -> bool {
    use Cell::*;
    // A box and a guard leave plain floor behind them.
    let takes = |part: &Cell| {
        matches!(part, Cost(_) | Ice | Target | Plate(_) | Gate(_) | OpenGate(_) | Box | Patrol(_))
    };
    cell.parts().iter().all(takes)
}

/// Pulls a box away from each target, in every way that leaves the player room.
fn live_cells(maze: &Maze, ground: &BitPlane, targets: &[Pos]) -> BitPlane {
    let (mut live, mut pending) = (BitPlane::empty(maze.rows(), maze.cols()), targets.to_vec());
    targets.iter().for_each(|&target| live.set(target, true));
    let has_room = |at: Pos| maze.is_floor(at) || maze.contains(at) && maze.rules().breaks > 0;
    while let Some(to) = pending.pop() {
        for side in Direction::STRAIGHT.into_iter().filter(|_| ground.get(to)) {
            if let Some(from) = maze.open_side(to, side)
                && !live.get(from)
                && has_room(from.moved(side, 1))
                && !maze.has_wall_between(from, from.moved(side, 1))
            {
                live.set(from, true);
                pending.push(from);
            }
        }
    }
    live
}

impl Mechanic for Boxes {
    fn lay_out(&self, layer: &mut [u64]) {
        self.places
            .iter()
            .zip(&self.at_start)
            .for_each(|(place, &at)| place.set(layer, self.cell(at)));
    }

    #[inline]
    fn admit(&self, entry: &Entry, layer: &[u64]) -> Result<(), Refusal> {
        if !self.is_at(layer, entry.to) {
            return Ok(());
        }
        let has_room = Self::pushed_to(entry).is_some_and(|beyond| {
            self.ground.get(beyond)
                && !self.is_at(layer, beyond)
                && !entry.model.maze().has_wall_between(entry.to, beyond)
                && !entry.model.switches().is_shut(self, layer, beyond)
        });
        if has_room { Ok(()) } else { Err(Refusal::Box) }
    }

    #[inline]
    fn enter(&self, entry: &Entry, layer: &mut [u64]) {
        let Some(mut index) = self.index_at(layer, entry.to) else { return };
        let cell = self.cell(Self::pushed_to(entry).expect("it was admitted"));
        let held =
            |index: usize, layer: &[u64]| self.places.get(index).map(|place| place.get(layer));
        loop {
            let (next, other) = match (held(index.wrapping_sub(1), layer), held(index + 1, layer)) {
                (Some(before), _) if before > cell => (index - 1, before),
                (_, Some(after)) if after < cell => (index + 1, after),
                _ => return self.places[index].set(layer, cell),
            };
            self.places[index].set(layer, other);
            index = next;
        }
    }

    #[inline]
    fn is_inert(&self, _: &Entry) -> bool {
        self.places.is_empty()
    }

    #[inline]
    fn is_done(&self, layer: &[u64]) -> bool {
        self.targets.iter().all(|&target| self.is_at(layer, target))
    }

    #[inline]
    fn is_lost(&self, layer: &[u64]) -> bool {
        !self.targets.is_empty()
            && self.positions(layer).filter(|&at| self.is_live(at)).count() < self.targets.len()
    }
}
