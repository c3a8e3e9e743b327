//! The legend that any person would see, for a grid that the standard one does not fit.

mod census;
mod conventions;
mod shape;

use self::census::Census;
use super::Table;
use super::dialect::is_number;
use super::grid::{Grid, Kind};
use crate::error::Error;
use crate::grid::Pos;
use crate::layout::{DoubtKind, Legend, Meaning, Notes, Place};
use crate::read::ReadOptions;
use crate::read::end_names::End;
use crate::words::{mention, message};

#[derive(Default)]
pub(super) struct Guess {
    /// For the symbols that the user's legend leaves open.
    pub legend: Legend,
    /// It is only the likeliest of several, so it is suggested and not used.
    pub is_unclear: bool,
    /// It names the floor, so a space is none.
    pub names_floor: bool,
    /// There are two symbols and no marks, so the ends are those of a matrix.
    pub is_matrix: bool,
    /// The route ends with its last lever.
    pub ends_anywhere: bool,
    convention: Option<&'static str>,
    /// A lone symbol that was taken for an end, and that may be something else.
    unsure_end: Option<(String, Pos)>,
}

/// Whether a grid that the standard legend fits is likely meant otherwise: a door without a key
/// may be a missing end, or the wall.
pub(super) fn is_wanted(grid: &Grid, options: &ReadOptions) -> bool {
    let may_be_end = lacks_an_end(grid, options);
    let may_be_wall =
        |door: &Kind| door.first == Pos::new(0, 0) && !grid.has(&Meaning::WALL) && !options.exact;
    grid.keyless_doors(options).any(|door| !door.named && (may_be_end || may_be_wall(door)))
}

/// Whether someone could have chosen this to stand for a kind of cell, as they would not a stray word.
fn is_mark(symbol: &str) -> bool {
    let glyph = symbol.trim_end_matches('\u{fe0f}').parse::<char>();
    glyph.is_ok_and(|glyph| !glyph.is_control())
        || is_number(symbol)
        || End::of_symbol(symbol).is_some()
}

fn lacks_an_end(grid: &Grid, options: &ReadOptions) -> bool {
    let lacks_start = !grid.has(&Meaning::Start) && options.starts.is_empty();
    let lacks_exit = !grid.has(&Meaning::Exit) && !options.has_exit();
    (lacks_start || lacks_exit) && !options.no_default_ends
}

impl Guess {
    pub(super) fn of(table: &Table, options: &ReadOptions) -> Option<Self> {
        // A judge's problem says what its symbols are.
        let census = Census::of(table).filter(|_| options.promise().is_none())?;
        let is_named = |symbol: &str| options.legend.named(symbol).is_some();
        let Some(convention) = conventions::recognise(&census) else {
            return Some(shape::guess(&census, &options.legend)).filter(|g| !g.legend.is_empty());
        };
        let mut legend = Legend::default();
        for (symbol, meaning) in convention.legend.entries().filter(|entry| !is_named(entry.0)) {
            legend.insert(symbol, meaning.clone());
        }
        // Whoever names one of a matrix's two symbols, or a Pac-Man's dots, has another convention.
        let is_overruled = legend != convention.legend && convention.is_matrix;
        let ends_anywhere = convention.ends_anywhere && !is_named(".");
        (!is_overruled).then_some(Self { legend, ends_anywhere, ..convention })
    }

    /// Whether it gives what a grid without faults was found wanting.
    pub(super) fn mends(&self, grid: &Grid, options: &ReadOptions) -> bool {
        let names_wall = self.legend.entries().any(|(_, meaning)| *meaning == Meaning::WALL);
        names_wall || lacks_an_end(grid, options)
    }

    /// Says what was taken for what.
    pub(super) fn tell(&self, notes: &mut Notes) {
        let legend = mention("legend").quoting(&self.legend);
        match self.convention {
            Some(name) => notes.inference(message!("this was read as {name}: {legend}")),
            None => notes.inference(message!("the symbols were read as with {legend}")),
        }
        if let Some((symbol, at)) = &self.unsure_end {
            let doubt = format!("'{symbol}' at {at} was taken for an end only because it is alone");
            notes.doubt(DoubtKind::Ends, Place::Cell(*at), doubt);
        }
    }

    /// Offers the whole legend in place of advice about one symbol, where it says more.
    pub(super) fn suggest(&self, error: Error) -> Error {
        // In a matrix with a slip such as NaN, the slip is the fault.
        let is_news =
            |(symbol, meaning): (&str, &Meaning)| !is_number(symbol) && *meaning != Meaning::FLOOR;
        let entries = || self.legend.entries();
        if entries().count() < 2
            || !entries().any(is_news)
            || !entries().all(|(symbol, _)| is_mark(symbol))
        {
            return error;
        }
        let legend = mention("legend").quoting(&self.legend);
        error.with_hint(message!("say what the symbols are; the likeliest reading is {legend}"))
    }
}
