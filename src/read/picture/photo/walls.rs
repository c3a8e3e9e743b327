//! Takes a survey for a lattice with walls between its cells, if it bears that out.

use super::field::{quantile, two_classes};
use super::survey::{Stretch, Survey};
use super::table::{Extent, Place, Table, before, places};
use super::{Grid, Version};
use crate::grid::{BitPlane, Pos};
use crate::maze::Maze;
use crate::read::openings::fence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    Open,
    /// Partly inked, or hidden.
    LikelyOpen,
    /// It has a clean gap in it.
    Broken,
    /// It is much fainter than the walls near it.
    Faint,
    Wall,
}

pub(super) fn read(survey: &Survey) -> Option<Grid> {
    let stretches = survey.stretches();
    let extent = super::outline::find(survey, &stretches)?;
    let verdicts = judge(&stretches, &extent)?;
    let all = |axis: usize| places(&lines_of(&extent, axis)).map(move |place| (axis, place));
    let all = all(0).chain(all(1));
    let verdict = |(axis, place): (usize, Place)| verdicts[axis][place];
    let is_wall = |&stretch: &(usize, Place)| {
        !matches!(verdict(stretch), Verdict::Open | Verdict::LikelyOpen)
    };
    let is_rim = |&(axis, place): &(usize, Place)| {
        [extent[axis].start, extent[axis].end].contains(&place[axis])
    };
    let unsure: Vec<_> =
        all.clone().filter(|&at| !matches!(verdict(at), Verdict::Open | Verdict::Wall)).collect();
    let (rim, inner): (Vec<_>, Vec<_>) = all.partition(is_rim);
    let share = |of: &[(usize, Place)]| {
        of.iter().filter(|stretch| is_wall(stretch)).count() as f32 / of.len() as f32
    };
    let cells = extent[0].len() * extent[1].len();
    let dirty = places(&extent).filter(|&at| !survey.is_clean(at) || survey.is_covered(at)).count();
    // A wall that leaves the rectangle belongs to a larger maze, of another shape.
    let sticking_out = rim.iter().filter(|&&(axis, place)| {
        let outer = if place[axis] == extent[axis].start { before(place, axis) } else { place };
        let is_floor = |at| survey.cells.get(at).is_some_and(|cell| cell.is_in_picture);
        is_floor(outer)
            && verdicts[1 - axis][outer] == Verdict::Wall
            && survey.is_clean(outer)
            && !survey.is_covered(outer)
            && is_floor(before(outer, 1 - axis))
            && !survey.is_covered(before(outer, 1 - axis))
    });
    let posts = extent.clone().map(|span| span.start + 1..span.end);
    let bare_posts = places(&posts).filter(|&post| {
        (0..2).all(|axis| !is_wall(&(axis, post)) && !is_wall(&(axis, before(post, 1 - axis))))
    });
    // Where thick walls meet, the corner is filled in too.
    let is_thick = survey.rulings.iter().all(|ruling| ruling.wall > 0.3 * ruling.pitch);
    let hollow_posts = places(&posts).filter(|&post| {
        is_thick && (0..2).any(|axis| is_wall(&(axis, post))) && !survey.has_post(post)
    });
    let is_maze = extent.iter().all(|span| span.len() >= 3)
        && share(&rim) >= 0.72
        && (0.2..0.7).contains(&share(&inner))
        && unsure.len() <= 2 + inner.len() / 7
        && dirty <= 2 + cells / 8
        && sticking_out.count() <= rim.len() / 22
        && hollow_posts.count() <= cells / 20
        && bare_posts.count() <= 1 + cells / 6
        && survey.fidelity(&extent, |axis, place| is_wall(&(axis, place))) > 0.78;
    if !is_maze {
        return None;
    }
    use Verdict::*;
    let choices: [&[Verdict]; 5] = [
        &[Wall, Faint, Broken],
        &[Wall, Faint],
        &[Wall, Broken],
        &[Wall],
        &[Wall, Faint, Broken, LikelyOpen],
    ];
    let mut versions: Vec<Version> = Vec::new();
    for walls in choices {
        let version = build(&extent, |axis, place| walls.contains(&verdicts[axis][place]))?;
        let is_known =
            |known: &Version| known.maze == version.maze && known.openings == version.openings;
        if !versions.iter().any(is_known) {
            versions.push(version);
        }
    }
    let unsure = unsure.iter().map(|&(axis, place)| survey.threshold_of(axis, place)).collect();
    let crowded = rim.iter().filter_map(|&(axis, place)| {
        let sides = [before(place, axis), place];
        let [outer, inner] =
            if place[axis] == extent[axis].start { sides } else { [sides[1], sides[0]] };
        survey.cells.get(outer).filter(|cell| cell.is_in_picture)?;
        let is_clear = survey.is_clean(outer) && !(survey.is_marked)(survey.middle(outer));
        (!is_clear).then(|| Pos::new(inner[1] - extent[1].start, inner[0] - extent[0].start))
    });
    Some(Grid { crowded: crowded.collect(), ..Grid::new(survey, &extent, versions, unsure, false) })
}

/// The stretches of an extent that cross `axis`, those of the rim included.
fn lines_of(extent: &Extent, axis: usize) -> Extent {
    let mut lines = extent.clone();
    lines[axis].end += 1;
    lines
}

/// A wall is whatever stands out further than the noise of the open stretches can explain.
fn judge(stretches: &[Table<Stretch>; 2], extent: &Extent) -> Option<[Table<Verdict>; 2]> {
    let within = |axis: usize| places(&lines_of(extent, axis)).map(move |at| stretches[axis][at]);
    let mut contrasts: Vec<f32> = within(0).chain(within(1)).map(|own| own.usual).collect();
    let [_, wall] = two_classes(&mut contrasts);
    // Nearly half of a maze's stretches are open, so the lowest third surely are.
    let [low, open] = [0.05, 0.25].map(|share| quantile(&mut contrasts, share));
    let depth = wall - open;
    if depth < 0.06 {
        return None;
    }
    let least = open + (4.0 * (open - low)).clamp(0.09 * depth, 0.4 * depth);
    Some(stretches.each_ref().map(|table| {
        Table::from_fn(table.size, |place| {
            let own = table[place];
            let near = table.around(place, 2).map(|near| near.usual).fold(least, f32::max);
            let near = near.clamp(open + 0.4 * depth, wall) - open;
            match own.usual > least {
                _ if own.is_hidden => Verdict::LikelyOpen,
                true if own.usual - open < 0.4 * near => Verdict::Faint,
                true if own.least - open < 0.25 * (own.usual - open) => Verdict::Broken,
                true => Verdict::Wall,
                false if own.most - open > 0.5 * near => Verdict::LikelyOpen,
                false => Verdict::Open,
            }
        })
    }))
}

fn build(extent: &Extent, is_wall: impl Fn(usize, Place) -> bool) -> Option<Version> {
    let [upright, across] = [0, 1].map(|axis| {
        let [cols, rows] = lines_of(extent, axis);
        let is_set = |at: Pos| is_wall(axis, [cols.start + at.col, rows.start + at.row]);
        BitPlane::from_fn(rows.len(), cols.len(), is_set)
    });
    let mut maze = Maze::from_floor(BitPlane::full(extent[1].len(), extent[0].len())).ok()?;
    let openings = fence(&mut maze, &across, &upright);
    Some(Version { maze, openings })
}
