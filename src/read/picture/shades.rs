//! From a picture file to one byte of brightness a pixel, and where it is vividly coloured.

use std::io::Cursor;

use image::codecs::pnm::{PnmDecoder, PnmSubtype, SampleEncoding};
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageFormat};

use super::colours::Flatness;
use super::hue::{Hue, is_vivid};
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::layout::{Decoded, corrupt};

/// A mark's pure green or red has more than this between its channels, and wood or leaves less.
const STRONG_CHROMA: i32 = 140;

pub(super) struct Shades {
    pub width: usize,
    pub height: usize,
    /// Row by row, from 0 for black.
    pub brightness: Vec<u8>,
    /// The pixels of each hue.
    pub colours: [BitPlane; Hue::ALL.len()],
    /// The shade that what is transparent was laid on.
    pub backdrop: u8,
}

/// Takes in rows of pixels, laying what is transparent on a backdrop.
struct Collector {
    shades: Shades,
    /// The pixels that are a strong green, and a strong red.
    strong: [BitPlane; 2],
    transparent: usize,
    /// Counted only in pictures that can be transparent.
    opaque_dark: usize,
}

impl Shades {
    pub(super) fn read(file: &[u8]) -> Result<Self, Error> {
        let on_white = Collector::read(file, 255)?;
        let opaque = on_white.shades.brightness.len() - on_white.transparent;
        // Light lines on nothing would vanish on white.
        if on_white.transparent > opaque / 2 && on_white.opaque_dark < opaque / 50 {
            drop(on_white);
            return Ok(Collector::read(file, 0)?.shades);
        }
        Ok(on_white.shades)
    }

    pub(super) fn row(&self, y: usize) -> &[u8] {
        &self.brightness[y * self.width..][..self.width]
    }

    /// `level` gives the threshold of each square of `tile` pixels, by its column and row.
    pub(super) fn darker_than(&self, tile: usize, level: impl Fn(usize, usize) -> u8) -> BitPlane {
        let mut plane = BitPlane::empty(self.height, self.width);
        let mut levels = vec![0; self.width];
        for y in 0..self.height {
            if y % tile == 0 {
                let tiles = levels.chunks_mut(tile).enumerate();
                tiles.for_each(|(col, levels)| levels.fill(level(col, y / tile)));
            }
            let chunks = self.row(y).chunks(64).zip(levels.chunks(64));
            for (word, (pixels, levels)) in plane.row_mut(y).iter_mut().zip(chunks) {
                let pairs = pixels.iter().zip(levels).rev();
                *word = pairs.fold(0, |bits, (pixel, level)| bits << 1 | u64::from(pixel < level));
            }
        }
        plane
    }

    fn upright(self, orientation: Orientation) -> Self {
        use Orientation::*;
        let (turned, flip_x, flip_y) = match orientation {
            NoTransforms => return self,
            FlipHorizontal => (false, true, false),
            FlipVertical => (false, false, true),
            Rotate180 => (false, true, true),
            Rotate90FlipH => (true, false, false),
            Rotate90 => (true, true, false),
            Rotate270 => (true, false, true),
            Rotate270FlipH => (true, true, true),
        };
        let stored = GrayImage::from_raw(self.width as u32, self.height as u32, self.brightness);
        let mut image = DynamicImage::from(stored.expect("there is a byte for each pixel"));
        image.apply_orientation(orientation);
        let (width, height) = (image.width() as usize, image.height() as usize);
        let colours = self.colours.map(|stored| {
            let mut plane = BitPlane::empty(height, width);
            for at in stored.ones() {
                let (x, y) = if turned { (at.row, at.col) } else { (at.col, at.row) };
                let x = if flip_x { width - 1 - x } else { x };
                plane.set(Pos::new(if flip_y { height - 1 - y } else { y }, x), true);
            }
            plane
        });
        Self { width, height, brightness: image.into_bytes(), colours, backdrop: self.backdrop }
    }
}

impl Collector {
    fn read(file: &[u8], backdrop: u8) -> Result<Self, Error> {
        let Decoded { decoder, format, orientation } = Decoded::open(file)?;
        let (width, height) = decoder.dimensions();
        let (width, height) = (width as usize, height as usize);
        let colours = Hue::ALL.map(|_| BitPlane::empty(height, width));
        let shades =
            Shades { width, height, brightness: vec![0; width * height], colours, backdrop };
        let strong = [(); 2].map(|()| BitPlane::empty(height, width));
        let mut collector = Self { shades, strong, transparent: 0, opaque_dark: 0 };
        let is_taken = match format {
            ImageFormat::Png => collector.stream_png(file).map_err(corrupt)?,
            ImageFormat::Pnm => collector.take_raw_pixmap(file).is_some(),
            _ => false,
        };
        if !is_taken {
            collector.take_whole(decoder)?;
        }
        collector.part_marks_from_scenery();
        collector.shades = collector.shades.upright(orientation);
        Ok(collector)
    }

    /// Brown walls count as red and hedges as green, and would swallow a mark that touches them. Where
    /// much of a drawing has a hue and little of that is strong, only the strong part keeps it. In a
    /// photograph, that part may as well be a highlight.
    fn part_marks_from_scenery(&mut self) {
        for (hue, strong) in std::mem::take(&mut self.strong).into_iter().enumerate() {
            let count = self.shades.colours[hue].count();
            if count > self.shades.brightness.len() / 8
                && (1..count / 8).contains(&strong.count())
                && Flatness::of(&self.shades).is_drawing
            {
                self.shades.colours[hue] = strong;
            }
        }
    }

    /// Never holds more than a row of colour. False for an interlaced file, whose rows are partial.
    fn stream_png(&mut self, file: &[u8]) -> Result<bool, png::DecodingError> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        decoder.set_ignore_text_chunk(true);
        let mut reader = decoder.read_info()?;
        let info = reader.info();
        if info.interlaced || info.animation_control.is_some() {
            return Ok(false);
        }
        let channels = reader.output_color_type().0.samples();
        for y in 0..self.shades.height {
            let Some(row) = reader.next_row()? else { return Ok(false) };
            self.take_row(y, row.data(), channels);
        }
        reader.finish().map(|()| true)
    }

    /// A whole binary PPM of one byte a sample already is its pixels, and too large to hold twice.
    fn take_raw_pixmap(&mut self, file: &[u8]) -> Option<()> {
        let (pixels, header) = PnmDecoder::new(file).ok()?.into_inner();
        let is_raw = header.subtype() == PnmSubtype::Pixmap(SampleEncoding::Binary);
        let stride = 3 * self.shades.width;
        let pixels = pixels.get(..stride * self.shades.height)?;
        (is_raw && header.maximal_sample() == 255).then(|| {
            pixels.chunks(stride).enumerate().for_each(|(y, row)| self.take_row(y, row, 3));
        })
    }

    fn take_whole(&mut self, decoder: Box<dyn ImageDecoder + '_>) -> Result<(), Error> {
        let mut image = DynamicImage::from_decoder(decoder).map_err(corrupt)?;
        if image.color().bytes_per_pixel() != image.color().channel_count() {
            image = image.into_rgba8().into();
        }
        let channels = usize::from(image.color().channel_count());
        let (mut pixels, stride) = (image.into_bytes(), channels * self.shades.width);
        // From the bottom up, so that the colours can be freed as the shades fill in.
        for y in (0..self.shades.height).rev() {
            self.take_row(y, &pixels[y * stride..][..stride], channels);
            if y % 512 == 0 {
                pixels.truncate(y * stride);
                pixels.shrink_to_fit();
            }
        }
        Ok(())
    }

    fn take_row(&mut self, y: usize, row: &[u8], channels: usize) {
        match channels {
            1 => self.shades.brightness[y * row.len()..][..row.len()].copy_from_slice(row),
            2 => self.take_pixels(y, row, |[grey, alpha]| [grey, grey, grey, alpha]),
            3 => self.take_pixels(y, row, |[red, green, blue]| [red, green, blue, 255]),
            _ => self.take_pixels(y, row, |pixel: [u8; 4]| pixel),
        }
    }

    fn take_pixels<const N: usize>(&mut self, y: usize, row: &[u8], rgba: fn([u8; N]) -> [u8; 4]) {
        let Shades { width, brightness, colours, backdrop, .. } = &mut self.shades;
        let pixels = row.as_chunks::<N>().0;
        let mut x = 0;
        // Drawings are mostly long runs of one colour, which is worked out once.
        for run in pixels.chunk_by(|a, b| a == b) {
            let [red, green, blue, alpha] = rgba(run[0]).map(i32::from);
            let own = (77 * red + 150 * green + 29 * blue) >> 8;
            let shade = (own * alpha + i32::from(*backdrop) * (255 - alpha)) / 255;
            brightness[y * *width + x..][..run.len()].fill(shade as u8);
            if alpha < 128 {
                self.transparent += run.len();
            } else {
                self.opaque_dark +=
                    if own < 200 && !is_vivid(red, green, blue) { run.len() } else { 0 };
                if let Some(hue) = Hue::if_vivid(red, green, blue) {
                    crate::grid::runs::fill(colours[hue as usize].row_mut(y), x..x + run.len());
                    if let Some(strong) = self.strong.get_mut(hue as usize)
                        && red.max(green).max(blue) - red.min(green).min(blue) >= STRONG_CHROMA
                    {
                        crate::grid::runs::fill(strong.row_mut(y), x..x + run.len());
                    }
                }
            }
            x += run.len();
        }
    }
}
