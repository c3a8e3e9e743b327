//! From pixels to free, occupied and unknown cells, by the rules of ROS's `map_server`.

use image::DynamicImage;

use super::description::{Description, Mode};
use crate::grid::{BitPlane, Pos};
use crate::layout::{DoubtKind, Notes, Place};
use crate::words::{counted, mention, message};

/// The grey in which `map_saver` draws what is unknown.
const UNKNOWN_GREY: u8 = 205;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Occupancy {
    Free,
    Occupied,
    Unknown,
    /// Between free and occupied, in the modes that keep degrees.
    Partial,
}

impl Description {
    /// `shade` is from 0 for black to 255 for white.
    fn occupancy(&self, shade: f64) -> Occupancy {
        let share = if self.negate { shade / 255.0 } else { (255.0 - shade) / 255.0 };
        match self.mode {
            Mode::Raw => match shade.round() as u8 {
                0 => Occupancy::Free,
                1..100 => Occupancy::Partial,
                100 => Occupancy::Occupied,
                _ => Occupancy::Unknown,
            },
            _ if share > self.occupied_thresh => Occupancy::Occupied,
            _ if share < self.free_thresh => Occupancy::Free,
            Mode::Scale => Occupancy::Partial,
            Mode::Trinary => Occupancy::Unknown,
        }
    }
}

/// Some of the pixels: how many, and the first.
#[derive(Default)]
struct Tally(usize, Option<Pos>);

impl Tally {
    fn add(&mut self, at: Pos, counts: bool) {
        if counts {
            *self = Self(self.0 + 1, self.1.or(Some(at)));
        }
    }
}

pub(super) fn walls(
    image: &DynamicImage,
    map: &Description,
    is_unknown_floor: bool,
    notes: &mut Notes,
) -> BitPlane {
    let is_wall = |occupancy| match occupancy {
        Occupancy::Free => false,
        Occupancy::Occupied => true,
        Occupancy::Unknown | Occupancy::Partial => !is_unknown_floor,
    };
    // By the sum of a pixel's three colours, and by that of those and its alpha.
    let [of_three, of_four] = [3, 4].map(|channels| {
        let shades = (0..=255 * channels).map(|sum| f64::from(sum) / f64::from(channels));
        shades.map(|shade| map.occupancy(shade)).collect::<Vec<_>>()
    });
    let (cols, has_alpha) = (image.width() as usize, image.color().has_alpha());
    let grey = image.as_luma8().map(|grey| grey.as_raw());
    let [mut unknown, mut partial, mut disputed, mut freed] = <[Tally; 4]>::default();
    let walls = BitPlane::from_fn(image.height() as usize, cols, |at| {
        let [red, green, blue, alpha] = match grey.map(|grey| grey[at.row * cols + at.col]) {
            Some(grey) => [grey, grey, grey, u8::MAX],
            None => image::GenericImageView::get_pixel(image, at.col as u32, at.row as u32).0,
        }
        .map(usize::from);
        let sum = red + green + blue;
        let is_clear = alpha < 255 && map.mode != Mode::Raw;
        let occupancy = if is_clear { Occupancy::Unknown } else { of_three[sum] };
        unknown.add(at, occupancy == Occupancy::Unknown);
        partial.add(at, occupancy == Occupancy::Partial);
        freed.add(at, occupancy == Occupancy::Free && sum == 3 * usize::from(UNKNOWN_GREY));
        let is_averaged = has_alpha && map.mode == Mode::Trinary;
        disputed.add(at, is_averaged && is_wall(of_four[sum + alpha]) != is_wall(occupancy));
        is_wall(occupancy)
    });
    let (taken, other) = if is_unknown_floor { ("floor", "wall") } else { ("walls", "floor") };
    let [unknowns, partials, disputes, freeds] =
        [&unknown, &partial, &disputed, &freed].map(|tally| counted(tally.0, "cell"));
    if unknown.0 > 0 && !is_unknown_floor {
        notes.push(message!(
            "took {unknowns} of unknown space for walls; {} opens them",
            mention("unknown").with(other)
        ));
    }
    if freed.0 > 0 {
        notes.push(format!(
            "by its free_thresh, the map's {freeds} in the grey of unknown space are free"
        ));
    }
    if let Some(at) = partial.1 {
        let message = message!(
            "took {partials} between free and occupied for {taken}, the first at {at}; see {}",
            mention("unknown").with(other)
        );
        notes.doubt(DoubtKind::Walls, Place::Cell(at), message);
    }
    if let Some(at) = disputed.1 {
        let message = format!(
            "versions of map_server that average alpha into the shade differ on {disputes}, the \
             first at {at}; save the image without alpha"
        );
        notes.doubt(DoubtKind::Walls, Place::Cell(at), message);
    }
    walls
}
