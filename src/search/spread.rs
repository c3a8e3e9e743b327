//! How few walls part each cell from the starts, with every door open: a flood that passes one more
//! wall each time it runs dry. It keeps a byte and a bit for each cell, and while it runs may have
//! a table of steps.

use rustc_hash::{FxHashMap, FxHashSet};

use super::steps::{self, Steps};
use crate::error::Error;
use crate::grid::{BitPlane, Pos, memory};
use crate::maze::{Model, Needs, Way};
use crate::progress::Progress;

/// A cell's byte holds the way in (a way's number, or one of these), then the walls still to pass.
const JUMP: u8 = 62;
const START: u8 = 63;
const WALL: u8 = 64;
const UNSEEN: u8 = u8::MAX;

pub(crate) struct Spread<'a> {
    model: &'a Model,
    passes_walls: bool,
    cells: Vec<u8>,
    /// For each cell that was jumped to, from where.
    take_offs: FxHashMap<Pos, Pos>,
    hubs_used: FxHashSet<u32>,
    /// A bit for each cell that waits behind a wall, and which words have any.
    waiting: Vec<u64>,
    waiting_words: Vec<u32>,
    queue: Vec<u32>,
}

/// One move of a way that the flood found.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub at: Pos,
    /// The cell before and the way from it, unless this is a start or a jump's landing.
    pub step: Option<(Pos, Way)>,
}

impl<'a> Spread<'a> {
    /// Floods from `starts` through at most `max_walls` walls, or until it comes to one of
    /// `targets`, which are in reading order. Gives that target too.
    pub(crate) fn run(
        model: &'a Model,
        starts: &[Pos],
        max_walls: u32,
        targets: &[Pos],
        progress: &Progress,
    ) -> Result<(Self, Option<Pos>), Error> {
        let maze = model.maze();
        let count = maze.rows() * maze.cols();
        let mut spread = Self {
            model,
            passes_walls: max_walls > 0,
            cells: memory::filled(UNSEEN, count)?,
            take_offs: FxHashMap::default(),
            hubs_used: FxHashSet::default(),
            waiting: memory::zeroed(count.div_ceil(64))?,
            waiting_words: Vec::new(),
            queue: Vec::new(),
        };
        progress.begin(count as u64);
        for &start in starts.iter().filter(|&&start| !maze.is_solid(start)) {
            spread.offer(start, START);
        }
        let is_tabled = model.needs().are_within(steps::SERVES - Needs::FENCES);
        let steps = (is_tabled && max_walls == 0).then(|| Steps::new(model)).transpose()?;
        let (mut flooded, mut front) = (0, Vec::new());
        let mut drain = |spread: &mut Self| {
            while !spread.queue.is_empty() {
                front.clear();
                std::mem::swap(&mut front, &mut spread.queue);
                let mut cells = cells_of(&front, model);
                if !targets.is_empty()
                    && let Some(at) = cells.find(|at| targets.binary_search(at).is_ok())
                {
                    return Ok(Some(at));
                }
                match &steps {
                    Some(steps) => spread.expand_by_table(&front, steps),
                    None => cells_of(&front, model).for_each(|at| spread.expand(at)),
                }
                flooded += front.len() as u64;
                if flooded >> 16 != 0 {
                    progress.advance(std::mem::take(&mut flooded))?;
                }
            }
            Ok::<_, Error>(None)
        };
        let (mut found, mut walls) = (drain(&mut spread)?, 0);
        while found.is_none() && walls < max_walls && !spread.waiting_words.is_empty() {
            walls += 1;
            // One word's cells at a time, so that the queue never holds a whole front of walls.
            for (word, freed) in spread.pass_wall() {
                spread.queue.extend(ones(word, freed));
                found = drain(&mut spread)?;
                if found.is_some() {
                    break;
                }
            }
        }
        Ok((spread, found))
    }

    /// Passes no wall, and takes no branch on a step.
    fn expand_by_table(&mut self, front: &[u32], steps: &Steps) {
        let offsets = &steps.numbering.offsets()[..self.model.topology().ways().len()];
        self.queue.resize(offsets.len() * front.len(), 0);
        let (cells, queue, mut count) = (&mut self.cells[..], &mut self.queue[..], 0);
        for &cell in front {
            let ways = u32::from(steps.open[cell as usize]);
            for (way, &offset) in (0..).zip(offsets) {
                // A step that is barred stays on the cell, which has been reached.
                let to = cell.wrapping_add(offset * (ways >> way & 1));
                let (byte, is_new) = (cells[to as usize], cells[to as usize] == UNSEEN);
                cells[to as usize] = std::hint::select_unpredictable(is_new, way, byte);
                queue[count] = to;
                count += usize::from(is_new);
            }
        }
        self.queue.truncate(count);
        if self.model.needs().intersects(Needs::PORTALS | Needs::HUBS) {
            cells_of(front, self.model).for_each(|at| self.jump(at));
        }
    }

    #[inline]
    fn expand(&mut self, at: Pos) {
        let (model, maze) = (self.model, self.model.maze());
        for way in model.topology().ways() {
            let Some(to) = model.topology().neighbour(at, way) else { continue };
            if self.cells[maze.index(to)] < WALL {
                continue;
            }
            let walls = u8::from(!maze.is_floor(to))
                + u8::from(model.topology().is_fenced(maze, at, to, way));
            if (walls == 0 || self.passes_walls)
                && (model.is_bare(to, way) || model.approach(at, to, way).is_ok())
            {
                self.offer(to, way.0 + WALL * walls);
            }
        }
        self.jump(at);
    }

    #[inline]
    fn jump(&mut self, at: Pos) {
        let (model, maze) = (self.model, self.model.maze());
        if !maze.has_feature(at)
            || model.portals().busy_hub(at).is_some_and(|hub| !self.hubs_used.insert(hub))
        {
            return;
        }
        for to in model.jumps(at) {
            if self.offer(to, JUMP + WALL * u8::from(!maze.is_floor(to))) {
                self.take_offs.insert(to, at);
            }
        }
    }

    /// Says whether this is the best way to the cell so far.
    #[inline]
    fn offer(&mut self, to: Pos, byte: u8) -> bool {
        let cell = self.model.maze().index(to);
        if byte / WALL >= self.cells[cell] / WALL {
            return false;
        }
        self.cells[cell] = byte;
        if byte < WALL {
            self.queue.push(cell as u32);
            return true;
        }
        if self.waiting[cell / 64] == 0 {
            self.waiting_words.push((cell / 64) as u32);
        }
        self.waiting[cell / 64] |= 1 << (cell % 64);
        true
    }

    /// Takes one wall from before each waiting cell, and gives those that have none left.
    fn pass_wall(&mut self) -> Vec<(u32, u64)> {
        let mut freed = Vec::with_capacity(self.waiting_words.len());
        self.waiting_words.retain(|&word| {
            let (mut free, mut still) = (0, 0);
            for cell in ones(word, self.waiting[word as usize]) {
                let byte = &mut self.cells[cell as usize];
                if *byte >= WALL {
                    *byte -= WALL;
                    *(if *byte < WALL { &mut free } else { &mut still }) |= 1 << (cell % 64);
                }
            }
            freed.push((word, free));
            self.waiting[word as usize] = still;
            still != 0
        });
        freed
    }

    pub(crate) fn reaches(&self, at: Pos) -> bool {
        self.cells[self.model.maze().index(at)] < WALL
    }

    pub(crate) fn to_plane(&self) -> BitPlane {
        BitPlane::from_fn(self.model.maze().rows(), self.model.maze().cols(), |at| self.reaches(at))
    }

    /// The cells from one that was reached back to a start.
    pub(crate) fn way_back(&self, from: Pos) -> impl Iterator<Item = Arrival> {
        let way_in = |at: Pos| self.cells[self.model.maze().index(at)];
        let arrival = move |at: Pos| {
            let way = Some(Way(way_in(at))).filter(|way| way.0 < JUMP);
            Arrival {
                at,
                step: way.and_then(|way| Some((self.model.topology().origin(at, way)?, way))),
            }
        };
        std::iter::successors(Some(arrival(from)), move |&Arrival { at, step }| match step {
            Some((before, _)) => Some(arrival(before)),
            None => (way_in(at) == JUMP).then(|| arrival(self.take_offs[&at])),
        })
    }
}

fn cells_of(front: &[u32], model: &Model) -> impl Iterator<Item = Pos> {
    front.iter().map(|&cell| model.maze().position(cell as usize))
}

fn ones(word: u32, bits: u64) -> impl Iterator<Item = u32> {
    super::members(bits).map(move |bit| word * 64 + bit as u32)
}
