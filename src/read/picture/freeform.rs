//! Reads a maze of any shape, pixel by pixel.
//!
//! The outside is wherever a disc wider than any opening can roll in from afar. It becomes wall, so
//! that no route walks round the maze, and an opening is where it meets the maze's floor.

use super::blobs::{Blob, Blobs, Touch};
use super::shape::{Rect, grown, stepped, window};
use super::{Reading, Scene};
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::layout::{Cells, nearest_set};
use crate::maze::Maze;

pub(super) fn read(scene: &Scene) -> Result<Reading, Error> {
    let Scene { body, marks, .. } = scene;
    let (wall, corridor) = (body.gauge.wall(), body.gauge.corridor());
    let mut walls = body.views[0].clone();
    if !scene.is_crisp && wall >= 4 && marks.hidden.count() > 0 {
        // A blurred mark leaves a dark rim, far thinner than a wall, that would shut it in.
        let broad = stepped(&stepped(&walls.inverted()).inverted());
        walls = walls.without(&marks.hidden.clone().without(&broad));
    }
    if body.gauge.is_thin() {
        marks.mend_walls(&mut walls, wall);
    }
    // Thickening the walls closes the small breaks that printing and scanning leave in them.
    let seal = if scene.is_crisp && wall == 1 { 0 } else { ((corridor + 2) / 10).min(wall + 1) };
    let sealed = grown(&walls, seal);
    let mut description = format!("corridors about {corridor} pixels wide, solved pixel by pixel");
    if seal > 0 {
        description += &format!(" with gaps of up to {} taken as closed", 2 * seal);
    }
    let (mut floor, mut openings, mut centre) = (sealed.inverted(), vec![], vec![]);
    if body.is_enclosed {
        let outside = outside(&sealed, body.rect, corridor)?;
        floor = floor.without(&outside);
        centre.extend(open_centre(&walls, &floor, &outside, corridor)?);
        openings = find_openings(&floor, &outside, corridor, 12)?;
        if openings.len() == 1 && centre.is_empty() {
            // In a maze with no way through, the other opening may lead to a cell or two.
            openings = find_openings(&floor, &outside, corridor, 1)?;
        }
    }
    let is_passage = openings.len() == 2 && body.rect.longest() >= 3 * corridor;
    let has_corridors = is_passage || body.is_winding();
    Ok(Reading {
        description,
        maze: Maze::from_floor(floor)?,
        openings: openings.into_iter().map(|at| vec![at]).collect(),
        centre,
        is_surely_maze: has_corridors && (scene.is_crisp || corridor >= 3 && body.is_linework()),
        has_corner_ends: false,
        corridor: corridor as f32,
        cells: Cells::Pixels(walls),
    })
}

fn outside(walls: &BitPlane, rect: Rect, corridor: usize) -> Result<BitPlane, Error> {
    let radius = (corridor * 5 / 2).min(rect.longest() / 2).max(2);
    // With room all round for the disc, even where the maze touches the picture's edge.
    let room = radius + 2;
    let size = [walls.cols(), walls.rows()];
    let padded = window(walls, [-(room as isize); 2], size.map(|side| side + 2 * room));
    let centres = grown(&padded, radius).inverted();
    let from_afar = Blobs::find(&centres, Touch::Sides)?.paint(|index, _| index == 0);
    let mut outside = grown(&from_afar, radius).without(&padded);
    // Creeping on a little fills the slivers that the disc leaves along a rough outer wall.
    for _ in 0..(2 + corridor / 10).min(24) {
        outside = stepped(&outside).without(&padded);
    }
    Ok(window(&outside, [room as isize; 2], size))
}

/// One pixel of floor in the middle of each opening, in reading order. An opening leads to at least
/// `cells` corridor-wide squares of floor, or to a good part of it all.
fn find_openings(
    floor: &BitPlane,
    outside: &BitPlane,
    corridor: usize,
    cells: usize,
) -> Result<Vec<Pos>, Error> {
    let regions = Blobs::find(floor, Touch::Sides)?;
    let largest = regions.list.iter().map(|region| region.area).max().unwrap_or(0);
    // The hollows of a jagged outline also meet the outside, but lead nowhere.
    let least = (largest / 10).min(cells * corridor * corridor);
    let contact = stepped(outside).within(&regions.paint(|_, region| region.area >= least));
    let mut pieces = Blobs::find(&contact, Touch::SidesOrCorners)?.list;
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.area));
    let mut openings: Vec<Pos> = Vec::new();
    let is_wide = |piece: &&Blob| piece.rect.longest() * 5 >= corridor;
    for piece in pieces.iter().filter(is_wide).take(1000) {
        let middle = nearest_set(&contact, piece.centre(), piece.rect.longest());
        let is_new = |at: &Pos| {
            let gaps = openings.iter().map(|known| known.gaps(*at));
            gaps.map(|(rows, cols)| rows.max(cols)).all(|gap| gap * 4 > corridor * 3)
        };
        openings.extend(middle.filter(is_new));
    }
    openings.sort_unstable();
    Ok(openings)
}

/// The middle of the maze, if it has more room around it than a corridor gives.
fn open_centre(
    walls: &BitPlane,
    floor: &BitPlane,
    outside: &BitPlane,
    corridor: usize,
) -> Result<Option<Pos>, Error> {
    let inside = outside.inverted();
    let shapes = Blobs::find(&inside, Touch::SidesOrCorners)?.list;
    let Some(middle) = shapes.iter().max_by_key(|shape| shape.area).map(Blob::centre) else {
        return Ok(None);
    };
    let is_roomy = nearest_set(walls, middle, corridor).is_none_or(|wall| {
        let (rows, cols) = wall.gaps(middle);
        (rows * rows + cols * cols).isqrt() * 5 >= corridor * 3
    });
    Ok((is_roomy && floor.get(middle)).then_some(middle))
}
