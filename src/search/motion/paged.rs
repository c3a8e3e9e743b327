//! A value for each cell, kept in squares of 8×8 that are made as they are touched. A search that
//! runs straight across a huge maze then pays for a thin band of it.

use crate::error::Error;
use crate::grid::memory;

#[derive(Clone, Debug)]
pub(super) struct Paged<T> {
    across: usize,
    /// For each square, one more than its place in `pages`, or 0.
    directory: Vec<u32>,
    pages: Vec<[T; 64]>,
    /// For each page, its square.
    owners: Vec<u32>,
}

impl<T: Copy + Default> Paged<T> {
    pub(super) fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        let across = cols.div_ceil(8);
        Ok(Self {
            across,
            directory: memory::zeroed(across * rows.div_ceil(8))?,
            pages: Vec::new(),
            owners: Vec::new(),
        })
    }

    /// Forgets every value, and keeps the memory.
    pub(super) fn clear(&mut self) {
        self.owners.drain(..).for_each(|square| self.directory[square as usize] = 0);
        self.pages.clear();
    }

    #[inline]
    pub(super) fn at(&mut self, row: usize, col: usize) -> &mut T {
        let square = row / 8 * self.across + col / 8;
        let page = &mut self.directory[square];
        if *page == 0 {
            self.owners.push(square as u32);
            self.pages.push([T::default(); 64]);
            *page = self.pages.len() as u32;
        }
        &mut self.pages[*page as usize - 1][row % 8 * 8 + col % 8]
    }

    /// With room for the pages to double.
    pub(super) fn bytes(&self) -> usize {
        2 * size_of_val(&self.pages[..])
    }
}
