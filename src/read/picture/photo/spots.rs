//! Coloured marks as a camera shows them: tinted by the light, and often dull.

use super::field::quantile;
use super::page::Page;
use super::thumbnail::Thumbnail;
use crate::grid::{BitPlane, Pos};
use crate::layout::Point;
use crate::read::picture::blobs::{Blob, Blobs, Touch};
use crate::read::picture::hue::{Hue, Spot, cast};
use crate::read::picture::shape::{directions, grown};

/// The saturations at which marks are looked for. A vivid mark may lie in a tinted patch.
const LEVELS: [f32; 3] = [0.42, 0.26, 0.15];
/// More solid patches of one hue than this are a pattern.
const MAX_ALIKE: usize = 6;

pub(crate) struct Spots {
    factor: usize,
    /// For each hue and each level.
    patches: [[Vec<Blob>; LEVELS.len()]; Hue::ALL.len()],
    /// Every patch that could be a mark, with its blurred rim.
    pub plane: BitPlane,
    /// The same, in the thumbnail's pixels and of any hue.
    pub all: Vec<Spot>,
}

impl Spots {
    pub(super) fn find(thumbnail: &Thumbnail, page: Option<&Page>) -> Self {
        let [cols, rows] = thumbnail.grey.size();
        let gains = white_balance(thumbnail, page);
        let mut planes = Hue::ALL.map(|_| LEVELS.map(|_| BitPlane::empty(rows, cols)));
        for (x, y, pixel) in thumbnail.colours.enumerate_pixels() {
            let [red, green, blue] = [0, 1, 2].map(|at| (f32::from(pixel[at]) * gains[at]) as i32);
            let top = red.max(green).max(blue);
            let saturation = (top - red.min(green).min(blue)) as f32 / (top + 30) as f32;
            if saturation >= LEVELS[2] {
                // A camera turns green toward teal, and would leave a mark in pieces of both.
                let hue = Some(Hue::of(red, green, blue)).filter(|&hue| hue != Hue::Teal);
                let levels = planes[hue.unwrap_or(Hue::Green) as usize].iter_mut().zip(LEVELS);
                for (plane, _) in levels.filter(|pair| saturation >= pair.1) {
                    plane.set(Pos::new(y as usize, x as usize), true);
                }
            }
        }
        let mut plane = BitPlane::empty(rows, cols);
        let mut all_marks = Vec::new();
        let longest = rows.max(cols);
        let is_on_page = |blob: &&Blob| {
            let corners = [blob.rect.min, blob.rect.max].map(|at| at.map(|part| part as f32));
            let corner = |index: usize| [corners[index % 2][0], corners[index / 2][1]];
            page.is_none_or(|page| (0..4).any(|index| page.holds(corner(index))))
        };
        let could_be_mark = |blob: &Blob| {
            is_on_page(&blob)
                && blob.is_solid()
                && ((longest / 150).max(3)..longest / 4).contains(&blob.rect.longest())
        };
        let patches = planes.map(|levels| {
            levels.map(|own| {
                let Ok(blobs) = Blobs::find(&own, Touch::SidesOrCorners) else { return vec![] };
                let marks = blobs.list.iter().filter(|blob| could_be_mark(blob));
                let (count, area) =
                    (marks.clone().count(), marks.clone().map(|b| b.area).sum::<usize>());
                let all: usize = blobs.list.iter().filter(is_on_page).map(|blob| blob.area).sum();
                if (1..=MAX_ALIKE).contains(&count) && area * 3 >= all {
                    all_marks.extend(marks.map(|blob| Spot::of(blob, Hue::Green)));
                    let marks = blobs.paint(|_, blob| could_be_mark(blob));
                    plane = std::mem::take(&mut plane).with(&marks);
                }
                blobs.list.into_iter().filter(|blob| blob.area >= 4).collect()
            })
        });
        Self { factor: thumbnail.factor, patches, all: all_marks, plane: grown(&plane, 2) }
    }

    /// Whether a point of the thumbnail is in [`Self::plane`].
    pub(crate) fn covers(&self, [x, y]: Point) -> bool {
        x >= 0.0 && y >= 0.0 && self.plane.get(Pos::new(y as usize, x as usize))
    }

    /// The starts and exits of a maze whose cells are `pitch` apart, in the picture's pixels.
    pub(crate) fn ends(&self, pitch: f32, is_inside: impl Fn([u32; 2]) -> bool) -> [Vec<Spot>; 2] {
        let at_level = |hue: Hue, level: usize| {
            let (mut marks, mut area, mut other_area) = (Vec::new(), 0, 0);
            for blob in &self.patches[hue as usize][level] {
                let spot = Spot::of(blob, hue).enlarged(self.factor);
                let is_mark = blob.is_solid() && (0.18..1.6).contains(&(spot.size / pitch));
                let [x, y] = spot.centre;
                let out = (pitch + spot.size) as u32;
                let beside = [
                    [x + out, y],
                    [x, y + out],
                    [x.saturating_sub(out), y],
                    [x, y.saturating_sub(out)],
                ];
                let is_in = is_inside(spot.centre);
                if is_mark && (is_in || beside.into_iter().any(&is_inside)) {
                    area += blob.area;
                    marks.push(spot);
                } else if is_in {
                    other_area += blob.area;
                }
            }
            // A colour that the walls or the floor have too marks nothing.
            let most = if level == 0 { MAX_ALIKE } else { 1 };
            let is_telling = (1..=most).contains(&marks.len()) && other_area < area;
            // Marks of one kind are alike in size, and a JPEG's specks are far smaller.
            let largest = marks.iter().map(|spot| spot.size).fold(0.0, f32::max);
            marks.retain(|spot| spot.size >= 0.5 * largest);
            is_telling.then_some(marks)
        };
        let vivid = cast(Hue::ALL.map(|hue| at_level(hue, 0).unwrap_or_default()));
        let any = Hue::ALL.map(|hue| (0..LEVELS.len()).find_map(|level| at_level(hue, level)));
        // A dull patch may be a stain, unless it makes up a pair.
        let any = cast(any.map(Option::unwrap_or_default));
        let is_pair = |ends: &[Vec<Spot>; 2]| !ends.iter().any(Vec::is_empty);
        if !is_pair(&vivid) && is_pair(&any) { any } else { vivid }
    }
}

impl Thumbnail {
    /// Whether a mark differs in colour from what lies round it, as a patch of a board does not.
    pub(crate) fn shows(&self, spot: &Spot) -> bool {
        let radius = spot.size / self.factor as f32 / 2.0;
        let ring = |share: f32| {
            directions().map(move |way| {
                let [x, y] = [0, 1].map(|axis| {
                    let middle = (spot.centre[axis] as f32 + 0.5) / self.factor as f32;
                    ((middle + way[axis] * radius * share) as usize).min(self.grey.size()[axis] - 1)
                });
                self.colours[(x as u32, y as u32)].0.map(f32::from)
            })
        };
        let around = [0, 1, 2]
            .map(|part| quantile(&mut ring(1.8).map(|it| it[part]).collect::<Vec<_>>(), 0.5));
        let differs = |own: [f32; 3]| {
            let gap = |part: usize| (own[part] - own[1]) - (around[part] - around[1]);
            gap(0).abs().max(gap(2).abs()) > 16.0
        };
        radius < 1.5 || [0.0, 0.4, 0.8].into_iter().flat_map(ring).any(differs)
    }
}

/// The gain for each channel that makes the light parts of the picture more nearly grey.
fn white_balance(Thumbnail { colours, grey, .. }: &Thumbnail, page: Option<&Page>) -> [f32; 3] {
    let is_on_page = |x: u32, y: u32| page.is_none_or(|page| page.holds([x as f32, y as f32]));
    let pixels = colours.enumerate_pixels().step_by(7).filter(|&(x, y, _)| is_on_page(x, y));
    let shaded = pixels.map(|(x, y, pixel)| (pixel, grey.get(x as usize, y as usize)));
    let light = quantile(&mut shaded.clone().map(|pair| pair.1).collect::<Vec<_>>(), 0.7);
    let mut sums = [1.0; 3];
    for (pixel, _) in shaded.filter(|pair| pair.1 >= light) {
        sums = [0, 1, 2].map(|channel| sums[channel] + f64::from(pixel[channel]));
    }
    sums.map(|sum| (sums.iter().sum::<f64>() / 3.0 / sum).clamp(0.75, 1.35) as f32)
}
