//! The inner loop of the breadth-first search: a batch of cells takes its steps, with no branch.

use super::trail::Entry;

/// How many entries spread at a time.
pub(super) const BATCH: usize = 256;

/// Room for every step of a batch.
pub(super) type Fresh = [Entry; 8 * BATCH];

/// Marks each cell that a step in `masks` leads to, and lists those that are new in `fresh`. Gives
/// their number, and whether some mask was blank.
///
/// The first pass only reads the tables, so that its cache misses overlap. A store whose address
/// waits on one of them would hold up every load behind it.
#[inline(never)]
pub(super) fn take_steps<const WAYS: usize>(
    batch: &[Entry],
    masks: &[u8],
    offsets: &[u32; 8],
    seen: &mut [u64],
    fresh: &mut Fresh,
) -> (usize, bool) {
    let (mut unseen, mut any_blank) = ([0; BATCH], false);
    for (entry, unseen) in batch.iter().zip(&mut unseen) {
        let is_seen = |way: usize| {
            let to = entry.cell.wrapping_add(offsets[way]) as usize;
            // A step off the table is not in the mask, so any word will do for it.
            (seen[(to / 64).min(seen.len() - 1)] >> (to % 64) & 1) as u8
        };
        let mask = masks[entry.cell as usize];
        any_blank |= mask == 0;
        *unseen = (0..WAYS).fold(mask, |mask, way| mask & !(is_seen(way) << way));
    }
    let mut offered = 0;
    for (entry, unseen) in batch.iter().zip(unseen) {
        for (way, &offset) in offsets[..WAYS].iter().enumerate() {
            fresh[offered % (8 * BATCH)] =
                Entry { cell: entry.cell.wrapping_add(offset), ..*entry };
            offered += usize::from(unseen >> way & 1);
        }
    }
    // Two entries may have offered the same cell.
    let mut count = 0;
    for index in 0..offered {
        let entry = fresh[index % (8 * BATCH)];
        let (word, bit) = (&mut seen[entry.cell as usize / 64], 1 << (entry.cell % 64));
        fresh[count % (8 * BATCH)] = entry;
        count += usize::from(*word & bit == 0);
        *word |= bit;
    }
    (count, any_blank)
}
