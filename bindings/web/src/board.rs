//! A maze to and from the form in which the page edits it.

use std::collections::HashMap;

use mazeway::{Cell, Direction, Maze, Pos};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::rules::{self, Rules};
use crate::wording::Failure;
use crate::{Result, indices};

/// The page draws from bitmaps of the whole maze, and browsers refuse much larger ones.
const MAX_SIDE: usize = 4097;
/// The bit for a wall on a cell's east side, and on its south side, with the step across it.
const SIDES: [(u8, usize, usize); 2] = [(1, 0, 1), (2, 1, 0)];

#[wasm_bindgen(getter_with_clone)]
pub struct Board {
    /// JSON for everything but the two arrays.
    pub outline: String,
    pub cells: Vec<u32>,
    pub fences: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Outline {
    rows: usize,
    cols: usize,
    contents: Vec<Content>,
    starts: Vec<usize>,
    exits: Vec<usize>,
    rules: Rules,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
enum Content {
    Floor,
    Wall,
    Cost(u16),
    Lever,
    NumberedLever(u32),
    Key(String),
    Door(String),
    Portal(String),
    OneWay(Way),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Way {
    Up,
    Down,
    Left,
    Right,
}

pub fn check_size(rows: usize, cols: usize) -> Result<()> {
    if rows.max(cols) <= MAX_SIDE {
        return Ok(());
    }
    Err(Failure(format!(
        "a maze of {rows}×{cols} is past the playground's limit of {MAX_SIDE} a side\n\
         help: the mazeway command takes larger ones"
    )))
}

impl Board {
    pub fn of(maze: &Maze) -> Result<Self> {
        let (rows, cols) = (maze.rows(), maze.cols());
        check_size(rows, cols)?;
        let places = || (0..rows).flat_map(|row| (0..cols).map(move |col| Pos::new(row, col)));

        let mut contents = vec![Content::Floor, Content::Wall];
        let mut codes = HashMap::new();
        let mut code_of = |at: Pos| match maze.cell(at) {
            Some(Cell::Floor) => Ok(0),
            Some(Cell::Wall) | None => Ok(1),
            Some(cell) => {
                if !codes.contains_key(&cell) {
                    codes.insert(cell.clone(), contents.len() as u32);
                    contents.push(Content::of(cell.clone(), at)?);
                }
                Ok(codes[&cell])
            }
        };
        let cells = places().map(&mut code_of).collect::<Result<_>>()?;

        let sides_of = |at: Pos| {
            let walled = SIDES.iter().filter(|(_, down, right)| {
                maze.has_wall_between(at, (at.row + down, at.col + right))
            });
            walled.map(|(bit, ..)| bit).sum()
        };
        let mut fences: Vec<u8> = places().map(sides_of).collect();
        if fences.iter().all(|&sides| sides == 0) {
            fences.clear();
        }

        let outline = Outline {
            rows,
            cols,
            contents,
            starts: indices(maze, maze.starts().iter().copied()),
            exits: indices(maze, maze.exits().iter().copied()),
            rules: rules::of(maze)?,
        };
        Ok(Self { outline: serde_json::to_string(&outline)?, cells, fences })
    }

    pub fn to_maze(&self) -> Result<Maze> {
        let Outline { rows, cols, contents, starts, exits, rules } =
            serde_json::from_str(&self.outline)?;
        let place = |index: usize| Pos::new(index / cols, index % cols);
        let mut maze = Maze::from_walls(rows, cols, |at| self.cells[at.row * cols + at.col] == 1)?;
        for (index, &code) in self.cells.iter().enumerate().filter(|&(_, &code)| code > 1) {
            maze.set_cell(place(index), contents[code as usize].clone().into())?;
        }
        for (index, sides) in self.fences.iter().enumerate() {
            let at = place(index);
            for (_, down, right) in SIDES.iter().filter(|(bit, ..)| sides & bit != 0) {
                maze.set_wall_between(at, (at.row + down, at.col + right), true)?;
            }
        }
        maze.set_starts(starts.into_iter().map(place))?;
        maze.set_exits(exits.into_iter().map(place))?;
        rules::apply(&rules, &mut maze)?;
        Ok(maze)
    }
}

impl From<Content> for Cell {
    fn from(content: Content) -> Self {
        match content {
            Content::Floor => Self::Floor,
            Content::Wall => Self::Wall,
            Content::Cost(cost) => Self::Cost(cost),
            Content::Lever => Self::Lever,
            Content::NumberedLever(number) => Self::NumberedLever(number),
            Content::Key(name) => Self::Key(name),
            Content::Door(name) => Self::Door(name),
            Content::Portal(name) => Self::Portal(name),
            Content::OneWay(Way::Up) => Self::OneWay(Direction::North),
            Content::OneWay(Way::Down) => Self::OneWay(Direction::South),
            Content::OneWay(Way::Left) => Self::OneWay(Direction::West),
            Content::OneWay(Way::Right) => Self::OneWay(Direction::East),
        }
    }
}

impl Content {
    fn of(cell: Cell, at: Pos) -> Result<Self> {
        Ok(match cell {
            Cell::Floor => Self::Floor,
            Cell::Wall => Self::Wall,
            Cell::Cost(cost @ 1..) => Self::Cost(cost),
            Cell::Lever => Self::Lever,
            Cell::NumberedLever(number) => Self::NumberedLever(number),
            Cell::Key(name) => Self::Key(name),
            Cell::Door(name) => Self::Door(name),
            Cell::Portal(name) => Self::Portal(name),
            Cell::OneWay(Direction::North) => Self::OneWay(Way::Up),
            Cell::OneWay(Direction::South) => Self::OneWay(Way::Down),
            Cell::OneWay(Direction::West) => Self::OneWay(Way::Left),
            Cell::OneWay(Direction::East) => Self::OneWay(Way::Right),
            _ => {
                return Err(Failure::beyond_the_page(&format!(
                    "the cell at {at}: it knows only walls, costs from 1, levers, keys, doors, \
                     portals and one-way cells"
                )));
            }
        })
    }
}
