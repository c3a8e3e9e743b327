//! A level's walls and costs, as its layers add to them.

use super::{Cover, Findings, Lattice, Square};
use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos};
use crate::layout::DoubtKind;
use crate::maze::{Cell, Maze, Movement, check_size};
use crate::read::ReadOptions;

/// A cost takes two bytes in every cell, and a few bytes of a file can claim any size.
const MAX_WITH_COSTS: usize = 1 << 28;

pub(in crate::read) struct Canvas {
    /// The maze's top left cell.
    pub origin: Square,
    pub lattice: Lattice,
    walls: BitPlane,
    /// Steps to the east, and to the south, that a thin shape bars.
    cuts: [BitPlane; 2],
    /// Row by row, or empty while every cell costs 1.
    costs: Vec<u16>,
}

impl Canvas {
    pub(in crate::read) fn new(
        origin: Square,
        [cols, rows]: [usize; 2],
        lattice: Lattice,
    ) -> Result<Self, Error> {
        check_size(rows, cols)?;
        let empty = || BitPlane::empty(rows, cols);
        Ok(Self { origin, lattice, walls: empty(), cuts: [empty(), empty()], costs: Vec::new() })
    }

    pub(super) fn size(&self) -> [usize; 2] {
        [self.walls.cols(), self.walls.rows()]
    }

    pub(in crate::read) fn position(&self, cell: Square) -> Option<Pos> {
        super::findings::position(cell, self.origin, self.size())
    }

    /// A plane of the same size, with nothing set.
    pub(in crate::read) fn blank(&self) -> BitPlane {
        BitPlane::empty(self.walls.rows(), self.walls.cols())
    }

    pub(in crate::read) fn walls(&self) -> &BitPlane {
        &self.walls
    }

    pub(in crate::read) fn add_wall(&mut self, cell: Square) {
        if let Some(at) = self.position(cell) {
            self.walls.set(at, true);
        }
    }

    pub(in crate::read) fn add_walls(&mut self, more: &BitPlane) {
        let words = self.walls.words_mut().iter_mut();
        words.zip(more.words()).for_each(|(walls, more)| *walls |= more);
    }

    /// Makes a wall of every cell that is not in `floor`.
    pub(in crate::read) fn wall_all_but(&mut self, floor: &BitPlane) {
        let all = BitPlane::full(floor.rows(), floor.cols());
        let others = all.words().iter().zip(floor.words()).map(|(all, floor)| all & !floor);
        self.walls.words_mut().iter_mut().zip(others).for_each(|(walls, others)| *walls |= others);
    }

    /// Makes walls of what a shape covers, moved by `[x, y]`.
    pub(in crate::read) fn add_cover(&mut self, cover: &Cover, [right, down]: Square) {
        cover.cells.iter().for_each(|&[x, y]| self.add_wall([x + right, y + down]));
        for &([x, y], axis) in &cover.cuts {
            if let Some(at) = self.position([x + right, y + down]) {
                self.cuts[axis].set(at, true);
            }
        }
    }

    pub(in crate::read) fn set_cost(&mut self, cell: Square, cost: u16) -> Result<(), Error> {
        let Some(at) = self.position(cell) else { return Ok(()) };
        if self.costs.is_empty() && cost != 1 {
            let cells = self.walls.rows() * self.walls.cols();
            if cells > MAX_WITH_COSTS {
                return Err(Error::limit(
                    "too many cells in a level with costs",
                    cells,
                    MAX_WITH_COSTS,
                ));
            }
            self.costs = vec![1; cells];
        }
        if let Some(slot) = self.costs.get_mut(at.row * self.walls.cols() + at.col) {
            *slot = cost;
        }
        Ok(())
    }

    /// The walls and costs alone.
    pub(super) fn to_maze(
        &self,
        options: &ReadOptions,
        findings: &mut Findings,
    ) -> Result<Maze, Error> {
        let mut floor = BitPlane::full(self.walls.rows(), self.walls.cols());
        let words = floor.words_mut().iter_mut();
        words.zip(self.walls.words()).for_each(|(floor, walls)| *floor &= !walls);
        let mut maze = Maze::from_floor(floor)?;
        if self.lattice != Lattice::Square {
            maze.rules_mut().movement = Movement::Hex;
        }
        for (index, &cost) in self.costs.iter().enumerate().filter(|&(_, &cost)| cost != 1) {
            let at = maze.position(index);
            if maze.is_floor(at) {
                maze.set_cell(at, Cell::Cost(cost))?;
            }
        }
        self.put_up_thin_walls(&mut maze, options, findings)?;
        Ok(maze)
    }

    fn put_up_thin_walls(
        &self,
        maze: &mut Maze,
        options: &ReadOptions,
        findings: &mut Findings,
    ) -> Result<(), Error> {
        let steps = self.cuts.iter().zip([Direction::East, Direction::South]);
        let steps = steps.flat_map(|(cuts, way)| cuts.ones().map(move |at| [at, at.moved(way, 1)]));
        let steps: Vec<_> = steps.filter(|step| step.iter().all(|&at| maze.is_floor(at))).collect();
        let Some(&[first, next]) = steps.first() else { return Ok(()) };
        let what = format!(
            "shapes too thin to fill a cell bar {} of the steps, first from {first} to {next}",
            steps.len()
        );
        if self.lattice == Lattice::Square && allows_thin_walls(options) {
            findings.note(format!("{what}; they are walls between cells"));
            return steps.iter().try_for_each(|&[from, to]| maze.set_wall_between(from, to, true));
        }
        let message = format!("{what}; they were left out, as these rules have no thin walls");
        findings.doubt_at(DoubtKind::Walls, message, first);
        Ok(())
    }
}

fn allows_thin_walls(options: &ReadOptions) -> bool {
    let movement = options.get::<String>("movement").unwrap_or_default();
    !["eight", "hex"].contains(&&*movement)
        && options.diagonal != Some(true)
        && options.breaks.unwrap_or(0) == 0
}
