//! The way back from a state to a start. Its walks are found again, since no state keeps them.

use super::{Room, Search, Square};

impl Search<'_> {
    /// Shows `visit` the room of each state from the one in hand back to a start, with the push that
    /// is made from it: where the player stands, and which way. It gives that start.
    pub(in crate::search::sokoban) fn retrace(
        &self,
        mut visit: impl FnMut(&Room, Option<(Square, u8)>),
    ) -> Square {
        let (mut room, mut state, mut push) = (Room::new(self.board), self.in_hand(), None);
        loop {
            room.arrange(self.layouts.boxes(state.layout), state.player);
            visit(&room, push);
            let Some(&(before, _)) = self.settled.get(state.parent as usize) else {
                return state.player;
            };
            push = Some((self.board.around(state.player)[state.way as usize ^ 1], state.way));
            state = before;
        }
    }

    /// The start and the ways of the steps that lead to the state in hand.
    pub(in crate::search::sokoban) fn walk(&self) -> (Square, Vec<u8>) {
        let mut ways = Vec::new();
        let start = self.retrace(|room, push| {
            if let Some((behind, way)) = push {
                ways.extend([way].into_iter().chain(room.ways_back(behind)));
            }
        });
        ways.reverse();
        (start, ways)
    }
}
