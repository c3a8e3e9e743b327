//! A maze as square tiles of one colour each, for pictures and the terminal.

use crate::grid::Pos;
use crate::maze::Maze;

/// A tile for each cell, or doubled: with tiles for the walls between the cells and round them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tiling {
    is_doubled: bool,
}

impl Tiling {
    pub(crate) const PLAIN: Self = Self { is_doubled: false };

    /// The tiling that shows every wall of this maze.
    pub(crate) fn of(maze: &Maze) -> Self {
        Self { is_doubled: maze.fences().is_some() }
    }

    pub(crate) fn is_doubled(self) -> bool {
        self.is_doubled
    }

    /// Tiles from one cell to the next.
    pub(crate) fn pitch(self) -> usize {
        1 + usize::from(self.is_doubled)
    }

    /// The row or column of tiles in which this one of cells lies. For the number of rows or
    /// columns of cells, that is the number of tiles.
    pub(crate) fn line(self, of_cells: usize) -> usize {
        of_cells * self.pitch() + usize::from(self.is_doubled)
    }

    /// The cells on either side of a tile that is a gap between them, or twice the cell that the
    /// tile is. `None` for a post or a wall between cells.
    #[inline]
    pub(crate) fn cells(self, maze: &Maze, tile: Pos) -> Option<[Pos; 2]> {
        if !self.is_doubled {
            return Some([tile; 2]);
        }
        let before = Pos::new(tile.row.checked_sub(1)? / 2, tile.col.checked_sub(1)? / 2);
        let after = Pos::new(tile.row / 2, tile.col / 2);
        let is_post = tile.row.is_multiple_of(2) && tile.col.is_multiple_of(2);
        let is_open = !is_post
            && maze.is_floor(after)
            && !maze.has_wall_between(before, after)
            && maze.floor_of(before) == maze.floor_of(after);
        is_open.then_some([before, after])
    }
}
