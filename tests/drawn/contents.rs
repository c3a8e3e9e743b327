//! Pictures that hold more than walls, floor and ends are never answered without a doubt.

use image::{ImageFormat, Rgb, RgbImage};
use mazeway::{Cell, Document, DoubtKind, Drawing, Generator, Maze, Place};

use crate::canvas::{BLACK, Colour, GREEN, RED, WHITE, encoded, jpeg, png};
use crate::{doubts, read, read_set, steps};

const MARSH: &str = "S..2332....\n.#.35953.#.\n.#.35953.#.\n...2332...E";

#[track_caller]
fn assert_doubted_or_refused(file: &[u8], name: &str) {
    if let Ok(document) = read(file) {
        assert!(doubts(&document).contains(&DoubtKind::Symbol), "{name}: {:?}", document.notes());
    }
}

#[test]
fn our_own_illustrations_are_doubted_in_every_format() {
    let maze: Maze = MARSH.parse().unwrap();
    let drawing = Drawing::new(&maze);
    let file = drawing.to_png();
    assert!(read(&file).unwrap().doubts().iter().any(|it| it.message().contains("illustration")));
    let pixels = image::load_from_memory(&file).unwrap().into_rgb8();
    assert_doubted_or_refused(&jpeg(&pixels, 75), "JPEG");
    assert_doubted_or_refused(&encoded(pixels, ImageFormat::Gif), "GIF");
    assert_doubted_or_refused(drawing.to_svg().as_bytes(), "SVG");
}

#[test]
fn an_illustration_is_doubted_though_its_rules_do_not_show() {
    for name in ["ice", "knight", "large-player"] {
        let path = format!("{}/examples/mazes/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let maze = Document::load(path, &Default::default()).unwrap().into_maze();
        let solution = maze.solve().unwrap();
        assert_doubted_or_refused(&Drawing::new(&maze).to_png(), name);
        assert_doubted_or_refused(&Drawing::new(&maze).solution(&solution).to_png(), name);
    }
}

/// A maze of blocks. `paint` colours the pixels of one cell of floor, which is far from the ends.
fn blocks(side: u32, paint: impl Fn(u32, u32) -> Colour) -> (Maze, RgbImage) {
    let maze = Generator::new(11, 11).generate(3).unwrap();
    let picture = RgbImage::from_fn(11 * side, 11 * side, |x, y| {
        let at = ((y / side) as usize, (x / side) as usize);
        Rgb(match maze.cell(at) {
            Some(Cell::Wall) => BLACK,
            _ if maze.starts().contains(&at.into()) => GREEN,
            _ if maze.exits().contains(&at.into()) => RED,
            _ if at == (5, 5) => paint(x % side, y % side),
            _ => WHITE,
        })
    });
    (maze, picture)
}

#[track_caller]
fn assert_doubted_in_the_middle(file: Vec<u8>, side: u32) {
    let document = read(file).unwrap();
    let doubt = document.doubts().iter().find(|doubt| doubt.kind() == DoubtKind::Symbol);
    let Some(Place::Pixel(pixel)) = doubt.and_then(|doubt| doubt.place()) else {
        panic!("{side} pixels a cell: {:?}", document.notes())
    };
    assert_eq!(pixel.map(|part| part / side), [5, 5]);
}

#[test]
fn a_third_kind_of_ground_is_doubted_at_its_place() {
    let (mud, water, grey, dark) = ([200, 165, 115], [70, 130, 230], [205; 3], [75; 3]);
    for colour in [mud, water, grey, dark] {
        for side in [1, 4, 16] {
            assert_doubted_in_the_middle(png(blocks(side, |_, _| colour).1), side);
        }
        assert_doubted_in_the_middle(jpeg(&blocks(20, |_, _| colour).1, 85), 20);
    }
}

#[test]
fn a_sign_in_a_corridor_is_doubted_at_its_place() {
    let is_seven = |x, y| {
        (5..7).contains(&y) && (7..17).contains(&x) || (5..19).contains(&y) && (15..17).contains(&x)
    };
    let picture = blocks(24, |x, y| if is_seven(x, y) { BLACK } else { WHITE }).1;
    assert_doubted_in_the_middle(jpeg(&picture, 85), 24);
    assert_doubted_in_the_middle(png(picture), 24);
}

#[test]
fn walls_floor_and_ends_raise_no_doubt_and_a_threshold_settles_the_rest() {
    let (maze, plain) = blocks(16, |_, _| WHITE);
    let expected = maze.solve().unwrap().route().map(|route| route.steps());
    let grey = png(blocks(16, |_, _| [205; 3]).1);
    for document in
        [read(jpeg(&plain, 70)), read(png(plain)), read_set(grey, &[("threshold", "128")])]
    {
        let document = document.unwrap();
        assert_eq!((steps(&document), doubts(&document)), (expected, vec![]));
    }
}

#[test]
fn marks_are_found_beside_walls_of_their_own_hue() {
    let (brown, hedge, cream) = ([90, 60, 40], [40, 110, 45], [240, 225, 180]);
    // Light that fades leaves no flat colours, so the picture is read as a photograph.
    let styles = [(brown, 0), (hedge, 0), (brown, 1)];
    for (seed, (wall, fading)) in (1..=4).flat_map(|seed| styles.map(|style| (seed, style))) {
        let maze = Generator::new(15, 15).generate(seed).unwrap();
        let picture = RgbImage::from_fn(150, 150, |x, y| {
            let at = ((y / 10) as usize, (x / 10) as usize);
            let colour: Colour = match maze.cell(at) {
                Some(Cell::Wall) => wall,
                _ if maze.starts().contains(&at.into()) => [0, 190, 0],
                _ if maze.exits().contains(&at.into()) => [230, 0, 0],
                _ => cream,
            };
            Rgb(colour.map(|part| (u32::from(part) * (1000 - fading * (x + y)) / 1000) as u8))
        });
        let expected = maze.solve().unwrap().route().map(|route| route.steps());
        for file in [jpeg(&picture, 75), png(picture)] {
            assert_eq!(steps(&read(file).unwrap()), expected, "{seed}, {wall:?}, {fading}");
        }
    }
}
