//! The colours of marks, and which end each one stands for.

use super::blobs::Blob;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hue {
    Green,
    Red,
    Teal,
    Blue,
    Purple,
    Yellow,
}

/// A mark, in the picture's pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub centre: [u32; 2],
    pub size: f32,
    pub hue: Hue,
}

impl Hue {
    pub(super) const ALL: [Self; 6] =
        [Self::Green, Self::Red, Self::Teal, Self::Blue, Self::Purple, Self::Yellow];

    /// Green runs from lime to sea green, red from crimson to vermilion, and yellow takes in orange.
    pub(super) fn of(red: i32, green: i32, blue: i32) -> Self {
        let chroma = red.max(green).max(blue) - red.min(green).min(blue);
        if green > red.max(blue) && (blue - red).abs() * 5 <= chroma * 4 {
            Self::Green
        } else if red > green.max(blue) && (green - blue).abs() * 20 <= chroma * 9 {
            Self::Red
        } else if blue < red.min(green) {
            Self::Yellow
        } else if (green - red) * 10 >= chroma * 7 {
            Self::Teal
        } else if (red - green) * 2 < chroma {
            Self::Blue
        } else {
            Self::Purple
        }
    }

    /// `None` for a colour that is too dull to be a mark's.
    pub(super) fn if_vivid(red: i32, green: i32, blue: i32) -> Option<Self> {
        let hue = is_vivid(red, green, blue).then(|| Self::of(red, green, blue))?;
        let top = red.max(green).max(blue);
        // Wood and skin are a pale red, and paper under a lamp a pale yellow.
        (hue == Self::Green || (top - red.min(green).min(blue)) * 2 >= top).then_some(hue)
    }

    pub(super) fn name(self) -> &'static str {
        ["green", "red", "teal", "blue", "purple", "yellow"][self as usize]
    }
}

pub(super) fn is_vivid(red: i32, green: i32, blue: i32) -> bool {
    let top = red.max(green).max(blue);
    let chroma = top - red.min(green).min(blue);
    chroma >= 50 && chroma * 3 >= top || chroma >= 32 && chroma * 2 >= top
}

impl Spot {
    pub(super) fn of(blob: &Blob, hue: Hue) -> Self {
        let centre = [blob.centre().col as u32, blob.centre().row as u32];
        Self { centre, size: blob.rect.longest() as f32, hue }
    }

    pub(super) fn enlarged(self, factor: usize) -> Self {
        let centre = self.centre.map(|part| part * factor as u32 + factor as u32 / 2);
        Self { centre, size: self.size * factor as f32, ..self }
    }
}

/// From the marks of each hue, the starts and the exits. Green starts and red ends. Marks of other
/// colours count only where they are just enough to make up the pair.
pub(super) fn cast(marks: [Vec<Spot>; Hue::ALL.len()]) -> [Vec<Spot>; 2] {
    let [green, red, others @ ..] = marks;
    let others = others.concat();
    match (&green[..], &red[..], &others[..]) {
        ([], [], &[start, exit]) => [vec![start], vec![exit]],
        ([], [_, ..], [_]) => [others, red],
        ([_, ..], [], [_]) => [green, others],
        _ => [green, red],
    }
}
