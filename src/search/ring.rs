//! A bucket queue (Dial, 1969) for searches that run again and again. It keeps every entry until it
//! is restarted, so the entries also say what a search touched, and it never frees memory. A sweep of
//! a whole maze could not afford that, and takes [`Buckets`](super::buckets::Buckets).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::budget::keep_room_to_grow;
use super::members;
use crate::error::Error;

const BUCKETS: usize = 2048;
/// The end of a bucket's list.
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Entry<T> {
    item: T,
    next: u32,
}

/// Keys may not fall below the last one taken. Of equal keys, the newest entry comes first.
#[derive(Clone, Debug)]
pub(super) struct Ring<T> {
    entries: Vec<Entry<T>>,
    heads: Box<[u32; BUCKETS]>,
    /// A bit for each bucket that may hold an entry.
    occupied: [u64; BUCKETS / 64],
    /// Entries too far ahead for the ring, as behind a very dear cell.
    far: BinaryHeap<Reverse<(u64, u32)>>,
    key: u64,
    /// 1 if entries for the current key wait among the far ones, until its bucket is empty.
    lag: u64,
}

impl<T> Default for Ring<T> {
    fn default() -> Self {
        let (entries, far) = Default::default();
        Self { entries, heads: Box::new([NONE; _]), occupied: [0; _], far, key: 0, lag: 0 }
    }
}

impl<T: Copy> Ring<T> {
    /// Empties the queue, for keys of at least `least`.
    pub(super) fn restart(&mut self, least: u64) {
        if !self.entries.is_empty() {
            for (word, &bits) in self.occupied.iter().enumerate().filter(|(_, bits)| **bits != 0) {
                members(bits).for_each(|bit| self.heads[64 * word + bit] = NONE);
            }
            self.occupied = [0; _];
        }
        self.entries.clear();
        self.far.clear();
        self.key = least;
    }

    /// Makes the search among equal keys breadth first, so that a route over free ground is direct.
    #[inline]
    pub(super) fn take_ties_in_rounds(&mut self, in_rounds: bool) {
        self.lag = in_rounds.into();
    }

    #[inline(always)]
    pub(super) fn push(&mut self, key: u64, item: T) {
        debug_assert!(key >= self.key);
        let number = self.entries.len() as u32;
        let next = if (key - self.key).wrapping_sub(self.lag) < BUCKETS as u64 - 1 {
            self.link(key, number)
        } else {
            self.push_far(key, number)
        };
        self.entries.push(Entry { item, next });
    }

    /// Makes an entry the head of its bucket, and gives the old head.
    #[inline(always)]
    fn link(&mut self, key: u64, number: u32) -> u32 {
        let bucket = key as usize % BUCKETS;
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
        std::mem::replace(&mut self.heads[bucket], number)
    }

    #[cold]
    fn push_far(&mut self, key: u64, number: u32) -> u32 {
        self.far.push(Reverse((key, number)));
        NONE
    }

    /// The number and the item of the next entry, unless its key is past `last`.
    #[inline(always)]
    pub(super) fn pop(&mut self, last: u64) -> Option<(u32, T)> {
        if self.heads[self.key as usize % BUCKETS] == NONE && !self.advance(last) {
            return None;
        }
        let head = &mut self.heads[self.key as usize % BUCKETS];
        let entry = self.entries[*head as usize];
        Some((std::mem::replace(head, entry.next), entry.item))
    }

    /// Moves on to the least key that is waiting, if that is no more than `last`.
    #[inline(always)]
    fn advance(&mut self, last: u64) -> bool {
        let Some(key) = self.next_key().filter(|&key| key <= last) else { return false };
        self.key = key;
        while let Some(&Reverse((far, number))) = self.far.peek()
            && far == key
        {
            self.far.pop();
            self.entries[number as usize].next = self.link(key, number);
        }
        true
    }

    /// The least key that is waiting, once the current bucket is empty.
    #[inline(always)]
    pub(super) fn next_key(&mut self) -> Option<u64> {
        let now = self.key as usize % BUCKETS;
        self.occupied[now / 64] &= !(1 << (now % 64));
        let ahead = self.occupied[now / 64] >> (now % 64);
        if ahead != 0 && self.far.is_empty() {
            return Some(self.key + u64::from(ahead.trailing_zeros()));
        }
        self.next_key_anywhere(now, ahead)
    }

    #[inline(never)]
    fn next_key_anywhere(&self, now: usize, ahead: u64) -> Option<u64> {
        let near = (ahead != 0).then_some(ahead.trailing_zeros() as usize).or_else(|| {
            (1..=BUCKETS / 64).find_map(|words| {
                let bits = self.occupied[(now / 64 + words) % (BUCKETS / 64)];
                (bits != 0).then(|| 64 * words + bits.trailing_zeros() as usize - now % 64)
            })
        });
        let far = self.far.peek().map(|far| far.0.0);
        near.map(|ahead| self.key + ahead as u64).into_iter().chain(far).min()
    }

    /// The key of the entry that was last taken.
    #[inline]
    pub(super) fn key(&self) -> u64 {
        self.key
    }

    #[inline]
    pub(super) fn get(&self, number: u32) -> Option<T> {
        self.entries.get(number as usize).map(|entry| entry.item)
    }

    /// Every item since the restart, in the order of their numbers.
    #[inline]
    pub(super) fn items(&self) -> impl ExactSizeIterator<Item = T> + Clone {
        self.entries.iter().map(|entry| entry.item)
    }

    /// Fails unless the queue can go on growing.
    pub(super) fn check_room(&self) -> Result<(), Error> {
        const MOST: usize = 1 << 31;
        if self.entries.len() > MOST {
            return Err(Error::limit("too many search states", self.entries.len(), MOST));
        }
        keep_room_to_grow(2 * size_of_val(&self.entries[..]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::reference::Dice;

    #[test]
    fn keys_come_out_as_a_heap_gives_them() {
        let (mut dice, mut ring) = (Dice::new(1), Ring::default());
        for _ in 0..200 {
            let (first, mut heap) = (dice.below(10_000) as u64, BinaryHeap::new());
            let spread = dice.pick(&[1, 70, 2049, 50_000]);
            ring.restart(first);
            ring.take_ties_in_rounds(dice.below(2) == 0);
            for _ in 0..300 {
                for _ in 0..dice.below(3) {
                    let key = ring.key() + dice.below(spread) as u64;
                    ring.push(key, key);
                    heap.push(Reverse(key));
                }
                assert_eq!(ring.pop(u64::MAX).map(|entry| entry.1), heap.pop().map(|key| key.0));
            }
        }
    }
}
