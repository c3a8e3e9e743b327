//! Reads a picture in which the line is the way, as on a line follower's track.

use super::attempt::Attempt;
use super::audit::{Concern, Fault};
use super::blobs::{Blobs, Touch};
use super::no_maze;
use super::photo::{Photo, Polarity, Thumbnail, quantile};
use super::reading::Reading;
use super::review::Source;
use super::shape::{Gauge, Rect, grown, stepped};
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::layout::{Cells, Geometry, Perspective};
use crate::maze::Maze;
use crate::read::ReadOptions;

pub(super) fn read(source: &Source, options: &ReadOptions) -> Result<Reading, Error> {
    let factor = Thumbnail::factor_for(source.size, Some(0.0));
    let photo = Photo::new(Thumbnail::read(source.file, factor, source.backdrop)?);
    let polarity = if options.invert { Polarity::Light } else { Polarity::Dark };
    let grey = &photo.thumbnail.grey;
    let beyond = |level: f32| grey.plane(|shade| polarity.sign() * (level - shade) > 0.0);
    let line = match options.threshold {
        Some(level) => Some(beyond(f32::from(level))),
        // A patch too broad to be a stroke belongs to the line if it has the line's shade.
        None => photo.strokes(polarity).map(|strokes| {
            let mut own: Vec<f32> = strokes.ones().map(|at| grey.get(at.col, at.row)).collect();
            let (ink, paper) = (quantile(&mut own, 0.5), quantile(&mut grey.samples(), 0.5));
            beyond(ink + 0.25 * (paper - ink)).with(strokes)
        }),
    };
    let (line, rect) = (line.and_then(|line| Rect::around(&line).map(|rect| (line, rect))))
        .ok_or_else(|| no_maze("it has no line to follow"))?;
    let width = Gauge::of(&line, rect).wall();
    // A line one pixel wide may hang together only by its corners.
    let line = if width == 1 { stepped(&line) } else { line }.with(&photo.spots.plane);
    let attempt = |line: &BitPlane| -> Result<Attempt, Error> {
        let corridor = (width * factor) as f32;
        let (cells, view) = (Cells::Pixels(line.inverted()), Perspective::scaling(factor as f32));
        let geometry = Geometry { size: source.size, corridor, cells, view: Some(view) };
        let shade = if options.invert { "light" } else { "dark" };
        let description =
            format!("a {shade} line about {corridor} pixels wide, followed pixel by pixel");
        let spots = photo.spots.ends(4.0 * corridor, |_| true);
        let reading = Reading::new(Maze::from_floor(line.clone())?, geometry, description);
        Attempt::new(Reading { spots, polarity, ..reading }, options)
    };
    let mut seen = attempt(&line)?;
    // Glare or wear may have broken the line.
    let mended = attempt(&grown(&line, width / 2 + 1))?;
    if mended.line.is_some() && (seen.line.is_none() || mended.length() < 0.85 * seen.length()) {
        let at = if seen.line.is_some() {
            mended.parting(&seen, 2.0 * seen.corridor())
        } else {
            let reached = Blobs::find(&line, Touch::Sides)?.joined_to(seen.ends[0].clone());
            let cell = |[x, y]: [f32; 2]| Pos::new(y as usize / factor, x as usize / factor);
            mended.points(factor as f32).into_iter().rfind(|&at| reached.get(cell(at)))
        };
        if let Some(at) = at {
            let concern = Concern { fault: Fault::Contested, at };
            concern.tell(seen.line.is_some(), source.size, &mut seen.reading.notes);
        }
    }
    seen.reading.at_full_size()
}
