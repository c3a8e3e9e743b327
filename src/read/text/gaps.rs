//! Blank lines between the rows of a grid.

use super::dialect::Dialect;
use super::lines::is_blank;
use super::sheet::is_empty_row;
use crate::error::Error;
use crate::layout::{DoubtKind, Notes};
use crate::read::Source;
use crate::words::counted;

/// Takes out the empty lines, if they part the rows into this many floors.
pub(super) fn close_between_floors(
    source: Source,
    rows: &mut Vec<&str>,
    floors: usize,
) -> Result<(), Error> {
    let blocks: Vec<&[&str]> =
        rows.split(|line| line.is_empty()).filter(|block| !block.is_empty()).collect();
    if blocks.len() != floors {
        return Ok(());
    }
    let height = blocks[0].len();
    if let Some(odd) = blocks.iter().find(|block| block.len() != height) {
        let message =
            format!("this floor has {}, but the first has {height}", counted(odd.len(), "row"));
        return Err(source.point(Error::input(message), odd[0]));
    }
    rows.retain(|line| !line.is_empty());
    Ok(())
}

/// Takes out the blank lines that are no rows, where space is not the floor. Those that part two
/// mazes stay, to be refused.
pub(super) fn close(source: Source, rows: &mut Vec<&str>, dialect: Dialect, notes: &mut Notes) {
    let width = rows[0].len();
    let is_gap = |line: &&str| match dialect {
        // A row of empty cells is an empty line once its tabs are trimmed.
        Dialect::Delimited { empty_is_floor: true, by } => line.is_empty() && by != b'\t',
        Dialect::Delimited { .. } => is_empty_row(line),
        // Spaces may be floor beside another floor, in a line that is as wide as a row.
        _ => is_blank(line) && (dialect != Dialect::Packed || line.len() != width),
    };
    if !rows.iter().any(is_gap) || rows.iter().all(is_gap) {
        return;
    }
    let blocks: Vec<&[&str]> = rows.split(is_gap).filter(|block| !block.is_empty()).collect();
    let grids: Vec<&[&str]> = blocks.iter().copied().filter(|block| block.len() > 1).collect();
    if grids.iter().filter(|grid| grid.iter().any(|row| row.contains('S'))).count() > 1 {
        return;
    }
    // Two grids are seldom one, if each is as high as the other or has a border of its own.
    let is_solid = |row: &str| {
        row.trim().chars().all(|symbol| row.trim().starts_with(symbol) || ",; \t".contains(symbol))
    };
    let are_two = |two: &&[&[&str]]| {
        two[0].len() == two[1].len() || is_solid(two[0][two[0].len() - 1]) && is_solid(two[1][0])
    };
    match grids.windows(2).find(are_two) {
        Some(two) => {
            let line = source.line_of(two[1][0]);
            let doubt = format!(
                "the blank line above line {} was passed over, but it may part two mazes",
                line.number
            );
            notes.doubt(DoubtKind::Skipped, line.place(0), doubt);
        }
        None => notes.push("the blank lines among the rows were passed over"),
    }
    rows.retain(|line| !is_gap(line));
}

/// Where space is the floor, an empty line may be a row that has lost its spaces. It is none if it
/// would breach the border on both sides.
pub(super) fn close_in_border(source: Source, rows: &mut Vec<&str>, notes: &mut Notes) {
    let Some(first_gap) = rows.iter().position(|line| line.is_empty()) else { return };
    let filled = || rows.iter().map(|row| row.trim_end()).filter(|row| !row.is_empty());
    let wall = filled().next().and_then(|top| top.trim_start().chars().next()).unwrap_or('#');
    let is_walled = |row: &&str| row.trim_start().starts_with(wall) && row.ends_with(wall);
    let is_bordered = filled().count() > 2
        && filled().filter(is_walled).count() + 2 >= filled().count()
        && 2 * filled().filter(is_walled).count() > filled().count();
    let gaps = rows.iter().filter(|line| line.is_empty()).count();
    let is_double_spaced = rows.iter().skip(1).step_by(2).all(|line| line.is_empty());
    let line = source.line_of(rows[first_gap]);
    let empty = format!("line {} is empty", line.number);
    if !is_bordered {
        let doubt =
            format!("{empty}, and was read as a row of floor; if it is one, fill it with spaces");
        return notes.doubt(DoubtKind::Walls, line.place(0), doubt);
    }
    if is_double_spaced || (first_gap, gaps) == (1, 1) {
        notes.push("the blank lines among the rows were passed over");
    } else {
        let doubt =
            format!("{empty}, and was passed over; if it is a row of floor, fill it with spaces");
        notes.doubt(DoubtKind::Skipped, line.place(0), doubt);
    }
    rows.retain(|line| !line.is_empty());
}
