//! The open and closed lists of a best-first search, with constant-time operations.
//!
//! Visits wait in buckets a small fraction of a step wide, and the newest in a bucket leaves first.
//! Without an estimate, that order is as good as a sorted one: no step can lead from a bucket into
//! itself. With one, a node may leave early, and is then offered again when its better walk turns up.

use super::length::Length;

/// The parent of a visit that has none.
pub(crate) const NONE: u32 = u32::MAX;

/// A tenth of a step. Wider buckets offer more nodes twice; narrower ones take longer to pass.
const BUCKET_BITS: u32 = 27;

/// One way of reaching a node.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit<T> {
    pub length: Length,
    pub parent: u32,
    pub node: T,
    next_in_bucket: u32,
    superseded: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Frontier<T> {
    visits: Vec<Visit<T>>,
    /// For each node, `first_ticket` plus the index of its best visit. Anything lower is left from
    /// an earlier search, so nothing needs clearing in between.
    tickets: Vec<u32>,
    first_ticket: u32,
    /// The newest visit in each bucket, a word of `occupied` at a time.
    buckets: Vec<[u32; 64]>,
    occupied: Vec<u64>,
    current: usize,
    /// No later bucket has been used.
    last: usize,
    /// The priority at which the first bucket starts.
    floor: Length,
}

impl<T: Copy> Frontier<T> {
    /// Begins a search over keys below `keys`, in which no priority will be below `floor`.
    pub(crate) fn restart(&mut self, keys: usize, floor: Length) {
        self.first_ticket += self.visits.len() as u32;
        if self.tickets.len() != keys {
            (self.tickets, self.first_ticket) = (vec![0; keys], 1);
        } else if self.first_ticket > u32::MAX / 4 {
            self.tickets.fill(0);
            self.first_ticket = 1;
        }
        self.visits.clear();
        if self.occupied.is_empty() {
            self.make_room(0);
        }
        self.occupied[self.current / 64..=self.last / 64].fill(0);
        (self.current, self.last, self.floor) = (0, 0, floor);
    }

    /// Queues a visit, unless its node has one that is as short. `estimate` must not overshoot.
    #[inline(always)]
    pub(crate) fn offer(
        &mut self,
        key: usize,
        node: T,
        length: Length,
        parent: u32,
        estimate: impl FnOnce() -> Length,
    ) {
        let id = self.visits.len() as u32;
        let ticket = &mut self.tickets[key];
        if let Some(rival) = self.visits.get_mut(ticket.wrapping_sub(self.first_ticket) as usize) {
            if rival.length <= length {
                return;
            }
            rival.superseded = true;
        }
        *ticket = self.first_ticket + id;

        let above_floor = (length + estimate()).saturating_sub(self.floor);
        let mut bucket = self.current.max((above_floor >> BUCKET_BITS) as usize);
        if bucket / 64 >= self.occupied.len() {
            bucket = self.make_room(bucket);
        }
        let (word, bit) = (bucket / 64, bucket % 64);
        self.last = self.last.max(bucket);
        let newest = std::mem::replace(&mut self.buckets[word][bit], id);
        // All ones, which is `NONE`, if the bucket was empty.
        let next_in_bucket = newest | ((self.occupied[word] >> bit) as u32 & 1).wrapping_sub(1);
        self.occupied[word] |= 1 << bit;
        self.visits.push(Visit { length, parent, node, next_in_bucket, superseded: false });
    }

    /// Drops the buckets that are done with, so that a long route needs no more than a short one,
    /// and adds more if need be. Returns the new number of `bucket`.
    #[cold]
    fn make_room(&mut self, bucket: usize) -> usize {
        let done = self.current / 64;
        let words = self.occupied.len().max(2 * (bucket / 64 - done) + 64);
        self.occupied.drain(..done);
        self.occupied.resize(words, 0);
        self.buckets.drain(..done);
        self.buckets.resize(words, [NONE; 64]);
        self.floor += (done as Length * 64) << BUCKET_BITS;
        (self.current, self.last) = (self.current - done * 64, self.last - done * 64);
        bucket - done * 64
    }

    /// The next visit and its index, while any might have a priority below `bound`.
    #[inline(always)]
    pub(crate) fn pop(&mut self, bound: Length) -> Option<(u32, Visit<T>)> {
        loop {
            let mut word = self.current / 64;
            while self.occupied[word] == 0 {
                word += 1;
                if word > self.last / 64 {
                    return None;
                }
            }
            let bit = self.occupied[word].trailing_zeros() as usize % 64;
            self.current = word * 64 + bit;
            if self.floor + ((self.current as Length) << BUCKET_BITS) >= bound {
                return None;
            }
            let id = self.buckets[word][bit];
            let visit = self.visits[id as usize];
            self.buckets[word][bit] = visit.next_in_bucket;
            self.occupied[word] ^= u64::from(visit.next_in_bucket == NONE) << bit;
            if !visit.superseded {
                return Some((id, visit));
            }
        }
    }

    /// The nodes of this visit and its ancestors, where parents are indexes that `pop` gave.
    pub(crate) fn trail(&self, id: u32) -> impl Iterator<Item = T> {
        let visit = |id: u32| self.visits.get(id as usize);
        std::iter::successors(visit(id), move |child| visit(child.parent)).map(|visit| visit.node)
    }
}
