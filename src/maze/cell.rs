use crate::error::Error;
use crate::grid::{Direction, Pos};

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
    /// A step into it forces another the same way.
    Ice,
    /// Entering it forces a step in this direction.
    Conveyor(Direction),
    /// One of any number of ends of this name, from which a player may jump to any other.
    Hub(String),
    /// Entering it forces a jump to the landing of this name.
    Warp(String),
    /// Where the warps of this name lead.
    Landing(String),
    /// Each entry flips the gates of this name.
    Switch(String),
    /// A gate that starts shut.
    Gate(String),
    /// A gate that starts open.
    OpenGate(String),
    /// Where a box stands at the start. A step into a box pushes it.
    Box,
    /// Needs a box on it before the level is won.
    Target,
    /// Flips the gates of this name while a box is on it.
    Plate(String),
    /// Burns at the start, and spreads a step each tick.
    Fire,
    /// Harms at the ticks for which this, repeated without end, is true.
    Timed(Vec<bool>),
    /// Where a guard starts, who walks in this direction and turns back at walls.
    Patrol(Direction),
    /// In a maze that has any, floors are changed only from stairs to stairs.
    Stairs,
    /// Several of these at once, of which at most one has a name. They read back in a fixed order.
    Joined(Vec<Cell>),
}

impl Cell {
    /// The cells that this one joins, or else itself.
    ///
    /// ```
    /// use mazeway::Cell;
    ///
    /// assert!(Cell::Joined(vec![Cell::Box, Cell::Target]).parts().contains(&Cell::Target));
    /// assert_eq!(Cell::Ice.parts(), [Cell::Ice]);
    /// ```
    #[inline]
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Joined(parts) => parts,
            _ => std::slice::from_ref(self),
        }
    }

    /// The name of the key, door, portal, hub, warp, landing, switch, gate or plate.
    pub(crate) fn name(&self) -> Option<&str> {
        match self {
            Self::Key(name)
            | Self::Door(name)
            | Self::Portal(name)
            | Self::Hub(name)
            | Self::Warp(name)
            | Self::Landing(name)
            | Self::Switch(name)
            | Self::Gate(name)
            | Self::OpenGate(name)
            | Self::Plate(name) => Some(name),
            Self::Joined(parts) => parts.iter().find_map(Self::name),
            _ => None,
        }
    }

    /// What a sentence calls it.
    pub(crate) fn noun(&self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Floor | Self::Cost(_) | Self::Joined(_) => "cell",
            Self::Lever | Self::NumberedLever(_) => "lever",
            Self::Key(_) => "key",
            Self::Door(_) => "door",
            Self::Portal(_) => "portal",
            Self::OneWay(_) => "one-way cell",
            Self::Ice => "ice",
            Self::Conveyor(_) => "conveyor",
            Self::Hub(_) => "hub",
            Self::Warp(_) => "warp",
            Self::Landing(_) => "landing",
            Self::Switch(_) => "switch",
            Self::Gate(_) | Self::OpenGate(_) => "gate",
            Self::Box => "box",
            Self::Target => "target",
            Self::Plate(_) => "plate",
            Self::Fire => "fire",
            Self::Timed(_) => "timed cell",
            Self::Patrol(_) => "guard",
            Self::Stairs => "stairs",
        }
    }

    pub(crate) fn is_lever(&self) -> bool {
        self.parts().iter().any(|part| matches!(part, Self::Lever | Self::NumberedLever(_)))
    }

    pub(crate) fn is_key(&self) -> bool {
        matches!(self.parts(), [.., Self::Key(_)])
    }

    pub(crate) fn is_door(&self) -> bool {
        matches!(self.parts(), [.., Self::Door(_)])
    }

    pub(crate) fn is_gate(&self) -> bool {
        matches!(self.parts(), [.., Self::Gate(_) | Self::OpenGate(_)])
    }

    /// The direction of a one-way cell.
    #[inline]
    pub(crate) fn arrow(&self) -> Option<Direction> {
        self.parts().iter().find_map(|part| match part {
            Self::OneWay(arrow) => Some(*arrow),
            _ => None,
        })
    }

    /// Whether a diagonal step counts it as a corner, open or not.
    pub(crate) fn is_corner(&self) -> bool {
        self.is_door() || self.is_gate()
    }

    /// What it costs to enter.
    pub(crate) fn cost(&self) -> u16 {
        match self.parts() {
            [Self::Cost(cost), ..] => *cost,
            _ => 1,
        }
    }

    /// A door's name as people see it: in maze text, the door of key `a` is `A`.
    pub(crate) fn door_label(name: &str) -> String {
        if name.len() == 1 { name.to_ascii_uppercase() } else { name.to_owned() }
    }

    /// Where a part stands among joined ones, and what it is called. A cell has one part of each rank.
    fn rank(&self) -> (u8, &'static str) {
        match self {
            Self::Wall | Self::Floor | Self::Cost(_) | Self::Joined(_) => (0, "costs"),
            Self::Box => (1, "boxes"),
            Self::Target => (2, "targets"),
            Self::Lever | Self::NumberedLever(_) => (3, "levers"),
            Self::OneWay(_) => (4, "one-way directions"),
            Self::Ice => (5, "kinds of ice"),
            Self::Conveyor(_) => (6, "conveyors"),
            Self::Stairs => (7, "stairs"),
            Self::Fire => (8, "fires"),
            Self::Timed(_) => (9, "timings"),
            Self::Patrol(_) => (10, "guards"),
            _ => (11, "things with a name"),
        }
    }

    /// The one form of this cell that a maze keeps; or what is wrong with it, to follow "the cell".
    pub(crate) fn normalised(self) -> Result<Self, String> {
        match self {
            Self::OneWay(way) | Self::Conveyor(way) | Self::Patrol(way) if way.is_diagonal() => {
                Err("points along a diagonal, and may point only up, down, left or right".into())
            }
            Self::Timed(digits) if digits.is_empty() => Err("is timed by no digits".into()),
            Self::Cost(1) => Ok(Self::Floor),
            Self::Joined(given) => {
                let mut parts = Vec::new();
                for part in given {
                    parts.extend_from_slice(part.normalised()?.parts());
                }
                parts.retain(|part| *part != Self::Floor);
                parts.sort_by_key(Self::rank);
                parts.dedup();
                if parts.len() > 1 && parts.contains(&Self::Wall) {
                    return Err("is a wall, which can hold nothing but a start or an exit".into());
                } else if let Some(pair) =
                    parts.windows(2).find(|pair| pair[0].rank() == pair[1].rank())
                {
                    return Err(format!("has two {}", pair[0].rank().1));
                }
                Ok(if parts.len() > 1 {
                    Self::Joined(parts)
                } else {
                    parts.pop().unwrap_or(Self::Floor)
                })
            }
            cell => Ok(cell),
        }
    }

    pub(super) fn normalised_at(self, at: Pos) -> Result<Self, Error> {
        self.normalised().map_err(|fault| Error::usage(format!("the cell at {at} {fault}")))
    }
}
