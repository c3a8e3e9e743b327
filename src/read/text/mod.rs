//! Maze text: one symbol a cell.

use super::{ReadOptions, Source};
use crate::error::Error;
use crate::grid::Pos;
use crate::layout::{Document, Meaning};
use crate::maze::Maze;

pub(super) fn read(source: Source, options: &ReadOptions) -> Result<Document, Error> {
    let matrix = source.text.chars().all(|c| "01 \r\n".contains(c));
    let lines: Vec<_> = source.lines().collect();
    let cells = |text: &str| text.chars().filter(|&c| !matrix || c != ' ').count();
    let mut maze = Maze::new(lines.len(), lines.first().map_or(0, |line| cells(line.text)))?;
    let (mut starts, mut exits) = (Vec::new(), Vec::new());
    for (row, line) in lines.iter().enumerate() {
        if cells(line.text) != maze.cols() {
            return Err(line.point(Error::input("this row has another length"), 0));
        }
        let symbols = line.text.char_indices().filter(|&(_, c)| !matrix || c != ' ');
        for (col, (byte, symbol)) in symbols.enumerate() {
            let meaning = match symbol {
                '0' if matrix && options.legend.is_empty() => Some(Meaning::FLOOR),
                '1' if matrix && options.legend.is_empty() => Some(Meaning::WALL),
                _ => options.legend.meaning(symbol),
            };
            match meaning.ok_or_else(|| line.point(Error::input("unknown symbol"), byte))? {
                Meaning::Start => starts.push(Pos::new(row, col)),
                Meaning::Exit => exits.push(Pos::new(row, col)),
                Meaning::Cell(cell) => maze.set_cell((row, col), cell)?,
            }
        }
    }
    if starts.is_empty() && exits.is_empty() && options.wants_default_ends() {
        starts.push(Pos::new(0, 0));
        exits.push(Pos::new(maze.rows() - 1, maze.cols() - 1));
    }
    maze.set_starts(starts)?;
    maze.set_exits(exits)?;
    Ok(maze.into())
}
