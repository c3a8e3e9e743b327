//! A check in one line.

use std::fmt;

use super::phrases;
use super::text::itinerary;
use crate::analysis::Check;
use crate::error::printable;
use crate::grid::Pos;
use crate::layout::Floors;
use crate::maze::{Cell, Maze, Route};

/// A check's line names this many unreachable things at the most.
const MAX_NAMED: usize = 8;

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let maze = &self.maze;
        match (self.solution().reason(), self.softlock()) {
            (Some(reason), _) => {
                write!(f, "no route: {reason}{}", phrases::floor_of_reason(maze, reason))?
            }
            (None, Some(walk)) => write!(f, "soft-lock {}", stuck(maze, walk))?,
            (None, None) => match self.cost() {
                Some(cost) => {
                    write!(f, "sound: the best route costs {cost}{}", phrases::unit(maze))?
                }
                None => write!(f, "sound: it can be won, but the best order is out of reach")?,
            },
        }
        if !self.is_softlock_shortest() {
            f.write_str("; there may be a shorter one")?;
        }
        let missed = self.unreachable();
        let mut names: Vec<_> = missed.iter().take(MAX_NAMED).map(|&at| prize(maze, at)).collect();
        names.extend(
            (missed.len() > MAX_NAMED).then(|| format!("{} more", missed.len() - MAX_NAMED)),
        );
        if !names.is_empty() {
            write!(f, "; never reached: {}", printable(&names.join(", ")))?;
        }
        Ok(())
    }
}

fn stuck(maze: &Maze, walk: &Route) -> String {
    match walk.steps() {
        0 => format!(
            "from the outset: the start at {} cannot win",
            Floors::of(maze).place(walk.start())
        ),
        _ => format!("after {}", itinerary(maze, walk, "stuck at")),
    }
}

fn prize(maze: &Maze, at: Pos) -> String {
    let place = Floors::of(maze).place(at);
    match maze.pieces_at(at) {
        [.., Cell::Key(name)] => format!("key {name} {place}"),
        pieces if pieces.iter().any(Cell::is_lever) => format!("lever {place}"),
        _ => format!("exit {place}"),
    }
}
