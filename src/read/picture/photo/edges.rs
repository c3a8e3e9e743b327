//! The points at which the shade changes fastest (Canny's), each with the way that its edge faces.

use super::field::{Field, quantile};
use crate::layout::Point;

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub at: Point,
    /// A unit vector across the edge, toward the light.
    pub normal: Point,
    /// Up to 1, for one as strong as the picture's strong edges.
    pub weight: f32,
    /// Those around it face the same way or the opposite, as they do not at a corner or in grass.
    pub is_straight: bool,
}

const WINDOW: usize = 3;
/// An edge weaker than this share of the strong ones is taken for noise.
const WEAKEST: f32 = 0.2;

/// What is strong is judged where `is_on_page`, since the edge of a sheet may outdo all that is on it.
pub(crate) fn find(grey: &Field, is_on_page: impl Fn(Point) -> bool) -> Vec<Edge> {
    let (soft, [width, height]) = (grey.softened(), grey.size());
    let slope = |x: usize, y: usize| {
        [
            soft.get((x + 1).min(width - 1), y) - soft.get(x.saturating_sub(1), y),
            soft.get(x, (y + 1).min(height - 1)) - soft.get(x, y.saturating_sub(1)),
        ]
    };
    let steepness = Field::from_fn(grey.size(), |x, y| {
        let [right, down] = slope(x, y);
        (right * right + down * down).sqrt()
    });
    let mut crests = Vec::new();
    for (x, y) in (1..height.max(1) - 1).flat_map(|y| (1..width.max(1) - 1).map(move |x| (x, y))) {
        let own = steepness.get(x, y);
        if own < 5.0 {
            continue;
        }
        let [right, down] = slope(x, y);
        let (dx, dy) = if right.abs() > down.abs() { (1, 0) } else { (0, 1) };
        let (before, after) = (steepness.get(x - dx, y - dy), steepness.get(x + dx, y + dy));
        if own > before && own >= after {
            let shift = (after - before) / (2.0 * (2.0 * own - before - after));
            let at = [x as f32 + 0.5 + shift * dx as f32, y as f32 + 0.5 + shift * dy as f32];
            crests.push((x, y, at, own / (soft.get(x, y) + 80.0)));
        }
    }
    let has_page = crests.iter().filter(|crest| is_on_page(crest.2)).count() > grey.longest();
    let on_page = crests.iter().filter(|crest| !has_page || is_on_page(crest.2));
    let strong = strong_level(on_page.map(|crest| crest.3).collect());
    crests.retain(|crest| crest.3 >= WEAKEST * strong);
    let edge = |(x, y, at, strength): (usize, usize, Point, f32)| {
        // The structure tensor: the slopes nearby, with their angles doubled so that opposites add up.
        let (mut cos, mut sin, mut all) = (0.0, 0.0, 0.0);
        for y in y.saturating_sub(WINDOW)..height.min(y + WINDOW + 1) {
            for x in x.saturating_sub(WINDOW)..width.min(x + WINDOW + 1) {
                let [right, down] = slope(x, y);
                cos += right * right - down * down;
                sin += 2.0 * right * down;
                all += right * right + down * down;
            }
        }
        let length = (cos * cos + sin * sin).sqrt().max(1e-6);
        let axis = unit(if cos > 0.0 { [length + cos, sin] } else { [sin, length - cos] });
        let sign = dot(axis, slope(x, y)).signum();
        let weight = (strength / strong).min(1.0);
        Edge { at, normal: axis.map(|part| part * sign), weight, is_straight: length > 0.6 * all }
    };
    crests.into_iter().map(edge).collect()
}

/// The median by squared strength, which no amount of faint noise can move far.
fn strong_level(mut strengths: Vec<f32>) -> f32 {
    let cap = quantile(&mut strengths, 0.995);
    let mut energy = [0.0; 64];
    for strength in strengths.iter().map(|strength| strength.min(cap)) {
        energy[(strength / cap * 63.0) as usize] += strength * strength;
    }
    let mut left = energy.iter().sum::<f32>() / 2.0;
    let middle = energy.iter().position(|part| {
        left -= part;
        left <= 0.0
    });
    (middle.unwrap_or(63) as f32 + 0.5) / 63.0 * cap
}

pub(crate) fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}

pub(crate) fn unit(vector: Point) -> Point {
    let length = dot(vector, vector).sqrt().max(1e-9);
    vector.map(|part| part / length)
}
