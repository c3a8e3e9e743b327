//! Caves: noise smoothed by a cellular automaton, with tunnels to join the hollows.

use super::dice::Dice;
use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos};
use crate::progress::Progress;

const HOLLOW_AT_FIRST: f64 = 0.54;
const SMOOTHINGS: u64 = 4;

/// One connected cave inside a wall, open at the top left and bottom right.
pub(super) fn dig(
    rows: usize,
    cols: usize,
    dice: &mut Dice,
    progress: &Progress,
) -> Result<BitPlane, Error> {
    let inside = |at: Pos| (1..rows - 1).contains(&at.row) && (1..cols - 1).contains(&at.col);
    progress.begin(SMOOTHINGS + 1);
    let mut floor = BitPlane::from_fn(rows, cols, |at| inside(at) && dice.chance(HOLLOW_AT_FIRST));
    for _ in 0..SMOOTHINGS {
        progress.advance(1)?;
        floor = BitPlane::from_fn(rows, cols, |at| {
            let around = Direction::ALL.iter().filter(|&&side| floor.get(at.moved(side, 1)));
            inside(at) && around.count() + usize::from(floor.get(at)) >= 5
        });
    }
    floor.set(Pos::new(1, 1), true);
    floor.set(Pos::new(rows - 2, cols - 2), true);

    // All floor that comes earlier in reading order is joined already, so a tunnel that heads up
    // and left must meet it.
    let mut joined = BitPlane::empty(rows, cols);
    for hollow in floor.clone().ones() {
        if joined.get(hollow) {
            continue;
        }
        progress.check()?;
        let mut at = hollow;
        while !joined.get(at) {
            floor.set(at, true);
            let ways = [Direction::North, Direction::West].map(|side| at.moved(side, 1));
            let Some(next) = dice.among(ways.into_iter().filter(|&next| inside(next))) else {
                break;
            };
            at = next;
        }
        joined.set(hollow, true);
        let mut pending = vec![hollow];
        while let Some(at) = pending.pop() {
            for next in Direction::STRAIGHT.map(|side| at.moved(side, 1)) {
                if floor.get(next) && !joined.get(next) {
                    joined.set(next, true);
                    pending.push(next);
                }
            }
        }
    }
    Ok(floor)
}
