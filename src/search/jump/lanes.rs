//! A bit plane kept four times, once turned toward each heading, so that one piece of code looks
//! ahead in any direction with a shift and a count of trailing zeros.
//!
//! Each line of a turned copy is cut into 64-bit windows that start every 32 cells. Any cell thus
//! has an aligned word that shows at least 32 cells ahead of it. The same window of neighbouring
//! lines lies side by side in memory, so a diagonal scan stays in one cache line for eight steps.

use crate::grid::{BitPlane, Pos};

/// How far apart windows start.
pub(crate) const STRIDE: usize = 32;

/// A cell as seen when facing one way. Both coordinates count from the border around the maze.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    /// An index into `Direction::STRAIGHT`, which runs clockwise.
    pub heading: usize,
    /// Grows to the right of the heading.
    pub line: usize,
    /// Grows along the heading.
    pub offset: usize,
}

impl Spot {
    #[inline(always)]
    pub(crate) fn ahead(self, steps: usize) -> Self {
        Self { offset: self.offset + steps, ..self }
    }

    #[inline(always)]
    pub(crate) fn right(self, steps: usize) -> Self {
        Self { line: self.line + steps, ..self }
    }

    #[inline(always)]
    pub(crate) fn left(self, steps: usize) -> Self {
        Self { line: self.line - steps, ..self }
    }
}

/// Where one turned copy lies in memory, and how it maps back to the maze.
#[derive(Clone, Copy, Debug, Default)]
struct Frame {
    first_word: usize,
    lines: usize,
    /// A cell's place in reading order is the wrapping sum of these, times 1, line and offset.
    cell: [usize; 3],
}

/// The cells that stop a scan. The border is among them, so every scan ends.
#[derive(Clone, Debug)]
pub(crate) struct Lanes {
    rows: usize,
    cols: usize,
    frames: [Frame; 4],
    words: Vec<u64>,
}

impl Lanes {
    /// Every cell that is not set in `open` is a stop.
    pub(crate) fn new(open: &BitPlane) -> Self {
        let (rows, cols) = (open.rows(), open.cols());
        let transposed = open.transposed();
        let mut lanes = Self { rows, cols, frames: Default::default(), words: Vec::new() };
        let size = |lines: usize, length: usize| (lines + 2) * (length + 2).div_ceil(STRIDE);
        lanes.words.reserve_exact(2 * (size(rows, cols) + size(cols, rows)));
        lanes.frames = [
            lanes.append(open, false, false),
            lanes.append(&transposed, true, false),
            lanes.append(open, true, true),
            lanes.append(&transposed, false, true),
        ];
        for heading in 0..4 {
            let cell = |line, offset| {
                let at = lanes.pos(Spot { heading, line, offset });
                at.row.wrapping_mul(cols).wrapping_add(at.col)
            };
            let origin = cell(0, 0);
            lanes.frames[heading].cell =
                [origin, cell(1, 0).wrapping_sub(origin), cell(0, 1).wrapping_sub(origin)];
        }
        lanes
    }

    fn append(&mut self, open: &BitPlane, flip_lines: bool, flip_offsets: bool) -> Frame {
        let first_word = self.words.len();
        for start in (0..open.cols() as isize + 2).step_by(STRIDE) {
            self.words.push(!0);
            self.words.extend((0..open.rows()).map(|line| {
                let row = open.row(if flip_lines { open.rows() - 1 - line } else { line });
                match flip_offsets {
                    false => !bits_from(row, start - 1),
                    true => !bits_from(row, open.cols() as isize - start - 63).reverse_bits(),
                }
            }));
            self.words.push(!0);
        }
        Frame { first_word, lines: open.rows() + 2, cell: [0; 3] }
    }

    /// Changes at most eight words.
    pub(crate) fn set(&mut self, at: Pos, is_stop: bool) {
        for spot in self.spots(at) {
            let mut write = |window_of: Spot, bit: usize| {
                let index = self.index(window_of);
                self.words[index] = self.words[index] & !(1 << bit) | u64::from(is_stop) << bit;
            };
            write(spot, spot.offset % STRIDE);
            if let Some(offset) = spot.offset.checked_sub(STRIDE) {
                write(Spot { offset, ..spot }, offset % STRIDE + STRIDE);
            }
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.words)
    }

    /// How many lines inside the border run along a heading.
    pub(crate) fn lines(&self, heading: usize) -> usize {
        self.frames[heading % 4].lines - 2
    }

    /// The cell, facing each of the four ways.
    #[inline(always)]
    pub(crate) fn spots(&self, at: Pos) -> [Spot; 4] {
        let (down, right) = (at.row + 1, at.col + 1);
        let (up, left) = (self.rows - at.row, self.cols - at.col);
        [(0, down, right), (1, left, down), (2, up, left), (3, right, up)]
            .map(|(heading, line, offset)| Spot { heading, line, offset })
    }

    #[inline(always)]
    pub(crate) fn pos(&self, spot: Spot) -> Pos {
        let (line, offset) = (spot.line.wrapping_sub(1), spot.offset.wrapping_sub(1));
        let back = |extent: usize, count: usize| (extent - 1).wrapping_sub(count);
        let (rows, cols) = (self.rows, self.cols);
        let heading = spot.heading % 4;
        Pos::new(
            [line, offset, back(rows, line), back(rows, offset)][heading],
            [offset, back(cols, line), back(cols, offset), line][heading],
        )
    }

    /// The cell's place in reading order.
    #[inline(always)]
    pub(crate) fn cell(&self, spot: Spot) -> usize {
        let [origin, per_line, per_offset] = self.frames[spot.heading % 4].cell;
        origin
            .wrapping_add(spot.line.wrapping_mul(per_line))
            .wrapping_add(spot.offset.wrapping_mul(per_offset))
    }

    #[inline(always)]
    pub(crate) fn turn_right(&self, spot: Spot) -> Spot {
        let heading = (spot.heading + 1) % 4;
        Spot { heading, line: self.frames[heading].lines - 1 - spot.offset, offset: spot.line }
    }

    #[inline(always)]
    pub(crate) fn turn_left(&self, spot: Spot) -> Spot {
        let offset = self.frames[spot.heading % 4].lines - 1 - spot.line;
        Spot { heading: (spot.heading + 3) % 4, line: spot.offset, offset }
    }

    #[inline(always)]
    fn index(&self, spot: Spot) -> usize {
        let frame = &self.frames[spot.heading % 4];
        frame.first_word + spot.offset / STRIDE * frame.lines + spot.line
    }

    /// The stops from this cell on, itself in bit 0. At least 32 more are shown, then zeros.
    #[inline(always)]
    pub(crate) fn view(&self, spot: Spot) -> u64 {
        self.words[self.index(spot)] >> (spot.offset % STRIDE)
    }

    /// The unshifted windows of the line to the left, this line and the line to the right.
    #[inline(always)]
    pub(crate) fn windows(&self, spot: Spot) -> [u64; 3] {
        let index = self.index(spot);
        let words = &self.words[index - 1..index + 2];
        [words[0], words[1], words[2]]
    }

    #[inline(always)]
    pub(crate) fn is_stop(&self, spot: Spot) -> bool {
        self.view(spot) & 1 != 0
    }

    /// The stops in this cell's window, and its jump points: the open cells beside which a wall has
    /// just ended. Bit 0 cannot show one.
    #[inline(always)]
    pub(crate) fn stops_and_jump_points(&self, spot: Spot) -> (u64, u64) {
        let [left, here, right] = self.windows(spot);
        (here, (left << 1 & !left | right << 1 & !right) & !here)
    }

    #[inline]
    pub(crate) fn is_jump_point(&self, spot: Spot) -> bool {
        let behind = Spot { offset: spot.offset - 1, ..spot };
        self.stops_and_jump_points(behind).1 >> (behind.offset % STRIDE) & 2 != 0
    }

    /// Whether a step ahead and to the right meets no stop and brushes past none.
    #[inline(always)]
    pub(crate) fn allows_diagonal(&self, spot: Spot) -> bool {
        let [_, here, right] = self.windows(spot);
        (here >> 1 | right | right >> 1) >> (spot.offset % STRIDE) & 1 == 0
    }

    /// How many steps can be taken before a stop, counting no further than `limit`.
    #[inline(always)]
    pub(crate) fn clearance(&self, spot: Spot, limit: usize) -> usize {
        let mut clear = 0;
        loop {
            let stops = self.view(spot.ahead(clear)) >> 1;
            if stops != 0 {
                return limit.min(clear + stops.trailing_zeros() as usize);
            }
            clear += 63 - (spot.offset + clear) % STRIDE;
            if clear >= limit {
                return limit;
            }
        }
    }
}

/// The 64 bits of a row from `start` on, with zeros for those outside it.
#[inline]
fn bits_from(row: &[u64], start: isize) -> u64 {
    let word = |index: isize| u128::from(row.get(index as usize).copied().unwrap_or(0));
    ((word((start >> 6) + 1) << 64 | word(start >> 6)) >> (start & 63)) as u64
}
