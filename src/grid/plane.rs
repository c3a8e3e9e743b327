use super::Pos;

/// One bit a cell, row by row. Column `c` is bit `c % 64` of the row's word `c / 64`, and the bits
/// past the last column are always zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BitPlane {
    rows: usize,
    cols: usize,
    words: Vec<u64>,
}

impl BitPlane {
    pub(crate) fn empty(rows: usize, cols: usize) -> Self {
        Self { rows, cols, words: vec![0; rows * cols.div_ceil(64)] }
    }

    pub(crate) fn full(rows: usize, cols: usize) -> Self {
        let mut plane = Self { rows, cols, words: vec![!0; rows * cols.div_ceil(64)] };
        if !cols.is_multiple_of(64) {
            for row in 0..rows {
                plane.row_mut(row)[cols / 64] = (1 << (cols % 64)) - 1;
            }
        }
        plane
    }

    pub(crate) fn from_fn(rows: usize, cols: usize, mut is_set: impl FnMut(Pos) -> bool) -> Self {
        let mut plane = Self::empty(rows, cols);
        for row in 0..rows {
            for (index, word) in plane.row_mut(row).iter_mut().enumerate() {
                let first = index * 64;
                *word = (first..cols.min(first + 64)).fold(0, |bits, col| {
                    bits | u64::from(is_set(Pos::new(row, col))) << (col % 64)
                });
            }
        }
        plane
    }

    #[inline]
    pub(crate) fn rows(&self) -> usize {
        self.rows
    }

    #[inline]
    pub(crate) fn cols(&self) -> usize {
        self.cols
    }

    #[inline]
    pub(crate) fn words_per_row(&self) -> usize {
        self.cols.div_ceil(64)
    }

    #[inline]
    pub(crate) fn contains(&self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// False outside the plane.
    #[inline]
    pub(crate) fn get(&self, pos: Pos) -> bool {
        self.contains(pos)
            && self.words[pos.row * self.words_per_row() + pos.col / 64] >> (pos.col % 64) & 1 != 0
    }

    #[inline]
    pub(crate) fn set(&mut self, pos: Pos, value: bool) {
        debug_assert!(self.contains(pos));
        let index = pos.row * self.words_per_row() + pos.col / 64;
        let bit = pos.col % 64;
        self.words[index] = self.words[index] & !(1 << bit) | u64::from(value) << bit;
    }

    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[u64] {
        let width = self.words_per_row();
        &self.words[row * width..][..width]
    }

    /// The caller keeps the bits past the last column zero.
    #[inline]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        let width = self.words_per_row();
        &mut self.words[row * width..][..width]
    }

    /// All rows, end to end.
    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    /// The caller keeps the bits past the last column zero.
    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    pub(crate) fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Rows become columns.
    pub(crate) fn transposed(&self) -> Self {
        let mut turned = Self::empty(self.cols(), self.rows());
        for top in (0..self.rows()).step_by(64) {
            for word in 0..self.words_per_row() {
                let mut block = [0; 64];
                for (bits, row) in block.iter_mut().zip(top..self.rows()) {
                    *bits = self.row(row)[word];
                }
                // Swap the two off-diagonal quarters of ever smaller squares.
                let mut low_halves = u64::MAX;
                for half in [32, 16, 8, 4, 2, 1] {
                    low_halves ^= low_halves << half;
                    for square in block.chunks_exact_mut(2 * half) {
                        let (upper, lower) = square.split_at_mut(half);
                        for (upper, lower) in upper.iter_mut().zip(lower) {
                            let differing = (*upper >> half ^ *lower) & low_halves;
                            *upper ^= differing << half;
                            *lower ^= differing;
                        }
                    }
                }
                for (bits, col) in block.into_iter().zip(word * 64..self.cols()) {
                    turned.row_mut(col)[top / 64] = bits;
                }
            }
        }
        turned
    }

    /// The set cells, in reading order.
    pub(crate) fn ones(&self) -> impl Iterator<Item = Pos> {
        let width = self.words_per_row();
        self.words.iter().enumerate().flat_map(move |(index, &word)| {
            let mut rest = word;
            std::iter::from_fn(move || {
                let bit = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
                rest &= rest - 1;
                Some(Pos::new(index / width, index % width * 64 + bit))
            })
        })
    }
}
