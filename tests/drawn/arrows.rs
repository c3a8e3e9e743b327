//! Arrows at a maze's openings.

use mazeway::{Document, DoubtKind, Pos};
use tiny_skia::LineCap;

use crate::camera::Camera;
use crate::canvas::{BLACK, Canvas, Colour, GREEN, RED, WHITE, png};
use crate::plan::{Plan, Side, distance, middle};
use crate::{Dice, doubts, ensure, for_seeds, read, read_with};

struct Sheet {
    plan: Plan,
    canvas: Canvas,
    openings: Vec<Side>,
}

impl Sheet {
    fn new(openings: usize, dice: &mut Dice) -> Self {
        let mut plan = Plan::square(dice.roll(7..=12), dice.roll(7..=12), dice);
        let openings = (0..openings).map(|_| plan.open(dice)).collect();
        let pitch = dice.between(22.0, 36.0);
        let mut canvas = Canvas::fitting(&plan, pitch, 0.0, 3.0 * pitch, WHITE);
        canvas.walls(&plan, dice.between(2.0, 5.0), LineCap::Square, BLACK);
        Self { plan, canvas, openings }
    }

    fn arrow(&mut self, opening: usize, points_in: bool, ink: Colour) {
        let side = self.openings[opening];
        let (gap, centre) = (middle(&side.ends), self.plan.centres[side.cell]);
        let out = |far: f32| [0, 1].map(|axis| gap[axis] + (gap[axis] - centre[axis]) * far);
        let ends = if points_in { [3.5, 0.7] } else { [0.7, 3.5] };
        self.canvas.arrow(ends.map(|far| self.canvas.place(out(far))), ink);
    }

    fn file(&self) -> Vec<u8> {
        png(self.canvas.picture())
    }

    fn compare(&self, document: &Document) -> Result<(), String> {
        self.plan.compare(document, [0, 1].map(|end| self.openings[end].cell))
    }
}

#[test]
fn arrows_of_any_colour_choose_the_start_and_the_exit() {
    for_seeds("arrows", 40, |dice| {
        let mut sheet = Sheet::new(dice.roll(2..=4), dice);
        let inks = dice.pick(&[[BLACK; 2], [RED; 2], [GREEN; 2], [RED, GREEN], [[30, 60, 220]; 2]]);
        sheet.arrow(0, true, inks[0]);
        sheet.arrow(1, false, inks[1]);
        (sheet.file(), move |document: &Document| sheet.compare(document))
    });
}

#[test]
fn a_camera_sees_them_too() {
    for_seeds("arrows-phone", 6, |dice| {
        let mut sheet = Sheet::new(3, dice);
        sheet.arrow(0, true, BLACK);
        sheet.arrow(1, false, BLACK);
        let camera = Camera::aimed_at(sheet.canvas.size(), dice);
        (camera.shoot(&sheet.canvas.picture(), dice), move |document: &Document| {
            let is_at = |cells: &[Pos], opening: usize| {
                let seen = |at| document.pixel_of(at).unwrap().map(|part| part as f32);
                let &[at] = cells else { return false };
                let gap = |index: usize| {
                    let mouth = sheet.canvas.place(middle(&sheet.openings[index].ends));
                    distance(camera.on_sheet(seen(at)), mouth)
                };
                (0..3).all(|other| gap(opening) <= gap(other))
            };
            let maze = document.maze();
            ensure(is_at(maze.starts(), 0) && is_at(maze.exits(), 1), "it has other ends")
        })
    });
}

#[test]
fn one_arrow_settles_two_openings_but_not_three() {
    for (seed, points_in) in (0..8).zip([true, false].into_iter().cycle()) {
        let [two, three] = [2, 3].map(|openings| {
            let mut sheet = Sheet::new(openings, &mut Dice::new(seed));
            sheet.arrow(usize::from(!points_in), points_in, BLACK);
            sheet
        });
        two.compare(&read(two.file()).unwrap()).unwrap();
        let document = read(three.file()).unwrap();
        let lack = if points_in { "the exit is unclear" } else { "the start is unclear" };
        assert!(document.notes().iter().any(|note| note.contains(lack)), "{seed}");
    }
}

#[test]
fn arrows_that_point_alike_are_doubted_among_three_openings() {
    let mut sheet = Sheet::new(3, &mut Dice::new(1));
    (0..2).for_each(|opening| sheet.arrow(opening, true, RED));
    assert_eq!(doubts(&read(sheet.file()).unwrap()), [DoubtKind::Ends]);
    sheet.arrow(2, false, RED);
    let document = read(sheet.file()).unwrap();
    assert_eq!((document.maze().starts().len(), doubts(&document)), (2, vec![]));
    assert_eq!(document.maze().exits(), [sheet.plan.pos(sheet.openings[2].cell)]);
}

#[test]
fn a_given_end_leaves_the_other_at_its_arrow() {
    let mut sheet = Sheet::new(4, &mut Dice::new(2));
    sheet.arrow(0, true, BLACK);
    sheet.arrow(1, false, BLACK);
    let document = read_with(sheet.file(), |it| it.starts = vec![(3, 3).into()]).unwrap();
    assert_eq!(document.maze().exits(), [sheet.plan.pos(sheet.openings[1].cell)]);
}
