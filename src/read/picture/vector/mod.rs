//! Paints an SVG drawing or a page of a PDF as a PNG, which is then read as any picture is.
//!
//! Neither renderer is given a way to open a file or an address.

mod pdf;
mod svg;

use std::sync::mpsc;
use std::time::Duration;

use super::shades::Shades;
use super::shape::{Gauge, Rect};
use crate::error::{Error, ErrorKind};
use crate::layout::{DoubtKind, Notes};

const MAX_BYTES: usize = crate::read::allowance::MAX_VECTOR as usize;
/// The longest side that is painted.
const MAX_SIDE: f32 = 6000.0;
/// The most that a renderer may be asked to hold at once.
const MAX_PIXELS: u64 = 1 << 28;
const PATIENCE: Duration = Duration::from_secs(20);
/// The pixels that a wall and a corridor should have between them, and the fewest that will do.
const GOOD_PITCH: usize = 8;
const LEAST_PITCH: usize = 4;

/// The PNG file, and what there is to say of it.
pub(super) type Painted = (Vec<u8>, Notes);

/// Neither renderer can be interrupted, so it has a thread that can be left behind.
pub(super) fn paint(file: &[u8], page: Option<u32>) -> Result<Painted, Error> {
    if file.len() > MAX_BYTES {
        let what = "too many bytes in an SVG or PDF file";
        return Err(Error::limit(what, file.len() as u64, MAX_BYTES as u64));
    }
    let file = file.to_vec();
    within(PATIENCE, move || match file.starts_with(b"%PDF-") {
        true => pdf::paint(file, page),
        false => svg::paint(&file),
    })
}

fn within(
    patience: Duration,
    work: impl FnOnce() -> Result<Painted, Error> + Send + 'static,
) -> Result<Painted, Error> {
    let (sender, receiver) = mpsc::channel();
    let thread = std::thread::Builder::new().stack_size(1 << 28);
    (thread.spawn(move || sender.send(work()).is_ok()))
        .map_err(|error| Error::input(format!("cannot start to paint the file: {error}")))?;
    receiver.recv_timeout(patience).unwrap_or_else(|why| {
        let error = match why {
            mpsc::RecvTimeoutError::Timeout => Error::new(
                ErrorKind::Limit,
                format!("painting the file took longer than the limit of {patience:?}"),
            ),
            mpsc::RecvTimeoutError::Disconnected => Error::input("the file could not be painted"),
        };
        Err(error.with_hint("export it as a PNG"))
    })
}

/// Paints a drawing of `size` at the `usual` scale, or larger where that blurs its walls together.
/// Returns the file and its scale.
fn legibly(
    size: [f32; 2],
    usual: f32,
    notes: &mut Notes,
    paint: impl Fn(f32) -> Result<Vec<u8>, Error>,
) -> Result<(Vec<u8>, f32), Error> {
    let most = MAX_SIDE / size[0].max(size[1]);
    let mut scale = usual.min(most);
    let mut file = paint(scale)?;
    let mut pitch = blurred_pitch(&file)?;
    if let Some(short) = pitch.filter(|&pitch| pitch < GOOD_PITCH && scale < most) {
        scale = (scale * GOOD_PITCH.div_ceil(short) as f32).min(most);
        file = paint(scale)?;
        pitch = blurred_pitch(&file)?;
    }
    if pitch.is_some_and(|pitch| pitch < LEAST_PITCH) {
        notes.doubt(DoubtKind::Walls, None, "the drawing is too fine to be painted clearly");
    }
    Ok((file, scale))
}

/// The usual width of a wall and a corridor. `None` if two shades tell them apart exactly.
fn blurred_pitch(file: &[u8]) -> Result<Option<usize>, Error> {
    let shades = Shades::read(file)?;
    let mut counts = [0; 256];
    shades.brightness.iter().for_each(|&shade| counts[usize::from(shade)] += 1);
    let used: Vec<usize> = (0..counts.len()).filter(|&shade| counts[shade] > 0).collect();
    // Two marks add two shades.
    if used.len() <= 4 {
        return Ok(None);
    }
    let mean = used.iter().map(|&shade| shade as u64 * counts[shade]).sum::<u64>()
        / shades.brightness.len() as u64;
    let dark = shades.darker_than(shades.width, |_, _| mean as u8);
    let gauge = Rect::around(&dark).map(|rect| Gauge::of(&dark, rect));
    Ok(gauge.map(|gauge| gauge.wall() + gauge.corridor()))
}

fn as_png(rgba: &[u8], [width, height]: [u32; 2]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    (encoder.write_header().and_then(|mut writer| writer.write_image_data(rgba)))
        .expect("there are four bytes for each pixel");
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_renderer_that_hangs_or_panics_is_an_error() {
        let (_release, held) = mpsc::channel::<()>();
        let hung = within(Duration::from_millis(10), move || {
            held.recv().ok();
            Ok(Painted::default())
        });
        assert_eq!(hung.unwrap_err().kind(), ErrorKind::Limit);
        let broken = within(PATIENCE, || std::panic::resume_unwind(Box::new(())));
        assert!(broken.unwrap_err().message().contains("could not be painted"));
    }
}
