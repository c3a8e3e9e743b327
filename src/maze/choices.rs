//! The rules that are a choice among a few names.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, by_name};

/// Declares an enum whose variants are written as these names. The first is the default.
macro_rules! choice {
    ($(#[$about:meta])* $what:literal $type:ident { $($(#[$doc:meta])* $variant:ident = $name:literal,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$doc])* $variant,)+
        }

        impl $type {
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl Default for $type {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }

        impl FromStr for $type {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                by_name($what, Self::ALL, Self::name, text)
            }
        }
    };
}

choice! {
    /// Which cells are one step apart.
    ///
    /// ```
    /// let mut maze: mazeway::Maze = "S##\n##E".parse()?;
    /// maze.rules_mut().movement = mazeway::Movement::Knight;
    /// assert_eq!(maze.solve()?.route().unwrap().steps(), 1);
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    "movement" Movement {
        /// Four moves, or eight with [`Rules::diagonal`](super::Rules::diagonal).
        Square = "square",
        /// Six moves. Odd rows sit half a cell to the right.
        Hex = "hex",
        /// A knight's leaps.
        Knight = "knight",
        /// The leaps of [`Maze::set_offsets`](super::Maze::set_offsets).
        Offsets = "offsets",
    }
}

choice! {
    /// Which edges lead round to the opposite one.
    ///
    /// ```
    /// assert_eq!("both".parse(), Ok(mazeway::Wrap::Both));
    /// ```
    "way to wrap" Wrap {
        /// No edge does.
        None = "none",
        /// The left and right edges.
        Horizontal = "horizontal",
        /// The top and bottom edges.
        Vertical = "vertical",
        /// All four.
        Both = "both",
    }
}

choice! {
    /// What a route is to have least of.
    ///
    /// ```
    /// assert_eq!("pushes".parse(), Ok(mazeway::Minimise::Pushes));
    /// ```
    "thing to minimise" Minimise {
        /// The cost of its cells, jumps, waits and turns.
        Cost = "cost",
        /// The moves that the player chooses.
        Moves = "moves",
        /// The pushes of a box.
        Pushes = "pushes",
    }
}

choice! {
    /// Where a route ends.
    ///
    /// ```
    /// let mut maze: mazeway::Maze = "L.S...L".parse()?;
    /// maze.set_exit_rule(mazeway::ExitRule::Start);
    /// assert_eq!(maze.solve()?.route().unwrap().steps(), 12);
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    "kind of exit" ExitRule {
        /// At one of the maze's exits. A level with targets and no exit ends anywhere.
        Marked = "marked",
        /// At any cell of the border that is not a wall.
        Border = "border",
        /// Wherever its levers and targets are done.
        Anywhere = "anywhere",
        /// Where it began.
        Start = "start",
        /// At any cell of the border that is neither a wall nor a start.
        OtherBorder = "other-border",
    }
}
