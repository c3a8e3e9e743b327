//! Bounds from landmarks (Goldberg and Harrelson, 2005), for terrain that is prepared. A way to a
//! target and on to a landmark is no shorter than the best way to that landmark, and likewise from
//! one. So those behind the two ends draw a search along a narrow band.

use std::f64::consts::{PI, SQRT_2};

#[cfg(feature = "threads")]
use rayon::prelude::*;

use super::length::{Length, Surd};
use crate::error::Error;
use crate::grid::{Pos, memory};
use crate::maze::{Maze, Model, Needs};
use crate::progress::Progress;
use crate::search::buckets::Buckets;
use crate::search::weighted::Terrain;

pub(crate) const SERVES: Needs = Needs::of(&[
    Needs::COSTS,
    Needs::DIAGONALS,
    Needs::ONE_WAY,
    Needs::PORTALS,
    Needs::KEYS,
    Needs::SPENT_KEYS,
    Needs::HELD_KEYS,
    Needs::WIDE_DOORS,
]);

const MOST: usize = 64;
const FEWEST: usize = 4;
/// Tables for more cells than this in all would take too long to make.
const MOST_ENTRIES: usize = 1 << 27;
/// How many of the landmarks one search heeds.
const HEEDED: usize = 6;

#[derive(Debug)]
pub(crate) struct Landmarks {
    /// For every other landmark, a bound in quanta on the way there from each cell; for
    /// the rest, the complement of one on the way from there. Each step is rounded down on its own,
    /// which keeps the bounds consistent.
    tables: Vec<u16>,
    paging: Paging,
    quantum: u64,
}

/// Where a table keeps each cell: 32×64 of them to a page of memory, and 4×8 to a cache line. A band
/// across the map then waits for few of either.
#[derive(Clone, Copy, Debug)]
struct Paging {
    across: usize,
    len: usize,
}

impl Paging {
    fn of(maze: &Maze) -> Self {
        let across = maze.cols().div_ceil(64);
        Self { across, len: (across * maze.rows().div_ceil(32)) << 11 }
    }

    #[inline(always)]
    fn index(self, Pos { row, col }: Pos) -> usize {
        let page = row / 32 * self.across + col / 64;
        page << 11 | (row & 28) << 6 | (col & 56) << 2 | (row & 3) << 3 | col & 7
    }
}

/// The landmarks that one search heeds, each with the target's distance from it.
pub(super) type Bearings = [(usize, u16); HEEDED];

/// Those landmarks' tables, ready to be read.
#[derive(Clone, Copy)]
pub(super) struct Sights<'a> {
    tables: [(&'a [u16], u16); HEEDED],
    paging: Paging,
    quantum: u64,
}

impl Sights<'_> {
    #[inline(always)]
    pub(super) fn rest(&self, at: Pos) -> u64 {
        let (index, mut most) = (self.paging.index(at), 0);
        for &(table, target) in &self.tables {
            most = most.max(i32::from(table[index]) - i32::from(target));
        }
        most as u64 * self.quantum
    }
}

/// The lengths of a straight and of a diagonal step, and of the unit that a sweep counts in.
#[derive(Clone, Copy)]
struct Scale {
    steps: [u64; 2],
    quantum: u64,
}

impl Landmarks {
    /// `None` where too few would fit in `budget` bytes to be of use.
    pub(crate) fn new(
        maze: &Maze,
        budget: usize,
        progress: &Progress,
    ) -> Result<Option<Self>, Error> {
        let paging = Paging::of(maze);
        let count = MOST.min((budget / 4).min(MOST_ENTRIES) / paging.len);
        if count < FEWEST {
            return Ok(None);
        }
        let forward = Terrain::new(&Model::new(maze)?)?;
        let terrain = forward.reversed()?;
        let has_roots = !terrain.is_whole();
        let steps = if has_roots { [Surd::STRAIGHT, Surd::DIAGONAL] } else { [1; 2] };
        let (places, radius) =
            outskirts(maze, &terrain, Scale { steps, quantum: steps[0] }, count)?;
        // A diagonal rounds down by a third in that first sweep.
        let diameter = 2 * radius * if has_roots { 5 } else { 4 } / 4 + 1;
        let scale = Scale { steps, quantum: quantum_for(diameter, steps[0]) };
        progress.begin(places.len() as u64);
        let mut tables = memory::dense_zeroed(places.len() * paging.len)?;
        let fill = |(number, (table, &place)): (usize, (&mut [u16], &Pos))| {
            let (terrain, flip) =
                if number % 2 == 0 { (&terrain, 0) } else { (&forward, u16::MAX) };
            let quanta = sweep(terrain, scale, place)?;
            for (row, quanta) in quanta.chunks(maze.cols()).enumerate() {
                for (col, &far) in quanta.iter().enumerate() {
                    table[paging.index(Pos::new(row, col))] =
                        far.min(u16::MAX.into()) as u16 ^ flip;
                }
            }
            progress.advance(1)
        };
        #[cfg(feature = "threads")]
        let each = tables.par_chunks_mut(paging.len);
        #[cfg(not(feature = "threads"))]
        let each = tables.chunks_mut(paging.len);
        each.zip(&places).enumerate().try_for_each(fill)?;
        Ok(Some(Self { tables, paging, quantum: scale.quantum }))
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.tables[..])
    }

    /// The landmarks that say most about the way between two cells.
    pub(super) fn bearings(&self, start: Pos, target: Pos) -> Option<Bearings> {
        let [start, target] = [start, target].map(|at| self.paging.index(at));
        let mut best = [(i32::MIN, (0, *self.tables.get(target)?)); HEEDED];
        for (number, table) in self.tables.chunks(self.paging.len).enumerate() {
            let gap = i32::from(table[start]) - i32::from(table[target]);
            if let Some(place) = best.iter().position(|best| gap > best.0) {
                best[place..].rotate_right(1);
                best[place] = (gap, (number, table[target]));
            }
        }
        Some(best.map(|best| best.1))
    }

    #[inline]
    pub(super) fn sights(&self, bearings: Bearings) -> Sights<'_> {
        let len = self.paging.len;
        let tables = bearings.map(|(number, target)| (&self.tables[number * len..][..len], target));
        Sights { tables, paging: self.paging, quantum: self.quantum }
    }
}

/// The finest unit in which a diameter fits a table, and a diagonal loses least to rounding.
fn quantum_for(diameter: u64, straight: u64) -> u64 {
    let parts = (u64::from(u16::MAX) / diameter).min(169);
    if parts == 0 || straight == 1 {
        return diameter.div_ceil(u16::MAX.into()) * straight;
    }
    let kept = |&parts: &u64| ((parts as f64 * SQRT_2).floor() / parts as f64).to_bits();
    straight / (1..=parts).max_by_key(kept).unwrap_or(1)
}

/// In each of `count` sectors, the cell that is farthest from the middle of the maze's largest part;
/// and the greatest of those distances.
fn outskirts(
    maze: &Maze,
    terrain: &Terrain,
    scale: Scale,
    count: usize,
) -> Result<(Vec<Pos>, u64), Error> {
    const TRIES: usize = 6;
    let centre = Pos::new(maze.rows() / 2, maze.cols() / 2);
    let (mut largest, mut untried) = ((0, centre, Vec::new()), maze.floor().clone());
    for _ in 0..TRIES {
        let off_centre = |at: &Pos| at.gaps(centre).0 + at.gaps(centre).1;
        let is_worth_trying = untried.count() > largest.0;
        let Some(middle) = untried.ones().filter(|_| is_worth_trying).min_by_key(off_centre) else {
            break;
        };
        let (far, mut size) = (sweep(terrain, scale, middle)?, 0);
        for at in maze.floor().ones().filter(|&at| far[maze.index(at)] != u32::MAX) {
            untried.set(at, false);
            size += 1;
        }
        if size > largest.0 {
            largest = (size, middle, far);
        }
    }
    let (_, middle, far) = largest;
    let mut farthest = vec![None; count];
    for at in maze.floor().ones().filter(|&at| far[maze.index(at)] != u32::MAX) {
        let angle = (at.row as f64 - middle.row as f64).atan2(at.col as f64 - middle.col as f64);
        let slot = &mut farthest[((angle + PI) / (2.0 * PI) * count as f64) as usize % count];
        *slot = Some((far[maze.index(at)], at)).max(*slot);
    }
    let radius = farthest.iter().flatten().map(|&(far, _)| far).max().unwrap_or(0);
    Ok((farthest.into_iter().flatten().map(|(_, at)| at).collect(), radius.into()))
}

/// Dijkstra's search from one cell, in whole quanta; `u32::MAX` where no way leads.
fn sweep(terrain: &Terrain, scale: Scale, place: Pos) -> Result<Vec<u32>, Error> {
    let in_quanta = |price: u64, step: u64| (price * step / scale.quantum) as u32;
    let lengths: Vec<[u32; 2]> = (0..=terrain.dearest().into())
        .map(|price| scale.steps.map(|step| in_quanta(price, step)))
        .collect();
    // A bucket is no wider than the shortest step, so its cells need no order.
    let bucket_bits = lengths[1][0].max(1).ilog2();
    let mut far = memory::filled(u32::MAX, terrain.cells())?;
    let (mut queue, mut batch) = (Buckets::default(), Vec::new());
    far[terrain.cell(place) as usize] = 0;
    queue.push(0, (terrain.cell(place), 0_u32));
    while queue.take(&mut batch).is_some() {
        for &(cell, here) in &batch {
            if far[cell as usize] != here {
                continue;
            }
            terrain.each_move(cell, |to, paid, slanted| {
                let step = lengths[usize::from(paid.cost)][usize::from(slanted)];
                let offer = here.saturating_add(step).min(u32::MAX - 1);
                if offer < far[to as usize] {
                    far[to as usize] = offer;
                    queue.push((offer >> bucket_bits).into(), (to, offer));
                }
            });
        }
    }
    Ok(far)
}
