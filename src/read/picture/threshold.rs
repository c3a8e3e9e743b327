//! Parts the walls' ink from the paper.
//!
//! One threshold serves a clean picture (Otsu's method). Otherwise each pixel is compared with the
//! brightness of the paper around it, which takes out shadows and uneven light.

use super::histogram::Histogram;
use super::hue::Hue;
use super::paper::Paper;
use super::polarity;
use super::shades::Shades;
use super::shape::{Gauge, Rect};
use crate::error::Error;
use crate::grid::BitPlane;
use crate::read::ReadOptions;

pub(super) struct Ink {
    pub plane: BitPlane,
    /// Two shades and nothing between, so that every pixel can be taken at its word.
    pub is_crisp: bool,
    /// The walls are the lighter shade.
    pub is_light: bool,
    pub description: String,
}

pub(super) fn find_ink(shades: &mut Shades, options: &ReadOptions) -> Result<Ink, Error> {
    let histogram = Histogram::of(shades.brightness.iter().copied());
    let coloured = |hues: usize| shades.colours[..hues].iter().map(BitPlane::count).sum();
    // The walls or the floor may be of one of the other hues.
    let is_crisp = [2, Hue::ALL.len()].iter().any(|&hues| histogram.has_two_shades(coloured(hues)));
    let level = match (options.threshold, histogram.threshold(0.5)) {
        (Some(level), _) | (_, Some(level)) => level,
        _ => return Err(super::no_maze("it is all of one shade")),
    };
    let dark = shades.darker_than(shades.width, |_, _| level);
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
        return Ok(Ink {
            plane,
            is_crisp,
            is_light,
            description: format!("{shade}, threshold {level}"),
        });
    }
    if is_light {
        // A shadow scales a photograph's shades, and taking reciprocals keeps their ratios.
        let negative: [u8; 256] = std::array::from_fn(|shade| {
            (if is_flat { 255 - shade } else { 255 * 60 / (60 + shade) }) as u8
        });
        shades.brightness.iter_mut().for_each(|shade| *shade = negative[usize::from(*shade)]);
    }
    let plane = Paper::under(shades, gauge.wall())
        .ink(is_flat)
        .ok_or_else(|| super::no_maze("it has no lines that stand out from their background"))?;
    Ok(Ink {
        plane,
        is_crisp,
        is_light,
        description: format!("{shade}, threshold following the light"),
    })
}
