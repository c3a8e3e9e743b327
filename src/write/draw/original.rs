//! An answer drawn on the picture that its maze was read from.

use image::RgbaImage;
use image::metadata::Orientation;

use super::caption::MIN_WIDTH;
use super::frame::MARGIN;
use super::ground::{Wash, deepened};
use super::palette::{self, Colour};
use super::pieces::Stamp;
use super::scene::{Item, Photo, Scene};
use super::stage::Stage;
use super::subject::Subject;
use super::trail::Pen;
use crate::grid::Pos;
use crate::layout::{Decoded, Doubt, Picture, Place};
use crate::maze::{Maze, Needs, Route};

/// A route alone keeps the picture's size. Anything else needs its caption, which goes below.
pub(super) fn scene(
    maze: &Maze,
    picture: &Picture,
    doubts: &[Doubt],
    subject: &Subject,
) -> Option<Scene> {
    // A picture has no place for hexes, floors or things that move.
    if maze.needs().intersects((Needs::TOPOLOGIES | Needs::OBSTACLES) - Needs::SLIDE) {
        return None;
    }
    let mut pixels = picture.original().ok()?;
    let background = flatten(&mut pixels);
    let is_washed = tint(&mut pixels, maze, picture, subject.wash());
    let is_upright_jpeg = Decoded::open(&picture.file).is_ok_and(|file| {
        file.format == image::ImageFormat::Jpeg && file.orientation == Orientation::NoTransforms
    });
    let jpeg = (is_upright_jpeg && !is_washed).then(|| picture.file.clone());
    let [width, height] = picture.size();
    let mut scene = Scene::of_maze(maze, width, height);
    scene.background = background;
    scene.items.push(Item::Photo(Photo { pixels, jpeg }));
    subject.caption.describe(&mut scene);

    let middle = |pixel: [u32; 2]| pixel.map(|part| part as f32 + 0.5);
    let centre = |at: Pos| {
        middle(picture.pixel_of(Pos::new(at.row.min(maze.rows() - 1), at.col.min(maze.cols() - 1))))
    };
    let (pitch, mut wins) = (picture.corridor(), false);
    if let Some((walk, colour)) = &subject.walk
        && walk.runs().all(|(.., at)| maze.contains(at))
        && maze.contains(walk.start())
    {
        wins = *colour == palette::ROUTE;
        let colour = if wins { palette::ROUTE_ON_PICTURE } else { *colour };
        let line = picture.polyline(&Route::plain(walk.clone().into_owned(), maze.rules()));
        let pen = Pen { centre: &centre, pitch, least_width: 1.0, share: 0.3, colour };
        pen.line(&mut scene, line.into_iter().map(middle).collect(), false);
        pen.rule(&mut scene, &subject.lines);
    }
    let longer = width.max(height) as f32;
    // A route shows its own ends, so they need not be enlarged to cover the walls around them.
    let legible = if wins { 0.0 } else { (longer / 50.0).min(60.0) };
    let ends = palette::ROUTE_ON_PICTURE;
    Stage { maze, centre: &centre, pitch: pitch.min(longer / 15.0), legible, ends }
        .furnish(&mut scene, subject);
    for doubt in doubts {
        if let Some(Place::Pixel(pixel)) = doubt.place() {
            let side = (1.5 * pitch).clamp(longer / 30.0, longer / 10.0);
            Stamp { scene: &mut scene, centre: middle(pixel), side }.ring(palette::DOUBT);
        }
    }
    if (is_washed || !wins) && !subject.caption.headline.is_empty() {
        (scene.width, scene.height) = (width.max(MIN_WIDTH), height + MARGIN);
        scene.background = palette::WHITE;
        subject.caption.draw(&mut scene);
    }
    Some(scene)
}

/// Lays a transparent picture on white, or on a dark ground if its lines are light.
fn flatten(pixels: &mut RgbaImage) -> Colour {
    let (pixels, _) = pixels.as_chunks_mut::<4>();
    let colour = |&[red, green, blue, _]: &[u8; 4]| Colour([red, green, blue]);
    if pixels.iter().all(|pixel| pixel[3] == 255) {
        return palette::WHITE;
    }
    let is_dark = |pixel: &[u8; 4]| pixel[3] > 127 && colour(pixel).ink() == palette::WHITE;
    let dark = pixels.iter().filter(|pixel| is_dark(pixel)).count();
    let opaque = pixels.iter().filter(|pixel| pixel[3] > 127).count();
    let ground = if dark * 20 < opaque { palette::INK } else { palette::WHITE };
    for pixel in pixels {
        *pixel = super::raster::pixel(ground.toward(colour(pixel), f32::from(pixel[3]) / 255.0));
    }
    ground
}

/// Colours the floor of each washed cell: the pixels that look like the one in its middle.
fn tint(pixels: &mut RgbaImage, maze: &Maze, picture: &Picture, wash: Wash) -> bool {
    let fine = picture.corridor() < 8.0 && !matches!(wash, Wash::Heat(..));
    let colours: Vec<Colour> = wash.colours(false).into_iter().map(|c| deepened(c, fine)).collect();
    if colours.is_empty() {
        return false;
    }
    for at in maze.floor().ones() {
        let [x, y] = picture.pixel_of(at);
        let (Some(shade), Some(&floor)) = (wash.shade(at), pixels.get_pixel_checked(x, y)) else {
            continue;
        };
        let [left, top, right, bottom] =
            picture.geometry.bounds_of(at).map(|edge| edge.round() as u32);
        let is_own =
            |x, y| picture.geometry.view.is_none() || picture.geometry.cell_at([x, y]) == Some(at);
        for (x, y) in (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y))) {
            if let Some(pixel) = pixels.get_pixel_mut_checked(x, y)
                && is_own(x, y)
                && (0..3).all(|channel| pixel[channel].abs_diff(floor[channel]) < 64)
            {
                pixel.0 = super::raster::pixel(colours[usize::from(shade)]);
            }
        }
    }
    true
}
