//! A scene as SVG.

use std::fmt::{self, Display, Formatter, Write};

use super::palette::{self, Colour};
use super::scene::{HAIRLINE_OPACITY, Item, Mosaic, Point, Scene, Segment, Text};

/// Mosaics of more tiles in all are embedded as PNG, where that can be made: it is far smaller.
#[cfg(feature = "pictures")]
const MAX_VECTOR_TILES: usize = 100_000;

pub(super) struct Svg<'a>(pub &'a Scene);

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Scene { width, height, background, description, items } = self.0;
        writeln!(
            f,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" stroke-linejoin=\"round\" \
             font-family=\"'Noto Sans','Segoe UI',Helvetica,Arial,sans-serif\">"
        )?;
        writeln!(f, "<title>{}</title>", Escaped(description))?;
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="{background}"/>"#)?;
        let tiles = |item: &Item| if let Item::Mosaic(it) = item { it.shades.len() } else { 0 };
        let all_tiles = items.iter().map(tiles).sum();
        items.iter().try_for_each(|item| write_item(f, item, all_tiles))?;
        writeln!(f, "</svg>")
    }
}

fn write_item(f: &mut Formatter<'_>, item: &Item, all_tiles: usize) -> fmt::Result {
    match item {
        Item::Mosaic(mosaic) => write_mosaic(f, mosaic, all_tiles),
        #[cfg(feature = "pictures")]
        Item::Photo(photo) => {
            let size = photo.pixels.dimensions().into();
            match &photo.jpeg {
                Some(jpeg) => write_image(f, size, "jpeg", jpeg),
                None => write_image(f, size, "png", &super::png::of_photo(photo)),
            }
        }
        Item::Block { corner, size, radius, colour } => {
            let [x, y, width, height, radius] =
                [corner[0], corner[1], size[0], size[1], *radius].map(Short);
            write!(f, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" "#)?;
            writeln!(f, r#"rx="{radius}" fill="{colour}"/>"#)
        }
        Item::Stroke { path, width, colour, dash } => {
            write!(f, r#"<path d="{}" fill="none" stroke="{colour}" "#, Path(path))?;
            if let Some(gap) = dash {
                write!(f, r#"stroke-dasharray="0 {}" "#, Short(*gap))?;
            }
            writeln!(f, r#"stroke-width="{}" stroke-linecap="round"/>"#, Short(*width))
        }
        Item::Fill { path, colour } => writeln!(f, r#"<path d="{}" fill="{colour}"/>"#, Path(path)),
        Item::Hairlines(path) => {
            write!(f, r#"<path d="{}" stroke="{}" "#, Path(path), palette::INK)?;
            writeln!(f, r#"opacity="{HAIRLINE_OPACITY}" shape-rendering="crispEdges"/>"#)
        }
        Item::Thread { points, width, colour } => {
            write!(f, r#"<path d="M{}"#, Pair(points[0]))?;
            for pair in points.windows(2) {
                // Rounding each point, and not each step, keeps errors from adding up.
                let step = |axis: usize| (tenths(pair[1][axis]) - tenths(pair[0][axis])) / 10.0;
                match [step(0), step(1)] {
                    [right, 0.0] => write!(f, "h{right}")?,
                    [0.0, down] => write!(f, "v{down}")?,
                    [right, down] => write!(f, "l{right} {down}")?,
                }
            }
            writeln!(f, r#"" fill="none" stroke="{colour}" stroke-width="{width}"/>"#)
        }
        Item::Text(text) => write_text(f, text),
    }
}

fn write_text(f: &mut Formatter<'_>, text: &Text) -> fmt::Result {
    let [x, y, size] = [text.at[0], text.baseline(), text.size].map(Short);
    let anchor = if text.centred { r#" text-anchor="middle""# } else { "" };
    let weight = if text.bold { r#" font-weight="700""# } else { "" };
    write!(f, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{}""#, text.colour)?;
    writeln!(f, "{anchor}{weight}>{}</text>", Escaped(&text.words))
}

/// One path for each colour, made of horizontal lines one tile thick.
#[cfg_attr(not(feature = "pictures"), expect(unused_variables))]
fn write_mosaic(f: &mut Formatter<'_>, mosaic: &Mosaic, all_tiles: usize) -> fmt::Result {
    let Mosaic { corner: [left, top], tile, cols, shades, palette } = mosaic;
    let rows = mosaic.rows();
    // Tiles of one pixel are mostly seen shrunk, where hard edges would make a moiré.
    let edges = if *tile > 1 { r#" style="image-rendering:pixelated""# } else { "" };
    write!(f, r#"<g transform="translate({left} {top}) scale({tile})" "#)?;
    writeln!(f, r#"shape-rendering="crispEdges"{edges}>"#)?;
    #[cfg(feature = "pictures")]
    if all_tiles > MAX_VECTOR_TILES {
        write_image(f, [*cols as u32, rows as u32], "png", &super::png::of_mosaic(mosaic))?;
        return writeln!(f, "</g>");
    }
    let mut paths = vec![(String::new(), None); palette.len()];
    for (row, shades) in shades.chunks(*cols).enumerate() {
        let mut col = 0;
        for run in shades.chunk_by(|a, b| a == b) {
            let (path, pen) = &mut paths[usize::from(run[0])];
            match pen.replace((row, col + run.len())) {
                _ if run[0] == 0 => {}
                Some((same, end)) if same == row => write!(path, "m{} 0h{}", col - end, run.len())?,
                _ => write!(path, "M{col} {row}.5h{}", run.len())?,
            }
            col += run.len();
        }
    }
    writeln!(f, r#"<rect width="{cols}" height="{rows}" fill="{}"/>"#, palette[0])?;
    for ((path, _), colour) in paths.iter().zip(palette).filter(|((path, _), _)| !path.is_empty()) {
        writeln!(f, r#"<path d="{path}" stroke="{colour}"/>"#)?;
    }
    writeln!(f, "</g>")
}

#[cfg(feature = "pictures")]
fn write_image(f: &mut Formatter<'_>, size: [u32; 2], kind: &str, file: &[u8]) -> fmt::Result {
    let data = base64::display::Base64Display::new(file, &base64::prelude::BASE64_STANDARD);
    let [width, height] = size;
    writeln!(
        f,
        r#"<image width="{width}" height="{height}" href="data:image/{kind};base64,{data}"/>"#
    )
}

fn tenths(value: f32) -> f32 {
    (value * 10.0).round()
}

/// A number to a tenth of a pixel.
struct Short(f32);

impl Display for Short {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        (tenths(self.0) / 10.0).fmt(f)
    }
}

struct Pair(Point);

impl Display for Pair {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Short(self.0[0]), Short(self.0[1]))
    }
}

struct Path<'a>(&'a [Segment]);

impl Display for Path<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|segment| match *segment {
            Segment::Move(to) => write!(f, "M{}", Pair(to)),
            Segment::Line(to) => write!(f, "L{}", Pair(to)),
            Segment::Curve(control, to) => write!(f, "Q{} {}", Pair(control), Pair(to)),
        })
    }
}

impl Display for Colour {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

/// Words that stay words, whatever a file put in them.
struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|symbol| match symbol {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_str("\u{fffd}"),
            _ => symbol.fmt(f),
        })
    }
}
