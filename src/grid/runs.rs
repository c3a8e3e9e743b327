//! A bit plane as runs of set bits along its rows, and as a whole.

use std::ops::Range;

use super::BitPlane;

/// The unbroken runs of set bits in one row, left to right.
pub(crate) fn runs(row: &[u64]) -> impl Iterator<Item = Range<usize>> {
    let (mut index, mut word) = (0, row.first().copied().unwrap_or(0));
    std::iter::from_fn(move || {
        while word == 0 {
            index += 1;
            word = *row.get(index)?;
        }
        let start = index * 64 + word.trailing_zeros() as usize;
        word |= word - 1;
        while word == !0 {
            index += 1;
            word = row.get(index).copied().unwrap_or(0);
        }
        let end = index * 64 + word.trailing_ones() as usize;
        word &= word + 1;
        Some(start..end)
    })
}

/// Each word that a span of bits touches, with the mask of the span's part of it.
fn masks(span: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
    let words = if span.is_empty() { 0..0 } else { span.start / 64..span.end.div_ceil(64) };
    words.map(move |index| {
        let low = span.start.saturating_sub(index * 64);
        let high = (span.end - index * 64).min(64);
        (index, (!0 >> (64 - high)) & (!0 << low))
    })
}

pub(crate) fn count_in(row: &[u64], span: Range<usize>) -> usize {
    masks(span).map(|(index, mask)| (row[index] & mask).count_ones() as usize).sum()
}

pub(crate) fn fill(row: &mut [u64], span: Range<usize>) {
    masks(span).for_each(|(index, mask)| row[index] |= mask);
}

pub(crate) fn first_in(row: &[u64], span: Range<usize>) -> Option<usize> {
    let (index, mask) = masks(span).find(|&(index, mask)| row[index] & mask != 0)?;
    Some(index * 64 + (row[index] & mask).trailing_zeros() as usize)
}

pub(crate) fn last_in(row: &[u64], span: Range<usize>) -> Option<usize> {
    let (index, mask) = masks(span).filter(|&(index, mask)| row[index] & mask != 0).last()?;
    Some(index * 64 + (row[index] & mask).ilog2() as usize)
}

impl BitPlane {
    pub(crate) fn run_count(&self) -> usize {
        (0..self.rows()).map(|row| runs(self.row(row)).count()).sum()
    }

    pub(crate) fn inverted(&self) -> Self {
        Self::full(self.rows(), self.cols()).without(self)
    }

    pub(crate) fn with(self, other: &Self) -> Self {
        self.merged(other, |own, other| own | other)
    }

    pub(crate) fn within(self, other: &Self) -> Self {
        self.merged(other, |own, other| own & other)
    }

    pub(crate) fn without(self, other: &Self) -> Self {
        self.merged(other, |own, other| own & !other)
    }

    fn merged(mut self, other: &Self, merge: impl Fn(u64, u64) -> u64) -> Self {
        debug_assert_eq!((self.rows(), self.cols()), (other.rows(), other.cols()));
        for (own, &other) in self.words_mut().iter_mut().zip(other.words()) {
            *own = merge(*own, other);
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn spans_agree_with_single_bits(
            row in prop::array::uniform3(prop_oneof![Just(0), Just(!0), any::<u64>()]),
            start in 0..=192usize,
            end in 0..=192usize,
        ) {
            let ones = |span: Range<usize>| span.filter(|bit| row[bit / 64] >> (bit % 64) & 1 != 0);
            prop_assert_eq!(count_in(&row, start..end), ones(start..end).count());
            prop_assert_eq!(first_in(&row, start..end), ones(start..end).min());
            prop_assert_eq!(last_in(&row, start..end), ones(start..end).max());
            let found: Vec<_> = runs(&row).collect();
            prop_assert!(found.windows(2).all(|pair| pair[0].end < pair[1].start));
            let mut again = [0; 3];
            found.into_iter().for_each(|run| fill(&mut again, run));
            prop_assert_eq!(again, row);
        }
    }
}
