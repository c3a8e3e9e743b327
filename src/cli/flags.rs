//! The groups of flags that commands share, each resolved once into the library's own settings.

use std::str::FromStr;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::drawn::{PictureFlags, TiledFlags};
use crate::error::Error;
use crate::{
    Algorithm, Corners, DiagonalCost, InputFormat, Legend, Maze, Order, Pos, Preset, ReadOptions,
    Solver,
};

/// Parses by `FromStr`, and lists the names in help and completions.
pub(super) fn one_of<T>(
    names: impl IntoIterator<Item = &'static str>,
) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

/// How to read a maze, and the rules to play it by.
#[derive(Debug, Args)]
#[command(next_help_heading = "Input")]
pub(super) struct ReadFlags {
    /// Start here, in place of the marked starts (repeatable)
    #[arg(long, value_name = "ROW,COL")]
    start: Vec<Pos>,
    /// End here, in place of the marked exits (repeatable)
    #[arg(long, value_name = "ROW,COL")]
    exit: Vec<Pos>,
    /// Give symbols other meanings, as in '*=wall,A=start,w=cost:40'
    ///
    /// The meanings are wall, floor, start, exit, lever, lever:N, cost:N, key:NAME, door:NAME,
    /// portal:NAME, up, down, left and right.
    #[arg(long, value_name = "SYMBOL=MEANING,...", allow_hyphen_values = true)]
    legend: Vec<Legend>,
    /// Use an online judge's legend, rules and way of counting
    #[arg(long, value_name = "NAME")]
    #[arg(value_parser = one_of::<Preset>(Preset::ALL.iter().map(|preset| preset.name())))]
    preset: Option<Preset>,
    /// Pass over this many lines at the top of the text
    #[arg(long, value_name = "N")]
    skip_lines: Option<usize>,
    /// Take each character as a cell, and trim nothing
    #[arg(long)]
    exact: bool,
    /// Do not infer the ends of a maze that has no marks
    #[arg(long, hide_short_help = true)]
    no_default_ends: bool,
    /// Refuse a file that raises any doubt about how to read it
    #[arg(long)]
    strict: bool,
    /// Read the file as this format, whatever it looks like
    #[arg(long, value_name = "FORMAT")]
    #[arg(value_parser = one_of::<InputFormat>(InputFormat::ALL.iter().map(|format| format.name())))]
    input: Option<InputFormat>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    picture: PictureFlags,
    #[command(flatten)]
    tiled: TiledFlags,
}

impl ReadFlags {
    pub(super) fn options(&self) -> ReadOptions {
        let mut options = self.rules.options();
        self.legend.iter().for_each(|legend| options.legend.extend(legend));
        options.starts.clone_from(&self.start);
        options.exits.clone_from(&self.exit);
        options.preset = self.preset;
        options.skip_lines = self.skip_lines.unwrap_or(0);
        options.exact = self.exact;
        options.no_default_ends = self.no_default_ends;
        options.input = self.input;
        options.strict = self.strict;
        self.picture.add_to(&mut options);
        self.tiled.add_to(&mut options);
        options
    }
}

/// The rules of movement. What is not given is left to the file.
#[derive(Debug, Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleFlags {
    /// Allow eight moves in place of four
    #[arg(long, overrides_with = "no_diagonal")]
    diagonal: bool,
    /// Allow four moves, whatever the file or the preset says
    #[arg(long, hide_short_help = true)]
    no_diagonal: bool,
    /// What a diagonal costs, times the cell it enters: sqrt2 (default) or 1
    #[arg(long, value_name = "COST")]
    diagonal_cost: Option<DiagonalCost>,
    /// How many of the two cells beside a diagonal may be a wall or a door (default never)
    #[arg(long, value_name = "HOW", value_parser = one_of::<Corners>(["never", "one", "both"]))]
    corners: Option<Corners>,
    /// Opening a door uses up one key, and that door stays open
    #[arg(long, overrides_with = "no_spend_keys")]
    spend_keys: bool,
    /// Keys last, whatever the file says
    #[arg(long, hide_short_help = true)]
    no_spend_keys: bool,
    /// Let up to N steps enter a wall
    #[arg(long, value_name = "N")]
    breaks: Option<u32>,
}

impl RuleFlags {
    pub(super) fn options(&self) -> ReadOptions {
        let switch = |on: bool, off: bool| (on || off).then_some(on);
        ReadOptions {
            diagonal: switch(self.diagonal, self.no_diagonal),
            diagonal_cost: self.diagonal_cost,
            corners: self.corners,
            spend_keys: switch(self.spend_keys, self.no_spend_keys),
            breaks: self.breaks,
            ..ReadOptions::default()
        }
    }
}

/// How much searching a puzzle may take.
#[derive(Debug, Args)]
#[command(next_help_heading = "Search")]
pub(super) struct LimitFlags {
    /// Refuse a puzzle once its search reaches this many states (default 50000000)
    #[arg(long, value_name = "N")]
    max_states: Option<usize>,
}

impl LimitFlags {
    pub(super) fn solver(&self, maze: &Maze) -> Solver {
        let mut solver = Solver::new(maze);
        if let Some(max_states) = self.max_states {
            solver.max_states(max_states);
        }
        solver
    }
}

/// Which search to run.
#[derive(Debug, Args)]
#[command(next_help_heading = "Search")]
pub(super) struct SearchFlags {
    /// The fastest exact engine (auto, the default), or a textbook search
    #[arg(long, value_name = "NAME")]
    #[arg(value_parser = one_of::<Algorithm>(Algorithm::ALL.iter().map(|known| known.name())))]
    algorithm: Option<Algorithm>,
    /// The order in which a textbook search tries neighbours (default ESWN, or RDLU)
    #[arg(long, value_name = "DIRECTIONS")]
    order: Option<Order>,
    #[command(flatten)]
    limits: LimitFlags,
}

impl SearchFlags {
    /// A solver that searches by `usual`, unless a textbook algorithm was named.
    pub(super) fn solver(&self, maze: &Maze, usual: Algorithm) -> Solver {
        let named = self.algorithm.filter(|&named| named != Algorithm::Auto);
        let mut solver = self.limits.solver(maze);
        solver.algorithm(named.unwrap_or(usual)).order(self.order.unwrap_or_default());
        solver
    }
}
