//! Chance that is the same on every machine and in every release.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Only ChaCha8's own stream is borrowed. How it is keyed and turned into choices is fixed here,
/// where no dependency's update can change it.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number below `bound`, which is from 1 to 2³².
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub(crate) fn chance(&mut self, probability: f64) -> bool {
        f64::from(self.0.next_u32()) < probability * (1u64 << 32) as f64
    }

    /// One of at most four things. No chance is used up where there is no choice.
    #[inline]
    pub(crate) fn among<T: Copy>(&mut self, mut choices: impl Iterator<Item = T>) -> Option<T> {
        let (mut listed, mut count) = ([choices.next()?; 4], 1);
        for choice in choices {
            listed[count] = choice;
            count += 1;
        }
        Some(listed[if count == 1 { 0 } else { self.below(count) }])
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
