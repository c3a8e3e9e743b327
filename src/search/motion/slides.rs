//! A maze that is all ice: A* over the cells where a slide can stop. A slide finds its wall 64
//! cells at a time, along the rows of the floor or of its transpose.

use super::{NONE, STRIDE};
use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos};
use crate::maze::{Action, Actions, Minimise, Model, Needs};
use crate::search::buckets::Buckets;
use crate::search::budget::Budget;

const SERVES: Needs = Needs::SLIDE.union(Needs::MINIMISE);

pub(super) fn serves(model: &Model) -> bool {
    let needs = model.needs();
    needs.are_within(SERVES)
        && needs.contains(Needs::SLIDE)
        && model.maze().rules().minimise != Minimise::Pushes
}

/// A cell, and the place of the one before it among those that were settled.
#[derive(Clone, Copy)]
struct Node {
    row: u16,
    col: u16,
    parent: u32,
    /// Whether to try sliding along the row, and along the column. The line that a cell was come to
    /// by is of no use: the cell before had both its ends nearer.
    tries: [bool; 2],
}

impl Node {
    #[inline]
    fn new(at: Pos, parent: u32, tries: [bool; 2]) -> Self {
        Self { row: at.row as u16, col: at.col as u16, parent, tries }
    }

    #[inline]
    fn at(self) -> Pos {
        Pos::new(self.row.into(), self.col.into())
    }
}

/// The first and the last place of the run of set bits that holds `place`.
#[inline]
fn run_around(line: &[u64], place: usize) -> (usize, usize) {
    let (mut word, mut walls) = (place / 64, !line[place / 64] & !(!0 << (place % 64)));
    while walls == 0 && word > 0 {
        word -= 1;
        walls = !line[word];
    }
    let first = 64 * word + 64 - walls.leading_zeros() as usize;
    (word, walls) = (place / 64, !line[place / 64] & !0 << (place % 64));
    while walls == 0 && word + 1 < line.len() {
        word += 1;
        walls = !line[word];
    }
    (first, 64 * word + walls.trailing_zeros() as usize - 1)
}

pub(super) fn search(model: &Model, budget: Budget) -> Result<Option<Actions>, Error> {
    let (maze, exit) = (model.maze(), model.maze().exits()[0]);
    let (floor, columns) = (maze.floor(), maze.floor().transposed());
    let counts_steps = !model.needs().contains(Needs::MINIMISE);
    let estimate =
        |at: Pos| if counts_steps { (at.gaps(exit).0 + at.gaps(exit).1) as u64 } else { 0 };
    let (mut queue, mut waiting) = (Buckets::default(), 0);
    for state in model.beginnings() {
        queue.push(estimate(state.at), Node::new(state.at, NONE, [true; 2]));
    }
    let (mut is_settled, mut settled) = (BitPlane::empty(maze.rows(), maze.cols()), Vec::new());
    budget.progress.begin(floor.count() as u64);
    while let Some((total, node)) = queue.pop() {
        let (at, parent) = (node.at(), settled.len() as u32);
        if is_settled.get(at) {
            continue;
        }
        is_settled.set(at, true);
        settled.push(node);
        if at == exit {
            return Ok(Some(actions_to_last(&settled)));
        } else if settled.len().is_multiple_of(STRIDE) {
            budget.check(settled.len(), 2 * waiting * size_of::<Node>())?;
            budget.progress.advance(STRIDE as u64)?;
        }
        let cost = total - estimate(at);
        let mut offer = |to: Pos, tries| {
            if !is_settled.get(to) {
                let price = if counts_steps { (at.gaps(to).0 + at.gaps(to).1) as u64 } else { 1 };
                queue.push(cost + price + estimate(to), Node::new(to, parent, tries));
                waiting += 1;
            }
        };
        if node.tries[0] {
            let (left, right) = run_around(floor.row(at.row), at.col);
            offer(Pos::new(at.row, left), [false, true]);
            offer(Pos::new(at.row, right), [false, true]);
        }
        if node.tries[1] {
            let (top, bottom) = run_around(columns.row(at.col), at.row);
            offer(Pos::new(top, at.col), [true, false]);
            offer(Pos::new(bottom, at.col), [true, false]);
        }
    }
    Ok(None)
}

fn actions_to_last(settled: &[Node]) -> Actions {
    let (mut node, mut actions) = (settled[settled.len() - 1], Actions::default());
    while let Some(&before) = settled.get(node.parent as usize) {
        actions
            .extend(Direction::toward(before.at(), node.at()).map(|way| Action::Step(way.into())));
        node = before;
    }
    actions.reversed_from(node.at())
}
