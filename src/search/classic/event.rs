//! What a textbook search tells its observer.

use crate::grid::Pos;
use crate::maze::Cost;

/// A cell, and which of the layers met so far the player is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Node {
    pub layer: u32,
    // A side has at most 65,536 cells.
    row: u16,
    col: u16,
}

impl Node {
    #[inline]
    pub(crate) fn new(layer: u32, at: Pos) -> Self {
        Self { layer, row: at.row as u16, col: at.col as u16 }
    }

    #[inline]
    pub(crate) fn at(self) -> Pos {
        Pos::new(self.row.into(), self.col.into())
    }
}

/// One thing that a textbook search does. [`Solver::trace`](crate::Solver::trace) reports them.
///
/// ```
/// use mazeway::{Maze, SearchEventKind, Solver};
///
/// let mut given_up = Vec::new();
/// Solver::new(&"ES.".parse::<Maze>()?).trace(|event| {
///     if event.kind() == SearchEventKind::GiveUp {
///         given_up.push(event.at().to_string());
///     }
/// })?;
/// assert_eq!(given_up, ["(0,2)"]);
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchEvent {
    pub(crate) kind: SearchEventKind,
    pub(crate) node: Node,
    pub(crate) other: Option<Node>,
    pub(crate) cost: Cost,
    /// What a priority queue sorts by.
    pub(crate) priority: Cost,
    pub(crate) backward: bool,
}

/// The kinds of [`SearchEvent`].
///
/// ```
/// use mazeway::{Maze, SearchEventKind::*, Solver};
///
/// let mut kinds = Vec::new();
/// Solver::new(&"SE".parse::<Maze>()?).trace(|event| kinds.push(event.kind()))?;
/// assert_eq!(kinds, [Leg, Enter, Enter, Arrive]);
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SearchEventKind {
    /// A search begins afresh, for the lever or the first exit at this cell.
    Leg,
    /// Backtracking enters the cell and puts it on the stack.
    Enter,
    /// Backtracking finds no way on, and takes the cell off the stack.
    GiveUp,
    /// The cell is marked and joins the queue.
    Queue,
    /// A cheaper way is found to a cell that is in the queue.
    Improve,
    /// The cell is taken off the queue.
    Take,
    /// The cell is a dead end, and is filled.
    Fill,
    /// The searches from the two ends touch.
    Meet,
    /// The cell is the leg's target.
    Arrive,
    /// The cell is found to be on the route, by following the way back.
    Retrace,
    /// Nothing is left to try, and the leg's target was not reached.
    Exhausted,
}

impl SearchEvent {
    #[inline]
    pub(super) fn new(kind: SearchEventKind, node: Node, other: Option<Node>) -> Self {
        Self { kind, node, other, cost: Cost::ZERO, priority: Cost::ZERO, backward: false }
    }

    #[inline]
    pub(super) fn priced(self, cost: Cost, priority: Cost) -> Self {
        Self { cost, priority, ..self }
    }

    /// What happens.
    pub fn kind(&self) -> SearchEventKind {
        self.kind
    }

    /// The cell that it happens to.
    pub fn at(&self) -> Pos {
        self.node.at()
    }

    /// The cell from which the search came to this one, where the event is about a move.
    pub fn from(&self) -> Option<Pos> {
        self.other.map(Node::at)
    }

    /// The cost of the way to a cell that joins or leaves a queue, within this leg; otherwise 0.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// Whether it belongs to the half of a bidirectional search that sets out from the target.
    pub fn is_backward(&self) -> bool {
        self.backward
    }
}
