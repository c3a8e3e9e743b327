//! How a maze lay in its file, so that an answer can be drawn back into it.

use crate::maze::Maze;

#[derive(Clone, Debug)]
pub(crate) enum Layout {
    /// One symbol a cell.
    Grid,
}

/// A maze as it was read: the maze, how it lay in its file, and what the reader inferred.
#[derive(Clone, Debug)]
pub struct Document {
    pub(crate) maze: Maze,
    pub(crate) layout: Layout,
    pub(crate) notes: Vec<String>,
}

impl Document {
    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// What the reader skipped, inferred or doubts, a sentence each. Show them to the user.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
