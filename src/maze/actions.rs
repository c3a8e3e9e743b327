//! What a player chooses to do, as against the cells that this takes them through.

use super::{Move, Walk, Way};
use crate::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Step(Way),
    /// From a portal or a hub to this other end of it.
    Jump(Pos),
    Wait,
}

/// A start and the actions from there, at a byte each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Actions {
    start: Pos,
    /// A way's number, `JUMP` or `WAIT`.
    codes: Vec<u8>,
    landings: Vec<Pos>,
}

const JUMP: u8 = u8::MAX;
const WAIT: u8 = JUMP - 1;

impl Actions {
    pub(crate) fn new(start: Pos) -> Self {
        Self { start, ..Self::default() }
    }

    /// The actions of a walk of four or eight moves in which nothing is forced.
    pub(crate) fn of(walk: &Walk) -> Self {
        let mut actions = Self::new(walk.start());
        actions.extend(walk.moves().map(|(way, to)| match way {
            Move::Step(direction) => Action::Step(direction.into()),
            Move::Wait => Action::Wait,
            Move::Jump | Move::Leap | Move::Climb => Action::Jump(to),
        }));
        actions
    }

    pub(crate) fn start(&self) -> Pos {
        self.start
    }

    #[inline]
    pub(crate) fn push(&mut self, action: Action) {
        self.codes.push(match action {
            Action::Step(way) => way.0,
            Action::Wait => WAIT,
            Action::Jump(landing) => {
                self.landings.push(landing);
                JUMP
            }
        });
    }

    /// Empties the list, and keeps its memory.
    #[inline]
    pub(crate) fn restart(&mut self, start: Pos) {
        self.codes.clear();
        self.landings.clear();
        self.start = start;
    }

    /// Turns round actions that were pushed last first, now that their start is known.
    #[inline]
    pub(crate) fn reverse_from(&mut self, start: Pos) {
        self.codes.reverse();
        self.landings.reverse();
        self.start = start;
    }

    pub(crate) fn reversed_from(mut self, start: Pos) -> Self {
        self.reverse_from(start);
        self
    }

    /// The ways of actions that are all steps.
    #[inline]
    pub(crate) fn ways(&self) -> impl ExactSizeIterator<Item = Way> {
        self.codes.iter().copied().map(Way)
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = Action> + Clone {
        let mut jumps = 0;
        self.codes.iter().map(move |&code| match code {
            JUMP => {
                jumps += 1;
                Action::Jump(self.landings[jumps - 1])
            }
            WAIT => Action::Wait,
            way => Action::Step(Way(way)),
        })
    }
}

impl Extend<Action> for Actions {
    fn extend<I: IntoIterator<Item = Action>>(&mut self, actions: I) {
        actions.into_iter().for_each(|action| self.push(action));
    }
}
