use std::hint::select_unpredictable;

use crate::grid::{Direction, Pos};

/// How a walk gets from one cell to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Step(Direction),
    /// Through a portal, a hub or a warp.
    Jump,
    /// A step to a cell that is not drawn next to the last: a leap, or round an edge.
    Leap,
    /// To the same place on another floor.
    Climb,
    Wait,
}

/// The shape of a route, packed as runs of like moves. It knows nothing of the maze.
#[derive(Clone, Debug, Default)]
pub(crate) struct Walk {
    start: Pos,
    end: Pos,
    runs: Vec<Run>,
    /// Where each move that is no step ends, in order.
    landings: Vec<Pos>,
    steps: usize,
    diagonal_steps: usize,
}

/// A direction (or from 8, one of `OTHERS`) in the low four bits, and a length above them.
#[derive(Clone, Copy, Debug)]
struct Run(u16);

impl Run {
    const JUMP: Self = Self(1 << 4 | 8);
    const OTHERS: [Move; 4] = [Move::Jump, Move::Leap, Move::Climb, Move::Wait];
    const MAX_LEN: usize = (u16::MAX >> 4) as usize;

    #[inline]
    fn new(direction: Direction, len: usize) -> Self {
        Self((len as u16) << 4 | direction as u16)
    }

    #[inline]
    fn way(self) -> Move {
        let code = usize::from(self.0 & 15);
        Direction::ALL.get(code).map_or(Self::OTHERS[code % 4], |&way| Move::Step(way))
    }

    #[inline]
    fn len(self) -> usize {
        usize::from(self.0 >> 4)
    }
}

impl Walk {
    pub(crate) fn new(start: Pos) -> Self {
        Self { start, end: start, ..Self::default() }
    }

    /// The walk through these cells; a move to a cell that is no neighbour is a jump.
    pub(crate) fn through(start: Pos, cells: impl IntoIterator<Item = Pos>) -> Self {
        let mut walk = Self::new(start);
        for cell in cells {
            match Direction::between(walk.end, cell) {
                Some(direction) => walk.push_run(direction, 1),
                None => walk.push_jump(cell),
            }
        }
        walk
    }

    /// Empties the walk and keeps its memory.
    #[inline]
    pub(crate) fn restart(&mut self, start: Pos) {
        self.runs.clear();
        self.landings.clear();
        (self.start, self.end, self.steps, self.diagonal_steps) = (start, start, 0, 0);
    }

    #[inline]
    pub(crate) fn push_run(&mut self, direction: Direction, mut len: usize) {
        self.end = self.end.moved(direction, len);
        self.steps += len;
        self.diagonal_steps += if direction.is_diagonal() { len } else { 0 };
        if let Some(&last) = self.runs.last()
            && last.way() == Move::Step(direction)
        {
            len += last.len();
            self.runs.pop();
        }
        while len > 0 {
            let part = len.min(Run::MAX_LEN);
            self.runs.push(Run::new(direction, part));
            len -= part;
        }
    }

    /// Adds `stride` steps in each direction. A maze turns at random, so this merges runs without
    /// branching.
    #[inline]
    pub(crate) fn push_steps(
        &mut self,
        mut directions: impl Iterator<Item = Direction>,
        stride: usize,
    ) {
        // Short enough that no run outgrows its length field.
        const BATCH: usize = 256;
        debug_assert!(BATCH * stride <= Run::MAX_LEN);
        loop {
            let first = self.runs.len();
            let room = directions.size_hint().1.map_or(BATCH, |most| most.min(BATCH));
            self.runs.resize(first + room, Run::JUMP);
            let (batch, mut end) = (&mut self.runs[first..], self.end);
            let (mut run, mut runs, mut taken, mut diagonals) = (Run::JUMP, 0, 0, 0);
            for direction in directions.by_ref().take(room) {
                let extends = run.0 & 15 == direction as u16;
                run.0 =
                    select_unpredictable(extends, run.0, direction as u16) + ((stride as u16) << 4);
                runs += usize::from(!extends);
                batch[runs - 1] = run;
                end = end.moved(direction, stride);
                (taken, diagonals) = (taken + 1, diagonals + usize::from(direction.is_diagonal()));
            }
            self.runs.truncate(first + runs);
            (self.end, self.steps) = (end, self.steps + taken * stride);
            self.diagonal_steps += diagonals * stride;
            if taken < BATCH {
                return;
            }
        }
    }

    pub(crate) fn push_jump(&mut self, landing: Pos) {
        self.push(Move::Jump, landing);
    }

    /// Adds one move that is known to end at `to`.
    pub(crate) fn push(&mut self, way: Move, to: Pos) {
        match way {
            Move::Step(direction) => self.push_run(direction, 1),
            _ => {
                let other = Run::OTHERS.iter().take_while(|&&other| other != way).count();
                self.runs.push(Run(Run::JUMP.0 + other as u16));
                self.landings.push(to);
                (self.end, self.steps) = (to, self.steps + 1);
            }
        }
    }

    /// Goes to `to` as if nothing were in the way: diagonally first, then straight.
    #[inline]
    pub(crate) fn extend_to(&mut self, to: Pos) {
        while let Some(direction) = Direction::toward(self.end, to) {
            let (rows, cols) = self.end.gaps(to);
            self.push_run(
                direction,
                if direction.is_diagonal() { rows.min(cols) } else { rows + cols },
            );
        }
    }

    /// Goes to each point in turn as if nothing were in the way: diagonally first, or without
    /// diagonals along the column first. No branch depends on the turns, which nothing could predict.
    pub(crate) fn extend_through(
        &mut self,
        points: impl ExactSizeIterator<Item = Pos>,
        diagonal: bool,
    ) {
        use Direction::*;
        let mut used = self.runs.len();
        self.runs.resize(used + 2 * points.len(), Run(0));
        let (mut from, mut steps, mut first_steps) = (self.end, 0, 0);
        for to in points {
            let (rows, cols) = from.gaps(to);
            let (up, left) = (usize::from(to.row < from.row), usize::from(to.col < from.col));
            let legs = if diagonal {
                let slant = [SouthEast, SouthWest, NorthEast, NorthWest][2 * up + left];
                let rest = select_unpredictable(rows > cols, 1 + 2 * up, 2 * left);
                [(slant, rows.min(cols)), (Direction::STRAIGHT[rest], rows.abs_diff(cols))]
            } else {
                [([South, North][up], rows), ([East, West][left], cols)]
            };
            for (direction, mut len) in legs {
                while len > Run::MAX_LEN {
                    self.runs.push(Run(0));
                    self.runs[used] = Run::new(direction, Run::MAX_LEN);
                    (used, len) = (used + 1, len - Run::MAX_LEN);
                }
                self.runs[used] = Run::new(direction, len);
                used += usize::from(len > 0);
            }
            (from, steps, first_steps) =
                (to, steps + legs[0].1 + legs[1].1, first_steps + legs[0].1);
        }
        self.runs.truncate(used);
        self.end = from;
        self.steps += steps;
        self.diagonal_steps += if diagonal { first_steps } else { 0 };
    }

    /// Continues with a walk that starts where this one ends.
    pub(crate) fn append(&mut self, other: &Self) {
        debug_assert_eq!(self.end, other.start);
        self.runs.extend_from_slice(&other.runs);
        self.landings.extend_from_slice(&other.landings);
        self.end = other.end;
        self.steps += other.steps;
        self.diagonal_steps += other.diagonal_steps;
    }

    pub(crate) fn reverse(&mut self) {
        if !self.landings.is_empty() {
            let mut from = self.start;
            let take_offs = self.runs().filter_map(|(way, _, to)| {
                let take_off = std::mem::replace(&mut from, to);
                (!matches!(way, Move::Step(_))).then_some(take_off)
            });
            self.landings = take_offs.collect();
            self.landings.reverse();
        }
        self.runs.reverse();
        for run in &mut self.runs {
            // Opposite directions differ in bit 1, and a jump stays a jump.
            run.0 ^= if run.0 & 8 == 0 { 2 } else { 0 };
        }
        (self.start, self.end) = (self.end, self.start);
    }

    #[inline]
    pub(crate) fn start(&self) -> Pos {
        self.start
    }

    #[inline]
    pub(crate) fn end(&self) -> Pos {
        self.end
    }

    #[inline]
    pub(crate) fn steps(&self) -> usize {
        self.steps
    }

    #[inline]
    pub(crate) fn diagonal_steps(&self) -> usize {
        self.diagonal_steps
    }

    /// Each run's move, length and last cell. Neighbouring runs may have the same move.
    #[inline]
    pub(crate) fn runs(&self) -> impl Iterator<Item = (Move, usize, Pos)> + Clone {
        let (mut at, mut jumps) = (self.start, 0);
        self.runs.iter().map(move |run| {
            at = match run.way() {
                Move::Step(direction) => at.moved(direction, run.len()),
                _ => {
                    jumps += 1;
                    self.landings[jumps - 1]
                }
            };
            (run.way(), run.len(), at)
        })
    }

    /// Each single move, with the cell it enters.
    #[inline]
    pub(crate) fn moves(&self) -> impl Iterator<Item = (Move, Pos)> + Clone {
        self.runs().flat_map(|(way, len, last)| {
            (0..len).rev().map(move |short| match way {
                Move::Step(direction) => (way, last.moved(direction.opposite(), short)),
                _ => (way, last),
            })
        })
    }

    /// Every cell, both ends included.
    #[inline]
    pub(crate) fn cells(&self) -> impl Iterator<Item = Pos> + Clone {
        std::iter::once(self.start).chain(self.moves().map(|(_, at)| at))
    }
}

impl PartialEq for Walk {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start && self.moves().eq(other.moves())
    }
}

impl Eq for Walk {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_runs_and_jumps_survive_reversing() {
        let mut walk = Walk::new(Pos::new(1, 0));
        walk.extend_to(Pos::new(3, 10_000));
        walk.push_jump(Pos::new(7, 7));
        walk.push_run(Direction::North, 2);
        walk.push_jump(Pos::new(0, 0));
        let mut cells: Vec<Pos> = walk.cells().collect();
        assert_eq!((cells.len(), walk.steps(), walk.diagonal_steps()), (10_005, 10_004, 2));
        assert_eq!(cells[2], Pos::new(3, 2));
        assert_eq!(Walk::through(cells[0], cells[1..].iter().copied()), walk);

        walk.reverse();
        cells.reverse();
        assert!(walk.cells().eq(cells));
    }
}
