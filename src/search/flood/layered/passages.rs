//! The steps from each cell of a bitboard that need no question to the model.

use bytemuck::Zeroable;

use super::potential::Potential;
use crate::error::Error;
use crate::grid::Direction::{East, North, South, West};
use crate::grid::{BitPlane, Direction, Pos, memory};
use crate::maze::{Cell, Model, Needs};
use crate::search::flood::bitboard::{Boards, shift, spill};
use crate::search::flood::load::Loader;
use crate::search::flood::window::Window;

/// For each direction, the cells from which that step may be taken.
pub(super) type Steps = [u64; 4];

#[derive(Clone, Copy, Debug, Zeroable)]
pub(super) struct Passage {
    pub onto_floor: Steps,
    /// The cells from which some move is the model's to play.
    pub watched: u64,
    /// The free directions within the bitboard, and whether each step out of it is free.
    pub heading: [u8; 2],
    pub free_crossings: [bool; 4],
}

pub(super) struct Passages {
    pub boards: Boards,
    pub all: Vec<Passage>,
    /// Empty where no wall may be broken.
    pub into_walls: Vec<Steps>,
    /// The cells that the model alone may enter.
    pub eventful: BitPlane,
}

impl Passages {
    /// For a search for a win, which the model must see at each exit.
    pub(super) fn of_level(model: &Model, potential: Potential) -> Result<Self, Error> {
        let (maze, mut passages) = (model.maze(), Self::of_ground(model)?);
        for row in (0..maze.rows()).step_by(8) {
            for corner in (0..maze.cols()).step_by(8).map(|col| Pos::new(row, col)) {
                let passage = &mut passages.all[passages.boards.locate(corner).0];
                passage.heading = potential.heading(corner).map(|free| free as u8);
                passage.free_crossings = potential.free_crossings(corner);
            }
        }
        let items = model.items().iter().map(|&(at, _)| at);
        for at in items.chain(maze.exits().iter().copied()) {
            passages.eventful.set(at, true);
            for way in Direction::STRAIGHT {
                if let Some((board, bit)) = passages.close(at, way) {
                    passages.all[board].watched |= bit;
                }
            }
        }
        Ok(passages)
    }

    /// With every door open, and no cell watched but portals.
    pub(super) fn of_ground(model: &Model) -> Result<Self, Error> {
        let maze = model.maze();
        let (rows, cols) = (maze.rows(), maze.cols());
        let boards = Boards::new(rows, cols);
        memory::ensure_room(rows * cols / 2)?;
        let (all, eventful) = (memory::dense_zeroed(boards.len)?, BitPlane::empty(rows, cols));
        let mut passages = Self { boards, all, into_walls: Vec::new(), eventful };
        let floor = bitboards(maze.floor());
        for board in boards.stride..boards.len - boards.stride {
            passages.all[board].onto_floor = steps_onto(&floor, boards, board);
        }
        if model.needs().contains(Needs::BREAKS) {
            let mut walls = bitboards(&BitPlane::full(rows, cols));
            walls.iter_mut().zip(&floor).for_each(|(walls, floor)| *walls &= !floor);
            passages.into_walls = memory::dense_zeroed(boards.len)?;
            for board in boards.stride..boards.len - boards.stride {
                passages.into_walls[board] = steps_onto(&walls, boards, board);
            }
        }
        if let Some(fences) = maze.fences() {
            passages.fence(&fences[0], East, West);
            passages.fence(&fences[1], South, North);
        }
        for (at, feature) in maze.features().take_while(|_| model.needs().contains(Needs::ONE_WAY))
        {
            if let Cell::OneWay(arrow) = *feature {
                for way in Direction::STRAIGHT.into_iter().filter(|&way| way != arrow) {
                    passages.close(at, way);
                }
            }
        }
        for (board, bit) in model.portals().cells().map(|at| boards.locate(at)) {
            passages.all[board].watched |= bit;
        }
        Ok(passages)
    }

    /// Takes away the steps over these fences, each of which lies `onward` of its cell.
    fn fence(&mut self, fences: &BitPlane, onward: Direction, back: Direction) {
        let (fences, boards) = (bitboards(fences), self.boards);
        for board in boards.stride..boards.len - boards.stride {
            let steps = &mut self.all[board].onto_floor;
            steps[onward as usize] &= !fences[board];
            steps[back as usize] &= !steps_onto(&fences, boards, board)[back as usize];
        }
    }

    /// Takes away one step into a cell, and says from where it came.
    #[inline(always)]
    fn close(&mut self, at: Pos, way: Direction) -> Option<(usize, u64)> {
        let from = at.moved(way.opposite(), 1);
        let (board, bit) = self.eventful.contains(from).then(|| self.boards.locate(from))?;
        self.all[board].onto_floor[way as usize] &= !bit;
        if let Some(steps) = self.into_walls.get_mut(board) {
            steps[way as usize] &= !bit;
        }
        Some((board, bit))
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.all[..]) + size_of_val(&self.into_walls[..])
    }
}

fn bitboards(plane: &BitPlane) -> Vec<u64> {
    let mut blocks = Vec::new();
    Loader::default().blocks(plane, &Window::whole(plane), &mut blocks);
    blocks.into_iter().map(|block| block.0).collect()
}

/// The steps from one bitboard that end on any of `cells`.
#[inline(always)]
fn steps_onto(cells: &[u64], boards: Boards, board: usize) -> Steps {
    let mut steps = Steps::default();
    for (step, way) in steps.iter_mut().zip(Direction::STRAIGHT) {
        let back = way.opposite();
        *step = shift(cells[board], back) | spill(cells[boards.beside(board, way)], back);
    }
    steps
}
