//! The steps that the ground allows from every cell, a bit for each way. Bare ground is worked out
//! 64 cells at a time, and the model is asked wherever anything else has a say.

use crate::error::Error;
use crate::grid::{Direction, Pos, memory};
use crate::maze::{Cell, Corners, Maze, Model, Needs, Way};

/// What a table of steps can hold: a square grid on which no move is forced, and a step into a
/// bare cell leaves a layer as it was.
pub(super) const SERVES: Needs =
    Needs::of(&[super::puzzle::SERVES, Needs::HUBS, Needs::GATES, Needs::JOINED, Needs::ANYWHERE]);

/// In reading order. Doors count as open.
#[derive(Debug)]
pub(super) struct Steps {
    /// The steps onto floor.
    pub open: Vec<u8>,
    /// The steps into walls; empty where none may be broken.
    pub breaking: Vec<u8>,
    /// What each way adds, wrapping, to a cell's number.
    pub offsets: [u32; 8],
}

impl Steps {
    pub(super) fn new(model: &Model) -> Result<Self, Error> {
        debug_assert!(model.needs().are_within(SERVES));
        Self::over_ground(model)
    }

    /// The same on any square grid, for a search that sees to what else its steps do.
    pub(super) fn over_ground(model: &Model) -> Result<Self, Error> {
        let (maze, breaks) = (model.maze(), model.needs().contains(Needs::BREAKS));
        let cols = maze.cols() as isize;
        let mut steps = Self {
            open: over_bare_ground(maze, breaks, false)?,
            breaking: if breaks { over_bare_ground(maze, true, true)? } else { Vec::new() },
            offsets: Direction::ALL.map(|way| (way.offset().0 * cols + way.offset().1) as u32),
        };
        if maze.fences().is_some() {
            maze.floor().ones().for_each(|at| steps.ask_all(model, at));
            return Ok(steps);
        }
        let topology = model.topology();
        for (at, feature) in maze.features() {
            let is_corner = maze.rules().diagonal && feature.is_corner();
            let is_arrow =
                matches!(feature, Cell::OneWay(_)) && model.needs().contains(Needs::ONE_WAY);
            for way in topology.ways() {
                match topology.origin(at, way) {
                    Some(from) if is_corner => steps.ask_all(model, from),
                    // There may be too many one-way cells to ask about each.
                    Some(from) if is_arrow => {
                        let is_against = topology.direction(way) != feature.arrow();
                        steps.remove(maze.index(from), u8::from(is_against) << way.0);
                    }
                    Some(from) => steps.ask(model, from, way),
                    None => {}
                }
            }
        }
        Ok(steps)
    }

    fn ask_all(&mut self, model: &Model, at: Pos) {
        model.topology().ways().for_each(|way| self.ask(model, at, way));
    }

    /// Takes a step away if the model refuses it.
    #[inline]
    fn ask(&mut self, model: &Model, at: Pos, way: Way) {
        let (cell, bit) = (model.maze().index(at), 1 << way.0);
        if self.all(cell) & bit != 0 && model.ground_step(at, way).is_err() {
            self.remove(cell, bit);
        }
    }

    #[inline]
    pub(super) fn all(&self, cell: usize) -> u8 {
        self.open[cell] | self.breaking.get(cell).unwrap_or(&0)
    }

    #[inline]
    pub(super) fn remove(&mut self, cell: usize, ways: u8) {
        self.open[cell] &= !ways;
        if let Some(breaking) = self.breaking.get_mut(cell) {
            *breaking &= !ways;
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.open.len() + self.breaking.len()
    }
}

/// For each byte, its bits as the low bits of eight bytes.
const WIDENED: [u64; 256] = {
    let (mut table, mut index) = ([0; 256], 0);
    while index < 8 * 256 {
        table[index / 8] |= ((index / 8) as u64 >> (index % 8) & 1) << (8 * (index % 8));
        index += 1;
    }
    table
};

/// The steps onto floor, or else those into walls, as if there were nothing but walls and floor.
fn over_bare_ground(maze: &Maze, from_walls: bool, into_walls: bool) -> Result<Vec<u8>, Error> {
    let (rows, cols, rules) = (maze.rows(), maze.cols(), maze.rules());
    let words = maze.floor().words_per_row();
    let floor = |row: usize, word: usize| {
        if row < rows && word < words { maze.floor().row(row)[word] } else { 0 }
    };
    let inside = |row: usize, word: usize| {
        if row < rows && word < words { !0 >> (64 - (cols - 64 * word).min(64)) } else { 0_u64 }
    };
    let mut masks = memory::with_capacity(rows * cols + 64)?;
    for row in 0..rows {
        for word in 0..words {
            let open = around(floor, row, word);
            let mut legal = open;
            if into_walls {
                let inside = around(inside, row, word);
                legal = std::array::from_fn(|way| inside[way] & !open[way]);
            }
            for side in 0..4 {
                let (a, b) = (open[side], open[(side + 1) % 4]);
                legal[4 + side] &= match rules.corners {
                    Corners::Never => a & b,
                    Corners::One => a | b,
                    Corners::Both => !0,
                };
            }
            let origins = if from_walls { inside(row, word) } else { floor(row, word) };
            let mut eights = [0_u64; 8];
            for (way, legal) in legal[..rules.directions().len()].iter().enumerate() {
                for (eight, byte) in eights.iter_mut().zip((legal & origins).to_le_bytes()) {
                    *eight |= WIDENED[usize::from(byte)] << way;
                }
            }
            masks.extend_from_slice(eights.map(u64::to_le_bytes).as_flattened());
        }
        masks.truncate((row + 1) * cols);
    }
    Ok(masks)
}

/// For each direction, the bits of the neighbours of one word's cells.
#[inline(always)]
fn around(plane: impl Fn(usize, usize) -> u64, row: usize, word: usize) -> [u64; 8] {
    let [up, here, down] = [row.wrapping_sub(1), row, row + 1].map(|row| {
        let middle = plane(row, word);
        let west = middle << 1 | plane(row, word.wrapping_sub(1)) >> 63;
        [west, middle, middle >> 1 | plane(row, word + 1) << 63]
    });
    [here[2], down[1], here[0], up[1], down[2], down[0], up[0], up[2]]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::classic::tests::mixed_maze;
    use crate::search::reference::Dice;

    #[test]
    fn the_table_holds_just_the_steps_that_the_model_allows() {
        let mut dice = Dice::new(1);
        for round in 0..2000 {
            let mut maze = mixed_maze(&mut dice);
            if round % 10 == 0 && maze.fences().is_none() {
                let (rules, cols) = (*maze.rules(), dice.pick(&[63, 64, 65, 130]));
                maze = dice.maze(3, cols, 30);
                *maze.rules_mut() = rules;
            }
            let model = Model::new(&maze).unwrap();
            let steps = Steps::new(&model).unwrap();
            for cell in 0..maze.rows() * maze.cols() {
                let (at, mut expected) = (maze.position(cell), [0, 0]);
                for way in model.topology().ways() {
                    if let Ok((to, _)) = model.ground_step(at, way)
                        && (maze.is_floor(at) || maze.rules().breaks > 0)
                    {
                        expected[usize::from(maze.is_floor(to))] |= 1 << way.0;
                    }
                }
                let breaking = steps.breaking.get(cell).copied().unwrap_or(0);
                assert_eq!([breaking, steps.open[cell]], expected, "{at} in {maze}");
            }
        }
    }
}
