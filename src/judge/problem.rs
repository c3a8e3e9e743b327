//! What the settings of a problem say about the inputs that it may have.

use crate::error::Error;
use crate::layout::{End, Field, Fields, Meaning, Promise, Span};
use crate::maze::Cell;
use crate::read::ReadOptions;
use crate::words::{mention, message};

pub(super) const ANY: Span = 0..=usize::MAX;

/// A symbol's place in its problem's alphabet.
pub(super) type Letter = u16;

#[derive(Clone, Debug)]
pub(super) struct Symbol {
    pub text: String,
    pub meaning: Meaning,
    /// How often it may occur.
    pub count: Span,
}

impl Symbol {
    pub(super) fn cell(&self) -> &Cell {
        self.meaning.parts().0
    }

    /// Whether it is more than wall or floor of some cost.
    pub(super) fn is_piece(&self) -> bool {
        !matches!(self.meaning, Meaning::Cell(Cell::Wall | Cell::Floor | Cell::Cost(_)))
    }
}

/// A problem, as a preset or as the settings that one stands for.
#[derive(Clone, Debug)]
pub struct Problem {
    /// With the preset spelled out.
    pub(super) options: ReadOptions,
    pub(super) fields: Fields,
    pub(super) promise: Promise,
    pub(super) alphabet: Vec<Symbol>,
    /// The floors, cheapest first. There is at least one.
    pub(super) ground: Vec<Letter>,
    pub(super) wall: Option<Letter>,
    /// An answer must be in the judge's own words.
    pub(super) is_strict: bool,
}

impl Problem {
    /// The problem that these options state.
    pub fn new(options: &ReadOptions) -> Result<Self, Error> {
        let mut options = options.clone().with_preset_spelled_out();
        let judging = options.judging();
        let is_strict = options.preset.take().is_some()
            || judging.solved.is_some()
            || judging.unsolved.is_some();
        if options.promise().is_none() {
            options.set("promise", "")?;
        }
        let (fields, promise) =
            (options.fields().unwrap_or_default(), options.promise().unwrap_or_default());
        let (alphabet, ground, wall) = Default::default();
        let mut problem = Self { options, fields, promise, alphabet, ground, wall, is_strict };
        problem.spell_alphabet()?;
        Ok(problem)
    }

    pub(super) fn symbol(&self, letter: Letter) -> &Symbol {
        &self.alphabet[usize::from(letter)]
    }

    pub(super) fn letters(&self) -> impl Iterator<Item = (Letter, &Symbol)> + Clone {
        (0..).zip(&self.alphabet)
    }

    /// The cheapest floor.
    pub(super) fn plain(&self) -> Letter {
        self.ground[0]
    }

    /// How many rows and columns of wall lie around the cells that are chosen.
    pub(super) fn margin(&self) -> usize {
        usize::from(self.promise.is_walled)
    }

    pub(super) fn is_square(&self) -> bool {
        self.promise.is_square || self.fields.items.iter().any(|item| item.field == Field::Side)
    }

    /// Whether the input gives this end by its place.
    pub(super) fn places(&self, end: End) -> bool {
        self.fields.settings().any(|name| name == end.name())
    }

    /// The values that a size or a rule may have. A flag pins a rule.
    pub(super) fn span(&self, measure: &'static str) -> Span {
        let least = match measure {
            "rows" | "cols" => 1 + 2 * self.margin(),
            "floors" | "size" => 1,
            _ => 0,
        };
        let is_rule = !["rows", "cols", "cells", "keys", "levers"].contains(&measure);
        let pinned: Option<usize> = is_rule.then(|| self.options.get(measure)).flatten();
        let is_absent = is_rule && !self.fields.has(Field::Rule(measure));
        if let Some(only) = pinned.or(is_absent.then_some(least)) {
            return only..=only;
        }
        let promised = self.promise.span(measure).unwrap_or(ANY);
        least.max(*promised.start())..=*promised.end()
    }

    fn add(&mut self, text: &str, meaning: Meaning) {
        if self.alphabet.iter().all(|symbol| symbol.text != text) {
            self.alphabet.push(Symbol { text: text.to_owned(), meaning, count: ANY });
        }
    }

    /// The symbols of the legend and of the promise, and standard ones for what those lack.
    fn spell_alphabet(&mut self) -> Result<(), Error> {
        let (legend, promise) = (self.options.legend.clone(), self.promise.clone());
        legend.entries().for_each(|(text, meaning)| self.add(text, meaning.clone()));
        let digits = ('1'..='9').map(String::from).filter(|digit| legend.named(digit).is_some());
        for text in promise.symbols.keys().cloned().chain(digits) {
            let meaning = legend.named(&text).or_else(|| Meaning::standard(text.parse().ok()?));
            self.add(
                &text,
                meaning.ok_or_else(|| {
                    Error::usage(format!("'{text}' is promised, but is not a symbol of the legend"))
                })?,
            );
        }
        let is_ground = |symbol: &Symbol| !symbol.is_piece() && symbol.meaning != Meaning::WALL;
        let has_costs =
            self.alphabet.iter().any(|it| is_ground(it) && it.meaning != Meaning::FLOOR);
        let is_numbered =
            self.alphabet.iter().any(|it| is_ground(it) && it.text.parse::<i32>().is_ok());
        let has = |problem: &Self, is: &dyn Fn(&Symbol) -> bool| problem.alphabet.iter().any(is);
        if !has(self, &is_ground) {
            self.add(".", Meaning::FLOOR);
        }
        if !has(self, &|it| it.meaning == Meaning::WALL)
            && (!(has_costs && is_numbered) || promise.is_walled)
        {
            self.add("#", Meaning::WALL);
        }
        // As in reading, a grid of numbers with no marks is crossed from corner to corner.
        let is_marked = has(self, &|it| it.meaning.parts().1 || it.meaning.parts().2);
        if is_numbered
            && !is_marked
            && self.options.wants_default_ends()
            && !End::BOTH.iter().any(|&end| self.places(end))
        {
            self.options.set("corner-to-corner", "true")?;
        }
        let options = &self.options;
        let by_corners = options.is_on("corner-to-corner");
        let needs_start = !by_corners && !self.places(End::Start) && options.starts.is_empty();
        let ends_anyhow = options.has_exit()
            || options.is_on("to-farthest")
            || has(self, &|it| *it.cell() == Cell::Target);
        let needs_exit = !by_corners && !self.places(End::Exit) && !ends_anyhow;
        if needs_start && !has(self, &|it| it.meaning.parts().1) {
            self.add("S", Meaning::Start);
        }
        if needs_exit && !has(self, &|it| it.meaning.parts().2) {
            self.add("E", Meaning::Exit);
        }
        self.count_symbols();
        let mut ground: Vec<_> =
            self.letters().filter(|it| is_ground(it.1) && *it.1.count.end() > 0).collect();
        ground.sort_by_key(|(_, symbol)| symbol.cell().cost());
        ground.dedup_by_key(|(_, symbol)| symbol.cell().cost());
        self.ground = ground.into_iter().map(|(letter, _)| letter).collect();
        let wall = self.alphabet.iter().position(|symbol| symbol.meaning == Meaning::WALL);
        self.wall = wall.map(|index| index as Letter);
        if self.ground.is_empty() || promise.is_walled && self.wall.is_none() {
            return Err(Error::usage("the problem needs a symbol for floor and one for wall")
                .with_hint(message!("name them with {}", mention("legend"))));
        }
        Ok(())
    }

    /// Where the promise is silent there is one of each end, and nothing that joins two meanings.
    fn count_symbols(&mut self) {
        let ends = if self.options.is_on("pair-ends") { 2 } else { 1 };
        let marks = |symbol: &Symbol| [symbol.meaning.parts().1, symbol.meaning.parts().2];
        let chosen = [0, 1].map(|end| {
            let marking = self.letters().filter(|it| marks(it.1)[end]);
            marking.min_by_key(|it| matches!(it.1.meaning, Meaning::Ends { .. })).map(|it| it.0)
        });
        for (letter, symbol) in (0..).zip(&mut self.alphabet) {
            let usual = match symbol.cell() {
                _ if chosen.contains(&Some(letter)) => ends..=ends,
                _ if marks(symbol).contains(&true) => 0..=0,
                Cell::Joined(_) => 0..=0,
                Cell::Landing(_) => 0..=1,
                _ => ANY,
            };
            symbol.count = self.promise.symbols.get(&symbol.text).cloned().unwrap_or(usual);
        }
    }
}
