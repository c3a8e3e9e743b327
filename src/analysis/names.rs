//! The things in a maze, and what a sentence calls them.

use crate::grid::{Direction, Pos};
use crate::maze::{Cell, Maze};

pub(super) fn levers(maze: &Maze) -> impl Iterator<Item = Pos> {
    maze.features().filter(|(_, cell)| cell.is_lever()).map(|(at, _)| at)
}

pub(super) fn doors(maze: &Maze) -> impl Iterator<Item = Pos> {
    maze.features().filter(|(_, cell)| cell.is_door()).map(|(at, _)| at)
}

pub(super) fn door_name(maze: &Maze, at: Pos) -> Option<&str> {
    maze.feature(at).filter(|cell| cell.is_door())?.name()
}

pub(super) fn keys_for(maze: &Maze, door: Pos) -> Vec<Pos> {
    let wanted = door_name(maze, door);
    let fits = |cell: &Cell| matches!(cell, Cell::Key(name) if wanted == Some(name));
    maze.pieces().filter(|(_, cell)| fits(cell)).map(|(at, _)| at).collect()
}

/// Reads as "door A at (0,2)".
pub(super) fn door_at(maze: &Maze, at: Pos) -> String {
    format!("door {} at {at}", Cell::door_label(door_name(maze, at).unwrap_or_default()))
}

pub(super) fn lever_number(maze: &Maze, at: Pos) -> Option<u32> {
    maze.pieces_at(at).iter().find_map(|piece| match piece {
        Cell::NumberedLever(number) => Some(*number),
        _ => None,
    })
}

pub(super) fn lever_at(maze: &Maze, at: Pos) -> String {
    match lever_number(maze, at) {
        Some(number) => format!("lever {number} at {at}"),
        None if maze.rules().collect_keys && maze.feature(at).is_some_and(Cell::is_key) => {
            format!("the key at {at}")
        }
        None => format!("the lever at {at}"),
    }
}

/// Reads as "can be entered only by moving left".
pub(super) fn one_way_rule(arrow: Direction) -> String {
    format!("can be entered only by moving {}", ["right", "down", "left", "up"][arrow as usize])
}
