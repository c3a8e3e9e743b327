//! What stands round a floor: its name, row and column numbers, and the marks of edges that wrap.

use super::frame::Frame;
use super::palette;
use super::scene::{Item, Point, Scene, Text, polyline};
use crate::grid::Pos;
use crate::maze::{Maze, Wrap};

/// Whether the left and right edges wrap, and whether the top and bottom do.
pub(super) fn wrapped(maze: &Maze) -> [bool; 2] {
    [Wrap::Horizontal, Wrap::Vertical].map(|one| [one, Wrap::Both].contains(&maze.rules().wrap))
}

pub(super) fn draw(scene: &mut Scene, maze: &Maze, frame: &Frame, floor: usize) {
    let [left, top] = frame.corner_of(floor).map(|edge| edge as f32);
    let [right, bottom] = [left + frame.panel[0] as f32, top + frame.panel[1] as f32];
    if frame.names_floors() {
        let at = [left.midpoint(right), top - 33.0];
        scene.label(at, &format!("floor {floor}"), 14.0, palette::INK);
    }
    if frame.has_room_for_numbers() {
        numbers(scene, maze, frame, floor, [left - 15.0, top - 15.0]);
    }
    let upright = [left - 4.0, right + 4.0].map(|x| [[x, top], [x, bottom]]);
    let level = [top - 4.0, bottom + 4.0].map(|y| [[left, y], [right, y]]);
    for (edges, _) in [upright, level].into_iter().zip(wrapped(maze)).filter(|pair| pair.1) {
        scene.dots(edges.into_iter().flat_map(polyline).collect(), 2.5, palette::PORTAL);
    }
}

/// So that the positions in a message can be found. Rows count on from floor to floor.
fn numbers(scene: &mut Scene, maze: &Maze, frame: &Frame, floor: usize, [left, top]: Point) {
    let rows = frame.floors.rows(floor);
    let every = if rows.len().max(maze.cols()) <= 16 { 1 } else { 5 };
    let centre = |row, col| frame.centre(Pos::new(row, col));
    let cols = (0..maze.cols()).step_by(every).map(|n| (n, [centre(rows.start, n)[0], top]));
    let rows = rows.clone().step_by(every).map(|n| (n, [left, centre(n, 0)[1]]));
    scene.items.extend(cols.chain(rows).map(|(number, at)| {
        let (words, colour) = (number.to_string(), palette::QUIET_INK);
        Item::Text(Text { words, at, centred: true, size: 11.0, bold: false, colour })
    }));
}
