//! Takes each pixel for a cell and cleans nothing, as a floor plan or a robot's map needs.

use super::blobs::{Blobs, Touch};
use super::histogram::Histogram;
use super::hue::{Hue, Spot};
use super::reading::Reading;
use super::shades::Shades;
use crate::error::Error;
use crate::grid::BitPlane;
use crate::layout::{Cells, Geometry};
use crate::maze::Maze;
use crate::read::ReadOptions;

pub(super) fn read(shades: &Shades, options: &ReadOptions) -> Result<Reading, Error> {
    let darker_than = |level: u8| shades.darker_than(shades.width, |_, _| level);
    let has_both = |&level: &u8| (1..shades.brightness.len()).contains(&darker_than(level).count());
    let level = (options.threshold.or(Some(128).filter(has_both)))
        .or_else(|| Histogram::of(shades.brightness.iter().copied()).threshold(0.5))
        .unwrap_or(128);
    let mut floor = if options.invert { darker_than(level) } else { darker_than(level).inverted() };
    let mut spots = [Vec::new(), Vec::new()];
    let given = [(&options.starts, &options.start_px), (&options.exits, &options.exit_px)];
    for ((hue, spots), (cells, pixels)) in
        [Hue::Green, Hue::Red].into_iter().zip(&mut spots).zip(given)
    {
        let plane: &BitPlane = &shades.colours[hue as usize];
        // A lone patch marks an end, if one is needed. Anything else is part of the plan.
        if let [blob] = &Blobs::find(plane, Touch::SidesOrCorners)?.list[..]
            && blob.is_solid()
            && cells.is_empty()
            && pixels.is_empty()
        {
            spots.push(Spot::of(blob, hue));
            floor = floor.with(plane);
        }
    }
    let size = [shades.width, shades.height].map(|side| side as u32);
    let cuts = size.map(|side| (0..=side).map(|cut| cut as f32).collect());
    let geometry = Geometry { size, corridor: 1.0, cells: Cells::Between(cuts), view: None };
    let walls = if options.invert { "at least" } else { "below" };
    let description =
        format!("each pixel is a cell, and a wall if its brightness is {walls} {level}");
    Ok(Reading {
        spots,
        is_crisp: true,
        ..Reading::new(Maze::from_floor(floor)?, geometry, description)
    })
}
