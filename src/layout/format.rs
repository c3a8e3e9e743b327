use std::fmt;
use std::str::FromStr;

use crate::error::{Error, by_name};

/// The kinds of file that hold a maze. They are told apart by content.
///
/// ```
/// assert_eq!("text".parse(), Ok(mazeway::InputFormat::Text));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputFormat {
    /// One symbol a cell: a grid, a matrix or a pasted array.
    Text,
    /// A map of the Moving AI benchmarks.
    MovingAi,
    /// Walls drawn as lines between the cells, with `+--+` or box drawing.
    LineArt,
    /// A PNG, JPEG or other picture.
    Picture,
    /// A map made in Tiled.
    Tiled,
    /// A project made in LDtk, or one of its levels.
    Ldtk,
    /// The YAML of a ROS occupancy map.
    Ros,
    /// A Sokoban level, among the titles and other levels of its file.
    Sokoban,
}

impl InputFormat {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Text,
        Self::MovingAi,
        Self::LineArt,
        Self::Picture,
        Self::Tiled,
        Self::Ldtk,
        Self::Ros,
        Self::Sokoban,
    ];

    /// The name that `--input` takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::MovingAi => "movingai",
            Self::LineArt => "line-art",
            Self::Picture => "picture",
            Self::Tiled => "tiled",
            Self::Ldtk => "ldtk",
            Self::Ros => "ros",
            Self::Sokoban => "sokoban",
        }
    }
}

impl fmt::Display for InputFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for InputFormat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        by_name("input format", Self::ALL, Self::name, text)
    }
}
