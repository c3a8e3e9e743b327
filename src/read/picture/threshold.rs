//! Parts the walls' ink from the paper.
//!
//! One threshold serves a clean picture (Otsu's method). Otherwise each pixel is compared with the
//! brightness of the paper around it, which takes out shadows and uneven light.

use super::polarity;
use super::shades::Shades;
use super::shape::{Gauge, Rect};
use crate::error::Error;
use crate::grid::BitPlane;
use crate::read::ReadOptions;

/// The least difference in brightness between walls and floor.
const MIN_CONTRAST: f64 = 12.0;

pub(super) struct Ink {
    pub plane: BitPlane,
    /// Two shades and nothing between, so that every pixel can be taken at its word.
    pub is_crisp: bool,
    pub description: String,
}

pub(super) fn find_ink(shades: &mut Shades, options: &ReadOptions) -> Result<Ink, Error> {
    let histogram = Histogram::of(shades.brightness.iter().copied());
    let coloured: usize = shades.colours.iter().map(BitPlane::count).sum();
    let is_crisp = histogram.has_two_shades(coloured);
    let level = match (options.threshold, histogram.threshold(0.5)) {
        (Some(level), _) | (_, Some(level)) => level,
        _ => return Err(super::no_maze("it is all of one shade")),
    };
    let dark = darker_than(shades, shades.width, |_, _| level);
    if [0, shades.brightness.len()].contains(&dark.count()) {
        return Err(super::no_maze(&format!("all of it is on one side of the threshold {level}")));
    }
    let is_flat = is_crisp || options.threshold.is_some() || histogram.has_flat_ground();
    let is_light = options.invert
        != if is_flat {
            polarity::by_shape(&dark, &shades.colours)?
        } else {
            polarity::by_share(shades)
        };
    let plane = if is_light { dark.inverted() } else { dark };
    let shade = if is_light { "light walls on dark" } else { "dark walls on light" };
    let gauge = Gauge::of(&plane, Rect::whole(&plane));
    if is_crisp || options.threshold.is_some() || is_flat && !gauge.is_thin() {
        return Ok(Ink { plane, is_crisp, description: format!("{shade}, threshold {level}") });
    }
    if is_light {
        shades.brightness.iter_mut().for_each(|shade| *shade = !*shade);
    }
    let plane = against_paper(shades, gauge.wall(), is_flat)
        .ok_or_else(|| super::no_maze("it has no lines that stand out from their background"))?;
    Ok(Ink { plane, is_crisp, description: format!("{shade}, threshold following the light") })
}

/// `level` gives the threshold of each square of `tile` pixels, by its column and row.
fn darker_than(shades: &Shades, tile: usize, level: impl Fn(usize, usize) -> u8) -> BitPlane {
    let mut plane = BitPlane::empty(shades.height, shades.width);
    let mut levels = vec![0; shades.width];
    for y in 0..shades.height {
        if y % tile == 0 {
            let tiles = levels.chunks_mut(tile).enumerate();
            tiles.for_each(|(col, levels)| levels.fill(level(col, y / tile)));
        }
        let chunks = shades.row(y).chunks(64).zip(levels.chunks(64));
        for (word, (pixels, levels)) in plane.row_mut(y).iter_mut().zip(chunks) {
            let pairs = pixels.iter().zip(levels).rev();
            *word = pairs.fold(0, |bits, (pixel, level)| bits << 1 | u64::from(pixel < level));
        }
    }
    plane
}

fn against_paper(shades: &Shades, wall: usize, is_flat: bool) -> Option<BitPlane> {
    let longest = shades.width.max(shades.height);
    let tile = (longest / 250).max(2);
    let (cols, rows) = (shades.width.div_ceil(tile), shades.height.div_ceil(tile));
    let mut paper = vec![0; rows * cols];
    for y in 0..shades.height {
        for (top, pixels) in paper[y / tile * cols..].iter_mut().zip(shades.row(y).chunks(tile)) {
            *top = pixels.iter().copied().fold(*top, u8::max);
        }
    }
    // Spreading the bright and then the dark wipes out lines but keeps the edge of a shadow. The
    // dark goes one tile further, so that a tile across such an edge counts as in the shadow.
    let reach = (2 * wall).max(longest / 60).div_ceil(tile).clamp(2, 40);
    spread(&mut paper, cols, reach, u8::max);
    spread(&mut paper, cols, reach + 1, u8::min);

    let stride = (shades.height / 1000) | 1;
    let samples = (0..shades.height).step_by(stride).flat_map(|y| {
        let tiles = shades.row(y).chunks(tile).zip(&paper[y / tile * cols..]);
        tiles.flat_map(|(pixels, &paper)| pixels.iter().map(move |&pixel| (pixel, paper)))
    });
    let ratio = |(pixel, paper): (u8, u8)| {
        ((u32::from(pixel) + 1) * 255 / (u32::from(paper) + 1)).min(255) as u8
    };
    // Leaning toward the paper keeps faint, thin walls whole.
    let level = Histogram::of(samples.clone().map(ratio)).threshold(0.55)?;
    let inked = Histogram::of(samples.filter(|&pair| ratio(pair) < level).map(|pair| pair.0));
    // A wall too broad to be wiped out looks like a shadow, but is as dark as the darkest ink.
    let (ink, usual) = (inked.percentile(10), Histogram::of(paper.iter().copied()).percentile(75));
    let solid = ink + usual.saturating_sub(ink) / 10;
    let solid = if is_flat { solid } else { solid.min(usual / 4) };
    Some(darker_than(shades, tile, |col, row| {
        solid.max((u32::from(paper[row * cols + col]) * u32::from(level) / 255) as u8)
    }))
}

/// Replaces each value with what `pick` chooses among those within `reach` rows and columns.
fn spread(values: &mut [u8], cols: usize, reach: usize, pick: fn(u8, u8) -> u8) {
    for (stride, count) in [(1, cols), (cols, values.len() / cols)] {
        let source = values.to_vec();
        for (index, value) in values.iter_mut().enumerate() {
            let place = index / stride % count;
            let near = place.saturating_sub(reach)..count.min(place + reach + 1);
            *value = near.map(|at| source[index - place * stride + at * stride]).fold(*value, pick);
        }
    }
}

struct Histogram([usize; 256]);

impl Histogram {
    fn of(values: impl Iterator<Item = u8>) -> Self {
        // Four tables, so that a run of one value does not wait on one counter.
        let mut tables = [[0; 256]; 4];
        values.enumerate().for_each(|(index, value)| tables[index % 4][usize::from(value)] += 1);
        Self(std::array::from_fn(|value| tables.iter().map(|table| table[value]).sum()))
    }

    fn total(&self) -> usize {
        self.0.iter().sum()
    }

    fn percentile(&self, percent: usize) -> u8 {
        let (wanted, mut seen) = ((self.total() as u64 * percent as u64 / 100) as usize, 0);
        let reached = self.0.iter().position(|count| {
            seen += count;
            seen > wanted
        });
        reached.unwrap_or(0) as u8
    }

    /// `coloured` pixels are let off if they are few enough to be marks.
    fn has_two_shades(&self, coloured: usize) -> bool {
        let mut counts = self.0;
        counts.sort_unstable();
        let (first, second) = (counts[255], counts[254]);
        let marks = if coloured < second { coloured } else { 0 };
        (self.total() - first - second).saturating_sub(marks) <= second / 32
    }

    /// Whether much of the picture is of one shade, as no photograph's paper is.
    fn has_flat_ground(&self) -> bool {
        let most = self.0.windows(5).map(|near| near.iter().sum()).max().unwrap_or(0usize);
        most >= self.total() / 3
    }

    /// The level that lies `lean` of the way from the mean of the dark class to that of the light,
    /// for the two classes that differ most.
    fn threshold(&self, lean: f64) -> Option<u8> {
        let weighted = |(value, &count): (usize, &usize)| value as f64 * count as f64;
        let (total, sum) =
            (self.total() as f64, self.0.iter().enumerate().map(weighted).sum::<f64>());
        let (mut below, mut below_sum) = (0.0, 0.0);
        let mut best = (0.0, 0.0, 0.0);
        for entry in self.0.iter().enumerate() {
            below += *entry.1 as f64;
            below_sum += weighted(entry);
            if below > 0.0 && below < total {
                let (dark, light) = (below_sum / below, (sum - below_sum) / (total - below));
                let variance = below * (total - below) * (light - dark) * (light - dark);
                if variance > best.0 {
                    best = (variance, dark, light);
                }
            }
        }
        let (_, dark, light) = best;
        (light - dark >= MIN_CONTRAST).then(|| (dark + (light - dark) * lean).ceil() as u8)
    }
}
