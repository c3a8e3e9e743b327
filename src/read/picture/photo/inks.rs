//! Other ways to part the walls from the floor, for a picture that one threshold does not serve.

use super::field::{Field, Polarity, quantile, two_classes};
use super::{Photo, Thumbnail};
use crate::grid::{BitPlane, Pos};
use crate::read::picture::blobs::{Blobs, Touch};
use crate::read::picture::shape::{Gauge, Rect, grown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// Whatever stands out from the paper, followed as far as it stays above the noise.
    Strokes,
    /// The two main shades of a blurred copy: hedges, boards and hatching.
    Masses,
    /// The strokes without those that are far thinner than the rest: pencil, and ruled lines.
    Bold,
    /// Whatever is not the colour of the floor.
    Colours,
}

impl Method {
    pub(crate) fn describe(self) -> &'static str {
        match self {
            Self::Strokes => "following faint strokes",
            Self::Masses => "blurred to hide their texture",
            Self::Bold => "without the thin lines",
            Self::Colours => "told by their colour",
        }
    }

    pub(crate) fn ink(self, photo: &Photo, polarity: Polarity) -> Option<BitPlane> {
        let grey = &photo.thumbnail.grey;
        match self {
            Self::Strokes => photo.strokes(polarity).cloned(),
            Self::Masses => {
                let soft = grey.blurred(grey.longest() / 200);
                let [dark, light] = two_classes(&mut soft.samples());
                let level = dark.midpoint(light);
                tidied(&soft.plane(|shade| polarity.sign() * (level - shade) > 0.0))
            }
            Self::Bold => {
                let strokes = tidied(photo.strokes(polarity)?)?;
                let radius = Gauge::of(&strokes, Rect::around(&strokes)?).wall() / 4;
                (radius > 0).then(|| grown(&grown(&strokes.inverted(), radius).inverted(), radius))
            }
            Self::Colours => {
                let unlike = unlike_floor(photo, polarity).softened();
                let [like, other] = two_classes(&mut unlike.samples());
                tidied(&unlike.plane(|gap| gap > like + 0.4 * (other - like)))
            }
        }
    }
}

/// Hysteresis: a faint pixel is ink if faint pixels join it to a strong one.
pub(super) fn strokes(grey: &Field, polarity: Polarity) -> Option<BitPlane> {
    let soft = if grey.longest() > 600 { grey.softened() } else { grey.clone() };
    // Spreading the floor and then taking that back wipes out lines, but keeps a shadow's edge.
    let reach = (grey.longest() / 22).max(3);
    let paper = (soft.softened().spread(reach, |a, b| polarity.clearer(a, b)))
        .spread(reach, |a, b| polarity.inkier(a, b));
    // Glare is brighter than the paper, which between two patches of it looks like a line.
    let near = (soft.spread(reach / 6 + 2, |a, b| polarity.clearer(a, b)))
        .spread(reach / 6 + 2, |a, b| polarity.inkier(a, b));
    let against = |floor: &Field| {
        Field::from_fn(grey.size(), |x, y| polarity.contrast(floor.get(x, y), soft.get(x, y)))
    };
    let (depth, thin_depth) = (against(&paper), against(&near));
    let [floor, wall] = two_classes(&mut depth.samples());
    if wall - floor < 0.05 {
        return None;
    }
    let mut thin = thin_depth.samples();
    let [low, middle] = [0.1, 0.4].map(|share| quantile(&mut thin, share));
    let faintest = (middle + 7.0 * (middle - low)).max(0.25 * (wall - floor));
    let strong = depth.plane(|depth| depth > floor.midpoint(wall));
    let faint = thin_depth.plane(|depth| depth > faintest).with(&strong);
    let blobs = Blobs::find(&faint, Touch::SidesOrCorners).ok()?;
    let anchors = blobs.bounds_within(&strong);
    Some(blobs.paint(|index, _| anchors[index].is_some()))
}

/// With its pinholes filled, and without specks.
fn tidied(ink: &BitPlane) -> Option<BitPlane> {
    let small = (ink.rows().max(ink.cols()) / 70).pow(2);
    let without_small = |plane: &BitPlane, touch| {
        Some(Blobs::find(plane, touch).ok()?.paint(|_, blob| blob.area > small))
    };
    without_small(&without_small(&ink.inverted(), Touch::Sides)?.inverted(), Touch::SidesOrCorners)
}

/// How far each pixel is from the floor's colour, which is the commonest of its shade.
fn unlike_floor(photo: &Photo, polarity: Polarity) -> Field {
    let (colours, grey) = (&photo.thumbnail.colours, &photo.thumbnail.grey);
    let level = quantile(&mut grey.samples(), 0.5);
    let mut counts = vec![0; 512];
    for (pixel, &shade) in colours.pixels().zip(&grey.values) {
        let bin = pixel.0.iter().fold(0, |bin, part| bin * 8 + usize::from(part / 32));
        counts[bin] += usize::from(polarity.sign() * (shade - level) >= 0.0);
    }
    let bin = (0..512).max_by_key(|&bin| counts[bin]).unwrap_or(0);
    let floor = [64, 8, 1].map(|place| (bin / place % 8 * 32 + 16) as f32);
    Field::from_fn(grey.size(), |x, y| {
        let pixel = colours[(x as u32, y as u32)];
        (0..3).map(|at| (f32::from(pixel[at]) - floor[at]).abs()).fold(0.0, f32::max)
    })
}

/// In a square of the thumbnail, what stands out by its shade and what by its colour. The paper and
/// the ink are those that lie `near` its middle.
pub(super) fn in_square(
    Thumbnail { colours, grey, .. }: &Thumbnail,
    polarity: Polarity,
    origin: [isize; 2],
    side: usize,
    near: usize,
) -> [BitPlane; 2] {
    // How much like a wall a pixel is, how red, and how blue.
    let look = |Pos { row, col }| {
        let [x, y] = [(col, 0), (row, 1)].map(|(at, axis): (usize, usize)| {
            at.saturating_add_signed(origin[axis]).min(grey.size()[axis] - 1)
        });
        let ([red, _, blue], shade) = (colours[(x as u32, y as u32)].0, grey.get(x, y));
        let tint = |part: u8| (f32::from(part) - shade) / (shade + 60.0);
        [-polarity.sign() * shade, tint(red), tint(blue)]
    };
    let middle = (side / 2).saturating_sub(near)..=side / 2 + near;
    let places = middle.clone().flat_map(|row| middle.clone().map(move |col| Pos::new(row, col)));
    let mut seen =
        [0, 1, 2].map(|part| places.clone().map(|at| look(at)[part]).collect::<Vec<_>>());
    let level = quantile(&mut seen[0], 0.35).midpoint(quantile(&mut seen[0], 0.97));
    let [red, blue] = [1, 2].map(|part| quantile(&mut seen[part], 0.5));
    let is_coloured = |[_, r, b]: [f32; 3]| (r - red).abs().max((b - blue).abs()) > 0.2;
    [
        BitPlane::from_fn(side, side, |at| look(at)[0] > level),
        BitPlane::from_fn(side, side, |at| is_coloured(look(at))),
    ]
}
