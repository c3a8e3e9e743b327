//! The cells of an answer: `(0,1)`, `[0 1]`, `0,1`, `r0c1` or `{"x": 1, "y": 0}`.

use super::tokens::{Fault, Kind, Token};
use crate::grid::Pos;
use crate::maze::Maze;

const ROW_LABELS: [&str; 3] = ["row", "r", "y"];
const COL_LABELS: [&str; 4] = ["col", "column", "c", "x"];

/// A number among others, and the tokens that it takes with its label and its comma.
struct Member {
    index: usize,
    length: usize,
    is_col: Option<bool>,
}

fn member(tokens: &[Token]) -> Option<Member> {
    let first = tokens.first().filter(|first| !matches!(first.kind, Kind::Moves(_)))?;
    let is_col = [&ROW_LABELS[..], &COL_LABELS].iter().position(|labels| first.is_one_of(labels));
    let has = |index: usize, kind| tokens.get(index).is_some_and(|token| token.kind == kind);
    let index = is_col.map_or(0, |_| 1 + usize::from(has(1, Kind::Colon)));
    let length = index + 1 + usize::from(has(index + 1, Kind::Comma));
    has(index, Kind::Number).then_some(Member { index, length, is_col: is_col.map(|it| it == 1) })
}

/// Whether these begin with a row and a column that each have their label.
pub(super) fn is_labelled(tokens: &[Token]) -> bool {
    let Some(first @ Member { is_col: Some(is_col), .. }) = member(tokens) else { return false };
    member(&tokens[first.length..]).is_some_and(|second| second.is_col == Some(!is_col))
}

/// A place off the top or the left edge is an illegal step like any other, and no bad input.
fn place<'a>(number: &Token<'a>) -> Result<usize, Fault<'a>> {
    let value: f64 = number.text.replace('−', "-").parse().unwrap_or(f64::NAN);
    match value.fract() == 0.0 {
        true => Ok(if value < 0.0 { usize::MAX } else { value as usize }),
        false => Err((number.text, "a row or a column is a whole number".to_owned())),
    }
}

pub(super) fn take<'a>(tokens: &mut [Token<'a>], maze: &Maze) -> Result<Vec<Pos>, Fault<'a>> {
    let has_moves = tokens.iter().any(|token| matches!(token.kind, Kind::Moves(_)));
    let floors = maze.rules().floors as usize;
    let (mut cells, mut start, mut stray) = (Vec::new(), 0, None);
    while start < tokens.len() {
        let mut numbers = Vec::new();
        let mut end = start;
        while let Some(member) = member(&tokens[end..]) {
            numbers.push((end + member.index, member.is_col));
            end += member.length;
        }
        let is_bracketed = start > 0 && tokens[start - 1].kind == Kind::Open;
        let is_tight = || tokens[start..end].windows(2).take(2).all(|two| two[0].touches(&two[1]));
        let are_cells = numbers.len() > 1
            && (!has_moves || is_bracketed || is_labelled(&tokens[start..]) || is_tight());
        if !are_cells {
            stray = stray
                .or(numbers.first().filter(|_| !cells.is_empty() && !has_moves).map(|it| it.0));
            start = end.max(start + 1);
            continue;
        }
        if let Some(index) = stray {
            return Err((
                tokens[index].text,
                "this number among the cells has no partner".to_owned(),
            ));
        }
        let width = if floors > 1 && numbers.len() == 3 { 3 } else { 2 };
        if numbers.len() % width != 0 {
            let why =
                format!("these {} numbers do not make pairs of a row and a column", numbers.len());
            return Err((tokens[start].text, why));
        }
        for cell in numbers.chunks(width) {
            let places: Result<Vec<usize>, _> =
                cell.iter().map(|it| place(&tokens[it.0])).collect();
            cells.push(match places?[..] {
                [floor, row, col] if row < maze.rows() / floors => {
                    Pos::new(floor.saturating_mul(maze.rows() / floors).saturating_add(row), col)
                }
                [col, row] if cell[0].1 == Some(true) => Pos::new(row, col),
                [row, col] => Pos::new(row, col),
                _ => Pos::new(usize::MAX, 0),
            });
        }
        tokens[start..end].iter_mut().for_each(|token| token.kind = Kind::Break);
        start = end;
    }
    Ok(cells)
}
