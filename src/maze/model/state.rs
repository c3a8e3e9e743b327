//! A player's whole state, packed: each mechanic claims the few bits that this maze needs of it.

use smallvec::SmallVec;

use crate::grid::Pos;

/// All of a state but its cell. It takes no allocation up to 128 bits.
pub(crate) type Layer = SmallVec<[u64; 2]>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct State {
    pub at: Pos,
    pub layer: Layer,
}

impl State {
    /// Becomes another state of the same model, without allocating.
    #[inline]
    pub(crate) fn set(&mut self, at: Pos, layer: &[u64]) {
        self.at = at;
        match (&mut self.layer[..], layer) {
            ([word], [other]) => *word = *other,
            (words, _) => words.copy_from_slice(layer),
        }
    }
}

/// Consecutive flags of a layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bits {
    pub first: usize,
    pub len: usize,
}

impl Bits {
    #[inline]
    pub(crate) fn one(bit: usize) -> Self {
        Self { first: bit, len: 1 }
    }

    pub(crate) fn iter(self) -> std::ops::Range<usize> {
        self.first..self.first + self.len
    }

    #[inline]
    pub(crate) fn has(layer: &[u64], bit: usize) -> bool {
        layer[bit / 64] >> (bit % 64) & 1 != 0
    }

    #[inline]
    pub(crate) fn set(self, layer: &mut [u64]) {
        self.iter().for_each(|bit| layer[bit / 64] |= 1 << (bit % 64));
    }

    /// How many of them are set.
    #[inline]
    pub(crate) fn count(self, layer: &[u64]) -> usize {
        let (mut bit, end, mut total) = (self.first, self.first + self.len, 0);
        while bit < end {
            let width = (end - bit).min(64 - bit % 64);
            total += (layer[bit / 64] >> (bit % 64) << (64 - width)).count_ones() as usize;
            bit += width;
        }
        total
    }

    #[inline]
    pub(crate) fn all(self, layer: &[u64]) -> bool {
        self.count(layer) == self.len
    }
}

/// A whole number in a layer. The default has no bits, and is always 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Field {
    word: usize,
    shift: u32,
    mask: u64,
}

impl Field {
    #[inline]
    pub(crate) fn get(self, layer: &[u64]) -> u32 {
        (layer[self.word] >> self.shift & self.mask) as u32
    }

    #[inline]
    pub(crate) fn set(self, layer: &mut [u64], value: u32) {
        debug_assert!(u64::from(value) <= self.mask);
        let word = &mut layer[self.word];
        *word = *word & !(self.mask << self.shift) | u64::from(value) << self.shift;
    }
}

/// Hands out the bits of a layer.
#[derive(Debug, Default)]
pub(crate) struct Packing {
    used: usize,
}

impl Packing {
    pub(crate) fn bits(&mut self, len: usize) -> Bits {
        self.used += len;
        Bits { first: self.used - len, len }
    }

    /// Room for the numbers up to `most`, within one word.
    pub(crate) fn field(&mut self, most: u32) -> Field {
        let len = (u32::BITS - most.leading_zeros()) as usize;
        if len == 0 {
            return Field::default();
        } else if self.used % 64 + len > 64 {
            self.used = self.used.next_multiple_of(64);
        }
        let first = self.bits(len).first;
        Field { word: first / 64, shift: (first % 64) as u32, mask: (1 << len) - 1 }
    }

    pub(crate) fn used(&self) -> usize {
        self.used
    }

    pub(crate) fn empty_layer(&self) -> Layer {
        Layer::from_elem(0, self.used.div_ceil(64).max(1))
    }
}
