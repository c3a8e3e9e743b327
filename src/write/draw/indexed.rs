//! Fits a picture's colours into a palette. The pictures are flat colours with smoothed edges, so
//! keeping the commonest and rounding the rest to those is hard to tell from the original.

use rustc_hash::FxHashMap;

use super::raster::Pixel;

/// How many pixels have each colour.
#[derive(Default)]
pub(super) struct Census(FxHashMap<u32, u64>);

pub(super) struct Palette {
    colours: Vec<Pixel>,
    places: FxHashMap<u32, u8>,
}

impl Census {
    pub(super) fn count(&mut self, pixels: &[Pixel]) {
        for &colour in pixels {
            *self.0.entry(key(colour)).or_default() += 1;
        }
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn palette(self, most: usize) -> Palette {
        let mut counted: Vec<(Pixel, u64)> =
            self.0.into_iter().map(|(key, count)| (key.to_ne_bytes(), count)).collect();
        counted.sort_unstable_by_key(|&(colour, count)| (std::cmp::Reverse(count), colour));
        // Each pick is the colour that the palette so far serves worst, all its pixels taken
        // together. By count alone, a small mark would lose to the many shades of a long edge.
        let mut errors = vec![(1 << 18, 0); counted.len()];
        let mut colours = Vec::new();
        while colours.len() < most.min(counted.len()) {
            let loss = |&n: &usize| (errors[n].0 * counted[n].1, std::cmp::Reverse(n));
            let pick = counted[(0..counted.len()).max_by_key(loss).unwrap_or(0)].0;
            for (error, (colour, _)) in errors.iter_mut().zip(&counted) {
                *error = (*error).min((distance(pick, *colour), colours.len() as u8));
            }
            colours.push(pick);
        }
        let places = counted.iter().zip(errors).map(|(entry, (_, place))| (key(entry.0), place));
        Palette { colours, places: places.collect() }
    }
}

#[inline]
fn key(colour: Pixel) -> u32 {
    u32::from_ne_bytes(colour)
}

fn distance(a: Pixel, b: Pixel) -> u64 {
    (0..3).map(|channel| u64::from(a[channel].abs_diff(b[channel])).pow(2)).sum()
}

impl Palette {
    /// Red, green and blue of each colour in turn.
    pub(super) fn bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| &colour[..3]).copied().collect()
    }

    /// The place of a colour that the census counted.
    #[inline]
    pub(super) fn place(&self, colour: Pixel) -> u8 {
        self.places[&key(colour)]
    }
}
