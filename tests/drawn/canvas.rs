//! Draws plans, and spoils the pictures as cameras and file formats do.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use tiny_skia::{FillRule, LineCap, Paint, PathBuilder, Pixmap, Stroke, Transform};

use crate::Dice;
use crate::plan::{Plan, Point};

pub type Colour = [u8; 3];
pub const BLACK: Colour = [0, 0, 0];
pub const WHITE: Colour = [255, 255, 255];
pub const GREEN: Colour = [20, 180, 40];
pub const RED: Colour = [225, 30, 35];

/// Ink and paper.
pub const PALETTES: [[Colour; 2]; 8] = [
    [BLACK, WHITE],
    [BLACK, WHITE],
    [[40, 40, 40], [245, 240, 225]],
    [[30, 60, 170], WHITE],
    [[235, 235, 235], [18, 24, 32]],
    [[150, 150, 150], WHITE],
    [[20, 120, 40], [250, 245, 220]],
    [[200, 20, 20], WHITE],
];

pub struct Canvas {
    pixmap: Pixmap,
    transform: Transform,
    pub is_smooth: bool,
}

impl Canvas {
    /// Just large enough for the plan at `scale` pixels a unit, turned, inside a margin.
    pub fn fitting(plan: &Plan, scale: f32, degrees: f32, margin: f32, paper: Colour) -> Self {
        let transform = Transform::from_rotate(degrees).post_scale(scale, scale);
        let corners =
            plan.sides.iter().flat_map(|side| side.ends).map(|end| mapped(transform, end));
        let [low, high] = [f32::min, f32::max].map(|pick| {
            [0, 1].map(|axis| corners.clone().map(|corner| corner[axis]).reduce(pick).unwrap())
        });
        let [width, height] =
            [0, 1].map(|axis| (high[axis] - low[axis] + 2.0 * margin).round() as u32);
        let mut pixmap = Pixmap::new(width, height).unwrap();
        pixmap.fill(tiny_skia::Color::from_rgba8(paper[0], paper[1], paper[2], 255));
        let transform = transform.post_translate(margin - low[0], margin - low[1]);
        Self { pixmap, transform, is_smooth: true }
    }

    /// From the plan to the picture.
    pub fn place(&self, point: Point) -> Point {
        mapped(self.transform, point)
    }

    pub fn size(&self) -> Point {
        [self.pixmap.width() as f32, self.pixmap.height() as f32]
    }

    fn paint(&self, [red, green, blue]: Colour) -> Paint<'static> {
        let mut paint = Paint { anti_alias: self.is_smooth, ..Paint::default() };
        paint.set_color_rgba8(red, green, blue, 255);
        paint
    }

    pub fn lines(
        &mut self,
        lines: impl IntoIterator<Item = [Point; 2]>,
        width: f32,
        line_cap: LineCap,
        ink: Colour,
    ) {
        let mut path = PathBuilder::new();
        for [from, to] in lines {
            path.move_to(from[0], from[1]);
            path.line_to(to[0], to[1]);
        }
        let stroke = Stroke { width, line_cap, ..Stroke::default() };
        let outline = path.finish().unwrap().stroke(&stroke, 1.0).unwrap();
        self.pixmap.fill_path(
            &outline,
            &self.paint(ink),
            FillRule::Winding,
            Transform::identity(),
            None,
        );
    }

    pub fn walls(&mut self, plan: &Plan, width: f32, line_cap: LineCap, ink: Colour) {
        let walls = plan.sides.iter().filter(|side| side.is_wall);
        let lines: Vec<_> = walls.map(|side| side.ends.map(|end| self.place(end))).collect();
        self.lines(lines, width, line_cap, ink);
    }

    pub fn dot(&mut self, [x, y]: Point, radius: f32, colour: Colour) {
        let circle = PathBuilder::from_circle(x, y, radius).unwrap();
        self.pixmap.fill_path(
            &circle,
            &self.paint(colour),
            FillRule::Winding,
            Transform::identity(),
            None,
        );
    }

    /// A line of scribbles that stand for letters, along the top.
    pub fn caption(&mut self, height: f32, ink: Colour, dice: &mut Dice) {
        for letter in 1..(self.size()[0] / height * 0.7) as usize {
            let mut spot = || {
                [(letter as f32 + dice.between(0.0, 0.7)) * height, 2.0 + dice.between(0.0, height)]
            };
            let [a, b, c, d] = [spot(), spot(), spot(), spot()];
            self.lines([[a, b], [b, c], [c, d]], (height / 8.0).max(1.0), LineCap::Round, ink);
        }
    }

    pub fn arrow(&mut self, [tail, tip]: [Point; 2], ink: Colour) {
        let [x, y] = [0, 1].map(|axis| (tail[axis] - tip[axis]) / 4.0);
        let barbs = [[tip[0] + x - y, tip[1] + y + x], [tip[0] + x + y, tip[1] + y - x]];
        self.lines([tail, barbs[0], barbs[1]].map(|end| [end, tip]), 2.5, LineCap::Round, ink);
    }

    pub fn frame(&mut self, ink: Colour) {
        let [right, bottom] = self.size().map(|side| side - 1.0);
        let corners = [[1.0, 1.0], [right, 1.0], [right, bottom], [1.0, bottom]];
        self.lines(
            (0..4).map(|side| [corners[side], corners[(side + 1) % 4]]),
            2.0,
            LineCap::Square,
            ink,
        );
    }

    pub fn picture(&self) -> RgbImage {
        RgbImage::from_fn(self.pixmap.width(), self.pixmap.height(), |x, y| {
            let pixel = self.pixmap.pixel(x, y).unwrap();
            Rgb([pixel.red(), pixel.green(), pixel.blue()])
        })
    }
}

fn mapped(transform: Transform, [x, y]: Point) -> Point {
    let mut point = tiny_skia::Point::from_xy(x, y);
    transform.map_point(&mut point);
    [point.x, point.y]
}

/// Blur, light that fades to one corner, perhaps a shadow, and noise.
pub fn photographed(picture: &RgbImage, dice: &mut Dice) -> Vec<u8> {
    let mut photo = image::imageops::fast_blur(picture, 0.8);
    let (width, height) = (photo.width() as f32, photo.height() as f32);
    let (fade, shadow_from) = (dice.between(0.1, 0.5), dice.between(0.3, 1.6));
    for (x, y, pixel) in photo.enumerate_pixels_mut() {
        let (x, y) = (x as f32 / width, y as f32 / height);
        let shadow = 1.0 - 0.4 * ((x + y / 4.0 - shadow_from) * 30.0).clamp(0.0, 1.0);
        let (light, noise) = ((0.95 - fade * (x + y) / 2.0) * shadow, dice.between(-7.0, 7.0));
        pixel.0 = pixel.0.map(|part| ((f32::from(part) * 0.85 + 30.0) * light + noise) as u8);
    }
    jpeg(&photo, 85)
}

/// Replaces the outer `margin` pixels with a coarse, reddish texture.
pub fn lay_on_carpet(picture: &mut RgbImage, margin: u32, dice: &mut Dice) {
    let (width, height) = picture.dimensions();
    let tufts = RgbImage::from_fn(width / 2 + 1, height / 2 + 1, |_, _| {
        let shade = dice.roll(10..=110) as u8;
        Rgb([shade + dice.roll(0..=70) as u8, shade, shade])
    });
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        if x.min(y).min(width - 1 - x).min(height - 1 - y) < margin {
            *pixel = tufts[(x / 2, y / 2)];
        }
    }
}

pub fn jpeg(picture: &RgbImage, quality: u8) -> Vec<u8> {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, quality).encode_image(picture).unwrap();
    file
}

pub fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    encoded(picture, ImageFormat::Png)
}
