//! A page of a PDF, by hayro.

use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hayro::hayro_interpret::{InterpreterSettings, InterpreterWarning};
use hayro::hayro_syntax::object::dict::keys::{HEIGHT, WIDTH};
use hayro::hayro_syntax::object::{Object, Stream};
use hayro::hayro_syntax::{LoadPdfError, Pdf};
use hayro::vello_cpu::color::palette::css::WHITE;

use super::{MAX_PIXELS, Painted, as_png, legibly};
use crate::error::Error;
use crate::layout::{DoubtKind, Notes};
use crate::words::{counted, mention, message};

/// The pixels to the inch of a PDF, whose own unit is a 72nd.
const DENSITY: f32 = 150.0;
const MAX_UNPACKED: u64 = 1 << 28;
/// Deflate packs no more bytes than this into one.
const BEST_PACKING: u64 = 1032;

pub(super) fn paint(file: Vec<u8>, number: Option<u32>) -> Result<Painted, Error> {
    let pdf = Pdf::new(file).map_err(|error| match error {
        LoadPdfError::Decryption(_) => Error::input("the PDF is locked with a password"),
        LoadPdfError::Invalid => Error::input("the PDF is cut off or corrupt"),
    })?;
    let pages = counted(pdf.pages().len(), "page");
    let index = (number.unwrap_or(1) as usize).wrapping_sub(1);
    let page = pdf.pages().get(index).ok_or_else(|| {
        Error::usage(format!("the PDF has {pages}, and no page {}", number.unwrap_or(1)))
    })?;
    for object in pdf.objects() {
        if let Object::Stream(stream) = object {
            check_size(&stream)?;
        }
    }
    let is_incomplete = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&is_incomplete);
    let settings = InterpreterSettings {
        warning_sink: Arc::new(move |warning| {
            flag.fetch_or(
                !matches!(warning, InterpreterWarning::UnsupportedFont),
                Ordering::Relaxed,
            );
        }),
        ..Default::default()
    };
    let (width, height) = page.render_dimensions();
    let mut notes = Notes::default();
    let (file, scale) = legibly([width, height], DENSITY / 72.0, &mut notes, |scale| {
        if !(width * scale >= 1.0 && height * scale >= 1.0) {
            return Err(Error::input("the page of the PDF has no size"));
        }
        let canvas = hayro::PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
        let pixmap = hayro::render(
            page,
            &hayro::RenderCache::new(),
            &settings,
            &Default::default(),
            &canvas,
        );
        Ok(as_png(pixmap.data_as_u8_slice(), [pixmap.width(), pixmap.height()].map(u32::from)))
    })?;
    let painted = format!("painted page {} at {:.0} pixels to the inch", index + 1, scale * 72.0);
    match number.is_none() && pdf.pages().len() > 1 {
        true => notes
            .push(message!("{painted}; choose from {pages} with {}", mention("page").with("N"))),
        false => notes.push(painted),
    }
    if is_incomplete.load(Ordering::Relaxed) {
        notes.doubt(DoubtKind::Skipped, None, "a picture on the page could not be decoded");
    }
    Ok((file, notes))
}

/// hayro sets no limit on what it unpacks.
fn check_size(stream: &Stream) -> Result<(), Error> {
    let [width, height] = [WIDTH, HEIGHT].map(|side| stream.dict().get::<u32>(side).unwrap_or(0));
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MAX_PIXELS {
        return Err(Error::limit("too many pixels in a picture in the PDF", pixels, MAX_PIXELS));
    }
    let packed = stream.raw_data();
    if packed.len() as u64 > MAX_UNPACKED / BEST_PACKING {
        let mut unpacked = flate2::read::ZlibDecoder::new(&packed[..]).take(MAX_UNPACKED + 1);
        // What is packed in another way fails here at once.
        if let Ok(bytes) = std::io::copy(&mut unpacked, &mut std::io::sink())
            && bytes > MAX_UNPACKED
        {
            return Err(Error::limit("too many bytes in a part of the PDF", bytes, MAX_UNPACKED));
        }
    }
    Ok(())
}
