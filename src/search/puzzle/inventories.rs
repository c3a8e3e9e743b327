use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::maze::Game;
use crate::maze::item::{self, Effect, Item};
use crate::search::budget::growth;

/// Every inventory met so far, each under one number, however many bits it has.
#[derive(Debug)]
pub(super) struct Inventories {
    /// Words per inventory.
    width: usize,
    words: Vec<u64>,
    numbers: HashTable<u32>,
}

impl Inventories {
    pub(super) const EMPTY: u32 = 0;

    pub(super) fn new(game: &Game) -> Self {
        let width = game.bits().div_ceil(64).max(1);
        Self { width, words: vec![0; width], numbers: HashTable::new() }
    }

    #[inline]
    pub(super) fn bits(&self, inventory: u32) -> &[u64] {
        &self.words[inventory as usize * self.width..][..self.width]
    }

    /// Rises with every change, so it orders inventories as play may meet them.
    pub(super) fn size(&self, inventory: u32) -> u32 {
        self.bits(inventory).iter().map(|word| word.count_ones()).sum()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.words[..]) + self.numbers.allocation_size()
    }

    /// The inventory after entering a cell with this item, unless it is locked.
    #[inline]
    pub(super) fn after(&mut self, inventory: u32, item: &Item) -> Option<u32> {
        let gained = match item.effect(self.bits(inventory)) {
            Effect::Nothing => return Some(inventory),
            Effect::Locked => return None,
            Effect::Gains(bits) => bits,
        };
        let Self { width, words, numbers } = self;
        let (old, end) = (inventory as usize * *width, words.len());
        if words.capacity() < end + *width {
            words.reserve_exact(growth(end).max(*width));
        }
        words.extend_from_within(old..old + *width);
        item::add(&mut words[end..], gained);
        let bits = |&number: &u32| &words[number as usize * *width..][..*width];
        let hash = |number: &u32| FxBuildHasher.hash_one(bits(number));
        let fresh = (end / *width) as u32;
        let entry = numbers.entry(hash(&fresh), |known| bits(known) == bits(&fresh), hash);
        let number = *entry.or_insert(fresh).get();
        if number != fresh {
            words.truncate(end);
        }
        Some(number)
    }
}
