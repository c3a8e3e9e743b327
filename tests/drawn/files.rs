//! Picture files of every kind, their options, and those that must be refused.

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{
    DynamicImage, GrayImage, ImageEncoder, ImageFormat, Luma, Rgb, RgbImage, Rgba, RgbaImage,
};
use mazeway::{Corners, ErrorKind, Pos};
use tiny_skia::LineCap;

use crate::canvas::{BLACK, Canvas, GREEN, RED, WHITE, encoded, png};
use crate::plan::{Plan, middle};
use crate::{Dice, assert_refused, ensure, for_seeds, read, read_with, sample, steps};

fn picture(name: &str) -> DynamicImage {
    image::load_from_memory(&sample(name)).unwrap()
}

fn in_every_format(picture: &DynamicImage) -> Vec<Vec<u8>> {
    use ImageFormat::*;
    [Png, Jpeg, Gif, Bmp, WebP, Pnm].map(|format| encoded(picture.to_rgb8(), format)).into()
}

#[test]
fn every_format_and_depth_gives_the_same_maze() {
    let (plain, wanted) = (picture("margin.png"), read(sample("margin.png")).unwrap());
    let on_nothing = |ink: u8| {
        let grey = plain.to_luma8();
        png(RgbaImage::from_fn(grey.width(), grey.height(), |x, y| {
            Rgba([ink, ink, ink, !grey[(x, y)].0[0]])
        }))
    };
    let mut files = in_every_format(&plain);
    files.extend([
        png(plain.to_luma8()),
        png(plain.to_luma16()),
        png(plain.to_rgba16()),
        png(plain.to_luma_alpha8()),
    ]);
    files.extend([on_nothing(0), on_nothing(255)]);
    let bits: String =
        plain.to_luma8().iter().map(|&shade| if shade < 128 { "1 " } else { "0 " }).collect();
    files.push(format!("P1\n320 240\n{bits}").into_bytes());
    files.push([b"P6\n320 240\n255\n", &plain.to_rgb8().into_raw()[..]].concat());
    for (index, file) in files.iter().enumerate() {
        assert_eq!(read(file).unwrap().maze(), wanted.maze(), "file {index}");
    }
}

#[test]
fn exif_rotation_is_applied_before_anything_else() {
    for code in 1..=8 {
        let stored = picture("dots.jpg").into_rgb8();
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut file, 95);
        let exif =
            [&b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"[..], &[code, 0, 0, 0, 0, 0, 0, 0]];
        encoder.set_exif_metadata(exif.concat()).unwrap();
        encoder.encode_image(&stored).unwrap();
        let mut upright = DynamicImage::from(stored);
        upright.apply_orientation(Orientation::from_exif(code).unwrap());
        let document = read(file).unwrap();
        assert_eq!(document.maze(), read(png(upright)).unwrap().maze(), "orientation {code}");
        assert_eq!(steps(&document), Some(49));
    }
}

#[test]
fn a_cut_off_file_is_an_error_in_every_format() {
    for (index, file) in in_every_format(&picture("plain.png")).iter().enumerate() {
        for percent in [10, 35, 60, 90, 98] {
            let result = read(&file[..file.len() * percent / 100]);
            assert!(result.is_err(), "file {index} at {percent}%");
            assert_refused(result, "cut off or corrupt");
        }
    }
}

#[test]
fn the_pixel_limit_is_checked_from_the_header() {
    let error =
        assert_refused(read("P5\n16385 16384\n255\n"), "268451840 is past the limit of 268435456");
    assert_eq!(error.kind(), ErrorKind::Limit);
    assert_refused(read("P5\n70000 2\n255\n"), "65536");
    assert_refused(read(b"II*\0 a TIFF"), "convert it");
}

#[test]
fn a_picture_of_no_maze_is_an_error() {
    let mut dice = Dice::new(0);
    let is_in_disc = |x: u32, y: u32| x.abs_diff(100).pow(2) + y.abs_diff(100).pow(2) < 3600;
    let mut words = Canvas::fitting(&Plan::square(1, 9, &mut dice), 40.0, 0.0, 0.0, WHITE);
    words.caption(20.0, BLACK, &mut dice);
    let files = [
        png(GrayImage::from_pixel(90, 60, Luma([255]))),
        png(GrayImage::from_pixel(1, 1, Luma([0]))),
        png(GrayImage::from_fn(250, 90, |x, _| Luma([x as u8]))),
        png(GrayImage::from_fn(200, 200, |_, _| Luma([dice.roll(0..=255) as u8]))),
        png(RgbImage::from_fn(200, 200, |_, _| Rgb([(); 3].map(|()| dice.roll(0..=255) as u8)))),
        png(GrayImage::from_fn(200, 200, |_, _| Luma([dice.pick(&[0, 255])]))),
        png(GrayImage::from_fn(200, 200, |x, y| Luma([if is_in_disc(x, y) { 0 } else { 255 }]))),
        png(GrayImage::from_fn(200, 200, |x, y| {
            Luma([if x / 50 == 1 && y / 50 == 2 { 0 } else { 255 }])
        })),
        png(words.picture()),
    ];
    for (index, file) in files.iter().enumerate() {
        let result = read(file).map(|document| document.notes().to_vec());
        assert!(
            result.as_ref().is_err_and(|error| error.message().contains("no maze")),
            "{index}: {result:?}"
        );
    }
}

#[test]
fn no_small_random_picture_panics() {
    let (mut dice, mut solved) = (Dice::new(0), 0);
    for _ in 0..3000 {
        let (block, colours) = (dice.roll(1..=5) as u32, dice.roll(2..=12));
        let palette =
            [BLACK, WHITE, WHITE, BLACK, WHITE, BLACK, WHITE, WHITE, BLACK, [90; 3], GREEN, RED];
        let [width, height] = [(); 2].map(|()| dice.roll(1..=9) as u32);
        let small = RgbImage::from_fn(width, height, |_, _| Rgb(dice.pick(&palette[..colours])));
        let [width, height] =
            [width, height].map(|side| side * block - dice.roll(0..=block as usize - 1) as u32);
        let file = png(RgbImage::from_fn(width, height, |x, y| small[(x / block, y / block)]));
        let ends = |options: &mut mazeway::ReadOptions| options.start_px = vec![[0, 0]];
        for document in [read(&file), read_with(&file, ends)].into_iter().flatten() {
            if let Ok(solution) = document.maze().solve() {
                document.write_json(&solution, std::io::sink()).unwrap();
                solved += 1;
            }
        }
    }
    assert!(solved > 30, "{solved}");
}

#[test]
fn unclear_ends_are_listed_in_pixels_and_can_then_be_given() {
    let mut dice = Dice::new(3);
    let mut plan = Plan::square(9, 9, &mut dice);
    let cells = [(); 3].map(|()| plan.open(&mut dice).cell);
    let mut canvas = Canvas::fitting(&plan, 20.0, 0.0, 10.0, WHITE);
    canvas.walls(&plan, 2.0, LineCap::Square, BLACK);
    let file = png(canvas.picture());
    let pixels = cells.map(|cell| canvas.place(plan.centres[cell]).map(|part| part as u32));
    let document = read(&file).unwrap();
    assert!(document.maze().solve().is_err());
    let note = document.notes().last().unwrap();
    assert!(
        note.contains("3 openings")
            && pixels.iter().all(|[x, y]| note.contains(&format!("{x},{y}"))),
        "{note}"
    );
    let given = read_with(&file, |options| {
        (options.start_px, options.exit_px) = (vec![pixels[2]], vec![pixels[0]])
    });
    plan.compare(&given.unwrap(), [cells[2], cells[0]]).unwrap();
    assert_refused(
        read_with(&file, |options| options.exit_px = vec![[5, 200]]),
        "outside the 200×200 picture",
    );
}

#[test]
fn a_mark_beside_an_opening_says_which_way_to_go() {
    for degrees in [0.0, 20.0] {
        let mut dice = Dice::new(5);
        let mut plan = Plan::square(8, 8, &mut dice);
        let mut sides = [plan.open(&mut dice), plan.open(&mut dice)];
        let mut canvas = Canvas::fitting(&plan, 20.0, degrees, 50.0, WHITE);
        sides.sort_by_key(|side| canvas.place(middle(&side.ends))[1] as u32);
        canvas.walls(&plan, 2.0, LineCap::Square, BLACK);
        let (gap, centre) = (middle(&sides[1].ends), plan.centres[sides[1].cell]);
        canvas.dot(
            canvas.place([0, 1].map(|axis| 3.0 * gap[axis] - 2.0 * centre[axis])),
            6.0,
            GREEN,
        );
        let document = read(png(canvas.picture())).unwrap();
        for (end, side) in
            [(document.maze().starts()[0], sides[1]), (document.maze().exits()[0], sides[0])]
        {
            let pixel = document.pixel_of(end).unwrap().map(|part| part as f32);
            assert!(crate::plan::distance(pixel, canvas.place(middle(&side.ends))) < 15.0);
        }
    }
}

#[test]
fn a_maze_that_is_cut_in_two_is_not_solved_by_way_of_the_margin() {
    for_seeds("parted", 30, |dice| {
        let mut plan = Plan::square(9, 9, dice);
        let [first, second] = [plan.open(dice).cell, plan.open(dice).cell];
        let doorways = plan.doorways(first, second);
        let shut = doorways[doorways.len() / 2].ends;
        plan.sides.iter_mut().for_each(|side| side.is_wall |= side.ends == shut);
        let mut canvas =
            Canvas::fitting(&plan, 20.0, dice.pick(&[0.0, 3.0, 30.0, 45.0]), 30.0, WHITE);
        canvas.is_smooth = dice.one_in(3);
        canvas.walls(&plan, 1.2, LineCap::Round, BLACK);
        (png(canvas.picture()), |document: &mazeway::Document| {
            let solution = document.maze().solve().map_err(|error| error.to_string())?;
            ensure(!solution.is_solved(), "it was solved")
        })
    });
}

#[test]
fn options_overrule_what_is_detected() {
    let file = sample("dark.png");
    let inverted =
        read_with(&file, |options| (options.invert, options.no_default_ends) = (true, true));
    assert!(inverted.unwrap().notes()[0].contains("dark walls on light"));
    let fixed = read_with(&file, |options| options.threshold = Some(99)).unwrap();
    assert!(fixed.notes()[0].contains("threshold 99") && steps(&fixed) == Some(56));
    assert_refused(read_with(&file, |options| options.threshold = Some(0)), "threshold 0");
    let moved = read_with(&file, |options| {
        (options.starts, options.exits) = (vec![Pos::new(3, 3)], vec![Pos::new(3, 3)])
    });
    assert_eq!(steps(&moved.unwrap()), Some(0));
    assert_refused(
        read_with(sample("round.png"), |options| options.corners = Some(Corners::Both)),
        "--corners",
    );
    assert_refused(
        read_with("S.E", |options| options.invert = true),
        "--invert is for the picture format",
    );
}
