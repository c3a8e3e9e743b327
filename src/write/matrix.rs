//! Distances as a matrix of numbers, of which there may be many millions.

use std::io::{self, Write};

use crate::analysis::Distances;
use crate::grid::vectorised;
use crate::maze::Cost;

/// Up to so many whole costs are each spelled once, and looked up from then on.
const MOST_SPELLED: usize = 1 << 21;
/// So many bytes go past a buffered writer without being copied.
const CHUNK: usize = 1 << 17;

impl Distances {
    /// Writes a row of costs a line, space-separated, with -1 where there is none.
    pub(crate) fn write_matrix(&self, out: &mut dyn Write) -> io::Result<()> {
        let (mut text, mut spellings) = (Text::default(), Spellings::default());
        for row in 0..self.rows() {
            match self.whole_row(row) {
                Some(costs) if spellings.learn(costs, self.rows() * self.cols()) => {
                    spellings.spell(costs, &mut text)
                }
                _ => spell((0..self.cols()).map(|col| self.get((row, col))), &mut text)?,
            }
            text.room[text.len - 1] = b'\n';
            if text.len >= CHUNK || row + 1 == self.rows() {
                out.write_all(&text.room[..std::mem::take(&mut text.len)])?;
            }
        }
        Ok(())
    }
}

/// Lines that are yet to be written, with room after them that need not be cleared again.
#[derive(Default)]
struct Text {
    room: Vec<u8>,
    len: usize,
}

fn spell(costs: impl Iterator<Item = Option<Cost>>, text: &mut Text) -> io::Result<()> {
    let (mut digits, line) = (itoa::Buffer::new(), &mut text.room);
    line.truncate(text.len);
    for cost in costs {
        match cost {
            None => line.extend_from_slice(b"-1"),
            Some(cost) if cost == Cost::from(cost.straight()) => {
                line.extend_from_slice(digits.format(cost.straight()).as_bytes());
            }
            Some(cost) => write!(line, "{cost}")?,
        }
        line.push(b' ');
    }
    text.len = line.len();
    Ok(())
}

/// The bytes of -1, 0, 1 and so on, each with its length in the last of eight.
#[derive(Default)]
struct Spellings(Vec<u64>);

impl Spellings {
    /// Adds those that a row needs, unless they would outnumber the `cells` that could use them.
    fn learn(&mut self, costs: &[u32], cells: usize) -> bool {
        let places = costs.iter().map(|cost| cost.wrapping_add(1));
        let last = vectorised(
            #[inline(always)]
            || places.fold(0, u32::max),
        ) as usize;
        let is_worth_it = last <= cells.min(MOST_SPELLED);
        for place in (self.0.len()..=last).take_while(|_| is_worth_it) {
            let (mut bytes, mut digits) = ([0; 8], itoa::Buffer::new());
            let digits = digits.format(place as i64 - 1).as_bytes();
            bytes[..digits.len()].copy_from_slice(digits);
            bytes[7] = digits.len() as u8;
            self.0.push(u64::from_le_bytes(bytes));
        }
        is_worth_it
    }

    fn spell(&self, costs: &[u32], text: &mut Text) {
        text.room.resize(text.room.len().max(text.len + 8 * costs.len()), 0);
        let (room, words, mut end) = (&mut text.room[..], &self.0[..], text.len);
        for cost in costs {
            let (word, eight) = (words[cost.wrapping_add(1) as usize], &mut room[end..][..8]);
            let digits = (word >> 56) as usize % 8;
            eight.copy_from_slice(&word.to_le_bytes());
            eight[digits] = b' ';
            end += digits + 1;
        }
        text.len = end;
    }
}

#[cfg(test)]
mod tests {
    use crate::maze::Cell;
    use crate::search::reference::Dice;

    #[test]
    fn a_matrix_spells_each_cost_as_it_displays() {
        let mut dice = Dice::new(1);
        for _ in 0..300 {
            let (rows, cols) = (1 + dice.below(40), 1 + dice.below(90));
            let mut maze = dice.maze(rows, cols, 20);
            maze.rules_mut().diagonal = dice.below(4) == 0;
            for _ in 0..dice.pick(&[0, 0, 30, 3000]) {
                maze.set_cell(dice.pos(&maze), Cell::Cost(dice.pick(&[2, 9, 60_000]))).unwrap();
            }
            let (distances, mut text) = (maze.distances().unwrap(), Vec::new());
            distances.write_matrix(&mut text).unwrap();
            let each = distances.iter().map(|cost| cost.map_or("-1".into(), |it| it.to_string()));
            let lines = Vec::from_iter(each).chunks(cols).map(|row| row.join(" ") + "\n").collect();
            assert_eq!(String::from_utf8(text), Ok(lines));
        }
    }
}
