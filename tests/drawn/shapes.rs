//! Mazes that are solved on pixels: the line must take the true way, cross no wall, and keep to the middle.

use mazeway::{Document, Unit};
use tiny_skia::LineCap;

use crate::canvas::{Canvas, GREEN, PALETTES, RED, jpeg, lay_on_carpet, photographed, png};
use crate::plan::{Plan, Point, distance, middle};
use crate::{Dice, ensure, for_seeds};

/// In the picture's pixels.
pub struct Truth {
    walls: Vec<[Point; 2]>,
    doorways: Vec<[Point; 2]>,
    ends: [Point; 2],
    scale: f32,
}

fn cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    let side = |p: Point, q: Point, r: Point| {
        (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])
    };
    side(a, b, c) * side(a, b, d) <= 0.0 && side(c, d, a) * side(c, d, b) < 0.0
}

fn gap(point: Point, [a, b]: [Point; 2]) -> f32 {
    let along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1]);
    let share = (along / distance(a, b).powi(2)).clamp(0.0, 1.0);
    distance(point, [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * share))
}

impl Truth {
    /// Each end is a cell and a point of the plan.
    pub fn of(plan: &Plan, canvas: &Canvas, ends: [(usize, Point); 2], scale: f32) -> Self {
        let placed = |side: &crate::plan::Side| side.ends.map(|end| canvas.place(end));
        Self {
            walls: plan.sides.iter().filter(|side| side.is_wall).map(placed).collect(),
            doorways: plan.doorways(ends[0].0, ends[1].0).iter().map(placed).collect(),
            ends: ends.map(|end| canvas.place(end.1)),
            scale,
        }
    }

    pub fn line(document: &Document) -> Result<Vec<Point>, String> {
        let solution = document.maze().solve().map_err(|error| error.to_string())?;
        let pixels = document.pixels(solution.route().ok_or("no route")?).unwrap();
        Ok(pixels.iter().map(|pixel| pixel.map(|part| part as f32 + 0.5)).collect())
    }

    pub fn check_way(&self, line: &[Point]) -> Result<(), String> {
        for end in self.ends {
            let nearest = distance(end, line[0]).min(distance(end, line[line.len() - 1]));
            ensure(nearest < 1.5 * self.scale, format!("no end near {end:?}"))?;
        }
        let is_crossed =
            |side: &&[Point; 2]| line.windows(2).any(|leg| cross([leg[0], leg[1]], **side));
        ensure(!self.walls.iter().any(|wall| is_crossed(&wall)), "the line crosses a wall")?;
        let is_by_end =
            |side: &[Point; 2]| self.ends.iter().any(|&end| gap(end, *side) < self.scale);
        ensure(
            self.doorways.iter().all(|way| is_crossed(&way) || is_by_end(way)),
            "it takes another way",
        )
    }

    fn judge(&self, document: &Document) -> Result<(), String> {
        ensure(document.unit() == Some(Unit::Pixel), "the unit should be the pixel")?;
        ensure(document.doubts().is_empty(), "it is in doubt")?;
        let line = Self::line(document)?;
        self.check_way(&line)?;
        let room = |&point: &Point| {
            self.walls.iter().map(|&wall| gap(point, wall)).fold(f32::MAX, f32::min)
        };
        let mean = line.iter().map(room).sum::<f32>() / line.len() as f32 / self.scale;
        ensure(mean > 0.33, format!("it keeps only {mean} of a corridor from the walls"))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Ends {
    Openings,
    Centre,
    Marks,
}

fn drawn(
    mut plan: Plan,
    ends: Ends,
    degrees: f32,
    dice: &mut Dice,
) -> (Vec<u8>, impl FnOnce(&Document) -> Result<(), String> + use<>) {
    let mut end = |is_opening: bool, cell: usize| match is_opening {
        true => Some(plan.open(dice)).map(|side| (side.cell, middle(&side.ends))).unwrap(),
        false => (cell, plan.centres[cell]),
    };
    let (start, exit) = (end(ends != Ends::Marks, 11), end(ends == Ends::Openings, 0));
    let is_photo = dice.one_in(3);
    let scale = dice.between(if is_photo { 20.0 } else { 14.0 }, 32.0);
    let [ink, paper] = dice.pick(&PALETTES[..if is_photo { 4 } else { 6 }]);
    let is_on_carpet = is_photo && dice.one_in(2);
    let margin = if is_on_carpet { 80.0 } else { dice.pick(&[3.0, 20.0, 50.0]) };
    let mut canvas = Canvas::fitting(&plan, scale, degrees, margin, paper);
    canvas.is_smooth = is_photo || dice.one_in(2);
    let thinnest = if is_photo {
        2.2
    } else if canvas.is_smooth {
        1.3
    } else {
        1.05
    };
    canvas.walls(&plan, dice.between(thinnest, scale / 6.0), LineCap::Round, ink);
    if margin > 40.0 {
        canvas.caption(14.0, ink, dice);
    }
    if ends == Ends::Marks {
        let radius = scale * dice.between(0.2, 0.4);
        canvas.dot(canvas.place(start.1), radius, GREEN);
        canvas.dot(canvas.place(exit.1), radius, RED);
    }
    let truth = Truth::of(&plan, &canvas, [start, exit], scale);
    let file = match canvas.picture() {
        mut picture if is_on_carpet => {
            lay_on_carpet(&mut picture, 50, dice);
            photographed(&picture, dice)
        }
        picture if is_photo => photographed(&picture, dice),
        picture if canvas.is_smooth && dice.one_in(2) => jpeg(&picture, 80),
        picture => png(picture),
    };
    (file, move |document: &Document| truth.judge(document))
}

#[test]
fn round_mazes() {
    for_seeds("round", 24, |dice| {
        let ends = dice.pick(&[Ends::Centre, Ends::Centre, Ends::Openings, Ends::Marks]);
        drawn(Plan::round(dice.roll(3..=8), dice), ends, dice.between(0.0, 90.0), dice)
    });
}

#[test]
fn hexagonal_mazes() {
    for_seeds("hexagonal", 24, |dice| {
        let ends = dice.pick(&[Ends::Openings, Ends::Openings, Ends::Marks]);
        drawn(
            Plan::hexagonal(dice.roll(4..=10), dice.roll(4..=12), dice),
            ends,
            dice.pick(&[0.0, 90.0, 7.0]),
            dice,
        )
    });
}

#[test]
fn triangular_mazes() {
    for_seeds("triangular", 24, |dice| {
        let ends = dice.pick(&[Ends::Openings, Ends::Openings, Ends::Marks]);
        drawn(Plan::triangular(dice.roll(6..=13), dice), ends, dice.pick(&[0.0, 0.0, 11.0]), dice)
    });
}

#[test]
fn tilted_mazes() {
    for_seeds("tilted", 24, |dice| {
        let ends = dice.pick(&[Ends::Openings, Ends::Openings, Ends::Marks]);
        drawn(
            Plan::square(dice.roll(6..=14), dice.roll(6..=14), dice),
            ends,
            dice.between(5.0, 85.0),
            dice,
        )
    });
}
