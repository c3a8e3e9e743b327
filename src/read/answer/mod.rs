//! Someone's answer to a maze, as people and programs write one: moves, cells, a number or "no path".
//!
//! [`tokens`] takes the text apart and [`words`] says what each word is. [`cells`] and [`moves`] take
//! what is theirs, and the numbers that are left state the length. [`worded`] reads a judge's own
//! form instead. What could be read in two ways is refused.

mod cells;
mod moves;
mod tokens;
pub(crate) mod worded;
mod words;

use self::tokens::{Kind, Token};
use super::Source;
use crate::error::Error;
use crate::grid::{Direction, Pos};
use crate::maze::{Cost, Maze};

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
    fn value(&self) -> f64 {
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
        if let Some(inner) = field_of_json(text) {
            return Self::read(&inner, maze);
        }
        let mut tokens = tokens::split(text, maze);
        let denial =
            words::classify(&mut tokens, maze).map_err(|(at, why)| refusal(text, at, why))?;
        let cells = cells::take(&mut tokens, maze).map_err(|(at, why)| refusal(text, at, why))?;
        let moves = moves::take(&mut tokens, !cells.is_empty())
            .map_err(|(at, why)| refusal(text, at, why))?;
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
        let has_route = moves.is_some() || cells.len() > 1;
        let minus_one = numbers().find(|&number| figure(number).value() == -1.0);
        if let Some(at) = denial.or(minus_one.map(|(_, token)| token.text)) {
            figures.retain(|figure| figure.value() != -1.0);
            let is_explained = moves.is_none() && cells.len() <= 2 && figures.is_empty();
            return match is_explained {
                true => Ok(Self { denies: true, ..Self::default() }),
                false => {
                    Err(refusal(text, at, "this says that there is no route, and gives one too"))
                }
            };
        }
        if !has_route
            && let Some(other) = figures.iter().position(|it| it.value() != figures[0].value())
        {
            let at = numbers().nth(other).map_or(text, |(_, token)| token.text);
            return Err(refusal(text, at, "the answer gives more than one number"));
        }
        if moves.is_none() && cells.is_empty() && figures.is_empty() {
            let is_bare = |token: &Token| matches!(token.kind, Kind::Open | Kind::Close);
            return match tokens.iter().find(|token| token.kind != Kind::Break) {
                None => Ok(Self::default()),
                // A program's empty list, unless there is nowhere to go.
                Some(_) if tokens.iter().all(|it| is_bare(it) || it.kind == Kind::Break) => {
                    Ok(Self {
                        denies: !maze.starts().iter().any(|&at| maze.is_exit(at)),
                        ..Self::default()
                    })
                }
                Some(first) => Err(refusal(text, first.text, "there is no answer in this")),
            };
        }
        Ok(Self { denies: false, figures, moves, cells, is_worded: false })
    }
}

/// The route in a JSON object, such as `solve` prints.
fn field_of_json(text: &str) -> Option<String> {
    let object: serde_json::Map<_, _> = serde_json::from_str(text).ok()?;
    if object.get("solved").is_some_and(|solved| solved == false) {
        return Some("no route".to_owned());
    }
    let value = ["path", "moves", "route", "answer"].iter().find_map(|name| object.get(*name))?;
    Some(value.to_string().replace("\\n", "\n"))
}
