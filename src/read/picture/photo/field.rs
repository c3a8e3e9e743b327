//! A number for each pixel, and the filters that run over them.

use crate::grid::BitPlane;
use crate::layout::Point;

#[derive(Clone)]
pub(crate) struct Field {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub values: Vec<f32>,
}

/// Which shade the walls have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Polarity {
    Dark,
    Light,
}

impl Polarity {
    pub(crate) fn opposite(self) -> Self {
        if self == Self::Dark { Self::Light } else { Self::Dark }
    }

    pub(crate) fn sign(self) -> f32 {
        if self == Self::Dark { 1.0 } else { -1.0 }
    }

    /// How far a shade stands out from the floor toward the walls, from -1 to 1. It is a ratio, so
    /// that a shadow leaves it nearly as it is.
    pub(crate) fn contrast(self, floor: f32, shade: f32) -> f32 {
        self.sign() * (floor - shade) / (floor.max(shade) + 16.0)
    }

    /// Of two shades, the one that is more like floor.
    pub(crate) fn clearer(self, a: f32, b: f32) -> f32 {
        if self == Self::Dark { a.max(b) } else { a.min(b) }
    }

    /// Of two shades, the one that is more like a wall.
    pub(crate) fn inkier(self, a: f32, b: f32) -> f32 {
        if self == Self::Dark { a.min(b) } else { a.max(b) }
    }

    pub(crate) fn describe(self) -> &'static str {
        if self == Self::Dark { "dark walls on light" } else { "light walls on dark" }
    }
}

impl Field {
    pub(crate) fn from_fn(
        [width, height]: [usize; 2],
        value: impl Fn(usize, usize) -> f32,
    ) -> Self {
        let mut values = Vec::with_capacity(width * height);
        (0..height).for_each(|y| values.extend((0..width).map(|x| value(x, y))));
        Self { width, height, values }
    }

    pub(crate) fn size(&self) -> [usize; 2] {
        [self.width, self.height]
    }

    pub(crate) fn longest(&self) -> usize {
        self.width.max(self.height)
    }

    #[inline]
    pub(crate) fn get(&self, x: usize, y: usize) -> f32 {
        self.values[y * self.width + x]
    }

    pub(crate) fn holds(&self, [x, y]: Point) -> bool {
        (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y)
    }

    /// Interpolated. The outermost pixels go on for ever.
    #[inline]
    pub(crate) fn at(&self, [x, y]: Point) -> f32 {
        let straddle = |place: f32, count: usize| {
            let place = (place - 0.5).clamp(0.0, (count - 1) as f32);
            let before = place as usize;
            (before, (before + 1).min(count - 1), place - before as f32)
        };
        let ((left, right, across), (top, bottom, down)) =
            (straddle(x, self.width), straddle(y, self.height));
        let row = |y| self.get(left, y) + (self.get(right, y) - self.get(left, y)) * across;
        row(top) + (row(bottom) - row(top)) * down
    }

    pub(crate) fn halved(&self) -> Self {
        Self::from_fn(self.size().map(|side| side.div_ceil(2)), |x, y| {
            self.at([2 * x + 1, 2 * y + 1].map(|corner| corner as f32))
        })
    }

    /// By the binomial filter of three taps.
    pub(crate) fn softened(&self) -> Self {
        self.merged_at(1, |before, own, after| (before + after) * 0.25 + own * 0.5)
    }

    /// By a bell about `radius` wide.
    pub(crate) fn blurred(&self, radius: usize) -> Self {
        let strides = std::iter::successors(Some(2), |stride| Some(stride * 2));
        strides.take_while(|&stride| stride <= radius).fold(self.softened(), |field, stride| {
            field.merged_at(stride, |before, own, after| (before + after) * 0.25 + own * 0.5)
        })
    }

    /// Each value combined by `pick` with all those within `radius` rows and columns.
    pub(crate) fn spread(&self, radius: usize, pick: impl Fn(f32, f32) -> f32 + Copy) -> Self {
        let (mut field, mut covered) = (self.clone(), 0);
        while covered < radius {
            let stride = (2 * covered + 1).min(radius - covered);
            field = field.merged_at(stride, |before, own, after| pick(pick(before, after), own));
            covered += stride;
        }
        field
    }

    /// Merges each value with those `stride` to either side, and then above and below.
    fn merged_at(&self, stride: usize, merge: impl Fn(f32, f32, f32) -> f32) -> Self {
        let Self { width, height, .. } = *self;
        let mut across = Vec::with_capacity(self.values.len());
        let mut padded = Vec::new();
        for row in self.values.chunks(width) {
            padded.clear();
            padded.resize(stride, row[0]);
            padded.extend(row);
            padded.resize(width + 2 * stride, row[width - 1]);
            let triples = padded.iter().zip(row).zip(&padded[2 * stride..]);
            across.extend(triples.map(|((&before, &own), &after)| merge(before, own, after)));
        }
        let row = |y: usize| &across[y.min(height - 1) * width..][..width];
        let mut values = Vec::with_capacity(across.len());
        for y in 0..height {
            let triples = row(y.saturating_sub(stride)).iter().zip(row(y)).zip(row(y + stride));
            values.extend(triples.map(|((&above, &own), &below)| merge(above, own, below)));
        }
        Self { width, height, values }
    }

    pub(crate) fn plane(&self, is_set: impl Fn(f32) -> bool) -> BitPlane {
        BitPlane::from_fn(self.height, self.width, |at| is_set(self.get(at.col, at.row)))
    }

    /// Some thousands of the values, from all over.
    pub(crate) fn samples(&self) -> Vec<f32> {
        let count = self.values.len();
        // A large prime stride cannot fall in step with a lattice.
        let place = |index: usize| (index as u64 * 1_000_003 % count as u64) as usize;
        (0..count.min(20_000)).map(|index| self.values[place(index)]).collect()
    }
}

/// The value that `share` of them lie below, or 0 if there are none.
pub(crate) fn quantile(values: &mut [f32], share: f32) -> f32 {
    match values.len() {
        0 => 0.0,
        count => {
            let place = ((count as f32 * share) as usize).min(count - 1);
            *values.select_nth_unstable_by(place, f32::total_cmp).1
        }
    }
}

/// The means of the low and the high class, parted where they differ most (Otsu's method).
pub(crate) fn two_classes(values: &mut [f32]) -> [f32; 2] {
    values.sort_unstable_by(f32::total_cmp);
    let (count, total) = (values.len() as f64, values.iter().map(|&v| f64::from(v)).sum::<f64>());
    let (mut below, mut best) = (0.0, (0.0, [values.first().copied().unwrap_or(0.0); 2]));
    for (taken, &value) in (1..values.len()).zip(&*values) {
        below += f64::from(value);
        let (low, high) = (below / taken as f64, (total - below) / (count - taken as f64));
        let variance = taken as f64 * (count - taken as f64) * (high - low) * (high - low);
        if variance > best.0 {
            best = (variance, [low as f32, high as f32]);
        }
    }
    best.1
}
