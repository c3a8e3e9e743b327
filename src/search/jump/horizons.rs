//! How far along each line the last jump point lies. In wide corridors and rooms most lines have
//! none, and a diagonal scan can pass them without looking.

use super::lanes::{Lanes, STRIDE, Spot};
use crate::grid::Pos;

/// For each heading and line, an offset that no jump point lies beyond. Edits only ever move it
/// out, which takes constant time and can cost nothing but a needless scan.
#[derive(Clone, Debug)]
pub(super) struct Horizons([Vec<u32>; 4]);

impl Horizons {
    pub(super) fn new(walls: &Lanes) -> Self {
        Self(std::array::from_fn(|heading| {
            let mut horizons = vec![0; walls.lines(heading) + 2];
            for offset in (0..walls.lines(heading + 1)).step_by(STRIDE) {
                for (line, horizon) in (1..=walls.lines(heading)).zip(&mut horizons[1..]) {
                    let (stops, points) =
                        walls.stops_and_jump_points(Spot { heading, line, offset });
                    // No scan arrives at a cell right behind a wall.
                    if let Some(last) = (points & !(stops << 1)).checked_ilog2() {
                        *horizon = offset as u32 + last;
                    }
                }
            }
            horizons
        }))
    }

    /// Makes room for the jump points that a change to this cell can bring about.
    pub(super) fn allow_for(&mut self, walls: &Lanes, changed: Pos) {
        for spot in walls.spots(changed) {
            for horizon in &mut self.0[spot.heading][spot.line - 1..=spot.line + 1] {
                *horizon = (*horizon).max(spot.offset as u32 + 1);
            }
        }
    }

    #[inline(always)]
    pub(super) fn of(&self, heading: usize) -> &[u32] {
        &self.0[heading % 4]
    }
}
