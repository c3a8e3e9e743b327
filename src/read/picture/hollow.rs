//! Fills in walls that are drawn in outline.

use super::blobs::{Blob, Blobs, Touch};
use super::shape::{Gauge, Rect};
use crate::error::Error;
use crate::grid::{BitPlane, Pos};

/// Larger pictures are not searched, since that would take as long as the rest of the reading.
const MAX_PIXELS: usize = 1 << 25;

/// Outlines have a narrow, shut-in space on one side and a wide one on the other, nearly all along.
/// A space with one of the `ends` in it is a pipe to follow, and no wall. True if any was filled.
pub(super) fn fill(
    ink: &mut BitPlane,
    ends: impl Iterator<Item = [u32; 2]>,
) -> Result<bool, Error> {
    let whole = Rect::whole(ink);
    if whole.area() > MAX_PIXELS || Gauge::of(ink, whole).corridor() < 2 {
        return Ok(false);
    }
    let paper = ink.inverted();
    let spaces = Blobs::find(&paper, Touch::Sides)?;
    let Some(floor) = spaces.list.iter().max_by_key(|space| space.area) else { return Ok(false) };
    let is_shut_in = |space: &Blob| {
        whole.max.iter().zip(space.rect.max).all(|(&edge, own)| own < edge)
            && !space.rect.min.contains(&0)
    };
    let breadth = |space: &Blob| space.area as f32 / space.runs as f32;
    let is_hollow = |space: &Blob| is_shut_in(space) && breadth(space) < 0.75 * breadth(floor);
    let hollows = spaces.paint(|_, space| is_hollow(space));
    let winding = spaces.list.iter().filter(|space| is_hollow(space) && space.intricacy() > 0);
    let (lines, inner) = (ink.run_count(), winding.map(|space| space.runs).sum::<usize>());
    if inner * 10 < lines * 3 || floor.runs * 10 < lines * 3 {
        return Ok(false);
    }
    let filled = ink.clone().with(&hollows);
    let Some(rect) = Rect::around(ink) else { return Ok(false) };
    let (hollow, corridor) =
        (Gauge::of(&hollows, rect).wall(), Gauge::of(&filled, rect).corridor());
    let mut ends = ends.map(|[x, y]| Pos::new(y as usize, x as usize));
    // Filling an outline joins its two strokes, and filling half of a maze leaves the rest as it is.
    let is_outline = hollow * 4 < corridor * 3 && filled.run_count() * 10 < lines * 6;
    if !is_outline || ends.any(|at| hollows.get(at)) {
        return Ok(false);
    }
    *ink = filled;
    Ok(true)
}
