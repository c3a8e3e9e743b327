//! Photographs of random mazes. Most must be read rightly, and none wrongly without a doubt.

use mazeway::Document;
use tiny_skia::LineCap;

use crate::camera::Camera;
use crate::canvas::{Canvas, Colour, GREEN, PALETTES, RED};
use crate::plan::{Plan, middle};
use crate::shapes::Truth;
use crate::{Dice, read};

const MARKS: [[Colour; 2]; 3] =
    [[GREEN, RED], [[30, 60, 220], RED], [[20, 150, 160], [240, 60, 110]]];

fn photograph(
    mut plan: Plan,
    dice: &mut Dice,
) -> (Vec<u8>, impl Fn(&Document) -> Result<(), String> + use<>) {
    let is_marked = dice.one_in(3);
    let ends = [plan.centres.len() - 1, 0].map(|cell| match is_marked {
        true => (cell, plan.centres[cell]),
        false => Some(plan.open(dice)).map(|side| (side.cell, middle(&side.ends))).unwrap(),
    });
    let (scale, [ink, paper]) = (dice.between(22.0, 36.0), dice.pick(&PALETTES[..5]));
    let mut canvas = Canvas::fitting(&plan, scale, 0.0, dice.between(25.0, 70.0), paper);
    canvas.walls(&plan, dice.between(2.5, scale / 4.0), LineCap::Round, ink);
    if dice.one_in(3) {
        canvas.caption(12.0, ink, dice);
    }
    if is_marked {
        let colours = dice.pick(&MARKS[..if ink[2] > ink[0] { 1 } else { 3 }]);
        for (end, colour) in ends.into_iter().zip(colours) {
            canvas.dot(canvas.place(end.1), scale * 0.28, colour);
        }
    }
    let camera = Camera::aimed_at(canvas.size(), dice);
    let truth = Truth::of(&plan, &canvas, ends, scale);
    (camera.shoot(&canvas.picture(), dice), move |document: &Document| {
        truth.check_way(
            &Truth::line(document)?.into_iter().map(|at| camera.on_sheet(at)).collect::<Vec<_>>(),
        )
    })
}

/// At least `percent` must be right with no doubt. Those that are not are kept to look at.
fn hold(name: &str, count: u64, percent: u64, plan: impl Fn(&mut Dice) -> Plan) {
    let count = count * std::env::var("MAZEWAY_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let (mut misses, mut silent) = (Vec::new(), 0);
    for seed in 0..count {
        let dice = &mut Dice::new(seed);
        let (file, judge) = photograph(plan(dice), dice);
        let miss = match read(&file) {
            Err(error) => format!("refused: {error}"),
            Ok(document) if document.maze().solve().is_err() => "no ends".to_owned(),
            Ok(document) => match (judge(&document), document.doubts().first()) {
                (Ok(()), None) => continue,
                (verdict, Some(doubt)) => format!("{verdict:?}, doubting that {doubt}"),
                (Err(fault), None) => {
                    silent += 1;
                    format!("WRONG: {fault}")
                }
            },
        };
        std::fs::write(format!("{}/{name}-{seed}.jpg", env!("CARGO_TARGET_TMPDIR")), file).unwrap();
        misses.push(format!("{name}-{seed}: {miss}"));
    }
    println!("{} of {count} missed:\n{}", misses.len(), misses.join("\n"));
    assert!(silent == 0 && misses.len() as u64 * 100 <= count * (100 - percent));
}

#[test]
fn square_mazes_from_any_angle_in_any_light() {
    hold("phone", 24, 90, |dice| Plan::square(dice.roll(5..=13), dice.roll(5..=13), dice));
}

#[test]
fn round_and_hexagonal_mazes_likewise() {
    hold("phone-shaped", 16, 75, |dice| match dice.one_in(2) {
        true => Plan::round(dice.roll(3..=5), dice),
        false => Plan::hexagonal(dice.roll(4..=8), dice.roll(4..=8), dice),
    });
}
