//! The fixed baseline: a careful queue BFS with one padded byte a cell, which also holds the parent.

use std::collections::VecDeque;
use std::time::Duration;

use crate::grids::{FLOOR, WALL};
use crate::timing::timed;

/// The steps from S to E in maze text, and the time of the search alone.
pub fn steps(text: &[u8]) -> (Option<usize>, Duration) {
    // The line ends serve as the left and right walls.
    let stride = text.iter().position(|&b| b == b'\n').expect("more than one row") + 1;
    let pad = vec![WALL; stride + 1];
    let grid = [&pad[..], text, &pad].concat();
    let start = grid.iter().position(|&b| b == b'S').expect("an S");
    let exit = grid.iter().rposition(|&b| b == b'E').expect("an E");
    let (route, time) = timed(|| solve(grid, stride, start, exit));
    (route.map(|cells| cells.len() - 1), time)
}

/// The route from S to E, last cell first. A visited cell holds the index of the step into it.
fn solve(mut grid: Vec<u8>, stride: usize, start: usize, exit: usize) -> Option<Vec<u32>> {
    let steps = [1, stride as isize, -1, -(stride as isize)];
    grid[exit] = FLOOR;
    let mut queue = VecDeque::from([start as u32]);
    while let Some(at) = queue.pop_front() {
        let mut at = at as usize;
        if at == exit {
            let mut route = vec![at as u32];
            while at != start {
                at = at.wrapping_add_signed(-steps[grid[at] as usize]);
                route.push(at as u32);
            }
            return Some(route);
        }
        for (index, &step) in steps.iter().enumerate() {
            let next = at.wrapping_add_signed(step);
            if grid[next] == FLOOR {
                grid[next] = index as u8;
                queue.push_back(next as u32);
            }
        }
    }
    None
}
