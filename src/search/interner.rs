use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::budget::growth;

/// In place of the number of the layer beyond a wall: none may be entered, or the model has yet to say.
pub(super) const BARRED: u32 = u32::MAX - 1;
pub(super) const UNASKED: u32 = u32::MAX;

/// Gives each layer that it is shown a number, from 0 up, however many words it has.
#[derive(Clone, Debug)]
pub(super) struct Interner {
    /// Words per layer.
    width: usize,
    words: Vec<u64>,
    numbers: HashTable<u32>,
}

impl Interner {
    pub(super) fn new(width: usize) -> Self {
        Self { width, words: Vec::new(), numbers: HashTable::new() }
    }

    /// Forgets every layer, and keeps its memory.
    pub(super) fn clear(&mut self) {
        self.words.clear();
        self.numbers.clear();
    }

    #[inline]
    pub(super) fn get(&self, number: u32) -> &[u64] {
        &self.words[number as usize * self.width..][..self.width]
    }

    #[inline]
    pub(super) fn number(&mut self, layer: &[u64]) -> u32 {
        let Self { width, words, numbers } = self;
        let fresh = numbers.len() as u32;
        let known = |&number: &u32| &words[number as usize * *width..][..*width];
        let (hash, rehash) =
            (FxBuildHasher.hash_one(layer), |n: &u32| FxBuildHasher.hash_one(known(n)));
        let number = *numbers.entry(hash, |n| same(known(n), layer), rehash).or_insert(fresh).get();
        if number == fresh {
            if words.capacity() < words.len() + *width {
                words.reserve_exact(growth(words.len()).max(*width));
            }
            words.extend_from_slice(layer);
        }
        number
    }

    /// The number of a layer that is most often the one numbered `likely`.
    #[inline]
    pub(super) fn number_near(&mut self, layer: &[u64], likely: u32) -> u32 {
        if same(self.get(likely), layer) { likely } else { self.number(layer) }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.words[..]) + self.numbers.allocation_size()
    }
}

/// Layers are a word or two, too short to repay the call that `==` makes.
#[inline]
fn same(a: &[u64], b: &[u64]) -> bool {
    a.iter().zip(b).all(|(a, b)| a == b)
}
