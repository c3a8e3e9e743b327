use std::fmt;
use std::str::FromStr;

use crate::error::{Error, by_name};
use crate::grid::Pos;
use crate::layout::{Legend, Preset};
use crate::maze::{Corners, DiagonalCost, Maze};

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
}

impl InputFormat {
    /// Every format.
    pub const ALL: &[Self] =
        &[Self::Text, Self::MovingAi, Self::LineArt, Self::Picture, Self::Tiled];

    /// The name that `--input` takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::MovingAi => "movingai",
            Self::LineArt => "line-art",
            Self::Picture => "picture",
            Self::Tiled => "tiled",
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

/// How to read a maze. What is set here overrides what the file says of itself.
///
/// ```
/// use mazeway::{Document, ReadOptions};
///
/// let mut options = ReadOptions::default();
/// options.diagonal = Some(true);
/// let document = Document::read(b"S.\n.E", &options)?;
/// assert_eq!(document.maze().solve()?.route().unwrap().steps(), 1);
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The kind of file, where its content would mislead.
    pub input: Option<InputFormat>,
    /// Meanings for single symbols.
    pub legend: Legend,
    /// A judge's legend and rules. The other options override it.
    pub preset: Option<Preset>,
    /// How many lines at the top of the text to pass over.
    pub skip_lines: usize,
    /// Each character is a cell, and nothing is trimmed.
    pub exact: bool,
    /// Unless empty, these replace the marked starts.
    pub starts: Vec<Pos>,
    /// Unless empty, these replace the marked exits.
    pub exits: Vec<Pos>,
    /// Leaves a maze that has no marks without ends, where they would be inferred.
    pub no_default_ends: bool,
    /// Overrides [`Rules::diagonal`](crate::Rules::diagonal).
    pub diagonal: Option<bool>,
    /// Overrides [`Rules::diagonal_cost`](crate::Rules::diagonal_cost).
    pub diagonal_cost: Option<DiagonalCost>,
    /// Overrides [`Rules::corners`](crate::Rules::corners).
    pub corners: Option<Corners>,
    /// Overrides [`Rules::spend_keys`](crate::Rules::spend_keys).
    pub spend_keys: Option<bool>,
    /// Overrides [`Rules::breaks`](crate::Rules::breaks).
    pub breaks: Option<u32>,
    /// Starts in a picture, as `[x, y]`. Unless empty, these replace the marked starts.
    pub start_px: Vec<[u32; 2]>,
    /// Exits in a picture, as `[x, y]`. Unless empty, these replace the marked exits.
    pub exit_px: Vec<[u32; 2]>,
    /// A picture's pixels are dark below this brightness, in place of the one that is detected.
    pub threshold: Option<u8>,
    /// Swaps the shades that are detected as a picture's walls and floor.
    pub invert: bool,
    /// The layers of a Tiled map, or groups of them, whose tiles and rectangles are walls.
    pub wall_layers: Vec<String>,
    /// The tiles of a Tiled map that are floor, by their numbers in the file. 0 is no tile.
    pub floor_tiles: Vec<u32>,
    /// The tiles of a Tiled map that are walls, by their numbers in the file. 0 is no tile.
    pub wall_tiles: Vec<u32>,
    pub(crate) strict: bool,
}

impl ReadOptions {
    /// Writes the preset out as the legend and rules that it stands for.
    pub(super) fn with_preset_spelled_out(mut self) -> Self {
        if let Some(preset) = self.preset {
            let (mut legend, rules) = (preset.legend(), preset.rules());
            legend.extend(&self.legend);
            self.legend = legend;
            self.diagonal.get_or_insert(rules.diagonal);
            self.diagonal_cost.get_or_insert(rules.diagonal_cost);
            self.corners.get_or_insert(rules.corners);
            self.spend_keys.get_or_insert(rules.spend_keys);
            self.breaks.get_or_insert(rules.breaks);
        }
        self
    }

    /// Takes from a file's header line whatever these options leave open.
    pub(super) fn fall_back_on(&mut self, mut header: Self) {
        header.legend.extend(&self.legend);
        self.legend = header.legend;
        self.input = self.input.or(header.input);
        self.preset = self.preset.or(header.preset);
        self.exact |= header.exact;
        self.no_default_ends |= header.no_default_ends;
        if self.starts.is_empty() {
            self.starts = header.starts;
        }
        if self.exits.is_empty() {
            self.exits = header.exits;
        }
        self.diagonal = self.diagonal.or(header.diagonal);
        self.diagonal_cost = self.diagonal_cost.or(header.diagonal_cost);
        self.corners = self.corners.or(header.corners);
        self.spend_keys = self.spend_keys.or(header.spend_keys);
        self.breaks = self.breaks.or(header.breaks);
    }

    /// Refuses the options that only another format has a use for.
    pub(super) fn check_suits(&self, format: InputFormat) -> Result<(), Error> {
        let given = [
            (!self.start_px.is_empty(), "--start-px", InputFormat::Picture),
            (!self.exit_px.is_empty(), "--exit-px", InputFormat::Picture),
            (self.threshold.is_some(), "--threshold", InputFormat::Picture),
            (self.invert, "--invert", InputFormat::Picture),
            (!self.wall_layers.is_empty(), "--wall-layer", InputFormat::Tiled),
            (!self.floor_tiles.is_empty(), "--floor-tiles", InputFormat::Tiled),
            (!self.wall_tiles.is_empty(), "--wall-tiles", InputFormat::Tiled),
        ];
        match given.into_iter().find(|&(is_given, _, own)| is_given && own != format) {
            Some((_, flag, own)) => Err(Error::usage(format!(
                "{flag} is for the {own} format, and this file is {format}"
            ))),
            None => Ok(()),
        }
    }

    /// Whether a reader that finds no marks should infer the ends.
    pub(crate) fn wants_default_ends(&self) -> bool {
        self.starts.is_empty() && self.exits.is_empty() && !self.no_default_ends
    }

    /// Puts the ends and rules that are set here in place of a maze's own, as reading does last.
    ///
    /// ```
    /// let (mut options, mut maze) = (mazeway::ReadOptions::default(), "S#E".parse()?);
    /// options.breaks = Some(1);
    /// options.apply(&mut maze)?;
    /// assert!(maze.solve()?.is_solved());
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn apply(&self, maze: &mut Maze) -> Result<(), Error> {
        if !self.starts.is_empty() {
            maze.set_starts(self.starts.iter().copied())?;
        }
        if !self.exits.is_empty() {
            maze.set_exits(self.exits.iter().copied())?;
        }
        let rules = maze.rules_mut();
        rules.diagonal = self.diagonal.unwrap_or(rules.diagonal);
        rules.diagonal_cost = self.diagonal_cost.unwrap_or(rules.diagonal_cost);
        rules.corners = self.corners.unwrap_or(rules.corners);
        rules.spend_keys = self.spend_keys.unwrap_or(rules.spend_keys);
        rules.breaks = self.breaks.unwrap_or(rules.breaks);
        Ok(())
    }
}
