//! The ends of a grid that has no marks.

use crate::error::Error;
use crate::grid::Pos;
use crate::maze::Maze;
use crate::read::ReadOptions;
use crate::read::openings::openings;
use crate::words::{Message, mention, message};

fn corners(maze: &Maze) -> [Pos; 2] {
    [Pos::new(0, 0), Pos::new(maze.rows() - 1, maze.cols() - 1)]
}

/// Gives a maze without marks its ends where that can be done, and says what was done.
pub(in crate::read) fn infer(
    maze: &mut Maze,
    matrix: bool,
    options: &ReadOptions,
) -> Result<Option<Message>, Error> {
    if !maze.starts().is_empty() || !maze.exits().is_empty() || options.no_default_ends {
        return Ok(None);
    }
    let [first, last] = corners(maze);
    let by_preset = options.preset.is_some_and(|preset| preset.is_corner_to_corner());
    if !by_preset && !options.wants_default_ends() {
        return Ok(None);
    }
    let openings = if by_preset || !maze.is_solid(first) && !maze.is_solid(last) {
        None
    } else {
        let mut openings = openings(maze, |at, _| !maze.is_solid(at));
        // The border of a single row or column passes each cell twice.
        openings.dedup();
        Some(openings).filter(|openings| openings.len() == 2 || !matrix)
    };
    let (starts, exits, taken) = match openings.map(<[Vec<Pos>; 2]>::try_from) {
        None => (vec![first], vec![last], "the corners"),
        Some(Ok([starts, exits])) => (starts, exits, "the two openings in the border"),
        Some(Err(openings)) => {
            let count = openings.len();
            return Ok(Some(message!(
                "no ends are marked, the corners are not both open, and the border has {count} \
                 openings, not 2: mark S and E, or use {} and {}",
                mention("start"),
                mention("exit")
            )));
        }
    };
    let span = |cells: &[Pos]| match cells {
        [first, .., last] => format!("{first} to {last}"),
        _ => cells[0].to_string(),
    };
    let (start, exit) = (span(&starts), span(&exits));
    maze.set_starts(starts)?;
    maze.set_exits(exits)?;
    let note = message!("no ends are marked, so {taken} were taken: start {start}, exit {exit}");
    Ok(options.wants_default_ends().then_some(note))
}

/// A matrix with a wall in a corner may be one in which 1 is the floor.
pub(super) fn inversion_hint(maze: &Maze) -> Option<Message> {
    let walled = corners(maze).into_iter().find(|&corner| !maze.is_floor(corner))?;
    Some(message!(
        "the corner {walled} is 1, a wall; if 1 is the floor, use {}",
        mention("legend").with("1=floor,0=wall")
    ))
}

impl Maze {
    /// Gives a maze with no ends those that a matrix gets: the top-left and bottom-right corners if
    /// both are open, else the two openings in the border, else the corners all the same.
    ///
    /// ```
    /// let mut maze = mazeway::Maze::new(2, 3)?;
    /// maze.set_default_ends();
    /// assert_eq!(maze.exits(), [mazeway::Pos::new(1, 2)]);
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn set_default_ends(&mut self) {
        infer(self, true, &ReadOptions::default()).expect("the border is in the maze");
    }
}
