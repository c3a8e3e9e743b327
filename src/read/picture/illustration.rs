//! Knows mazeway's own illustrations by their colours, which outlast any change of format.
//!
//! They are made for people. Rulers and a caption stand round the cells, and the rules are not in
//! them at all, so even one of bare walls and floor may not give the answer of its maze.

use super::colours::{Colour, Colours, gap};

/// These are the palette's, and a test that reads drawings back holds them to it.
const WALLS: [Colour; 2] = [[0x34, 0x3d, 0x52], [0x98, 0xa1, 0xb3]];
const FLOORS: [Colour; 2] = [[0xfb, 0xfa, 0xf7], [0xd0, 0xf1, 0xf7]];
const PAGE: Colour = [0xff; 3];
/// How far a JPEG moves the colour of a flat area, and that of a thin line.
const DRIFT: [u8; 2] = [2, 14];

pub(super) fn is_ours(colours: &Colours) -> bool {
    let [width, height] = colours.size();
    if [[0, 0], [width - 1, 0]].iter().any(|&corner| gap(colours.at(corner), PAGE) > DRIFT[0]) {
        return false;
    }
    let step = (width.max(height) as usize / 400) | 1;
    let rows = (0..height).step_by(step);
    let pixels = rows.flat_map(|y| (0..width).step_by(step).map(move |x| colours.at([x, y])));
    let pixels: Vec<Colour> = pixels.collect();
    let share = |known: &[Colour], drift: u8| {
        let is_known = |pixel: &&Colour| known.iter().any(|&it| gap(it, **pixel) <= drift);
        pixels.iter().filter(is_known).count() as f32 / pixels.len() as f32
    };
    // A level with no walls still has a rim, and a heat map hides all of the floor.
    share(&WALLS, DRIFT[0]) > 0.03
        || share(&FLOORS, DRIFT[0]) > 0.05 && share(&WALLS[..1], DRIFT[1]) > 0.002
}
