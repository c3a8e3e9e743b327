//! A scene as PNG.

use std::io::Write;

use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter};

use super::indexed::Census;
use super::raster::{Band, Pixel};
use super::scene::{Mosaic, Photo, Scene};

const BAND_PIXELS: u32 = 6 << 20;
/// A picture of more colours is a photograph, which a palette would spoil.
const MAX_FLAT_COLOURS: usize = 3000;
/// Past this many pixels, compressing hard takes longer than it is worth.
const LARGE: u64 = 3 << 20;

pub(super) fn of_scene(scene: &Scene) -> Vec<u8> {
    let rows = (BAND_PIXELS / scene.width).max(1);
    let band = |top: u32| Band::draw(scene, top..scene.height.min(top + rows));
    let first = band(0);
    of_pixels([scene.width, scene.height], |visit| {
        let mut tops = (rows..scene.height).step_by(rows as usize);
        visit(first.pixels()) && tops.all(|top| visit(band(top).pixels()))
    })
}

pub(super) fn of_photo(photo: &Photo) -> Vec<u8> {
    of_pixels(photo.pixels.dimensions().into(), |visit| visit(photo.pixels.as_chunks().0))
}

/// `each_band` hands over whole rows from the top, for as long as they are wanted.
fn of_pixels(
    size: [u32; 2],
    each_band: impl Fn(&mut dyn FnMut(&[Pixel]) -> bool) -> bool,
) -> Vec<u8> {
    let mut census = Census::default();
    let is_flat = each_band(&mut |band| {
        band.chunks(1 << 16).all(|pixels| {
            census.count(pixels);
            census.len() <= MAX_FLAT_COLOURS
        })
    });
    let palette = is_flat.then(|| census.palette(256));
    encode(size, palette.as_ref().map(|palette| palette.bytes()), |put| {
        let mut line = Vec::new();
        each_band(&mut |band| {
            for row in band.chunks(size[0] as usize) {
                line.clear();
                match &palette {
                    Some(palette) => line.extend(row.iter().map(|&colour| palette.place(colour))),
                    None => line.extend(row.iter().flat_map(|colour| &colour[..3])),
                }
                put(&line);
            }
            true
        });
    })
}

/// One pixel a tile.
pub(super) fn of_mosaic(mosaic: &Mosaic) -> Vec<u8> {
    let palette = mosaic.palette.iter().flat_map(|colour| colour.0).collect();
    encode([mosaic.cols as u32, mosaic.rows() as u32], Some(palette), |put| {
        mosaic.shades.chunks(mosaic.cols).for_each(put);
    })
}

/// `fill` hands over each row: a byte a pixel with a palette, and three without.
fn encode(
    [width, height]: [u32; 2],
    palette: Option<Vec<u8>>,
    fill: impl FnOnce(&mut dyn FnMut(&[u8])),
) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    let large = u64::from(width) * u64::from(height) > LARGE;
    encoder.set_deflate_compression(DeflateCompression::Level(if large { 2 } else { 7 }));
    let (depth, bits) = match palette.as_ref().map(|palette| palette.len() / 3) {
        Some(..=4) => (BitDepth::Two, 2),
        Some(..=16) => (BitDepth::Four, 4),
        _ => (BitDepth::Eight, 8),
    };
    encoder.set_depth(depth);
    encoder.set_color(if palette.is_some() { ColorType::Indexed } else { ColorType::Rgb });
    if let Some(palette) = palette {
        encoder.set_filter(Filter::NoFilter);
        encoder.set_palette(palette);
    }
    let write = || -> Result<(), EncodingError> {
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(1 << 16)?;
        let (mut packed, mut outcome) = (Vec::new(), Ok(()));
        fill(&mut |row| {
            let pack = |few: &[u8]| (1..).zip(few).map(|(n, shade)| shade << (8 - n * bits)).sum();
            if bits < 8 {
                packed.clear();
                packed.extend(row.chunks(8 / bits).map::<u8, _>(pack));
            }
            if outcome.is_ok() {
                outcome = stream.write_all(if bits < 8 { &packed } else { row });
            }
        });
        outcome?;
        stream.finish()?;
        writer.finish()
    };
    write().expect("rows of the stated size can be written to memory");
    file
}
