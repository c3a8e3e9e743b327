//! A floor of hexes.

use std::collections::BTreeMap;

use super::frame::{Frame, HEX_RADIUS};
use super::palette::{self, Colour};
use super::scene::{Point, Scene, Segment, polyline, shifted};
use crate::grid::Pos;
use crate::maze::Maze;

/// A hex that stands on a corner. `radius` is from its centre to that corner.
pub(super) fn outline(centre: Point, radius: f32) -> impl Iterator<Item = Segment> {
    const WIDE: f32 = 0.866_03;
    const CORNERS: [Point; 6] =
        [[0.0, -1.0], [WIDE, -0.5], [WIDE, 0.5], [0.0, 1.0], [-WIDE, 0.5], [-WIDE, -0.5]];
    polyline(CORNERS.map(|corner| shifted(centre, corner, radius)))
}

/// Each hex is drawn a little small, so that what lies under it shows as a seam.
pub(super) fn draw(scene: &mut Scene, maze: &Maze, frame: &Frame, colour: impl Fn(Pos) -> Colour) {
    let radius = frame.pitch * HEX_RADIUS;
    let cells = || (0..maze.rows() * maze.cols()).map(|index| maze.position(index));
    let hex = |at: Pos, grown: f32| outline(frame.centre(at), radius + grown);
    let rim = palette::WALL.toward(palette::WHITE, 0.16);
    scene.fill(cells().flat_map(|at| hex(at, 2.5)).collect(), rim);
    let seam = palette::SEAM.toward(palette::INK, 0.1);
    scene.fill(maze.floor().ones().flat_map(|at| hex(at, 0.0)).collect(), seam);
    let mut by_colour: BTreeMap<Colour, Vec<Segment>> = BTreeMap::new();
    cells().for_each(|at| by_colour.entry(colour(at)).or_default().extend(hex(at, -0.6)));
    by_colour.into_iter().for_each(|(colour, path)| scene.fill(path, colour));
}
