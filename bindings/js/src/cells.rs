//! A maze's cells as arrays: a code for each, the meaning of each code, and the walls between cells.

use mazeway::{Cell, Maze, Pos};

use crate::level::Level;
use crate::reply::{give, give_all, give_each};
use crate::{Result, held, host};

/// The bit for a wall on a cell's east side, and on its south side, with the step across it.
const SIDES: [(u8, usize, usize); 2] = [(1, 0, 1), (2, 1, 0)];

/// Every cell, in reading order.
pub fn places(maze: &Maze) -> impl ExactSizeIterator<Item = Pos> + use<> {
    let cols = maze.cols();
    (0..maze.rows() * cols).map(move |index| place(cols, index))
}

pub fn place(cols: usize, index: usize) -> Pos {
    Pos::new(index / cols, index % cols)
}

pub fn index(maze: &Maze, at: Pos) -> i32 {
    (at.row * maze.cols() + at.col) as i32
}

/// One item for each of these, unless memory is short.
pub fn collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut list = host::room_for(items.len())?;
    list.extend(items);
    Ok(list)
}

pub fn to_cells() -> Result<()> {
    held::with(|level: &mut Level| {
        let maze = level.maze();
        let mut meanings = vec![Cell::Floor, Cell::Wall];
        let mut known = std::collections::HashMap::new();
        let codes = collect(places(maze).map(|at| match maze.cell(at) {
            Some(Cell::Floor) => 0,
            Some(Cell::Wall) | None => 1,
            Some(cell) => *known.entry(cell).or_insert_with_key(|cell| {
                meanings.push(cell.clone());
                meanings.len() as i32 - 1
            }),
        }))?;
        let fences: Vec<u8> = collect(places(maze).map(|at| {
            let is_walled = |&&(_, down, right): &&(u8, usize, usize)| {
                maze.has_wall_between(at, Pos::new(at.row + down, at.col + right))
            };
            SIDES.iter().filter(is_walled).map(|side| side.0).sum()
        }))?;
        give_each(meanings, |cell| give(cell.to_string()));
        give_all!(&codes, fences.iter().any(|&sides| sides != 0).then_some(&fences));
        Ok(())
    })
}

/// Takes what [`to_cells`] gives, after the size. The host has seen that each code has a meaning.
pub fn take() -> Result<Maze> {
    let (cols, rows) = (host::whole(), host::whole());
    let meanings = host::list(|| Ok(host::text()?.parse()?)).collect::<Result<Vec<Cell>>>()?;
    let (codes, fences) = (host::array::<i32>()?, host::array::<u8>()?);
    let cells = codes.iter().map(|&code| &meanings[code as usize]);
    let walls = collect(cells.clone().map(|cell| u8::from(matches!(cell, Cell::Wall))))?;
    let mut maze = Maze::from_wall_bytes(rows, cols, &walls)?;
    for (at, cell) in places(&maze).zip(cells) {
        if !matches!(cell, Cell::Floor | Cell::Wall) {
            maze.set_cell(at, cell.clone())?;
        }
    }
    for (at, sides) in places(&maze).zip(fences) {
        for (_, down, right) in SIDES.iter().filter(|side| sides & side.0 != 0) {
            maze.set_wall_between(at, Pos::new(at.row + down, at.col + right), true)?;
        }
    }
    Ok(maze)
}
