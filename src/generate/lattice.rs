//! A grid whose cells at odd rows and columns are rooms, with a wall or a passage between each two.

use super::dice::Dice;
use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos};
use crate::progress::Progress;

const JOINS_BETWEEN_REPORTS: u64 = 1 << 14;

/// Positions here count rooms, not cells.
pub(super) struct Lattice<'a> {
    pub rows: usize,
    pub cols: usize,
    pub floor: BitPlane,
    joins: u64,
    pub progress: &'a Progress,
}

/// The cell of the grid that a room is.
#[inline]
pub(super) fn cell_of(room: Pos) -> Pos {
    Pos::new(2 * room.row + 1, 2 * room.col + 1)
}

impl<'a> Lattice<'a> {
    /// Solid wall, of this many cells.
    pub(super) fn new(rows: usize, cols: usize, progress: &'a Progress) -> Self {
        let floor = BitPlane::empty(rows, cols);
        let (rows, cols) = ((rows - 1) / 2, (cols - 1) / 2);
        progress.begin((rows * cols) as u64);
        Self { rows, cols, floor, joins: 0, progress }
    }

    pub(super) fn len(&self) -> usize {
        self.rows * self.cols
    }

    #[inline]
    pub(super) fn index(&self, room: Pos) -> usize {
        room.row * self.cols + room.col
    }

    #[inline]
    pub(super) fn room(&self, index: usize) -> Pos {
        Pos::new(index / self.cols, index % self.cols)
    }

    /// Each side of a room that has another room beyond it, with that room.
    #[inline]
    pub(super) fn around(&self, room: Pos) -> impl Iterator<Item = (Direction, Pos)> + use<> {
        let (rows, cols) = (self.rows, self.cols);
        (Direction::STRAIGHT.into_iter())
            .map(move |side| (side, room.moved(side, 1)))
            .filter(move |(_, next)| next.row < rows && next.col < cols)
    }

    #[inline]
    pub(super) fn is_dug(&self, room: Pos) -> bool {
        self.floor.get(cell_of(room))
    }

    /// Digs out a room chosen by chance.
    pub(super) fn dig_first(&mut self, dice: &mut Dice) -> Pos {
        let room = self.room(dice.below(self.len()));
        self.floor.set(cell_of(room), true);
        room
    }

    /// Digs out a room, the room beyond one of its sides, and the passage between them.
    #[inline]
    pub(super) fn join(&mut self, room: Pos, side: Direction) -> Result<(), Error> {
        for reach in 0..3 {
            self.floor.set(cell_of(room).moved(side, reach), true);
        }
        self.joins += 1;
        if self.joins.is_multiple_of(JOINS_BETWEEN_REPORTS) {
            self.progress.advance(JOINS_BETWEEN_REPORTS)?;
        }
        Ok(())
    }

    fn is_joined(&self, room: Pos, side: Direction) -> bool {
        self.floor.get(cell_of(room).moved(side, 1))
    }

    fn is_dead_end(&self, room: Pos) -> bool {
        Direction::STRAIGHT.iter().filter(|&&side| self.is_joined(room, side)).count() == 1
    }

    /// Opens each dead end with this probability, into another dead end where there is one.
    pub(super) fn braid(&mut self, probability: f64, dice: &mut Dice) -> Result<(), Error> {
        for index in 0..self.len() {
            let room = self.room(index);
            if self.is_dead_end(room) && dice.chance(probability) {
                let walled = || self.around(room).filter(|&(side, _)| !self.is_joined(room, side));
                let choice = dice.among(walled().filter(|&(_, next)| self.is_dead_end(next)));
                if let Some((side, _)) = choice.or_else(|| dice.among(walled())) {
                    self.join(room, side)?;
                }
            }
        }
        Ok(())
    }
}
