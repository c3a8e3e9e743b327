//! The inner loop of the breadth-first search: a batch of states takes its steps, with next to no
//! branch.

use super::trail::Entry;
use crate::error::Error;
use crate::grid::{Direction, vectorised};
use crate::search::budget::lengthen;
use crate::search::numbering::{Numbering, STRIP};

/// How many entries spread at a time.
pub(super) const BATCH: usize = 255;

/// Room for every step of a batch, and for one that is written and not counted.
const ROOM: usize = (8 * BATCH + 1).next_power_of_two();
pub(super) type Fresh = [Entry; ROOM];

/// A bit for each state, layer after layer. A word is one row of a strip.
pub(super) struct Seen {
    words: Vec<u32>,
    words_a_layer: usize,
}

const _: () = assert!(STRIP == u32::BITS as usize);

impl Seen {
    pub(super) fn new(strips: &Numbering) -> Self {
        Self { words: Vec::new(), words_a_layer: strips.len() / STRIP }
    }

    pub(super) fn bytes_a_layer(&self) -> usize {
        size_of::<u32>() * self.words_a_layer
    }

    pub(super) fn add_layer(&mut self) -> Result<(), Error> {
        lengthen(&mut self.words, self.words_a_layer)
    }

    pub(super) fn clear(&mut self) {
        self.words.fill(0);
    }

    /// Reads what a batch is about to. These reads wait for memory side by side, where those of its
    /// steps would mostly wait one after another.
    #[inline]
    pub(super) fn prefetch(&self, batch: &[Entry], moves: impl Fn(Entry) -> (u8, u32)) {
        let read = |sum: u32, &entry: &Entry| {
            let (ways, layer) = moves(entry);
            sum ^ u32::from(ways) ^ self.words[self.word(layer, entry.cell)]
        };
        std::hint::black_box(batch.iter().fold(0, read));
    }

    #[inline(always)]
    fn word(&self, layer: u32, cell: u32) -> usize {
        layer as usize * self.words_a_layer + cell as usize / STRIP
    }

    /// Marks a state, and says whether it is new.
    #[inline]
    pub(super) fn insert(&mut self, Entry { cell, layer, .. }: Entry) -> bool {
        let word = self.word(layer, cell);
        claim(&mut self.words[word], 1, cell % STRIP as u32) != 0
    }
}

/// Sets these bits of a word, counted from `shift`, and gives those that were not set.
#[inline(always)]
fn claim(word: &mut u32, bits: u32, shift: u32) -> u32 {
    let new = bits & !(*word >> shift);
    *word |= new << shift;
    new
}

/// Marks each state that a step leads to, and lists those that are new in `fresh`. Gives their number,
/// and whether some entry had no step. `moves` gives an entry's ways, a bit each, and their layer.
#[inline(never)]
pub(super) fn take_steps<const WAYS: usize>(
    batch: &[Entry],
    moves: impl Fn(Entry) -> (u8, u32),
    strips: &Numbering,
    seen: &mut Seen,
    fresh: &mut Fresh,
) -> (usize, bool) {
    vectorised(
        #[inline(always)]
        move || {
            let (words, words_a_layer) = (&mut seen.words[..], seen.words_a_layer);
            let (mut count, mut any_blank) = (0, false);
            for &entry in batch {
                let ((ways, layer), cell) = (moves(entry), entry.cell);
                any_blank |= ways == 0;
                let goes = |way: usize| u32::from(ways >> way & 1);
                let mut list = |cell: u32, is_new: u32| {
                    fresh[count % ROOM] = Entry { cell, layer, ..entry };
                    count += is_new as usize;
                };
                let first = layer as usize * words_a_layer;
                let (word, col) = (first + cell as usize / STRIP, cell % STRIP as u32);
                // Away from a strip's sides, three words in a row hold every neighbour.
                if (1..STRIP as u32 - 1).contains(&col)
                    && let Some([above, own, below]) = words.get_mut(word.wrapping_sub(1)..word + 2)
                {
                    let mut new = [0; 3];
                    for (way, direction) in Direction::ALL[..WAYS].iter().enumerate() {
                        let (down, right) = direction.offset();
                        new[(down + 1) as usize] |= goes(way) << (right + 1);
                    }
                    for (word, bits) in [above, own, below].into_iter().zip(&mut new) {
                        *bits = claim(word, *bits, col - 1);
                    }
                    for (down, right) in Direction::ALL[..WAYS].iter().map(|way| way.offset()) {
                        let to = cell.wrapping_add((down * STRIP as isize + right) as u32);
                        list(to, new[(down + 1) as usize] >> (right + 1) & 1);
                    }
                } else {
                    for way in 0..WAYS {
                        // A step off the table is not among the ways, so any word will do for it.
                        let to = strips.step(cell, way);
                        let word = (first + to as usize / STRIP).min(words.len() - 1);
                        list(to, claim(&mut words[word], goes(way), to % STRIP as u32));
                    }
                }
            }
            (count, any_blank)
        },
    )
}
