//! Takes a survey for a grid of tiles, each all wall or all floor, with or without lines between them.

use super::field::{Polarity, quantile, two_classes};
use super::sheet::oriented;
use super::survey::Survey;
use super::table::{Extent, Table, after, before, best_extent, places};
use super::{Grid, Version};
use crate::grid::BitPlane;
use crate::maze::Maze;
use crate::read::openings::openings;

/// `walls` is the shade of the tiles that are walls; the survey's own is that of the lines.
pub(super) fn read(survey: &Survey, walls: Polarity) -> Option<Grid> {
    let cells = &survey.cells;
    let is_marked = |place| (survey.is_marked)(survey.middle(place));
    let darkness = Table::from_fn(cells.size, |place| {
        let seen = cells.around(place, 3).filter(|cell| cell.is_in_picture);
        let floor =
            seen.map(|cell| cell.shade).fold(cells[place].shade, |a, b| walls.clearer(a, b));
        walls.contrast(floor, cells[place].shade)
    });
    let seen = places(&cells.whole()).filter(|&place| cells[place].is_in_picture);
    let [floor, wall] = two_classes(&mut seen.map(|place| darkness[place]).collect::<Vec<_>>());
    if wall - floor < 0.2 {
        return None;
    }
    let share =
        |place| if is_marked(place) { 0.0 } else { (darkness[place] - floor) / (wall - floor) };
    let is_wall = Table::from_fn(cells.size, |place| share(place) > 0.5);

    // Between two tiles of floor there is a line everywhere or nowhere. Else the lines are walls.
    let stretches = survey.stretches();
    let joints = |extent: &Extent| -> Vec<f32> {
        let pairs = places(extent).flat_map(|place| [(0, place), (1, place)]);
        let on_floor = pairs.filter(|&(axis, place)| {
            place[axis] > extent[axis].start && !is_wall[place] && !is_wall[before(place, axis)]
        });
        on_floor.map(|(axis, place)| stretches[axis][place].usual).collect()
    };
    let scores = Table::from_fn(cells.size, |place| {
        let sides = (0..2).flat_map(|axis| [(axis, place), (axis, after(place, axis))]);
        let lines = sides.filter(|&(axis, side)| stretches[axis][side].usual > 0.04).count();
        let unlike = is_wall.around(place, 1).filter(|&&near| near != is_wall[place]).count();
        let reach = survey.corridor() / 4.0;
        let is_whole = [[-1.0, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0]].iter().all(|way| {
            survey.sheet.is_in_picture([0, 1].map(|n| survey.middle(place)[n] + way[n] * reach))
        });
        match is_wall[place] {
            _ if !is_whole => -4.0,
            true if unlike > 0 => 1.0,
            true => 0.01,
            false if !survey.is_clean(place) => -1.0,
            false if lines >= 3 || unlike > 3 => 1.0,
            false => -0.01,
        }
    });
    let mut extent = best_extent(&scores, |_, _| 0.0)?;
    // Of a wall several tiles thick, such as a dark table, one tile is enough.
    for axis in 0..2 {
        let others = extent[1 - axis].clone();
        let is_solid = |own: usize| others.clone().all(|other| is_wall[oriented(axis, own, other)]);
        let span = &mut extent[axis];
        while span.len() > 2 && is_solid(span.start) && is_solid(span.start + 1) {
            span.start += 1;
        }
        while span.len() > 2 && is_solid(span.end - 1) && is_solid(span.end - 2) {
            span.end -= 1;
        }
    }
    let mut joints = joints(&extent);
    let [faint, strong] = [0.15, 0.9].map(|share| quantile(&mut joints, share));
    let count = extent[0].len() * extent[1].len();
    let inner = extent.clone().map(|span| span.start + 1..span.end - 1);
    let inner_walls = places(&inner).filter(|&place| is_wall[place]).count();
    let unsure: Vec<_> = places(&extent).filter(|&at| (0.3..0.7).contains(&share(at))).collect();
    let dirty = places(&extent).filter(|&at| !is_wall[at] && !survey.is_clean(at)).count();
    let is_maze = extent.iter().all(|span| span.len() >= 5)
        && (count / 12..count * 7 / 10).contains(&inner_walls)
        && (strong < 0.25 * wall || faint > 0.03 && faint > 0.12 * strong)
        && unsure.len() <= 1 + count / 30
        && dirty <= 2 + count / 30
        && survey.fidelity(&extent, |_, _| true) > 0.78;
    if !is_maze {
        return None;
    }
    let mut versions: Vec<Version> = Vec::new();
    for level in [0.5, 0.7, 0.3] {
        let [cols, rows] = &extent;
        let floor = BitPlane::from_fn(rows.len(), cols.len(), |at| {
            share([cols.start + at.col, rows.start + at.row]) <= level
        });
        let maze = Maze::from_floor(floor).ok()?;
        if versions.iter().all(|known| known.maze != maze) {
            versions.push(Version { openings: openings(&maze, |_, _| true), maze });
        }
    }
    let unsure = unsure.into_iter().map(|place| survey.middle(place)).collect();
    Some(Grid {
        polarity: walls,
        has_joints: faint > 0.03,
        ..Grid::new(survey, &extent, versions, unsure, true)
    })
}
