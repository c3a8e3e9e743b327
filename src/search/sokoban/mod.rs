//! Levels of walls, floor, boxes and targets, searched push by push.

mod board;
mod layouts;
mod matching;
mod patterns;
mod pushes;
mod room;
mod softlock;

use rustc_hash::FxHashMap;

use self::board::{Board, Square};
use self::pushes::{Order, Search};
use super::answer::Answer;
use super::budget::Budget;
use super::effort::Effort;
use super::tuning::Shortcuts;
use crate::error::Error;
use crate::grid::{Direction, Pos};
use crate::maze::{Action, Actions, Cell, Minimise, Model, Needs};

const SERVES: Needs = Needs::of(&[Needs::BOXES, Needs::JOINED, Needs::MINIMISE, Needs::ANYWHERE]);

/// In the order of the board's ways.
const WAYS: [Direction; 4] = [Direction::North, Direction::South, Direction::West, Direction::East];

pub(crate) struct Sokoban<'a> {
    model: &'a Model,
    /// By their squares.
    cells: Vec<Pos>,
    /// `None` if there are too few boxes.
    board: Option<Board>,
}

impl<'a> Sokoban<'a> {
    /// `None` if the engine does not serve the level.
    pub(crate) fn new(model: &'a Model, budget: Budget) -> Result<Option<Self>, Error> {
        let (maze, needs) = (model.maze(), model.needs());
        let is_usual = |(at, cell): (Pos, &Cell)| {
            maze.is_floor(at)
                && cell.parts().iter().all(|it| matches!(it, Cell::Box | Cell::Target))
        };
        if !(budget.tuning.allows(Shortcuts::SOKOBAN)
            && needs.are_within(SERVES)
            && needs.contains(Needs::BOXES | Needs::ANYWHERE)
            && maze.features().all(is_usual))
        {
            return Ok(None);
        }
        let mut cells: Vec<Pos> = model.beginnings().map(|state| state.at).collect();
        let mut squares: FxHashMap<Pos, usize> = cells.iter().copied().zip(0..).collect();
        let (starts, mut sides) = (cells.len(), Vec::new());
        while let Some(&at) = cells.get(sides.len()) {
            let mut square_of = |side| {
                *squares.entry(side).or_insert_with(|| {
                    cells.push(side);
                    cells.len() - 1
                })
            };
            sides.push(WAYS.map(|way| maze.open_side(at, way).map(&mut square_of)));
            if cells.len() >= Square::MAX.into() {
                return Ok(None);
            }
        }
        // What lies beyond the walls never moves.
        let (first, square) = (model.blank().layer, |at| squares.get(&at).map(|&it| it as Square));
        let boxes: Vec<Square> = model.boxes().positions(&first).filter_map(square).collect();
        let (targets, beyond): (Vec<Pos>, Vec<Pos>) =
            model.boxes().targets().iter().partition(|at| squares.contains_key(at));
        budget.untimed().check(0, 2 * cells.len() * targets.len())?;
        let has_boxes = beyond.iter().all(|&at| model.boxes().is_at(&first, at));
        let board = (has_boxes && boxes.len() >= targets.len() && starts > 0).then(|| {
            let around = sides.iter().map(|all| all.map(|to| to.unwrap_or(cells.len()) as Square));
            let targets: Vec<Square> = targets.into_iter().filter_map(square).collect();
            Board::new(around.collect(), &targets, boxes, (0..starts as Square).collect())
        });
        Ok(Some(Self { model, cells, board }))
    }

    pub(crate) fn cheapest(&self, budget: Budget) -> Result<Answer, Error> {
        let by_pushes = self.model.needs().contains(Needs::MINIMISE)
            && self.model.maze().rules().minimise == Minimise::Pushes;
        self.search(if by_pushes { Order::Pushes } else { Order::Moves }, budget)
    }

    /// Some actions that win, if any do.
    pub(crate) fn any_win(&self, budget: Budget) -> Result<Option<Actions>, Error> {
        self.search(Order::Greedy, budget)?.proven()
    }

    /// A walk after which a level that can be won no longer can, and whether it is proven to be of
    /// fewest steps.
    pub(crate) fn softlock(&self, budget: Budget) -> Result<Option<(Actions, bool)>, Error> {
        let Some(board) = &self.board else { return Ok(None) };
        let found = softlock::softlock(board, budget)?;
        Ok(found.map(|(search, is_shortest)| (self.actions(&search), is_shortest)))
    }

    fn search(&self, order: Order, budget: Budget) -> Result<Answer, Error> {
        let Some(board) = &self.board else { return Ok(Answer::Proven(None)) };
        let mut effort = Effort::new(budget);
        let mut search = Search::new(board, order, (&board.boxes, &board.starts), &mut effort)?;
        match search.run(&mut effort, |_| false) {
            Ok(is_won) => Ok(Answer::Proven(is_won.then(|| self.actions(&search)))),
            Err(error) => {
                let what = format!("the best way to push {} boxes", board.boxes.len());
                Answer::stopped(error, &what, None, u64::from(search.priority).into())
            }
        }
    }

    fn actions(&self, search: &Search) -> Actions {
        let (start, ways) = search.walk();
        let mut actions = Actions::new(self.cells[start as usize]);
        actions.extend(ways.into_iter().map(|way| Action::Step(WAYS[way as usize].into())));
        actions
    }
}
