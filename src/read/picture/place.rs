//! Finds the cell that a pixel stands for, when it is given or marked as an end.

use super::blobs::{Blobs, Touch};
use super::reading::Reading;
use super::shape::window;
use crate::grid::{BitPlane, Direction, Pos};
use crate::layout::{Cells, nearest_set};

pub(super) enum Placed {
    /// The cell under it, or just beside a wall that reading has thickened.
    Here(Pos),
    /// It lay on a dot, an icon, a word or a wall. `rival` is as near, and in another corridor.
    Moved {
        to: Pos,
        rival: Option<Pos>,
    },
    Outside,
}

impl Reading {
    pub(super) fn place(&self, pixel: [u32; 2]) -> Placed {
        let Some(at) = self.geometry.cell_at(pixel) else { return Placed::Outside };
        let Cells::Pixels(walls) = &self.geometry.cells else {
            return self.place_on_cells(at, pixel);
        };
        let corridor = (self.geometry.corridor / self.geometry.scale()) as usize;
        let near = Surroundings::of(self.maze.floor(), at, corridor);
        if near.floor.get(near.middle) {
            return Placed::Here(at);
        }
        let is_in_sight = |floor: Pos| {
            let rows = at.row.min(floor.row)..=at.row.max(floor.row);
            let cols = at.col.min(floor.col)..=at.col.max(floor.col);
            rows.into_iter().all(|row| cols.clone().all(|col| !walls.get(Pos::new(row, col))))
        };
        let is_outside = self.outside.as_ref().is_some_and(|outside| outside.get(at));
        let nearest = nearest_set(&near.floor, near.middle, near.middle.row);
        match nearest.map(|found| (found, near.in_maze(found))) {
            Some((_, to)) if gap(at, to) <= (corridor + 2) / 10 + 1 && is_in_sight(to) => {
                Placed::Here(to)
            }
            _ if is_outside => Placed::Outside,
            Some((found, to)) => {
                Placed::Moved { to, rival: near.rival(found, corridor).map(|at| near.in_maze(at)) }
            }
            None => Placed::Here(at),
        }
    }

    /// In a photograph, a dot or an icon makes its block look like a wall.
    fn place_on_cells(&self, at: Pos, pixel: [u32; 2]) -> Placed {
        let ways = Direction::ALL.into_iter().filter(|way| !way.is_diagonal());
        let mut beside: Vec<Pos> = ways.map(|way| at.moved(way, 1)).collect();
        beside.retain(|&cell| self.maze.is_floor(cell));
        beside.sort_by_key(|&cell| {
            let [x, y] = self.geometry.pixel_of(cell);
            u64::from(x.abs_diff(pixel[0])).pow(2) + u64::from(y.abs_diff(pixel[1])).pow(2)
        });
        match beside.first().filter(|_| !self.is_crisp && !self.maze.is_floor(at)) {
            Some(&to) => Placed::Moved { to, rival: beside.get(1).copied() },
            None => Placed::Here(at),
        }
    }
}

fn gap(a: Pos, b: Pos) -> usize {
    let (rows, cols) = a.gaps(b);
    rows.max(cols)
}

/// The floor around a pixel, without the pockets that are too small to be a cell.
struct Surroundings {
    floor: BitPlane,
    middle: Pos,
    origin: [isize; 2],
}

impl Surroundings {
    fn of(floor: &BitPlane, at: Pos, corridor: usize) -> Self {
        let longest = floor.rows().max(floor.cols());
        let reach = (4 * corridor).max(longest / 16).min(longest);
        let origin = [at.col, at.row].map(|part| part as isize - reach as isize);
        let near = window(floor, origin, [2 * reach + 1; 2]);
        let floor = match Blobs::find(&near, Touch::Sides) {
            Ok(parts) => parts.paint(|_, part| part.area * 2 > corridor * corridor),
            Err(_) => near.clone(),
        };
        Self { floor, middle: Pos::new(reach, reach), origin }
    }

    fn in_maze(&self, Pos { row, col }: Pos) -> Pos {
        Pos::new(row.wrapping_add_signed(self.origin[1]), col.wrapping_add_signed(self.origin[0]))
    }

    /// Floor that is about as near as `found`, and that no short walk joins to it.
    fn rival(&self, found: Pos, corridor: usize) -> Option<Pos> {
        let squared = |at: Pos| {
            let (rows, cols) = at.gaps(self.middle);
            rows * rows + cols * cols
        };
        let distance = squared(found).isqrt();
        let disc = |radius: usize| {
            let side = self.floor.rows();
            BitPlane::from_fn(side, side, |at| squared(at) <= radius * radius).within(&self.floor)
        };
        let walk = disc(2 * distance + corridor);
        let parts = Blobs::find(&walk, Touch::Sides).ok()?;
        let others = disc(distance * 6 / 5 + 1).without(&parts.joined_to([found]));
        others.ones().next()
    }
}
