//! A picture as a list of shapes, which the SVG and the pixel back end both draw.

use super::palette::{Colour, WHITE};
use crate::maze::Maze;

/// In pixels from the top left: x, then y.
pub(super) type Point = [f32; 2];

pub(super) const HAIRLINE_OPACITY: f32 = 0.07;

#[derive(Clone, Debug)]
pub(super) struct Scene {
    pub width: u32,
    pub height: u32,
    pub background: Colour,
    /// For readers who cannot see the picture.
    pub description: String,
    /// From back to front.
    pub items: Vec<Item>,
}

#[derive(Clone, Debug)]
pub(super) enum Item {
    Mosaic(Mosaic),
    #[cfg(feature = "pictures")]
    Photo(Photo),
    /// A rectangle with rounded corners, which may be round enough to make a disc.
    Block {
        corner: Point,
        size: Point,
        radius: f32,
        colour: Colour,
    },
    /// A line with round ends. `dash` is the distance between its dots, if it is dotted.
    Stroke {
        path: Vec<Segment>,
        width: f32,
        colour: Colour,
        dash: Option<f32>,
    },
    /// Closed shapes, which may overlap if they all turn the same way.
    Fill {
        path: Vec<Segment>,
        colour: Colour,
    },
    /// Faint lines, one pixel wide, that darken what is under them.
    Hairlines(Vec<Segment>),
    /// A line of whole pixels, cheap enough to have millions of turns.
    Thread {
        points: Vec<Point>,
        width: u32,
        colour: Colour,
    },
    Text(Text),
}

/// An opaque picture at the top left.
#[cfg(feature = "pictures")]
#[derive(Clone, Debug)]
pub(super) struct Photo {
    pub pixels: image::RgbaImage,
    /// The same as a JPEG file, where there is one: no PNG of it would be as small.
    pub jpeg: Option<Vec<u8>>,
}

/// Squares of equal size, each in one of a few colours.
#[derive(Clone, Debug)]
pub(super) struct Mosaic {
    pub corner: [u32; 2],
    pub tile: u32,
    pub cols: usize,
    /// Indexes into `palette`, in reading order.
    pub shades: Vec<u8>,
    pub palette: Vec<Colour>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Segment {
    Move(Point),
    Line(Point),
    /// A quadratic curve: its control point, then its end.
    Curve(Point, Point),
}

#[derive(Clone, Debug)]
pub(super) struct Text {
    pub words: String,
    /// Half way up the capitals, at the left end or, if `centred`, in the middle.
    pub at: Point,
    pub centred: bool,
    pub size: f32,
    pub bold: bool,
    pub colour: Colour,
}

impl Text {
    pub(super) fn baseline(&self) -> f32 {
        self.at[1] + 0.355 * self.size
    }
}

impl Mosaic {
    pub(super) fn rows(&self) -> usize {
        self.shades.len() / self.cols
    }
}

impl Scene {
    /// A white sheet.
    pub(super) fn of_maze(maze: &Maze, width: u32, height: u32) -> Self {
        let description = format!("A maze of {} rows and {} columns", maze.rows(), maze.cols());
        Self { width, height, background: WHITE, description, items: Vec::new() }
    }

    pub(super) fn block(&mut self, centre: Point, size: Point, radius: f32, colour: Colour) {
        let corner = [centre[0] - size[0] / 2.0, centre[1] - size[1] / 2.0];
        self.items.push(Item::Block { corner, size, radius, colour });
    }

    pub(super) fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.block(centre, [2.0 * radius; 2], radius, colour);
    }

    pub(super) fn stroke(&mut self, path: Vec<Segment>, width: f32, colour: Colour) {
        if !path.is_empty() {
            self.items.push(Item::Stroke { path, width, colour, dash: None });
        }
    }

    pub(super) fn dots(&mut self, path: Vec<Segment>, width: f32, colour: Colour) {
        self.items.push(Item::Stroke { path, width, colour, dash: Some(width * 2.4) });
    }

    pub(super) fn fill(&mut self, path: Vec<Segment>, colour: Colour) {
        if !path.is_empty() {
            self.items.push(Item::Fill { path, colour });
        }
    }

    /// Bold words, centred on a point.
    pub(super) fn label(&mut self, at: Point, words: &str, size: f32, colour: Colour) {
        let words = words.to_owned();
        self.items.push(Item::Text(Text { words, at, centred: true, size, bold: true, colour }));
    }
}

pub(super) fn polyline(points: impl IntoIterator<Item = Point>) -> impl Iterator<Item = Segment> {
    let segment = |(n, point)| if n == 0 { Segment::Move(point) } else { Segment::Line(point) };
    points.into_iter().enumerate().map(segment)
}

/// `from`, moved by `amount` times `way`.
pub(super) fn shifted(from: Point, way: Point, amount: f32) -> Point {
    [from[0] + way[0] * amount, from[1] + way[1] * amount]
}
