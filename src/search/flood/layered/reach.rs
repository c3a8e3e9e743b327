//! Where a player could get to with every door open. No order matters, so a visit fills all it can.

use super::passages::{Passages, Steps};
use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos, memory};
use crate::maze::Model;
use crate::progress::Progress;
use crate::search::flood::bitboard::{Boards, shift, spill};
use crate::search::members;

/// How many bitboards are visited between looks at the progress.
const STRIDE: usize = 1 << 12;

/// The cells that some walk from these gets to, whatever their doors ask for.
pub(crate) fn reach(model: &Model, from: &[Pos], progress: &Progress) -> Result<BitPlane, Error> {
    let (maze, passages) = (model.maze(), Passages::of_ground(model)?);
    let boards = passages.boards;
    let mut seen: Vec<u64> = memory::zeroed(boards.len)?;
    let starts = from.iter().filter(|&&at| !maze.is_solid(at));
    let mut waiting = Vec::from_iter(starts.map(|&at| boards.locate(at)));
    // The walls that one more break would enter, and the bitboards that have any.
    let mut walls: Vec<u64> = memory::zeroed(passages.into_walls.len())?;
    let (mut walled, mut visits) = (Vec::new(), 0);
    progress.begin(4 * boards.len as u64);
    for breaks in (0..=maze.rules().breaks).rev() {
        while let Some((board, seeds)) = waiting.pop() {
            let (passage, unseen) = (&passages.all[board], !seen[board]);
            let (mut cells, mut before) = (seeds & unseen, 0);
            while cells != before {
                before = cells;
                cells |= within(cells, &passage.onto_floor) & unseen;
                cells |= within(cells, &passage.onto_floor) & unseen;
            }
            seen[board] |= cells;
            cross((board, cells), &passage.onto_floor, &seen, boards, |patch| waiting.push(patch));
            for bit in members(cells & passage.watched) {
                let landings = model.jumps(boards.node(board, 1 << bit));
                waiting.extend(landings.map(|landing| boards.locate(landing)));
            }
            if let Some(steps) = passages.into_walls.get(board).filter(|_| breaks > 0) {
                let mut note = |(board, cells): (usize, u64)| {
                    walled.extend((walls[board] == 0 && cells != 0).then_some(board));
                    walls[board] |= cells;
                };
                note((board, within(cells, steps) & !seen[board]));
                cross((board, cells), steps, &seen, boards, note);
            }
            visits += 1;
            if visits % STRIDE == 0 {
                progress.advance(STRIDE as u64)?;
            }
        }
        waiting.extend(walled.drain(..).map(|board| (board, std::mem::take(&mut walls[board]))));
        if waiting.is_empty() {
            break;
        }
    }
    Ok(plane_of(&seen, boards, maze.rows(), maze.cols()))
}

#[inline(always)]
fn within(cells: u64, steps: &Steps) -> u64 {
    let ways = Direction::STRAIGHT.into_iter().zip(steps);
    ways.fold(0, |all, (way, steps)| all | shift(cells & steps, way))
}

/// Shows `visit` the unseen cells of other bitboards that these steps lead to.
#[inline(always)]
fn cross(
    (board, cells): (usize, u64),
    steps: &Steps,
    seen: &[u64],
    boards: Boards,
    mut visit: impl FnMut((usize, u64)),
) {
    for (way, steps) in Direction::STRAIGHT.into_iter().zip(steps) {
        let beside = boards.beside(board, way);
        let entered = spill(cells & steps, way) & !seen[beside];
        if entered != 0 {
            visit((beside, entered));
        }
    }
}

fn plane_of(bitboards: &[u64], boards: Boards, rows: usize, cols: usize) -> BitPlane {
    let mut plane = BitPlane::empty(rows, cols);
    for row in 0..rows {
        let (first, _) = boards.locate(Pos::new(row, 0));
        let band = &bitboards[first..][..boards.stride - 1];
        for (word, eight) in plane.row_mut(row).iter_mut().zip(band.chunks(8)) {
            let own_row = |&bitboard: &u64| bitboard >> (row % 8 * 8) & 0xff;
            *word = eight.iter().map(own_row).rfold(0, |word, byte| word << 8 | byte);
        }
    }
    plane
}
