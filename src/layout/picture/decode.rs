//! Opens a picture file, within the limit on its pixels.

use std::fmt::Display;
use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbImage, RgbaImage};

use crate::error::Error;
use crate::maze::check_size;

const MAX_PIXELS: u64 = 1 << 28;

/// A picture whose header has been read and checked.
pub(crate) struct Decoded<'a> {
    pub decoder: Box<dyn ImageDecoder + 'a>,
    pub format: ImageFormat,
    pub orientation: Orientation,
}

pub(crate) fn corrupt(cause: impl Display) -> Error {
    let cause = cause.to_string();
    Error::input(format!("the picture is cut off or corrupt: {}", cause.trim()))
        .with_hint("save or download it again")
}

/// Refuses a width and height that no picture of a maze may have.
pub(crate) fn check_pixels([width, height]: [u32; 2]) -> Result<(), Error> {
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MAX_PIXELS {
        let what = format!("too many pixels in a picture of {width}×{height}");
        return Err(Error::limit(&what, pixels, MAX_PIXELS));
    }
    check_size(height as usize, width as usize)
}

impl<'a> Decoded<'a> {
    pub(crate) fn open(file: &'a [u8]) -> Result<Self, Error> {
        let format = format_of(file)?;
        // The decoder would fill in the missing part of a JPEG with grey.
        if format == ImageFormat::Jpeg && !jpeg_is_whole(file) {
            return Err(corrupt("the JPEG data stops before its end marker"));
        }
        Self::open_as(file, format)
    }

    /// The number of pixels in a picture that begins so.
    pub(crate) fn pixels_by_header(top: &'a [u8]) -> Result<u64, Error> {
        let (width, height) = Self::open_as(top, format_of(top)?)?.decoder.dimensions();
        Ok(u64::from(width) * u64::from(height))
    }

    fn open_as(file: &'a [u8], format: ImageFormat) -> Result<Self, Error> {
        let mut reader = ImageReader::with_format(Cursor::new(file), format);
        let mut limits = Limits::no_limits();
        limits.max_alloc = Some(MAX_PIXELS * 8);
        reader.limits(limits);
        let mut decoder = reader.into_decoder().map_err(corrupt)?;
        let (width, height) = decoder.dimensions();
        check_pixels([width, height])?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        Ok(Self { decoder: Box::new(decoder), format, orientation })
    }

    pub(crate) fn into_upright(self) -> Result<RgbaImage, Error> {
        let mut image = DynamicImage::from_decoder(self.decoder).map_err(corrupt)?;
        image.apply_orientation(self.orientation);
        Ok(match image {
            DynamicImage::ImageRgb8(colours) => with_alpha(colours),
            other => other.into_rgba8(),
        })
    }
}

fn format_of(file: &[u8]) -> Result<ImageFormat, Error> {
    image::guess_format(file).ok().filter(ImageFormat::reading_enabled).ok_or_else(|| {
        Error::input("this is not a PNG, JPEG, GIF, BMP, WebP or PNM picture")
            .with_hint("convert it to one of those")
    })
}

/// Widens each pixel where it lies, from the last back, so that a huge picture is not held twice.
fn with_alpha(colours: RgbImage) -> RgbaImage {
    let ((width, height), mut bytes) = (colours.dimensions(), colours.into_raw());
    let pixels = bytes.len() / 3;
    bytes.reserve_exact(pixels);
    bytes.resize(4 * pixels, 0);
    for pixel in (0..pixels).rev() {
        bytes.copy_within(3 * pixel..3 * pixel + 3, 4 * pixel);
        bytes[4 * pixel + 3] = u8::MAX;
    }
    RgbaImage::from_raw(width, height, bytes).expect("there are four bytes for each pixel")
}

/// Follows the markers to the one that ends the picture, stepping over thumbnails in the metadata.
fn jpeg_is_whole(file: &[u8]) -> bool {
    let mut rest = file;
    while let Some(found) = memchr::memchr(0xff, rest) {
        rest = &rest[found + 1..];
        match *rest {
            [0xd9, ..] => return true,
            [0xc0..=0xcf | 0xda..=0xfe, high, low, ..] => {
                let length = usize::from(u16::from_be_bytes([high, low]));
                rest = rest.get(1 + length..).unwrap_or_default();
            }
            _ => {}
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn widening_in_place_keeps_every_colour() {
        let colours = RgbImage::from_fn(7, 5, |x, y| [x as u8, y as u8, (x * y) as u8].into());
        assert_eq!(with_alpha(colours.clone()), DynamicImage::from(colours).into_rgba8());
    }
}
