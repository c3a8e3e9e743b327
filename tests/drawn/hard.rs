//! Pictures that one threshold misreads, the ends that a user gives, and the doubts.

use image::{GrayImage, Luma};
use mazeway::{Document, DoubtKind, Drawing, Place, Unit};
use tiny_skia::LineCap;

use crate::canvas::{BLACK, Canvas, GREEN, RED, WHITE, png};
use crate::plan::{Plan, Point, distance, middle};
use crate::shapes::Truth;
use crate::{Dice, assert_refused, read, read_with, sample, steps};

fn between(file: impl AsRef<[u8]>, start: [u32; 2], exit: [u32; 2]) -> Document {
    read_with(file, |options| (options.start_px, options.exit_px) = (vec![start], vec![exit]))
        .unwrap()
}

#[test]
fn each_is_counted_in_its_own_cells_and_raises_no_doubt() {
    for (name, answer) in [
        ("blue-mark.png", 30),
        ("green-speck.png", 30),
        ("far-side-blurred.jpg", 30),
        ("pencil-notes.jpg", 30),
        ("narrow-neck.png", 30),
        ("hollow-walls.png", 30),
        ("hedge.jpg", 30),
        ("no-border.png", 22),
        ("tiles-gridlines.png", 19),
        ("camera-tinted-marks.png", 12),
        ("green-walls.png", 16),
    ] {
        let document = read(sample(name)).unwrap();
        let found = (steps(&document), document.unit(), document.doubts());
        assert_eq!(found, (Some(answer), Some(Unit::Cell), &[][..]), "{name}");
    }
    let faint = between(sample("faint-strokes.jpg"), [160, 160], [1000, 1000]);
    assert_eq!((steps(&faint), faint.doubts()), (Some(30), &[][..]));
}

#[test]
fn arrows_and_icons_stand_for_their_places() {
    let icons = between(sample("ends-on-icons.png"), [46, 66], [349, 330]);
    for (document, pitch) in
        [(icons, 40.0), (read(sample("arrows-in-openings.png")).unwrap(), 30.0)]
    {
        let line = Truth::line(&document).unwrap();
        let cells = line.windows(2).map(|leg| distance(leg[0], leg[1])).sum::<f32>() / pitch;
        // The way is 30 cells long, less the corners that the line rounds.
        assert!((24.0..32.0).contains(&cells) && document.doubts().is_empty(), "{cells}");
    }
}

#[test]
fn a_cell_of_a_tilted_lattice_is_found_again_by_its_pixel() {
    let document = read(sample("far-side-blurred.jpg")).unwrap();
    for at in (0..64).map(|cell| mazeway::Pos::new(cell / 8, cell % 8)) {
        assert_eq!(document.cell_at(document.pixel_of(at).unwrap()), Some(at));
    }
    assert_eq!(document.cell_at([5, 5]), None);
}

#[test]
fn giving_one_end_leaves_the_other_as_it_was_found() {
    for name in ["margin.png", "dots.jpg", "scan.jpg"] {
        let found = read(sample(name)).unwrap();
        let route = found.maze().solve().unwrap();
        let path: Vec<_> = route.route().unwrap().path().collect();
        let halfway = found.pixel_of(path[path.len() / 2]).unwrap();
        let moved = read_with(sample(name), |options| options.start_px = vec![halfway]).unwrap();
        assert_eq!(moved.maze().exits(), found.maze().exits(), "{name}");
        let moved = read_with(sample(name), |options| options.exit_px = vec![halfway]).unwrap();
        assert_eq!(moved.maze().starts(), found.maze().starts(), "{name}");
    }
}

#[test]
fn two_ends_outside_are_not_carried_to_one_opening() {
    let result = read_with(sample("scan.jpg"), |options| {
        (options.start_px, options.exit_px) = (vec![[440, 20]], vec![[470, 20]]);
    });
    assert_refused(result, "both outside the maze");
}

#[test]
fn ends_in_a_hall_with_a_wide_door_stay_where_they_are() {
    // A hall, and a row of small rooms that makes a corridor seem narrow.
    let plan = GrayImage::from_fn(420, 330, |x, y| {
        let is_inside = (10..410).contains(&x) && (10..320).contains(&y);
        let is_outer = !((13..407).contains(&x) && (13..317).contains(&y));
        let is_door = y > 300 && (100..300).contains(&x);
        let is_partition = y < 130 && (x + y / 9) % 17 < 3;
        Luma([if is_inside && (is_outer && !is_door || is_partition) { 0 } else { 255 }])
    });
    let document = between(png(plan), [100, 220], [300, 220]);
    let ends = [document.maze().starts()[0], document.maze().exits()[0]];
    assert_eq!(ends.map(|at| document.pixel_of(at).unwrap()), [[100, 220], [300, 220]]);
    assert_eq!(steps(&document), Some(200));
}

/// A round maze with one doorway of its route ruled across, and the middle of that line.
fn barred(shade: u8) -> (Document, Point) {
    let (file, bar) = barred_file(shade);
    (read(file).unwrap(), bar)
}

fn barred_file(shade: u8) -> (Vec<u8>, Point) {
    let mut dice = Dice::new(1);
    let plan = Plan::round(5, &mut dice);
    let last = plan.centres.len() - 1;
    let doorways = plan.doorways(last, 0);
    let mut canvas = Canvas::fitting(&plan, 28.0, 0.0, 20.0, WHITE);
    let bar = doorways[doorways.len() / 2].ends.map(|end| canvas.place(end));
    canvas.lines([bar], 3.0, LineCap::Butt, [shade; 3]);
    canvas.walls(&plan, 3.0, LineCap::Round, BLACK);
    canvas.dot(canvas.place(plan.centres[last]), 6.0, GREEN);
    canvas.dot(canvas.place(plan.centres[0]), 6.0, RED);
    (png(canvas.picture()), middle(&bar))
}

#[test]
fn a_faint_line_across_the_route_is_doubted_at_its_pixel_and_ringed() {
    let is_ringed = |document: &Document| Drawing::of(document).to_svg().contains("#ff8a00");
    for (shade, has_route) in [(255, true), (0, false)] {
        let (plain, _) = barred(shade);
        assert_eq!((steps(&plain).is_some(), plain.doubts()), (has_route, &[][..]));
        assert!(!is_ringed(&plain));
    }
    let (faint, bar) = barred(190);
    let [doubt] = faint.doubts() else { panic!("{:?}", faint.notes()) };
    let Some(Place::Pixel(pixel)) = doubt.place() else { panic!("{doubt} has no pixel") };
    assert!(distance(pixel.map(|part| part as f32), bar) < 14.0, "{doubt}");
    assert!(doubt.kind() == DoubtKind::Walls && is_ringed(&faint));
}

#[test]
fn the_walls_as_they_were_seen_are_ringed_too() {
    let folder = tempfile::tempdir().unwrap();
    let [picture, seen] = ["maze.png", "seen.svg"].map(|name| folder.path().join(name));
    for (shade, rings) in [(255, 0), (190, 1)] {
        std::fs::write(&picture, barred_file(shade).0).unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_mazeway"));
        assert!(
            command
                .arg("read")
                .arg(&picture)
                .arg("-o")
                .arg(&seen)
                .output()
                .unwrap()
                .status
                .success()
        );
        assert_eq!(std::fs::read_to_string(&seen).unwrap().matches("#ff8a00").count(), rings);
    }
}

#[test]
fn a_route_that_is_already_drawn_in_is_passed_over() {
    let mut dice = Dice::new(2);
    let mut plan = Plan::square(9, 9, &mut dice);
    let mut ends = [plan.open(&mut dice).cell, plan.open(&mut dice).cell];
    ends.sort_unstable();
    for colour in [GREEN, RED, [30, 60, 220]] {
        let mut canvas = Canvas::fitting(&plan, 24.0, 0.0, 20.0, WHITE);
        canvas.walls(&plan, 2.0, LineCap::Square, BLACK);
        let steps = plan.doorways(ends[0], ends[1]).into_iter();
        let legs = steps
            .map(|way| [way.cell, way.other.unwrap()].map(|it| canvas.place(plan.centres[it])));
        canvas.lines(legs.collect::<Vec<_>>(), 3.0, LineCap::Round, colour);
        let document = read(png(canvas.picture())).unwrap();
        plan.compare(&document, ends).unwrap();
        assert_eq!(document.doubts(), []);
    }
}

#[test]
fn a_literal_reading_keeps_every_obstacle() {
    let literal = |invert: bool, exit: [u32; 2]| {
        read_with(sample("pillar.png"), |options| {
            (options.literal, options.invert) = (true, invert);
            (options.start_px, options.exit_px) = (vec![[60, 100]], vec![exit]);
        })
        .unwrap()
    };
    let plan = literal(false, [140, 100]);
    assert_eq!((plan.maze().rows(), plan.maze().cols(), steps(&plan)), (201, 201, Some(96)));
    assert_eq!(steps(&literal(false, [100, 100])), None, "an end on a wall stays there");
    assert_eq!(steps(&literal(true, [140, 100])), None);
    let both = read_with(sample("pillar.png"), |it| (it.literal, it.follow_line) = (true, true));
    assert_refused(both, "cannot be used together");
}

#[test]
fn a_line_is_followed_and_a_break_in_it_is_doubted() {
    let follow = |picture: &GrayImage| {
        read_with(png(picture.clone()), |options| {
            options.follow_line = true;
            (options.start_px, options.exit_px) = (vec![[60, 60]], vec![[340, 340]]);
        })
        .unwrap()
    };
    let mut track = image::load_from_memory(&sample("line-follower.png")).unwrap().into_luma8();
    let whole = follow(&track);
    let line = Truth::line(&whole).unwrap();
    let length: f32 = line.windows(2).map(|leg| distance(leg[0], leg[1])).sum();
    assert!((28.0..30.5).contains(&(length / 40.0)) && whole.doubts().is_empty(), "{length}");
    assert!(line.iter().all(|&[x, y]| track[(x as u32, y as u32)].0[0] < 128));
    (50..70).for_each(|y| (99..102).for_each(|x| track.put_pixel(x, y, Luma([255]))));
    let broken = follow(&track);
    let Some(Place::Pixel([x, y])) = broken.doubts()[0].place() else { panic!("no pixel") };
    assert!(steps(&broken).is_none() && x.abs_diff(100) + y.abs_diff(60) < 8, "{x},{y}");
}
