use crate::error::Error;
use crate::grid::Pos;
use crate::layout::{Fields, InputFormat, Legend, Preset};
use crate::lean::IS_LEAN;
use crate::maze::{Corners, DiagonalCost, Maze};
use crate::settings::{Given, Questions, Role, Setting, Value, stated_rules};
use crate::words::{mention, message};

/// How to read a maze. What is set here overrides what the file says of itself.
/// [`set`](Self::set) reaches every setting, those without a field too.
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
    /// A judge's input, legend and rules. The other options override it.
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
    /// Takes each pixel of a picture for a cell and cleans nothing, for floor plans and maps.
    pub literal: bool,
    /// The dark line in a picture is the way, and not the wall.
    pub follow_line: bool,
    /// The page of a PDF to read, counted from 1, in place of the first.
    pub page: Option<u32>,
    /// The layers of a Tiled map, or groups of them, whose tiles and rectangles are walls.
    pub wall_layers: Vec<String>,
    /// The tiles of a Tiled map that are floor, by their numbers in the file. 0 is no tile.
    pub floor_tiles: Vec<u32>,
    /// The tiles of a Tiled map that are walls, by their numbers in the file. 0 is no tile.
    pub wall_tiles: Vec<u32>,
    /// The settings that have no field.
    pub(super) others: Given,
}

impl ReadOptions {
    /// Sets a rule or a way of reading as the command's flag of this name does, from the same text.
    /// A flag that takes no value takes `true` or `false`, and one that may be repeated adds to
    /// what is set.
    ///
    /// ```
    /// let mut options = mazeway::ReadOptions::default();
    /// options.set("breaks", "1")?.set("legend", "*=wall")?.set("strict", "true")?;
    /// assert!(mazeway::Document::read(b"S*E", &options)?.maze().solve()?.is_solved());
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn set(&mut self, name: &str, value: &str) -> Result<&mut Self, Error> {
        let setting = Setting::find(name).filter(|setting| !setting.is_for(Questions::ALL));
        let unknown = || Error::usage(format!("there is no rule or reading option '{name}'"));
        let setting = setting.ok_or_else(unknown)?;
        self.add(setting, setting.kind.parse(value)?)?;
        Ok(self)
    }

    /// Writes the preset out as the settings that it stands for.
    pub(crate) fn with_preset_spelled_out(mut self) -> Self {
        let Some(preset) = self.preset.filter(|_| !IS_LEAN) else { return self };
        let mut spelled = Self::default();
        // It has the last word on the basic rules, also where it leaves them at their default.
        let blank = Maze::new(1, 1).expect("one cell is a maze");
        stated_rules(&blank).for_each(|(setting, value)| spelled.put(setting, value));
        for (name, value) in preset.settings() {
            spelled.set(name, value).expect("a preset's settings are well formed");
        }
        for name in self.fields().or_else(|| spelled.fields()).iter().flat_map(Fields::settings) {
            spelled.unset(Setting::row(name));
        }
        if let [Some(first), Some(added)] = [&spelled, &self].map(|it| it.get::<String>("promise"))
        {
            self.put(Setting::row("promise"), Value::Text(format!("{first} {added}")));
        }
        self.fall_back_on(spelled);
        self
    }

    /// Takes from a preset or a header line whatever these options leave open.
    pub(super) fn fall_back_on(&mut self, mut other: Self) {
        other.legend.extend(&self.legend);
        self.legend = std::mem::take(&mut other.legend);
        // Both say how a player moves, so one that is given overrules the other.
        let moves_are_given = self.value(Setting::row("movement")).is_some();
        for setting in
            Setting::all().filter(|setting| !moves_are_given || setting.name != "diagonal")
        {
            if let Some(value) = other.value(setting).filter(|_| self.value(setting).is_none()) {
                self.put(setting, value);
            }
        }
    }

    /// Refuses the options that only another format has a use for.
    pub(super) fn check_suits(&self, format: InputFormat) -> Result<(), Error> {
        if self.are_blank() {
            return Ok(());
        }
        let is_foreign = |setting: &&Setting| {
            let is_on = |value| value != Value::Switch(false);
            !setting.formats.is_empty()
                && !setting.formats.contains(&format)
                && self.value(setting).is_some_and(is_on)
        };
        let Some(setting) = Setting::all().find(is_foreign) else { return Ok(()) };
        let own: Vec<&str> = setting.formats.iter().map(|own| own.name()).collect();
        let (setting, own) = (mention(setting.name), own.join(" or "));
        Err(Error::usage(message!("{setting} is for the {own} format, and this file is {format}")))
    }

    /// Whether a reader that finds no marks should infer the ends.
    pub(crate) fn wants_default_ends(&self) -> bool {
        self.starts.is_empty()
            && !self.has_exit()
            && !self.no_default_ends
            && !self.is_on("to-farthest")
    }

    /// Whether the exit is given, as cells or as a word.
    pub(crate) fn has_exit(&self) -> bool {
        !self.exits.is_empty() || self.others.get(Setting::row("exit")).is_some()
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
        if self.are_blank() {
            return Ok(());
        }
        for setting in Setting::all() {
            if let Role::Rule { set, .. } = setting.role
                && let Some(value) = self.value(setting)
            {
                set(maze, &value)?;
            }
        }
        Ok(())
    }
}
