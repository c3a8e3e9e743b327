//! The fixed baseline for puzzle levels, and the levels that it is measured on: a queue search over
//! cell, keys, levers and breaks, at a bit a state. It gives the steps, and no route.

use crate::grids::{FLOOR, Rng, WALL};

const EDGE: u8 = b'\n';

/// A map's text with a row of `EDGE` above and below, so that no step needs a bounds check.
pub struct Map {
    cells: Vec<u8>,
    stride: usize,
}

impl Map {
    pub fn new(text: &[u8]) -> Self {
        let stride = text.iter().position(|&byte| byte == EDGE).expect("a line") + 1;
        let pad = vec![EDGE; stride + 1];
        Self { cells: [&pad[..], text, &pad].concat(), stride }
    }

    /// The text with each symbol put on some floor cell.
    pub fn sprinkled(mut self, symbols: &[u8], seed: u64) -> Vec<u8> {
        let mut rng = Rng(seed);
        for &symbol in symbols {
            let cells = &mut self.cells;
            let at =
                std::iter::repeat_with(|| rng.below(cells.len())).find(|&at| cells[at] == FLOOR);
            cells[at.expect("floor")] = symbol;
        }
        [self.cells.trim_ascii(), &[EDGE]].concat()
    }

    pub fn steps(&self, breaks: usize) -> Option<usize> {
        let (cells, size) = (&self.cells, self.cells.len());
        let find = |symbol: u8| (0..size).filter(move |&at| cells[at] == symbol);
        let (levers, portals): (Vec<usize>, Vec<usize>) =
            (find(b'L').collect(), find(b'@').collect());
        let keys: Vec<u8> = b"abcdfh".iter().copied().filter(|key| cells.contains(key)).collect();
        let key = |symbol: u8| {
            keys.iter().position(|&key| key == symbol).map_or(0, |bit| 1 << (levers.len() + bit))
        };
        let (bits, all) = (levers.len() + keys.len(), (1 << levers.len()) - 1);
        let mut seen = vec![0_u64; ((size << bits) * (breaks + 1)).div_ceil(64)];
        let (mut ring, mut next) = (vec![(find(b'S').next()? as u32, 0_u32)], Vec::new());
        let stride = self.stride as isize;
        for steps in 0.. {
            for &(at, held) in &ring {
                let (at, held) = (at as usize, held as usize);
                if cells[at] == b'E' && held & all == all {
                    return Some(steps);
                }
                let mut reach = |to: usize, held: usize| {
                    let state = held * size + to;
                    if seen[state / 64] >> (state % 64) & 1 == 0 {
                        seen[state / 64] |= 1 << (state % 64);
                        next.push((to as u32, held as u32));
                    }
                };
                if cells[at] == b'@' {
                    reach(portals[0] + portals[1] - at, held);
                }
                for (offset, arrow) in [(1, b'>'), (stride, b'v'), (-1, b'<'), (-stride, b'^')] {
                    let to = at.wrapping_add_signed(offset);
                    match cells[to] {
                        b'.' | b'S' | b'E' | b'@' => reach(to, held),
                        b'#' if held >> bits < breaks => reach(to, held + (1 << bits)),
                        b'#' | EDGE => {}
                        b'L' => reach(to, held | 1 << levers.binary_search(&to).expect("a lever")),
                        symbol if symbol == arrow => reach(to, held),
                        symbol @ b'a'..=b'h' => reach(to, held | key(symbol)),
                        symbol @ b'A'..=b'H' if held & key(symbol + 32) != 0 => reach(to, held),
                        _ => {}
                    }
                }
            }
            if next.is_empty() {
                break;
            }
            ring.clear();
            std::mem::swap(&mut ring, &mut next);
        }
        None
    }
}

/// Open ground, six keys, and a locked house every 18 cells.
pub fn town(side: usize, seed: u64) -> Vec<u8> {
    let (mut rows, mut rng) = (vec![vec![FLOOR; side]; side], Rng(seed));
    for top in (4..side - 16).step_by(18) {
        for left in (4..side - 16).step_by(18) {
            rows[top..top + 5].iter_mut().for_each(|row| row[left..left + 5].fill(WALL));
            rows[top + 1..top + 4].iter_mut().for_each(|row| row[left + 1..left + 4].fill(FLOOR));
            rows[top + 4][left + 2] = b"ABCDFH"[rng.below(6)];
        }
    }
    for key in *b"abcdfh" {
        rows[rng.below(side / 18) * 18 + 1][rng.below(side)] = key;
    }
    rows[0][0] = b'S';
    rows[side - 2][side - 7..].fill(WALL);
    rows[side - 1][side - 7..].copy_from_slice(b"ABCDFHE");
    [rows.join(&EDGE), vec![EDGE]].concat()
}
