//! The inner loop of the breadth-first search: a batch of cells takes its steps, with no branch.

use super::trail::Entry;
use crate::grid::vectorised;

/// How many entries spread at a time.
pub(super) const BATCH: usize = 256;

/// Room for every step of a batch.
pub(super) type Fresh = [Entry; 8 * BATCH];

/// Marks each cell that a step in `masks` leads to, and lists those that are new in `fresh`. Gives
/// their number, and whether some mask was blank.
///
/// It takes one way at a time, since no two entries then step to the same cell. So the marks can be
/// read in one pass, whose cache misses overlap, and written in another.
#[inline(never)]
pub(super) fn take_steps<const WAYS: usize>(
    batch: &[Entry],
    masks: &[u8],
    offsets: &[u32; 8],
    seen: &mut [u64],
    fresh: &mut Fresh,
) -> (usize, bool) {
    vectorised(
        #[inline(always)]
        || {
            let (mut own_masks, mut any_blank) = ([0; BATCH], false);
            for (entry, mask) in batch.iter().zip(&mut own_masks) {
                *mask = masks[entry.cell as usize];
                any_blank |= *mask == 0;
            }
            // A step off the table is not in the mask, so any word will do for it.
            let (mut count, last) = (0, seen.len() - 1);
            let word = |cell: u32| (cell as usize / 64).min(last);
            for (way, &offset) in offsets[..WAYS].iter().enumerate() {
                let first = count;
                for (entry, &mask) in batch.iter().zip(&own_masks) {
                    let cell = entry.cell.wrapping_add(offset);
                    fresh[count % (8 * BATCH)] = Entry { cell, ..*entry };
                    count +=
                        (u64::from(mask >> way) & !(seen[word(cell)] >> (cell % 64)) & 1) as usize;
                }
                for entry in &fresh[first..count] {
                    seen[word(entry.cell)] |= 1 << (entry.cell % 64);
                }
            }
            (count, any_blank)
        },
    )
}
