use crate::grid::Direction;

/// What a cell holds. Starts and exits are not cells: they may lie on any of these.
///
/// ```
/// use mazeway::{Cell, Maze};
///
/// let maze: Maze = "Sa#AE".parse()?;
/// assert_eq!(maze.cell((0, 2)), Some(Cell::Wall));
/// assert_eq!(maze.cell((0, 3)), Some(Cell::Door("a".into())));
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// Cannot be entered, unless the rules allow breaking it.
    Wall,
    /// Costs 1 to enter, as does every cell but [`Cell::Cost`].
    Floor,
    /// Floor that costs this much to enter. A cost of 1 reads back as [`Cell::Floor`].
    Cost(u16),
    /// Must be visited before an exit counts.
    Lever,
    /// A lever that counts only once every lever with a lower number has.
    NumberedLever(u32),
    /// Opens the doors of this name.
    Key(String),
    /// Needs a key of this name.
    Door(String),
    /// One end of the portal of this name.
    Portal(String),
    /// Can be entered only by a straight move in this direction.
    OneWay(Direction),
}

impl Cell {
    pub(crate) fn is_lever(&self) -> bool {
        matches!(self, Self::Lever | Self::NumberedLever(_))
    }

    pub(crate) fn is_solid(&self) -> bool {
        matches!(self, Self::Wall | Self::Door(_))
    }

    /// A door's name as people see it: in maze text, the door of key `a` is `A`.
    pub(crate) fn door_label(name: &str) -> String {
        if name.len() == 1 { name.to_ascii_uppercase() } else { name.to_owned() }
    }
}
