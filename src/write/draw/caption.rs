//! The words under a picture.

use super::frame::MARGIN;
use super::palette::{self, Colour};
use super::pieces::Stamp;
use super::scene::{Item, Mosaic, Scene, Text};
use crate::error::printable;

/// No narrower picture has room for its caption.
pub(super) const MIN_WIDTH: u32 = 520;
const SIZE: f32 = 14.0;
const LEADING: f32 = 22.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Caption {
    pub headline: String,
    pub paragraphs: Vec<Paragraph>,
    pub key: Vec<(Sign, String)>,
}

#[derive(Clone, Debug)]
pub(super) struct Paragraph {
    pub words: String,
    /// The frames of an animation need the same height whatever they say.
    pub fixed_lines: Option<usize>,
}

/// What stands before an entry of the key.
#[derive(Clone, Debug)]
pub(super) enum Sign {
    Nothing,
    Swatch(Colour),
    Ramp(Vec<Colour>),
    Badge(usize),
    Cross,
    Pause,
    Vacancy,
    Finish,
    Ring(Colour),
}

/// About how wide words are. An SVG's reader chooses the font, so no width could be exact.
fn width_of(words: &str) -> f32 {
    let ems = words.chars().map(|symbol| match symbol {
        ' ' | ',' | '.' | ':' | ';' | '(' | ')' | 'i' | 'l' | 'j' | '·' => 0.29,
        'f' | 'r' | 't' | '-' => 0.39,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 0.92,
        'a'..='z' | '0'..='9' => 0.59,
        _ if symbol.is_ascii() => 0.7,
        _ => 1.0,
    });
    ems.sum::<f32>() * SIZE
}

fn wrapped(words: &str, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in printable(words).split(' ') {
        match lines.last_mut() {
            Some(line) if width_of(line) + width_of(word) + width_of(" ") <= room => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

impl Caption {
    pub(super) fn say(&mut self, words: impl Into<String>) {
        self.paragraphs.push(Paragraph { words: words.into(), fixed_lines: None });
    }

    /// Lengthens the scene by the caption. Its text grows with a picture that will be shown shrunk.
    pub(super) fn draw(&self, scene: &mut Scene) {
        if self.headline.is_empty() {
            return;
        }
        self.describe(scene);
        let scale = (scene.width as f32 / 900.0).clamp(1.0, (scene.height as f32 / 400.0).max(1.0));
        let mut page = Page { scale, x: 0.0, y: 0.0, top: scene.height as f32, scene };
        let room = (page.scene.width as f32 - 2.0 * MARGIN as f32) / scale;
        page.y += 4.0;
        page.write(&printable(&self.headline), 18.0, palette::INK);
        page.y += 4.0;
        for paragraph in &self.paragraphs {
            let mut lines = wrapped(&paragraph.words, room);
            lines.resize(paragraph.fixed_lines.unwrap_or(lines.len()), String::new());
            for line in lines {
                page.y += LEADING;
                page.write(&line, SIZE, palette::INK);
            }
        }
        page.x = room;
        for (sign, words) in &self.key {
            let words = printable(words);
            if page.x + sign.width() + width_of(&words) > room {
                (page.x, page.y) = (0.0, page.y + LEADING + 3.0);
            }
            page.sign(sign);
            page.write(&words, SIZE, palette::QUIET_INK);
            page.x += width_of(&words) + 16.0;
        }
        scene.height += ((page.y + 28.0) * scale) as u32;
    }

    pub(super) fn describe(&self, scene: &mut Scene) {
        if self.headline.is_empty() {
            return;
        }
        let paragraphs = self.paragraphs.iter().map(|paragraph| paragraph.words.as_str());
        let parts = Vec::from_iter(std::iter::once(self.headline.as_str()).chain(paragraphs));
        scene.description = printable(&parts.join(". "));
    }
}

impl Sign {
    fn width(&self) -> f32 {
        match self {
            Self::Nothing => 0.0,
            Self::Ramp(colours) => 2.0 * colours.len() as f32 + 8.0,
            _ => 23.0,
        }
    }
}

/// A cursor under the picture, in units that `scale` turns into pixels.
struct Page<'s> {
    scene: &'s mut Scene,
    scale: f32,
    top: f32,
    x: f32,
    y: f32,
}

impl Page<'_> {
    fn point(&self, right: f32) -> [f32; 2] {
        [MARGIN as f32 + (self.x + right) * self.scale, self.top + self.y * self.scale]
    }

    fn write(&mut self, words: &str, size: f32, colour: Colour) {
        let (words, at, bold) = (words.to_owned(), self.point(0.0), size > SIZE);
        let size = size * self.scale;
        self.scene.items.push(Item::Text(Text { words, at, centred: false, size, bold, colour }));
    }

    fn sign(&mut self, sign: &Sign) {
        let (centre, side) = (self.point(8.5), 17.0 * self.scale);
        let mut stamp = Stamp { scene: self.scene, centre, side };
        match sign {
            Sign::Nothing => {}
            Sign::Swatch(colour) => {
                self.scene.block(centre, [side * 0.9; 2], side / 5.0, *colour);
            }
            Sign::Ramp(colours) => {
                let tile = (2.0 * self.scale) as u32;
                let [left, middle] = self.point(-8.0).map(|n| n as u32);
                let shades = Vec::from_iter(0..colours.len() as u8).repeat(7);
                let (corner, cols) = ([left, middle - tile * 7 / 2], colours.len());
                let palette = colours.clone();
                self.scene.items.push(Item::Mosaic(Mosaic { corner, tile, cols, shades, palette }));
                self.x -= 8.0;
            }
            Sign::Badge(number) => stamp.badge(*number),
            Sign::Cross => stamp.cross(palette::TROUBLE),
            Sign::Pause => stamp.pause(),
            Sign::Vacancy => Stamp { side: side * 1.3, ..stamp }.vacancy(),
            Sign::Finish => stamp.finish(palette::ROUTE),
            Sign::Ring(colour) => Stamp { side: side * 0.8, ..stamp }.ring(*colour),
        }
        self.x += sign.width();
    }
}
