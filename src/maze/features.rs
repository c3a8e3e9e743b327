//! The cells that are more than wall or floor of some cost.

use rustc_hash::FxHashMap;

use super::Cell;
use crate::grid::{BitPlane, Pos};

/// Eight bytes a feature, since most are one of a few kinds. All is empty until the first is put.
#[derive(Clone, Debug, Default)]
pub(super) struct Features {
    /// For each row, its features' columns in order, each with its place in `kinds`.
    rows: Vec<Vec<(u32, u32)>>,
    /// Spares most cells a look-up.
    plane: BitPlane,
    /// Every kind that has ever been put.
    kinds: Vec<Cell>,
    numbers: FxHashMap<Cell, u32>,
    len: usize,
}

impl Features {
    #[inline]
    pub(super) fn has(&self, at: Pos) -> bool {
        self.plane.get(at)
    }

    #[inline]
    fn place(&self, at: Pos) -> usize {
        self.rows[at.row].partition_point(|&(col, _)| (col as usize) < at.col)
    }

    #[inline]
    pub(super) fn get(&self, at: Pos) -> Option<&Cell> {
        self.has(at).then(|| &self.kinds[self.rows[at.row][self.place(at)].1 as usize])
    }

    #[inline]
    pub(super) fn remove(&mut self, at: Pos) -> Option<&Cell> {
        let place = self.has(at).then(|| self.place(at))?;
        self.plane.set(at, false);
        self.len -= 1;
        Some(&self.kinds[self.rows[at.row].remove(place).1 as usize])
    }

    /// Puts a feature where there is none, by the number of its kind, in a maze of so many rows and
    /// columns.
    #[inline]
    pub(super) fn put(&mut self, at: Pos, number: u32, (rows, cols): (usize, usize)) {
        if self.rows.is_empty() {
            (self.rows, self.plane) = (vec![Vec::new(); rows], BitPlane::empty(rows, cols));
        }
        // Readers put them down in order.
        if self.rows[at.row].last().is_none_or(|&(col, _)| (col as usize) < at.col) {
            self.rows[at.row].push((at.col as u32, number));
        } else {
            let place = self.place(at);
            self.rows[at.row].insert(place, (at.col as u32, number));
        }
        self.plane.set(at, true);
        self.len += 1;
    }

    #[inline]
    pub(super) fn number_of(&mut self, cell: Cell) -> u32 {
        // A look through the first few is quicker than a hash.
        let common = self.kinds.iter().take(4).position(|kind| *kind == cell);
        common.map(|number| number as u32).unwrap_or_else(|| {
            *self.numbers.entry(cell).or_insert_with_key(|cell| {
                self.kinds.push(cell.clone());
                self.kinds.len() as u32 - 1
            })
        })
    }

    #[inline]
    pub(super) fn iter(&self) -> Iter<'_> {
        Iter { features: self, row: 0, place: 0, left: self.len }
    }
}

/// In reading order.
#[derive(Clone)]
pub(super) struct Iter<'a> {
    features: &'a Features,
    row: usize,
    place: usize,
    left: usize,
}

impl<'a> Iterator for Iter<'a> {
    type Item = (Pos, &'a Cell);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        while self.place == self.features.rows[self.row].len() {
            (self.row, self.place) = (self.row + 1, 0);
        }
        let (col, number) = self.features.rows[self.row][self.place];
        self.place += 1;
        Some((Pos::new(self.row, col as usize), &self.features.kinds[number as usize]))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Iter<'_> {}
