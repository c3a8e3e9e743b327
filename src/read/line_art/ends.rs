//! The ends of a drawing that are not marked in it.

use super::labels::Label;
use crate::error::Error;
use crate::grid::Pos;
use crate::layout::{DoubtKind, Notes, Place};
use crate::maze::Maze;
use crate::read::ReadOptions;
use crate::read::end_names::End;
use crate::read::openings::centre_cells;

/// A label belongs to an opening that is at most this many cells from it.
const NEAR: usize = 2;

/// An end's cells, and the words for where it is.
type Choice = (String, Vec<Pos>);

pub(super) struct Clues<'a> {
    pub openings: &'a [Vec<Pos>],
    pub labels: &'a [Label],
    pub is_micromouse: bool,
}

impl Clues<'_> {
    /// Sets the ends that are not marked, and says which it took.
    pub(super) fn infer(
        &self,
        maze: &mut Maze,
        options: &ReadOptions,
        notes: &mut Notes,
    ) -> Result<(), Error> {
        let no_start = maze.starts().is_empty() && options.starts.is_empty();
        let no_exit = maze.exits().is_empty() && !options.has_exit();
        if options.no_default_ends || !no_start && !no_exit {
            return Ok(());
        }
        let [by_start, by_exit] = self.labelled(no_start && no_exit);
        let is_labelled = [by_start.is_some(), by_exit.is_some()];
        let [usual_start, usual_exit] = self.usual(maze, no_start && no_exit);
        let (start, exit) = (
            by_start.or(usual_start).filter(|_| no_start),
            by_exit.or(usual_exit).filter(|_| no_exit),
        );
        let mut told = Vec::new();
        if let Some((words, cells)) = start {
            told.push(format!("the start is {words}, {}", list(&cells)));
            maze.set_starts(cells)?;
        }
        if let Some((words, cells)) = exit {
            told.push(format!("the exit is {words}, {}", list(&cells)));
            maze.set_exits(cells)?;
        }
        if told.is_empty() {
            return Ok(());
        }
        if ![0, 2].contains(&self.openings.len()) && is_labelled != [true; 2] {
            let firsts: Vec<Pos> = self.openings.iter().map(|cells| cells[0]).collect();
            let count = firsts.len();
            told.push(format!("the border has not two openings but {count}: {}", list(&firsts)));
        }
        let strays: Vec<&Label> = self.labels.iter().filter(|label| label.touches).collect();
        let is_half_labelled = no_start && no_exit && is_labelled[0] != is_labelled[1];
        let has_other_signs =
            self.openings.len() != 2 && (!self.openings.is_empty() || strays.len() == 2);
        match is_half_labelled
            || has_other_signs && is_labelled == [false; 2] && !self.is_micromouse
        {
            true => {
                let sign = strays
                    .first()
                    .map(|label| label.cell)
                    .or(self.openings.first().map(|cells| cells[0]));
                let doubt = format!("{}; the drawing may mean other ends", told.join("; "));
                notes.doubt(DoubtKind::Ends, sign.map(Place::Cell), doubt);
            }
            false => notes.inference(told.join("; ")),
        }
        Ok(())
    }

    /// The ends that labels show. Where one is named and both are wanted, the only other opening or
    /// label is the other.
    fn labelled(&self, wants_both: bool) -> [Option<Choice>; 2] {
        let beside = |label: &Label| {
            let distance =
                |at: &Pos| at.row.abs_diff(label.cell.row) + at.col.abs_diff(label.cell.col);
            let nearest = |cells: &&Vec<Pos>| cells.iter().map(distance).min();
            let is_near =
                |cells: &&Vec<Pos>| self.openings.len() == 2 || nearest(cells) <= Some(NEAR);
            let opening = self.openings.iter().filter(is_near).min_by_key(nearest);
            (format!("by the label '{}'", label.text), opening.cloned().unwrap_or(vec![label.cell]))
        };
        let mut ends = End::BOTH
            .map(|end| only(self.labels.iter().filter(|label| label.end == Some(end))).map(beside));
        if let [Some(start), Some(exit)] = &ends
            && start.1 == exit.1
        {
            return [None, None];
        }
        if let ([Some((_, known)), other @ None] | [other @ None, Some((_, known))], true) =
            (&mut ends, wants_both)
        {
            let opening = only(self.openings.iter().filter(|cells| *cells != known));
            let label =
                only(self.labels.iter().filter(|label| label.end.is_none() && label.touches));
            *other = opening
                .map(|cells| ("the other opening".to_owned(), cells.clone()))
                .or(label.map(beside));
        }
        ends
    }

    fn usual(&self, maze: &Maze, wants_both: bool) -> [Option<Choice>; 2] {
        let last = Pos::new(maze.rows() - 1, maze.cols() - 1);
        let ends = match self.openings {
            [first, second] if wants_both => {
                [("the first opening", first.clone()), ("the second", second.clone())]
            }
            _ if self.is_micromouse => [
                ("the bottom-left cell", vec![Pos::new(last.row, 0)]),
                ("the centre", centre_cells(maze)),
            ],
            _ if wants_both => [
                ("the top-left corner", vec![Pos::new(0, 0)]),
                ("the bottom-right corner", vec![last]),
            ],
            _ => return [None, None],
        };
        ends.map(|(words, cells)| Some((words.to_owned(), cells)))
    }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

fn list(cells: &[Pos]) -> String {
    cells.iter().take(8).map(Pos::to_string).collect::<Vec<_>>().join(" ")
}
