//! Upright square mazes in pictures must come out as the very maze that was drawn.

use image::imageops::{FilterType, resize};
use image::{Rgb, RgbImage};
use mazeway::{Cell, Document, Generator, GeneratorAlgorithm, Maze, Pos, Unit};
use tiny_skia::LineCap;

use crate::canvas::{BLACK, Canvas, Colour, GREEN, PALETTES, RED, WHITE, jpeg, photographed, png};
use crate::plan::{Plan, middle};
use crate::{Dice, ensure, for_seeds};

fn random_plan(dice: &mut Dice) -> Plan {
    let mut plan = Plan::square(dice.roll(4..=20), dice.roll(4..=20), dice);
    if dice.one_in(3) {
        plan.braid(dice);
    }
    plan
}

fn open_twice(plan: &mut Plan, dice: &mut Dice) -> [usize; 2] {
    let mut ends = [plan.open(dice).cell, plan.open(dice).cell];
    ends.sort_unstable();
    ends
}

fn two_cells(plan: &Plan, dice: &mut Dice) -> [usize; 2] {
    let (count, start) = (plan.centres.len(), dice.roll(0..=plan.centres.len() - 1));
    [start, (start + dice.roll(1..=count - 1)) % count]
}

#[test]
fn crisp_lattices_of_any_pitch_and_wall_width() {
    for_seeds("crisp", 150, |dice| {
        let mut plan = random_plan(dice);
        let ends = open_twice(&mut plan, dice);
        let pitch = dice.roll(3..=30);
        let wall = dice.roll(1..=(pitch * 2 / 5));
        let ([ink, paper], margin) = (dice.pick(&PALETTES), dice.pick(&[0, 0, 1, 7, 40]));
        let mut canvas =
            Canvas::fitting(&plan, pitch as f32, 0.0, margin as f32 + wall as f32 / 2.0, paper);
        canvas.is_smooth = false;
        canvas.walls(&plan, wall as f32, LineCap::Square, ink);
        (png(canvas.picture()), move |document: &Document| {
            ensure(document.unit() == Some(Unit::Cell), "the unit should be the cell")?;
            plan.compare(document, ends)?;
            let [x, y] = canvas.place(plan.centres[ends[0]]);
            let [found_x, found_y] = document.pixel_of(plan.pos(ends[0])).unwrap();
            ensure((found_x as f32 - x).abs().max((found_y as f32 - y).abs()) <= 1.0, "off centre")
        })
    });
}

#[test]
fn smooth_lattices_among_captions_arrows_and_frames() {
    for_seeds("smooth", 100, |dice| {
        let mut plan = random_plan(dice);
        let ends = open_twice(&mut plan, dice);
        let pitch = dice.between(9.0, 30.0);
        let [ink, paper] = dice.pick(&PALETTES);
        let mut canvas = Canvas::fitting(&plan, pitch, 0.0, 2.0 * pitch + 24.0, paper);
        let cap = dice.pick(&[LineCap::Square, LineCap::Round, LineCap::Butt]);
        canvas.walls(&plan, dice.between(1.3, pitch / 3.5), cap, ink);
        match dice.roll(0..=3) {
            0 => canvas.caption(16.0, ink, dice),
            1 => canvas.frame(ink),
            2 => {
                for side in plan.sides.iter().filter(|side| side.other.is_none() && !side.is_wall) {
                    let (gap, centre) = (middle(&side.ends), plan.centres[side.cell]);
                    let out =
                        |far: f32| [0, 1].map(|axis| gap[axis] + (gap[axis] - centre[axis]) * far);
                    canvas.arrow([canvas.place(out(3.5)), canvas.place(out(0.7))], ink);
                }
            }
            _ => {}
        }
        let picture = canvas.picture();
        let file =
            if dice.one_in(2) { png(picture) } else { jpeg(&picture, dice.pick(&[60, 75, 90])) };
        (file, move |document: &Document| plan.compare(document, ends))
    });
}

#[test]
fn marks_are_the_ends_even_where_they_lap_over_walls() {
    for_seeds("marks", 80, |dice| {
        let mut plan = random_plan(dice);
        let ends = two_cells(&plan, dice);
        if dice.one_in(2) {
            open_twice(&mut plan, dice);
        }
        let pitch = dice.roll(14..=30) as f32;
        let [ink, paper] = dice.pick(&PALETTES[..6]);
        let mut canvas = Canvas::fitting(&plan, pitch, 0.0, dice.pick(&[1.0, 20.0]), paper);
        canvas.walls(&plan, 2.0, LineCap::Square, ink);
        let radius = pitch * dice.between(0.15, 0.5);
        for (end, colour) in ends.into_iter().zip([GREEN, RED]) {
            canvas.dot(canvas.place(plan.centres[end]), radius, colour);
        }
        let picture = canvas.picture();
        let file = if dice.one_in(2) { png(picture) } else { jpeg(&picture, 85) };
        (file, move |document: &Document| plan.compare(document, ends))
    });
}

#[test]
fn upright_photographs_in_uneven_light() {
    for_seeds("upright", 25, |dice| {
        let mut plan = random_plan(dice);
        let ends = open_twice(&mut plan, dice);
        let [ink, paper] = dice.pick(&[PALETTES[0], PALETTES[2], PALETTES[4]]);
        let mut canvas = Canvas::fitting(&plan, dice.between(16.0, 30.0), 0.0, 30.0, paper);
        canvas.walls(&plan, dice.between(2.5, 4.0), LineCap::Square, ink);
        (photographed(&canvas.picture(), dice), move |document: &Document| {
            plan.compare(document, ends)
        })
    });
}

fn blocks_picture(
    maze: &Maze,
    is_marked: bool,
    block: u32,
    margin: u32,
    [ink, paper]: [Colour; 2],
) -> RgbImage {
    let [width, height] = [maze.cols(), maze.rows()].map(|count| count as u32 * block + 2 * margin);
    RgbImage::from_fn(width, height, |x, y| {
        let [row, col] = [y, x].map(|pixel| (pixel.wrapping_sub(margin) / block) as usize);
        let at = Pos::new(row, col);
        Rgb(match maze.cell(at) {
            Some(Cell::Wall) => ink,
            _ if is_marked && maze.starts().contains(&at) => GREEN,
            _ if is_marked && maze.exits().contains(&at) => RED,
            _ => paper,
        })
    })
}

fn open_blocks(dice: &mut Dice) -> Maze {
    let mut plan = random_plan(dice);
    let gaps = [plan.open(dice), plan.open(dice)].map(|side| middle(&side.ends));
    let mut ends = gaps.map(|[x, y]| Pos::new((y * 2.0) as usize, (x * 2.0) as usize));
    ends.sort_unstable();
    let blocks = plan.blocks();
    let mut maze =
        Maze::from_walls(blocks.len(), blocks[0].len(), |at| blocks[at.row][at.col]).unwrap();
    maze.set_starts([ends[0]]).unwrap();
    maze.set_exits([ends[1]]).unwrap();
    maze
}

#[test]
fn blocks_of_any_size_in_either_shade() {
    for_seeds("blocks", 150, |dice| {
        let (maze, block) = (open_blocks(dice), dice.roll(1..=12) as u32);
        let palette = dice.pick(&PALETTES);
        let margin = dice.pick(&[0, 0, 2 * block + 1, 30]);
        let picture = blocks_picture(
            &maze,
            palette[1] != WHITE && palette[0][1] != 120,
            block,
            margin,
            palette,
        );
        (png(picture), move |document: &Document| ensure(*document.maze() == maze, "another maze"))
    });
}

#[test]
fn blocks_that_were_resized_or_compressed() {
    for_seeds("resized", 80, |dice| {
        let maze = open_blocks(dice);
        let picture = blocks_picture(&maze, false, 4, dice.pick(&[0, 10]), [BLACK, WHITE]);
        let scale = dice.between(1.0, 3.0);
        let [width, height] =
            [picture.width(), picture.height()].map(|side| (side as f32 * scale) as u32);
        let picture = resize(
            &picture,
            width,
            height,
            dice.pick(&[FilterType::Nearest, FilterType::Triangle]),
        );
        let file = if dice.one_in(2) { png(picture) } else { jpeg(&picture, 80) };
        (file, move |document: &Document| ensure(*document.maze() == maze, "another maze"))
    });
}

#[test]
fn a_lone_block_in_a_wide_cave_is_not_taken_for_dust() {
    let mut generator = Generator::new(41, 61);
    let maze = generator.algorithm(GeneratorAlgorithm::Caves).generate(16).unwrap();
    let file = png(blocks_picture(&maze, true, 8, 0, [BLACK, WHITE]));
    assert_eq!(crate::read(file).unwrap().maze(), &maze);
}

#[test]
fn marked_blocks_of_every_generator() {
    for_seeds("generated", 340, |dice| {
        let mut generator = Generator::new(2 * dice.roll(3..=20) + 1, 2 * dice.roll(3..=20) + 1);
        let maze = generator
            .algorithm(dice.pick(GeneratorAlgorithm::ALL))
            .generate(dice.roll(0..=999) as u64)
            .unwrap();
        let picture = blocks_picture(
            &maze,
            true,
            dice.roll(1..=10) as u32,
            dice.pick(&[0, 15]),
            [BLACK, WHITE],
        );
        (png(picture), move |document: &Document| ensure(*document.maze() == maze, "another maze"))
    });
}
