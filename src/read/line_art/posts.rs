//! Drawings whose walls run from post to post: `+--+`, `o---o` and box drawing.

use std::collections::BTreeMap;

use super::canvas::{Canvas, LEVEL, NORTH, SOUTH, UPRIGHT, arms, is_junction};
use super::{Sketch, common_step};
use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos};
use crate::layout::{Frame, Notes};
use crate::maze::check_size;

pub(super) const POSTS: &str = "+o.:*·•'`";

pub(super) fn read(canvas: &mut Canvas) -> Result<Sketch, Error> {
    let post = commonest_post(canvas);
    let mut frame = find_frame(canvas, post)?;
    check_size(frame.rows, frame.cols)?;
    if frame.pitch.0 == 1 {
        check_nothing_strays(canvas, &frame)?;
        stretch(canvas, &mut frame);
    }
    read_walls(canvas, frame, post)
}

/// Reads what lies between the places of the posts, whatever stands in those.
pub(super) fn read_walls(
    canvas: &Canvas,
    frame: Frame,
    post: Option<char>,
) -> Result<Sketch, Error> {
    check_nothing_strays(canvas, &frame)?;
    let Frame { rows, cols, pitch, .. } = frame;
    let (mut across, mut upright) =
        (BitPlane::empty(rows + 1, cols), BitPlane::empty(rows, cols + 1));
    let mut doorways = Vec::new();
    let sides =
        [(&mut across, Direction::East, pitch.1), (&mut upright, Direction::South, pitch.0)];
    for (walls, way, length) in sides {
        for at in (0..walls.rows()).flat_map(|row| (0..=cols).map(move |col| Pos::new(row, col))) {
            if !walls.contains(at) {
                continue;
            }
            let (line, last) = if way == Direction::East { (at.row, rows) } else { (at.col, cols) };
            let places = (1..length).map(|step| frame.post(at).moved(way, step));
            let (is_wall, written) = read_stretch(canvas, places, way)?;
            walls.set(at, is_wall);
            match written {
                Some(place) if line == 0 || line == last => {
                    doorways.push((Pos::new(at.row.min(rows - 1), at.col.min(cols - 1)), place));
                }
                Some(place) if canvas.get(place) != '.' => {
                    let message =
                        format!("'{}' stands where a wall or a gap should", canvas.get(place));
                    return Err(canvas.fault(&message, place));
                }
                _ => {}
            }
        }
    }
    Ok(Sketch { frame, across, upright, doorways, post, notes: Notes::default() })
}

/// Whether the places between two posts hold a wall, and the first that holds anything else.
fn read_stretch(
    canvas: &Canvas,
    places: impl ExactSizeIterator<Item = Pos> + Clone,
    way: Direction,
) -> Result<(bool, Option<Pos>), Error> {
    let stroke = if way == Direction::East { LEVEL } else { UPRIGHT };
    let is_stroke = |at: &Pos| arms(canvas.get(*at)) & stroke == stroke;
    let (length, drawn) = (places.len(), places.clone().filter(is_stroke).count());
    let written = places.clone().find(|&at| canvas.get(at) != ' ' && arms(canvas.get(at)) == 0);
    let inner = places.clone().skip(1).take(length.saturating_sub(2));
    let is_spaced = drawn > 0 && inner.filter(is_stroke).count() == drawn && drawn + 2 == length;
    match places.clone().find(|at| !is_stroke(at)) {
        Some(gap) if drawn > 0 && !is_spaced && written.is_none() => {
            Err(canvas.fault("this wall is only partly drawn", gap))
        }
        _ => Ok((drawn > 0, written)),
    }
}

fn touches_wall(canvas: &Canvas, at: Pos) -> bool {
    let beside = |way, steps| arms(canvas.get(at.moved(way, steps)));
    [Direction::East, Direction::West].iter().any(|&way| beside(way, 1) == LEVEL)
        || [Direction::North, Direction::South].iter().any(|&way| beside(way, 1) == UPRIGHT)
}

/// `None` for box drawing.
fn commonest_post(canvas: &Canvas) -> Option<char> {
    let mut counts = BTreeMap::new();
    for (at, symbol) in canvas.symbols().take(100_000) {
        if is_junction(symbol) || POSTS.contains(symbol) && touches_wall(canvas, at) {
            *counts.entry((!is_junction(symbol)).then_some(symbol)).or_insert(0) += 1;
        }
    }
    counts.into_iter().max_by_key(|entry| entry.1)?.0
}

fn find_frame(canvas: &Canvas, post: Option<char>) -> Result<Frame, Error> {
    let is_joint = |&(at, symbol): &(Pos, char)| match post {
        None => is_junction(symbol),
        Some('o') => symbol == 'o' && touches_wall(canvas, at),
        Some(post) => (symbol == post || ".:'`+".contains(symbol)) && touches_wall(canvas, at),
    };
    let mut joints: Vec<Pos> = canvas.symbols().filter(is_joint).map(|(at, _)| at).collect();
    let undrawn = || canvas.fault("these lines do not enclose a maze", Pos::default());
    // A label may hold a joint by chance, but not two that line up with the border.
    let mut by_column = BTreeMap::new();
    joints.iter().for_each(|at| *by_column.entry(at.col).or_insert(0usize) += 1);
    let is_side = |col: usize| {
        let rows = 0..canvas.lines.len();
        let bars = rows.filter(|&row| arms(canvas.get(Pos::new(row, col))) & UPRIGHT != 0).count();
        by_column[&col] + bars >= 2
    };
    let left = by_column.keys().copied().find(|&col| is_side(col)).ok_or_else(undrawn)?;
    let right = by_column.keys().copied().rfind(|&col| is_side(col)).ok_or_else(undrawn)?;
    joints.retain(|at| (left..=right).contains(&at.col));
    let is_edge = |row: &&[Pos]| {
        let level =
            (left..right).filter(|&col| arms(canvas.get(Pos::new(row[0].row, col))) == LEVEL);
        row[0].col == left && row[row.len() - 1].col == right || level.count() * 3 >= right - left
    };
    let mut edges = joints.chunk_by(|a, b| a.row == b.row).filter(is_edge).map(|row| row[0].row);
    let (top, bottom) =
        edges.next().zip(edges.next_back()).filter(|_| left < right).ok_or_else(undrawn)?;
    // Half-lines beside an opening do not stand on posts.
    joints.retain(|&at| {
        let arms = arms(canvas.get(at));
        let flanks_opening = arms.count_ones() == 1
            && if arms & LEVEL != 0 {
                [top, bottom].contains(&at.row)
            } else {
                [left, right].contains(&at.col)
            };
        (top..=bottom).contains(&at.row) && !flanks_opening
    });
    let is_inside = |at: Pos| (top..=bottom).contains(&at.row) && (left..=right).contains(&at.col);
    let strokes = |stroke: u8| {
        let all =
            canvas.symbols().filter(move |&(at, symbol)| arms(symbol) == stroke && is_inside(at));
        all.map(|(at, _)| at)
    };
    let post_rows = joints.iter().copied().chain(strokes(LEVEL)).map(|at| at.row - top);
    let down = common_step(post_rows.chain([bottom - top]));
    let mut across = common_step(joints.iter().map(|at| at.col - left).chain([right - left]));
    if post.is_none() || joints.len() <= 4 {
        across = common_step(strokes(UPRIGHT).map(|at| at.col - left).chain([across]));
    } else if let Some(post @ ('+' | 'o')) = post {
        let lone = canvas
            .symbols()
            .filter(|&(at, symbol)| symbol == post && is_inside(at) && (at.row - top) % down == 0);
        across = common_step(lone.map(|(at, _)| at.col - left).chain([across]));
    }
    check_spacing(canvas, &joints, left, (down, across), post.is_none())?;
    let (rows, cols) = ((bottom - top) / down, (right - left) / across);
    Ok(Frame { corner: Pos::new(top, left), pitch: (down, across), rows, cols })
}

/// One line that is shifted, missing or doubled would otherwise pass for a finer lattice.
fn check_spacing(
    canvas: &Canvas,
    joints: &[Pos],
    left: usize,
    (down, across): (usize, usize),
    is_boxed: bool,
) -> Result<(), Error> {
    let rows: Vec<&[Pos]> = joints.chunk_by(|a, b| a.row == b.row).collect();
    let gaps = rows.iter().flat_map(|row| row.windows(2)).map(|pair| pair[1].col - pair[0].col);
    let usual = commonest(gaps).unwrap_or(across);
    let is_off = |at: &&Pos| !(at.col - left).is_multiple_of(usual);
    let shifted = rows.iter().find(|row| row.iter().all(|at| is_off(&at)) && row.len() > 1);
    if across == 1 && usual == 1 {
        let message = "a cell must be at least two characters wide, counting its wall";
        return Err(canvas.fault(message, joints[0]));
    }
    let strays = joints.iter().filter(is_off);
    let is_lone_row = shifted.is_some_and(|row| !is_boxed && row.len() == strays.clone().count());
    if let Some(&stray) = strays.clone().next().filter(|_| across == 1 || is_lone_row) {
        return Err(canvas.fault("this post is out of line with the others", stray));
    }
    let drops: Vec<(usize, Pos)> =
        rows.windows(2).map(|two| (two[1][0].row - two[0][0].row, two[1][0])).collect();
    let usual = commonest(drops.iter().map(|drop| drop.0)).unwrap_or(down);
    let is_compact = is_boxed && (usual == 1 || drops.len() < 4);
    if down == 1 && !is_compact {
        let odd = drops.iter().find(|drop| usual == 1 || !drop.0.is_multiple_of(usual));
        let at = odd.map_or(joints.first().copied().unwrap_or_default(), |drop| drop.1);
        return Err(canvas.fault("a line is missing or doubled just above this one", at));
    }
    Ok(())
}

/// The least of the values that are met most often.
fn commonest(values: impl Iterator<Item = usize>) -> Option<usize> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0usize) += 1);
    counts.into_iter().rev().max_by_key(|entry| entry.1).map(|entry| entry.0)
}

/// Refuses bars that stand between the columns of posts, or carry on above or below the border.
fn check_nothing_strays(canvas: &Canvas, frame: &Frame) -> Result<(), Error> {
    let (first, last) = (frame.corner, frame.post(Pos::new(frame.rows, frame.cols)));
    let is_bar = |at: Pos| arms(canvas.get(at)) == UPRIGHT;
    for row in first.row..=last.row {
        let places = (first.col.saturating_sub(1)..=last.col + 1).map(|col| Pos::new(row, col));
        let mut off = places.filter(|at| !at.col.abs_diff(first.col).is_multiple_of(frame.pitch.1));
        if let Some(at) = off.find(|&at| is_bar(at)) {
            return Err(canvas.fault("this wall is out of line with the posts", at));
        }
    }
    for (row, side) in [(first.row.wrapping_sub(1), "top"), (last.row + 1, "bottom")] {
        if let Some(at) =
            [first.col, last.col].map(|col| Pos::new(row, col)).into_iter().find(|&at| is_bar(at))
        {
            return Err(canvas.fault(&format!("the drawing is cut off: it has no {side} wall"), at));
        }
    }
    Ok(())
}

/// Gives compact box drawing, whose every line is a line of posts, a line for each row of cells.
fn stretch(canvas: &mut Canvas, frame: &mut Frame) {
    let bar = canvas.symbols().map(|(_, symbol)| symbol).find(|&symbol| arms(symbol) == UPRIGHT);
    let mut stretched = canvas.lines[..frame.corner.row].to_vec();
    for row in 0..frame.rows {
        let mut between = vec![' '; frame.post(Pos::new(row, frame.cols)).col + 1];
        for post in (0..=frame.cols).map(|col| frame.post(Pos::new(row, col))) {
            let below = post.moved(Direction::South, 1);
            if arms(canvas.get(post)) & SOUTH != 0 && arms(canvas.get(below)) & NORTH != 0 {
                between[post.col] = bar.unwrap_or('│');
            }
        }
        let line = &canvas.lines[frame.corner.row + row];
        stretched.extend([line.clone(), (line.0, between)]);
    }
    stretched.extend(canvas.lines.drain(frame.corner.row + frame.rows..));
    canvas.lines = stretched;
    frame.pitch.0 = 2;
}
