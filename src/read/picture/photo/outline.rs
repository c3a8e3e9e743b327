//! Which of the cells that were ruled all across a sheet are the maze.

use super::field::two_classes;
use super::sheet::oriented;
use super::survey::{Stretch, Survey};
use super::table::{Extent, Place, Table, after, before, best_extent, places};

/// The rectangle of clean cells with some walls each, which has a wall round it.
pub(super) fn find(survey: &Survey, stretches: &[Table<Stretch>; 2]) -> Option<Extent> {
    let all = stretches.iter().flat_map(|table| &table.values);
    let mut contrasts: Vec<f32> = all.map(|stretch| stretch.usual.max(0.0)).collect();
    let least = 0.25 * two_classes(&mut contrasts)[1];
    let is_wall = |axis: usize, place| stretches[axis].get(place).is_some_and(|s| s.usual > least);
    let cells = Table::from_fn(survey.cells.size, |place| {
        let sides = (0..2).flat_map(|axis| [(axis, place), (axis, after(place, axis))]);
        match sides.filter(|&(axis, place)| is_wall(axis, place)).count() {
            _ if !survey.cells[place].is_in_picture => -4.0,
            _ if survey.is_covered(place) => -1.0,
            _ if !survey.is_clean(place) => -0.2,
            0 | 4 => -0.3,
            1 => 0.3,
            _ => 1.0,
        }
    });
    let extent = best_extent(&cells, |axis, at| if is_wall(axis, at) { 0.3 } else { -1.0 })?;
    Some(without_margins(extent, survey, is_wall))
}

/// A frame, or the edge of the sheet, may happen to lie on the lattice. No wall joins it to the maze.
fn without_margins(
    extent: Extent,
    survey: &Survey,
    is_wall: impl Fn(usize, Place) -> bool,
) -> Extent {
    let inner_walls = places(&extent).flat_map(|place| [(0, place), (1, place)]);
    let inner_walls =
        inner_walls.filter(|&(axis, at)| at[axis] > extent[axis].start && is_wall(axis, at));
    // A wall that meets no other is a caption or a shadow.
    let is_joined = |&(axis, at): &(usize, Place)| {
        let ends = [at, after(at, 1 - axis)];
        let turns = ends.into_iter().flat_map(|end| [end, before(end, axis)]);
        turns.into_iter().any(|turn| is_wall(1 - axis, turn))
    };
    let tips = inner_walls.filter(is_joined).flat_map(|(axis, at)| [at, after(at, 1 - axis)]);
    let core = [0, 1].map(|axis| {
        let own = tips.clone().map(|tip| tip[axis]);
        own.clone().min().unwrap_or(0)..own.max().unwrap_or(0)
    });
    if core.iter().any(|span| span.len() < 3) {
        return extent;
    }
    let line_of = |of: &Extent, axis: usize, side: usize| [of[axis].start, of[axis].end][side];
    let is_apart = |axis, side| line_of(&core, axis, side) != line_of(&extent, axis, side);
    let is_framed = (0..4).all(|index| is_apart(index / 2, index % 2));
    let is_margin = |axis: usize, side: usize| {
        let (line, along) = (line_of(&extent, axis, side), extent[1 - axis].clone());
        let [own, beyond] = [line - side, (line + side).wrapping_sub(1)];
        let is_dark = |other: usize| {
            let place = oriented(axis, beyond, other);
            survey.cells.get(place).is_some_and(|it| it.is_in_picture) && survey.is_covered(place)
        };
        let is_sheet_edge = along.clone().filter(|&it| is_dark(it)).count() * 2 > along.len();
        let open_ends = (0..2).filter(|&end| {
            let is_shut = is_wall(1 - axis, oriented(axis, own, line_of(&extent, 1 - axis, end)));
            !is_shut || is_sheet_edge && is_apart(1 - axis, end)
        });
        let across =
            core[1 - axis].clone().map(|it| oriented(axis, line_of(&core, axis, side), it));
        across.filter(|&place| is_wall(axis, place)).count() * 10 >= core[1 - axis].len() * 7
            && (is_framed || open_ends.count() + usize::from(is_sheet_edge) >= 2)
    };
    [0, 1].map(|axis| {
        let line = |side| line_of(if is_margin(axis, side) { &core } else { &extent }, axis, side);
        line(0)..line(1)
    })
}
