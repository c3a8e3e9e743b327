//! One maze of an input, as symbols, and whether it keeps its problem's promise.

use super::problem::{Letter, Problem, Symbol};
use crate::grid::Pos;
use crate::layout::End;
use crate::maze::Cell;

/// It lacks the border of a problem that is walled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    pub floors: usize,
    /// Of one floor.
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<Letter>,
    /// The places in `cells` of the ends that the fields give.
    pub ends: [Option<usize>; 2],
    /// The rules that the fields give, but for the floors.
    pub rules: Vec<(&'static str, usize)>,
}

impl Problem {
    /// The rows and columns of one floor, border and all.
    pub(super) fn outer_size(&self, board: &Board) -> [usize; 2] {
        [board.rows, board.cols].map(|side| side + 2 * self.margin())
    }

    pub(super) fn cells_of(&self, board: &Board) -> usize {
        self.outer_size(board).iter().product::<usize>() * board.floors
    }

    /// The cells that are ends by their places, and not by their symbols.
    pub(super) fn placed_ends(&self, board: &Board) -> Vec<usize> {
        let corners = self.options.is_on("corner-to-corner").then(|| [0, board.cells.len() - 1]);
        let inside = |at: &Pos| {
            let [row, col] = [at.row, at.col].map(|place| place.wrapping_sub(self.margin()));
            (row < board.rows * board.floors && col < board.cols).then(|| row * board.cols + col)
        };
        let flagged = self.options.starts.iter().chain(&self.options.exits).filter_map(inside);
        board
            .ends
            .into_iter()
            .flatten()
            .chain(corners.into_iter().flatten())
            .chain(flagged)
            .collect()
    }

    /// Clears those cells, unless anything may lie there.
    pub(super) fn clear_ends(&self, board: &mut Board) {
        if !self.promise.has_any_ends {
            self.placed_ends(board).into_iter().for_each(|end| board.cells[end] = self.plain());
        }
    }

    /// The symbols of one kind, with how often each occurs.
    fn census(&self, counts: &[usize], is: fn(&Cell) -> bool) -> Vec<(&Symbol, usize)> {
        self.alphabet.iter().zip(counts.iter().copied()).filter(|it| is(it.0.cell())).collect()
    }

    /// Everything but that it can be solved.
    pub(super) fn is_promised(&self, board: &Board) -> bool {
        let ([rows, cols], promise) = (self.outer_size(board), &self.promise);
        let sizes = [
            ("rows", rows),
            ("cols", cols),
            ("floors", board.floors),
            ("cells", self.cells_of(board)),
        ];
        let mut counts = vec![0; self.alphabet.len()];
        board.cells.iter().for_each(|&letter| counts[usize::from(letter)] += 1);
        let total = |kind: &[(&Symbol, usize)]| kind.iter().map(|it| it.1).sum::<usize>();
        let [keys, doors, levers, boxes, targets] = [
            Cell::is_key,
            Cell::is_door,
            Cell::is_lever,
            |cell: &Cell| cell.parts().contains(&Cell::Box),
            |cell: &Cell| cell.parts().contains(&Cell::Target),
        ]
        .map(|is| self.census(&counts, is));
        let has_partner = |(symbol, count): &(&Symbol, usize), others: &[(&Symbol, usize)]| {
            *count == 0
                || others
                    .iter()
                    .any(|other| other.1 > 0 && other.0.cell().name() == symbol.cell().name())
        };
        let is_first_few = |kind: &[(&Symbol, usize)]| {
            kind.iter().all(|it| it.1 <= 1) && kind.is_sorted_by(|a, b| a.1 >= b.1)
        };
        let is_lettered = || {
            is_first_few(&keys)
                && is_first_few(&levers)
                && doors.iter().all(|door| door.1 <= 1 && has_partner(door, &keys))
        };
        let is_own_end = |end: End| {
            board.ends[end as usize].is_none_or(|at| !self.symbol(board.cells[at]).is_piece())
        };
        sizes.into_iter().chain(board.rules.iter().copied()).all(|(name, value)| self.span(name).contains(&value))
            && (rows == cols || !self.is_square())
            && self.alphabet.iter().zip(&counts).all(|(symbol, count)| symbol.count.contains(count))
            && promise.allows("keys", total(&keys))
            && promise.allows("levers", total(&levers))
            && (total(&boxes) == total(&targets) || targets.is_empty())
            && (!promise.is_lettered || is_lettered())
            && (!promise.is_paired || keys.iter().all(|key| has_partner(key, &doors)))
            && (board.ends[0].is_none() || board.ends[0] != board.ends[1])
            && End::BOTH.into_iter().all(is_own_end)
            // More breaks than cells is past what judges allow.
            && board.rules.iter().all(|&(name, value)| name != "breaks" || value <= (rows * cols).max(*self.span(name).start()))
    }
}
