//! The ends of a grid that has no marks.

use super::named::NamedEnd;
use crate::error::Error;
use crate::grid::Pos;
use crate::layout::{DoubtKind, Notes, Place};
use crate::maze::Maze;
use crate::read::ReadOptions;
use crate::read::end_names::End;
use crate::read::openings::openings;
use crate::words::{Message, mention, message};

pub(super) fn corners(maze: &Maze) -> [Pos; 2] {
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
    let by_rule = options.is_on("corner-to-corner");
    if !by_rule && !options.wants_default_ends() {
        return Ok(None);
    }
    let openings = if by_rule || !maze.is_solid(first) && !maze.is_solid(last) {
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
    Ok((options.wants_default_ends() && !by_rule).then_some(note))
}

/// Gives a grid the ends that are named beside it, and infers what is left.
pub(super) fn settle(
    maze: &mut Maze,
    matrix: bool,
    named: &[NamedEnd],
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<(), Error> {
    let is_marked = [!maze.starts().is_empty(), !maze.exits().is_empty()];
    let inferred = infer(maze, matrix, options)?;
    for end in named {
        end.put(maze, is_marked[end.end as usize], notes)?;
    }
    match (inferred, named) {
        (Some(note), []) => notes.inference(note),
        (Some(_), [only]) => {
            let other = if only.end == End::Start { maze.exits() } else { maze.starts() };
            if let Some(&at) = other.first() {
                let role = only.end.other().meaning();
                let doubt = format!("only one end is named, so the {role} was taken to be at {at}");
                notes.doubt(DoubtKind::Ends, Place::Cell(at), doubt);
            }
        }
        _ => {}
    }
    Ok(())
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
