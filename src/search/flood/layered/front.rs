//! The inner loop: patches of cells wait for their key, and each fills what it can of its bitboard.

use std::hint::select_unpredictable;

use super::passages::{Passage, Passages, Steps};
use crate::error::Error;
use crate::grid::Direction;
use crate::search::budget::lengthen;
use crate::search::flood::bitboard::{Boards, spill};
use crate::search::interner::{BARRED, UNASKED};

/// For each direction, the turn of a word that makes a step, and the cells for which that is so.
const TURNS: [u32; 4] = [1, 8, 63, 56];
const INNER: [u64; 4] = [0x7f7f_7f7f_7f7f_7f7f, !0 >> 8, 0xfefe_fefe_fefe_fefe, !0 << 8];
/// A visit offers at most this many patches to one queue.
const FAN_OUT: usize = 12;
/// Room is made for this many visits at a time.
const BURST: usize = 128;

/// Some cells of one bitboard of one layer.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Patch {
    pub cells: u64,
    /// The two bits of the direction in which each was entered.
    ways: [u64; 2],
    pub board: u32,
    pub layer: u32,
}

/// A list that can take a patch without a branch on whether it is empty.
#[derive(Default)]
struct Queue {
    slots: Vec<Patch>,
    len: usize,
}

impl Queue {
    #[inline(always)]
    fn make_room(&mut self) {
        if self.slots.len() < self.len + FAN_OUT * BURST {
            self.slots.resize(self.len + 2 * FAN_OUT * BURST, Patch::default());
        }
    }
}

pub(super) struct Front {
    boards: Boards,
    /// For each bitboard, layer after layer: its cells that have a key, and the ways into them.
    seen: Vec<u64>,
    ways: Vec<[u64; 2]>,
    /// For each layer, the one that a step into a bare wall leads to.
    pub through_wall: Vec<u32>,
    /// What waits for the current key, from `head` on, and for the next two.
    queues: [Queue; 3],
    head: usize,
    pub key: u64,
    pub visits: usize,
    pub reached: usize,
}

impl Front {
    pub(super) fn new(boards: Boards) -> Self {
        let (seen, ways, through_wall, queues) = Default::default();
        Self { boards, seen, ways, through_wall, queues, head: 0, key: 0, visits: 0, reached: 0 }
    }

    pub(super) fn bytes(&self) -> usize {
        let waiting: usize = self.queues.iter().map(|queue| queue.slots.capacity()).sum();
        size_of_val(&self.seen[..]) + size_of_val(&self.ways[..]) + waiting * size_of::<Patch>()
    }

    pub(super) fn add_layer(&mut self) -> Result<(), Error> {
        self.through_wall.push(UNASKED);
        lengthen(&mut self.ways, self.boards.len)?;
        lengthen(&mut self.seen, self.boards.len)
    }

    #[inline]
    pub(super) fn has_seen(&self, layer: u32, (board, bit): (usize, u64)) -> bool {
        self.seen[layer as usize * self.boards.len + board] & bit != 0
    }

    #[inline]
    pub(super) fn way_into(&self, layer: u32, (board, bit): (usize, u64)) -> Direction {
        let [low, high] = self.ways[layer as usize * self.boards.len + board];
        Direction::STRAIGHT[usize::from(low & bit != 0) + 2 * usize::from(high & bit != 0)]
    }

    pub(super) fn has_finished_key(&self) -> bool {
        self.head == self.queues[0].len
    }

    /// Goes on to the next key, and says whether anything waits for it or the one after.
    #[inline(always)]
    pub(super) fn turn_over(&mut self) -> bool {
        (self.queues[0].len, self.head) = (0, 0);
        self.key += 1;
        self.queues.swap(0, 1);
        self.queues.swap(1, 2);
        self.queues[0].len + self.queues[1].len > 0
    }

    /// Gives the current key to one cell. Its way in is noted now, since a win is never visited.
    pub(super) fn offer(&mut self, layer: u32, (board, cells): (usize, u64), way: Direction) {
        let ways = &mut self.ways[layer as usize * self.boards.len + board];
        *ways = blend(cells, ways_of(way as u8), *ways);
        let queue = &mut self.queues[0];
        queue.make_room();
        queue.slots[queue.len] =
            Patch { cells, ways: ways_of(way as u8), board: board as u32, layer };
        queue.len += 1;
    }

    /// Offers the steps into walls that a visit left out, since their layer was yet to be known.
    pub(super) fn break_walls(&mut self, from: Patch, passages: &Passages) {
        let (board, layer) = (from.board as usize, self.through_wall[from.layer as usize]);
        let mut offers = Offers::to(&mut self.queues, self.boards);
        let steps = (&passages.into_walls[board], &passages.all[board]);
        offers.steps::<true>(Patch { layer, ..from }, steps, &self.seen);
        let lens = offers.lens;
        [self.queues[0].len, self.queues[2].len] = lens;
    }

    /// Visits some patches of the current key. It stops at one that the model has a say in, and gives
    /// the cells that this gained.
    #[inline(always)]
    pub(super) fn advance(&mut self, passages: &Passages) -> Option<Patch> {
        let Self { boards, seen, ways, through_wall, queues, .. } = self;
        let (all, into_walls, seen) = (&passages.all[..], &passages.into_walls[..], &mut seen[..]);
        let (mut offers, mut head, mut question) = (Offers::to(queues, *boards), self.head, None);
        let (mut reached, last) = (0, head + BURST);
        while head < offers.lens[0].min(last) {
            let patch = offers.now[head];
            head += 1;
            let board = patch.board as usize;
            let place = patch.layer as usize * boards.len + board;
            let (unseen, passage) = (!seen[place], &all[board]);
            let seeds = patch.cells & unseen;
            if seeds == 0 {
                continue;
            }
            let [across, along] = passage.heading;
            let cells = close(passage, seeds, unseen);
            seen[place] = !unseen | cells;
            reached += cells.count_ones() as usize;
            let came_across = step(cells, &passage.onto_floor, across);
            let closed = blend(came_across, ways_of(across), ways_of(along));
            ways[place] = blend(cells, blend(seeds, patch.ways, closed), ways[place]);
            let gained = Patch { cells, ..patch };
            offers.steps::<false>(gained, (&passage.onto_floor, passage), seen);
            let mut is_asked = cells & passage.watched != 0;
            if let Some(steps) = into_walls.get(board) {
                match through_wall[patch.layer as usize] {
                    BARRED => {}
                    UNASKED => is_asked = true,
                    layer => {
                        offers.steps::<true>(Patch { layer, ..gained }, (steps, passage), seen)
                    }
                }
            }
            if is_asked {
                question = Some(gained);
                break;
            }
        }
        let lens = offers.lens;
        [self.queues[0].len, self.queues[2].len] = lens;
        (self.visits, self.reached) = (self.visits + head - self.head, self.reached + reached);
        self.head = head;
        question
    }
}

/// The queues of the free steps, and of those that add 2 to the key.
struct Offers<'a> {
    now: &'a mut [Patch],
    later: &'a mut [Patch],
    lens: [usize; 2],
    boards: Boards,
}

impl<'a> Offers<'a> {
    #[inline(always)]
    fn to([now, _, later]: &'a mut [Queue; 3], boards: Boards) -> Self {
        now.make_room();
        later.make_room();
        Self { lens: [now.len, later.len], now: &mut now.slots, later: &mut later.slots, boards }
    }

    /// Offers where these steps lead from a patch, in its layer. Free steps within the bitboard have
    /// been taken, unless they go `INTO_WALLS`.
    #[inline(always)]
    fn steps<const INTO_WALLS: bool>(
        &mut self,
        from: Patch,
        (steps, passage): (&Steps, &Passage),
        seen: &[u64],
    ) {
        let (board, first) = (from.board as usize, from.layer as usize * self.boards.len);
        for is_free in [true, false] {
            if INTO_WALLS || !is_free {
                let [across, along] =
                    passage.heading.map(|way| if is_free { way } else { way ^ 2 });
                let sideways = step(from.cells, steps, across);
                let cells = (sideways | step(from.cells, steps, along)) & !seen[first + board];
                let ways = blend(sideways, ways_of(across), ways_of(along));
                self.push(Patch { cells, ways, ..from }, is_free);
            }
        }
        self.cross(from, (steps, passage), seen, Direction::East);
        self.cross(from, (steps, passage), seen, Direction::South);
        self.cross(from, (steps, passage), seen, Direction::West);
        self.cross(from, (steps, passage), seen, Direction::North);
    }

    #[inline(always)]
    fn cross(
        &mut self,
        from: Patch,
        (steps, passage): (&Steps, &Passage),
        seen: &[u64],
        way: Direction,
    ) {
        let board = self.boards.beside(from.board as usize, way);
        let unseen = !seen[from.layer as usize * self.boards.len + board];
        let cells = spill(from.cells & steps[way as usize], way) & unseen;
        let patch = Patch { cells, ways: ways_of(way as u8), board: board as u32, ..from };
        self.push(patch, passage.free_crossings[way as usize]);
    }

    #[inline(always)]
    fn push(&mut self, patch: Patch, is_free: bool) {
        let [now, later] = &mut self.lens;
        *select_unpredictable(is_free, &mut self.now[*now], &mut self.later[*later]) = patch;
        *now += usize::from((patch.cells != 0) & is_free);
        *later += usize::from((patch.cells != 0) & !is_free);
    }
}

/// Where one of these steps leads from `cells`, within the bitboard.
#[inline(always)]
fn step(cells: u64, steps: &Steps, way: u8) -> u64 {
    let way = usize::from(way % 4);
    (cells & (steps[way] & INNER[way])).rotate_left(TURNS[way])
}

/// All of `open` that free steps from `seeds` reach within the bitboard.
#[inline(always)]
fn close(passage: &Passage, seeds: u64, open: u64) -> u64 {
    let ([across, along], steps) = (passage.heading, &passage.onto_floor);
    let mut cells = seeds;
    loop {
        // Several steps to a test: the test is a branch that is hard to predict.
        let mut before = cells;
        for _ in 0..4 {
            before = cells;
            cells |= (step(cells, steps, across) | step(cells, steps, along)) & open;
        }
        if cells == before {
            return cells;
        }
    }
}

#[inline(always)]
fn ways_of(way: u8) -> [u64; 2] {
    [u64::from(way & 1).wrapping_neg(), u64::from(way >> 1).wrapping_neg()]
}

/// The first ways for these cells, and the second for the rest.
#[inline(always)]
fn blend(cells: u64, first: [u64; 2], second: [u64; 2]) -> [u64; 2] {
    [first[0] & cells | second[0] & !cells, first[1] & cells | second[1] & !cells]
}
