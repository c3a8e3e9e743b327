//! Follows a flood's labels back to where it began.

use super::bitboard::{Bitboard, Boards, shift, spill};
use super::front::{Front, raised, stamped};
use crate::grid::Direction;

/// The steps from the node `bit` of bitboard `index` to one of the front's sources.
pub(super) fn steps_back<T: Bitboard>(
    front: &Front,
    bitboards: &[T],
    boards: Boards,
    (mut index, mut bit): (usize, u64),
) -> impl Iterator<Item = Direction> {
    let mut ways = ways_back(front, bitboards, boards, index);
    std::iter::from_fn(move || {
        let direction = Direction::STRAIGHT[ways.iter().position(|way| way & bit != 0)?];
        if shift(bit, direction) != 0 {
            bit = shift(bit, direction);
        } else {
            (index, bit) = (boards.beside(index, direction), spill(bit, direction));
            ways = ways_back(front, bitboards, boards, index);
        }
        Some(direction)
    })
}

/// For each straight direction, the nodes of a bitboard whose neighbour that way comes before them on a
/// shortest route from the front's sources.
fn ways_back<T: Bitboard>(
    front: &Front,
    bitboards: &[T],
    boards: Boards,
    index: usize,
) -> [u64; 4] {
    let (bitboard, labels) = (bitboards[index], front.labels[index]);
    let mut ways = [0; 4];
    for (way, direction) in ways.iter_mut().zip(Direction::STRAIGHT) {
        let (beside, inward) = (boards.beside(index, direction), direction.opposite());
        let (next, theirs) = (bitboards[beside], front.labels[beside]);
        let low = bitboard.step(labels[0], inward) | next.cross(theirs[0], inward, bitboard);
        let high = bitboard.step(labels[1], inward) | next.cross(theirs[1], inward, bitboard);
        let offered = if front.heading.is_free(inward) { [low, high] } else { raised([low, high]) };
        *way = stamped(labels, offered);
    }
    ways
}
