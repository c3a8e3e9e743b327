//! Where the player can walk among boxes that stay put.

use super::board::{Board, FAR, Square};

pub(super) struct Room<'a> {
    board: &'a Board,
    pub boxes: Vec<Square>,
    /// The boxes and the wall.
    pub is_blocked: Vec<bool>,
    steps: Vec<u16>,
    /// Nearest first.
    pub reached: Vec<Square>,
}

impl<'a> Room<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        let squares = board.wall() as usize + 1;
        let is_blocked = (1..=squares).map(|count| count == squares).collect();
        Self { board, boxes: vec![], is_blocked, steps: vec![FAR; squares], reached: vec![] }
    }

    #[inline]
    pub(super) fn arrange(&mut self, boxes: impl Iterator<Item = Square>, player: Square) {
        let Self { board, is_blocked, steps, reached, .. } = self;
        self.boxes.drain(..).for_each(|square| is_blocked[square as usize] = false);
        self.boxes.extend(boxes.inspect(|&square| is_blocked[square as usize] = true));
        reached.drain(..).for_each(|square| steps[square as usize] = FAR);
        reached.push(player);
        steps[player as usize] = 0;
        let mut done = 0;
        while let Some(&square) = reached.get(done) {
            for next in board.around(square) {
                if !is_blocked[next as usize] & (steps[next as usize] == FAR) {
                    steps[next as usize] = steps[square as usize] + 1;
                    reached.push(next);
                }
            }
            done += 1;
        }
    }

    #[inline]
    pub(super) fn steps_to(&self, square: Square) -> Option<u32> {
        Some(self.steps[square as usize]).filter(|&steps| steps != FAR).map(u32::from)
    }

    /// Puts a box elsewhere, and leaves the walks as they were.
    #[inline]
    pub(super) fn shift(&mut self, index: usize, to: Square) {
        let from = std::mem::replace(&mut self.boxes[index], to);
        (self.is_blocked[from as usize], self.is_blocked[to as usize]) = (false, true);
    }

    /// The ways of a shortest walk to a square in reach, last first.
    pub(super) fn ways_back(&self, mut square: Square) -> impl Iterator<Item = u8> {
        (0..self.steps[square as usize]).rev().map(move |steps| {
            let around = self.board.around(square);
            let way = around.iter().position(|&side| self.steps[side as usize] == steps);
            let way = way.expect("a square is reached from one beside it");
            square = around[way];
            way as u8 ^ 1
        })
    }
}
