//! Mazes with no plain outer wall, and what lies around a maze.

use mazeway::{Document, DoubtKind};
use tiny_skia::LineCap;

use crate::camera::Camera;
use crate::canvas::{BLACK, Canvas, GREEN, RED, WHITE, jpeg, png};
use crate::plan::{Plan, Side, middle};
use crate::shapes::Truth;
use crate::{Dice, doubts, for_seeds, read};

fn plan(dice: &mut Dice) -> Plan {
    Plan::square(dice.roll(8..=13), dice.roll(8..=13), dice)
}

/// A point so many half cells outside an opening.
fn outside(plan: &Plan, side: Side, far: f32) -> [f32; 2] {
    let (gap, centre) = (middle(&side.ends), plan.centres[side.cell]);
    [0, 1].map(|axis| gap[axis] + (gap[axis] - centre[axis]) * far)
}

#[test]
fn a_lattice_with_no_outer_wall_is_not_walked_round() {
    for_seeds("unwalled", 20, |dice| {
        let mut plan = plan(dice);
        let ends = [0, plan.centres.len() - 1];
        let mut canvas = Canvas::fitting(&plan, dice.between(18.0, 30.0), 0.0, 40.0, WHITE);
        plan.sides.iter_mut().for_each(|side| side.is_wall &= side.other.is_some());
        canvas.walls(&plan, dice.between(2.0, 4.0), LineCap::Round, BLACK);
        for (end, colour) in ends.into_iter().zip([GREEN, RED]) {
            canvas.dot(canvas.place(plan.centres[end]), 5.0, colour);
        }
        let file = if dice.one_in(2) { png(canvas.picture()) } else { jpeg(&canvas.picture(), 85) };
        (file, move |document: &Document| plan.compare(document, ends))
    });
}

#[test]
fn passages_in_outline_are_entered_by_their_mouths() {
    for_seeds("outlined", 4, |dice| {
        let mut plan = Plan::square(15, 15, dice);
        let mouths = [plan.open(dice), plan.open(dice)];
        let mut canvas = Canvas::fitting(&plan, 40.0, 0.0, 60.0, WHITE);
        for (far, width, ink) in [(0.5, 27.0, BLACK), (1.5, 22.0, WHITE)] {
            let legs = plan.sides.iter().filter(|side| !side.is_wall).map(|&side| {
                let other = side.other.map_or(outside(&plan, side, far), |it| plan.centres[it]);
                [plan.centres[side.cell], other].map(|end| canvas.place(end))
            });
            canvas.lines(legs.collect::<Vec<_>>(), width, LineCap::Round, ink);
        }
        let ends = mouths.map(|side| (side.cell, middle(&side.ends)));
        let truth = Truth::of(&plan, &canvas, ends, 40.0);
        (png(canvas.picture()), move |document: &Document| truth.check_way(&Truth::line(document)?))
    });
}

#[test]
fn green_and_red_scenery_at_one_opening_marks_no_end() {
    let dice = &mut Dice::new(1);
    let mut plan = plan(dice);
    let mouths = [plan.open(dice), plan.open(dice)];
    let mut canvas = Canvas::fitting(&plan, 24.0, 0.0, 80.0, WHITE);
    canvas.walls(&plan, 3.0, LineCap::Square, BLACK);
    for (far, colour) in [(1.5, GREEN), (4.0, RED)] {
        canvas.dot(canvas.place(outside(&plan, mouths[0], far)), 11.0, colour);
    }
    let mut ends = mouths.map(|side| side.cell);
    ends.sort_unstable();
    plan.compare(&read(png(canvas.picture())).unwrap(), ends).unwrap();
}

#[test]
fn the_corners_of_a_photographed_lattice_are_a_guess() {
    let dice = &mut Dice::new(2);
    let plan = plan(dice);
    let mut canvas = Canvas::fitting(&plan, 30.0, 0.0, 40.0, WHITE);
    canvas.walls(&plan, 4.0, LineCap::Square, BLACK);
    assert_eq!(doubts(&read(png(canvas.picture())).unwrap()), []);
    let photo = Camera::aimed_at(canvas.size(), dice).shoot(&canvas.picture(), dice);
    assert_eq!(doubts(&read(photo).unwrap()), [DoubtKind::Ends]);
}
