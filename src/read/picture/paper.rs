//! The brightness of the paper under each part of a picture, and the ink that stands out from it.

use super::histogram::Histogram;
use super::shades::Shades;
use crate::grid::BitPlane;

/// A camera's noise darkens a pixel by up to this much, and up to a fifth.
const NOISE: u32 = 14;

pub(super) struct Paper<'a> {
    shades: &'a Shades,
    /// The side of a tile in pixels, and the tiles in a row.
    tile: usize,
    cols: usize,
    /// In tiles: half the width of the broadest line.
    reach: usize,
    /// For each tile.
    levels: Vec<u8>,
}

impl<'a> Paper<'a> {
    pub(super) fn under(shades: &'a Shades, wall: usize) -> Self {
        let longest = shades.width.max(shades.height);
        let tile = (longest / 250).max(2);
        let (cols, rows) = (shades.width.div_ceil(tile), shades.height.div_ceil(tile));
        let mut levels = vec![0; rows * cols];
        for y in 0..shades.height {
            for (top, pixels) in
                levels[y / tile * cols..].iter_mut().zip(shades.row(y).chunks(tile))
            {
                *top = pixels.iter().copied().fold(*top, u8::max);
            }
        }
        // Spreading the bright and then the dark wipes out lines but keeps the edge of a shadow. The
        // dark goes one tile further, so that a tile across such an edge counts as in the shadow.
        let reach = (2 * wall).max(longest / 60).div_ceil(tile).clamp(2, 40);
        spread(&mut levels, cols, reach, u8::max);
        spread(&mut levels, cols, reach + 1, u8::min);
        Self { shades, tile, cols, reach, levels }
    }

    /// The pixels of some rows, each with its tile.
    fn samples(&self) -> impl Iterator<Item = (u8, usize)> + Clone {
        let stride = (self.shades.height / 1000).min(self.tile - 1) | 1;
        (0..self.shades.height).step_by(stride).flat_map(move |y| {
            let tiles = self.shades.row(y).chunks(self.tile).zip(y / self.tile * self.cols..);
            tiles.flat_map(|(pixels, tile)| pixels.iter().map(move |&pixel| (pixel, tile)))
        })
    }

    /// `None` if nothing stands out. A picture that `is_flat` was drawn, not photographed.
    pub(super) fn ink(&self, is_flat: bool) -> Option<BitPlane> {
        let samples = self.samples();
        let ratio = |(pixel, tile): (u8, usize)| {
            ((u32::from(pixel) + 1) * 255 / (u32::from(self.levels[tile]) + 1)).min(255) as u8
        };
        // Leaning toward the paper keeps faint, thin walls whole.
        let level = Histogram::of(samples.clone().map(ratio)).threshold(0.55)?;
        // A wall too broad to be wiped out looks like a shadow, but is as dark as the darkest ink.
        let inked = samples.filter(|&sample| ratio(sample) < level).map(|(pixel, _)| pixel);
        let ink = Histogram::of(inked).percentile(10);
        let usual = Histogram::of(self.levels.iter().copied()).percentile(75);
        let solid = ink + usual.saturating_sub(ink) / 10;
        let solid = if is_flat { solid } else { solid.min(usual / 4) };
        // A wall along the edge of a shadow is lit better than the paper that it is compared with.
        let mut lit = self.levels.clone();
        spread(&mut lit, self.cols, self.reach / 2 + 2, u8::max);
        Some(self.shades.darker_than(self.tile, |col, row| {
            let (tile, level) = (row * self.cols + col, u32::from(level));
            let [paper, lit] = [self.levels[tile], lit[tile]].map(u32::from);
            let lit = if lit > paper * 2 { paper } else { lit };
            let beyond_noise = (paper * level.max(205) / 255)
                .min(paper.saturating_sub(if is_flat { 0 } else { NOISE }));
            solid.max((lit * level / 255).min(beyond_noise) as u8)
        }))
    }
}

/// Replaces each value with all those within `reach` rows and columns, combined by `merge`.
fn spread(values: &mut [u8], cols: usize, reach: usize, merge: impl Fn(u8, u8) -> u8) {
    for (stride, count) in [(1, cols), (cols, values.len() / cols)] {
        let source = values.to_vec();
        for (index, value) in values.iter_mut().enumerate() {
            let place = index / stride % count;
            let near = place.saturating_sub(reach)..count.min(place + reach + 1);
            let near = near.map(|at| source[index - place * stride + at * stride]);
            *value = near.reduce(&merge).unwrap_or(*value);
        }
    }
}
