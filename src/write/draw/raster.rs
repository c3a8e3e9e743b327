//! A scene as pixels, a band of rows at a time so that a large picture needs little memory.

use std::ops::Range;

use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

use super::lettering;
use super::palette::{self, Colour};
use super::scene::{HAIRLINE_OPACITY, Item, Mosaic, Point, Scene, Segment};

/// Red, green, blue, and an opacity that is always full.
pub(super) type Pixel = [u8; 4];

pub(super) fn pixel(Colour([red, green, blue]): Colour) -> Pixel {
    [red, green, blue, 255]
}

pub(super) struct Band {
    pixmap: Pixmap,
    rows: Range<u32>,
}

impl Band {
    pub(super) fn draw(scene: &Scene, rows: Range<u32>) -> Self {
        let pixmap = Pixmap::new(scene.width, rows.len() as u32).expect("a scene has an area");
        let mut band = Self { pixmap, rows };
        band.pixels_mut().fill(pixel(scene.background));
        for item in &scene.items {
            match item {
                Item::Mosaic(mosaic) => band.mosaic(mosaic),
                Item::Photo(photo) => {
                    let (pixels, width) =
                        (photo.pixels.as_chunks().0, photo.pixels.width() as usize);
                    for y in band.within(0..photo.pixels.height()) {
                        band.row_mut(y)[..width]
                            .copy_from_slice(&pixels[y as usize * width..][..width]);
                    }
                }
                Item::Block { corner, size, radius, colour } => {
                    band.fill(rounded_box(*corner, *size, *radius), *colour);
                }
                Item::Stroke { path, width, colour, dash } => {
                    let stroke = Stroke {
                        width: *width,
                        line_cap: LineCap::Round,
                        line_join: LineJoin::Round,
                        dash: dash.and_then(|gap| StrokeDash::new(vec![0.0, gap], 0.0)),
                        ..Stroke::default()
                    };
                    band.stroke(path, &stroke, &paint(*colour, 1.0));
                }
                Item::Fill { path, colour } => band.fill(traced(path), *colour),
                Item::Hairlines(path) => {
                    let paint =
                        Paint { anti_alias: false, ..paint(palette::INK, HAIRLINE_OPACITY) };
                    band.stroke(path, &Stroke::default(), &paint);
                }
                Item::Thread { points, width, colour } => band.thread(points, *width, *colour),
                Item::Text(text) => band.fill(lettering::outlines(text), text.colour),
            }
        }
        band
    }

    pub(super) fn pixels(&self) -> &[Pixel] {
        self.pixmap.data().as_chunks().0
    }

    fn pixels_mut(&mut self) -> &mut [Pixel] {
        self.pixmap.data_mut().as_chunks_mut().0
    }

    /// One row of the scene, which must be in the band.
    fn row_mut(&mut self, y: u32) -> &mut [Pixel] {
        let (width, row) = (self.pixmap.width() as usize, (y - self.rows.start) as usize);
        &mut self.pixels_mut()[row * width..][..width]
    }

    fn within(&self, rows: Range<u32>) -> Range<u32> {
        rows.start.max(self.rows.start)..rows.end.min(self.rows.end)
    }

    fn lift(&self) -> Transform {
        Transform::from_translate(0.0, -(self.rows.start as f32))
    }

    fn fill(&mut self, path: Option<Path>, colour: Colour) {
        if let Some(path) = path {
            let lift = self.lift();
            self.pixmap.fill_path(&path, &paint(colour, 1.0), FillRule::Winding, lift, None);
        }
    }

    fn stroke(&mut self, segments: &[Segment], stroke: &Stroke, paint: &Paint) {
        if let Some(path) = traced(segments) {
            let lift = self.lift();
            self.pixmap.stroke_path(&path, paint, stroke, lift, None);
        }
    }

    fn mosaic(&mut self, mosaic: &Mosaic) {
        let ([left, top], tile) = (mosaic.corner, mosaic.tile);
        let colours: Vec<Pixel> = mosaic.palette.iter().copied().map(pixel).collect();
        for y in self.within(top..top + mosaic.rows() as u32 * tile) {
            let shades = &mosaic.shades[((y - top) / tile) as usize * mosaic.cols..][..mosaic.cols];
            let tiles = self.row_mut(y)[left as usize..].chunks_exact_mut(tile as usize);
            tiles.zip(shades).for_each(|(tile, &shade)| tile.fill(colours[usize::from(shade)]));
        }
    }

    fn thread(&mut self, points: &[Point], width: u32, colour: Colour) {
        let half = width as f32 / 2.0;
        let mut cover = |a: Point, b: Point| {
            let [xs, ys] = [0, 1].map(|axis| {
                let first = |middle: f32| (middle - half + 0.5) as u32;
                first(a[axis].min(b[axis]))..first(a[axis].max(b[axis])) + width
            });
            for y in self.within(ys) {
                let span = self.row_mut(y).iter_mut().take(xs.end as usize).skip(xs.start as usize);
                span.for_each(|slot| *slot = pixel(colour));
            }
        };
        for pair in points.windows(2) {
            let ([x, y], [to_x, to_y]) = (pair[0], pair[1]);
            if x == to_x || y == to_y {
                cover(pair[0], pair[1]);
                continue;
            }
            let steps = (to_x - x).abs().max((to_y - y).abs()).ceil();
            for share in (0..=steps as u32).map(|step| step as f32 / steps) {
                let point = [x + (to_x - x) * share, y + (to_y - y) * share];
                cover(point, point);
            }
        }
    }
}

fn paint(Colour([red, green, blue]): Colour, opacity: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0) as u8);
    paint
}

fn traced(segments: &[Segment]) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for segment in segments {
        match *segment {
            Segment::Move([x, y]) => builder.move_to(x, y),
            Segment::Line([x, y]) => builder.line_to(x, y),
            Segment::Curve([cx, cy], [x, y]) => builder.quad_to(cx, cy, x, y),
        }
    }
    builder.finish()
}

fn rounded_box([x, y]: Point, [width, height]: Point, radius: f32) -> Option<Path> {
    // How far from a corner the control points of a cubic quarter circle lie.
    let (right, bottom, near) = (x + width, y + height, radius * 0.4477);
    let mut path = PathBuilder::new();
    path.move_to(right - radius, y);
    path.cubic_to(right - near, y, right, y + near, right, y + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - near, right - near, bottom, right - radius, bottom);
    path.line_to(x + radius, bottom);
    path.cubic_to(x + near, bottom, x, bottom - near, x, bottom - radius);
    path.line_to(x, y + radius);
    path.cubic_to(x, y + near, x + near, y, x + radius, y);
    path.close();
    path.finish()
}
