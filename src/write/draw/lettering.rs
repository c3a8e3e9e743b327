//! Text as outlines, in the font that is built in.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::{OutlineGlyphCollection, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{Path, PathBuilder, Transform};

use super::scene::Text;

/// Regular, then bold. Every band of every frame needs them, so their tables are found once.
static FACES: LazyLock<[Face; 2]> =
    LazyLock::new(|| [notosans::REGULAR_TTF, notosans::BOLD_TTF].map(Face::new));

struct Face {
    charmap: Charmap<'static>,
    glyphs: OutlineGlyphCollection<'static>,
    widths: GlyphMetrics<'static>,
    units_per_em: f32,
}

impl Face {
    fn new(file: &'static [u8]) -> Self {
        let font = FontRef::new(file).expect("the font is sound");
        let (size, location) = (Size::unscaled(), LocationRef::default());
        Self {
            charmap: font.charmap(),
            glyphs: font.outline_glyphs(),
            widths: font.glyph_metrics(size, location),
            units_per_em: font.metrics(size, location).units_per_em.into(),
        }
    }
}

/// The outlines of a text's letters, in place.
pub(super) fn outlines(text: &Text) -> Option<Path> {
    let face = &FACES[usize::from(text.bold)];
    let mut pen = Pen { path: PathBuilder::new(), advance: 0.0 };
    for symbol in text.words.chars() {
        let id = face.charmap.map(symbol).unwrap_or(GlyphId::NOTDEF);
        face.glyphs.get(id)?.draw(Size::unscaled(), &mut pen).ok()?;
        pen.advance += face.widths.advance_width(id)?;
    }
    let scale = text.size / face.units_per_em;
    let left = text.at[0] - if text.centred { pen.advance * scale / 2.0 } else { 0.0 };
    let place = Transform::from_row(scale, 0.0, 0.0, -scale, left, text.baseline());
    pen.path.finish()?.transform(place)
}

/// Traces each letter to the right of the last, in the font's units.
struct Pen {
    path: PathBuilder,
    advance: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.advance + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.advance + x, y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.path.quad_to(self.advance + cx, cy, self.advance + x, y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        let left = self.advance;
        self.path.cubic_to(left + cx0, cy0, left + cx1, cy1, left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
