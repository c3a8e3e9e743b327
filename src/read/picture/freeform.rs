//! Reads a maze of any shape, pixel by pixel.
//!
//! The outside is wherever a disc wider than any opening can roll in from afar. It becomes wall, so
//! that no route walks round the maze, and an opening is where it meets the maze's floor.

use super::blobs::{Blob, Blobs, Touch};
use super::drawing::Scene;
use super::hull::Hull;
use super::reading::Reading;
use super::shape::{Rect, grown, stepped, window};
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::layout::{Cells, nearest_set};
use crate::maze::Maze;

/// With so many, a maze has no outer wall.
const MANY_OPENINGS: usize = 5;

/// `given` are the pixels of the ends. Unless it `is_sealed`, the least gap in a wall is a way through.
pub(super) fn read(scene: &Scene, is_sealed: bool, given: &[[u32; 2]]) -> Result<Reading, Error> {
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
    let is_exact = !is_sealed || scene.is_crisp && wall == 1;
    let seal = if is_exact { 0 } else { ((corridor + 2) / 10).min(wall + 1) };
    let sealed = grown(&walls, seal);
    let mut description = format!("corridors about {corridor} pixels wide, solved pixel by pixel");
    if seal > 0 {
        description += &format!(" with gaps of up to {} taken as closed", 2 * seal);
    }
    let (mut floor, mut openings, mut centre) = (sealed.inverted(), vec![], vec![]);
    let mut around = None;
    if body.is_enclosed {
        let mut outside = outside(&sealed, body.rect, corridor)?;
        let given = given.iter().map(|&[x, y]| Pos::new(y as usize, x as usize));
        let astray: Vec<Pos> = given.clone().filter(|&at| outside.get(at)).collect();
        if !astray.is_empty() {
            let (hull, doors) = (Hull::of(&walls), openings_of(&floor, &outside, corridor, 12)?);
            let is_by =
                |at: Pos, door: &Pos| at.gaps(*door).0.max(at.gaps(*door).1) <= 2 * corridor;
            // The disc has rolled into a room, which an end that is given there shows to be inside.
            if astray.iter().any(|&at| hull.holds(at, 0) && !doors.iter().any(|it| is_by(at, it))) {
                outside = hull.plane(&walls).inverted();
            }
        }
        let marked = marks.spots.iter().flatten().map(|spot| spot.centre);
        let ends: Vec<Pos> =
            given.clone().chain(marked.map(|[x, y]| Pos::new(y as usize, x as usize))).collect();
        if ends.len() > 1 && openings_of(&floor, &outside, corridor, 12)?.len() >= MANY_OPENINGS {
            // With no outer wall, the disc has rolled into the outermost corridors.
            let regions = floor.clone().without(&outside);
            let reached = Blobs::find(&regions, Touch::Sides)?.joined_to([ends[0]]);
            if !ends[1..].iter().any(|&at| reached.get(at)) && !body.is_one_piece {
                outside = Hull::of(&walls).plane(&walls).inverted();
            }
        }
        floor = floor.without(&outside);
        centre.extend(open_centre(&walls, &floor, &outside, corridor)?);
        openings = openings_of(&floor, &outside, corridor, 12)?;
        if openings.len() == 1 && centre.is_empty() {
            // In a maze with no way through, the other opening may lead to a cell or two.
            openings = openings_of(&floor, &outside, corridor, 1)?;
        }
        if openings.len() >= MANY_OPENINGS && ends.is_empty() {
            openings = mouths_of_passages(&floor, &openings)?.unwrap_or(openings);
        }
        around = (given.len() > 0 || marks.hidden.count() > 0).then_some(outside);
    }
    let is_passage = openings.len() == 2 && body.rect.longest() >= 3 * corridor;
    let has_corridors = is_passage || body.is_winding();
    let geometry = scene.geometry(corridor as f32, Cells::Pixels(walls));
    Ok(Reading {
        openings: openings.into_iter().map(|at| vec![at]).collect(),
        centre,
        is_surely_maze: has_corridors && (scene.is_crisp || corridor >= 3 && body.is_linework()),
        outside: around,
        ..Reading::new(Maze::from_floor(floor)?, geometry, description)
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
fn openings_of(
    floor: &BitPlane,
    outside: &BitPlane,
    corridor: usize,
    cells: usize,
) -> Result<Vec<Pos>, Error> {
    let floor = floor.clone().without(outside);
    let regions = Blobs::find(&floor, Touch::Sides)?;
    let largest = regions.list.iter().map(|region| region.area).max().unwrap_or(0);
    // The hollows of a jagged outline also meet the outside, but lead nowhere.
    let least = (largest / 10).min(cells * corridor * corridor);
    let contact = stepped(outside).within(&regions.paint(|_, region| region.area >= least));
    let mut pieces = Blobs::find(&contact, Touch::SidesOrCorners)?.list;
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.area));
    let is_wide = |piece: &&Blob| piece.rect.longest() * 5 >= corridor;
    let wide = pieces.iter().filter(is_wide).take(1000);
    let middles: Vec<Pos> =
        wide.filter_map(|it| nearest_set(&contact, it.centre(), it.rect.longest())).collect();
    let apart_by = |quarters: usize| {
        let mut kept: Vec<Pos> = Vec::new();
        for &at in &middles {
            let mut gaps = kept.iter().map(|known| known.gaps(at));
            if gaps.all(|(rows, cols)| rows.max(cols) * 4 > corridor * quarters) {
                kept.push(at);
            }
        }
        kept
    };
    // An arrow that reaches into an opening parts it in two.
    let mut openings = Some(apart_by(6)).filter(|it| it.len() == 2).unwrap_or_else(|| apart_by(3));
    openings.sort_unstable();
    Ok(openings)
}

/// Where passages are drawn in outline, the gaps between them open outward too, but lead nowhere.
fn mouths_of_passages(floor: &BitPlane, openings: &[Pos]) -> Result<Option<Vec<Pos>>, Error> {
    let regions = Blobs::find(floor, Touch::Sides)?;
    let largest = regions.list.iter().map(|region| region.area).max().unwrap_or(0);
    let passages = regions.paint(|_, region| region.area == largest);
    let mouths: Vec<Pos> = openings.iter().copied().filter(|&at| passages.get(at)).collect();
    Ok((mouths.len() == 2 && largest * 2 > floor.count()).then_some(mouths))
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
