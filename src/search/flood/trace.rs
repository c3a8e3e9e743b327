//! Follows a flood's labels back to where it began.

use super::front::{Front, raised, stamped};
use super::tile::{Tile, Tiling, shift, spill};
use crate::grid::Direction;

/// The steps from the node `bit` of tile `index` to one of the front's sources.
pub(super) fn steps_back<T: Tile>(
    front: &Front,
    tiles: &[T],
    tiling: Tiling,
    (mut index, mut bit): (usize, u64),
) -> impl Iterator<Item = Direction> {
    let mut ways = ways_back(front, tiles, tiling, index);
    std::iter::from_fn(move || {
        let direction = Direction::STRAIGHT[ways.iter().position(|way| way & bit != 0)?];
        if shift(bit, direction) != 0 {
            bit = shift(bit, direction);
        } else {
            (index, bit) = (tiling.beside(index, direction), spill(bit, direction));
            ways = ways_back(front, tiles, tiling, index);
        }
        Some(direction)
    })
}

/// For each straight direction, the nodes of a tile whose neighbour that way comes before them on a
/// shortest route from the front's sources.
fn ways_back<T: Tile>(front: &Front, tiles: &[T], tiling: Tiling, index: usize) -> [u64; 4] {
    let (tile, labels) = (tiles[index], front.labels[index]);
    let mut ways = [0; 4];
    for (way, direction) in ways.iter_mut().zip(Direction::STRAIGHT) {
        let (beside, inward) = (tiling.beside(index, direction), direction.opposite());
        let (next, theirs) = (tiles[beside], front.labels[beside]);
        let low = tile.step(labels[0], inward) | next.cross(theirs[0], inward, tile);
        let high = tile.step(labels[1], inward) | next.cross(theirs[1], inward, tile);
        let offered = if front.heading.is_free(inward) { [low, high] } else { raised([low, high]) };
        *way = stamped(labels, offered);
    }
    ways
}
