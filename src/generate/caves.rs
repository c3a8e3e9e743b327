//! Noise, and caves, which are noise smoothed by a cellular automaton. Tunnels join the hollows.

use super::dice::Dice;
use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos};
use crate::progress::Progress;

/// The chance that a cell is floor at first, and how often it is smoothed.
pub(super) const CAVES: (f64, u64) = (0.54, 4);

/// One connected cave inside a wall, open at the top left and bottom right.
pub(super) fn dig(
    rows: usize,
    cols: usize,
    (hollow, smoothings): (f64, u64),
    dice: &mut Dice,
    progress: &Progress,
) -> Result<BitPlane, Error> {
    let inside = |at: Pos| (1..rows - 1).contains(&at.row) && (1..cols - 1).contains(&at.col);
    progress.begin(smoothings + 1);
    let mut floor = BitPlane::from_fn(rows, cols, |at| inside(at) && dice.chance(hollow));
    for _ in 0..smoothings {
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
