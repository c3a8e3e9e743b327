//! Words beside the border of a drawing, which show its ends.

use super::canvas::Canvas;
use crate::grid::Pos;
use crate::layout::Frame;
use crate::read::end_names::End;

/// A label lies within so many lines and columns of the border, which leaves room for an arrow.
const REACH: (usize, usize) = (2, 6);

pub(super) struct Label {
    pub text: String,
    /// The end that it names.
    pub end: Option<End>,
    /// The cell that is nearest to it.
    pub cell: Pos,
    /// It lies against the border, where no title would.
    pub touches: bool,
}

pub(super) fn find(canvas: &Canvas, frame: &Frame, post: Option<char>) -> Vec<Label> {
    let (first, last) = (frame.corner, frame.post(Pos::new(frame.rows, frame.cols)));
    // In a drawing of underscores, the bottom wall lies in the last row of cells.
    let cell_rows = first.row + 1..last.row + usize::from(post == Some('_'));
    let is_letter = |at: Pos| {
        let is_within = (first.col..=last.col).contains(&at.col);
        let is_post = is_within
            && Some(canvas.get(at)) == post
            && [first.row, last.row].contains(&at.row)
            && (at.col - first.col).is_multiple_of(frame.pitch.1);
        canvas.get(at).is_alphanumeric() && !is_post && !(is_within && cell_rows.contains(&at.row))
    };
    let mut labels = Vec::new();
    let near = first.row.saturating_sub(REACH.0)..=last.row + REACH.0;
    for (row, (_, line)) in canvas.lines.iter().enumerate().filter(|(row, _)| near.contains(row)) {
        let letters = (0..line.len()).filter(|&col| is_letter(Pos::new(row, col)));
        for (from, to) in phrases(line, letters) {
            let text: String = line[from..=to].iter().collect();
            let down = first.row.saturating_sub(row).max(row.saturating_sub(last.row));
            let across = first.col.saturating_sub(to).max(from.saturating_sub(last.col));
            // A lone letter in the border is a mark, and numbers are sizes or those of rows.
            let is_mark = (down, across, from) == (0, 0, to);
            if across <= REACH.1 && !is_mark && text.contains(char::is_alphabetic) {
                let cell = nearest_cell(frame, Pos::new(row, from.midpoint(to)));
                let touches = down == 0 && across <= 2 && !text.contains(' ');
                labels.push(Label { end: End::of_word(&text), text, cell, touches });
            }
        }
    }
    labels
}

fn nearest_cell(frame: &Frame, place: Pos) -> Pos {
    let row = place.row.saturating_sub(frame.corner.row + 1) / frame.pitch.0;
    let col = place.col.saturating_sub(frame.corner.col + 1) / frame.pitch.1;
    Pos::new(row.min(frame.rows - 1), col.min(frame.cols - 1))
}

/// The first and last column of each run of words with single spaces between.
fn phrases(line: &[char], letters: impl Iterator<Item = usize>) -> Vec<(usize, usize)> {
    let mut phrases = Vec::<(usize, usize)>::new();
    for col in letters {
        match phrases.last_mut() {
            Some((_, to)) if *to + 1 == col || *to + 2 == col && line[col - 1] == ' ' => *to = col,
            _ => phrases.push((col, col)),
        }
    }
    phrases
}
