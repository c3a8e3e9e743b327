//! Each arrangement of the boxes that a search has met, packed into a word or two.

use super::board::{Board, Square};
use crate::search::interner::Interner;

pub(super) struct Layouts {
    boxes: usize,
    /// Bits for a box, and boxes to a word.
    bits: usize,
    per_word: usize,
    sorted: Vec<Square>,
    words: Vec<u64>,
    numbers: Interner,
}

impl Layouts {
    pub(super) fn new(board: &Board) -> Self {
        let (boxes, bits) = (board.boxes.len(), board.wall().ilog2() as usize + 1);
        let (per_word, sorted) = (64 / bits, Vec::new());
        let words = vec![0; boxes.div_ceil(per_word).max(1)];
        Self { boxes, bits, per_word, sorted, numbers: Interner::new(words.len()), words }
    }

    /// Numbers count up from 0. Boxes are alike, so their order does not matter.
    #[inline]
    pub(super) fn number(&mut self, boxes: &[Square]) -> u32 {
        self.sorted.clear();
        self.sorted.extend_from_slice(boxes);
        self.sorted.sort_unstable();
        for (word, boxes) in self.words.iter_mut().zip(self.sorted.chunks(self.per_word)) {
            *word = boxes.iter().rev().fold(0, |word, &at| word << self.bits | u64::from(at));
        }
        self.numbers.number(&self.words)
    }

    /// In rising order.
    #[inline]
    pub(super) fn boxes(&self, number: u32) -> impl Iterator<Item = Square> {
        let unpack = move |&word: &u64| {
            let mask = (1 << self.bits) - 1;
            (0..self.per_word).map(move |place| (word >> (place * self.bits) & mask) as Square)
        };
        self.numbers.get(number).iter().flat_map(unpack).take(self.boxes)
    }

    pub(super) fn bytes(&self) -> usize {
        self.numbers.bytes()
    }
}
