//! Follows a flood's labels back to where it began.

use super::front::{Front, stamped};
use super::tile::{Tile, Tiling};
use crate::grid::Direction;
use crate::maze::Walk;

/// Extends `walk`, which ends at the node `bit` of tile `index`, to one of the front's
/// sources. A step from node to node is `pitch` cells.
pub(super) fn trace<T: Tile>(
    front: &Front,
    tiles: &[T],
    tiling: Tiling,
    (mut index, bit): (usize, u64),
    pitch: usize,
    walk: &mut Walk,
) {
    let mut node = bit.trailing_zeros();
    let mut steps = [Direction::East; 256];
    let mut count = 0;
    loop {
        let ways = ways_back(front, tiles, tiling, index);
        let any = ways[0] | ways[1] | ways[2] | ways[3];
        // The first open way of each node, as two bits.
        let odd = !ways[0] & (ways[1] | !ways[2]);
        let back = !(ways[0] | ways[1]);
        loop {
            if any >> node & 1 == 0 {
                return walk.push_steps(&steps[..count], pitch);
            }
            let way = ((odd >> node & 1) + 2 * (back >> node & 1)) as usize;
            steps[count % steps.len()] = Direction::STRAIGHT[way];
            count += 1;
            const LEAVES: [u64; 4] =
                [0x8080_8080_8080_8080, 0xff << 56, 0x0101_0101_0101_0101, 0xff];
            if LEAVES[way] >> node & 1 != 0 {
                node = node.wrapping_add_signed([-7, -56, 7, 56][way]);
                index = index.wrapping_add_signed(
                    [1, tiling.stride as isize, -1, -(tiling.stride as isize)][way],
                );
                break;
            }
            node = node.wrapping_add_signed((0xf8ff_0801u32 >> (8 * way)) as i8 as i32);
        }
        if count > steps.len() - 64 {
            walk.push_steps(&steps[..std::mem::take(&mut count)], pitch);
        }
    }
}

/// For each straight direction, the nodes of a tile whose neighbour that way comes before them on a
/// shortest route from the front's sources.
#[inline(always)]
fn ways_back<T: Tile>(front: &Front, tiles: &[T], tiling: Tiling, index: usize) -> [u64; 4] {
    let (tile, labels) = (tiles[index], front.labels[index]);
    Direction::STRAIGHT.map(
        #[inline(always)]
        |direction| {
            let (beside, inward) = (tiling.beside(index, direction), direction.opposite());
            let arrive = |plane: usize| {
                tile.step(labels[plane], inward)
                    | tiles[beside].cross(front.labels[beside][plane], inward, tile)
            };
            let (low, high) = (arrive(0), arrive(1));
            let offered =
                if front.heading.is_free(inward) { [low, high] } else { [high, low ^ high] };
            stamped(labels, offered)
        },
    )
}
