//! A picture in colour, reduced to a size at which it can be read many times over.

use image::{DynamicImage, RgbImage};

use super::field::Field;
use crate::error::Error;
use crate::layout::{Decoded, corrupt};

/// The longer side that is enough for most mazes, and the most pixels that finer ones may have.
const USUAL_SIDE: usize = 1300;
const MAX_PIXELS: usize = 1 << 22;

pub(crate) struct Thumbnail {
    /// The picture's own width and height.
    pub size: [u32; 2],
    /// How many of the picture's pixels lie along the side of one of these.
    pub factor: usize,
    pub colours: RgbImage,
    pub grey: Field,
}

impl Thumbnail {
    /// The factor for a picture of `size`, which leaves some pixels to a `corridor` if it can.
    pub(crate) fn factor_for(size: [u32; 2], corridor: Option<f32>) -> usize {
        let [width, height] = size.map(|side| side as usize);
        let usual = width.max(height).div_ceil(USUAL_SIDE);
        let least = (1..usual).find(|factor| width * height <= MAX_PIXELS * factor * factor);
        let wanted = corridor.map_or(usual, |corridor| corridor as usize / 7);
        wanted.clamp(least.unwrap_or(usual), usual)
    }

    /// What is transparent is laid on `backdrop`.
    pub(crate) fn read(file: &[u8], factor: usize, backdrop: u8) -> Result<Self, Error> {
        let Decoded { decoder, orientation, .. } = Decoded::open(file)?;
        let image = DynamicImage::from_decoder(decoder).map_err(corrupt)?;
        let stored = [image.width(), image.height()];
        let reduced = match image {
            DynamicImage::ImageLuma8(grey) => reduce(&grey, stored, factor, |[grey]| [grey; 3]),
            DynamicImage::ImageRgb8(colours) => reduce(&colours, stored, factor, |colour| colour),
            other => reduce(&other.into_rgba8(), stored, factor, |[red, green, blue, alpha]| {
                let (alpha, behind) = (u32::from(alpha), u32::from(backdrop));
                [red, green, blue]
                    .map(|part| ((u32::from(part) * alpha + behind * (255 - alpha)) / 255) as u8)
            }),
        };
        let mut upright = DynamicImage::from(reduced);
        upright.apply_orientation(orientation);
        let is_turned = matches!(orientation.to_exif(), 5..);
        let size = if is_turned { [stored[1], stored[0]] } else { stored };
        let colours = upright.into_rgb8();
        let grey =
            Field::from_fn([colours.width(), colours.height()].map(|n| n as usize), |x, y| {
                let [red, green, blue] = colours[(x as u32, y as u32)].0.map(f32::from);
                0.3 * red + 0.59 * green + 0.11 * blue
            });
        Ok(Self { size, factor, colours, grey })
    }
}

/// The mean colour of each square of `factor` pixels.
fn reduce<const N: usize>(
    bytes: &[u8],
    size: [u32; 2],
    factor: usize,
    colour: impl Fn([u8; N]) -> [u8; 3],
) -> RgbImage {
    let (width, pixels) = (size[0] as usize, bytes.as_chunks::<N>().0);
    let mut reduced = Vec::new();
    for band in pixels.chunks(width * factor) {
        let mut sums = vec![[0u32; 4]; width.div_ceil(factor)];
        for row in band.chunks(width) {
            for (sum, square) in sums.iter_mut().zip(row.chunks(factor)) {
                for &pixel in square {
                    let [red, green, blue] = colour(pixel).map(u32::from);
                    *sum = [sum[0] + red, sum[1] + green, sum[2] + blue, sum[3] + 1];
                }
            }
        }
        reduced.extend(sums.iter().flat_map(|sum| [0, 1, 2].map(|at| (sum[at] / sum[3]) as u8)));
    }
    let [width, height] = size.map(|side| side.div_ceil(factor as u32));
    RgbImage::from_raw(width, height, reduced).expect("there are three bytes for each square")
}
