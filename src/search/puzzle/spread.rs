//! How few walls part each cell from the starts, with every door open: a flood that passes one more
//! wall each time it runs dry. It keeps a byte and a bit for each cell.

use std::collections::VecDeque;

use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos};
use crate::maze::{Game, Maze, Move, Refusal};
use crate::progress::Progress;

/// A cell's byte holds the way in (a direction, or one of these), then the walls still to pass.
const JUMP: u8 = 8;
const START: u8 = 9;
const WALL: u8 = 16;
const UNSEEN: u8 = u8::MAX;

pub(crate) struct Spread<'a> {
    game: &'a Game<'a>,
    /// The maze with rules under which a step may enter a wall, if walls are passed at all.
    ground: Maze,
    cells: Vec<u8>,
    /// A bit for each cell that waits behind a wall, and which words have any.
    waiting: Vec<u64>,
    waiting_words: Vec<u32>,
    queue: VecDeque<u32>,
}

impl<'a> Spread<'a> {
    /// Floods through at most `max_walls` walls, or until it comes to one of `targets`, which are
    /// in reading order. Gives that target too.
    pub(crate) fn run(
        game: &'a Game,
        max_walls: u32,
        targets: &[Pos],
        progress: &Progress,
    ) -> Result<(Self, Option<Pos>), Error> {
        let mut ground = game.maze().clone();
        ground.rules_mut().breaks = max_walls;
        let count = ground.rows() * ground.cols();
        let (cells, waiting) = (vec![UNSEEN; count], vec![0; count.div_ceil(64)]);
        let mut spread = Self {
            game,
            ground,
            cells,
            waiting,
            waiting_words: Vec::new(),
            queue: VecDeque::new(),
        };
        progress.begin(count as u64);
        for start in super::footholds(game.maze(), game.maze().starts()) {
            spread.cells[start as usize] = START;
            spread.queue.push_back(start);
        }
        let mut flooded = 0_u32;
        let mut drain = |spread: &mut Self| {
            while let Some(cell) = spread.queue.pop_front() {
                let at = spread.ground.position(cell as usize);
                if targets.binary_search(&at).is_ok() {
                    return Ok(Some(at));
                }
                spread.expand(at);
                flooded += 1;
                if flooded.is_multiple_of(1 << 16) {
                    progress.advance(1 << 16)?;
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

    #[inline]
    fn expand(&mut self, at: Pos) {
        let passes_walls = self.ground.rules().breaks > 0;
        for &direction in self.ground.rules().directions() {
            let fence = match self.ground.step(at, direction) {
                Ok(_) => 0,
                Err(Refusal::WallBetween) if passes_walls => WALL,
                Err(_) => continue,
            };
            let to = at.moved(direction, 1);
            self.offer(to, direction as u8 + fence + WALL * u8::from(!self.ground.is_floor(to)));
        }
        if let Some(twin) = self.ground.feature(at).and_then(|_| self.game.twin(at)) {
            self.offer(twin, JUMP);
        }
    }

    #[inline]
    fn offer(&mut self, to: Pos, byte: u8) {
        let cell = self.ground.index(to);
        if byte / WALL >= self.cells[cell] / WALL {
            return;
        }
        self.cells[cell] = byte;
        if byte < WALL {
            return self.queue.push_back(cell as u32);
        }
        if self.waiting[cell / 64] == 0 {
            self.waiting_words.push((cell / 64) as u32);
        }
        self.waiting[cell / 64] |= 1 << (cell % 64);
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
        self.cells[self.ground.index(at)] < WALL
    }

    pub(crate) fn to_plane(&self) -> BitPlane {
        BitPlane::from_fn(self.ground.rows(), self.ground.cols(), |at| self.reaches(at))
    }

    /// The cells from one that was reached back to a start, each with the move into it.
    pub(crate) fn way_back(&self, from: Pos) -> impl Iterator<Item = (Pos, Option<Move>)> {
        let with_move = |at: Pos| match self.cells[self.ground.index(at)] {
            START => (at, None),
            JUMP => (at, Some(Move::Jump)),
            way => (at, Some(Move::Step(Direction::ALL[usize::from(way)]))),
        };
        std::iter::successors(Some(with_move(from)), move |&(at, way)| match way? {
            Move::Step(direction) => Some(with_move(at.moved(direction.opposite(), 1))),
            Move::Jump => self.game.twin(at).map(with_move),
        })
    }
}

fn ones(word: u32, bits: u64) -> impl Iterator<Item = u32> {
    super::members(bits).map(move |bit| word * 64 + bit as u32)
}
