//! Finds the arrows at a maze's openings, and whether each points in or out.

use super::arrow_shape::Shape;
use super::attempt::middle_of;
use super::blobs::{Blobs, Touch};
use super::photo::{dot, unit};
use super::reading::Reading;
use super::shape::{Rect, directions};
use crate::grid::{BitPlane, Pos};
use crate::layout::{Cells, Point, distance};

/// A maze with more openings has no outer wall to speak of.
const MAX_OPENINGS: usize = 16;
/// In pixels. The head of a shorter one has no shape.
const MIN_LENGTH: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Arrow {
    /// Its place among the reading's openings.
    pub opening: usize,
    pub points_in: bool,
    /// In the picture's pixels.
    pub middle: Point,
    pub length: f32,
}

impl Reading {
    /// `inks` gives what is drawn in a square of a copy of the picture that is `factor` times
    /// smaller, by its top left and its side. An arrow must stand alone in one of them. It may hide
    /// its opening, so a `crowded` cell of the rim becomes one if an arrow points through it.
    pub(super) fn find_arrows(
        &mut self,
        crowded: &[Pos],
        factor: usize,
        inks: impl Fn([isize; 2], usize) -> [BitPlane; 2],
    ) {
        let (corridor, scale) = (self.geometry.corridor, factor as f32);
        if corridor < 4.0 * scale || self.openings.len() > MAX_OPENINGS {
            return;
        }
        let mouth_of = |at: Pos| middle_of(self.geometry.pixel_of(at));
        let mut cells: Vec<Pos> =
            self.openings.iter().map(|cells| cells[cells.len() / 2]).collect();
        let known = cells.len();
        if crowded.len() <= MAX_OPENINGS {
            let is_apart = |&at: &Pos| {
                let mut open = self.openings.iter().flatten();
                open.all(|&other| distance(mouth_of(other), mouth_of(at)) > 2.0 * corridor)
            };
            cells.extend(crowded.iter().copied().filter(is_apart));
        }
        let mouths: Vec<Point> = cells.iter().copied().map(mouth_of).collect();
        let longest = self.geometry.size[0].max(self.geometry.size[1]) as f32;
        let reach = ((5.0 * corridor).max(longest / 7.0).min(longest) / scale) as usize;
        for (index, &mouth) in mouths.iter().enumerate() {
            if self.arrows.iter().any(|arrow| arrow.opening == index) && index < known {
                continue;
            }
            let origin = mouth.map(|part| (part / scale) as isize - reach as isize);
            let in_picture =
                |at: Point| [0, 1].map(|axis| (at[axis] + origin[axis] as f32) * scale);
            let near = [0, 1].map(|axis| mouth[axis] / scale - origin[axis] as f32);
            let (outward, inks) = (self.outward(mouth), inks(origin, 2 * reach + 1));
            let mut shapes = inks.iter().flat_map(|ink| shapes_near(ink, near, corridor / scale));
            let found = shapes.find_map(|shape| {
                let middle = in_picture(shape.middle);
                if mouths.iter().any(|&other| distance(other, middle) < distance(mouth, middle)) {
                    return None;
                }
                let fit = shape.points_along(near, outward, corridor / scale)?;
                (index < known || fit.has_shaft).then_some((fit, middle))
            });
            let Some((fit, middle)) = found else { continue };
            if index >= known {
                self.openings.push(vec![cells[index]]);
                self.has_corner_ends = false;
            }
            let opening = if index < known { index } else { self.openings.len() - 1 };
            let points_in = dot(fit.way, outward) < 0.0;
            self.arrows.push(Arrow { opening, points_in, middle, length: fit.length * scale });
        }
    }

    /// The way in which most of what is near an opening lies outside the maze.
    fn outward(&self, mouth: Point) -> Point {
        let is_outside = |at: Point| {
            let cell = self.geometry.cell_at(at.map(|part| part as u32));
            match (cell.filter(|_| at[0].min(at[1]) >= 0.0), &self.geometry.cells) {
                (None, _) => true,
                (Some(at), Cells::Pixels(walls)) => !self.maze.is_floor(at) && !walls.get(at),
                (Some(_), Cells::Between(_)) => false,
            }
        };
        let mut sum = [0.0; 2];
        for way in directions() {
            for far in [1.2, 1.6, 2.0].map(|share| share * self.geometry.corridor) {
                if is_outside([0, 1].map(|axis| mouth[axis] + way[axis] * far)) {
                    sum = [sum[0] + way[0], sum[1] + way[1]];
                }
            }
        }
        unit(sum)
    }
}

/// The shapes that lie wholly in `ink` and come near to a point, the nearest first.
fn shapes_near(ink: &BitPlane, mouth: Point, corridor: f32) -> Vec<Shape> {
    const MAX_SHAPES: usize = 12;
    let Ok(blobs) = Blobs::find(ink, Touch::SidesOrCorners) else { return Vec::new() };
    let gap = |rect: Rect| {
        let on = |axis: usize| mouth[axis].clamp(rect.min[axis] as f32, rect.max[axis] as f32);
        distance([on(0), on(1)], mouth)
    };
    let is_candidate = |&index: &usize| {
        let rect = blobs.list[index].rect;
        let size = rect.longest() as f32;
        (0..2).all(|axis| rect.min[axis] > 0 && rect.max[axis] < ink.rows())
            && size >= (0.3 * corridor).max(MIN_LENGTH as f32)
            && gap(rect) <= 2.5 * corridor + 0.3 * size
    };
    let mut chosen: Vec<usize> = (0..blobs.list.len()).filter(is_candidate).collect();
    chosen.sort_by(|&a, &b| gap(blobs.list[a].rect).total_cmp(&gap(blobs.list[b].rect)));
    let shape = |chosen: usize| {
        let plane = blobs.paint(|index, _| index == chosen);
        Shape::new(plane.ones().map(|at| middle_of([at.col as u32, at.row as u32])).collect())
    };
    chosen.into_iter().take(MAX_SHAPES).map(shape).collect()
}
