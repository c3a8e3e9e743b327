//! Tells an arrow from other shapes, by its outline.

use super::photo::{dot, unit};
use super::shape::directions;
use crate::layout::{Point, distance};

pub(super) struct Fit {
    pub way: Point,
    pub length: f32,
    pub has_shaft: bool,
}

pub(super) struct Shape {
    pub middle: Point,
    /// From the middle.
    pixels: Vec<Point>,
}

impl Shape {
    pub(super) fn new(mut pixels: Vec<Point>) -> Self {
        let sum = |axis: usize| pixels.iter().map(|at| f64::from(at[axis])).sum::<f64>();
        let middle = [0, 1].map(|axis| (sum(axis) / pixels.len() as f64) as f32);
        pixels.iter_mut().for_each(|at| *at = [at[0] - middle[0], at[1] - middle[1]]);
        Self { middle, pixels }
    }

    /// The axis of its greatest spread.
    fn long_axis(&self) -> Point {
        let moment = |a: usize, b: usize| self.pixels.iter().map(|at| at[a] * at[b]).sum::<f32>();
        let (across, down, skew) = (moment(0, 0), moment(1, 1), 2.0 * moment(0, 1));
        let gap = distance([across - down, skew], [0.0; 2]);
        unit(if across > down { [across - down + gap, skew] } else { [skew, down - across + gap] })
    }

    /// `None` unless it is an arrow that points through `mouth`, either `outward` or back.
    pub(super) fn points_along(&self, mouth: Point, outward: Point, corridor: f32) -> Option<Fit> {
        let off = [0, 1].map(|axis| self.middle[axis] - mouth[axis]);
        // At a corner of the maze, the arrow's own place tells which of two sides it is on.
        let is_clear = distance(off, [0.0; 2]) >= 0.45 * corridor && dot(unit(off), outward) > 0.6;
        let outward = if is_clear { unit(off) } else { outward };
        let [x, y] = self.long_axis();
        let ways = [[x, y], [-x, -y]].into_iter().chain(directions());
        let fits = ways
            .filter(|&way| dot(way, outward).abs() >= 0.68)
            .filter(|&[x, y]| dot(off, [-y, x]).abs() <= 1.5 * corridor)
            .filter_map(|way| self.as_arrow(way));
        fits.max_by(|a, b| dot(a.way, outward).abs().total_cmp(&dot(b.way, outward).abs()))
    }

    /// `None` unless it is an arrow with a straight shaft, or a solid triangle, that points `way`.
    fn as_arrow(&self, way: Point) -> Option<Fit> {
        let tip = self.pixels.iter().map(|&at| dot(at, way)).fold(f32::MIN, f32::max);
        // For each slice from the tip back, how far it reaches to the left and to the right.
        let mut sides = [Vec::new(), Vec::new()];
        for &at in &self.pixels {
            let (slice, aside) = ((tip - dot(at, way) + 0.5) as usize, dot(at, [-way[1], way[0]]));
            for (side, sign) in sides.iter_mut().zip([1.0, -1.0]) {
                side.resize(side.len().max(slice + 1), f32::MIN);
                side[slice] = side[slice].max(sign * aside + 0.5);
            }
        }
        // A slanting line of single pixels misses a slice now and then.
        sides.iter_mut().for_each(|side| side.retain(|&reach| reach > f32::MIN));
        let [left, right] = [Barb::of(&sides[0])?, Barb::of(&sides[1])?];
        let outline: f32 = sides.iter().flatten().sum();
        let length = sides[0].len() as f32;
        // A triangle fills half of its box, and a dot over three quarters.
        let is_triangle = self.pixels.len() as f32 >= 0.92 * outline
            && outline <= 0.64 * length * (left.width + right.width)
            && length >= 10.0;
        (left.width.min(right.width) >= 0.6 * left.width.max(right.width)
            && left.has_shaft == right.has_shaft
            && if left.has_shaft { length >= 14.0 } else { is_triangle })
        .then_some(Fit { way, length, has_shaft: left.has_shaft })
    }
}

/// One side of an arrow.
struct Barb {
    width: f32,
    has_shaft: bool,
}

impl Barb {
    /// It must widen evenly from the tip, and then end, or step in to a shaft of one width.
    fn of(reaches: &[f32]) -> Option<Self> {
        let width = reaches.iter().copied().fold(0.0, f32::max);
        let head = reaches.iter().position(|&reach| reach >= 0.9 * width)?;
        let heel = reaches.iter().rposition(|&reach| reach >= 0.75 * width)?;
        let is_even = |(slice, &reach): (usize, &f32)| {
            let share = 0.15 + 0.77 * slice as f32 / head as f32;
            (reach - share * width).abs() <= 0.17 * width + 0.8
        };
        let is_head = width >= 2.5
            && (0.55..4.5).contains(&(head as f32 / width))
            && (heel - head) as f32 <= 0.6 * head as f32 + 2.0
            && reaches[..head].iter().enumerate().all(is_even);
        let rest = &reaches[heel + 1..];
        let has_shaft = rest.len() * 4 >= reaches.len();
        let is_tail = match has_shaft {
            true => {
                let shaft = &rest[rest.len() * 3 / 10..rest.len() - rest.len() / 8];
                let most = shaft.iter().copied().fold(f32::MIN, f32::max);
                let least = shaft.iter().copied().fold(f32::MAX, f32::min);
                most <= 0.65 * width && most - least <= 0.15 * width + 1.0 && least > -0.2 * width
            }
            false => rest.len() * 6 <= reaches.len() + 8,
        };
        (is_head && is_tail).then_some(Self { width, has_shaft })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ways in which a shape points, drawn facing `way` with a `radius` that is 1 in its units.
    fn fits(holds: fn(Point) -> bool, radius: usize, way: Point) -> Vec<Fit> {
        let places = (0..=3 * radius).map(|at| at as f32 - 1.5 * radius as f32 + 0.3);
        let pixels = places.clone().flat_map(|x| places.clone().map(move |y| [x, y]));
        let own = |at: Point| [way, [-way[1], way[0]]].map(|axis| dot(at, axis) / radius as f32);
        let shape = Shape::new(pixels.filter(|&at| holds(own(at))).collect());
        directions().filter_map(|way| shape.as_arrow(way)).collect()
    }

    #[test]
    fn dots_squares_and_crosses_point_nowhere() {
        let shapes: [fn(Point) -> bool; 4] = [
            |[x, y]| x * x + y * y < 1.0,
            |[x, y]| x * x + 3.0 * y * y < 1.0,
            |[x, y]| x.abs() + y.abs() < 1.0,
            |[x, y]| x.abs().max(y.abs()) < 1.0 && x.abs().min(y.abs()) < 0.2,
        ];
        for (index, shape) in shapes.into_iter().enumerate() {
            for (radius, way) in
                (4..20).flat_map(|it| directions().step_by(8).map(move |way| (it, way)))
            {
                assert!(fits(shape, radius, way).is_empty(), "{index} {radius} {way:?}");
            }
        }
    }

    #[test]
    fn an_arrow_points_one_way() {
        let arrow =
            |[x, y]: Point| x > -1.0 && y.abs() < if x > 0.2 { 0.7 * (1.0 - x) } else { 0.15 };
        for (radius, way) in (10..20).zip(directions().step_by(5)) {
            let found = fits(arrow, radius, way);
            assert!(
                !found.is_empty() && found.iter().all(|fit| dot(fit.way, way) > 0.9),
                "{radius}"
            );
        }
    }
}
