//! A picture in colour at its full size, and whether it is made of flat colours.

use image::RgbaImage;

use super::histogram::Histogram;
use super::review::Source;
use super::shades::Shades;
use crate::error::Error;
use crate::layout::Decoded;

/// A drawing has at most about this many colours that cover much of it.
const FEW: usize = 12;

/// Red, green and blue.
pub(super) type Colour = [u8; 3];

#[derive(Clone, Copy)]
pub(super) struct Flatness {
    /// A few shades cover most of it, as they do in no photograph.
    pub is_drawing: bool,
    /// They cover all of it, so nothing is blurred.
    pub is_exact: bool,
    /// The pixels that have neither of the two commonest shades.
    pub beyond_two_shades: usize,
}

impl Flatness {
    pub(super) fn of(Shades { brightness, .. }: &Shades) -> Self {
        // A prime step seldom falls in with the rows or the cells.
        let step = if brightness.len() < 1 << 20 { 1 } else { 31 };
        let ranked = Histogram::of(brightness.iter().copied().step_by(step)).ranked();
        let count = |shades: &[(u8, usize)]| shades.iter().map(|shade| shade.1).sum::<usize>();
        let (few, all) = (count(&ranked[..FEW]), count(&ranked));
        let (first, second) = (ranked[0].0, ranked[1].0);
        // Counting in bytes lets this run on vectors.
        let others = |run: &[u8]| run.iter().map(|&it| u8::from(it != first && it != second)).sum();
        let beyond_two_shades = brightness.chunks(128).map::<u8, _>(others).map(usize::from).sum();
        Self { is_drawing: few >= all / 5 * 3, is_exact: few == all, beyond_two_shades }
    }
}

pub(super) struct Colours {
    pixels: RgbaImage,
    backdrop: u8,
}

impl Colours {
    pub(super) fn read(source: &Source) -> Result<Self, Error> {
        Ok(Self { pixels: Decoded::open(source.file)?.into_upright()?, backdrop: source.backdrop })
    }

    pub(super) fn size(&self) -> [u32; 2] {
        self.pixels.dimensions().into()
    }

    #[inline]
    pub(super) fn at(&self, [x, y]: [u32; 2]) -> Colour {
        let [red, green, blue, alpha] = self.pixels[(x, y)].0;
        if alpha == u8::MAX {
            return [red, green, blue];
        }
        let (alpha, behind) = (u32::from(alpha), u32::from(self.backdrop));
        [red, green, blue].map(|it| ((u32::from(it) * alpha + behind * (255 - alpha)) / 255) as u8)
    }
}

/// The most that two colours differ in any channel.
#[inline]
pub(super) fn gap(a: Colour, b: Colour) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// The mean of the largest group of colours that are alike.
pub(super) fn commonest(colours: &[Colour]) -> Option<Colour> {
    let mut groups = vec![[0; 4]; 1 << 12];
    for colour in colours {
        let [red, green, blue] = colour.map(usize::from);
        let group = &mut groups[red / 16 * 256 + green / 16 * 16 + blue / 16];
        *group = [group[0] + red, group[1] + green, group[2] + blue, group[3] + 1];
    }
    let largest = groups.into_iter().max_by_key(|group| group[3]).filter(|group| group[3] > 0)?;
    Some([0, 1, 2].map(|channel| (largest[channel] / largest[3]) as u8))
}
