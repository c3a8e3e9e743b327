//! Six ways to dig a perfect maze: one with exactly one way between any two rooms.

use super::dice::Dice;
use super::lattice::Lattice;
use crate::error::Error;
use crate::grid::Direction::{self, East, South};
use crate::grid::Pos;

/// Walks on into rock while it can, and steps back when it cannot.
pub(super) fn backtracker(lattice: &mut Lattice, dice: &mut Dice) -> Result<(), Error> {
    let mut room = lattice.dig_first(dice);
    let mut trail = Vec::new();
    loop {
        // Which sides are undug is a matter of chance, so they are listed with no branch on that.
        let (mut ways_on, mut count) = ([East; 4], 0);
        for (side, next) in lattice.around(room) {
            ways_on[count] = side;
            count += usize::from(!lattice.is_dug(next));
        }
        if let Some(side) = dice.among(ways_on.into_iter().take(count)) {
            lattice.join(room, side)?;
            trail.push(side);
            room = room.moved(side, 1);
        } else if let Some(side) = trail.pop() {
            room = room.moved(side.opposite(), 1);
        } else {
            return Ok(());
        }
    }
}

/// Takes the walls in shuffled order, and opens each that parts rooms not yet connected.
pub(super) fn kruskal(lattice: &mut Lattice, dice: &mut Dice) -> Result<(), Error> {
    let mut walls: Vec<u32> = (0..2 * lattice.len() as u32).collect();
    dice.shuffle(&mut walls);
    let mut sets = Sets::new(lattice.len());
    for wall in walls {
        let (room, side) = (lattice.room(wall as usize / 2), [East, South][wall as usize % 2]);
        let next = room.moved(side, 1);
        let inside = next.row < lattice.rows && next.col < lattice.cols;
        if inside && sets.unite(lattice.index(room), lattice.index(next)) {
            lattice.join(room, side)?;
        }
    }
    Ok(())
}

/// Grows outward, each time by any room that touches what has been dug.
pub(super) fn prim(lattice: &mut Lattice, dice: &mut Dice) -> Result<(), Error> {
    let mut room = lattice.dig_first(dice);
    let (mut frontier, mut listed) = (Vec::new(), vec![false; lattice.len()]);
    listed[lattice.index(room)] = true;
    loop {
        for (_, next) in lattice.around(room) {
            if !std::mem::replace(&mut listed[lattice.index(next)], true) {
                frontier.push(next);
            }
        }
        if frontier.is_empty() {
            return Ok(());
        }
        room = frontier.swap_remove(dice.below(frontier.len()));
        let dug = lattice.around(room).filter(|&(_, next)| lattice.is_dug(next));
        if let Some((side, _)) = dice.among(dug) {
            lattice.join(room, side)?;
        }
    }
}

/// Adds random walks with their loops erased, which makes every perfect maze equally likely.
pub(super) fn wilson(lattice: &mut Lattice, dice: &mut Dice) -> Result<(), Error> {
    if lattice.rows.min(lattice.cols) == 1 {
        return backtracker(lattice, dice);
    }
    lattice.dig_first(dice);
    // Keeping only the last way out of each room is what erases the loops.
    let mut left_by: Vec<Direction> = vec![East; lattice.len()];
    for index in 0..lattice.len() {
        let mut room = lattice.room(index);
        let mut steps = 0u32;
        while !lattice.is_dug(room) {
            let (side, next) = dice.among(lattice.around(room)).expect("a room has a neighbour");
            left_by[lattice.index(room)] = side;
            room = next;
            steps = steps.wrapping_add(1);
            if steps.is_multiple_of(1 << 18) {
                lattice.progress.check()?;
            }
        }
        let mut room = lattice.room(index);
        let mut arrived = lattice.is_dug(room);
        while !arrived {
            let side = left_by[lattice.index(room)];
            arrived = lattice.is_dug(room.moved(side, 1));
            lattice.join(room, side)?;
            room = room.moved(side, 1);
        }
    }
    Ok(())
}

/// Digs a row at a time, remembering only which of that row's rooms are connected.
pub(super) fn eller(lattice: &mut Lattice, dice: &mut Dice) -> Result<(), Error> {
    let cols = lattice.cols;
    let mut sets = Sets::new(cols);
    for row in 0..lattice.rows {
        let last = row + 1 == lattice.rows;
        for col in 1..cols {
            if (last || dice.chance(0.5)) && sets.unite(col - 1, col) {
                lattice.join(Pos::new(row, col - 1), East)?;
            }
        }
        if last {
            break;
        }
        // Every set must go down at least once; the shuffle chooses where.
        let mut order: Vec<usize> = (0..cols).collect();
        dice.shuffle(&mut order);
        let (mut below, mut first_down) = (Sets::new(cols), vec![None; cols]);
        for col in order {
            let first = *first_down[sets.find(col)].get_or_insert(col);
            if first == col || dice.chance(0.3) {
                lattice.join(Pos::new(row, col), South)?;
                below.unite(first, col);
            }
        }
        sets = below;
    }
    Ok(())
}

/// Splits each chamber across its longer side by a wall with one gap, until all are corridors.
pub(super) fn division(lattice: &mut Lattice, dice: &mut Dice) -> Result<(), Error> {
    let mut chambers = vec![(Pos::new(0, 0), lattice.rows, lattice.cols)];
    while let Some((corner, rows, cols)) = chambers.pop() {
        if rows == 1 || cols == 1 {
            let along = if rows == 1 { East } else { South };
            (0..rows * cols - 1).try_for_each(|n| lattice.join(corner.moved(along, n), along))?;
        } else if rows > cols || rows == cols && dice.chance(0.5) {
            let above = 1 + dice.below(rows - 1);
            lattice.join(corner.moved(South, above - 1).moved(East, dice.below(cols)), South)?;
            chambers.push((corner, above, cols));
            chambers.push((corner.moved(South, above), rows - above, cols));
        } else {
            let left = 1 + dice.below(cols - 1);
            lattice.join(corner.moved(East, left - 1).moved(South, dice.below(rows)), East)?;
            chambers.push((corner, rows, left));
            chambers.push((corner.moved(East, left), rows, cols - left));
        }
    }
    Ok(())
}

/// Disjoint sets, as a forest whose paths are halved as they are walked.
struct Sets(Vec<u32>);

impl Sets {
    fn new(len: usize) -> Self {
        Self((0..len as u32).collect())
    }

    fn find(&mut self, mut item: usize) -> usize {
        while self.0[item] as usize != item {
            self.0[item] = self.0[self.0[item] as usize];
            item = self.0[item] as usize;
        }
        item
    }

    /// False if the two were in one set already.
    fn unite(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.0[a.max(b)] = a.min(b) as u32;
        a != b
    }
}
