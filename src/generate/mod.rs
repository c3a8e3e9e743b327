//! New mazes from a seed. A seed's maze is promised for good, so the order in which this code draws
//! its chances must never change; the tests pin it.

mod algorithm;
mod caves;
mod dice;
mod furnish;
mod lattice;
mod perfect;
#[cfg(test)]
mod tests;

pub use algorithm::GeneratorAlgorithm;

use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos};
use crate::maze::{Maze, check_size};
use crate::progress::Progress;

/// More would make a level whose best route may be too hard to prove.
const MAX_LEVERS: usize = 20;
const DENSITY: f64 = 0.3;
pub(crate) use dice::Dice;
use lattice::{Lattice, cell_of};

/// Makes mazes and levels. The same settings give the same maze on every machine and in every
/// release.
///
/// ```
/// use mazeway::{Generator, GeneratorAlgorithm};
///
/// let level = Generator::new(21, 31).algorithm(GeneratorAlgorithm::Kruskal).keys(2).generate(7)?;
/// assert_eq!((level.rows(), level.cols()), (21, 31));
/// assert!(level.solve()?.is_solved());
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    rows: usize,
    cols: usize,
    algorithm: GeneratorAlgorithm,
    braid: f64,
    density: Option<f64>,
    levers: usize,
    keys: usize,
    line_art: bool,
    progress: Progress,
}

impl Generator {
    /// For mazes of this size, outer wall included, from the top left to the bottom right. Walls and
    /// corridors alternate, so an even size makes the last wall double.
    pub fn new(rows: usize, cols: usize) -> Self {
        Self {
            rows,
            cols,
            algorithm: GeneratorAlgorithm::default(),
            braid: 0.0,
            density: None,
            levers: 0,
            keys: 0,
            line_art: false,
            progress: Progress::UNWATCHED,
        }
    }

    /// Digs by this algorithm.
    pub fn algorithm(&mut self, algorithm: GeneratorAlgorithm) -> &mut Self {
        self.algorithm = algorithm;
        self
    }

    /// Opens each dead end into a loop with this probability, from 0 to 1.
    pub fn braid(&mut self, probability: f64) -> &mut Self {
        self.braid = probability;
        self
    }

    /// Makes each cell of noise a wall with this probability, from 0 to 1, in place of 0.3.
    pub fn density(&mut self, probability: f64) -> &mut Self {
        self.density = Some(probability);
        self
    }

    /// Hides this many levers, at most 20.
    pub fn levers(&mut self, levers: usize) -> &mut Self {
        self.levers = levers;
        self
    }

    /// Adds this many keys, at most 19, each with a door that no route can avoid.
    pub fn keys(&mut self, keys: usize) -> &mut Self {
        self.keys = keys;
        self
    }

    /// Gives the same maze with its walls between the cells, so with half the rows and columns. It
    /// displays as line art.
    pub fn line_art(&mut self, line_art: bool) -> &mut Self {
        self.line_art = line_art;
        self
    }

    /// Lets another thread watch or cancel the work.
    pub fn progress(&mut self, progress: &Progress) -> &mut Self {
        self.progress = progress.clone();
        self
    }

    /// The maze of this seed. It can be won, and a player cannot get stuck in it.
    pub fn generate(&self, seed: u64) -> Result<Maze, Error> {
        self.check()?;
        let mut dice = Dice::new(seed);
        let (floor, exit) = self.dig(&mut dice)?;
        let mut maze = Maze::from_floor(floor)?;
        maze.set_starts([(1, 1)])?;
        maze.set_exits([exit])?;
        if self.keys + self.levers > 0 {
            let (wanted, in_rooms) = ((self.keys, self.levers), self.algorithm.is_perfect());
            furnish::furnish(&mut maze, wanted, in_rooms, &mut dice, &self.progress)?;
        }
        if self.line_art { with_thin_walls(&maze) } else { Ok(maze) }
    }

    pub(crate) fn size(&self) -> [usize; 2] {
        [self.rows, self.cols]
    }

    pub(crate) fn resized(&self, rows: usize, cols: usize) -> Self {
        Self { rows, cols, ..self.clone() }
    }

    pub(crate) fn is_perfect(&self) -> bool {
        self.algorithm.is_perfect()
    }

    /// Whether it is to give nothing but walls and floor.
    pub(crate) fn is_bare(&self) -> bool {
        self.keys + self.levers == 0 && !self.line_art
    }

    fn check(&self) -> Result<(), Error> {
        let Self { rows, cols, braid, levers, keys, .. } = *self;
        let (is_open, name) = (!self.is_perfect(), self.algorithm.name());
        check_size(rows, cols)?;
        if rows.min(cols) < 3 || rows.max(cols) < 5 {
            return Err(Error::usage(format!(
                "a maze of {rows}×{cols} has no room inside its wall"
            ))
            .with_hint("the least size is 3×5 or 5×3"));
        }
        if !(0.0..=1.0).contains(&braid) {
            return Err(Error::usage(format!("braid is a probability from 0 to 1, not {braid}")));
        }
        if is_open && braid > 0.0 {
            return Err(Error::usage(format!(
                "braiding opens the dead ends of corridors, and there are none in {name}"
            )));
        }
        if let Some(density) = self.density.filter(|density| !(0.0..=1.0).contains(density)) {
            return Err(Error::usage(format!(
                "density is a probability from 0 to 1, not {density}"
            )));
        }
        if self.density.is_some() && self.algorithm != GeneratorAlgorithm::Noise {
            return Err(Error::usage(format!("a density is for noise, and not for {name}")));
        }
        if levers > MAX_LEVERS {
            return Err(Error::limit("too many levers", levers, MAX_LEVERS));
        }
        if keys > furnish::KEY_NAMES.len() {
            return Err(Error::limit("too many keys", keys, furnish::KEY_NAMES.len()));
        }
        let unfit = [
            (is_open, name),
            (
                rows % 2 == 0 || cols % 2 == 0,
                "the double wall that an even number of rows or columns makes",
            ),
        ];
        if let Some((_, what)) = unfit.iter().find(|(applies, _)| self.line_art && *applies) {
            return Err(Error::usage(format!("line art cannot hold {what}"))
                .with_hint("plain maze text holds every maze"));
        }
        self.progress.check()
    }

    /// The floor, and its bottom-right cell.
    fn dig(&self, dice: &mut Dice) -> Result<(BitPlane, Pos), Error> {
        let (rows, cols) = (self.rows, self.cols);
        let dig = match self.algorithm {
            GeneratorAlgorithm::Backtracker => perfect::backtracker,
            GeneratorAlgorithm::Kruskal => perfect::kruskal,
            GeneratorAlgorithm::Prim => perfect::prim,
            GeneratorAlgorithm::Wilson => perfect::wilson,
            GeneratorAlgorithm::Eller => perfect::eller,
            GeneratorAlgorithm::Division => perfect::division,
            GeneratorAlgorithm::Caves | GeneratorAlgorithm::Noise => {
                let noise = (1.0 - self.density.unwrap_or(DENSITY), 0);
                let is_noise = self.algorithm == GeneratorAlgorithm::Noise;
                let kind = if is_noise { noise } else { caves::CAVES };
                let floor = caves::dig(rows, cols, kind, dice, &self.progress)?;
                return Ok((floor, Pos::new(rows - 2, cols - 2)));
            }
        };
        let mut lattice = Lattice::new(rows, cols, &self.progress);
        dig(&mut lattice, dice)?;
        if self.braid > 0.0 {
            lattice.braid(self.braid, dice)?;
        }
        let exit = cell_of(lattice.room(lattice.len() - 1));
        Ok((lattice.floor, exit))
    }
}

/// The rooms alone, with a wall between two wherever the passage is missing.
fn with_thin_walls(blocks: &Maze) -> Result<Maze, Error> {
    let floor = blocks.floor();
    let (rows, cols) = (floor.rows() / 2, floor.cols() / 2);
    let mut maze = Maze::new(rows, cols)?;
    *maze.fences_mut() = [Direction::East, Direction::South].map(|side| {
        BitPlane::from_fn(rows, cols, |room| {
            maze.contains(room.moved(side, 1)) && !floor.get(cell_of(room).moved(side, 1))
        })
    });
    for (at, cell) in blocks.features() {
        maze.set_cell((at.row / 2, at.col / 2), cell.clone())?;
    }
    maze.set_starts([(0, 0)])?;
    maze.set_exits([(rows - 1, cols - 1)])?;
    Ok(maze)
}
