//! A value for each cell of a lattice, or for each stretch of its lines.

use std::ops::{Index, IndexMut, Range};

/// `[column, row]`.
pub(super) type Place = [usize; 2];
/// The columns and the rows of a rectangle of cells.
pub(super) type Extent = [Range<usize>; 2];

#[derive(Clone)]
pub(super) struct Table<T> {
    pub size: Place,
    pub values: Vec<T>,
}

pub(super) fn places([cols, rows]: &Extent) -> impl Iterator<Item = Place> + Clone + use<> {
    let cols = cols.clone();
    rows.clone().flat_map(move |row| cols.clone().map(move |col| [col, row]))
}

/// The place one further along `axis`.
pub(super) fn after(mut place: Place, axis: usize) -> Place {
    place[axis] += 1;
    place
}

/// The place one back along `axis`, which is in no table if there is none.
pub(super) fn before(mut place: Place, axis: usize) -> Place {
    place[axis] = place[axis].wrapping_sub(1);
    place
}

impl<T> Table<T> {
    pub(super) fn from_fn(size: Place, value: impl FnMut(Place) -> T) -> Self {
        Self { size, values: places(&size.map(|count| 0..count)).map(value).collect() }
    }

    pub(super) fn get(&self, [col, row]: Place) -> Option<&T> {
        (col < self.size[0] && row < self.size[1]).then(|| &self[[col, row]])
    }

    pub(super) fn whole(&self) -> Extent {
        self.size.map(|count| 0..count)
    }

    /// The values within `reach` rows and columns of a place.
    pub(super) fn around(&self, place: Place, reach: usize) -> impl Iterator<Item = &T> {
        let near = [0, 1].map(|axis| {
            place[axis].saturating_sub(reach)..self.size[axis].min(place[axis] + reach + 1)
        });
        places(&near).map(|place| &self[place])
    }
}

impl<T> Index<Place> for Table<T> {
    type Output = T;

    fn index(&self, [col, row]: Place) -> &T {
        &self.values[row * self.size[0] + col]
    }
}

impl<T> IndexMut<Place> for Table<T> {
    fn index_mut(&mut self, [col, row]: Place) -> &mut T {
        &mut self.values[row * self.size[0] + col]
    }
}

/// The rectangle of cells with the highest score, which is the sum of its `cells` and of the `rim`
/// along its sides. `rim` is given an axis and the cell after the line that crosses it.
pub(super) fn best_extent(cells: &Table<f32>, rim: impl Fn(usize, Place) -> f32) -> Option<Extent> {
    let [cols, rows] = cells.size;
    let mut best = (0.0, None);
    for top in 0..rows {
        // For each column: its cells with the rim above them, and the rim on its left.
        let mut columns: Vec<f32> = (0..cols).map(|col| rim(1, [col, top])).collect();
        let mut sides = vec![0.0; cols + 1];
        for bottom in top..rows {
            sides.iter_mut().enumerate().for_each(|(col, side)| *side += rim(0, [col, bottom]));
            // Kadane's method: the best run of columns that ends at each one.
            let (mut run, mut left) = (f32::MIN, 0);
            for col in 0..cols {
                columns[col] += cells[[col, bottom]];
                if sides[col] > run {
                    (run, left) = (sides[col], col);
                }
                run += columns[col] + rim(1, [col, bottom + 1]);
                if run + sides[col + 1] > best.0 {
                    best = (run + sides[col + 1], Some([left..col + 1, top..bottom + 1]));
                }
            }
        }
    }
    best.1
}
