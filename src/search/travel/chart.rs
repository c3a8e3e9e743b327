//! A maze as one mover sees it, with room for a search's marks. It is drawn a block at a time as
//! searches come near, and kept.

use std::ops::Range;

use super::length::Length;
use crate::error::Error;
use crate::grid::{Direction, Pos, memory};
use crate::maze::{Cell, Maze, Mover, Needs};

/// A diagonal step may brush past the cell.
pub(super) const CLEAR: u8 = 1;
pub(super) const TARGET: u8 = 2;
/// The cell holds something that a search must look at before it goes on.
pub(super) const EVENTFUL: u8 = 4;
/// The search has gone on from the cell, and not found a cheaper way to it since.
pub(super) const EXPANDED: u8 = 8;
const NO_ENTRY: u8 = 0xf0;

/// The flags that bar a step this way into a cell. Only straight steps enter a one-way cell.
#[inline(always)]
pub(super) fn barring(direction: Option<Direction>) -> u8 {
    match direction {
        Some(direction) if !direction.is_diagonal() => 0x10 << direction as u8,
        _ => NO_ENTRY,
    }
}

/// All zeros is a wall: no way can better a length of 0.
#[derive(Clone, Copy, Debug, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Node<L> {
    pub length: L,
    pub price: u16,
    /// How the cell was entered, or 0 until it is reached.
    pub entry: u8,
    pub flags: u8,
}

impl<L: Length> Node<L> {
    pub(super) fn wall() -> Self {
        bytemuck::Zeroable::zeroed()
    }

    fn open(price: u16, flags: u8) -> Self {
        Self { length: L::UNREACHED, price, entry: 0, flags }
    }

    #[inline]
    pub(super) fn is_open(self) -> bool {
        self.length.get() != 0 || self.entry != 0
    }
}

const BLOCK_ROWS: usize = 32;
const BLOCK_COLS: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Block {
    Blank,
    Drawn,
    /// The eight around it are drawn too.
    Surrounded,
}

/// Where a chart keeps each cell: row by row, inside a rim of walls.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub stride: usize,
    pub len: usize,
}

impl Frame {
    pub(super) fn of(maze: &Maze) -> Self {
        let stride = maze.cols() + 1;
        Self { stride, len: (maze.rows() + 2) * stride + 1 }
    }

    #[inline(always)]
    pub(super) fn index(self, at: Pos) -> usize {
        (at.row + 1) * self.stride + at.col + 1
    }
}

#[derive(Clone, Debug)]
pub(super) struct Chart<L> {
    /// `None` for the level's own player.
    pub mover: Option<Mover>,
    pub frame: Frame,
    /// What lies in a blank block means nothing.
    pub nodes: Vec<Node<L>>,
    pub blocks: Blocks,
    /// Scratch memory for fitting a large mover.
    sides: Vec<u32>,
}

#[derive(Clone, Debug)]
pub(super) struct Blocks {
    states: Vec<Block>,
    across: usize,
}

impl Blocks {
    #[inline(always)]
    fn index(&self, at: Pos) -> usize {
        at.row / BLOCK_ROWS * self.across + at.col / BLOCK_COLS
    }

    #[inline(always)]
    pub(super) fn is_surrounded(&self, at: Pos) -> bool {
        self.states[self.index(at)] == Block::Surrounded
    }

    #[inline]
    pub(super) fn is_drawn(&self, at: Pos) -> bool {
        self.states[self.index(at)] != Block::Blank
    }
}

impl<L: Length> Chart<L> {
    pub(super) fn new(maze: &Maze, mover: Option<&Mover>) -> Result<Self, Error> {
        let (frame, across) = (Frame::of(maze), maze.cols().div_ceil(BLOCK_COLS));
        let states = vec![Block::Blank; across * maze.rows().div_ceil(BLOCK_ROWS)];
        let (nodes, blocks) = (memory::zeroed(frame.len)?, Blocks { states, across });
        Ok(Self { mover: mover.cloned(), frame, nodes, blocks, sides: Vec::new() })
    }

    /// Blanks the chart, and gives its memory to another mover.
    pub(super) fn hand_to(&mut self, mover: Option<&Mover>) {
        self.mover = mover.cloned();
        self.blocks.states.fill(Block::Blank);
    }

    /// The side of the mover's square.
    #[inline]
    pub(super) fn size(&self, maze: &Maze) -> usize {
        match &self.mover {
            Some(mover) => mover.side() as usize,
            None if maze.needs().contains(Needs::SIZE) => maze.rules().size as usize,
            None => 1,
        }
    }

    /// The node of a cell, which is drawn first if need be.
    #[inline]
    pub(super) fn node(&mut self, maze: &Maze, at: Pos) -> &mut Node<L> {
        if !self.blocks.is_drawn(at) {
            self.draw_block(maze, at);
        }
        &mut self.nodes[self.frame.index(at)]
    }

    /// Makes a wall of a cell, and gives its place with what was there.
    #[inline]
    pub(super) fn wall_up(&mut self, maze: &Maze, at: Pos) -> (usize, Node<L>) {
        (self.frame.index(at), std::mem::replace(self.node(maze, at), Node::wall()))
    }

    /// Reads the ground around near ends of a large chart. These reads wait for memory side by side,
    /// where a search's would wait one after another.
    #[inline]
    pub(super) fn prefetch(&self, start: Pos, target: Pos) {
        const NEAR: usize = 24;
        const CACHED_BYTES: usize = 4 << 20;
        let (rows, cols) = start.gaps(target);
        if rows + cols > NEAR || size_of_val(&self.nodes[..]) < CACHED_BYTES {
            return;
        }
        let corner =
            self.frame.index(Pos::new(start.row.min(target.row), start.col.min(target.col)));
        let (first, mut flags) = (corner - self.frame.stride - 1, 0);
        for line in self.nodes[first..].chunks(self.frame.stride).take(rows + 3) {
            for col in (0..cols + 2).step_by(64 / size_of::<Node<L>>()).chain([cols + 2]) {
                flags |= line.get(col).map_or(0, |node| node.flags);
            }
        }
        std::hint::black_box(flags);
    }

    /// The node of a cell that is known to be drawn.
    #[inline]
    pub(super) fn drawn(&self, at: Pos) -> Node<L> {
        self.nodes[self.frame.index(at)]
    }

    /// Draws all that is next to the block of `at`.
    pub(super) fn surround(&mut self, maze: &Maze, at: Pos) {
        for row in [at.row.saturating_sub(BLOCK_ROWS), at.row, at.row + BLOCK_ROWS] {
            for col in [at.col.saturating_sub(BLOCK_COLS), at.col, at.col + BLOCK_COLS] {
                self.node(maze, Pos::new(row.min(maze.rows() - 1), col.min(maze.cols() - 1)));
            }
        }
        let index = self.blocks.index(at);
        self.blocks.states[index] = Block::Surrounded;
    }

    #[cfg(feature = "cli")]
    pub(super) fn draw_all(&mut self, maze: &Maze) {
        memory::ask_for_huge_pages(&mut self.nodes);
        self.draw(maze, 0..maze.rows(), 0..maze.cols());
        self.blocks.states.fill(Block::Surrounded);
    }

    #[inline(never)]
    fn draw_block(&mut self, maze: &Maze, at: Pos) {
        let (top, left) = (at.row - at.row % BLOCK_ROWS, at.col - at.col % BLOCK_COLS);
        let rows = top..maze.rows().min(top + BLOCK_ROWS);
        self.draw(maze, rows, left..maze.cols().min(left + BLOCK_COLS));
        let index = self.blocks.index(at);
        self.blocks.states[index] = Block::Drawn;
    }

    /// The places from which the mover's square covers a cell.
    #[inline]
    pub(super) fn covering(&self, maze: &Maze, at: Pos) -> (Range<usize>, Range<usize>) {
        let reach = self.size(maze) - 1;
        let above = if reach == 0 { 0 } else { reach.min(at.row % maze.floor_height()) };
        (at.row - above..at.row + 1, at.col.saturating_sub(reach)..at.col + 1)
    }

    /// Takes in an edit of the maze.
    pub(super) fn redraw(&mut self, maze: &Maze, at: Pos) {
        let (rows, cols) = self.covering(maze, at);
        self.draw(maze, rows, cols);
    }

    fn draw(&mut self, maze: &Maze, rows: Range<usize>, cols: Range<usize>) {
        let (size, Self { mover, frame, nodes, sides, .. }) = (self.size(maze), self);
        let (mover, costs) = (mover.as_ref(), maze.costs());
        let node = |at: Pos| {
            let cost = costs.map_or(1, |costs| costs[maze.index(at)]);
            let ground = maze.is_floor(at).then_some(cost);
            let price = mover.map_or(ground, |mover| mover.price(ground));
            let flags = maze.feature(at).map_or(Some(CLEAR), |cell| flags_of(cell, mover));
            price.zip(flags).map_or(Node::<L>::wall(), |(price, flags)| Node::open(price, flags))
        };
        let has_fences = maze.fences().is_some() && is_regular(maze.needs());
        for row in rows.clone() {
            let line = &mut nodes[frame.index(Pos::new(row, cols.start))..];
            for (slot, at) in line.iter_mut().zip(cols.clone().map(|col| Pos::new(row, col))) {
                *slot = node(at);
                for way in Direction::STRAIGHT.into_iter().filter(|_| has_fences) {
                    let is_fenced = maze.has_wall_between(at.moved(way.opposite(), 1), at);
                    slot.flags |= if is_fenced { barring(Some(way)) } else { 0 };
                }
            }
        }
        if size > 1 {
            let wall_up = |at| nodes[frame.index(at)] = Node::wall();
            maze.each_too_tight(rows, cols, size, sides, |at| node(at).is_open(), wall_up);
        }
    }
}

/// Whether the chart's flags say all there is to say about a step: on one flat floor of squares,
/// where no diagonal passes walls between cells.
#[inline]
pub(super) fn is_regular(needs: Needs) -> bool {
    !(needs.intersects(Needs::TOPOLOGIES)
        || needs.contains(Needs::FENCES) && needs.intersects(Needs::DIAGONALS))
}

/// `None` where a feature is a wall to the mover.
fn flags_of(feature: &Cell, mover: Option<&Mover>) -> Option<u8> {
    let mut flags = if feature.is_corner() { 0 } else { CLEAR };
    for piece in feature.parts() {
        flags |= match (piece, mover) {
            (Cell::OneWay(arrow), _) => NO_ENTRY ^ barring(Some(*arrow)),
            (Cell::Cost(_) | Cell::Stairs, _) => 0,
            (Cell::Portal(_) | Cell::Hub(_), _) | (_, None) => EVENTFUL,
            (Cell::Door(name), Some(mover)) if !mover.has_key(name) => return None,
            (Cell::Gate(_) | Cell::Box, Some(_)) => return None,
            _ => 0,
        };
    }
    Some(flags)
}
