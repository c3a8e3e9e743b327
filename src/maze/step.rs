//! One step over the ground, whatever the player carries.

use super::{Cell, Cost, Maze};
use crate::error::Error;
use crate::grid::{Direction, Pos};

/// Why a move is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Outside,
    /// The cell is a wall, and no break is left.
    Wall,
    WallBetween,
    NoDiagonals,
    Corner,
    /// The cell can be entered only in this direction.
    OneWay(Direction),
    Locked,
    NoPortal,
}

impl Maze {
    /// The cell that a step enters, and its cost. Doors, and walls where the rules allow breaks, are
    /// let through: whether the player can pay for them is for [`Game`](super::Game) to say.
    #[inline]
    pub(crate) fn step(&self, from: Pos, direction: Direction) -> Result<(Pos, Cost), Refusal> {
        let (to, rules) = (from.moved(direction, 1), self.rules());
        if !self.contains(to) {
            return Err(Refusal::Outside);
        }
        if direction.is_diagonal() && !rules.diagonal {
            return Err(Refusal::NoDiagonals);
        }
        if rules.breaks == 0 && !self.is_floor(to) {
            return Err(Refusal::Wall);
        }
        if let Some(&Cell::OneWay(arrow)) = self.feature(to)
            && arrow != direction
        {
            return Err(Refusal::OneWay(arrow));
        }
        let cost = u64::from(self.entry_cost(to));
        if direction.is_diagonal() {
            let beside = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
            if beside.into_iter().filter(|&at| self.is_solid(at)).count() > rules.corners as usize {
                return Err(Refusal::Corner);
            }
            return Ok((to, rules.price(0, cost)));
        }
        if self.fences().is_some() && self.has_wall_between(from, to) {
            return Err(Refusal::WallBetween);
        }
        Ok((to, rules.price(cost, 0)))
    }

    /// A wall or a door: no place to start, and a corner to a diagonal step even once it is open.
    #[inline]
    pub(crate) fn is_solid(&self, at: Pos) -> bool {
        !self.is_floor(at) || matches!(self.feature(at), Some(Cell::Door(_)))
    }

    /// Refuses rules that have no meaning where walls lie between cells.
    #[inline]
    pub(crate) fn check_rules(&self) -> Result<(), Error> {
        let rules = self.rules();
        if self.fences().is_none() || !rules.diagonal && rules.breaks == 0 {
            return Ok(());
        }
        let flag = if rules.diagonal { "--diagonal" } else { "--breaks" };
        Err(Error::usage(format!("{flag} has no meaning in a maze whose walls lie between cells")))
    }

    /// Refuses a maze that lacks a start or an exit.
    pub(crate) fn check_ends(&self) -> Result<(), Error> {
        self.check_end("start", self.starts())?;
        self.check_end("exit", self.exits())
    }

    /// Refuses a maze that has none of these `ends`.
    pub(crate) fn check_end(&self, role: &str, ends: &[Pos]) -> Result<(), Error> {
        if ends.is_empty() {
            return Err(Error::usage(format!("the maze has no {role}"))
                .with_hint(format!("mark one, or give it with --{role} ROW,COL")));
        }
        Ok(())
    }
}
