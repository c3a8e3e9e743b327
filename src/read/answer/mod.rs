//! Someone's answer to a maze, as people and programs write one: moves, cells, a number or "no path".
//!
//! [`marked`] finds it in a longer text, [`tokens`] takes it apart and [`words`] says what each word
//! is. [`denial`], [`cells`] and [`moves`] take what is theirs, and the numbers that are left state the
//! length. [`worded`] reads a judge's own form instead. What could be read in two ways is refused.

mod cells;
mod denial;
mod marked;
mod moves;
mod tokens;
pub(crate) mod worded;
mod words;

use self::tokens::{Fault, Kind, Token};
use super::Source;
use crate::error::Error;
use crate::grid::memory::ensure_room;
use crate::grid::{Direction, Pos};
use crate::maze::{Cost, Maze};

/// About what the tokens and moves of an answer take.
const BYTES_PER_SYMBOL: usize = 48;

/// A step, or a wait.
pub(crate) type Step = Option<Direction>;

/// What an answer says. With nothing in it, it is a route of no steps.
#[derive(Clone, Debug, Default)]
pub(crate) struct Claim {
    /// It says that there is no route, and nothing else.
    pub denies: bool,
    pub figures: Vec<Figure>,
    pub moves: Option<Vec<Step>>,
    /// The whole path; beside moves, some cells on the way.
    pub cells: Vec<Pos>,
    /// It is in the judge's words, so its number is the judge's count and no other.
    pub is_worded: bool,
}

/// A length or a cost, as it was written.
#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub text: String,
    /// It counts cells, and says so.
    pub is_of_cells: bool,
}

impl Figure {
    pub(crate) fn value(&self) -> f64 {
        self.text.parse().unwrap_or(f64::NAN)
    }

    /// A cost that is not whole may be given to two decimals or more.
    pub(crate) fn is(&self, cost: Cost) -> bool {
        let decimals = self.text.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        let slack = match decimals {
            2.. if cost.diagonal() > 0 => 0.1_f64.powi(decimals.min(5) as i32),
            _ => 1e-9,
        };
        (self.value() - cost.to_f64()).abs() < slack
    }
}

fn refusal(text: &str, at: &str, message: impl std::fmt::Display) -> Error {
    let hint = "an answer is moves such as RRD or 'right 2, down', cells such as (0,0) -> (0,1), a \
                number, or 'no path'";
    Source { text, first_line: 1 }.point(Error::input(message).with_hint(hint), at)
}

impl Claim {
    pub(crate) fn read(text: &str, maze: &Maze) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}');
        let part = if marked::in_json(text).is_some() { text } else { marked::answer_in(text) };
        let Some((route, figures)) = marked::in_json(part) else {
            ensure_room(part.len().saturating_mul(BYTES_PER_SYMBOL))?;
            return Self::of_words(part, maze).map_err(|(at, why)| refusal(text, at, why));
        };
        let mut claim = Self::read(&route, maze)?;
        if claim.moves.is_some() || !claim.cells.is_empty() {
            claim.figures.extend(figures);
        }
        Ok(claim)
    }

    fn of_words<'a>(text: &'a str, maze: &Maze) -> Result<Self, Fault<'a>> {
        let mut tokens = tokens::split(text, maze);
        let first_number = tokens.iter().find(|it| it.kind == Kind::Number).map(|it| it.text);
        let blames_walls = tokens.iter().any(|it| it.is_one_of(&["wall", "walls", "blocked"]));
        let is_backwards = tokens.iter().any(|it| it.kind == Kind::Arrow(Some(Direction::West)));
        let denial = denial::take(&mut tokens)?;
        words::classify(&mut tokens, denial.is_some(), maze)?;
        let mut cells = cells::take(&mut tokens, maze)?;
        let moves = moves::take(&mut tokens, !cells.is_empty())?;
        let is_start = |at: &Pos| maze.starts().contains(at);
        if is_backwards && cells.last().is_some_and(is_start) && !is_start(&cells[0]) {
            cells.reverse();
        }
        let numbers = || tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Number);
        let figure = |(index, token): (usize, &Token)| Figure {
            text: token.text.replace('−', "-").replace(',', ""),
            is_of_cells: tokens.get(index + 1).is_some_and(|next| words::is_cells(next.text)),
        };
        let mut figures: Vec<Figure> = numbers().map(figure).collect();
        if let [Token { kind: Kind::Times(number), .. }, rest @ ..] = &tokens[..]
            && moves.is_none()
            && rest.iter().all(|token| matches!(token.kind, Kind::Filler | Kind::Break))
        {
            figures.push(Figure { text: number.to_string(), is_of_cells: false });
        }
        // As in "9 steps from (0,0) to (4,5)".
        if matches!(cells[..], [from, to] if is_start(&from) && maze.is_exit(to))
            && moves.is_none()
            && !figures.is_empty()
        {
            cells.clear();
        }
        let has_route = moves.is_some() || cells.len() > 1;
        let minus_one = numbers().find(|&number| figure(number).value() == -1.0);
        if let Some(at) = denial.or(minus_one.map(|(_, token)| token.text)) {
            figures.retain(|figure| figure.value() != -1.0);
            let names_walls =
                blames_walls && first_number.is_none_or(|it| it.as_ptr() > at.as_ptr());
            return match moves.is_none() && (cells.len() <= 2 || names_walls) && figures.is_empty()
            {
                true => Ok(Self { denies: true, ..Self::default() }),
                false => {
                    Err((at, "this says that there is no route, and gives one too".to_owned()))
                }
            };
        }
        if !has_route
            && let Some(other) = figures.iter().position(|it| it.value() != figures[0].value())
        {
            let at = numbers().nth(other).map_or(text, |(_, token)| token.text);
            return Err((at, "the answer gives more than one number".to_owned()));
        }
        if moves.is_none() && cells.is_empty() && figures.is_empty() {
            let is_bare = |symbol: char| symbol.is_whitespace() || "\"'`.()[]{}".contains(symbol);
            if !text.chars().all(is_bare) {
                return Err((text.trim_start(), "there is no answer in this".to_owned()));
            }
            // A program's empty list, unless there is nowhere to go.
            let is_list = tokens.iter().any(|token| token.kind == Kind::Open);
            let denies = is_list && !maze.starts().iter().any(|&at| maze.is_exit(at));
            return Ok(Self { denies, ..Self::default() });
        }
        Ok(Self { denies: false, figures, moves, cells, is_worded: false })
    }
}
