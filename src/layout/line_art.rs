//! A maze drawn with lines of text, and where its cells lie in them.

use crate::grid::{Direction, Pos};
use crate::maze::Maze;

/// Stands in the second column of a wide character.
pub(crate) const WIDE: char = '\0';

#[derive(Clone, Debug)]
pub(crate) struct LineArt {
    /// One character for each column of a terminal, labels included.
    pub lines: Vec<String>,
    pub frame: Frame,
    /// Its walls look like the lines that a route is usually drawn in.
    pub is_boxed: bool,
}

/// A lattice laid on lines of text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    /// The top left post.
    pub corner: Pos,
    /// Lines and columns from one post to the next.
    pub pitch: (usize, usize),
    pub rows: usize,
    pub cols: usize,
}

impl Frame {
    /// The post at the top left of a cell.
    pub(crate) fn post(&self, at: Pos) -> Pos {
        Pos::new(self.corner.row + at.row * self.pitch.0, self.corner.col + at.col * self.pitch.1)
    }

    pub(crate) fn middle(&self, at: Pos) -> Pos {
        let post = self.post(at);
        Pos::new(post.row + (self.pitch.0 / 2).max(1), post.col + self.pitch.1 / 2)
    }
}

impl LineArt {
    /// Draws a maze in `+---+`, with room in each cell for a symbol of up to `width` characters.
    pub(crate) fn of<'a>(maze: &Maze, width: usize, symbol: impl Fn(Pos) -> &'a str) -> Self {
        let (rows, cols, inner) = (maze.rows(), maze.cols(), width + 2);
        let is_walled = |at: Pos, way| {
            let next = at.moved(way, 1);
            !maze.contains(next) || maze.has_wall_between(at, next)
        };
        let (wall, gap) = ("-".repeat(inner) + "+", " ".repeat(inner) + "+");
        let mut lines = vec![format!("+{}", wall.repeat(cols))];
        for row in 0..rows {
            let (mut cells, mut below) = (String::from("|"), String::from("+"));
            for at in (0..cols).map(|col| Pos::new(row, col)) {
                let symbol = Some(symbol(at)).filter(|&symbol| symbol != ".").unwrap_or(" ");
                cells.extend([" ", symbol]);
                cells.extend(std::iter::repeat_n(' ', width + 1 - symbol.chars().count()));
                cells.push(if is_walled(at, Direction::East) { '|' } else { ' ' });
                below += if is_walled(at, Direction::South) { &wall } else { &gap };
            }
            lines.extend([cells, below]);
        }
        let frame = Frame { corner: Pos::new(0, 0), pitch: (2, inner + 1), rows, cols };
        Self { lines, frame, is_boxed: false }
    }
}
