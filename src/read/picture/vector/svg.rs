//! An SVG drawing, by resvg.

use std::collections::BTreeSet;
use std::fmt::Display;

use quick_xml::events::{BytesStart, Event};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Group, Node, Paint};

use super::{MAX_PIXELS, Painted, as_png, legibly};
use crate::error::Error;
use crate::layout::{DoubtKind, Notes};

const MAX_DEPTH: usize = 256;
/// The longer side of the smallest picture that is painted.
const MIN_SIDE: f32 = 120.0;

/// What a browser obeys and resvg does not, by the text that gives it away.
const UNKNOWN_STYLES: [(&str, &str); 4] = [
    ("<?xml-stylesheet", "style sheets in other files"),
    ("@import", "style sheets in other files"),
    ("var(--", "CSS variables"),
    ("non-scaling-stroke", "vector effects"),
];

fn unreadable(why: impl Display) -> Error {
    Error::input(format!("the SVG drawing cannot be read: {why}"))
}

pub(super) fn paint(file: &[u8]) -> Result<Painted, Error> {
    // Only titles and text are likely to be in another encoding.
    let text = &*String::from_utf8_lossy(file);
    let mut notes = Notes::default();
    for what in left_out(text)? {
        notes.doubt(DoubtKind::Skipped, None, format_args!("the drawing's {what} were left out"));
    }
    let image_href = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let tree = usvg::Tree::from_str(text, &Default::default(), &usvg::Resolvers { image_href })
        .map_err(unreadable)?;
    let size = [tree.size().width(), tree.size().height()];
    // A drawing keeps the pixels that a browser gives it, unless they are too few for its lines.
    let usual = (0.99 / thinnest_stroke(tree.root())).max(MIN_SIDE / size[0].max(size[1])).ceil();
    let (file, scale) = legibly(size, usual.max(1.0), &mut notes, |scale| {
        let [width, height] = size.map(|side| (side * scale).ceil().max(1.0) as u32);
        let held = pixels_held(tree.root(), scale, width as f32 * height as f32) as u64;
        if held > MAX_PIXELS {
            let what = "too many pixels in the SVG drawing's layers and patterns";
            return Err(Error::limit(what, held, MAX_PIXELS));
        }
        let mut pixmap = Pixmap::new(width, height).ok_or_else(|| unreadable("it has no size"))?;
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        Ok(as_png(&pixmap.take_demultiplied(), [width, height]))
    })?;
    if scale != 1.0 {
        notes.push(format_args!("painted the drawing at {scale:.2} times its size"));
    }
    Ok((file, notes))
}

/// What may hold walls and is not painted. Refuses nesting that would overflow the parser's stack.
fn left_out(text: &str) -> Result<BTreeSet<&'static str>, Error> {
    let styles = UNKNOWN_STYLES.iter().filter(|style| text.contains(style.0));
    let mut found: BTreeSet<_> = styles.map(|style| style.1).collect();
    let (mut reader, mut depth) = (quick_xml::Reader::from_str(text), 0usize);
    loop {
        match reader.read_event().map_err(unreadable)? {
            Event::Start(_) if depth == MAX_DEPTH => {
                return Err(unreadable(format_args!("it is nested more than {MAX_DEPTH} deep")));
            }
            Event::Start(element) => {
                depth += 1;
                found.extend(unpainted(&element));
            }
            Event::Empty(element) => found.extend(unpainted(&element)),
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::DocType(declared) if declared.matches('<').count() > MAX_DEPTH => {
                return Err(unreadable("its DOCTYPE declares too much"));
            }
            Event::Eof => return Ok(found),
            _ => {}
        }
    }
}

fn unpainted(element: &BytesStart) -> Option<&'static str> {
    let is_elsewhere = || {
        (element.attributes().flatten())
            .any(|it| it.key.local_name().as_ref() == "href" && !it.value.starts_with('#'))
    };
    match element.local_name().as_ref() {
        "image" | "feImage" => Some("pictures"),
        "script" => Some("scripts"),
        "use" if is_elsewhere() => Some("parts in other files"),
        _ => None,
    }
}

fn thinnest_stroke(group: &Group) -> f32 {
    let width = |node: &Node| match node {
        Node::Group(group) => thinnest_stroke(group),
        Node::Path(path) => path.stroke().map_or(f32::MAX, |stroke| {
            let (across, down) = path.abs_transform().get_scale();
            (stroke.width().get() * across.min(down)).max(0.1)
        }),
        _ => f32::MAX,
    };
    group.children().iter().map(width).fold(f32::MAX, f32::min)
}

/// About the most pixels that resvg holds at once for a group, beside those of the `canvas`.
fn pixels_held(group: &Group, scale: f32, canvas: f32) -> f32 {
    let stretch = |transform: Transform| {
        let (across, down) = transform.get_scale();
        across.max(down)
    };
    let scale = scale * stretch(group.transform());
    let area = |width: f32, height: f32, scale: f32| width * scale * height * scale;
    // A filter keeps a few layers, up to five times as wide and as high as the canvas.
    let filters = 4 * group.filters().len();
    let most = if filters > 0 { 25.0 * canvas } else { canvas };
    let bounds = group.layer_bounding_box();
    let layer = bounds.map_or(0.0, |it| area(it.width(), it.height(), scale).min(most));
    let layers =
        filters + usize::from(group.should_isolate()) + usize::from(group.mask().is_some());
    let tile = |paint: &Paint| match paint {
        Paint::Pattern(pattern) => {
            let scale = scale * stretch(pattern.transform());
            let tile = area(pattern.rect().width(), pattern.rect().height(), scale);
            tile + pixels_held(pattern.root(), scale, tile)
        }
        _ => 0.0,
    };
    let child = |node: &Node| match node {
        Node::Group(group) => pixels_held(group, scale, canvas),
        Node::Path(path) => {
            let paints = [path.fill().map(|it| it.paint()), path.stroke().map(|it| it.paint())];
            paints.into_iter().flatten().map(tile).fold(0.0, f32::max)
        }
        _ => 0.0,
    };
    let mask = group.mask().map_or(0.0, |mask| pixels_held(mask.root(), scale, canvas));
    layer * layers as f32 + group.children().iter().map(child).fold(mask, f32::max)
}
