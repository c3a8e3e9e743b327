//! The queue of a best-first search: buckets where costs are whole, and a heap where they hold √2
//! or ties are to be broken.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::Cost;
use crate::search::buckets::Buckets;

pub(super) struct Frontier<T> {
    queue: Queue<T>,
    len: usize,
}

enum Queue<T> {
    Buckets(Box<Buckets<T>>),
    /// Those of one priority are taken a round at a time.
    Rounds(Box<Buckets<T>>, Vec<T>),
    Heap(BinaryHeap<(Reverse<(Cost, u32)>, T)>),
}

impl<T: Ord> Frontier<T> {
    /// Among equal priorities, buckets give the newest item and the heap the greatest.
    pub(super) fn new(is_whole: bool) -> Self {
        let queue =
            if is_whole { Queue::Buckets(Box::default()) } else { Queue::Heap(BinaryHeap::new()) };
        Self { queue, len: 0 }
    }

    /// Goes breadth first among equal whole priorities, so that free moves are not wasted.
    pub(super) fn in_rounds() -> Self {
        Self { queue: Queue::Rounds(Box::default(), Vec::new()), len: 0 }
    }

    /// No priority may be below the last one taken.
    #[inline]
    pub(super) fn push(&mut self, priority: Cost, tie_break: u32, item: T) {
        self.len += 1;
        match &mut self.queue {
            Queue::Buckets(buckets) | Queue::Rounds(buckets, _) => {
                buckets.push(priority.straight(), item)
            }
            Queue::Heap(heap) => heap.push((Reverse((priority, tie_break)), item)),
        }
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        match &mut self.queue {
            Queue::Buckets(buckets) => buckets.pop().map(|(_, item)| item),
            Queue::Rounds(buckets, round) => {
                round.pop().or_else(|| buckets.take(round).and(round.pop()))
            }
            Queue::Heap(heap) => heap.pop().map(|(_, item)| item),
        }
    }

    /// With room for the lists to have doubled.
    pub(super) fn bytes(&self) -> usize {
        2 * self.len * size_of::<(Cost, u32, T)>()
    }
}
