//! Reads a maze whose walls are drawn as lines of text between its cells.

mod canvas;
mod cells;
mod posts;
mod underscores;

use std::sync::Arc;

use canvas::{Canvas, LEVEL, UPRIGHT, arms, is_junction};

use super::ReadOptions;
use super::openings::{centre_cells, fence};
use super::source::Source;
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::layout::{Document, Frame, Layout, LineArt, Meaning, Notes};
use crate::maze::Maze;

/// The walls of a drawing, in any style.
struct Sketch {
    frame: Frame,
    /// The wall above each cell, with a last row for the bottom border.
    across: BitPlane,
    /// The wall to the left of each cell, with a last column for the right border.
    upright: BitPlane,
    /// Characters written in the border: the cell just inside each, and its place in the text.
    doorways: Vec<(Pos, Pos)>,
    /// `None` for box drawing.
    post: Option<char>,
    notes: Notes,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Posts,
    Underscores,
}

pub(super) fn is_line_art(source: Source, options: &ReadOptions) -> bool {
    let is_a_cell = |symbol: &str| {
        options
            .legend
            .named(symbol)
            .is_some_and(|meaning| [Meaning::WALL, Meaning::FLOOR].contains(&meaning))
    };
    !options.exact
        && !["+", "-", "|", "_", "─", "│"].into_iter().any(is_a_cell)
        && style(source).is_some()
}

/// Judges by the top left of the text, where a level stroke and an upright one must both be.
fn style(source: Source) -> Option<Style> {
    let (mut joints, mut underscores, mut has_bar) = (0, 0, false);
    for line in source.lines().take(40) {
        let mut last = ' ';
        for symbol in line.text.chars().take(400) {
            let is_joint =
                |post: char, wall: char| posts::POSTS.contains(post) && arms(wall) == LEVEL;
            joints += usize::from(
                is_junction(symbol) || is_joint(last, symbol) || is_joint(symbol, last),
            );
            underscores += usize::from(symbol == '_');
            has_bar |= arms(symbol) & UPRIGHT != 0;
            last = symbol;
        }
    }
    match (joints, underscores) {
        _ if !has_bar || joints + underscores < 2 => None,
        _ if underscores > 2 * joints => Some(Style::Underscores),
        _ => Some(Style::Posts),
    }
}

pub(super) fn read(source: Source, options: &ReadOptions) -> Result<Document, Error> {
    let mut canvas = Canvas::of(source);
    let sketch = match style(source) {
        Some(Style::Underscores) => underscores::read(&canvas)?,
        _ => posts::read(&mut canvas)?,
    };
    let mut maze = Maze::new(sketch.frame.rows, sketch.frame.cols)?;
    cells::fill(&mut maze, &canvas, &sketch, &options.legend)?;
    let openings = fence(&mut maze, &sketch.across, &sketch.upright);
    let Sketch { frame, post, mut notes, .. } = sketch;
    notes.extend(infer_ends(&mut maze, &openings, post == Some('o'), options)?);
    let lines =
        canvas.lines.into_iter().map(|(_, columns)| columns.into_iter().collect()).collect();
    let art = LineArt { lines, frame, is_boxed: post.is_none() };
    let mut document = Document::new(maze, Layout::LineArt(Arc::new(art)));
    document.noted = notes;
    Ok(document)
}

/// Sets the ends that are not marked, and says which it took.
fn infer_ends(
    maze: &mut Maze,
    openings: &[Vec<Pos>],
    is_micromouse: bool,
    options: &ReadOptions,
) -> Result<Option<String>, Error> {
    let no_start = maze.starts().is_empty() && options.starts.is_empty();
    let no_exit = maze.exits().is_empty() && !options.has_exit();
    let last = Pos::new(maze.rows() - 1, maze.cols() - 1);
    let (start, exit) = match openings {
        _ if options.no_default_ends => return Ok(None),
        [first, second] if no_start && no_exit => {
            (("the first opening", first.clone()), ("the second", second.clone()))
        }
        _ if is_micromouse => (
            ("the bottom-left cell", vec![Pos::new(last.row, 0)]),
            ("the centre", centre_cells(maze)),
        ),
        _ if no_start && no_exit => {
            (("the top-left corner", vec![Pos::new(0, 0)]), ("the bottom-right corner", vec![last]))
        }
        _ => return Ok(None),
    };
    let list =
        |cells: &[Pos]| cells.iter().take(8).map(Pos::to_string).collect::<Vec<_>>().join(" ");
    let mut told = Vec::new();
    if no_start {
        told.push(format!("the start is {}, {}", start.0, list(&start.1)));
        maze.set_starts(start.1)?;
    }
    if no_exit {
        told.push(format!("the exit is {}, {}", exit.0, list(&exit.1)));
        maze.set_exits(exit.1)?;
    }
    if !told.is_empty() && ![0, 2].contains(&openings.len()) {
        let firsts: Vec<Pos> = openings.iter().map(|cells| cells[0]).collect();
        told.push(format!(
            "the border has not two openings but {}: {}",
            firsts.len(),
            list(&firsts)
        ));
    }
    Ok((!told.is_empty()).then(|| told.join("; ")))
}

/// The greatest common divisor.
fn common_step(offsets: impl Iterator<Item = usize>) -> usize {
    offsets.fold(0, |mut step, mut rest| {
        while step != 0 {
            (step, rest) = (rest % step, step);
        }
        rest
    })
}
